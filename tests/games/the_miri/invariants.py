"""What must hold after every move of The Miri."""

from collections import Counter
from contextlib import contextmanager

from cardwright.games.the_miri.state import Lying, State


def setup(game, random):
    return random.randint(2, 6), []


def pieces(match):
    lying = [*match.deck, *match.spread.cards, *match.epilogue, *(held for seat in match.seats for held in seat.hand)]
    laid = [card for seat in match.seats for card in (seat.aspect, *seat.influences) if card]
    return Counter([*(card for card, _ in lying), *laid, *match.discard, *match.lost])


def check(match):
    spread = match.spread
    assert 0 <= match.miri_tiles <= 5
    hidden = [*match.deck, *spread.cards[spread.revealed :], *(held for seat in match.seats for held in seat.hand)]
    assert all(state is not State.DARKENED for _, state in hidden)

    darkened = sum(state is State.DARKENED for _, state in spread.cards)
    assert spread.unused_tokens == max(0, 3 - spread.discarded_tokens - darkened)
    assert len(set(spread.rolled)) == len(spread.rolled)
    assert not set(spread.rolled) & set(spread.passed)
    assert match.rulings.teller_acts or match.teller not in spread.rolled

    if spread.cards and not spread.revealed:  # nothing is being gained, lost or drawn
        for seat, player in enumerate(match.seats):
            assert player.aspect.kind == "aspect"
            assert len(player.influences) <= match.miri_tiles - 1
            assert len(player.hand) + (seat in spread.givers) == 6 - match.miri_tiles
    if match.outcome:
        assert bool(match.outcome.winners) == (match.miri_tiles == 5)
        assert match.miri_tiles in (0, 5) or not match.deck
        told = State.ORDERED if match.outcome.winners else State.MIRRORED
        assert all(state is told for _, state in match.epilogue)


@contextmanager
def scramble_hidden(match, seat, random):
    """Deal anew, either way up, the deck, the other hands, the others' face-down cards and the discards."""
    spread = match.spread
    piles = [match.deck, *(player.hand for other, player in enumerate(match.seats) if other != seat)]
    places = [(pile, at) for pile in piles for at in range(len(pile))]
    face_down = range(spread.revealed, len(spread.cards))
    places += [(spread.cards, at) for at in face_down if spread.givers[at : at + 1] != [seat]]
    before, discard = [pile[at] for pile, at in places], match.discard

    cards = [*(card for card, _ in before), *discard]
    random.shuffle(cards)
    for pile, at in places:
        pile[at] = Lying(cards.pop(), random.choice([State.ORDERED, State.MIRRORED]))
    match.discard = cards
    try:
        yield
    finally:
        match.discard = discard
        for (pile, at), lying in zip(places, before, strict=True):
            pile[at] = lying
