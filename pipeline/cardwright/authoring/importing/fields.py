"""Fitting rows to a game: the fields that it lacks are added, and those that it has are widened where they may be."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from cardwright.authoring.importing.art import looks_like_picture
from cardwright.authoring.importing.columns import has_effects
from cardwright.authoring.importing.inference import infer, is_stand_in, why_text
from cardwright.authoring.importing.notation import Notation, items, serial_date, split_terms, unpunctuated, yes_or_no
from cardwright.authoring.importing.rows import Notes, Record
from cardwright.authoring.sheets.headers import PRIVATE, plain
from cardwright.authoring.yaml_text import Inline
from cardwright.content.game_file import FieldSpec
from cardwright.content.model import CARD_KEYS, Game
from cardwright.content.names import fold
from cardwright.diagnostics import did_you_mean
from cardwright.render.faces.markup import has_emphasis

_NOTHING = ("-", "–", "—", "n/a", "none")


class Misfit(Exception):
    """A row cannot be a card of this game. The arguments are the cause and the fix."""


class Fields:
    """The game's fields, as the rows need them to be."""

    def __init__(self, game: Game, records: list[Record], notes: Notes) -> None:
        self._game, self._notes = game, notes
        self.specs = {name: dict(kind.fields) for name, kind in game.kinds.items()}
        self._terms = {name: list(words) for name, words in game.spec.terms.items()}
        self._spellings: dict[str | tuple[str, ...], dict[str, str]] = {}
        self._notations: dict[str, Notation] = {}
        self._needs = game.ruleset.needs if game.ruleset else {}
        self._kinds = Counter(record.kind for record in records)
        self._emphasised = {
            record.kind for record in records for key in ("text", "flavor") if has_emphasis(record.cells.get(key, ""))
        }
        self.specs |= {kind: {} for kind in self._kinds if kind not in self.specs}
        holders: dict[str, list[Record]] = {
            name: [] for plan in {record.plan: 0 for record in records} for name in plan.targets.values()
        }
        for record in records:
            for name, cell in record.cells.items():
                if cell:
                    holders.setdefault(name, []).append(record)
        for name, found in holders.items():
            if found and name not in CARD_KEYS and not (name == "effects" and has_effects(game)):
                self._add(name, found)

    def changes(self) -> dict[str, Any]:
        """What is to be merged into game.yaml."""
        terms = {name: words for name, words in self._terms.items() if tuple(words) != self._game.spec.terms.get(name)}
        kinds = {}
        for kind, specs in self.specs.items():
            before = self._game.kinds[kind].fields if kind in self._game.kinds else None
            fields = {
                name: Inline(spec.model_dump(exclude_defaults=True, exclude={"min", "max"}))
                for name, spec in specs.items()
                if spec != (before or {}).get(name)
            }
            if fields or before is None:
                kinds[kind] = {"fields": fields}
            if before is None and kind in self._emphasised:
                kinds[kind]["emphasis"] = True
        return {key: value for key, value in (("terms", terms), ("kinds", kinds)) if value}

    def value(self, record: Record, name: str) -> Any:
        """A cell as its field holds it, or None if it says nothing. Raises Misfit."""
        spec, cell = self.specs[record.kind].get(name), record.cells[name]
        if spec is None or (spec.type != "text" and fold(cell) in _NOTHING and not self._allows(spec, cell)):
            return None
        match spec.type:
            case "integer" | "number":
                return self._number(record, name, spec)
            case "boolean":
                return self._boolean(record, name)
            case "date":
                return self._date(record, name)
            case "choice":
                return self._word(record, name, cell)
            case "list" if spec.of:
                known = self._words(spec)
                parts = [cell] if fold(cell) in known else items(cell)
                if self._game.spec.extends and isinstance(spec.of, str):
                    parts = [word for part in parts for word in split_terms(part, known)]
                return list(dict.fromkeys(self._word(record, name, part) for part in parts)) or None
            case "list" | "references":
                return items(cell) or None
        return cell

    def excuse(self, record: Record, name: str) -> None:
        """Let a card do without a field. Raises Misfit."""
        spec = self.specs[record.kind][name]
        if not spec.optional and spec.default is None:
            if name in self._needs.get(record.kind, ()):
                raise Misfit(
                    f"a {record.kind} needs `{name}`", f"fill it in, or say where it is with --map COLUMN={name}"
                )
            self._widen(record, name, f"`{name}` is empty, so it is now optional", optional=True)

    def _add(self, name: str, holders: list[Record]) -> None:
        """Give a column's field to each kind that has values for it, and lacks it."""
        cells = Counter(record.cells[name] for record in holders)
        notation = self._notations[name] = Notation(cells, holders[0].plan.table.sheet.semicolons)
        declared = next((specs[name] for specs in self.specs.values() if name in specs), None)
        counts = Counter(record.kind for record in holders)
        in_use = {record.kind for record in holders if fold(record.cells[name]) not in _NOTHING}
        kinds = [kind for kind in counts if name not in self.specs[kind] and kind in in_use]
        if not kinds:
            return
        spec = declared or self._described(
            infer(name, cells, notation, len(holders) < self._kinds.total()), name, holders
        )
        if spec.type == "text" and not declared and (doubt := why_text(cells, notation)):
            culprit = next(record for record in holders if record.cells[name] == doubt.cell)
            self._notes.add(culprit, "kept-as-text", f"`{name}` stays text, because {doubt.cause}", doubt.hint)
        if isinstance(spec.of, tuple) and len(kinds) > 1 and name not in self._terms:
            self._terms[name] = list(spec.of)
            spec = spec.model_copy(update={"of": name})
        for kind in kinds:
            optional = kind in self._game.kinds or counts[kind] < self._kinds[kind]
            self.specs[kind][name] = spec.model_copy(update={"optional": optional})

    def _described(self, spec: FieldSpec, name: str, holders: list[Record]) -> FieldSpec:
        plan = holders[0].plan
        column = plan.column(name)
        header = "" if column is None else plan.table.header(column)
        says_more = fold(header) != fold(name.replace("_", " ")) or (header.isupper() and len(header) < 4)
        label = (
            header
            if says_more and header != name and plain(header) in (plain(name), plain(name.removeprefix("card_")), "")
            else None
        )
        cells = [record.cells[name] for record in holders[:100]]
        private = PRIVATE.fullmatch(plain(name)) or all(
            looks_like_picture(cell) or re.match("https?://", cell) for cell in cells
        )
        return spec.model_copy(update={"label": label or None, "printed": not private})

    def _number(self, record: Record, name: str, spec: FieldSpec) -> Any:
        cell, notation = record.cells[name], self._notations[name]
        number = notation.number(cell)
        fixed = name in self._needs.get(record.kind, ())
        if number is None:
            if word := next((word for word in spec.also if fold(word) == fold(cell)), None):
                return word
            if fixed or not is_stand_in(cell):
                hint = (
                    "the rules reckon with it, so it must be one"
                    if fixed
                    else "mend it, or make the field's type `text`"
                )
                raise Misfit(f"`{cell}` is not a number, as `{name}` must be", hint)
            self._widen(record, name, f"`{name}` may now also be `{cell}`", also=(*spec.also, cell))
            return cell
        if (spec.min is not None and number < spec.min) or (spec.max is not None and number > spec.max):
            raise Misfit(f"`{cell}` is beyond what `{name}` may be", "mend it, or change `min` or `max` in game.yaml")
        if isinstance(number, float) and spec.type == "integer":
            if fixed:
                raise Misfit(f"`{cell}` is not a whole number, as `{name}` must be", "round it")
            self._widen(record, name, f"`{name}` may now have decimals", type="number")
        if notation.is_guess(cell):
            example = next(other for other in notation.cells if notation.is_guess(other))
            message = f"in `{name}`, `{example}` is read as {notation.number(example)}, which is a guess"
            self._notes.add(
                record, "unclear-number", message, "write no mark between thousands, and not just three decimals"
            )
        return number

    def _boolean(self, record: Record, name: str) -> bool:
        cell = record.cells[name]
        value = {"x": True, "1": True, "0": False}.get(fold(cell), yes_or_no(unpunctuated(cell)))
        if value is None:
            raise Misfit(
                f"`{cell}` is neither yes nor no, as `{name}` must be", "mend it, or make the field's type `text`"
            )
        if unpunctuated(cell) != cell:
            self._notes.add(
                record, "typo", f"in `{name}`, `{cell}` is read as {str(value).lower()}", "take out the stray mark"
            )
        return value

    def _date(self, record: Record, name: str) -> str:
        cell = record.cells[name]
        if date := self._notations[name].date(cell):
            return date
        if date := serial_date(cell):
            message = f"in `{name}`, a number is read as a spreadsheet's count of days, which is a guess"
            self._notes.add(record, "unclear-date", message, "write dates as 2024-01-31")
            return date
        raise Misfit(f"`{cell}` is not clearly one date, as `{name}` must be", "write it as 2024-01-31")

    def _allows(self, spec: FieldSpec, cell: str) -> bool:
        return fold(cell) in (self._words(spec) if spec.of else map(fold, spec.also))

    def _words(self, spec: FieldSpec) -> dict[str, str]:
        """The words of a choice or a list, by their folded form."""
        of = spec.of or ()
        if of not in self._spellings:
            self._spellings[of] = {
                fold(word): word for word in (self._terms.get(of, ()) if isinstance(of, str) else of)
            }
        return self._spellings[of]

    def _word(self, record: Record, name: str, word: str) -> str:
        spec = self.specs[record.kind][name]
        known = self._words(spec)
        if fold(word) in known:
            return known[fold(word)]
        slip = slip_for(word, known.values())
        if slip and (self._game.spec.deck or self._game.spec.components):  # a slip must not dodge a rule
            raise Misfit(f"`{word}` is not a word for `{name}`", f"{slip} If it is new, add it in game.yaml")
        word = word.lower() if all(other.islower() for other in known.values()) else word
        if isinstance(spec.of, str):
            self._terms[spec.of].append(word)
            known[fold(word)] = word
            self._notes.add(record, "game-changed", f"`{word}` is added to the game's `{spec.of}`", slip)
        else:
            self._widen(record, name, f"`{name}` may now also be `{word}`", slip, of=(*known.values(), word))
        return word

    def _widen(self, record: Record, name: str, message: str, hint: str | None = None, **changed: Any) -> None:
        specs = self.specs[record.kind]
        specs[name] = specs[name].model_copy(update=changed)
        if record.kind in self._game.kinds and name in self._game.kinds[record.kind].fields:
            self._notes.add(
                record,
                "game-changed",
                f"for a {record.kind}, {message}",
                hint or "if that is a slip, mend the sheet and game.yaml",
            )


def slip_for(word: str, known: Collection[str]) -> str | None:
    """A hint if the word is likely a slip for a known one. `Tier 4` is no slip for `Tier 3`."""
    return None if any(map(str.isdigit, word)) else did_you_mean(word, known)
