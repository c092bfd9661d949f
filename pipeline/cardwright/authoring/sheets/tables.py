"""Finding the tables in a sheet: their headers, and which rows are records."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median_low

from cardwright.authoring.sheets.grid import WEB_PICTURE, Row, Sheet, Struck, Unreadable, as_written, row_of
from cardwright.authoring.sheets.headers import is_data, is_figure, is_known, is_name
from cardwright.authoring.sheets.placing import place_pictures, spread_across
from cardwright.authoring.sheets.stacked_headers import join_header
from cardwright.content.names import fold
from cardwright.diagnostics import Place, Problems

_ROWS_SEARCHED = 30
_ROWS_SAMPLED = 200


@dataclass(eq=False)
class Table:
    """The rows under one header."""

    sheet: Sheet
    #: Each column's header as written, which may be empty or repeat.
    headers: list[str]
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def columns(self) -> dict[int, str]:
        """A distinct title for each column that holds anything or has a header: that header, else its number."""
        used = {column for row in self.rows for column, cell in enumerate(row.cells) if cell}
        seen: Counter[str] = Counter()
        titles = {}
        for column in sorted(used | {column for column, header in enumerate(self.headers) if header}):
            title = (
                self.header(column) or (self.is_struck(column) and as_written(self.headers[column])) or str(column + 1)
            )
            seen[fold(title)] += 1
            titles[column] = title if seen[fold(title)] == 1 else f"{title} ({seen[fold(title)]})"
        return titles

    @cached_property
    def by_header(self) -> dict[str, int]:
        """The columns that have a header, by its folded form."""
        return {fold(title): column for column, title in self.columns.items() if self.header(column)}

    def header(self, column: int) -> str:
        return " ".join(self.headers[column].split()) if column < len(self.headers) else ""

    def is_struck(self, column: int) -> bool:
        return column < len(self.headers) and isinstance(self.headers[column], Struck)

    def values(self, column: int) -> list[str]:
        """The cells of a column that are not empty."""
        return [cell for row in self.rows if (cell := row.cell(column))]


def find_tables(sheet: Sheet, has_header: bool | None, named: set[str], problems: Problems) -> list[Table]:
    """`has_header` is None if nobody has said; `named` holds the folded headers that the user has named."""
    rows = [row for row in sheet.rows if row.cells]
    if sheet.pictures or sheet.merged:  # these write in the rows, and a sheet may be searched more than once
        rows = [Row(row.number, list(row.cells)) for row in rows]
    if sheet.headers is not None or not rows:
        return [Table(sheet, sheet.headers or [], rows)]
    at = None if has_header is False else _find_header(sheet, rows, has_header, named, problems)
    if at is None:
        place_pictures(sheet, [], rows, problems)
        tables = [Table(sheet, [], rows)]
    else:
        rows, at = join_header(sheet, rows, at)
        place_pictures(sheet, rows[at].cells, rows[at + 1 :], problems)
        tables = _split(Table(sheet, rows[at].cells), rows[:at], rows[at + 1 :], problems)
        _report_overlong(tables[0], rows[at], problems)
        for table in tables:
            spread_across(sheet, table.headers, table.rows)
        tables = [part for table in tables for part in _side_by_side(table, named, problems)]
    for code, message, hint in sheet.notices:
        problems.warning(f"import/{code}", f"in `{sheet.name}`, {message}", Place(sheet.file), hint)
    for table in tables:
        _report_unreadable(table, problems)
    return tables


def _find_header(
    sheet: Sheet, rows: list[Row], has_header: bool | None, named: set[str], problems: Problems
) -> int | None:
    """Where the header is in `rows`."""
    usual_width = median_low([len(row.filled) for row in rows[:_ROWS_SAMPLED] if len(row.filled) > 1] or [1])
    wide = [
        at
        for at, row in enumerate(rows[:_ROWS_SEARCHED])
        if len(row.filled) >= max(usual_width * 0.6, min(usual_width, 2))
    ] or [0]
    best = max(wide, key=lambda at: _header_words(rows[at], named))
    words = _header_words(rows[best], named)
    if words > 1 or (words and best == wide[0]):
        # A later table's header may be the plainer one.
        return next(at for at in wide if at == best or _heads_table(rows[at], named, rows[at + 1 : best]))
    first, below = rows[wide[0]], rows[wide[0] + 1 : _ROWS_SAMPLED]
    if has_header:
        return wide[0]
    if _could_be_header(first, below):
        if not any(is_figure(cell) for row in below for cell in row.cells):
            sheet.warn(
                problems, "header", [first], "taken for the header, as a guess", "if it is a card, add --no-header"
            )
        return wide[0]
    hint = "add a row of headers above it, or name columns by number, as in --map 2=cost"
    sheet.warn(problems, "header", [first], "this looks like a card, so the file is read as having no header", hint)
    return None


def _header_words(row: Row, named: set[str]) -> int:
    """How strongly a row reads as a header."""
    cells = row.filled
    score = sum(2 if fold(cell) in named or is_name(cell) else is_known(cell) for cell in cells)
    return max(0, score - any(is_data(cell) for cell in cells))


def _heads_table(row: Row, named: set[str], below: list[Row]) -> bool:
    return _header_words(row, named) > 2 or (
        _header_words(row, named) == 2 and len(below) > 1 and _could_be_header(row, below)
    )


def _could_be_header(row: Row, below: list[Row]) -> bool:
    if (
        not below
        or len(row.filled) < 2
        or any(is_data(cell) or (cell.endswith(".") and " " in cell) for cell in row.filled)
    ):
        return False
    others = [other for other in below if other.cells != row.cells]
    return not any(cell and cell == other.cell(column) for other in others for column, cell in enumerate(row.cells))


def _split(first: Table, above: list[Row], rows: list[Row], problems: Problems) -> list[Table]:
    """Hand out the rows. A header that comes again goes on with its table, and a new one starts another."""
    table, tables, repeats, headed = first, {_signature(first.headers): first}, [], False
    starts = {fold(header) for header in first.headers if header}
    for row in rows:
        if not _is_header(row, table, starts):
            table.rows.append(row)
            continue
        if _signature(row.cells) in tables:
            repeats.append(row)
        before, table = table, tables.setdefault(_signature(row.cells), Table(first.sheet, row.cells))
        if _ends_in_heading(before.rows) and len(row.filled) > 1:
            table.rows.append(before.rows.pop())
            headed = True
    if headed and _ends_in_heading(above):  # like the later headers, the first stands under a heading
        first.rows.insert(0, above.pop())
    first.sheet.warn(problems, "skipped-row", above, "left out, being above the header")
    first.sheet.warn(problems, "skipped-row", repeats, "left out, being the header again")
    return list(tables.values())


def _side_by_side(table: Table, named: set[str], problems: Problems) -> list[Table]:
    """Tables that share their rows are told by a header of names that comes again further along."""
    names = [column for column, header in enumerate(table.headers) if is_name(header)]
    names = [column for column in names if fold(table.headers[column]) == fold(table.headers[names[0]])]
    if len(names) < 2 or fold(table.columns[names[1]]) in named:
        return [table]
    lead = names[0] - min(table.columns)
    starts = [column - lead for column in names]
    ends = [*starts[1:], max(table.columns) + 1]
    headers = [_signature(row_of(0, table.headers[start:end]).cells) for start, end in zip(starts, ends, strict=True)]
    if len(set(headers)) > 1 and any(start - 1 in table.columns for start in starts[1:]):
        return [table]

    def part(cells: list[str], start: int, end: int) -> list[str]:
        return row_of(0, [""] * start + cells[start:end]).cells

    second = table.columns[names[1]]
    message = f"`{table.header(names[0])}` heads {len(names)} columns, so they are read as tables side by side"
    hint = f'if each row is one card, say what the column is, as in --map "{second}=back.name"'
    table.sheet.warn(problems, "layout", table.rows[:1], message, hint)
    return [
        Table(
            table.sheet,
            part(table.headers, start, end),
            [Row(row.number, cells) for row in table.rows if (cells := part(row.cells, start, end))],
        )
        for start, end in zip(starts, ends, strict=True)
    ]


def _ends_in_heading(rows: list[Row]) -> bool:
    return bool(rows) and len(rows[-1].filled) == 1


def _signature(headers: list[str]) -> tuple[str, ...]:
    return tuple(map(fold, headers))


def _is_header(row: Row, table: Table, first_headers: set[str]) -> bool:
    if fold(next(filter(None, row.cells), "")) not in first_headers:
        return False
    cells = row.filled
    if _signature(row.cells) == _signature(table.headers):
        return True
    familiar = sum(fold(cell) in first_headers or is_known(cell) for cell in cells)
    return familiar > max(1, len(cells) / 2) and any(map(is_name, cells)) and not any(map(is_data, cells))


def _report_overlong(table: Table, header: Row, problems: Problems) -> None:
    """A spreadsheet saves every line with as many cells. A longer one was typed, likely with a comma in its text."""
    if table.sheet.unit == "line" and header.number in table.sheet.widths:
        width = max(table.sheet.widths[header.number], len(table.headers))
        rows = [row for row in table.rows if len(row.cells) > width]
        hint = 'put double quotes round a cell that holds the separator, as in "Draw, then discard"; or add a header'
        table.sheet.warn(problems, "extra-cells", rows, "more cells than the header has, so one may be split", hint)


def _report_unreadable(table: Table, problems: Problems) -> None:
    found: dict[tuple[int, str], list[Row]] = {}
    for row in table.rows:
        for column, cell in enumerate(row.cells):
            if isinstance(cell, Unreadable):
                found.setdefault((column, cell.cause), []).append(row)
    for (column, cause), rows in found.items():
        message = f"column `{table.header(column) or column + 1}` holds {cause}, so no value is taken from it"
        hint = "open the file in a spreadsheet program, mend the cell if need be, and save it"
        if cause == WEB_PICTURE.cause:
            hint = "put the picture itself in the cell, or the name of its file; nothing is downloaded"
        table.sheet.warn(problems, "no-value", rows, message, hint)
