"""Who sits where, and who plays with whom."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple


class Seating(NamedTuple):
    """Who is still in, and tables of who sits where, by player."""

    size: int
    players: tuple[int, ...]
    onwards: tuple[tuple[int, ...], ...]
    next: tuple[int, ...]
    previous: tuple[int, ...]
    team: tuple[tuple[int, ...], ...]
    opponents: tuple[tuple[int, ...], ...]
    opponent: tuple[int, ...]


@cache
def seating(size: int, teams: int | None, players: tuple[int, ...]) -> Seating:
    seats = range(1, size + 1)
    onwards = [tuple(sorted(players, key=lambda other: (other - seat) % size)) for seat in seats]
    others = [[other for other in order if other != seat] or [seat] for seat, order in zip(seats, onwards, strict=True)]
    team = [tuple(other for other in seats if (other - seat) % (teams or size) == 0) for seat in seats]
    opponents = [tuple(each for each in order if each not in own) for order, own in zip(onwards, team, strict=True)]
    unused = 10 - size

    def table(values: Sequence[Any], none: Any) -> tuple[Any, ...]:
        return (none, *values, *[none] * unused)

    return Seating(
        size,
        players,
        table(onwards, ()),
        table([each[0] for each in others], 0),
        table([each[-1] for each in others], 0),
        table(team, ()),
        table(opponents, ()),
        table([each[0] if each else 0 for each in opponents], 0),
    )
