"""CSV and TSV, with whatever separator they use."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from cardwright.authoring.sheets.grid import Row, Sheet, limit_cells, row_of, tidy
from cardwright.diagnostics import Place, UserError

_SEPARATORS = "\t;,|"
_RARE_SEPARATORS = "^~:"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_QUOTED = r'"(?:[^"]|"")*+"'
_LONGEST_ROW = 1_000_000
_LETTERS_SAMPLED = 100_000
_ROWS_SAMPLED = 200


def read_delimited(text: str, file: Path) -> Sheet:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # or a long cell would pass for an open quote
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = _separator(text[:_LETTERS_SAMPLED])
    sheet = Sheet(file, [], semicolons=separator == ";", lines=text.split("\n"))
    cells = 0
    for row in _rows(text, separator, sheet):
        sheet.rows.append(row)
        cells += len(row.cells) + 1
        limit_cells(cells, file)
    return sheet


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _separator(sample: str) -> str:
    """The one that parts the most rows into the same number of cells. A file with none has one column."""
    fits = {separator: _fit(sample, separator) for separator in _SEPARATORS + _RARE_SEPARATORS}
    best = max(_SEPARATORS, key=fits.__getitem__)
    rare = max(_RARE_SEPARATORS, key=fits.__getitem__)
    if fits[rare][0] == 1 > fits[best][0]:
        return rare
    first_line = sample.lstrip().partition("\n")[0]
    return best if fits[best][0] >= 0.5 or best in first_line else "\x1f"


def _fit(sample: str, separator: str) -> tuple[float, bool, int]:
    records = [record for record in islice(_records(sample, separator), _ROWS_SAMPLED) if "".join(record).strip()]
    widths = Counter(len(record) for record in records if len(record) > 1)
    if not widths:
        return 0, False, 0
    width, rows = widths.most_common(1)[0]
    # Text and decimals are full of commas, so any other separator that does as well is the real one.
    return round(rows / len(records), 1), separator != ",", width


def _rows(text: str, separator: str, sheet: Sheet) -> Iterator[Row]:
    """Each row, numbered by the line on which it starts."""
    line, parted = 1, re.escape(separator)
    part_quoted = re.compile(rf"(?:^|{parted}) *{_QUOTED} *[^{parted} ]")
    try:
        for record in _records(text, separator):
            whole = "".join(record)
            spanned = whole.count("\n")
            if spanned:
                _refuse_open_quote(sheet, line, spanned, separator)
            elif part_quoted.search(sheet.lines[line - 1]):
                record = _keeping_quotes(sheet.lines[line - 1], separator)
            if len(whole) > _LONGEST_ROW:
                message = f"this row holds more than {_LONGEST_ROW:,} characters"
                raise UserError("import/too-large", message, Place(sheet.file, line), "shorten its longest cell")
            if len(sheet.widths) < _ROWS_SAMPLED:  # enough to have the header
                sheet.widths[line] = len(record)
            yield row_of(line, [tidy(cell) if cell else cell for cell in record])
            line += spanned + 1
    except csv.Error:
        raise _open_quote(sheet, line) from None


def _keeping_quotes(line: str, separator: str) -> list[str]:
    """In `"Ouch," it said`, the quotes are part of the text. The library would drop them."""
    parted = re.escape(separator)
    cells = (cell.strip() for cell in re.findall(rf"{parted}( *(?:{_QUOTED})?[^{parted}]*)", separator + line))
    return [cell[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, cell) else cell for cell in cells]


def _refuse_open_quote(sheet: Sheet, line: int, spanned: int, separator: str) -> None:
    """A cell of several lines must be quoted properly, or it has swallowed the rows below it."""
    written = "\n".join(sheet.lines[line - 1 : line + spanned])
    written = re.sub(f'" +(?=$|{re.escape(separator)})', '"', written)
    try:
        list(csv.reader(io.StringIO(written), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise _open_quote(sheet, line) from None


def _open_quote(sheet: Sheet, line: int) -> UserError:
    message = "a quote opens in this row and is not closed at the end of its cell, so the rows below would be lost"
    return UserError(
        "import/open-quote", message, sheet.place(Row(line, [])), 'close it, and write a quote inside a cell as `""`'
    )
