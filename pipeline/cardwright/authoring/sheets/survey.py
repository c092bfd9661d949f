"""What the workbook library does not tell: a sheet's extent before it is loaded, and the cells that it would misread.

It gives errors and formulas with no result as blanks, `25%` as 0.25, `+1` as 1, and an id shown as `011` as 11.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, iterparse, parse
from zipfile import ZipFile

from cardwright.authoring.sheets.grid import NO_RESULT, Unreadable, limit_cells

_PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}
_PADDED_FORMAT = re.compile(r'((?:"[^"]*"|\\.)*)(0+)')
_SIGNED_FORMAT = re.compile(r'["\\]?\+"?[0#](?:;.*)?')
_SHOWN_AS_TEXT = re.compile(r".*%|[0+]\d+|[A-Za-z]+-?\d+")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


@dataclass
class Survey:
    """One sheet. Rows and columns count from 0."""

    height: int = 0
    width: int = 0
    #: Cells to take in place of the library's, by row and column.
    shown: dict[tuple[int, int], str] = field(default_factory=dict)
    #: The top row, bottom row and column of each merged cell.
    merged: list[tuple[int, int, int]] = field(default_factory=list)

    @property
    def area(self) -> int:
        return self.height * self.width

    def reach(self, height: int, width: int, file: Path) -> None:
        if height > self.height or width > self.width:
            self.height, self.width = max(height, self.height), max(width, self.width)
            limit_cells(self.area, file)


def survey_workbook(archive: ZipFile, file: Path) -> dict[str, Survey]:
    """Each sheet's survey, by its name."""
    if "content.xml" in archive.namelist():
        return dict(_survey_ods(archive, file))
    targets = {
        link.get("Id"): link.attrib["Target"] for link in _all(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    }
    formats = _xlsx_formats(archive)
    surveys = {}
    for sheet in _all(archive, "xl/workbook.xml", "sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        part = posixpath.normpath(posixpath.join("/xl", targets[link])).lstrip("/")
        surveys[sheet.attrib["name"]] = _survey_xlsx(archive, part, formats, file)
    return surveys


def _all(archive: ZipFile, part: str, path: str) -> list[Element]:
    with archive.open(part) as stream:
        return parse(stream).findall(".//" + "/".join("{*}" + tag for tag in path.split("/")))


def _ended(archive: ZipFile, part: str) -> Iterator[Element]:
    with archive.open(part) as stream:
        for _, element in iterparse(stream):
            yield element


def _xlsx_formats(archive: ZipFile) -> dict[str, str]:
    """The number format of each cell style that makes text of a number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    own = {code.get("numFmtId"): code.get("formatCode", "") for code in _all(archive, "xl/styles.xml", "numFmt")}
    codes = own | _PERCENT_FORMATS
    styles = [codes.get(style.get("numFmtId"), "") for style in _all(archive, "xl/styles.xml", "cellXfs/xf")]
    return {
        str(at): code
        for at, code in enumerate(styles)
        if code.endswith("%") or _SIGNED_FORMAT.fullmatch(code) or (code != "0" and _PADDED_FORMAT.fullmatch(code))
    }


def _survey_xlsx(archive: ZipFile, part: str, formats: dict[str, str], file: Path) -> Survey:
    survey, row = Survey(), -1
    for element in _ended(archive, part):
        if element.tag.endswith("}row"):
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element:
                row, column = _position(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                if len(cell):
                    survey.reach(row + 1, column + 1, file)
                    if (shown := _xlsx_shown(cell, formats)) is not None:
                        survey.shown[row, column] = shown
            element.clear()
        elif element.tag.endswith("}mergeCell"):
            corners = [_position(corner) for corner in element.attrib["ref"].split(":")]
            survey.merged.append((corners[0][0], corners[-1][0], corners[0][1]))
    return survey


def _position(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]) - 1, _column(letters)


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper()))) - 1


def _xlsx_shown(cell: Element, formats: dict[str, str]) -> str | None:
    stored_as, value = cell.get("t", "n"), cell[-1].text if cell[-1].tag.endswith("}v") else None
    if stored_as == "e":
        return Unreadable.because(f"the spreadsheet error `{value}`")
    if not value:  # a formula of text may well come to nothing
        return NO_RESULT if cell[0].tag.endswith("}f") and stored_as not in ("str", "inlineStr") else None
    code = formats.get(cell.get("s", ""))
    if code is None or stored_as != "n":
        return None
    if _SIGNED_FORMAT.fullmatch(code):
        return f"+{float(value):.0f}" if float(value) > 0 else None
    if padded := _PADDED_FORMAT.fullmatch(code):
        return re.sub(r'["\\]', "", padded[1]) + f"{float(value):0{len(padded[2])}.0f}"
    return f"{float(value):.{code.partition('.')[2].count('0')}%}"


def _survey_ods(archive: ZipFile, file: Path) -> Iterator[tuple[str, Survey]]:
    survey, row = Survey(), 0
    for element in _ended(archive, "content.xml"):
        if element.tag == f"{_TABLE}table-row":
            rows = range(row, row + int(element.get(f"{_TABLE}number-rows-repeated", 1)))
            _survey_ods_row(element, rows, survey, file)
            row = rows.stop
            element.clear()
        elif element.tag == f"{_TABLE}table":
            yield element.get(f"{_TABLE}name", ""), survey
            survey, row = Survey(), 0


def _survey_ods_row(cells: Element, rows: range, survey: Survey, file: Path) -> None:
    columns = range(0)
    for cell in cells:
        columns = range(columns.stop, columns.stop + int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
        if len(cell) or f"{_OFFICE}value-type" in cell.attrib or f"{_TABLE}formula" in cell.attrib:
            survey.reach(rows.stop, columns.stop, file)
            if (shown := _ods_shown(cell)) is not None:
                survey.shown.update({(row, column): shown for row in rows for column in columns})
            if spanned := cell.get(f"{_TABLE}number-rows-spanned"):
                survey.merged.append((rows.start, rows.start + int(spanned) - 1, columns.start))


def _ods_shown(cell: Element) -> str | None:
    stored_as = cell.get(f"{_OFFICE}value-type")
    text = "".join(cell[-1].itertext()) if len(cell) else ""
    if cell.get(f"{_CALC}value-type") == "error":
        return Unreadable.because(f"the spreadsheet error `{text}`")
    if stored_as is None and f"{_TABLE}formula" in cell.attrib and not len(cell):
        return NO_RESULT
    return text if stored_as in ("percentage", "float") and _SHOWN_AS_TEXT.fullmatch(text) else None
