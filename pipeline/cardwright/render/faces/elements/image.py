"""Image elements: the card's own picture, or one that is generated."""

from math import ceil

from cardwright.content.values import Invalid
from cardwright.diagnostics import Refusal
from cardwright.render.faces.art.icons import find_icon
from cardwright.render.faces.art.images import Image
from cardwright.render.faces.art.scenes import Subject, outline_scene, scene
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.elements.shapes import draw_border, icon_name, path_of
from cardwright.render.faces.face import Form, Opacity, Picture
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.graphics.colors import color_for
from cardwright.render.faces.templates.card_values import choose, written
from cardwright.render.faces.templates.markup import lone_field
from cardwright.render.faces.templates.model import GENERATED

_LEAST_DPI = 150
#: How strongly a picture prints in low ink.
_FAINT = 0.22


def draw_image(drawing: Drawing) -> None:
    source = drawing.element.image or GENERATED
    key = lone_field(source)
    name = drawing.values[key] if key else None if source == GENERATED else source
    image = None
    try:
        image = drawing.context.shared.image(written(name)) if name else None
    except Refusal as refusal:
        drawing.faults.append(Fault.of(refusal, key))
    drawing.marks.append(f"q {path_of(drawing)} W n")
    if image:
        drawing.is_opaque = image.is_opaque and drawing.element.fit != "contain"
        _draw_picture(drawing, image, key)
    elif key or source == GENERATED:
        drawing.is_opaque = True
        _draw_scene(drawing)
    drawing.marks.append("Q")
    draw_border(drawing)


def lost_picture(drawing: Drawing) -> list[Fault]:
    """A warning, if the element has no room left and would have shown a picture of the card's."""
    key = lone_field(drawing.element.image or "")
    if not key or not drawing.values[key]:
        return []
    hint = "shorten the text, or give the kind a larger `size`"
    return [Fault("print/no-room-for-art", "the text leaves no room for the picture", hint, key, is_warning=True)]


def _draw_picture(drawing: Drawing, image: Image, key: str | None) -> None:
    box, contained = drawing.box, drawing.element.fit == "contain"
    scale = (min if contained else max)(box.width / image.width, box.height / image.height)
    bleeds = not contained and drawing.bled.area > box.area + 1
    picture = Picture(image, box.centred(image.width * scale, image.height * scale), bleeds)
    drawing.marks.append(Form(Opacity(_FAINT), picture) if drawing.context.low_ink else picture)
    for doubt, hint in image.doubts:
        drawing.faults.append(
            Fault("print/svg-unsupported", f"`{image.path.name}` {doubt}", hint, key, is_warning=True)
        )
    if not image.is_vector and (dpi := round(72 / scale)) < _LEAST_DPI:
        message = f"`{image.path.name}` prints at {dpi} dpi, and will look blurred"
        wanted = (ceil(pixels * scale / 72 * _LEAST_DPI) for pixels in (image.width, image.height))
        hint = "use one of at least {:,} × {:,} pixels; twice that is better".format(*wanted)
        drawing.faults.append(Fault("print/low-resolution", message, hint, key, is_warning=True))


def _draw_scene(drawing: Drawing) -> None:
    values, element, fallback = drawing.values, drawing.element, icon_name(drawing)
    figure = "none" if fallback == "none" else values["icon"] or fallback
    try:
        if figure and figure != "none":
            find_icon(figure)
    except Invalid as invalid:
        drawing.faults.append(Fault.of(invalid, "icon"))
        figure = None
    color = drawing.color(element.color) or color_for(values["id"])
    subject = Subject(values["id"], figure, color, tuple((choose(element.scenery, values) or "").split()))
    drawing.marks += (outline_scene if drawing.context.low_ink else scene)(subject, drawing.box)
