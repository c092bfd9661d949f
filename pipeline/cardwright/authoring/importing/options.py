"""What the user asks of an import."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

#: In place of a field: the column is not imported.
IGNORED = "-"
CardsIn = Literal["rows", "columns"]


@dataclass(frozen=True)
class ImportOptions:
    folder: Path
    extends: str | None = None
    #: Names or numbers. None of them means those of last time, else all.
    sheets: tuple[str, ...] = ()
    #: The key or field for each column, which is given by its header or number.
    columns: Mapping[str, str] = field(default_factory=dict)
    header: bool | None = None
    cards_in: CardsIn | None = None
    encoding: str | None = None
    prune: bool = False
    #: Whether a warning is enough to leave everything as it was.
    strict: bool = False
