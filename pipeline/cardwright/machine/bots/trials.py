"""A move is tried on a copy of an imagined state, by the real rules, until its player has the next move to make."""

from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from cardwright.engine.dice import Dice
from cardwright.machine.bots.judging import WIN, Score, worth
from cardwright.machine.runtime.choices import ACCEPT, CHOOSE
from cardwright.machine.runtime.course import expire_turn, run_stages
from cardwright.machine.runtime.state import Endless, Fault, GameOver, Hook, Jump, Option, Prompt, State, suspend

#: The first choice that follows a move is tried in up to so many ways. Later ones take their first answer.
_WAYS = 8
_MOST_QUESTIONS, _FUEL = 40, 200_000
_GOLDEN = 0.6180339887498949


#: The choice that followed a move, if it was the player's own: its options, and the best of them.
Plan: TypeAlias = tuple[Sequence[Option], Option]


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
    plan: Plan | None
    #: The state that it came to.
    end: State


by_worth = attrgetter("worth")


class _Stop(Exception):
    pass


#: A fault is left for the real game to run into.
_ENDS = (_Stop, GameOver, Endless, Fault, RecursionError)


class Trials:
    """One player's trials from one state, which is waiting on that player. No one is taken to respond.

    What lasts only for this turn is worth nothing in itself. So a move that gives a card such a thing is also tried
    with each next move of that card, such as its attack.
    """

    def __init__(self, score: Score | None, world: State, player: int, luck: float) -> None:
        self._score, self.world, self._player, self._luck = score, world, player, SameLuck(luck)
        self.fleeting = _fleeting(world)
        self._questions = 0
        self._passes = self._may_fork = self._may_follow = False
        self._boosted: set[int] = set()

    def standing(self) -> Tried:
        """With no move made."""
        return self._judged(self.world.copy() if self.fleeting else self.world)

    def is_idle(self, tried: Tried) -> bool:
        """Whether nothing that matters has happened."""
        return (
            bool(self._score) and tried.end.moved == self.world.moved and abs(tried.worth - self.standing().worth) < 1
        )

    def kept(self, s: State) -> float:
        """What a state is worth if it is no one's turn: without what the score hopes of the rest of this one."""
        active, s.active = s.active, 0
        try:
            return worth(self._score, s, self._player)
        finally:
            s.active = active

    def of(self, option: Option) -> Tried:
        self._luck.last, self._passes = self._luck.start, True
        is_response = self.world.busy and self.world.question and self.world.question.prompt.default
        return self._worth(self.world.copy(), option, True, not is_response)

    def _judged(self, s: State) -> Tried:
        if not s.outcome and (self.fleeting or s.hooks != self.world.hooks):
            with suppress(*_ENDS):
                expire_turn(s)
        return Tried(worth(self._score, s, self._player), self._passes, None, s)

    def _worth(self, s: State, option: Option, may_fork: bool, may_follow: bool) -> Tried:
        s.answer, s.ask, s.skips, s.dice, s.fuel = option, self._ask, self._skips, self._luck, _FUEL
        self._questions, self._may_fork, self._may_follow = _MOST_QUESTIONS, may_fork, may_follow
        try:
            has_stopped = _run(s)
        except Jump as jump:
            return self._after_jump(s, jump.args[0])
        except _ENDS:
            has_stopped = False
        if not has_stopped:
            return self._judged(s)
        assert s.question
        return self._followed(s) if s.question.prompt.offer and not s.busy else self._forked(s, may_follow)

    def _forked(self, s: State, may_follow: bool) -> Tried:
        assert s.question
        chooser, options, _ = s.question
        ways = options if len(options) <= _WAYS else [*options[: _WAYS // 2], *options[-_WAYS // 2 :]]
        luck, found = self._luck.last, []
        for way in ways:
            self._luck.last = luck
            found.append(self._worth(s if way is ways[-1] else s.copy(), way, False, may_follow))
        if chooser not in s.seating.team[self._player]:
            return min(found, key=by_worth)
        best = max(found, key=by_worth)
        return best._replace(plan=(options, ways[found.index(best)])) if ways is options else best

    def _followed(self, s: State) -> Tried:
        assert s.question
        slots = {slot for card in self._boosted for slot in (s.place[card], s.places[s.place[card]].facing)}
        named = {"card": self._boosted, "slot": slots}
        moves = [
            option
            for option in s.question.options
            if any(
                value in named.get(blank.type, ()) for blank, value in zip(option[0].blanks, option[1:], strict=False)
            )
        ]
        found = [self._worth(s.copy(), move, False, False) for move in moves[:_WAYS]]
        return max([self._judged(s), *found], key=by_worth)._replace(passes=False)

    def _after_jump(self, s: State, stage: int) -> Tried:
        """Ending a phase is like doing nothing: what is tidied away after it would have gone after any move."""
        before = self._judged(s)._replace(passes=True)
        if stage == len(s.program.stages) - 1:
            return before
        is_next, self._may_fork, self._may_follow = stage == s.stage + 1, False, False
        s = s.copy()
        s.busy, s.applying, s.stack, s.ask, s.skips = 0, (), [(run_stages, (stage,))], self._ask, self._skips
        with suppress(*_ENDS, Jump):
            _run(s)
        after = self._judged(s)._replace(passes=True)
        return before if is_next and abs(after.worth) < WIN else after

    def _skips(self, s: State, player: int, may_pass: bool) -> bool:
        # After a move of the player's own, the others finish the trick or the round, by chance.
        if s.busy or (player != self._player and s.turn == self.world.turn and not self.world.busy):
            return may_pass
        self._passes = s.turn != self.world.turn or s.stage != self.world.stage
        if self._may_follow and player == self._player and not self._passes and s.hooks != self.world.hooks:
            self._boosted = {hook.card for hook in _fleeting(s) if hook not in self.fleeting}
            if self._boosted:
                return False
        raise _Stop

    def _ask(self, s: State, player: int, options: Sequence[Option], prompt: Prompt) -> bool:
        self._questions -= 1
        if self._questions < 0:
            raise _Stop
        first = options[0]
        if prompt.offer and not s.busy:
            if player == self._player:
                return suspend(s, player, options, prompt)
            s.answer = options[self._luck.roll(len(options)) - 1]
        elif self._may_fork and len(options) > 1 and first is not ACCEPT and not _is_card_out_of_play(s, first):
            return suspend(s, player, options, prompt)
        else:
            s.answer = first
        return False


def _fleeting(s: State) -> list[Hook]:
    return [hook for each in filter(None, s.hooks) for hook in each if hook.until and hook.until.kind == "this turn"]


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
