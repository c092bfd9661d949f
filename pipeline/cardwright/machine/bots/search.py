"""The search bot: Monte Carlo search over all the states that its seat cannot tell apart.

It draws up a few plans for its turn. Each round then deals the hidden cards afresh, and plays out every plan that is
still in the running on that same deal, with the same luck. The worse half drops out, until one is left.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil, tanh
from random import Random
from statistics import median

from cardwright.engine.dice import Dice
from cardwright.machine.bots.chance import BorrowedDice
from cardwright.machine.bots.greedy import Greedy
from cardwright.machine.bots.judging import WIN, Score, worth
from cardwright.machine.bots.planning import Plan, Planner, Step, faces_named, without_responses
from cardwright.machine.play.redealing import determinize
from cardwright.machine.runtime import course
from cardwright.machine.runtime.state import Fault, Option, State

PLAYOUTS = 30
_PLAYOUTS_A_PLAN, _MOST_QUESTIONS = 4, 300
#: No score counts for more than 1, and one that is so many typical distances from the middle comes near that.
_FAR, _WIN = 4, 1.3


class Search:
    def __init__(self, score: Score | None, random: Random, playouts: int) -> None:
        self._score, self._random, self._playouts = score, random, playouts
        self._greedy, self._dice = Greedy(score, random), BorrowedDice(random)
        self._plan: Plan = ()

    def __call__(self, s: State, options: Sequence[Option]) -> Option:
        assert s.question
        player, _, prompt = s.question
        if self._score and s.busy and prompt.default:  # greedy sees what a response comes to, and most are idle
            return self._greedy(s, options)
        world = determinize(s, player, self._dice)
        plan = _rest_of(self._plan, world)
        if not (plan and _fits(plan[0], world, options) and _is_as_foreseen(plan[0], world)):
            plan = () if self._score and s.busy else self._best(world, options)
        self._plan = plan[1:]
        if not plan:
            return self._greedy(s, options)
        self._greedy.note(s, plan[0].option)
        return plan[0].option

    def _best(self, world: State, options: Sequence[Option]) -> Plan:
        """The empty plan leaves the turn to greedy."""
        assert world.question
        player, count = world.question.player, max(1 if self._score else 2, ceil(self._playouts / _PLAYOUTS_A_PLAN))
        plans = Planner(self._score, world, self._random).plans(options, count)
        if self._score and len(options) == len(world.question.options):  # no referee has left any out
            plans.append(())
        results: list[list[float]] = [[] for _ in plans]
        running, left = list(range(len(plans))), self._playouts
        while len(running) > 1 and left >= len(running):
            halvings = (len(running) - 1).bit_length()
            for _ in range(max(1, left // halvings // len(running))):
                deal, seed = determinize(world, player, self._dice), self._random.getrandbits(48)
                for index in running:
                    results[index].append(self._playout(deal.copy(), plans[index], player, seed))
                left -= len(running)
            running = _ranked(running, results)[: (len(running) + 1) // 2]
        return plans[running[0]] if plans else ()

    def _playout(self, s: State, plan: Plan, player: int, seed: int) -> float:
        """Greedy takes over from the plan, and plays the next turn too. With no score, chance plays to the end."""
        random, turn = Random(seed), s.turn
        s.dice, s.skips = Dice(seed), without_responses if self._score else None
        seats = [Greedy(self._score, random, trusting=True) for _ in range(s.seating.size)]
        horizon = turn + max(1, len(s.seating.players) - 1)
        with suppress(Fault, RecursionError):
            for _ in range(_MOST_QUESTIONS):
                if not s.question or (self._score and s.turn > horizon and not s.busy):
                    break
                asked, options, _ = s.question
                plan = _rest_of(plan, s) if asked == player else plan
                if asked == player and plan and _fits(plan[0], s, options):
                    option, plan = plan[0].option, plan[1:]
                else:
                    plan = () if asked == player and not s.busy else plan
                    is_thought = self._score and len(options) > 1
                    option = (
                        seats[asked - 1](s, options) if is_thought else options[int(random.random() * len(options))]
                    )
                course.answer(s, option)
        return worth(self._score, s, player)


def _rest_of(plan: Plan, s: State) -> Plan:
    """Without the choices of a move that is over."""
    while plan and plan[0].state.busy and not s.busy:
        plan = plan[1:]
    return plan


def _fits(step: Step, s: State, options: Sequence[Option]) -> bool:
    """A move that names nothing, as `end` does, is only made with as much left to spend as was planned."""
    option, planned = step
    return (
        (s.turn, s.busy) == (planned.turn, planned.busy)
        and option in options
        and faces_named(s, option) == faces_named(planned, option)
        and (len(option) > 1 or s.values == planned.values)
    )


def _is_as_foreseen(step: Step, s: State) -> bool:
    """Whether nothing has come up, such as a card that was drawn, with which a better plan might be made."""
    planned = step.state
    assert s.question and planned.question
    return bool(s.busy) or (
        (s.place, s.values, s.counters) == (planned.place, planned.values, planned.counters)
        and s.question.options == planned.question.options
        and all(faces_named(s, option) == faces_named(planned, option) for option in s.question.options)
    )


def _ranked(running: list[int], results: list[list[float]]) -> list[int]:
    """The best first, and among equals the earlier. A score has no unit, so its spread has to stand in for one."""
    scores = [each for worths in results for each in worths if abs(each) < WIN] or [0]
    middle = median(scores)
    far = _FAR * (median(abs(each - middle) for each in scores) or 1)

    def value(result: float) -> float:
        return result / WIN * _WIN if abs(result) >= WIN else tanh((result - middle) / far)

    return sorted(running, key=lambda index: -sum(map(value, results[index])))
