"""Pairs of cards that are worth more together than apart.

There are thousands of pairs, and some look good by luck. So the early games only pick a few, and later games, which
played no part in the choice, measure those.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardwright.playtest.balance.regression import Amounts, Fit
from cardwright.playtest.statistics import Difference, critical_z

_LEAST_GAMES = 8
_MOST_TRIED = 6
#: A pair that looks no better than this many standard errors is not worth the games.
_LEAST_PROMISE = 2.5
#: With this many times the usual caution, luck names a pair in one run of 200.
_CAUTION = 5


class Pair(NamedTuple):
    cards: tuple[int, int]
    #: What the two add to the chance of winning, beyond what each adds alone.
    extra: Difference


class PairScreen:
    """For every two cards, how much better than expected the seats that had both did."""

    def __init__(self, cards: int) -> None:
        self._seats, self._surprises = np.zeros((cards, cards)), np.zeros((cards, cards))
        self._count = self._sum = self._squares = 0.0

    def add(self, amounts: Amounts, surprise: float) -> None:
        held = np.array([card for card, amount in amounts.items() if amount > 0 and card < len(self._seats)], int)
        self._seats[held[:, None], held] += 1
        self._surprises[held[:, None], held] += surprise
        self._count, self._sum, self._squares = self._count + 1, self._sum + surprise, self._squares + surprise**2

    def promising(self) -> list[tuple[int, int]]:
        if not self._squares:
            return []
        means = self._surprises / np.maximum(self._seats, 1)
        alone = means.diagonal()
        extra = means - alone[:, None] - alone + self._sum / self._count
        promise = np.triu(extra * np.sqrt(self._seats * self._count / self._squares) * (self._seats >= _LEAST_GAMES), 1)
        ones, others = np.nonzero(promise > _LEAST_PROMISE)
        ranked = sorted(zip((-promise[ones, others]).round(6).tolist(), ones.tolist(), others.tolist(), strict=True))
        return [(one, other) for _, one, other in ranked[:_MOST_TRIED]]


def with_pairs(amounts: Amounts, pairs: Sequence[tuple[int, int]], start: int) -> Amounts:
    """The amounts, and from the index `start` on, one for each pair that the seat has."""
    held = (index for index, pair in enumerate(pairs, start) if all(amounts.get(card, 0) > 0 for card in pair))
    return {**amounts, **dict.fromkeys(held, 1.0)}


def confirmed(pairs: Sequence[tuple[int, int]], fit: Fit, start: int, worths: Sequence[float]) -> list[Pair]:
    """Two weak cards can't lose a game twice, which also looks like a gain. So a pair must be good in all."""
    found = []
    for index, cards in enumerate(pairs, start):
        extra = fit.difference(index)
        is_clear = extra and extra.value > critical_z(_CAUTION * len(pairs)) * extra.error
        if extra and is_clear and extra.value + sum(worths[card] for card in cards) > 0:
            found.append(Pair(cards, extra))
    return sorted(found, key=lambda pair: -pair.extra.value)
