"""Giving a sheet's pictures, and its cells that are merged across columns, to the rows under a header."""

from collections import Counter
from collections.abc import Sequence

from cardwright.authoring.sheets.grid import CellAt, Doubt, Picture, Row, Sheet
from cardwright.authoring.sheets.headers import is_figure
from cardwright.diagnostics import Place, Problems, listed

_ONE_TO_A_CELL = "put each picture, as PNG or JPEG, in an empty cell of its card, in a column such as Art"


def place_pictures(sheet: Sheet, headers: Sequence[str], rows: list[Row], problems: Problems) -> None:
    """A picture becomes the value of its cell. One beside the table, such as a logo, is reported."""
    by_number = {row.number: row for row in rows} if sheet.pictures else {}
    header, counts = Row(0, list(headers)), Counter(column for (_, column), _ in sheet.pictures)
    strays: list[CellAt] = []
    for (number, column), picture in sheet.pictures:
        row = by_number.get(number)
        if row and row.cell(column) and header.cell(column + 1) and not _has_values(rows, column + 1):
            column += 1  # its corner juts into the column before
        is_in_table = header.cell(column) or 2 * counts[column] >= len(rows)
        if row and picture.data and is_in_table and not row.cell(column):
            _put(row, column, picture)
        else:
            strays.append((number, column))
    if strays:
        where = listed(map(sheet.cell_name, strays))
        message = (
            f"the {'pictures' if strays[1:] else 'picture'} at {where} of `{sheet.name}` cannot be given to a card"
        )
        problems.warning("import/picture", message, Place(sheet.file), _ONE_TO_A_CELL)


def _has_values(rows: list[Row], column: int) -> bool:
    return any(row.cell(column) and not isinstance(row.cell(column), Picture) for row in rows[:200])


def spread_across(sheet: Sheet, headers: Sequence[str], rows: list[Row]) -> None:
    """A figure that is merged across columns counts for each. Words may only have needed the room."""
    by_number = {row.number: row for row in rows} if sheet.merged else {}
    header = Row(0, list(headers))
    for merged in sheet.merged:
        others = [column for column in merged.columns[1:] if header.cell(column)]
        for row in (by_number[number] for number in merged.rows if others and number in by_number):
            if not (cell := row.cell(merged.left)) or len(row.filled) == 1:
                continue
            names = listed(f"`{header.cell(column)}`" for column in others)
            outcome = "is given to each" if is_figure(cell) else "is given to the first alone"
            message = f"a cell is merged with {names}, and its value {outcome}"
            sheet.doubts[row.number, merged.left] = Doubt("merged", message, "unmerge it, and fill in each cell")
            for column in others if is_figure(cell) else ():
                _put(row, column, cell)


def _put(row: Row, column: int, cell: str) -> None:
    row.cells.extend([""] * (column + 1 - len(row.cells)))
    row.cells[column] = cell
