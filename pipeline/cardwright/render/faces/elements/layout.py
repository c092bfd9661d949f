"""Lays cards out by a template. Each layer is drawn once for each set of the values that it depends on."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from cardwright.content.model import Card
from cardwright.content.values import Invalid
from cardwright.diagnostics import Refusal
from cardwright.render.faces.elements.board import draw_pieces, draw_routes
from cardwright.render.faces.elements.context import Drawing, Neighbours, TemplateContext
from cardwright.render.faces.elements.hiding import hidden, suspects
from cardwright.render.faces.elements.image import draw_image, lost_picture
from cardwright.render.faces.elements.shapes import draw_gradient, draw_icon, draw_shape
from cardwright.render.faces.elements.text import draw_text
from cardwright.render.faces.face import Form, Mark, Opacity, PlacedElement
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, Box, Move
from cardwright.render.faces.graphics.outlines import clearance, safe_margin
from cardwright.render.faces.templates.card_values import Values, is_shown
from cardwright.render.faces.templates.markup import lone_field
from cardwright.render.faces.templates.model import MOST_COPIES, sort_of

_DRAW: dict[str | None, Callable[[Drawing], None]] = {
    "text": draw_text,
    "image": draw_image,
    "icon": draw_icon,
    "routes": draw_routes,
    "pieces": draw_pieces,
    "gradient": draw_gradient,
    "path": draw_shape,
    "shape": draw_shape,
}
#: How many looks of a layer, and how many faces, are kept for the next card that has the same.
REMEMBERED = 1024
#: Values that few cards share, so that a form for them would only add to the file.
_PERSONAL = {"id", "name", "art", "text", "flavor"}
#: For each step of making room, the share of its size that text must keep for that step to be enough.
_ENOUGH = (0.88, 0.84, 0.8, 0.74, 0.68, 0.01)


class Flaw(NamedTuple):
    """A fault, and the element that has it."""

    fault: Fault
    element: str
    box: Box


class Drawn(NamedTuple):
    marks: tuple[Mark, ...]
    flaws: tuple[Flaw, ...]
    placed: tuple[PlacedElement, ...]
    ease: float = 1
    #: Of the elements that may lie on a text, and of those texts.
    watched: tuple[Drawing, ...] = ()


class _Layer:
    """Neighbouring elements that depend on the same values."""

    def __init__(
        self,
        context: TemplateContext,
        boxes: dict[str, Box],
        reads: tuple[str, ...],
        watched: set[str],
        neighbours: Neighbours,
    ) -> None:
        self._neighbours = neighbours
        self._context, self.boxes, self._reads, self._watched = context, boxes, reads, watched.intersection(boxes)
        self._drawn = lru_cache(REMEMBERED)(self._draw)
        is_all_text = all(context.template.elements[name].text for name in boxes)
        self._is_shared = not reads or not (is_all_text or _PERSONAL.intersection(reads))

    def draw(self, card_values: Values) -> Drawn:
        return self._drawn(tuple([card_values[name] for name in self._reads]))

    def _draw(self, key: tuple[Any, ...]) -> Drawn:
        values = dict(zip(self._reads, key, strict=True))
        drawings = [_drawing(self._context, name, box, values, self._neighbours) for name, box in self.boxes.items()]
        marks = tuple([mark for drawing in drawings for mark in drawing.marks])
        flaws = tuple([Flaw(fault, drawing.name, drawing.box) for drawing in drawings for fault in drawing.faults])
        ease = min([drawing.ease for drawing in drawings])
        watched = tuple([drawing for drawing in drawings if drawing.name in self._watched]) if self._watched else ()
        placed = tuple([self._context.placed(drawing.name, drawing.box) for drawing in drawings if drawing.marks])
        return Drawn((Form(*marks),) if marks and self._is_shared else marks, flaws, placed, ease, watched)


class Layout:
    """A template, ready to draw any card of one kind."""

    def __init__(self, context: TemplateContext) -> None:
        self.context = context
        self._readers = {name: context.binding.facts.readers[name] for name in context.binding.all_reads}
        room = context.template.make_room
        self._rooms = [room.up_to * step / len(_ENOUGH) for step in range(len(_ENOUGH) + 1)] if room else [0.0]
        self._layers: dict[float, list[_Layer]] = {}
        self._suspects: dict[float, list[tuple[str, str]]] = {}
        texts = {name: element for name, element in context.template.elements.items() if element.text}
        self._growing = {
            name
            for name, text in texts.items()
            if context.box(text, self._rooms[-1]).area > context.box(text, 0).area + 1
        }

    def draw(self, card: Card) -> Drawn:
        values = {name: read(card) for name, read in self._readers.items()}
        steps = zip(self._rooms[:-1], _ENOUGH, strict=False)
        room = next((room for room, enough in steps if self._ease(values, room) >= enough), self._rooms[-1])
        layers = [layer.draw(values) for layer in self._layers_with(room)]
        marks = tuple([mark for layer in layers for mark in layer.marks])
        flaws = [flaw for layer in layers for flaw in layer.flaws]
        if pairs := self._suspects[room]:
            seen = {drawing.name: drawing for layer in layers for drawing in layer.watched}
            flaws += [Flaw(fault, a, seen[a].box) for a, b in pairs for fault in hidden(seen[a], seen[b])]
        return Drawn(marks, tuple(flaws), tuple([each for layer in layers for each in layer.placed]))

    def _ease(self, values: Values, room: float) -> float:
        layers = (layer for layer in self._layers_with(room) if not self._growing.isdisjoint(layer.boxes))
        return min((layer.draw(values).ease for layer in layers), default=1)

    def _layers_with(self, room: float) -> list[_Layer]:
        if room not in self._layers:
            context, reads = self.context, self.context.binding.reads
            boxes = {name: context.box(element, room) for name, element in context.template.elements.items()}
            self._suspects[room] = suspects(context, boxes)
            neighbours = {name: (context.template.elements[name], box) for name, box in boxes.items()}
            watched = {name for pair in self._suspects[room] for name in pair}
            self._layers[room] = [
                _Layer(context, {name: boxes[name] for name in group}, key, watched, neighbours)
                for key, group in groupby(boxes, key=reads.__getitem__)
            ]
        return self._layers[room]


def _drawing(context: TemplateContext, name: str, box: Box, values: Values, neighbours: Neighbours) -> Drawing:
    element = context.template.elements[name]
    drawing = Drawing(context, name, element, box, values, neighbours)
    if not is_shown(element, values):
        return drawing
    if min(box.width, box.height) < 0.01 and not element.text:  # it has given all its room to text
        drawing.faults += lost_picture(drawing)
        return drawing
    try:
        _DRAW[sort_of(element)](drawing)
        copies = list(_copies(drawing))
    except (Invalid, Refusal) as error:  # a font that cannot be read, or a field that holds no colour or no icon
        culprits = (key for key, value in values.items() if f"`{value}`" in str(error))
        return Drawing(context, name, element, box, values, neighbours, faults=[Fault.of(error, next(culprits, None))])
    if drawing.extents and drawing.ease and not context.is_part:  # text that overflows has been reported already
        _check_safe_zone(drawing, copies)
    if drawing.marks and copies != [()]:
        shown = [Form(*drawing.marks)] if len(copies) > 1 else drawing.marks
        drawing.marks = [mark for moves in copies for mark in (" ".join(["q", *map(str, moves)]), *shown, "Q")]
    if drawing.marks and element.opacity is not None and not (context.low_ink and element.text):
        drawing.marks = [Form(Opacity(element.opacity), *drawing.marks)]
    return drawing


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
        drawing.faults.append(Fault("print/overflow", message, hint, drawing.longest))
    else:
        where = f"{found / MM:.1f} mm from the cut" if found >= 0 else f"{-found / MM:.1f} mm beyond the cut"
        message = f"the text in `{drawing.name}` is {where}"
        drawing.faults.append(Fault("print/safe-zone", message, hint, drawing.longest, is_warning=True))


@lru_cache(maxsize=1024)
def _clearance(cut: tuple[str, float, float], box: Box, moves: tuple[Move, ...]) -> float:
    points = box.corners
    for move in reversed(moves):
        points = tuple([move(point) for point in points])
    return min(clearance(*cut, point) for point in points)
