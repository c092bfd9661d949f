"""The pieces on a board, and the routes between them."""

from collections.abc import Iterator
from zlib import crc32

from cardwright.content.model import Card
from cardwright.render.faces.colors import INK
from cardwright.render.faces.facts import Facts, holds
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import Point, numbers, placed
from cardwright.render.faces.outlines import clearance
from cardwright.render.faces.shapes import pen
from cardwright.render.faces.sketch import Sketch


def _positions(sketch: Sketch) -> Iterator[tuple[Card, Point]]:
    """Each piece that the element names. One that leaves its position out is not on the board."""
    stage, element, game = sketch.stage, sketch.element, sketch.stage.supplies.game
    facts, where = {kind: Facts(game, kind, ()) for kind in element.pieces or ()}, element.where or ({},)
    tested = {name for tests in where for name in tests}
    for card in game.cards:
        if card.kind in facts and holds(where, {name: facts[card.kind].readers[name](card) for name in tested}):
            x, y = (card.fields[name] for name in element.at or ("x", "y"))
            if isinstance(x, int | float) and isinstance(y, int | float):
                yield card, (sketch.box.x + x * stage.across, sketch.box.top - y * stage.down)


def draw_pieces(sketch: Sketch) -> None:
    stage = sketch.stage
    for card, (x, y) in _positions(sketch):
        if clearance(stage.shape, stage.width, stage.height, (x, y)) < 0:
            hint = f"change its position, at {card.origin.place()}"
            sketch.faults.append(Fault("print/off-board", f"`{card.name}` lies outside the board", hint))
        face = stage.supplies.part(card, sketch.element.template)
        sketch.marks += [f"q {placed(x - face.width / 2, y - face.height / 2, 1)}", *face.marks, "Q"]


def draw_routes(sketch: Sketch) -> None:
    element, game, positions = sketch.element, sketch.stage.supplies.game, dict(_positions(sketch))
    paths = {}
    for card in positions:
        for other in (found for name in card.fields[element.routes or ""] for found in game.candidates(name)[:1]):
            if other in positions:
                first, last = sorted((card, other), key=lambda end: end.id)
                paths[first.id, last.id] = _route(
                    positions[first], positions[last], first.id + last.id, element.bend or 0
                )
    if paths:
        color = sketch.color(element.stroke) or INK
        sketch.marks.append(f"q {pen(sketch, color)} {' '.join(path for _, path in sorted(paths.items()))} S Q")


def _route(start: Point, end: Point, seed: str, bend: float) -> str:
    """A curve that swings to one side or winds to both, always in the same way for the same two pieces."""
    luck = crc32(seed.encode())
    a, b = complex(*start), complex(*end)
    swings = (bend * (1 if luck & 1 else -1), bend * (1, 0.6, -0.8, 0.9)[luck >> 1 & 3])
    first, second = (a + (b - a) * complex(along, swing) for along, swing in zip((1 / 3, 2 / 3), swings, strict=True))
    return f"{numbers(*start)} m {numbers(first.real, first.imag, second.real, second.imag, *end)} c"
