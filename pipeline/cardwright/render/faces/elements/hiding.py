"""Text that cannot be read because a later element lies on it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from cardwright.render.faces.elements.context import Drawing, TemplateContext
from cardwright.render.faces.elements.shapes import is_whole_piece, shape_of
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, Box
from cardwright.render.faces.templates.model import Element

#: Less of an overlap than this leaves the words readable.
_GRAZE = 0.4 * MM
#: A box of this share of their width and height lies within these shapes.
_INSIDE = {"ellipse": 0.7, "hexagon": 0.66, "shield": 0.6, "diamond": 0.5}


def suspects(context: TemplateContext, boxes: Mapping[str, Box]) -> list[tuple[str, str]]:
    """Each text, with each later element whose box meets its own. Most templates have none, and so cost nothing."""
    elements = context.template.elements
    plain = [] if context.template.is_bundled else [name for name in boxes if _is_plain(elements[name])]
    return [
        (under, over)
        for under, over in combinations(plain, 2)
        if elements[under].text
        and _meet(boxes[under], boxes[over])
        and _words(elements[under]) != _words(elements[over])
    ]


def hidden(under: Drawing, over: Drawing) -> Iterator[Fault]:
    if not (under.ease and over.ease):  # text that overflows has been reported already
        return
    if not any(_meet(line, cover) for line in under.extents for cover in _covers(over)):
        return
    if over.extents and not over.members:
        message = f"the text in `{under.name}` runs into that in `{over.name}`"
        hint = "give each a `box` of its own, or make them paragraphs of one element"
    else:
        message = f"the text in `{under.name}` is covered by `{over.name}`"
        hint = f"elements are drawn in order: move `{over.name}`, or give it `below: {under.name}`"
    yield Fault(
        "print/hidden-text", message, hint, under.longest or over.longest, is_warning=True, once=f"under {over.name}"
    )


def _is_plain(element: Element) -> bool:
    """Whether it is drawn just where its box is, and cannot be seen through."""
    return not element.rotate and not element.repeat and not element.mask and element.opacity in (None, 1)


def _words(element: Element) -> list[str]:
    """The same words twice over are a shadow."""
    return [paragraph.text for paragraph in element.text or ()]


def _covers(drawing: Drawing) -> Sequence[Box]:
    box, shape = drawing.box, shape_of(drawing)
    if drawing.members:
        return [box for member in drawing.members if _is_plain(member.element) for box in _covers(member)]
    if not drawing.is_opaque or drawing.element.path is not None:
        return drawing.extents
    if shape == "rectangle" or is_whole_piece(drawing):
        return [box]
    if shape == "circle":
        box, shape = box.centred(*[min(box.width, box.height)] * 2), "ellipse"
    return [box.centred(box.width * _INSIDE[shape], box.height * _INSIDE[shape])] if shape in _INSIDE else []


def _meet(a: Box, b: Box) -> bool:
    return min(a.right, b.right) - max(a.x, b.x) > _GRAZE and min(a.top, b.top) - max(a.y, b.y) > _GRAZE
