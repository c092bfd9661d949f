"""A workbook as sheets: the library's values, corrected by a scan of the file."""

import datetime
import io
import zipfile
import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardwright.authoring.sheets.grid import Merged, Number, Row, Sheet, Struck, limit_cells, row_of, tidy
from cardwright.authoring.sheets.workbook.number_formats import show_text
from cardwright.authoring.sheets.workbook.ods import scan_ods
from cardwright.authoring.sheets.workbook.scan import SheetScan
from cardwright.authoring.sheets.workbook.xlsx import scan_xlsx
from cardwright.diagnostics import Place, UserError

MOST_UNPACKED = 512 * 2**20
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, LookupError, ValueError, RuntimeError, EOFError)


def read_workbook(raw: bytes, file: Path) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _limit_unpacked(archive, file)
            scans = dict((scan_ods if "content.xml" in archive.namelist() else scan_xlsx)(archive, file))
        limit_cells(sum(scan.area for scan in scans.values()), file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        return [
            Sheet(
                file,
                _rows(book.get_sheet_by_name(tab.name), scan := scans[tab.name], file),
                tidy(tab.name),
                number,
                "row",
                hidden=tab.visible != SheetVisibleEnum.Visible,
                merged=scan.merged,
                pictures=scan.pictures,
                doubts=scan.doubts,
                notices=scan.notices,
            )
            for number, tab in enumerate(tabs, 1)
        ]
    except _DAMAGE:
        message = "this file is damaged, locked with a password, or not an XLSX or ODS workbook"
        raise UserError("import/unreadable", message, Place(file), "save it again as XLSX, ODS or CSV") from None


def _limit_unpacked(archive: zipfile.ZipFile, file: Path) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        message = f"this workbook unpacks to more than {MOST_UNPACKED >> 20} MiB"
        raise UserError("import/too-large", message, Place(file), "save the sheet of cards by itself, as CSV")


def _rows(tab: CalamineSheet, scan: SheetScan, file: Path) -> list[Row]:
    grid = [[_text(value) for value in row] for row in tab.to_python(skip_empty_area=False)]
    grid.extend([] for _ in range(len(grid), scan.height))
    for cells in grid:
        cells.extend([""] * (scan.width - len(cells)))
    for (row, column), cell in scan.shown.items():
        grid[row - 1][column] = cell
    for (row, column), code in scan.text_formats.items():
        if text := grid[row - 1][column]:
            grid[row - 1][column] = show_text(text, code)
    for row, column in scan.struck:
        if text := grid[row - 1][column]:
            grid[row - 1][column] = Struck.of(text)
    scan.merged = [
        merged._replace(bottom=min(merged.bottom, scan.height), right=min(merged.right, scan.width - 1))
        for merged in scan.merged
        if merged.top <= scan.height and merged.left < scan.width
    ]
    limit_cells(sum(len(merged.rows) * len(merged.columns) for merged in scan.merged), file)
    _spread(scan.merged, grid)
    return [row_of(number, cells) for number, cells in enumerate(grid, 1)]


def _spread(merged_cells: list[Merged], grid: list[list[str]]) -> None:
    """A cell that is merged down speaks for each of its rows. What it covers is out of sight, and is dropped."""
    for merged in merged_cells:
        for row in merged.rows:
            for column in merged.columns:
                if (row, column) != (merged.top, merged.left):
                    grid[row - 1][column] = ""
    for merged in merged_cells:
        for cells in grid[merged.top : merged.bottom]:
            if any(cells):
                cells[merged.left] = grid[merged.top - 1][merged.left]


def _text(value: object) -> str:
    if isinstance(value, str):
        return tidy(value) if value else value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return Number.of(value)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
