"""Groups: elements that are placed together, or set in a row or column that closes up."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from cardwright.content.values import Invalid
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, Box
from cardwright.render.faces.templates.card_values import Values, is_given
from cardwright.render.faces.templates.model import ITEM, MOST_COPIES, Element

_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_USUAL_GAP = 1.0


class _Cell(NamedTuple):
    """What takes one place in a row."""

    members: Mapping[str, Element]
    values: Values
    width: float
    height: float


def draw_group(group: Drawing, draw: Callable[[Drawing], None]) -> None:
    element = group.element
    if element.layout or element.for_each:
        # Only drawing a cell tells whether it is empty.
        cells = [
            cell
            for cell in _cells(group)
            if any(each.marks or each.faults for each in _drawn(group, cell, group.box, draw))
        ]
        boxes = _places(group, cells)
    else:
        cells, boxes = [_cell(group, element.members, group.values)], [group.box]
    for cell, box in zip(cells, boxes, strict=True):
        group.members += _drawn(group, cell, box, draw)
    group.marks += [mark for member in group.members for mark in member.marks]
    group.ease = min([member.ease for member in group.members], default=1)
    group.extents = [line for member in group.members if not member.is_moved for line in member.extents]
    group.longest = next((member.longest for member in group.members if member.longest), None)


def _cells(group: Drawing) -> Iterator[_Cell]:
    element = group.element
    if not element.for_each:
        yield from (_cell(group, {name: member}, group.values) for name, member in element.members.items())
        return
    value = group.values[element.for_each]
    is_count = isinstance(value, int | float) and not isinstance(value, bool)
    items = range(1, int(value) + 1) if is_count else value if isinstance(value, tuple) else [value] * is_given(value)
    if items[MOST_COPIES:]:
        hint = f"keep `{element.for_each}` to {MOST_COPIES} at most, or give `{group.name}` a condition"
        raise Invalid(f"`{group.name}` cannot be drawn for each of `{value}`", hint, code="bad-count")
    yield from (_cell(group, element.members, {**group.values, ITEM: item}) for item in items)


def _cell(group: Drawing, members: Mapping[str, Element], values: Values) -> _Cell:
    boxes = [_box_in(group, group.box, member) for member in members.values()]
    right, low = max((box.right for box in boxes), default=0), min((box.y for box in boxes), default=0)
    return _Cell(members, values, right - group.box.x, group.box.top - low)


def _box_in(group: Drawing, corner: Box, member: Element) -> Box:
    """A member's box is measured from the top left of its cell. With none, it is as large as the group."""
    across, down = group.context.across, group.context.down
    left, top, width, height = member.box or (0, 0, group.box.width / across, group.box.height / down)
    return Box(corner.x + left * across, corner.top - (top + height) * down, width * across, height * down)


def _drawn(group: Drawing, cell: _Cell, box: Box, draw: Callable[[Drawing], None]) -> list[Drawing]:
    neighbours = {name: (member, _box_in(group, box, member)) for name, member in group.element.members.items()}
    members = [
        Drawing(group.context, (*group.steps, "elements", name), *neighbours[name], cell.values, neighbours)
        for name in cell.members
    ]
    for member in members:
        draw(member)
    return members


def _places(group: Drawing, cells: list[_Cell]) -> list[Box]:
    element, box, is_column = group.element, group.box, group.element.layout == "column"
    gap = (_USUAL_GAP if element.space is None else element.space) * (
        group.context.down if is_column else group.context.across
    )
    lengths = [cell.height if is_column else cell.width for cell in cells]
    spare = (box.height if is_column else box.width) - sum(lengths) - gap * (len(cells) - 1)
    if cells and spare < -0.05 * MM:
        message = (
            f"the {len(cells)} parts of `{group.name}` are {-spare / MM:.1f} mm too {'tall' if is_column else 'wide'}"
        )
        hint = f"give `{group.name}` a larger `box` or a smaller `space`, or make its elements smaller"
        group.faults.append(Fault("print/overflow", message, hint, element.for_each))
    across, down = _SHARE.get(element.align or "left", 0), _SHARE[element.valign or "top"]
    at = spare * (down if is_column else across)
    if element.align == "justify" and not is_column and len(cells) > 1:
        gap += spare / (len(cells) - 1)
    places = []
    for cell, length in zip(cells, lengths, strict=True):
        left = (box.width - cell.width) * across if is_column else at
        top = at if is_column else (box.height - cell.height) * down
        places.append(Box(box.x + left, box.top - top - cell.height, cell.width, cell.height))
        at += length + gap
    return places
