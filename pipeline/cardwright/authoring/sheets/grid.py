"""Rows of cells, as every reader gives them."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.content.formats.document import Origin
from cardwright.diagnostics import Place, Problems, UserError, counted, listed

MOST_CELLS = 10_000_000
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff")
#: A row's number, which counts from 1, and a column, which counts from 0.
CellAt = tuple[int, int]
_COLOUR_CODE_OR_CONTROL = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_END = re.compile(r"(?:(?<![ \t])[ \t]++)?(?:\r\n|[\r\n\v\f\x85\u2028\u2029])")
_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|CALC!)|Err:\d{3}")
_FORMULA = re.compile(r"=(?:[A-Z][A-Z.]+\(.*\)|\$?[A-Z]{1,3}\$?\d+(?:\s*[-+*/&].*)?)")
# How programs keep a spreadsheet from taking text for a number or a formula.
_SHIELDED = re.compile(r"""="([^"]*)"|'([-=+@].*)""", re.DOTALL)


class Number(str):
    """A cell that its file stores as a number, so that `1.234` is beyond doubt."""

    __slots__ = ()

    @classmethod
    def of(cls, value: float) -> "Number":
        """With the 15 digits that a spreadsheet shows: 0.1 + 0.2 is 0.3."""
        return cls(f"{Decimal(f'{value:.15g}'):f}")


class Formatted(str):
    """A number or a date as its format shows it, such as `3 gold`. A field of numbers or dates takes `stored`."""

    stored: str

    @classmethod
    def of(cls, shown: str, stored: str) -> "Formatted":
        cell = cls(shown)
        cell.stored = stored
        return cell


class Struck(str):
    """A cell that is struck out. It reads as empty."""

    text: str

    @classmethod
    def of(cls, text: str) -> "Struck":
        cell = cls()
        cell.text = text
        return cell


class Picture(str):
    """A picture inside a workbook. It reads as a file's name, which changes when the picture does."""

    data: bytes
    ending: str

    @classmethod
    def of(cls, data: bytes, ending: str) -> "Picture":
        cell = cls(f"picture-{zlib.crc32(data):08x}{ending}")
        cell.data, cell.ending = data, ending
        return cell


class Nested(str):
    """A record's list, which reads as its parts joined."""

    parts: list[str]
    data: list[Any]


class Unreadable(str):
    """A cell that has no value, but is not blank on purpose. It reads as empty."""

    cause: str

    @classmethod
    def because(cls, cause: str) -> "Unreadable":
        cell = cls()
        cell.cause = cause
        return cell


class Doubt(NamedTuple):
    """A warning that is given only if the cell or the sheet that it is about is imported."""

    code: str
    message: str
    hint: str


class Merged(NamedTuple):
    """Cells that are merged into one, by their first and last row and column."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)


class Row(NamedTuple):
    """`number` counts from 1. `cells` has no empty ones at its end, so a blank row has none."""

    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, eq=False)
class Sheet:
    """One grid of a file."""

    file: Path
    rows: list[Row]
    #: Empty unless the file can hold several.
    name: str = ""
    number: int = 1
    #: What a row's number counts.
    unit: str = "line"
    #: Known beforehand for records, whose keys they are.
    headers: list[str] | None = None
    hidden: bool = False
    #: Whether semicolons part the cells, as they do where the comma is the decimal mark.
    semicolons: bool = False
    #: The file's text, for showing a line.
    lines: list[str] = field(default_factory=list)
    #: How many cells each line of a text file has, empty ones included, by its number.
    widths: dict[int, int] = field(default_factory=dict)
    #: Where a YAML file has the list of records.
    origin: Origin | None = None
    merged: list[Merged] = field(default_factory=list)
    #: Each with the cell that it is in or over. They join the rows once it is known which of those are cards.
    pictures: list[tuple[CellAt, Picture]] = field(default_factory=list)
    doubts: dict[CellAt, Doubt] = field(default_factory=dict)
    #: Doubts about no one cell.
    notices: list[Doubt] = field(default_factory=list)

    def place(self, row: Row) -> Place:
        if self.origin:
            return self.origin.place(row.number - 1)
        shown = self.lines[row.number - 1] if row.number <= len(self.lines) else " | ".join(map(as_written, row.cells))
        shown = shown.partition("\n")[0]
        return Place(self.file, None if self.unit in ("record", "column") else row.number, source=shown)

    def locate(self, rows: Iterable[Row]) -> str:
        """`line 4`, or `rows 4 and 9 of `Spells``."""
        numbers = [column_letters(row.number - 1) if self.unit == "column" else row.number for row in rows]
        where = f"{self.unit}{'s' * (len(numbers) > 1)} {listed(numbers)}"
        return f"{where} of `{self.name}`" if self.name else where

    def cell_name(self, at: CellAt) -> str:
        """Such as `B3`."""
        row, column = (at[1] + 1, at[0] - 1) if self.unit == "column" else at
        return f"{column_letters(column)}{row}"

    def warn(self, problems: Problems, code: str, rows: list[Row], message: str, hint: str | None = None) -> None:
        """One warning for all the rows that share a cause."""
        if rows:
            problems.warning(f"import/{code}", f"{self.locate(rows)}: {message}", self.place(rows[0]), hint)


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def as_written(cell: str) -> str:
    return cell.text if isinstance(cell, Struck) else cell


def tidy(text: str) -> str:
    """A text cell without padding, control characters, or the marks that only a spreadsheet needs."""
    if "_x000D_" in text:  # a workbook's escape for half a line end, which some programs pass on as it stands
        text = text.replace("_x000D_", "\r").replace("\r\r", "\r")
    if not text.isprintable():
        text = _LINE_END.sub("\n", _COLOUR_CODE_OR_CONTROL.sub("", text))
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\ufeff", "")
        if " " not in text and text.count("\xa0") > 2:  # pasted from a web page, and it would never wrap
            text = text.replace("\xa0", " ")
    text = text.strip()
    if text.startswith(("#", "=", "'", "Err:")):
        if _ERROR.fullmatch(text):
            return Unreadable.because(f"the spreadsheet error `{text}`")
        if _FORMULA.fullmatch(text):
            return WEB_PICTURE if text.startswith("=IMAGE(") else NO_RESULT
        if shielded := _SHIELDED.fullmatch(text):
            return (shielded[1] or shielded[2] or "").strip()
    return text


def row_of(number: int, cells: list[str]) -> Row:
    end = len(cells)
    while end and not cells[end - 1] and not isinstance(cells[end - 1], (Unreadable, Struck)):
        end -= 1
    return Row(number, cells[:end])


def limit_cells(count: int, file: Path) -> None:
    if count > MOST_CELLS:
        hint = "clear stray cells far from the cards, or split the file"
        raise UserError(
            "import/too-large", f"this file spans more than {counted(MOST_CELLS, 'cell')}", Place(file), hint
        )


NO_RESULT = Unreadable.because("a formula with no stored result")
WEB_PICTURE = Unreadable.because("a formula for a picture that is kept elsewhere")
