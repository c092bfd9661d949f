"""The pieces that a game with no decks is played with."""

from cardwright.content.model import Card, Game
from cardwright.diagnostics import UserError
from cardwright.engine.positions import MAX_PILE


def copies(game: Game, kind: str) -> tuple[Card, ...]:
    """`quantity` of each piece of a kind. Raises UserError if there are absurdly many."""
    cards = [card for card in game.cards if card.kind == kind]
    if (count := sum(card.quantity for card in cards)) > MAX_PILE:
        message = f"the game has {count:,} pieces of kind `{kind}`, and the rules take at most {MAX_PILE:,}"
        place = max(cards, key=lambda card: card.quantity).origin.place("quantity")
        raise UserError("game/unplayable", message, place, "lower `quantity`")
    return tuple(card for card in cards for _ in range(card.quantity))
