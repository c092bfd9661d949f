"""What both sides of the lock-step share. It uses only what the first release has too."""

import os
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from cardwright.content.decks import read_deck
from cardwright.content.model import Deck, DeckEntry
from cardwright.diagnostics import Place, Problems

MOST_MOVES = 600
#: Views take longer than all the rest, so by default they are compared in one game of so many.
VIEWED = int(os.environ.get("CARDWRIGHT_VIEWS_EVERY", "7"))
RULINGS = [
    dict(zip(("ready_step", "sp_carries_over", "combat_tie", "life_abilities"), values, strict=True))
    for values in product((False, True), (False, True), ("neither", "both"), ("each", "one"))
]


def decks_for(game, seed):
    """Two of the game's starter decks, or if it has none, random ones."""
    random = Random(seed)
    files = [game.folder / "decks" / f"{name}.yaml" for name in ("ember", "gloom", "starlight", "tide")]
    if files[0].exists():
        return [_starter(game, random.choice(files)) for _ in range(2)]
    return [_random_deck(game, random) for _ in range(2)]


@cache
def _starter(game, file):
    return read_deck(game, file, Problems())


def _random_deck(game, random):
    main = random.sample([card for card in game.cards if card.kind != "life"], 13) * 3
    life = random.sample([card for card in game.cards if card.kind == "life"], 3)
    file = Path("random.yaml")
    entries = [
        DeckEntry(card, 1, section, Place(file))
        for section, cards in (("main", main), ("life", life))
        for card in cards
    ]
    return Deck("random", file, tuple(entries), {})


@cache
def words(move):
    return tuple([getattr(word, "id", word) for word in move])


def question(decision, moves):
    return decision.seat, frozenset(moves), len(moves), decision.default, decision.at_rest
