"""XLSX and ODS workbooks."""

import datetime
import io
import zipfile
import zlib
from decimal import Decimal
from pathlib import Path
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardwright.authoring.sheets.grid import Number, Row, Sheet, limit_cells, row_of, tidy
from cardwright.authoring.sheets.survey import Survey, survey_workbook
from cardwright.diagnostics import Place, Refusal

MOST_UNPACKED = 512 * 2**20
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, LookupError, ValueError, RuntimeError, EOFError)


def read_workbook(raw: bytes, file: Path) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _limit_unpacked(archive, file)
            surveys = survey_workbook(archive, file)
        limit_cells(sum(survey.area for survey in surveys.values()), file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        return [
            Sheet(
                file,
                _rows(book.get_sheet_by_name(tab.name), surveys[tab.name]),
                tidy(tab.name),
                number,
                "row",
                hidden=tab.visible != SheetVisibleEnum.Visible,
            )
            for number, tab in enumerate(tabs, 1)
        ]
    except _DAMAGE:
        message = "this file is damaged, locked with a password, or not an XLSX or ODS workbook"
        raise Refusal("import/unreadable", message, Place(file), "save it again as XLSX, ODS or CSV") from None


def _limit_unpacked(archive: zipfile.ZipFile, file: Path) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        message = f"this workbook unpacks to more than {MOST_UNPACKED >> 20} MiB"
        raise Refusal("import/too-large", message, Place(file), "save the sheet of cards by itself, as CSV")


def _rows(tab: CalamineSheet, survey: Survey) -> list[Row]:
    grid = [[_text(value) for value in row] for row in tab.to_python(skip_empty_area=False)]
    for (row, column), cell in survey.shown.items():
        grid.extend([] for _ in range(len(grid), row + 1))
        grid[row].extend([""] * (column + 1 - len(grid[row])))
        grid[row][column] = cell
    for top, bottom, column in survey.merged:  # a cell merged down over several rows speaks for each of them
        for cells in grid[top + 1 : bottom + 1]:
            if column < min(len(cells), len(grid[top])) and any(cells):
                cells[column] = grid[top][column]
    return [row_of(number, cells) for number, cells in enumerate(grid, 1)]


def _text(value: object) -> str:
    if isinstance(value, str):
        return tidy(value) if value else value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return Number(f"{Decimal(f'{value:.15g}'):f}")  # the 15 digits that a spreadsheet shows: 0.1 + 0.2 is 0.3
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
