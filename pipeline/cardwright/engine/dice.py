"""All chance in a match. A seed and the answers reproduce a match exactly."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Any


class Dice:
    """Seeded chance. It draws on `Random.random` alone, the one stream that Python keeps the same in every version."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def coin(self) -> bool:
        """Chance that is no die on the table, such as which way up a shuffled card lies."""
        return self._random() < 0.5

    def shuffle(self, pile: list[Any]) -> None:
        random = self._random
        for last in range(len(pile) - 1, 0, -1):
            other = int(random() * (last + 1))
            pile[last], pile[other] = pile[other], pile[last]


class OffScript(Exception):
    """The rules rolled a die that the script does not provide for."""


class ScriptedDice(Dice):
    """A scenario's dice. With no seed, every roll must be scripted, shuffles keep the order and coins are False."""

    def __init__(self, rolls: Iterable[int], seed: int | None = None) -> None:
        super().__init__(seed or 0)
        self.left = deque(rolls)
        self._seeded = seed is not None

    def roll(self, sides: int) -> int:
        if not self.left:
            if self._seeded:
                return super().roll(sides)
            raise OffScript(f"a d{sides} is rolled, and `dice` has no roll left for it")
        if not 1 <= self.left[0] <= sides:
            raise OffScript(f"a d{sides} is rolled, and cannot show the {self.left[0]} that is next in `dice`")
        return self.left.popleft()

    def coin(self) -> bool:
        return self._seeded and super().coin()

    def shuffle(self, pile: list[Any]) -> None:
        if self._seeded:
            super().shuffle(pile)
