"""Least squares on what each seat was given. It keeps sums, not games, so its memory does not grow."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardwright.playtest.statistics import Difference

Vector: TypeAlias = NDArray[np.float64]
#: How much of each thing a seat had, by index. What is left out is 0.
Amounts: TypeAlias = Mapping[int, float]
#: With fewer games than this left over after the fit, the errors themselves are guesswork.
_LEAST_SPARE = 30
#: With less variance than this in the wins behind an estimate, the normal curve is no guide to it.
_LEAST_VARIANCE = 2.5
#: A range wider than this says nothing about a win rate.
_WIDEST_ERROR = 0.25


class Row(NamedTuple):
    amounts: Amounts
    won: float
    weight: float


def rows_of(seats: Sequence[Amounts], winners: Sequence[int], *, together: bool) -> list[Row]:
    """A table that plays `together` is one row. Rivals are each measured against the rest of their table."""
    total: defaultdict[int, float] = defaultdict(float)
    for amounts in seats:
        for index, amount in amounts.items():
            total[index] += amount
    if together:
        return [Row(total, float(bool(winners)), 1)]
    others = len(seats) - 1
    # The rows of one game add up to nothing, so together they weigh as one fewer. Of two, one says it all.
    counted, weight = (1, 1.0) if others == 1 else (len(seats), others / len(seats))
    return [
        Row(
            {index: own.get(index, 0) - (whole - own.get(index, 0)) / others for index, whole in total.items()},
            (seat in winners) - len(winners) / len(seats),
            weight,
        )
        for seat, own in enumerate(seats[:counted])
    ]


class Fit(NamedTuple):
    """What one unit of each thing adds to the chance of winning."""

    values: Vector
    covariance: Vector
    #: Whether the games say enough of each thing to give it an interval.
    known: NDArray[np.bool_]

    def difference(self, index: int) -> Difference | None:
        error = float(np.sqrt(self.covariance[index, index]))
        return Difference(float(self.values[index]), error) if self.known[index] and error < _WIDEST_ERROR else None

    def beside_typical(self, group: Sequence[int]) -> dict[int, Difference]:
        """Each one's value less the median of the group, which a few broken cards cannot drag along."""
        known = [index for index in group if self.known[index]]
        if len(known) < 2:
            return {}
        values, covariance = self.values[known], self.covariance[np.ix_(known, known)]
        from_mean = np.maximum(covariance.diagonal() - 2 * covariance.mean(axis=1) + covariance.mean(), 0)
        # A median strays further than a mean: its variance is π/2 times as large.
        errors = np.sqrt(from_mean + (np.pi / 2 - 1) * np.median(from_mean) / len(known))
        found = zip(known, (values - np.median(values)).tolist(), errors.tolist(), strict=True)
        return {index: Difference(value, error) for index, value, error in found if error < _WIDEST_ERROR}


class Regression:
    def __init__(self, size: int, caution: float = 0.25) -> None:
        """`caution` pulls each value toward 0 as so many games would. It keeps what no game showed from blowing up."""
        self._caution = caution
        self._products, self._with_wins = np.zeros((size, size)), np.zeros(size)
        self._squares = self._weight = 0.0

    def add(self, row: Row) -> None:
        indexes, amounts = np.fromiter(row.amounts, int), np.fromiter(row.amounts.values(), float)
        self._products[indexes[:, None], indexes] += row.weight * np.outer(amounts, amounts)
        self._with_wins[indexes] += row.weight * row.won * amounts
        self._squares += row.weight * row.won**2
        self._weight += row.weight

    def fit(self) -> Fit:
        inverse = np.linalg.inv(self._products + self._caution * np.eye(len(self._with_wins)))
        values = inverse @ self._with_wins
        spare = self._weight - float((inverse * self._products).sum())
        unexplained = max(0.0, self._squares - float(values @ self._with_wins))
        noise = (unexplained + 0.25) / (max(0.0, spare) + 1)  # with one more game, so that it is never 0
        seen = self._products.diagonal()
        known = (seen * max(noise, 0.05) >= _LEAST_VARIANCE) & (spare >= _LEAST_SPARE)
        return Fit(values, noise * inverse, known)
