"""The dice that bots imagine with."""

from random import Random

from cardwright.engine.dice import Dice

_GOLDEN = 0.6180339887498949


class BorrowedDice(Dice):
    """Draws on a bot's own chance."""

    def __init__(self, random: Random) -> None:
        self._random = random.random


class SameLuck(Dice):
    """Chance that starts again for each move that is tried, so that none looks better by luck."""

    def __init__(self, start: float) -> None:
        self.start = self.last = start

    def _random(self) -> float:
        self.last = (self.last + _GOLDEN) % 1
        return self.last
