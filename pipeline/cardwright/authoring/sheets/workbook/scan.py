"""What the workbook library does not tell: a sheet's extent before it is loaded, and all that is not a bare value.

It gives errors and formulas with no result as blanks, `25%` as 0.25, and struck-out words as any others.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from cardwright.authoring.sheets.grid import PICTURE_ENDINGS, CellAt, Doubt, Merged, Picture, limit_cells


class Seen(NamedTuple):
    """A cell as the designer sees it."""

    #: None if the library's value will do.
    cell: str | None
    doubt: Doubt | None = None


@dataclass
class SheetScan:
    """One sheet. Rows count from 1, and columns from 0."""

    height: int = 0
    width: int = 0
    #: Cells to take in place of the library's.
    shown: dict[CellAt, str] = field(default_factory=dict)
    #: Cells whose whole text is struck out.
    struck: set[CellAt] = field(default_factory=set)
    #: Number formats that put words around a cell's text.
    text_formats: dict[CellAt, str] = field(default_factory=dict)
    doubts: dict[CellAt, Doubt] = field(default_factory=dict)
    #: Doubts about no one cell.
    notices: list[Doubt] = field(default_factory=list)
    merged: list[Merged] = field(default_factory=list)
    pictures: list[tuple[CellAt, Picture]] = field(default_factory=list)

    @property
    def area(self) -> int:
        return self.height * self.width

    def reach(self, height: int, width: int, file: Path) -> None:
        if height > self.height or width > self.width:
            self.height, self.width = max(height, self.height), max(width, self.width)
            limit_cells(self.area, file)

    def see(self, at: CellAt, seen: Seen) -> None:
        if seen.cell is not None:
            self.shown[at] = seen.cell
        if seen.doubt:
            self.doubts[at] = seen.doubt


class Media:
    """A workbook's picture files, each read once however many cells show it."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive, self._parts = archive, set(archive.namelist())
        self._read: dict[str, Picture] = {}

    def picture(self, part: str) -> Picture:
        """It has no data if it is only linked to, or is of a sort that cannot be printed."""
        if part not in self._read:
            ending = PurePosixPath(part).suffix.lower()
            is_usable = part in self._parts and ending in PICTURE_ENDINGS
            self._read[part] = Picture.of(self._archive.read(part) if is_usable else b"", ending)
        return self._read[part]


def ended(archive: ZipFile, part: str) -> Iterator[Element]:
    """Each element of an XML part, as it ends."""
    with archive.open(part) as stream:
        for _, element in iterparse(stream):
            yield element


def struck_by_rule(cells: str) -> Doubt:
    message = f"conditional formatting may strike out cells in {cells}, and they are imported all the same"
    return Doubt("struck-out", message, "strike out by hand what is cut, or give it the quantity 0")
