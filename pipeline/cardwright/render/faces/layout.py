"""Lays cards out by a template. Each layer is drawn once for each set of the values that it depends on."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from cardwright.content.model import Card
from cardwright.content.values import Invalid
from cardwright.diagnostics import Refusal
from cardwright.render.faces.board import draw_pieces, draw_routes
from cardwright.render.faces.face import Form, Mark, Opacity
from cardwright.render.faces.facts import Values, is_shown
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, Box, Move
from cardwright.render.faces.hiding import hidden, suspects
from cardwright.render.faces.illustrations import draw_image, lost_picture
from cardwright.render.faces.markup import lone_field
from cardwright.render.faces.outlines import clearance, safe_margin
from cardwright.render.faces.shapes import draw_gradient, draw_icon, draw_shape
from cardwright.render.faces.sketch import Sketch, Stage
from cardwright.render.faces.template import MOST_COPIES, sort_of
from cardwright.render.faces.texts import draw_text

_DRAW: dict[str | None, Callable[[Sketch], None]] = {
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
    ease: float = 1
    #: Of the elements that may lie on a text, and of those texts.
    watched: tuple[Sketch, ...] = ()


class _Layer:
    """Neighbouring elements that depend on the same values."""

    def __init__(self, stage: Stage, boxes: dict[str, Box], reads: tuple[str, ...], watched: set[str]) -> None:
        self._stage, self.boxes, self._reads, self._watched = stage, boxes, reads, watched.intersection(boxes)
        self._drawn = lru_cache(REMEMBERED)(self._draw)
        is_all_text = all(stage.template.elements[name].text for name in boxes)
        self._is_shared = not reads or not (is_all_text or _PERSONAL.intersection(reads))

    def draw(self, card_values: Values) -> Drawn:
        return self._drawn(tuple([card_values[name] for name in self._reads]))

    def _draw(self, key: tuple[Any, ...]) -> Drawn:
        values = dict(zip(self._reads, key, strict=True))
        sketches = [_sketch(self._stage, name, box, values) for name, box in self.boxes.items()]
        marks = tuple([mark for sketch in sketches for mark in sketch.marks])
        flaws = tuple([Flaw(fault, sketch.name, sketch.box) for sketch in sketches for fault in sketch.faults])
        ease = min([sketch.ease for sketch in sketches])
        watched = tuple([sketch for sketch in sketches if sketch.name in self._watched]) if self._watched else ()
        return Drawn((Form(*marks),) if marks and self._is_shared else marks, flaws, ease, watched)


class Layout:
    """A template, ready to draw any card of one kind."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._readers = {name: stage.binding.facts.readers[name] for name in stage.binding.all_reads}
        room = stage.template.make_room
        self._rooms = [room.up_to * step / len(_ENOUGH) for step in range(len(_ENOUGH) + 1)] if room else [0.0]
        self._layers: dict[float, list[_Layer]] = {}
        self._suspects: dict[float, list[tuple[str, str]]] = {}
        texts = {name: element for name, element in stage.template.elements.items() if element.text}
        self._growing = {
            name for name, text in texts.items() if stage.box(text, self._rooms[-1]).area > stage.box(text, 0).area + 1
        }

    def draw(self, card: Card) -> Drawn:
        values = {name: read(card) for name, read in self._readers.items()}
        steps = zip(self._rooms[:-1], _ENOUGH, strict=False)
        room = next((room for room, enough in steps if self._ease(values, room) >= enough), self._rooms[-1])
        layers = [layer.draw(values) for layer in self._layers_with(room)]
        marks = tuple([mark for layer in layers for mark in layer.marks])
        flaws = [flaw for layer in layers for flaw in layer.flaws]
        if pairs := self._suspects[room]:
            seen = {sketch.name: sketch for layer in layers for sketch in layer.watched}
            flaws += [Flaw(fault, a, seen[a].box) for a, b in pairs for fault in hidden(seen[a], seen[b])]
        return Drawn(marks, tuple(flaws))

    def _ease(self, values: Values, room: float) -> float:
        layers = (layer for layer in self._layers_with(room) if not self._growing.isdisjoint(layer.boxes))
        return min((layer.draw(values).ease for layer in layers), default=1)

    def _layers_with(self, room: float) -> list[_Layer]:
        if room not in self._layers:
            stage, reads = self.stage, self.stage.binding.reads
            boxes = {name: stage.box(element, room) for name, element in stage.template.elements.items()}
            self._suspects[room] = suspects(stage, boxes)
            watched = {name for pair in self._suspects[room] for name in pair}
            self._layers[room] = [
                _Layer(stage, {name: boxes[name] for name in group}, key, watched)
                for key, group in groupby(boxes, key=reads.__getitem__)
            ]
        return self._layers[room]


