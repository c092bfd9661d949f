"""What must hold after every move of Mysterion."""

from collections import Counter
from contextlib import contextmanager

from cardwright.games.mysterion.state import PILE_OF


def setup(game, random):
    return random.randint(2, 5), []


def pieces(match):
    cards = [*match.pool, match.event]
    for pile in match.piles.values():
        cards += [*pile.cards, *pile.discards]
    for mystic in match.mystics:
        cards += [*mystic.hand, *mystic.offer, mystic.card]
    cards += match.battle.spent if match.battle else []
    if match.battle and match.battle.defender.kind == "enforcer":  # a Quest is fought where it lies, in the pool
        cards.append(match.battle.defender.card)
    return Counter(filter(None, cards))


def check(match):
    held = [*match.owners, *match.dots]
    assert len(set(held)) == len(held)
    assert all(space.kind == "community" for space in held)
    assert len(match.pool) <= 3
    for name, pile in match.piles.items():
        assert all(PILE_OF[card.kind] == name for card in (*pile.cards, *pile.discards))

    fighting = match.battle.sides if match.battle else ()
    for side in fighting:
        assert 0 <= side.will <= 20 and 0 <= side.roll <= 6
    for mystic in match.mystics:
        assert 0 <= mystic.will <= 20
        assert all(card.kind in ("script", "creature") for card in mystic.hand)
        if any(mystic is side for side in fighting):
            assert mystic.at is match.battle.space
        else:
            assert not (mystic.card or mystic.might or mystic.armor or mystic.silenced or mystic.ability_used)
    assert sum(not mystic.will for mystic in match.mystics) <= 1 + bool(fighting)  # only while a retreat is chosen

    winners = tuple(mystic.seat for mystic in match.mystics if match.team_spaces(mystic.team) >= 8)
    assert len(match.dots) <= 8
    assert bool(match.outcome) == (bool(winners) or len(match.dots) == 8)
    assert not match.outcome or match.outcome.winners == winners


@contextmanager
def scramble_hidden(match, seat, random):
    """Deal anew the other hands with the Mysterion pile, and shuffle the other piles."""
    piles = match.piles
    hands = [mystic.hand for mystic in match.mystics if mystic.seat != seat]
    groups = [[*hands, piles["mysterion"].cards], *([piles[name].cards] for name in ("quests", "enforcers", "events"))]
    before = [(cards, list(cards)) for group in groups for cards in group]
    for group in groups:
        mixed = [card for cards in group for card in cards]
        random.shuffle(mixed)
        for cards in group:
            cards[:] = [mixed.pop() for _ in cards]
    try:
        yield
    finally:
        for cards, original in before:
            cards[:] = original
