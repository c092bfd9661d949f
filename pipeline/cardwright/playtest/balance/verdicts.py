"""Which cards are named, and which deserve more games.

Among a hundred cards, five look odd by luck alone. So the first card to be named needs evidence that luck would give
any card of the pool in one run of 200. Each further card needs less, until one in 20 of those named may be a false
alarm (the method of Benjamini and Hochberg, with a stricter start).
"""

from collections.abc import Mapping
from math import erfc, exp, sqrt
from statistics import NormalDist
from typing import TypeVar

from cardwright.playtest.statistics import Difference

#: No two cards are exactly as good, so enough games tell them all apart. One that is named is at least this far off.
#: Even a blank card costs a deck only a few games in 100, so the weak side has the lower bar.
_LEAST_STRENGTH, _LEAST_WEAKNESS = 0.05, 0.02
_FIRST_RISK, _FALSE_SHARE = 0.005, 0.05
#: The most and the least that a card is tried, as multiples of a card that looks typical.
_CLOSE_CALL, _SETTLED = 10, 0.1
#: A card that is worth this much decides its games, and drowns what the others do.
_DECISIVE = 0.15

Key = TypeVar("Key")


def _risk(named: int, among: int) -> float:
    return min(_FALSE_SHARE, _FIRST_RISK * named) * named / among


def _clear(differences: Mapping[Key, Difference]) -> list[Key]:
    odds = {key: erfc(abs(one.value) / one.error / sqrt(2)) for key, one in differences.items()}
    ranked = sorted(odds, key=odds.__getitem__)
    passing = (rank for rank, key in enumerate(ranked, 1) if odds[key] <= _risk(rank, len(ranked)))
    return ranked[: max(passing, default=0)]


def standing_out(differences: Mapping[Key, Difference]) -> set[Key]:
    return {key for key in _clear(differences) if not -_LEAST_WEAKNESS < differences[key].value < _LEAST_STRENGTH}


def attention(worths: Mapping[int, Difference], cards: int, progress: float) -> list[float]:
    """How often to try each card next: most where more games could change its verdict.

    `progress` is the share of all the games that has been played.
    """
    if not worths:
        return [1.0] * cards
    bar = NormalDist().inv_cdf(1 - _risk(len(_clear(worths)) + 1, len(worths)) / 2) if len(worths) > 1 else 2
    usual_error = sorted(one.error for one in worths.values())[len(worths) // 2]
    weights = [_CLOSE_CALL / 2] * cards  # for those of which too little is known
    for card, worth in worths.items():
        sure = abs(worth.value) / worth.error
        if sure > bar + 2:
            weight = _SETTLED if abs(worth.value) > _DECISIVE else 0.5
        else:
            # Early on, a card that looks only a little off may yet prove to be.
            distance = max(0.0, bar * sqrt(progress) - sure, sure - bar - 0.5)
            if worth.value > 0:
                distance = max(distance, (_LEAST_STRENGTH - worth.value) / worth.error)
            weight = 1 + (_CLOSE_CALL - 1) * exp(-2 * distance**2)
            weight *= max(1.0, min(3.0, (worth.error / usual_error) ** 2))
        weights[card] = round(weight, 1)  # so that the last digits of a sum cannot change the games
    return weights
