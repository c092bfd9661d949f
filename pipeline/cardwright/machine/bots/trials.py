"""A move is tried on a copy of an imagined state, by the real rules, until its player has the next move to make."""

from collections.abc import Sequence
from typing import NamedTuple

from cardwright.engine.dice import Dice
from cardwright.machine.bots.judging import WIN, Score, worth
from cardwright.machine.runtime.choices import ACCEPT, CHOOSE
from cardwright.machine.runtime.course import run_stages
from cardwright.machine.runtime.state import Endless, Fault, GameOver, Jump, Option, Prompt, State, suspend

#: The first choice that follows a move is tried in up to so many ways. Later ones take their first answer.
_WAYS = 8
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
    #: The choice that followed, if it was the player's own: its options, and the best of them.
    plan: tuple[Sequence[Option], Option] | None


class _Stop(Exception):
    pass


#: A fault is left for the real game to run into.
_ENDS = (_Stop, GameOver, Endless, Fault, RecursionError)


class Trials:
    """One player's trials from one state, which is waiting on that player. No one is taken to respond."""

    def __init__(self, score: Score | None, world: State, player: int, luck: float) -> None:
        self._score, self._world, self._player, self._luck = score, world, player, SameLuck(luck)
        self._questions = 0
        self._passes = self._may_fork = False

    def of(self, option: Option) -> Tried:
        self._luck.last, self._passes, self._may_fork = self._luck.start, True, True
        s = self._world.copy()
        found = self._worth(s, option)
        if found is not None:
            return Tried(found, self._passes, None)
        assert s.question
        chooser, options, _ = s.question
        ways = options if len(options) <= _WAYS else [*options[: _WAYS // 2], *options[-_WAYS // 2 :]]
        luck, worths, self._may_fork = self._luck.last, [], False
        for way in ways:
            self._luck.last = luck
            worths.append(self._worth(s if way is ways[-1] else s.copy(), way) or 0)
        if chooser not in s.seating.team[self._player]:
            return Tried(min(worths), self._passes, None)
        best = max(worths)
        is_clear = ways is options and worths.count(best) == 1
        return Tried(best, self._passes, (options, ways[worths.index(best)]) if is_clear else None)

    def _worth(self, s: State, option: Option) -> float | None:
        """None if it stops at a choice."""
        s.answer, s.ask, s.skips, s.dice, s.fuel = option, self._ask, self._skips, self._luck, _FUEL
        self._questions = _MOST_QUESTIONS
        try:
            if _run(s):
                return None
        except Jump as jump:
            return self._after_jump(s, jump.args[0])
        except _ENDS:
            pass
        return worth(self._score, s, self._player)

    def _after_jump(self, s: State, stage: int) -> float:
        """Ending a phase is like doing nothing: what is tidied away after it would have gone after any move."""
        before = worth(self._score, s, self._player)
        if stage == len(s.program.stages) - 1:
            return before
        is_next, self._may_fork = stage == s.stage + 1, False
        s.busy, s.applying, s.stack = 0, (), [(run_stages, (stage,))]
        try:
            _run(s)
        except (*_ENDS, Jump):
            self._passes = True
        after = worth(self._score, s, self._player)
        return before if is_next and abs(after) < WIN else after

    def _skips(self, s: State, player: int, may_pass: bool) -> bool:
        if not s.busy and (player == self._player or s.turn != self._world.turn):
            self._passes = s.turn != self._world.turn or s.stage != self._world.stage
            raise _Stop
        return may_pass

    def _ask(self, s: State, player: int, options: Sequence[Option], prompt: Prompt) -> bool:
        self._questions -= 1
        if self._questions < 0:
            raise _Stop
        first = options[0]
        if prompt.offer and not s.busy:
            s.answer = options[self._luck.roll(len(options)) - 1]
        elif self._may_fork and len(options) > 1 and first is not ACCEPT and not _is_card_out_of_play(s, first):
            return suspend(s, player, options, prompt)
        else:
            s.answer = first
        return False


def _is_card_out_of_play(s: State, option: Option) -> bool:
    """Which card is discarded or searched for seldom decides whether a move is worth making."""
    return option[0] is CHOOSE["card"] and option[1] > 0 and not s.places[s.place[option[1]]].in_play


def _run(s: State) -> bool:
    """As `course.run`, but no further than the end of the turn. True if it stops at a question."""
    stack = s.stack
    while stack:
        function, arguments = stack.pop()
        if (_rest_of_turn if function is run_stages else function)(s, *arguments):
            stack += reversed(s.unwound)
            s.unwound.clear()
            return True
    return False


def _rest_of_turn(s: State, stage: int) -> bool:
    stages = s.program.stages
    while stage < len(stages) and not (stage == 1 and s.program.layout.rules.turn):
        s.stage = stage
        stage += 1
        if stages[stage - 1](s, s.active, 0):
            s.unwound.append((run_stages, (stage,)))
            return True
    return False
