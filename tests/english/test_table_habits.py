"""Wordings of deck-building and deduction games, said back in full."""

import pytest

from tests.english.vocabularies import CONTENT

MEANINGS = [
    ("duel", "minion", "Pay 2 mana: Draw a card.", "Ability: (Cost: Lose 2 mana.) Draw 1 card."),
    ("deduction", "passenger", "Look at an opponent's hand.", "Look at all cards in an opponent's hand."),
    ("deduction", "passenger", "Look at a player's hand.", "Look at all cards in any player's hand."),
    ("deduction", "passenger", "Draw a card. You are caught.", "Draw 1 card. Then you are caught."),
    ("deckbuilder", "action", "+1 Action, +2 Coins", "Gain 1 Action. Then gain 2 Coins."),
    ("deckbuilder", "action", "Gain a Guinea onto your deck.", "Then put that card on the top of your deck."),
    ("deckbuilder", "action", "Gain 2 Actions and gain an Action.", "Gain 2 Actions. Then gain an Action in the"),
    ("deckbuilder", "action", "Gain 2 Pennies.", "Gain 2 cards in the supply that are named Penny (you choose)."),
    ("deckbuilder", "action", "Trash a Penny.", "Trash a card in your hand that is named Penny (you choose)."),
    (
        "deckbuilder",
        "action",
        "Trash a card. Gain a card costing up to 2 more than it.",
        "whose Cost is at most the Cost of card [A] plus 2",
    ),
    (
        "deckbuilder",
        "action",
        "Each other player with 5 or more cards in hand discards a card.",
        "For each opponent in turn, if there are 5 or more cards in that player's hand, that player discards",
    ),
]


@pytest.mark.parametrize(("game", "kind", "line", "meaning"), MEANINGS)
def test_a_line_means(cli, game, kind, line, meaning):
    assert meaning in cli("explain", str(CONTENT / "starters" / game), line, "--kind", kind).output
