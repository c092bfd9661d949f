"""Estimates, each with its uncertainty."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

_RISK = 0.05
#: With less variance than this in a count of wins, the normal curve is no guide to it.
_LEAST_VARIANCE = 5
_SMALL_SAMPLE = 30
_ROUNDING = 1e-12


def critical_z(comparisons: int = 1) -> float:
    """How many standard errors keep the chance of any false alarm among `comparisons` at 5% (Bonferroni)."""
    return NormalDist().inv_cdf(1 - _RISK / 2 / comparisons)


_Z = critical_z()


@dataclass(frozen=True, slots=True)
class Rate:
    """A share, with Wilson's 95% interval. It is false when there is nothing to take a share of."""

    hits: int
    total: int

    def __bool__(self) -> bool:
        return self.total > 0

    @property
    def value(self) -> float:
        return self.hits / self.total

    @property
    def low(self) -> float:
        return max(0.0, self._bound(-_Z))

    @property
    def high(self) -> float:
        return min(1.0, self._bound(_Z))

    def side_of(self, share: float, comparisons: int = 1) -> int:
        """1 if it is clearly above `share`, -1 if clearly below, else 0."""
        z = critical_z(comparisons)
        return (self._bound(-z) > share + _ROUNDING) - (self._bound(z) < share - _ROUNDING)

    def exceeds(self, other: "Rate", comparisons: int = 1) -> bool:
        """Whether it is clearly above a share of other games (Newcombe's interval for their difference)."""
        z = critical_z(comparisons)
        return self.value - other.value > hypot(self.value - self._bound(-z), other._bound(z) - other.value)

    def _bound(self, z: float) -> float:
        spread = sqrt(self.hits * (self.total - self.hits) / (self.total or 1) + z * z / 4)
        return (self.hits + z * z / 2 + z * spread) / (self.total + z * z)


class Share(NamedTuple):
    """A rate beside what would be fair. Colours and sentences both follow `side`, so they always agree."""

    rate: Rate
    fair: float
    #: 1 if it is clearly above `fair`, -1 if clearly below, else 0.
    side: int

    @classmethod
    def tested(cls, rate: Rate, fair: float, comparisons: int) -> "Share":
        return cls(rate, fair, rate.side_of(fair, comparisons) if rate else 0)


@dataclass(frozen=True, slots=True)
class Difference:
    """An estimated difference, with its standard error and its 95% interval."""

    value: float
    error: float

    @property
    def low(self) -> float:
        return self.value - _Z * self.error

    @property
    def high(self) -> float:
        return self.value + _Z * self.error

    def stands_out(self, comparisons: int) -> bool:
        """Whether chance is an unlikely cause, given that it is one of so many differences looked at."""
        return abs(self.value) > critical_z(comparisons) * self.error


def paired_difference(pairs: int, total: int, squares: int) -> Difference:
    """The mean of whole-number differences, from their sum and the sum of their squares.

    So that a few pairs never look certain, the error counts two more, of +1 and -1 (Bonett and Price), and in a small
    sample measures their spread from zero.
    """
    centre = total / (pairs + 2) if pairs >= _SMALL_SAMPLE else 0
    variance = (squares + 2) / (pairs + 2) - centre**2
    return Difference(total / pairs, sqrt(variance / pairs))


def mean_of(count: int, total: int, squares: int) -> Difference:
    """The mean of some numbers, from their sum and the sum of their squares."""
    variance = (squares - total * total / count) / max(1, count - 1)
    return Difference(total / count, sqrt(max(0.0, variance) / count))


class Stratum(NamedTuple):
    """Hands that are alike: the wins of all of them, and of those with one card, by how many copies they drew."""

    overall: Rate
    drawn: Mapping[int, Rate]


def stratified_lift(strata: Iterable[Stratum], *, shared: bool = False) -> Difference | None:
    """What each copy of a card adds to the win rate, within strata (Mantel's test for a trend). None from too little.

    If rivals draw from a `shared` pile, a win with the card is also another's loss without it. That is one piece of
    evidence, not two, so the error is then that of the hands with the card alone, which is never less.
    """
    excess = weights = variance = shared_variance = 0.0
    for overall, drawn in strata:
        copies = sum(count * rate.total for count, rate in drawn.items())
        squares = sum(count * count * rate.total for count, rate in drawn.items())
        if weight := (squares * overall.total - copies * copies) / overall.total:
            spread = overall.value * (1 - overall.value) * overall.total / (overall.total - 1)
            excess += sum(count * rate.hits for count, rate in drawn.items()) - copies * overall.value
            weights += weight
            variance += weight * spread
            shared_variance += squares * spread
    if variance < _LEAST_VARIANCE:
        return None
    return Difference(excess / weights, sqrt(shared_variance if shared else variance) / weights)
