"""Finding out what each column is, from the options, its header and its cells."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from cardwright.authoring.importing.art import looks_like_picture
from cardwright.authoring.importing.backs import BACK, SHARED, without_side
from cardwright.authoring.importing.columns import SINGLE, ColumnMap, find_column, has_effects
from cardwright.authoring.importing.kind_names import kind_in, names_pieces
from cardwright.authoring.importing.notation import Notation, items, quantity, split_terms, unpunctuated
from cardwright.authoring.importing.options import IGNORED
from cardwright.authoring.importing.translated_columns import IN_LANGUAGE, find_translations
from cardwright.authoring.project import WrongCall
from cardwright.authoring.sheets.grid import Nested
from cardwright.authoring.sheets.headers import USUAL, is_name, plain
from cardwright.authoring.sheets.tables import Table
from cardwright.content.model import CARD_KEYS, Game
from cardwright.content.names import fold, language_code
from cardwright.diagnostics import Problems
from cardwright.render.faces.art.icon_library import is_bundled_icon

_MOST_KINDS = 16
_LONG_TEXT = 40
_KIND = re.compile(r"[^\W\d][\w'’-]*(?: [\w'’]+){0,2}")
_SHORT_FORMS = {
    "atk": "attack",
    "def": "defense",
    "hp": "life",
    "lc": "life-cost",
    "lp": "life",
    "subtype": "type",
    "subtypes": "types",
}
_PADDING = {"card", "points", "pts", "value", "power", "base"}


def map_columns(
    table: Table,
    alike: list[Table],
    game: Game,
    given: Mapping[str, str],
    remembered: Mapping[str, str],
    problems: Problems,
) -> ColumnMap:
    """What is given comes first, then what is remembered, then the game's fields, the usual headers, and guesses.

    Guesses go by the cells of all the tables that are `alike`, this one among them, so that they are read the same.
    """
    mapper = _ColumnMapper(table, alike, game)
    for reference, target in given.items():
        if (column := find_column(table, reference)) is not None:
            mapper.targets[column] = mapper.spelt(target)
    taken = set(mapper.targets.values()).intersection(SINGLE)
    known = {fold(title): mapper.spelt(target) for title, target in remembered.items() if target not in taken}
    mapper.targets = {
        column: known[fold(title)] for column, title in table.columns.items() if fold(title) in known
    } | mapper.targets
    for column in table.columns.keys() - mapper.targets.keys():
        if table.is_struck(column):
            mapper.targets[column] = IGNORED
    translations = mapper.set_translations_aside()
    backs = mapper.set_backs_aside()
    mapper.recognise()
    mapper.guess(problems)
    mapper.name_fields()
    mapper.match_backs(backs)
    mapper.match_translations(translations)
    return ColumnMap(table, dict(sorted(mapper.targets.items())))


class _ColumnMapper:
    def __init__(self, table: Table, alike: list[Table], game: Game) -> None:
        self.targets: dict[int, str] = {}
        self._table, self._alike, self._game = table, alike, game
        self._translations = find_translations(table, game.spec.language or "en")
        self._fields = {plain(name): name for kind in game.kinds.values() for name in kind.fields}

    def spelt(self, target: str) -> str:
        """A target as the game spells it."""
        if IN_LANGUAGE in target:
            key, _, typed = target.rpartition(IN_LANGUAGE)
            if not key or (language := language_code(typed)) is None:
                raise WrongCall(f"`{target}` is not a field and a language's code, such as name@fr")
            return f"{self.spelt(key)}{IN_LANGUAGE}{language}"
        if fold(target).startswith(BACK):
            inner = self.spelt(target[len(BACK) :].replace(".", "_") or "text")
            return BACK + (f"card_{inner}" if inner in SHARED else inner)
        if fold(target) in CARD_KEYS:
            return fold(target) if fold(target) != "back" else "card_back"
        return target if target in (IGNORED, *self._fields.values()) else self._fields.get(plain(target), target)

    def set_translations_aside(self) -> list[int]:
        free = [column for column in self._free() if plain(self._header(column)) not in self._fields]
        columns = [column for column in free if column in self._translations.columns]
        self.targets |= dict.fromkeys(columns, IGNORED)
        return columns

    def match_translations(self, columns: list[int]) -> None:
        """Each translates whatever its source became. `Art (fr)` and its like are ordinary fields."""
        for column in columns:
            source, language = self._translations.columns[column]
            if self.targets[source].removeprefix(BACK) in ("id", "quantity", "art", "icon"):
                del self.targets[column]
            elif self.targets[source] != IGNORED:
                self.targets[column] = f"{self.targets[source]}{IN_LANGUAGE}{language}"
        self.name_fields()

    def set_backs_aside(self) -> dict[int, str]:
        """The other face's columns, each with the rest of its header. `Back Image` alone makes no second face."""
        headers = {column: self._header(column) for column in self._table.columns}
        backs = {column: rest for column, h in headers.items() if (rest := without_side(h, "back")) != plain(h)}
        words = list(map(plain, headers.values()))
        if {"front", "back"} <= set(words) and not any(map(is_name, words)):  # flash cards
            backs[list(headers)[words.index("back")]] = "front"
        if {"front", *USUAL["name"][:4], *USUAL["text"], *USUAL["effects"]}.isdisjoint(backs.values()):
            return {}
        free = [column for column in self._free() if column in backs and plain(headers[column]) not in self._fields]
        self.targets |= dict.fromkeys(free, IGNORED)
        return {column: backs[column] for column in free}

    def match_backs(self, backs: Mapping[int, str]) -> None:
        """Each goes where the front's column of that header goes."""
        fronts = {self._front_header(column): target for column, target in self.targets.items()}
        usual = {header: key for key, headers in USUAL.items() for header in headers}
        for column, header in backs.items():
            target = fronts.get(header) or usual.get(header) or _field_name(header)
            if target in ("text", "effects") and header not in fronts:
                target = "effects" if has_effects(self._game) else "text"
            self.targets[column] = target if target == IGNORED else self.spelt(BACK + target)

    def recognise(self) -> None:
        self._claim_each(self._fields.get)
        for key in (*SINGLE, "flavor"):
            self._claim_first(key, USUAL[key])
        sheet = self._table.sheet.name
        self._claim_first("name", tuple(plain(header) for header in self._table.headers if names_pieces(header, sheet)))
        if has_effects(self._game):
            self._claim_first("effects", USUAL["effects"] + USUAL["text"])
        self._claim_first("text", USUAL["text"][:2] + USUAL["effects"] + USUAL["text"][2:])
        self._claim_each(self._near_field)
        if has_effects(self._game):
            self._claim_more_effects()

    def guess(self, problems: Problems) -> None:
        """Go by the cells where the headers say nothing."""
        self._claim_by("art", lambda cells: _share(cells, looks_like_picture) > 0.5)
        self._claim_terms()
        if self._is_free("name") and (column := self._likeliest_name()) is not None:
            self.targets[column] = "name"
            message = f"no header shows where the names are, so column `{self._table.columns[column]}` is a guess"
            self._table.sheet.warn(
                problems, "name-column", self._table.rows[:1], message, "to take another, add --name-column C --prune"
            )
        if not self._table.headers:
            self._claim_by("text", lambda cells: _share(cells, lambda cell: len(cell) > _LONG_TEXT) > 0.5)

    def name_fields(self) -> None:
        for column in self._free():
            name = _field_name(self._header(column)) or f"column_{column + 1}"
            if name in CARD_KEYS or name == "effects":
                name = f"card_{name}"
            taken = {fold(target) for target in self.targets.values()}
            names = (name if number == 1 else f"{name}_{number}" for number in range(1, len(taken) + 2))
            self.targets[column] = next(name for name in names if fold(name) not in taken)

    def _free(self) -> list[int]:
        return [column for column in self._table.columns if column not in self.targets]

    def _header(self, column: int) -> str:
        return self._translations.bare_headers.get(column) or self._table.header(column)

    def _values(self, column: int) -> list[str]:
        header = fold(self._table.columns[column])
        if len(self._alike) == 1 or header not in self._table.by_header:
            return self._table.values(column)
        return [
            cell for each in self._alike if header in each.by_header for cell in each.values(each.by_header[header])
        ]

    def _front_header(self, column: int) -> str:
        return without_side(self._header(column), "front")

    def _is_free(self, target: str) -> bool:
        return target not in self.targets.values()

    def _claim_each(self, field_for: Callable[[str], str | None]) -> None:
        for column in self._free():
            if (field := field_for(plain(self._header(column)))) and (self._is_free(field) or self._is_list(field)):
                self.targets[column] = field

    def _claim_first(self, key: str, headers: tuple[str, ...]) -> None:
        found = {self._front_header(column): column for column in reversed(self._free())}
        for header in headers:
            if header in found and self._is_free(key) and self._suits(key, header, self._values(found[header])):
                self.targets[found[header]] = key

    def _claim_by(self, target: str, suits: Callable[[list[str]], bool]) -> None:
        for column in self._free():
            if self._is_free(target) and suits(self._values(column)):
                self.targets[column] = target

    def _claim_more_effects(self) -> None:
        """`Effect 2` goes on from `Effect 1`. Beside a list of entries, an export's `rules_text` only words them."""
        claimed = [self._values(column) for column, target in self.targets.items() if target == "effects"]
        has_entries = any(isinstance(cell, Nested) for cells in claimed for cell in cells)
        for column in self._free():
            if (header := re.sub(r"-?\d+$", "", plain(self._header(column)))) in USUAL["effects"]:
                self.targets[column] = IGNORED if has_entries and header == "rules-text" else "effects"

    def _claim_terms(self) -> None:
        """A column of an inherited list's terms joins that list whatever its header, or the rules would miss them."""
        for kind in self._game.kinds.values() if self._game.spec.extends else ():
            for name, spec in kind.fields.items():
                if spec.type == "list" and (terms := {fold(term) for term in self._game.spec.words_of(spec) or ()}):
                    for column in self._free():
                        if _share(self._values(column), partial(_are_terms, terms)) > 0.5:
                            self.targets[column] = name

    def _is_list(self, field: str) -> bool:
        return any(field in kind.fields and kind.fields[field].type == "list" for kind in self._game.kinds.values())

    def _near_field(self, header: str) -> str | None:
        """The one inherited field that a header can mean: `Cost` is `gold_cost`, and `Unit Type 2` is `types`."""
        if not self._game.spec.extends:
            return None
        first, *others = [word for word in header.split("-") if word not in _PADDING] or [header]
        word = "-".join(others if others and first in map(plain, self._game.kinds) else [first, *others])
        word = _SHORT_FORMS.get(word, word)
        plural = self._fields.get(re.sub(r"-?\d+$", "", word).removesuffix("s") + "s")
        if word in self._fields or (plural and self._is_list(plural)):
            return self._fields.get(word) or plural
        near = [
            field
            for known, field in self._fields.items()
            if known.endswith(f"-{word}") or known.replace("-", "") == word
        ]
        return near[0] if len(near) == 1 else None

    def _suits(self, key: str, header: str, cells: list[str]) -> bool:
        """Whether a column holds what its header suggests."""
        match key:
            case "name":
                return bool(cells) and (header in USUAL["name"][:4] or _share(cells, str.isdigit) < 0.5)
            case "id":
                # Row numbers shift when a row is put in, and each card's hand edits would then pass to another.
                counts_rows = cells == [str(number + 1) for number in range(len(cells))]
                return header == "id" or (len(set(cells)) >= 0.9 * len(cells) and not counts_rows)
            case "kind":
                return self._are_kinds(header, cells)
            case "quantity":
                return not cells or _share(cells, lambda cell: quantity(cell) is not None) >= 0.5
            case "art":  # a brief for the artist is not the name of a file
                return _share(cells, lambda cell: not looks_like_picture(cell) and cell.count(" ") > 2) < 0.5
            case "icon":
                return bool(cells) and all(map(is_bundled_icon, set(cells)))
        return _share(cells, str.isdigit) < 0.9

    def _are_kinds(self, header: str, cells: list[str]) -> bool:
        words = {fold(cell) for cell in cells}
        if self._game.spec.extends and header != "kind":
            return _share(cells, lambda cell: kind_in(cell, self._game)[0] is not None) > 0.5
        return (
            len(words) <= _MOST_KINDS * (1 if header != "kind" else 4)
            and _share(cells, lambda cell: bool(_KIND.fullmatch(unpunctuated(cell)))) > 0.8
        )

    def _likeliest_name(self) -> int | None:
        """The first column of words that are short and mostly differ; failing that, the first that comes nearest."""
        notation = Notation((), semicolons=False)

        def merits(column: int) -> tuple[bool, ...]:
            cells = self._values(column)
            return (
                2 * len(self._table.values(column)) > len(self._table.rows),
                _share(cells, lambda cell: notation.number(cell) is None) > 0.5,
                2 * len(set(cells)) > len(cells),
                _share(cells, lambda cell: len(cell) > 2 * _LONG_TEXT or bool(re.fullmatch(r"\S*\d", cell))) < 0.5,
            )

        stand_ins = [column for column, target in self.targets.items() if target in ("text", "id")]
        return max([column for column in self._free() + stand_ins if self._values(column)], key=merits, default=None)


def _field_name(header: str) -> str:
    """`Gold Cost` is `gold_cost`. A header that is already written like a field's name stays as it is."""
    if header.isidentifier() and header[0].islower():
        return header[:60]
    return plain(header.lower())[:60].strip("-").replace("-", "_")


def _are_terms(terms: set[str], cell: str) -> bool:
    return all(fold(word) in terms for part in items(cell) for word in split_terms(part, terms))


def _share(cells: list[str], test: Callable[[str], bool]) -> float:
    """How many pass, of some hundreds spread over the column."""
    sample = cells[:: len(cells) // 500 + 1]
    return sum(map(test, sample)) / len(sample) if sample else 0
