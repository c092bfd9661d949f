"""Scanning an ODS file for what changes how its cells read. It stores each cell's text as it is shown."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from cardwright.authoring.sheets.grid import NO_RESULT, Doubt, Formatted, Merged, Number, Unreadable, tidy
from cardwright.authoring.sheets.workbook.number_formats import date_as_shown, number_as_shown, rounded
from cardwright.authoring.sheets.workbook.rich_text import Script, TextRun, read_runs
from cardwright.authoring.sheets.workbook.scan import Media, Seen, SheetScan, ended, struck_by_rule

_TABLE, _OFFICE, _TEXT, _STYLE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text", "style", "drawing")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_LINK = "{http://www.w3.org/1999/xlink}href"
_BARE_NUMBER = re.compile(r"[-−(]?(?!0\d)[\d.,'’\s]+(?:E[-+]\d+)?\)?|#+")
_MOST_SPACES = 1000
_PLAIN = TextRun("")
_ON_THE_PAGE = Doubt(
    "picture", "pictures that are anchored to the page are not imported", "right-click each, and anchor it to its cell"
)


def scan_ods(archive: ZipFile, file: Path) -> Iterator[tuple[str, SheetScan]]:
    """Each sheet's name and scan."""
    fonts = _Fonts()
    for element in ended(archive, "styles.xml") if "styles.xml" in archive.namelist() else ():
        if element.tag == f"{_STYLE}style":
            fonts.add(element)
    media = Media(archive)
    table = _TableScanner(fonts, media, file)
    for element in ended(archive, "content.xml"):
        if element.tag == f"{_TABLE}table-row":
            table.add_row(element)
            element.clear()
        elif element.tag == f"{_TABLE}table-column":
            table.add_column(element)
        elif element.tag == f"{_STYLE}style":
            fonts.add(element)
        elif element.tag == f"{_TABLE}shapes" and element.find(f".//{_DRAW}image") is not None:
            table.scan.notices.append(_ON_THE_PAGE)
        elif element.tag == f"{_CALC}conditional-format":
            if any(fonts.of(rule.get(f"{_CALC}apply-style-name")).is_struck for rule in element):
                table.scan.notices.append(struck_by_rule(element.get(f"{_CALC}target-range-address", "the sheet")))
        elif element.tag == f"{_TABLE}table":
            yield element.get(f"{_TABLE}name", ""), table.scan
            table = _TableScanner(fonts, media, file)


class _Fonts:
    """What each style says about striking out, raising and lowering."""

    def __init__(self) -> None:
        self._struck: dict[str | None, bool] = {}
        self._scripts: dict[str | None, Script] = {}

    def add(self, style: Element) -> None:
        name, font = style.get(f"{_STYLE}name", ""), style.find(f"{_STYLE}text-properties")
        properties = {} if font is None else font.attrib
        if line := properties.get(f"{_STYLE}text-line-through-type") or properties.get(
            f"{_STYLE}text-line-through-style"
        ):
            self._struck[name] = line != "none"
        elif (parent := style.get(f"{_STYLE}parent-style-name")) in self._struck:
            self._struck[name] = self._struck[parent]
        if name in self._struck:  # conditional formats use this name
            self._struck[style.get(f"{_STYLE}display-name", name)] = self._struck[name]
        height = properties.get(f"{_STYLE}text-position", "0")
        if not height.startswith("0"):
            self._scripts[name] = "subscript" if height.startswith(("sub", "-")) else "superscript"

    def of(self, style: str | None, around: TextRun = _PLAIN) -> TextRun:
        if style not in self._struck and style not in self._scripts:
            return around
        return TextRun("", self._struck.get(style, around.is_struck), self._scripts.get(style, around.script))