def _sketch(stage: Stage, name: str, box: Box, values: Values) -> Sketch:
    element = stage.template.elements[name]
    sketch = Sketch(stage, name, element, box, values)
    if not is_shown(element, values):
        return sketch
    if min(box.width, box.height) < 0.01 and not element.text:  # it has given all its room to text
        sketch.faults += lost_picture(sketch)
        return sketch
    try:
        _DRAW[sort_of(element)](sketch)
        copies = list(_copies(sketch))
    except (Invalid, Refusal) as error:  # a font that cannot be read, or a field that holds no colour or no icon
        culprits = (key for key, value in values.items() if f"`{value}`" in str(error))
        return Sketch(stage, name, element, box, values, faults=[Fault.of(error, next(culprits, None))])
    if sketch.extents and sketch.ease and not stage.is_part:  # text that overflows has been reported already
        _check_safe_zone(sketch, copies)
    if sketch.marks and copies != [()]:
        shown = [Form(*sketch.marks)] if len(copies) > 1 else sketch.marks
        sketch.marks = [mark for moves in copies for mark in (" ".join(["q", *map(str, moves)]), *shown, "Q")]
    if sketch.marks and element.opacity is not None and not (stage.low_ink and element.text):
        sketch.marks = [Form(Opacity(element.opacity), *sketch.marks)]
    return sketch


def _copies(sketch: Sketch) -> Iterator[tuple[Move, ...]]:
    """For each copy of the element, the moves that put it in place, the outermost first."""
    stage, repeat, rotate = sketch.stage, sketch.element.repeat, sketch.element.rotate
    turn = (Move(rotate, sketch.box.middle),) if rotate else ()
    if repeat is None:
        yield turn
        return
    count = int(repeat.count) if repeat.count.isdecimal() else sketch.values[lone_field(repeat.count) or repeat.count]
    if isinstance(count, str) or (count or 0) > MOST_COPIES:
        hint = f"make it a number up to {MOST_COPIES}, or give `{sketch.name}` a condition"
        raise Invalid(f"`{sketch.name}` cannot be drawn `{count}` times", hint, code="bad-count")
    about = stage.point(*repeat.about) if repeat.about else (stage.width / 2, stage.height / 2)
    for index in range(int(count or 0)):
        shift = repeat.step[0] * stage.across * index, -repeat.step[1] * stage.down * index
        yield Move(repeat.turn * index, about, shift), *turn


def _check_safe_zone(sketch: Sketch, copies: list[tuple[Move, ...]]) -> None:
    stage = sketch.stage
    wanted = safe_margin(stage.width, stage.height)
    cut = stage.shape, stage.width, stage.height
    if all(_clearance(cut, sketch.box, moves) >= wanted for moves in copies):
        return
    found = min(_clearance(cut, line, moves) for moves in copies for line in sketch.extents)
    if found >= wanted - 0.05 * MM:
        return
    hint = f"move its `box`, so that text stays {wanted / MM:.1f} mm inside the edge"
    middles = (line.centred(0, 0) for line in sketch.extents)
    # A template's own words may run off the edge as an ornament. A card's may not be lost.
    if sketch.longest and any(all(_clearance(cut, middle, moves) < 0 for moves in copies) for middle in middles):
        size = "{:g} × {:g} mm".format(*stage.drawn_for)
        message = f"the text in `{sketch.name}` lies off the piece, which is {size}"
        sketch.faults.append(Fault("print/overflow", message, hint, sketch.longest))
    else:
        where = f"{found / MM:.1f} mm from the cut" if found >= 0 else f"{-found / MM:.1f} mm beyond the cut"
        message = f"the text in `{sketch.name}` is {where}"
        sketch.faults.append(Fault("print/safe-zone", message, hint, sketch.longest, is_warning=True))


@lru_cache(maxsize=1024)
def _clearance(cut: tuple[str, float, float], box: Box, moves: tuple[Move, ...]) -> float:
    points = box.corners
    for move in reversed(moves):
        points = tuple([move(point) for point in points])
    return min(clearance(*cut, point) for point in points)
