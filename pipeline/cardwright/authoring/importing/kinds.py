"""Which kind of piece a row is."""

import re
from collections.abc import Collection

from cardwright.authoring.importing.kind_names import kind_in
from cardwright.authoring.importing.notation import says_nothing
from cardwright.authoring.importing.rows import Record
from cardwright.content.model import Game
from cardwright.content.names import slug

_DEFAULT = "card"
_UNNAMED_SHEET = re.compile(r"(?:sheet|table|feuille?|tabelle|hoja|foglio|blad|planilha|лист|シート|cards|data)-?\d*")


def _new_kind(words: str) -> str | None:
    """A kind's name, made from a cell, a heading or the name of a sheet."""
    name = slug(words)[:40].strip("-")
    return None if not name or _UNNAMED_SHEET.fullmatch(name) else name


def _fitting(filled: Collection[str], game: Game) -> str | None:
    """The kind whose fields are those that a row fills, if one fits best."""
    fields = {name for name in filled if any(name in kind.fields for kind in game.kinds.values())}
    misfits = {
        name: len(fields - kind.fields.keys())
        + sum(field not in fields and not spec.optional and spec.default is None for field, spec in kind.fields.items())
        for name, kind in game.kinds.items()
    }
    best = [name for name, count in misfits.items() if count == min(misfits.values())]
    return best[0] if len(best) == 1 else None


class KindFinder:
    """Gives records their kinds: by their cell, else their heading or sheet, their card so far, or their fields."""

    def __init__(self, game: Game, several_sheets: bool) -> None:
        self._game, self._several_sheets = game, several_sheets
        self._seen: dict[str, tuple[str | None, str]] = {}

    def assign(self, record: Record, known_kind: str | None) -> None:
        game, sheet = self._game, record.sheet.name
        if cell := record.cells.pop("kind", ""):
            kind, terms = self._declared(cell)
            record.kind = kind or _new_kind(cell) or _DEFAULT
            if terms:
                fields = game.kinds[record.kind].fields
                field = next((name for name, spec in fields.items() if spec.type == "list"), "subtypes")
                record.cells[field] = f"{terms}\n{record.cells.get(field, '')}".strip()
            return
        declared = self._declared(record.heading)[0] or self._declared(sheet)[0] or known_kind
        own = (self._several_sheets and _new_kind(sheet)) or (
            record.column_map.column("kind") is None and _new_kind(record.heading)
        )
        fitting = game.kinds and _fitting(
            [name for name, cell in record.cells.items() if cell not in ("", "0") and not says_nothing(cell)], game
        )
        record.kind = declared or ((fitting or own) if game.spec.extends else (own or fitting)) or _DEFAULT

    def _declared(self, words: str) -> tuple[str | None, str]:
        if words not in self._seen:
            self._seen[words] = kind_in(words, self._game) if words else (None, "")
        return self._seen[words]
