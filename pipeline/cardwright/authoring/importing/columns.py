"""What each column of a table is: a key that every card has, or a field."""

import re
from dataclasses import dataclass
from functools import cached_property

from cardwright.authoring.importing.backs import BACK
from cardwright.authoring.sheets.headers import plain
from cardwright.authoring.sheets.tables import Table
from cardwright.content.model import Game
from cardwright.content.names import fold

#: These hold one value, so no two columns can share them. Columns that share any other target are joined.
SINGLE = ("name", "id", "kind", "quantity", "art", "icon")


@dataclass(frozen=True, eq=False)
class ColumnMap:
    """A table, and the key or field that each of its columns becomes."""

    table: Table
    targets: dict[int, str]

    @cached_property
    def has_backs(self) -> bool:
        return any(target.startswith(BACK) for target in self.targets.values())

    def column(self, target: str) -> int | None:
        return next((column for column, found in self.targets.items() if found == target), None)


def find_column(table: Table, reference: str) -> int | None:
    """The column with this header, else this number."""
    for same in (str, fold, plain):
        for column, title in table.columns.items():
            if table.header(column) and same(title) == same(reference) != "":
                return column
    return (
        int(reference) - 1 if re.fullmatch(r"[0-9]{1,5}", reference) and int(reference) - 1 in table.columns else None
    )


def has_effects(game: Game) -> bool:
    return game.ruleset is not None and game.ruleset.effect is not None
