"""What must hold after every move of any game of Miryiad."""

from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from cardwright.content.model import Deck, DeckEntry
from cardwright.diagnostics import Place
from cardwright.engine.dice import Dice


def random_deck(game, random):
    """39 + 3, with at most three of a name, and never both ASTRAL and DARK."""
    shunned = random.choice(["astral", "dark"])
    named = {card.name: card for card in game.cards if not card.token and shunned not in card.fields["types"]}.values()
    main = random.sample([card for card in named if card.kind != "life"] * 3, 39)
    life = random.sample([card for card in named if card.kind == "life"], 3)
    file = Path("random.yaml")
    sections = (("main", main), ("life", life))
    entries = (DeckEntry(card, 1, section, Place(file)) for section, cards in sections for card in cards)
    return Deck("random", file, tuple(entries), {})


def setup(game, random):
    return 2, [random_deck(game, random), random_deck(game, random)]


def pieces(match):
    state = match.state
    placed = [card for place in state.places for card in state.cards_at(place.index)]
    return Counter(state.printed[card].card for card in placed if not state.printed[card].token)


def check(match):
    seen = match.observe()
    for player in (seen["p1"], seen["p2"]):
        assert player["sp"] >= 0
        assert all(
            0 <= left <= card.fields["life"] for card, left in zip(player["life"], player["life_left"], strict=True)
        )
        for soul in filter(None, (player[lane] for lane in ("left", "center", "right"))):
            assert soul["card"].kind == "soul"
            assert min(soul["attack"], soul["life_cost"]) >= 0
            assert all(card.kind == "soul" or "item" in card.fields["types"] for card in soul["attached"])
    if match.outcome and match.outcome.ending.startswith("deck-out"):
        assert not (seen["waiting"] or seen["attacker"] or match.state.queue)


@contextmanager
def scramble_hidden(match, seat, random):
    real, match.state = match.state, match.determinize(seat, Dice(random.randrange(1000))).state
    try:
        yield
    finally:
        match.state = real
