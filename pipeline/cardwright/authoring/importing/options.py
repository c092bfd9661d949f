"""What the user asks of an import."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

#: In place of a field: the column is not imported.
IGNORED = "-"
CardsIn = Literal["rows", "columns"]


@dataclass(frozen=True)
class ImportOptions:
    file: Path
    folder: Path
    extends: str | None
    #: Names or numbers. None of them means those of last time, else all.
    sheets: tuple[str, ...]
    #: The key or field for each column, which is given by its header or number.
    columns: Mapping[str, str]
    header: bool | None
    cards_in: CardsIn | None
    encoding: str | None
    prune: bool
    #: Whether a warning is enough to leave everything as it was.
    strict: bool
