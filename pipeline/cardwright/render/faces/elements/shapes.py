"""Shapes, gradients and icons, in full colour or in low ink."""

from math import cos, hypot, radians, sin

from cardwright.render.faces.art.icons import Icon
from cardwright.render.faces.art.images import Image
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.face import Form, Shading
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, MOST_BLEED, Box, numbers, placed
from cardwright.render.faces.graphics.colors import INK, WHITE, Color
from cardwright.render.faces.graphics.outlines import cut_line, outline
from cardwright.render.faces.graphics.svg_path import trace
from cardwright.render.faces.templates.lengths import unit_of

#: In low ink: the width of an outline, and the lightest that it may be.
_HAIRLINE, _PALEST = 0.5, 0.6
#: In low ink, what is no larger than these stays solid: a rule or a dot, and an icon.
_DOT, _SMALL_ICON = 2.5 * MM, 9 * MM


def path_of(drawing: Drawing, bleeds: bool = True) -> str:
    """The element's outline, run on into the bleed wherever it follows the cut."""
    context, element, box = drawing.context, drawing.element, drawing.box
    if element.path is not None:
        unit = unit_of(element.path)
        return trace(element.path, box.x, box.top, context.across * unit, context.down * unit)
    shape = shape_of(drawing)
    if bleeds and shape == "rectangle" and not element.radius:
        return outline(shape, drawing.bled)
    if bleeds and is_whole_piece(drawing):
        return cut_line(context.shape, context.width, context.height, MOST_BLEED)
    return outline(shape, box, (element.radius or 0) * context.unit)


def shape_of(drawing: Drawing) -> str:
    shape = drawing.element.shape or "rectangle"
    return shape if shape != "piece" else "ellipse" if drawing.context.shape == "circle" else drawing.context.shape


def is_whole_piece(drawing: Drawing) -> bool:
    context = drawing.context
    covers = drawing.bled.area > Box(0, 0, context.width, context.height).grown(MOST_BLEED).area - 1
    shapes = ("rectangle", context.shape, "ellipse" if context.shape == "circle" else "")
    return covers and shape_of(drawing) in shapes and drawing.element.path is None and not drawing.element.radius


def pen(drawing: Drawing, color: Color, scale: float = 1) -> str:
    """Operators that set up the element's line, for a path that is drawn `scale` times its size."""
    element, unit = drawing.element, drawing.context.unit / scale
    width = (element.stroke_width or 0.25) * unit
    if drawing.context.low_ink:
        color, width = color.darkened(_PALEST), min(width, 0.8 * MM / scale)
    dash = f" [{numbers(*(length * unit for length in element.dash))}] 0 d" if element.dash else ""
    return f"{color} RG {width:.2f} w 1 j 1 J{dash}"


def draw_border(drawing: Drawing) -> None:
    if color := drawing.color(drawing.element.stroke):
        drawing.marks.append(f"q {pen(drawing, color)} {path_of(drawing, bleeds=False)} S Q")


def draw_shape(drawing: Drawing) -> None:
    element = drawing.element
    fill = drawing.color(element.fill) if element.fill or element.stroke else INK
    drawing.is_opaque = fill is not None
    if fill and drawing.context.low_ink:
        draw_unfilled(drawing, fill)
    elif fill:
        drawing.marks.append(f"q {fill} rg {path_of(drawing)} f Q")
    draw_border(drawing)


def draw_gradient(drawing: Drawing) -> None:
    element, box = drawing.element, drawing.box
    colors = tuple(drawing.context.palette.mixture(text, drawing.values) or WHITE for text in element.gradient or ())
    x, y = box.middle
    drawing.is_opaque = True
    if drawing.context.low_ink:
        draw_unfilled(drawing, colors[0].mixed(colors[-1], 0.5))
    else:
        across, up = -sin(radians(element.angle or 0)), -cos(radians(element.angle or 0))
        reach = (abs(across) * box.width + abs(up) * box.height) / 2
        line: tuple[float, ...] = (x - across * reach, y - up * reach, x + across * reach, y + up * reach)
        if element.radial:
            is_square = shape_of(drawing) == "rectangle"
            line = (x, y, 0, x, y, (hypot(box.width, box.height) if is_square else max(box.width, box.height)) / 2)
        drawing.marks.append(Form(f"{path_of(drawing)} W n", Shading(tuple(round(n, 2) for n in line), colors)))
    draw_border(drawing)


def draw_unfilled(drawing: Drawing, color: Color) -> None:
    """Low ink: white inside, and the colour in the outline."""
    context, element, line = drawing.context, drawing.element, color.darkened(_PALEST)
    if (element.opacity or 1) < 1:
        return  # a shadow or a sheen
    if is_whole_piece(drawing):
        if context.shape != "rectangle":  # a token may be told apart by nothing but its colour
            drawing.marks.append(f"q {line} RG 1.5 w {cut_line(context.shape, context.width, context.height, -MM)} S Q")
    elif min(drawing.box.width, drawing.box.height) <= _DOT and element.path is None:
        drawing.marks.append(f"q {line} rg {path_of(drawing)} f Q")
    else:
        drawing.marks.append(f"q 1 g {line} RG {_HAIRLINE} w 1 j {path_of(drawing)} {'f' if element.stroke else 'B'} Q")


def icon_called(drawing: Drawing, name: str) -> Icon:
    """Raises Invalid or UserError if there is none, or it cannot be read."""
    icon = drawing.context.shared.icon(name)
    if icon.image:
        note_doubts(drawing, icon.image, drawing.chosen_by)
    return icon


def note_doubts(drawing: Drawing, image: Image, key: str | None) -> None:
    for doubt, hint in image.doubts:
        message = f"`{image.path.name}` {doubt}"
        drawing.faults.append(
            Fault("print/svg-unsupported", message, hint, key, is_warning=True, once=once_for(key, message))
        )


def once_for(key: str | None, message: str) -> str | None:
    """A fault in a file that many cards share is reported once, and one in a card's own art at that card."""
    return None if key in ("art", "icon") else message


def draw_icon(drawing: Drawing) -> None:
    name, box, element = drawing.file_name(drawing.element.icon), drawing.box, drawing.element
    if not name or name == "none":
        return
    icon, tint = icon_called(drawing, name), None
    scale = min(box.height / 100, box.width / icon.width)
    stroke, is_filled = drawing.color(element.stroke), True
    if element.color:
        tint = drawing.color(element.color)
        is_filled = tint is not None or not icon.paths
    if drawing.context.low_ink and is_filled and icon.paths:
        color, is_filled = tint or icon.color or INK, scale * 100 <= _SMALL_ICON
        tint, stroke = (color.for_white_paper(), None) if is_filled else (None, color)
    elif drawing.context.low_ink and tint:
        tint = tint.for_white_paper()
    drawing.marks.append(f"q {placed(*box.middle, scale)}")
    if stroke and icon.paths:
        drawing.marks += [pen(drawing, stroke, scale), icon.form(icon.path + " S")]
    if is_filled:
        drawing.marks += icon.marks(tint, INK, 100 * scale)
    drawing.marks.append("Q")
