"""Scanning an XLSX file for what changes how its cells read."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from cardwright.authoring.sheets.grid import NO_RESULT, WEB_PICTURE, CellAt, Merged, Unreadable
from cardwright.authoring.sheets.workbook import number_formats
from cardwright.authoring.sheets.workbook.rich_text import Script, TextRun, read_runs
from cardwright.authoring.sheets.workbook.scan import Media, SheetScan, ended, struck_by_rule
from cardwright.authoring.sheets.workbook.xlsx_parts import find_all, link_id, linked_parts, position, root
from cardwright.authoring.sheets.workbook.xlsx_pictures import pictures_in_cells, scan_drawing

_WORKBOOK, _STRINGS = "xl/workbook.xml", "xl/sharedStrings.xml"
_CHUNK = 2**16
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_PICTURE_FORMULA = re.compile(r"\b(?:IMAGE|DISPIMG)\(", re.IGNORECASE)
_SCRIPTS: dict[str | None, Script] = {"superscript": "superscript", "subscript": "subscript"}


class _CellStyle(NamedTuple):
    #: Each is empty if the format changes nothing.
    number_format: str = ""
    text_format: str = ""
    is_struck: bool = False


_PLAIN = _CellStyle()
#: Each run's text, with its own font unless it has that of its cell.
_Runs = list[tuple[str, TextRun | None]]


def scan_xlsx(archive: ZipFile, file: Path) -> Iterator[tuple[str, SheetScan]]:
    """Each sheet's name and scan."""
    workbook, parts = root(archive, _WORKBOOK), linked_parts(archive, _WORKBOOK)
    scanner = _Scanner(archive, workbook, file)
    for sheet in find_all(workbook, "sheet"):
        yield sheet.attrib["name"], scanner.scan(parts[link_id(sheet)])


class _Scanner:
    def __init__(self, archive: ZipFile, workbook: Element, file: Path) -> None:
        self._archive, self._file, self._media = archive, file, Media(archive)
        styles = root(archive, "xl/styles.xml")
        self._styles = _cell_styles(styles)
        self._striking_rules = {str(at) for at, rule in enumerate(find_all(styles, "dxf")) if _is_struck(rule)}

        self._strings = _rich_strings(archive) if _has_rich_strings(archive) else {}
        self._pictures = pictures_in_cells(archive, self._media)
        is_1904 = any(each.get("date1904") in ("1", "true") for each in find_all(workbook, "workbookPr"))
        self._epoch = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30)

    def scan(self, part: str) -> SheetScan:
        scan, row, parts = SheetScan(), 0, linked_parts(self._archive, part)
        heights: dict[int, float] = {}
        for element in ended(self._archive, part):
            tag = element.tag
            if tag.endswith(("}c", "}v")):
                continue
            if tag.endswith("}row"):
                row, column = int(element.get("r", row + 1)), -1
                if parts and "ht" in element.attrib:
                    heights[row] = float(element.attrib["ht"])
                for cell in element:
                    row, column = position(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                    if len(cell):
                        scan.reach(row, column + 1, self._file)
                        self._scan_cell(cell, (row, column), scan)
                element.clear()
            elif tag.endswith("}mergeCell"):
                first, _, last = element.attrib["ref"].partition(":")
                scan.merged.append(Merged(*position(first), *position(last or first)))
            elif tag.endswith("}drawing") and link_id(element) in parts:
                scan_drawing(self._archive, parts[link_id(element)], self._media, heights, scan)
            elif tag.endswith("}conditionalFormatting") and self._may_strike(element):
                scan.notices.append(struck_by_rule(element.get("sqref", "the sheet")))
        return scan

    def _may_strike(self, rules: Element) -> bool:
        return any(rule.get("dxfId") in self._striking_rules for rule in rules)

    def _scan_cell(self, cell: Element, at: CellAt, scan: SheetScan) -> None:
        stored_as, style = cell.get("t", "n"), self._styles.get(cell.get("s", "0"), _PLAIN)
        value = cell[-1].text if cell[-1].tag.endswith("}v") else None
        runs = self._strings.get(value) if stored_as == "s" else _runs(cell[-1]) if stored_as == "inlineStr" else None
        if runs:
            inherited = TextRun("", style.is_struck)
            scan.see(at, read_runs((font or inherited)._replace(text=text) for text, font in runs))
        elif stored_as == "e" or not value:
            self._scan_valueless(cell, value, at, scan)
        elif style.number_format and stored_as == "n":
            scan.see(at, number_formats.show_number(float(value), style.number_format, self._epoch))
        if style.is_struck and not runs:
            scan.struck.add(at)
        elif style.text_format and stored_as in ("s", "str", "inlineStr"):
            scan.text_formats[at] = style.text_format

    def _scan_valueless(self, cell: Element, error: str | None, at: CellAt, scan: SheetScan) -> None:
        has_formula = cell[0].tag.endswith("}f")
        if picture := self._pictures.get(cell.get("vm", "")):
            scan.pictures.append((at, picture))
        elif has_formula and _PICTURE_FORMULA.search(cell[0].text or ""):
            scan.shown[at] = WEB_PICTURE
        elif cell.get("t") == "e":
            scan.shown[at] = Unreadable.because(f"the spreadsheet error `{error}`")
        elif has_formula and cell.get("t") not in ("str", "inlineStr"):  # a formula of text may well come to nothing
            scan.shown[at] = NO_RESULT


def _cell_styles(styles: Element) -> dict[str, _CellStyle]:
    """Those that change how a cell reads, by their number."""
    own = {code.get("numFmtId", ""): code.get("formatCode", "") for code in find_all(styles, "numFmts/numFmt")}
    codes = number_formats.BUILT_IN | own
    struck = {str(at) for at, font in enumerate(find_all(styles, "fonts/font")) if _is_struck(font)}
    found = {}
    for at, entry in enumerate(find_all(styles, "cellXfs/xf")):
        code = codes.get(entry.get("numFmtId", ""), "")
        found[str(at)] = _CellStyle(
            code if number_formats.changes_numbers(code) else "",
            code if number_formats.changes_text(code) else "",
            entry.get("fontId") in struck,
        )
    return {at: style for at, style in found.items() if style != _PLAIN}


def _is_struck(font: Element) -> bool:
    return any(mark.get("val") not in ("0", "false") for mark in find_all(font, "strike"))


def _has_rich_strings(archive: ZipFile) -> bool:
    """A look at the bytes, which spares a plain workbook a second parse of all its text."""
    if _STRINGS not in archive.namelist():
        return False
    with archive.open(_STRINGS) as stream:
        end = b""
        while chunk := stream.read(_CHUNK):
            if b"rPr>" in end + chunk:
                return True
            end = chunk[-3:]
    return False


def _rich_strings(archive: ZipFile) -> dict[str | None, _Runs]:
    """The shared strings that are made of runs, by their number."""
    strings: dict[str | None, _Runs] = {}
    elements = ended(archive, _STRINGS)
    for number, string in enumerate(element for element in elements if element.tag.endswith("}si")):
        if runs := _runs(string):
            strings[str(number)] = runs
        string.clear()
    return strings


def _runs(string: Element) -> _Runs:
    return [
        (_ESCAPE.sub(lambda code: chr(int(code[1], 16)), run.findtext("{*}t") or ""), _font(run.find("{*}rPr")))
        for run in string
        if run.tag.endswith("}r")
    ]


def _font(font: Element | None) -> TextRun | None:
    if font is None:
        return None
    script = next((each.get("val") for each in find_all(font, "vertAlign")), None)
    return TextRun("", _is_struck(font), _SCRIPTS.get(script))
