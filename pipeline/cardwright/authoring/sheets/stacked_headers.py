"""Headers of two rows or more: `Attack` over `Near` and `Far` makes `Attack Near` and `Attack Far`."""

from collections import Counter

from cardwright.authoring.sheets.grid import Row, Sheet
from cardwright.authoring.sheets.headers import is_data, is_known, is_name
from cardwright.content.names import fold


def join_header(sheet: Sheet, rows: list[Row], at: int) -> tuple[list[Row], int]:
    """The rows with the header as one of them, wherever it comes again too, and where it first is."""
    first, end, header = at, at + 1, rows[at]
    if at and (joined := _joined(sheet, rows[at - 1], header)):
        first, header = at - 1, joined
    while end < len(rows) and (joined := _joined(sheet, header, rows[end])):
        end, header = end + 1, joined
    if end - first == 1:
        return rows, at
    stack, result, index = [row.cells for row in rows[first:end]], rows[:first], first
    while index < len(rows):
        is_header = rows[index].cells == stack[0] and [row.cells for row in rows[index : index + len(stack)]] == stack
        result.append(Row(rows[index].number, header.cells) if is_header else rows[index])
        index += len(stack) if is_header else 1
    return result, first


def _joined(sheet: Sheet, upper: Row, lower: Row) -> Row | None:
    """None unless the two rows are one header."""
    if lower.number != upper.number + 1 or not upper.filled:
        return None
    merged = [each for each in sheet.merged if upper.number in each.rows]
    tall = {each.left for each in merged if lower.number in each.rows}
    below = ["" if column in tall else lower.cell(column) for column in range(max(len(upper.cells), len(lower.cells)))]
    groups = _groups(upper, below, {each.left: each.right for each in merged})
    repeats = {header for header, count in Counter(map(fold, filter(None, below))).items() if count > 1}
    name = next((at for at, cell in enumerate(upper.cells) if is_name(cell)), upper.cells.index(upper.filled[0]))
    has_groups = any(len(group) > 1 for group in groups.values())
    is_top_row = bool(tall) or (has_groups and not below[name] and (bool(merged) or not any(map(is_data, below))))
    if not is_top_row and not (repeats and any(map(is_name, below))):
        return None
    headers = [cell or upper.cell(column) for column, cell in enumerate(below)]
    for start, group in groups.items():
        words = [below[column] for column in group]
        # `Stats` over `Cost` and `Power` adds nothing that their names need.
        if repeats.intersection(map(fold, words)) or (is_top_row and not any(map(is_known, words))):
            headers[start : group.stop] = [f"{upper.cell(start)} {word}" for word in words]
    distinct = {fold(header) for header in headers if header}
    return Row(lower.number, headers) if is_top_row or len(distinct) == sum(map(bool, headers)) else None


def _groups(upper: Row, below: list[str], merged_to: dict[int, int]) -> dict[int, range]:
    """The columns that each cell of the upper row stands over. One that is not merged reaches to the next."""
    groups = {}
    for start, cell in enumerate(upper.cells):
        end, limit = start, min(merged_to.get(start, len(below)) + 1, len(below))
        while cell and end < limit and below[end] and (end == start or not upper.cell(end)):
            end += 1
        if end > start:
            groups[start] = range(start, end)
    return groups
