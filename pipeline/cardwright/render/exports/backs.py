"""Which pieces share a back, and which have one of their own."""

from collections.abc import Iterable

from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems
from cardwright.render.faces.renderer import FaceRenderer


def kinds_with_varied_backs(game: Game, cards: Iterable[Card]) -> set[str]:
    """Those of the cards' kinds whose `back` template does not draw every piece alike.

    The whole game decides, so that a deck's or a selection's files are named like the game's.
    """
    kinds = {card.kind for card in cards}
    quiet = FaceRenderer(game, Problems(), draft=True)
    first: dict[str, str] = {}
    varied: set[str] = set()
    for card in game.cards:
        if card.kind in kinds and card.kind not in varied and not card.back:
            look = quiet.back(card).fingerprint
            if first.setdefault(card.kind, look) != look:
                varied.add(card.kind)
    return varied
