"""Sheets that have a column for each card, with the headers down the side."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from cardwright.authoring.sheets.grid import Merged, Sheet, limit_cells, row_of
from cardwright.authoring.sheets.headers import is_data, is_figure, is_known, is_name

_SAMPLED = 60


def has_cards_in_columns(sheet: Sheet) -> bool:
    """A guess, by where the usual headers are, and by whether it is rows or columns that hold one sort of value."""
    rows = [row.cells[:_SAMPLED] for row in sheet.rows[:_SAMPLED] if len(row.filled) > 1]
    if sheet.headers is not None or len(rows) < 2:
        return False
    side = min(next((at for at, cell in enumerate(cells) if cell), 0) for cells in rows)
    rows = [cells[side:] for cells in rows if cells[side]]
    labels = [cells[0] for cells in rows]
    names = next((cells for cells in rows if is_name(cells[0])), None)
    if names is None or any(map(is_data, labels)) or len(set(labels)) < len(labels):
        return False
    known = sum(map(is_known, labels)) - 1
    if 3 * sum(map(is_known, names[1:])) >= len(names[1:]):
        return False
    body = [cells[1:] for cells in rows if cells is not names]
    across, down = _mixture(body), _mixture(zip_longest(*body, fillvalue=""))
    cards = len(names) - 1
    if known == 0:
        return across == 0 < down and cards > 2
    return (cards > 1 or known > 1) and across <= down and known * (2 if across == down else 4) >= len(body)


def _mixture(lines: Iterable[Sequence[str]]) -> int:
    """How many cells are figures among words, or words among figures. A short word, such as X, may be either."""
    sorts = ([is_figure(cell) for cell in line if len(cell) > 3 or is_figure(cell)] for line in lines)
    return sum(min(line.count(True), line.count(False)) for line in sorts)


def transposed(sheet: Sheet) -> Sheet:
    """The sheet with its columns for rows."""
    height, width = sheet.rows[-1].number, max(len(row.cells) for row in sheet.rows)
    limit_cells(height * width, sheet.file)
    grid = [[""] * height for _ in range(width)]
    for row in sheet.rows:
        for column, cell in enumerate(row.cells):
            grid[column][row.number - 1] = cell
    for each in sheet.merged:  # a cell that is merged across several cards speaks for each of them
        if each.left < width and each.top <= height:
            value = grid[each.left][each.top - 1]
            grid[each.left][each.top : each.bottom] = [""] * (each.bottom - each.top)
            for cells in grid[each.left + 1 : each.right + 1]:
                cells[each.top - 1] = value
    return replace(
        sheet,
        rows=[row_of(number, cells) for number, cells in enumerate(grid, 1)],
        unit="column",
        lines=[],
        merged=[Merged(each.left + 1, each.top - 1, each.right + 1, each.bottom - 1) for each in sheet.merged],
        pictures=[((column + 1, row - 1), picture) for (row, column), picture in sheet.pictures],
        doubts={(column + 1, row - 1): doubt for (row, column), doubt in sheet.doubts.items()},
    )
