"""A move is tried on a copy of an imagined state, by the real rules, until its player has the next move to make."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardwright.engine.dice import Dice
from cardwright.machine.bots.judging import WIN, Score, worth
from cardwright.machine.runtime.course import run_stages
from cardwright.machine.runtime.state import Endless, Fault, GameOver, Jump, Option, Prompt, State, suspend

#: How many of the choices that follow a move are tried each way, and how many ways. Later ones take their first.
_FORKS, _WAYS = 2, 8
_MOST_QUESTIONS, _FUEL = 40, 200_000
_GOLDEN = 0.6180339887498949


class SameLuck(Dice):
    """Chance that starts again for each move that is tried, so that none looks better by luck."""

    def __init__(self, start: float) -> None:
        self.start = self.last = start

    def _random(self) -> float:
        self.last = (self.last + _GOLDEN) % 1
        return self.last


class Tried(NamedTuple):
    worth: float
    #: Whether the move gives up the player's turn to act.
    passes: bool


class _Stop(Exception):
    pass


class Trials:
    """One player's trials from one state, which is waiting on that player. No one is taken to respond."""

    def __init__(self, score: Score | None, world: State, player: int, luck: float) -> None:
        self._score, self._world, self._player, self._luck = score, world, player, SameLuck(luck)
        self._questions = self._forks = 0
        self._passes = False

    def of(self, option: Option) -> Tried:
        self._luck.last, self._passes = self._luck.start, True
        found = self._worth(self._world.copy(), option, _FORKS)
        return Tried(found, self._passes)

    def _worth(self, s: State, option: Option, forks: int) -> float:
        s.answer, s.question, s.ask, s.dice, s.fuel = option, None, self._ask, self._luck, _FUEL
        self._questions, self._forks = _MOST_QUESTIONS, forks
        try:
            try:
                _run(s)
            except Jump as jump:
                return self._after_jump(s, jump.args[0])
        except (_Stop, GameOver, Endless, Fault, RecursionError):  # a fault is left for the real game to run into
            s.question = None
        if s.question is None:
            return worth(self._score, s, self._player)
        chooser, options, _ = s.question
        luck, found = self._luck.last, []
        for each in options if len(options) <= _WAYS else [*options[: _WAYS // 2], *options[-_WAYS // 2 :]]:
            self._luck.last = luck
            found.append(self._worth(s.copy(), each, forks - 1))
        return max(found) if chooser in s.seating.team[self._player] else min(found)

    def _after_jump(self, s: State, stage: int) -> float:
        """Ending a phase is like doing nothing: what is tidied away after it would have gone after any move."""
        before = worth(self._score, s, self._player)
        if stage == len(s.program.stages) - 1:
            return before
        is_next, self._forks = stage == s.stage + 1, 0
        s.busy, s.applying, s.stack = 0, (), [(run_stages, (stage,))]
        try:
            _run(s)
        except (_Stop, GameOver, Endless, Fault, RecursionError, Jump):
            self._passes = True
        after = worth(self._score, s, self._player)
        return before if is_next and abs(after) < WIN else after

    def _ask(self, s: State, player: int, options: Sequence[Option], prompt: Prompt) -> bool:
        self._questions -= 1
        if prompt.offer and not s.busy:
            if player == self._player or s.turn != self._world.turn or self._questions < 0:
                self._passes = s.turn != self._world.turn or s.stage != self._world.stage
                raise _Stop
            s.answer = prompt.default or options[self._luck.roll(len(options)) - 1]
        elif self._questions < 0:
            raise _Stop
        elif prompt.default:
            s.answer = prompt.default
        elif self._forks and len(options) > 1 and not _is_card_out_of_play(s, options[0]):
            return suspend(s, player, options, prompt)
        else:
            s.answer = options[0]
        return False


def _is_card_out_of_play(s: State, option: Option) -> bool:
    """Which card is discarded or searched for seldom decides whether a move is worth making."""
    parts: tuple[Any, ...] = option[0].parts
    is_card = len(parts) == 2 and getattr(parts[1], "type", "") == "card" and option[1] > 0
    return is_card and not s.places[s.place[option[1]]].in_play


def _run(s: State) -> None:
    """As `course.run`, but no further than the end of the turn."""
    stack = s.stack
    while stack:
        function, arguments = stack.pop()
        if (_rest_of_turn if function is run_stages else function)(s, *arguments):
            stack += reversed(s.unwound)
            s.unwound.clear()
            return


def _rest_of_turn(s: State, stage: int) -> bool:
    stages = s.program.stages
    while stage < len(stages) and not (stage == 1 and s.program.layout.rules.turn):
        s.stage = stage
        stage += 1
        if stages[stage - 1](s, s.active, 0):
            s.unwound.append((run_stages, (stage,)))
            return True
    return False
