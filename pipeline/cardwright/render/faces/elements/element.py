"""Draws one element of any sort, with what all sorts share: conditions, copies, opacity, a mask and the safe zone."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from cardwright.content.values import Invalid
from cardwright.diagnostics import UserError
from cardwright.render.faces.elements.board import draw_pieces, draw_routes
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.elements.group import draw_group
from cardwright.render.faces.elements.image import apply_mask, draw_image, lost_picture
from cardwright.render.faces.elements.shapes import draw_gradient, draw_icon, draw_shape
from cardwright.render.faces.elements.text import draw_text
from cardwright.render.faces.face import Form, Opacity
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, Box, Move
from cardwright.render.faces.graphics.outlines import clearance, safe_margin
from cardwright.render.faces.templates.card_values import is_shown
from cardwright.render.faces.templates.markup import lone_field
from cardwright.render.faces.templates.model import MOST_COPIES, sort_of

_DRAW: dict[str | None, Callable[[Drawing], None]] = {
    "elements": lambda group: draw_group(group, draw_element),
    "text": draw_text,
    "image": draw_image,
    "icon": draw_icon,
    "routes": draw_routes,
    "pieces": draw_pieces,
    "gradient": draw_gradient,
    "path": draw_shape,
    "shape": draw_shape,
}


def draw_element(drawing: Drawing) -> None:
    context, element, box = drawing.context, drawing.element, drawing.box
    if not is_shown(element, drawing.values):
        return
    if min(box.width, box.height) < 0.01 and not element.text:  # it has given all its room to text
        drawing.faults += lost_picture(drawing)
        return
    try:
        _DRAW[sort_of(element)](drawing)
        if element.mask and drawing.marks:
            apply_mask(drawing)
        copies = list(_copies(drawing))
    except (Invalid, UserError) as error:  # a font that cannot be read, or a field that holds no colour or no icon
        culprits = (key for key, value in drawing.values.items() if f"`{value}`" in str(error))
        drawing.faults = [Fault.of(error, next(culprits, drawing.chosen_by))]
        drawing.marks, drawing.extents, drawing.members, drawing.is_opaque = [], [], [], False
        return
    # Text that overflows has been reported already, and a group's text is checked with the group.
    if drawing.extents and drawing.ease and not context.is_part and (drawing.is_moved or not drawing.is_member):
        _check_safe_zone(drawing, copies)
    if drawing.marks and copies != [()]:
        shown = [Form(*drawing.marks)] if len(copies) > 1 else drawing.marks
        drawing.marks = [mark for moves in copies for mark in (" ".join(["q", *map(str, moves)]), *shown, "Q")]
    if drawing.marks and element.opacity is not None and not (context.low_ink and element.text):
        content = [Form(*drawing.marks, is_group=True)] if element.elements else drawing.marks
        drawing.marks = [Form(Opacity(element.opacity), *content)]


def _copies(drawing: Drawing) -> Iterator[tuple[Move, ...]]:
    """For each copy of the element, the moves that put it in place, the outermost first."""
    context, repeat, rotate = drawing.context, drawing.element.repeat, drawing.element.rotate
    turn = (Move(rotate, drawing.box.middle),) if rotate else ()
    if repeat is None:
        yield turn
        return
    count = int(repeat.count) if repeat.count.isdecimal() else drawing.values[lone_field(repeat.count) or repeat.count]
    if isinstance(count, str) or (count or 0) > MOST_COPIES:
        hint = f"make it a number up to {MOST_COPIES}, or give `{drawing.name}` a condition"
        raise Invalid(f"`{drawing.name}` cannot be drawn `{count}` times", hint, code="bad-count")
    about = context.point(*repeat.about) if repeat.about else (context.width / 2, context.height / 2)
    for index in range(int(count or 0)):
        shift = repeat.step[0] * context.across * index, -repeat.step[1] * context.down * index
        yield Move(repeat.turn * index, about, shift), *turn


def _check_safe_zone(drawing: Drawing, copies: list[tuple[Move, ...]]) -> None:
    context = drawing.context
    wanted = safe_margin(context.width, context.height)
    cut = context.shape, context.width, context.height
    if all(_clearance(cut, drawing.box, moves) >= wanted for moves in copies):
        return
    found = min(_clearance(cut, line, moves) for moves in copies for line in drawing.extents)
    if found >= wanted - 0.05 * MM:
        return
    hint = f"move its `box`, so that text stays {wanted / MM:.1f} mm inside the edge"
    middles = (line.centred(0, 0) for line in drawing.extents)
    # A template's own words may run off the edge as an ornament. A card's may not be lost.
    if drawing.longest and any(all(_clearance(cut, middle, moves) < 0 for moves in copies) for middle in middles):
        size = "{:g} × {:g} mm".format(*context.drawn_for)
        message = f"the text in `{drawing.name}` lies off the piece, which is {size}"
        drawing.faults.append(Fault("print/overflow", message, hint, drawing.longest, once="off the piece"))
    else:
        where = f"{found / MM:.1f} mm from the cut" if found >= 0 else f"{-found / MM:.1f} mm beyond the cut"
        message = f"the text in `{drawing.name}` is {where}"
        drawing.faults.append(
            Fault("print/safe-zone", message, hint, drawing.longest, is_warning=True, once="near the cut")
        )


@lru_cache(maxsize=1024)
def _clearance(cut: tuple[str, float, float], box: Box, moves: tuple[Move, ...]) -> float:
    points = box.corners
    for move in reversed(moves):
        points = tuple([move(point) for point in points])
    return min(clearance(*cut, point) for point in points)
