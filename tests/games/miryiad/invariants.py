"""What must hold after every move of any game of Miryiad."""

from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from cardwright.content.model import Deck, DeckEntry
from cardwright.diagnostics import Place
from cardwright.games.miryiad.rules.numbers import numbers


def random_deck(game, random):
    """39 + 3, with at most three of a name, and never both ASTRAL and DARK."""
    shunned = random.choice(["astral", "dark"])
    named = {card.name: card for card in game.cards if shunned not in card.fields["types"]}.values()
    main = random.sample([card for card in named if card.kind != "life"] * 3, 39)
    life = random.sample([card for card in named if card.kind == "life"], 3)
    file = Path("random.yaml")
    sections = (("main", main), ("life", life))
    entries = (DeckEntry(card, 1, section, Place(file)) for section, cards in sections for card in cards)
    return Deck("random", file, tuple(entries), {})


def setup(game, random):
    return 2, [random_deck(game, random), random_deck(game, random)]


def pieces(match):
    profiles = [each.profile for each in match.waiting if not each.placed]
    for player in match.seats:
        profiles += player.deck + player.hand + player.abyss + player.dust + [card.profile for card in player.life]
        for soul in player.souls():
            profiles += [soul.profile, *(profile for profile, _ in soul.attached)]
    return Counter(profile.card for profile in profiles)


def check(match):
    for player in match.seats:
        assert player.sp >= 0
        assert all(0 <= card.left <= card.profile.life for card in player.life)
        for lane, soul in enumerate(player.lanes):
            if soul:
                assert (soul.profile.kind, soul.player, soul.lane) == ("soul", player, lane)
                assert min(numbers(match, soul)) >= 0
                assert all(profile.kind == "soul" or profile.item for profile, _ in soul.attached)
    if match.outcome:
        assert not (match.waiting or match.triggers or match.attack or match.asking)


@contextmanager
def scramble_hidden(match, seat, random):
    """Deals the opponent's hand, deck, Dust and face-down Souls afresh, and reorders the seat's own deck."""
    you, opponent = match.seats[seat], match.seats[1 - seat]
    piles = [opponent.hand, opponent.deck, opponent.dust]
    face_down = [soul for soul in opponent.souls() if not soul.face_up]
    saved_piles = [(pile, pile[:]) for pile in (*piles, you.deck)]
    saved_souls = [(soul, soul.profile) for soul in face_down]
    pool = [profile for pile in piles for profile in pile] + [soul.profile for soul in face_down]
    random.shuffle(pool)
    random.shuffle(you.deck)
    for soul in face_down:
        soul.profile = pool.pop(next(place for place, profile in enumerate(pool) if profile.kind == "soul"))
    for pile in piles:
        pile[:] = [pool.pop() for _ in pile]
    try:
        yield
    finally:
        for pile, cards in saved_piles:
            pile[:] = cards
        for soul, profile in saved_souls:
            soul.profile = profile