class _TableScanner:
    def __init__(self, fonts: _Fonts, media: Media, file: Path) -> None:
        self.scan = SheetScan()
        self._fonts, self._media, self._file = fonts, media, file
        self._next_row = 1
        #: For each stretch of columns: where it ends, and the style of its cells that have none.
        self._column_ends: list[int] = []
        self._column_styles: list[str | None] = []

    def add_column(self, column: Element) -> None:
        start = self._column_ends[-1] if self._column_ends else 0
        self._column_ends.append(start + _count(column, "columns-repeated"))
        self._column_styles.append(column.get(f"{_TABLE}default-cell-style-name"))

    def add_row(self, row: Element) -> None:
        rows, columns = range(self._next_row, self._next_row + _count(row, "rows-repeated")), range(0)
        self._next_row = rows.stop
        for cell in row:
            columns = range(columns.stop, columns.stop + _count(cell, "columns-repeated"))
            if len(cell) or f"{_OFFICE}value-type" in cell.attrib or f"{_TABLE}formula" in cell.attrib:
                self.scan.reach(rows.stop - 1, columns.stop, self._file)
                style = cell.get(f"{_TABLE}style-name") or row.get(f"{_TABLE}default-cell-style-name")
                self._add_cell(cell, self._fonts.of(style or self._column_style(columns.start)), rows, columns)

    def _column_style(self, column: int) -> str | None:
        at = bisect_right(self._column_ends, column)
        return self._column_styles[at] if at < len(self._column_styles) else None

    def _add_cell(self, cell: Element, font: TextRun, rows: range, columns: range) -> None:
        lines = cell.findall(f"{_TEXT}p")
        runs = [run for line in lines for run in (*self._runs(line, font), TextRun("\n"))]
        is_styled = any(run.is_struck or run.script for run in runs)
        seen = read_runs(runs) if is_styled else _shown(cell, "".join(run.text for run in runs))
        if seen.cell is not None or seen.doubt:
            for at in ((row, column) for row in rows for column in columns):
                self.scan.see(at, seen)
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if down > 1 or across > 1:
            self.scan.merged.append(Merged(rows[0], columns[0], rows[0] + down - 1, columns[0] + across - 1))
        for frame in cell.iter(f"{_DRAW}frame") if len(cell) > len(lines) else ():
            if (image := frame.find(f"{_DRAW}image")) is not None:  # any others are stand-ins for the first
                self.scan.pictures.append(((rows[0], columns[0]), self._media.picture(image.get(_LINK, ""))))

    def _runs(self, element: Element, font: TextRun) -> Iterator[TextRun]:
        if element.text:
            yield TextRun(element.text, font.is_struck, font.script)
        for child in element:
            if child.tag == f"{_TEXT}s":
                yield TextRun(" " * min(int(child.get(f"{_TEXT}c", 1)), _MOST_SPACES))
            elif child.tag in (f"{_TEXT}line-break", f"{_TEXT}tab"):
                yield TextRun("\t" if child.tag.endswith("tab") else "\n")
            else:
                yield from self._runs(child, self._fonts.of(child.get(f"{_TEXT}style-name"), font))
            if child.tail:
                yield TextRun(child.tail, font.is_struck, font.script)


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _shown(cell: Element, text: str) -> Seen:
    stored_as = cell.get(f"{_OFFICE}value-type")
    if cell.get(f"{_CALC}value-type") == "error":
        return Seen(Unreadable.because(f"the spreadsheet error `{text.strip()}`"))
    if stored_as is None and f"{_TABLE}formula" in cell.attrib and not text:
        return Seen(NO_RESULT)
    if not text or stored_as in (None, "boolean"):
        return Seen(None)
    if stored_as == "string":  # it has a value apart from its text if its format adds words
        return Seen(tidy(text) if f"{_OFFICE}string-value" in cell.attrib else None)
    text = " ".join(tidy(text).split())
    if stored_as == "time":
        return Seen(Formatted.of(text, text))
    if stored_as == "date":
        is_whole = len(re.findall(r"\d+|[^\W\d]{3,}", text)) >= 3
        return Seen(None) if is_whole else date_as_shown(text, cell.get(f"{_OFFICE}date-value", "")[:10])
    value = float(cell.attrib[f"{_OFFICE}value"])
    if not _BARE_NUMBER.fullmatch(text):
        return number_as_shown(text, value)
    digits, stored = (re.sub(r"\D", "", figures).strip("0") for figures in (text, Number.of(value)))
    return Seen(None, None if digits == stored or "E" in text or "#" in text else rounded(value, text))
