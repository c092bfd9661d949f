"""Whether a game's box holds what its rules say."""

from cardwright.content.model import DeckEntry, Game
from cardwright.diagnostics import Problems
from cardwright.legality.holding import Holding
from cardwright.legality.rule_check import written
from cardwright.legality.rules import apply_rules


def check_components(game: Game, problems: Problems) -> None:
    """Check the component rules, as if against a deck that holds `quantity` of every piece."""
    if game.spec.components:
        pieces = [DeckEntry(card, card.quantity, "", card.origin.place("name")) for card in game.cards if card.quantity]
        holding = Holding(game, pieces, game.whole, "the game", "piece")
        apply_rules(written(game.spec.components.rules, "components"), holding, problems)
