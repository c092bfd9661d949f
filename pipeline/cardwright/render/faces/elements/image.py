"""Image elements: a picture from a file, or one that is generated. Also masks, which are pictures too."""

from math import ceil

from cardwright.content.values import Invalid
from cardwright.diagnostics import UserError
from cardwright.render.faces.art.images import Image
from cardwright.render.faces.art.scenes import LANDMARKS, Subject, outline_scene, scene
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.elements.shapes import (
    draw_border,
    icon_called,
    is_whole_piece,
    note_doubts,
    once_for,
    path_of,
)
from cardwright.render.faces.face import Form, Mask, Opacity, Picture
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, Box, Point
from cardwright.render.faces.graphics.colors import color_for
from cardwright.render.faces.graphics.focus import focused, read_focus
from cardwright.render.faces.templates.card_values import choose, words_of
from cardwright.render.faces.templates.markup import lone_field
from cardwright.render.faces.templates.model import ART_FOCUS, GENERATED, HOURS

_LEAST_DPI = 150
#: How strongly a picture prints in low ink.
_FAINT = 0.22
#: A picture that would fit the piece with a bleed between these was probably drawn with one.
_LIKELY_BLEED = 2 * MM, 4.5 * MM


def draw_image(drawing: Drawing) -> None:
    source, image = choose(drawing.element.image, drawing.values), None
    name = None if source in (GENERATED, "none") else drawing.file_name(drawing.element.image)
    key = drawing.chosen_by
    try:
        image = drawing.context.shared.image(name) if name else None
    except UserError as refusal:
        drawing.faults.append(Fault.of(refusal, key))
    is_generated = source == GENERATED or bool(lone_field(source or ""))
    if not image and not is_generated:
        return
    drawing.marks.append(f"q {path_of(drawing)} W n")
    if image:
        drawing.is_opaque = image.is_opaque and drawing.element.fit != "contain"
        _draw_picture(drawing, image, key)
    else:
        drawing.is_opaque = True
        _draw_scene(drawing)
    drawing.marks.append("Q")
    draw_border(drawing)


def apply_mask(drawing: Drawing) -> None:
    """The mask is stretched over the box."""
    if (name := drawing.file_name(drawing.element.mask)) and name != "none":
        image = drawing.context.shared.image(name)
        note_doubts(drawing, image, drawing.chosen_by)
        mask = Mask(Picture(image.as_mask(), _window(drawing), _reaches_the_cut(drawing)))
        drawing.marks, drawing.is_opaque = [Form(mask, Form(*drawing.marks, is_group=True))], False


def lost_picture(drawing: Drawing) -> list[Fault]:
    """A warning, if the element has no room left and would have shown a picture of the card's."""
    key = lone_field(choose(drawing.element.image, drawing.values) or "")
    if not key or not drawing.values[key]:
        return []
    hint = "shorten the text, or give the kind a larger `size`"
    return [Fault("print/no-room-for-art", "the text leaves no room for the picture", hint, key, is_warning=True)]


def _window(drawing: Drawing) -> Box:
    """What the picture has to cover: the box, and the bleed that it was drawn with."""
    return drawing.box.grown((drawing.element.bleed or 0) * drawing.context.unit)


def _reaches_the_cut(drawing: Drawing) -> bool:
    return drawing.bled.area > drawing.box.area + 1


def _draw_picture(drawing: Drawing, image: Image, key: str | None) -> None:
    box, contained = _window(drawing), drawing.element.fit == "contain"
    scale = (min if contained else max)(box.width / image.width, box.height / image.height)
    shown = focused(box, image.width * scale, image.height * scale, _focus(drawing, key))
    picture = Picture(image, shown, not contained and _reaches_the_cut(drawing))
    drawing.marks.append(Form(Opacity(_FAINT), picture) if drawing.context.low_ink else picture)
    note_doubts(drawing, image, key)
    if key != "art" and drawing.element.bleed is None and is_whole_piece(drawing):
        _check_bleed(drawing, image, key)
    if not image.is_vector and (dpi := round(72 / scale)) < _LEAST_DPI:
        message = f"`{image.path.name}` prints at {dpi} dpi, and will look blurred"
        wanted = (ceil(pixels * scale / 72 * _LEAST_DPI) for pixels in (image.width, image.height))
        hint = "use one of at least {:,} × {:,} pixels; twice that is better".format(*wanted)
        drawing.faults.append(Fault("print/low-resolution", message, hint, key, True, once_for(key, message)))


def _focus(drawing: Drawing, key: str | None) -> Point:
    """The card's own focus for its art comes before the template's."""
    own = drawing.values.get(ART_FOCUS) if key == "art" else None
    text = own if isinstance(own, str) and own else choose(drawing.element.focus, drawing.values)
    if field := lone_field(text or ""):
        text = " ".join(words_of(drawing.values[field]))
    return read_focus(text or "")


def _check_bleed(drawing: Drawing, image: Image, key: str | None) -> None:
    width, height = drawing.context.width, drawing.context.height
    if image.width == image.height:
        return
    bleed = (image.width * height - image.height * width) / (2 * (image.height - image.width))
    if _LIKELY_BLEED[0] < bleed < _LIKELY_BLEED[1]:
        message = (
            f"`{image.path.name}` has the shape of this piece with a bleed, and is being shrunk to fit inside the cut"
        )
        hint = f"give `{drawing.name}` the picture's bleed, such as `bleed: 0.125in`; or `bleed: 0` if it has none"
        drawing.faults.append(Fault("print/picture-has-bleed", message, hint, key, is_warning=True, once="bleed"))


def _draw_scene(drawing: Drawing) -> None:
    values, element, fallback = drawing.values, drawing.element, drawing.file_name(drawing.element.icon)
    sceneries = tuple((choose(element.scenery, values) or "").split())
    name, icon = "none" if fallback == "none" else values["icon"] or fallback, None
    if not name:
        name = drawing.context.shared.figure(values["name"])
        if home := LANDMARKS.get(name or ""):
            lands = [word for word in sceneries if word not in HOURS]
            if not lands or home in lands:
                sceneries = (home, *(word for word in sceneries if word in HOURS))
    try:
        icon = icon_called(drawing, name) if name and name != "none" else None
    except (Invalid, UserError) as error:
        drawing.faults.append(Fault.of(error, "icon" if values["icon"] else drawing.chosen_by))
    color = drawing.color(element.color) or color_for(values["id"])
    subject = Subject(values["id"], icon, color, sceneries, has_figure=name != "none")
    drawing.marks += (outline_scene if drawing.context.low_ink else scene)(subject, drawing.box)
