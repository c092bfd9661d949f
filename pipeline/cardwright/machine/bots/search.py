"""The search bot: Monte Carlo search over all that its seat cannot tell apart.

Each round deals the hidden cards afresh, and plays every move that is still in the running on that same deal, with
the same luck. The worse half then drops out. A playout is cut short, and judged by the game's `score`.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from cardwright.engine.dice import Dice
from cardwright.machine.bots.greedy import BorrowedDice, Greedy
from cardwright.machine.bots.judging import WIN, Score, worth
from cardwright.machine.play.view import determinize
from cardwright.machine.runtime import course
from cardwright.machine.runtime.state import Fault, Option, State

PLAYOUTS = 20
_MOST_QUESTIONS = 300
_PLAYOUTS_A_MOVE = 3


class Search:
    def __init__(self, score: Score | None, random: Random, playouts: int) -> None:
        self._score, self._random, self._playouts = score, random, playouts
        self._greedy, self._dice = Greedy(score, random), BorrowedDice(random)

    def __call__(self, s: State, options: Sequence[Option]) -> Option:
        assert s.question
        player, _, prompt = s.question
        if prompt.default and s.busy and self._score:  # greedy sees what a response comes to, and most are idle
            return self._greedy(s, options)
        tried = self._greedy.tried(s, options)
        running = _candidates(
            sorted(tried, key=lambda option: -tried[option].worth), max(2, self._playouts // _PLAYOUTS_A_MOVE)
        )
        results: dict[Option, list[float]] = {option: [] for option in running}
        left = self._playouts
        while len(running) > 1 and left >= len(running):
            halvings = (len(running) - 1).bit_length()
            for _ in range(max(1, left // halvings // len(running))):
                world, seed = determinize(s, player, self._dice), self._random.getrandbits(48)
                for option in running:
                    results[option].append(self._playout(world.copy(), option, player, seed))
                left -= len(running)
            # The sort keeps greedy's order among equals.
            running = _ranked({option: results[option] for option in running})[: (len(running) + 1) // 2]
        self._greedy.note(running[0])
        return running[0]

    def _playout(self, s: State, option: Option, player: int, seed: int) -> float:
        """Greedy plays every seat to the end of the turn. With no score, chance plays them to the end of the game."""
        random, turn = Random(seed), s.turn
        s.dice = Dice(seed)
        s.skips = lambda s, _, may_pass: may_pass and s.busy > 0
        seats = [Greedy(self._score, random, trusting=True) for _ in range(s.seating.size)]
        with suppress(Fault, RecursionError):
            for _ in range(_MOST_QUESTIONS):
                course.answer(s, option)
                if not s.question or (self._score and s.turn > turn and not s.busy):
                    break
                asked, options, _ = s.question
                if self._score and len(options) > 1:
                    option = seats[asked - 1](s, options)
                else:
                    option = options[int(random.random() * len(options))]
        return worth(self._score, s, player)


def _candidates(ranked: list[Option], count: int) -> list[Option]:
    """The best of each family of moves comes before the second best of any."""
    families = {option[:2]: option for option in reversed(ranked)}
    chosen = sorted(ranked, key=lambda option: families[option[:2]] is not option)[:count]
    return [option for option in ranked if option in chosen]


def _ranked(results: dict[Option, list[float]]) -> list[Option]:
    """By the games that they won and lost, and then by their scores. The best is first."""

    def totals(option: Option) -> tuple[float, float]:
        worths = results[option]
        return sum(each for each in worths if abs(each) == WIN), sum(each for each in worths if abs(each) < WIN)

    return sorted(results, key=totals, reverse=True)
