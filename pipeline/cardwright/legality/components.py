"""Whether a game's box holds what its rules say."""

from cardwright.content.model import DeckEntry, Game
from cardwright.diagnostics import Problems
from cardwright.legality.card_pool import CardPool
from cardwright.legality.rule_check import locate_rules
from cardwright.legality.rules import apply_rules


def check_components(game: Game, problems: Problems) -> None:
    """Check the component rules, as if against a deck that holds `quantity` of every piece."""
    if game.spec.components:
        written = (card for card in game.cards if card.quantity and not card.is_described)
        pieces = [DeckEntry(card, card.quantity, "", card.origin.place("name")) for card in written]
        pool = CardPool(game, pieces, game.whole, "the game", "piece", has_sections=False)
        apply_rules(locate_rules(game.spec.components.rules, "components"), pool, problems)
