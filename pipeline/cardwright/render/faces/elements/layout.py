"""Lays cards out by a template. Each layer is drawn once for each set of the values that it depends on."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from cardwright.content.formats.document import Steps
from cardwright.content.model import Card
from cardwright.render.faces.elements.context import Drawing, Neighbours, TemplateContext
from cardwright.render.faces.elements.element import draw_element
from cardwright.render.faces.elements.hiding import hidden, suspects
from cardwright.render.faces.face import Form, Mark, PlacedElement
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import Box
from cardwright.render.faces.templates.card_values import Values
from cardwright.render.faces.templates.model import ITEM

#: How many looks of a layer, and how many faces, are kept for the next card that has the same.
REMEMBERED = 1024
#: Values that few cards share, so that a form for them would only add to the file.
_PERSONAL = {"id", "name", "art", "text", "flavor", "number"}
#: For each step of making room, the share of its size that text must keep for that step to be enough.
_ENOUGH = (0.88, 0.84, 0.8, 0.74, 0.68, 0.01)


class Flaw(NamedTuple):
    """A fault, and the element that has it."""

    fault: Fault
    #: The way to it in the template's file.
    element: Steps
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
        neighbours = self._neighbours
        drawings = [
            Drawing(self._context, ("elements", name), *neighbours[name], values, neighbours) for name in self.boxes
        ]
        for drawing in drawings:
            draw_element(drawing)
        parts = [part for drawing in drawings for part in (_with_members(drawing) if drawing.members else (drawing,))]
        marks = tuple([mark for drawing in drawings for mark in drawing.marks])
        flaws = tuple([Flaw(fault, part.steps, part.box) for part in parts for fault in part.faults])
        ease = min([drawing.ease for drawing in drawings])
        watched = tuple([drawing for drawing in drawings if drawing.name in self._watched]) if self._watched else ()
        placed = tuple([self._context.placed(part.steps, part.box) for part in parts if part.marks])
        return Drawn((Form(*marks),) if marks and self._is_shared else marks, flaws, placed, ease, watched)


def _with_members(drawing: Drawing) -> Iterator[Drawing]:
    yield drawing
    for member in drawing.members:
        for part in _with_members(member):
            if field := drawing.element.for_each:  # a card has no line for an item, only for its list
                part.faults = [fault._replace(key=field) if fault.key == ITEM else fault for fault in part.faults]
            yield part


class Layout:
    """A template, ready to draw any card of one kind."""

    def __init__(self, context: TemplateContext) -> None:
        self.context = context
        self._readers = {name: context.binding.facts.readers[name] for name in context.binding.all_reads}
        room = context.template.make_room
        self._rooms = [room.up_to * step / len(_ENOUGH) for step in range(len(_ENOUGH) + 1)] if room else [0.0]
        self._layers: dict[float, list[_Layer]] = {}
        self._suspects: dict[float, list[tuple[str, str]]] = {}
        texts = {
            name: element for name, element in context.template.elements.items() if element.text or element.elements
        }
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
            flaws += [Flaw(fault, seen[a].steps, seen[a].box) for a, b in pairs for fault in hidden(seen[a], seen[b])]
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
