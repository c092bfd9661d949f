"""The pieces on a board, and the routes between them."""

from collections.abc import Iterator
from zlib import crc32

from cardwright.content.model import Card
from cardwright.render.faces.elements.context import Drawing
from cardwright.render.faces.elements.shapes import pen
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import Point, numbers, placed
from cardwright.render.faces.graphics.colors import INK
from cardwright.render.faces.graphics.outlines import clearance
from cardwright.render.faces.templates.card_values import CardValues, holds


def _positions(drawing: Drawing) -> Iterator[tuple[Card, Point]]:
    """Each piece that the element names. One that leaves its position out is not on the board."""
    context, element, game = drawing.context, drawing.element, drawing.context.shared.game
    facts, where = {kind: CardValues(game, kind, ()) for kind in element.pieces or ()}, element.where or ({},)
    tested = {name for tests in where for name in tests}
    for card in game.cards:
        if card.kind in facts and holds(where, {name: facts[card.kind].readers[name](card) for name in tested}):
            x, y = (card.fields[name] for name in element.at or ("x", "y"))
            if isinstance(x, int | float) and isinstance(y, int | float):
                yield card, (drawing.box.x + x * context.across, drawing.box.top - y * context.down)


def draw_pieces(drawing: Drawing) -> None:
    context = drawing.context
    for card, (x, y) in _positions(drawing):
        if clearance(context.shape, context.width, context.height, (x, y)) < 0:
            hint = f"change its position, at {card.origin.place()}"
            drawing.faults.append(Fault("print/off-board", f"`{card.name}` lies outside the board", hint))
        face = context.shared.part(card, drawing.element.template)
        drawing.marks += [f"q {placed(x - face.width / 2, y - face.height / 2, 1)}", *face.marks, "Q"]


def draw_routes(drawing: Drawing) -> None:
    element, game, positions = drawing.element, drawing.context.shared.game, dict(_positions(drawing))
    paths = {}
    for card in positions:
        for other in (found for name in card.fields[element.routes or ""] for found in game.candidates(name)[:1]):
            if other in positions:
                first, last = sorted((card, other), key=lambda end: end.id)
                paths[first.id, last.id] = _route(
                    positions[first], positions[last], first.id + last.id, element.bend or 0
                )
    if paths:
        color = drawing.color(element.stroke) or INK
        drawing.marks.append(f"q {pen(drawing, color)} {' '.join(path for _, path in sorted(paths.items()))} S Q")


def _route(start: Point, end: Point, seed: str, bend: float) -> str:
    """A curve that swings to one side or winds to both, always in the same way for the same two pieces."""
    luck = crc32(seed.encode())
    a, b = complex(*start), complex(*end)
    swings = (bend * (1 if luck & 1 else -1), bend * (1, 0.6, -0.8, 0.9)[luck >> 1 & 3])
    first, second = (a + (b - a) * complex(along, swing) for along, swing in zip((1 / 3, 2 / 3), swings, strict=True))
    return f"{numbers(*start)} m {numbers(first.real, first.imag, second.real, second.imag, *end)} c"
