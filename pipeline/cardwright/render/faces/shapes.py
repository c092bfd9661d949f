"""Shapes, gradients and icons, in full colour or in low ink."""

from math import cos, hypot, radians, sin

from cardwright.render.faces.colors import INK, WHITE, Color
from cardwright.render.faces.face import Form, Shading
from cardwright.render.faces.facts import choose, words_of
from cardwright.render.faces.geometry import MM, MOST_BLEED, Box, numbers, placed
from cardwright.render.faces.icons import icon
from cardwright.render.faces.markup import lone_field
from cardwright.render.faces.outlines import cut_line, outline
from cardwright.render.faces.sketch import Sketch
from cardwright.render.faces.svg_path import trace
from cardwright.render.faces.typesetting import solid_icon

#: In low ink: the width of an outline, and the lightest that it may be.
_HAIRLINE, _PALEST = 0.5, 0.6
#: In low ink, what is no larger than these stays solid: a rule or a dot, and an icon.
_DOT, _SMALL_ICON = 2.5 * MM, 9 * MM


def path_of(sketch: Sketch, bleeds: bool = True) -> str:
    """The element's outline, run on into the bleed wherever it follows the cut."""
    stage, element, box = sketch.stage, sketch.element, sketch.box
    if element.path is not None:
        return trace(element.path, box.x, box.top, stage.across, stage.down)
    shape = shape_of(sketch)
    if bleeds and shape == "rectangle" and not element.radius:
        return outline(shape, sketch.bled)
    if bleeds and is_whole_piece(sketch):
        return cut_line(stage.shape, stage.width, stage.height, MOST_BLEED)
    return outline(shape, box, (element.radius or 0) * stage.unit)


def shape_of(sketch: Sketch) -> str:
    shape = sketch.element.shape or "rectangle"
    return shape if shape != "piece" else "ellipse" if sketch.stage.shape == "circle" else sketch.stage.shape


def is_whole_piece(sketch: Sketch) -> bool:
    stage = sketch.stage
    covers = sketch.bled.area > Box(0, 0, stage.width, stage.height).grown(MOST_BLEED).area - 1
    shapes = ("rectangle", stage.shape, "ellipse" if stage.shape == "circle" else "")
    return covers and shape_of(sketch) in shapes and sketch.element.path is None and not sketch.element.radius


def pen(sketch: Sketch, color: Color, scale: float = 1) -> str:
    """Operators that set up the element's line, for a path that is drawn `scale` times its size."""
    element, unit = sketch.element, sketch.stage.unit / scale
    width = (element.stroke_width or 0.25) * unit
    if sketch.stage.low_ink:
        color, width = color.darkened(_PALEST), min(width, 0.8 * MM / scale)
    dash = f" [{numbers(*(length * unit for length in element.dash))}] 0 d" if element.dash else ""
    return f"{color} RG {width:.2f} w 1 j 1 J{dash}"


def draw_border(sketch: Sketch) -> None:
    if color := sketch.color(sketch.element.stroke):
        sketch.marks.append(f"q {pen(sketch, color)} {path_of(sketch, bleeds=False)} S Q")


def draw_shape(sketch: Sketch) -> None:
    element = sketch.element
    fill = sketch.color(element.fill) if element.fill or element.stroke else INK
    sketch.is_opaque = fill is not None
    if fill and sketch.stage.low_ink:
        draw_unfilled(sketch, fill)
    elif fill:
        sketch.marks.append(f"q {fill} rg {path_of(sketch)} f Q")
    draw_border(sketch)


def draw_gradient(sketch: Sketch) -> None:
    element, box = sketch.element, sketch.box
    colors = tuple(sketch.stage.palette.mixture(text, sketch.values) or WHITE for text in element.gradient or ())
    x, y = box.middle
    sketch.is_opaque = True
    if sketch.stage.low_ink:
        draw_unfilled(sketch, colors[0].mixed(colors[-1], 0.5))
    else:
        across, up = -sin(radians(element.angle or 0)), -cos(radians(element.angle or 0))
        reach = (abs(across) * box.width + abs(up) * box.height) / 2
        line: tuple[float, ...] = (x - across * reach, y - up * reach, x + across * reach, y + up * reach)
        if element.radial:
            is_square = shape_of(sketch) == "rectangle"
            line = (x, y, 0, x, y, (hypot(box.width, box.height) if is_square else max(box.width, box.height)) / 2)
        sketch.marks.append(Form(f"{path_of(sketch)} W n", Shading(tuple(round(n, 2) for n in line), colors)))
    draw_border(sketch)


def draw_unfilled(sketch: Sketch, color: Color) -> None:
    """Low ink: white inside, and the colour in the outline."""
    stage, element, line = sketch.stage, sketch.element, color.darkened(_PALEST)
    if (element.opacity or 1) < 1:
        return  # a shadow or a sheen
    if is_whole_piece(sketch):
        if stage.shape != "rectangle":  # a token may be told apart by nothing but its colour
            sketch.marks.append(f"q {line} RG 1.5 w {cut_line(stage.shape, stage.width, stage.height, -MM)} S Q")
    elif min(sketch.box.width, sketch.box.height) <= _DOT and element.path is None:
        sketch.marks.append(f"q {line} rg {path_of(sketch)} f Q")
    else:
        sketch.marks.append(f"q 1 g {line} RG {_HAIRLINE} w 1 j {path_of(sketch)} {'f' if element.stroke else 'B'} Q")


def icon_name(sketch: Sketch) -> str | None:
    """The icon that the element's `icon` comes to for this card."""
    name = choose(sketch.element.icon, sketch.values)
    if field := lone_field(name or ""):
        return next(iter(words_of(sketch.values[field])), None)
    return name


def draw_icon(sketch: Sketch) -> None:
    name, box, element = icon_name(sketch), sketch.box, sketch.element
    if not name or name == "none":
        return
    scale = min(box.height / 100, box.width / icon(name).width)
    color, stroke = sketch.color(element.color) if element.color else INK, sketch.color(element.stroke)
    if sketch.stage.low_ink and color:
        is_small = scale * 100 <= _SMALL_ICON
        color, stroke = (color.for_white_paper(), None) if is_small else (None, color)
    sketch.marks.append(f"q {placed(*box.middle, scale)}")
    if stroke:
        sketch.marks += [pen(sketch, stroke, scale), Form(icon(name).path + " S")]
    if color:
        sketch.marks += [f"{color} rg", solid_icon(name)]
    sketch.marks.append("Q")
