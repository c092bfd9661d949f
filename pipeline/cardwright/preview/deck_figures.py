"""What a deck holds, and the odds of drawing it. The game's own fields decide what is counted."""

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import Any

from cardwright.content.model import Card, Deck, Game

#: The odds are given for at least this many copies in a hand.
_AT_LEAST = (1, 2, 3)
#: Between whole numbers that lie this close, a chart shows the empty steps too.
_MOST_STEPS = 16


def at_least(wanted: int, copies: int, size: int, hand: int) -> float:
    """The chance that `hand` cards from `size` hold `wanted` or more of `copies`: the hypergeometric tail."""
    hands = comb(size, hand)
    misses = sum(comb(copies, held) * comb(size - copies, hand - held) for held in range(min(wanted, hand + 1)))
    return (hands - misses) / hands


def sections(game: Game, deck: Deck, hand: int) -> list[dict[str, Any]]:
    """The figures of each section that has cards, since each is shuffled and drawn by itself."""
    names = dict.fromkeys([*game.sections, *(entry.section for entry in deck.entries)])
    return [figures for name in names if (figures := _section(game, deck, name, hand))["size"]]


def _section(game: Game, deck: Deck, name: str, hand: int) -> dict[str, Any]:
    size = sum(entry.count for entry in deck.entries if entry.section == name)
    cards = Counter(deck.cards(name))
    hand = min(hand, size)

    def rows(counts: Counter[Any]) -> list[dict[str, Any]]:
        return [
            {"label": label, "count": count, "odds": [at_least(wanted, count, size, hand) for wanted in _AT_LEAST]}
            for label, count in counts.most_common()
        ]

    return {
        "name": name,
        "size": size,
        "hand": hand,
        "cards": [{"key": card.id, "count": count} for card, count in cards.items()],
        "by_name": rows(_tally(cards, "name")),
        "groups": [
            {"field": field, "rows": rows(tally)}
            for field in ("kind", *_fields(game, cards, "list", "choice"))
            if (tally := _tally(cards, field))
        ],
        "charts": [
            chart for field in _fields(game, cards, "integer", "number") if (chart := _chart(cards, field))["bars"]
        ],
    }


def _fields(game: Game, cards: Counter[Card], *types: str) -> list[str]:
    """The fields of these types, with any that is called a cost first."""
    kinds = dict.fromkeys(card.kind for card in cards)
    names = {name: None for kind in kinds for name, spec in game.kinds[kind].fields.items() if spec.type in types}
    return sorted(names, key=lambda name: "cost" not in name.casefold())


def _tally(cards: Counter[Card], field: str) -> Counter[Any]:
    tally: Counter[Any] = Counter()
    for card, count in cards.items():
        tally.update(dict.fromkeys(_values(card, field), count))
    return tally


def _values(card: Card, field: str) -> Iterator[Any]:
    value = card.value(field)
    yield from value if isinstance(value, tuple) else () if value is None else (value,)


def _chart(cards: Counter[Card], field: str) -> dict[str, Any]:
    """Numbers in order, then words such as X, which the mean leaves out."""
    tally = _tally(cards, field)
    numbers = sorted(value for value in tally if not isinstance(value, str))
    counted = sum(tally[number] for number in numbers)
    mean = sum(number * tally[number] for number in numbers) / counted if counted else None
    if numbers and all(isinstance(number, int) for number in numbers) and numbers[-1] - numbers[0] < _MOST_STEPS:
        numbers = list(range(numbers[0], numbers[-1] + 1))
    steps = [*numbers, *sorted(value for value in tally if isinstance(value, str))]
    return {"field": field, "mean": mean, "bars": [{"label": step, "count": tally[step]} for step in steps]}
