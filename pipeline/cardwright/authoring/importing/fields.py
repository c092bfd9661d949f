"""A game's fields as the rows need them: those that it lacks are added, and those that it has may be widened."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from cardwright.authoring.importing.art import looks_like_picture
from cardwright.authoring.importing.backs import BACK
from cardwright.authoring.importing.columns import has_effects
from cardwright.authoring.importing.inference import infer, may_be_dates, why_text
from cardwright.authoring.importing.notation import Notation, says_nothing, serial_date
from cardwright.authoring.importing.rows import Record, RowWarnings
from cardwright.authoring.sheets.headers import NUMBERING, PRIVATE, plain
from cardwright.content.formats.yaml_writer import Inline
from cardwright.content.game.game_file import FieldSpec
from cardwright.content.model import CARD_KEYS, Game
from cardwright.content.names import fold
from cardwright.render.faces.templates.markup import has_emphasis

_MEND = "if that is a slip, mend the sheet and game.yaml"
_NEARLY_A_NUMBER = re.compile(r"\d|nan|inf", re.IGNORECASE)


class Fields:
    def __init__(self, game: Game, records: list[Record], retired: Collection[str], warnings: RowWarnings) -> None:
        """`retired` are the fields whose columns now go elsewhere."""
        self._game, self._retired, self._warnings = game, retired, warnings
        records = [face for record in records for face in (record, record.other_face()) if face]
        self._kinds = Counter(record.kind for record in records)
        self._emphasised = {
            record.kind for record in records for key in ("text", "flavor") if has_emphasis(record.cells.get(key, ""))
        }
        self._terms = dict(game.spec.terms)
        self._spellings: dict[tuple[str, ...], dict[str, str]] = {}
        #: By kind, then by name.
        self.specs = {name: dict(kind.fields) for name, kind in game.kinds.items()}
        self.specs |= {kind: {} for kind in self._kinds if kind not in game.kinds}
        #: How each field's column is written.
        self.notations: dict[str, Notation] = {}
        for name, holders in _holders(records).items():
            is_key = name in CARD_KEYS or name.startswith(BACK) or (name == "effects" and has_effects(game))
            if holders and not is_key:
                self._add(name, holders)

    def changes(self, imported: Collection[str]) -> dict[str, Any]:
        """What is to be merged into game.yaml. A new kind is added only if it is among those `imported`."""
        terms = {name: words for name, words in self._terms.items() if words != self._game.spec.terms.get(name)}
        kinds: dict[str, dict[str, Any]] = {}
        for kind, specs in self.specs.items():
            before = self._game.kinds.get(kind)
            if before is None and kind not in imported:
                continue
            fields = {
                name: Inline(spec.model_dump(exclude_defaults=True))
                for name, spec in specs.items()
                if before is None or spec != before.fields.get(name)
            }
            if before is None and kind in self._emphasised:
                kinds[kind] = {"emphasis": True, "fields": fields}
            elif before is None or fields:
                kinds[kind] = {"fields": fields}
        return {key: value for key, value in (("terms", terms), ("kinds", kinds)) if value}

    def words(self, spec: FieldSpec) -> dict[str, str]:
        """The words of a choice or a list, by their folded form."""
        words = self._terms.get(spec.of, ()) if isinstance(spec.of, str) else spec.of or ()
        if words not in self._spellings:
            self._spellings[words] = {fold(word): word for word in words}
        return self._spellings[words]

    def add_word(self, record: Record, name: str, word: str, hint: str | None) -> None:
        of = self.specs[record.kind][name].of
        if isinstance(of, str):
            self._terms[of] += (word,)
            self._warnings.add(record, "game-changed", f"`{word}` is added to the game's `{of}`", hint or _MEND)
        else:
            self.widen(record, name, f"may now also be `{word}`", hint, of=(*(of or ()), word))

    def widen(self, record: Record, name: str, how: str, hint: str | None = None, **changed: Any) -> None:
        specs, before = self.specs[record.kind], self._game.kinds.get(record.kind)
        specs[name] = specs[name].model_copy(update=changed)
        if before and name in before.fields and name not in self._retired:
            self._warnings.add(record, "game-changed", f"`{name}` of the kind {record.kind} {how}", hint or _MEND)

    def _add(self, name: str, holders: list[Record]) -> None:
        """Give a column's field to each kind that has values for it, and lacks it."""
        cells = Counter(record.cells[name] for record in holders)
        self.notations[name] = Notation(cells, holders[0].column_map.table.sheet.semicolons)
        declared = next((specs[name] for specs in self.specs.values() if name in specs), None)
        # In the column of another kind's field, 0 only fills a cell that does not apply.
        lacking = {
            record.kind: record
            for record in reversed(holders)
            if name not in self.specs[record.kind]
            and not says_nothing(record.cells[name])
            and not (declared and record.cells[name] == "0" and record.kind in self._game.kinds)
        }
        if not lacking:
            return
        spec = declared or self._inferred(name, cells, holders)
        if isinstance(spec.of, tuple) and len(lacking) > 1 and name not in self._terms and not declared:
            self._terms[name] = spec.of
            spec = spec.model_copy(update={"of": name})
        counts = Counter(record.kind for record in holders)
        for kind, record in lacking.items():
            optional = kind in self._game.kinds or counts[kind] < self._kinds[kind]
            self.specs[kind][name] = spec.model_copy(update={"optional": optional})
            if declared and kind in self._game.kinds:
                self._warnings.add(record, "game-changed", f"`{name}` is added to the kind {kind}", _MEND)

    def _inferred(self, name: str, cells: Counter[str], holders: list[Record]) -> FieldSpec:
        notation, column_map = self.notations[name], holders[0].column_map
        spec = infer(name, cells, notation, has_blanks=len(holders) < self._kinds.total())
        if spec.type == "text" and (doubt := why_text(cells, notation)):
            culprit = next(record for record in holders if record.cells[name] == doubt.cell)
            self._warnings.add(culprit, "kept-as-text", f"`{name}` stays text, because {doubt.cause}", doubt.hint)
        if spec.type in ("integer", "number"):
            for sign, cell in notation.currencies.items():
                culprit = next(record for record in holders if record.cells[name] == cell)
                message = f"in `{name}`, `{cell}` and its like are read as numbers, without the `{sign}`"
                hint = "to print the sign, put it in the template, or make the field's type `text` in game.yaml"
                self._warnings.add(culprit, "unclear-number", message, hint)
        if spec.type == "integer" and may_be_dates(cells):
            cell = holders[0].cells[name]
            message = f"`{name}` is read as numbers, but `{cell}` may be how a spreadsheet stores {serial_date(cell)}"
            self._warnings.add(holders[0], "unclear-date", message, "if so, make the field's type `date` in game.yaml")
        for word in filter(_NEARLY_A_NUMBER.search, spec.also):
            culprit = next(record for record in holders if record.cells[name] == word)
            self._warnings.add(culprit, "kept-as-text", f"in `{name}`, `{word}` is kept as a word, not a number", _MEND)
        column = column_map.column(name)
        label = None if column is None else _label(column_map.table.header(column), name)
        return spec.model_copy(update={"label": label, "printed": not _is_private(name, cells)})


def _is_private(name: str, cells: Collection[str]) -> bool:
    """Whether a column is for the designer, and not for the card's face."""
    return (
        bool(PRIVATE.fullmatch(plain(name)))
        or (plain(name) in NUMBERING and all(map(str.isdigit, cells)))
        or all(looks_like_picture(cell) or re.match("https?://", cell) for cell in cells)
    )


def _holders(records: list[Record]) -> dict[str, list[Record]]:
    """The records that fill each column, in the order of the columns."""
    column_maps = dict.fromkeys(record.column_map for record in records)
    holders: dict[str, list[Record]] = {name: [] for column_map in column_maps for name in column_map.targets.values()}
    for record in records:
        for name, cell in record.cells.items():
            if cell:
                holders.setdefault(name, []).append(record)
    return holders


def _label(header: str, name: str) -> str | None:
    """The header, if the field is named after it and the name would not print as well."""
    if not header or plain(header) not in (plain(name), plain(name.removeprefix("card_")), ""):
        return None
    if header == name:  # such as `deckLimit`
        return None if header.islower() else plain(header).replace("-", " ").capitalize()
    is_abbreviation = header.isupper() and len(header) < 4
    return header if is_abbreviation or fold(header) != fold(name.replace("_", " ")) else None
