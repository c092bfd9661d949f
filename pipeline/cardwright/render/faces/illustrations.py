"""Image elements: the card's own picture, or one that is generated."""

from math import ceil

from cardwright.content.values import Invalid
from cardwright.diagnostics import Refusal
from cardwright.render.faces.colors import color_for
from cardwright.render.faces.face import Form, Opacity, Picture
from cardwright.render.faces.facts import choose, written
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.icons import find_icon
from cardwright.render.faces.images import Image
from cardwright.render.faces.markup import lone_field
from cardwright.render.faces.scenes import Subject, outline_scene, scene
from cardwright.render.faces.shapes import draw_border, icon_name, path_of
from cardwright.render.faces.sketch import Sketch
from cardwright.render.faces.template import GENERATED

_LEAST_DPI = 150
#: How strongly a picture prints in low ink.
_FAINT = 0.22


def draw_image(sketch: Sketch) -> None:
    source = sketch.element.image or GENERATED
    key = lone_field(source)
    name = sketch.values[key] if key else None if source == GENERATED else source
    image = None
    try:
        image = sketch.stage.supplies.image(written(name)) if name else None
    except Refusal as refusal:
        sketch.faults.append(Fault.of(refusal, key))
    sketch.marks.append(f"q {path_of(sketch)} W n")
    if image:
        sketch.is_opaque = image.is_opaque and sketch.element.fit != "contain"
        _draw_picture(sketch, image, key)
    elif key or source == GENERATED:
        sketch.is_opaque = True
        _draw_scene(sketch)
    sketch.marks.append("Q")
    draw_border(sketch)


def lost_picture(sketch: Sketch) -> list[Fault]:
    """A warning, if the element has no room left and would have shown a picture of the card's."""
    key = lone_field(sketch.element.image or "")
    if not key or not sketch.values[key]:
        return []
    hint = "shorten the text, or give the kind a larger `size`"
    return [Fault("print/no-room-for-art", "the text leaves no room for the picture", hint, key, is_warning=True)]


def _draw_picture(sketch: Sketch, image: Image, key: str | None) -> None:
    box, contained = sketch.box, sketch.element.fit == "contain"
    scale = (min if contained else max)(box.width / image.width, box.height / image.height)
    bleeds = not contained and sketch.bled.area > box.area + 1
    picture = Picture(image, box.centred(image.width * scale, image.height * scale), bleeds)
    sketch.marks.append(Form(Opacity(_FAINT), picture) if sketch.stage.low_ink else picture)
    if not image.is_vector and (dpi := round(72 / scale)) < _LEAST_DPI:
        message = f"`{image.path.name}` prints at {dpi} dpi, and will look blurred"
        wanted = (ceil(pixels * scale / 72 * _LEAST_DPI) for pixels in (image.width, image.height))
        hint = "use one of at least {:,} × {:,} pixels; twice that is better".format(*wanted)
        sketch.faults.append(Fault("print/low-resolution", message, hint, key, is_warning=True))


def _draw_scene(sketch: Sketch) -> None:
    values, element, fallback = sketch.values, sketch.element, icon_name(sketch)
    figure = "none" if fallback == "none" else values["icon"] or fallback
    try:
        if figure and figure != "none":
            find_icon(figure)
    except Invalid as invalid:
        sketch.faults.append(Fault.of(invalid, "icon"))
        figure = None
    color = sketch.color(element.color) or color_for(values["id"])
    subject = Subject(values["id"], figure, color, tuple((choose(element.scenery, values) or "").split()))
    sketch.marks += (outline_scene if sketch.stage.low_ink else scene)(subject, sketch.box)
