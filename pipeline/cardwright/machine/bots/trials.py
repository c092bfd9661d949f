"""A move is tried on a copy of an imagined state, by the real rules, until its player has the next move to make."""

from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TypeAlias

from cardwright.machine.bots.chance import SameLuck
from cardwright.machine.bots.judging import WIN, Score, lasting_worth, worth
from cardwright.machine.bots.options import chosen_card, is_card_out_of_play, spread, subject_of
from cardwright.machine.runtime.choices import ACCEPT
from cardwright.machine.runtime.course import expire_turn, run_stages
from cardwright.machine.runtime.state import FUEL, Endless, Fault, GameOver, Hook, Jump, Option, Prompt, State, suspend

#: The first choice that follows a move is tried in up to so many ways. Later ones take their first answer.
_WAYS = 8
_MOST_QUESTIONS, MOST_TRIED = 40, 40
#: Breaks a tie in favour of doing something, since a score may not show what playing a Treasure is good for.
EAGERNESS = 0.001
#: The choice that followed a move, if it was the player's own: its options, and the best of them.
NextChoice: TypeAlias = tuple[Sequence[Option], Option]


@dataclass(eq=False, slots=True)
class Tried:
    worth: float
    #: Whether the move gives up the player's turn to act.
    passes: bool
    #: The state that it came to.
    end: State
    next_choice: NextChoice | None = None
    #: The part of its worth that only breaks a tie.
    leaning: float = 0


@dataclass(slots=True)
class Experience:
    """What a bot has learnt in a match."""

    #: The moves that it has made in this turn.
    made: set[Option] = field(default_factory=set)
    #: For a choice that follows a card's move: the player whose cards make the better targets.
    sides: dict[Hashable, int] = field(default_factory=dict)


by_worth = attrgetter("worth")


class _Stop(Exception):
    pass


#: A fault is left for the real game to run into.
_ENDS = (_Stop, GameOver, Endless, Fault, RecursionError)


class Trials:
    """The trials of the player on whom a state is waiting. No one is taken to respond.

    What lasts only for this turn is worth nothing in itself. So a move that gives a card such a thing is also tried
    with each next move of that card, such as its attack.
    """

    def __init__(self, score: Score | None, world: State, luck: float, experience: Experience) -> None:
        assert world.question
        self._score, self.world, self._luck, self._experience = score, world, SameLuck(luck), experience
        self._player, self._prompt = world.question.player, world.question.prompt
        self.fleeting = _fleeting(world)
        self.found: dict[Option, Tried] = {}
        #: If a choice has any of these cards, only they are tried.
        self.targets: Collection[int] = ()
        self._standing: Tried | None = None
        self._lasting: float | None = None
        self._move: Option = ()
        self._questions = 0
        self._passes = self._may_fork = self._may_follow = False
        self._boosted: set[int] = set()

    def standing(self) -> Tried:
        """With no move made."""
        if not self._standing:
            self._standing = self._judged(self.world.copy() if self.world.timed else self.world)
        return self._standing

    def gain(self, tried: Tried) -> float:
        return tried.worth - self.standing().worth

    def lasting_gain(self, tried: Tried) -> float:
        """Without what the score hopes of the rest of the turn."""
        if self._lasting is None:
            self._lasting = lasting_worth(self._score, self.standing().end, self._player)
        if self._lasting == self.standing().worth:
            return self.gain(tried)
        return lasting_worth(self._score, tried.end, self._player) - self._lasting + tried.leaning

    def of(self, option: Option) -> Tried:
        if option not in self.found:
            world, is_default = self.world, option is self._prompt.default
            self._luck.last, self._passes, self._move = self._luck.start, True, option
            may_fork = not (world.busy and (is_default or is_card_out_of_play(world, option)))
            is_response = world.busy and self._prompt.default
            tried = self.found[option] = self._worth(world.copy(), option, may_fork, may_fork and not is_response)
            if world.busy or not self._prompt.offer:
                tried.leaning = EAGERNESS * (option is ACCEPT or is_default)
            elif not tried.passes:
                tried.leaning = -EAGERNESS if option in self._experience.made else EAGERNESS
            tried.worth += tried.leaning
        return self.found[option]

    def best_of(self, family: list[Option]) -> Tried:
        """One blank at a time: of `play CARD LANE [face-down]`, each lane, and then the best lane face-down."""
        best = family[0]
        for blank in range(2, len(best)):
            alike = [each for each in family if each[:blank] == best[:blank] and each[blank + 1 :] == best[blank + 1 :]]
            best = max(alike[:MOST_TRIED], key=lambda option: self.of(option).worth)
        return self.of(best)

    def _judged(self, s: State) -> Tried:
        if s.timed and not s.outcome:
            with suppress(*_ENDS):
                expire_turn(s)
        s.ask, s.skips = suspend, None  # or the state and these trials would keep each other in memory
        return Tried(worth(self._score, s, self._player), self._passes, s)

    def _worth(self, s: State, option: Option, may_fork: bool, may_follow: bool) -> Tried:
        s.answer, s.ask, s.skips, s.dice, s.fuel = option, self._ask, self._skips, self._luck, FUEL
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
        chooser, options, prompt = s.question
        subject, sides = subject_of(self.world, self._move), self._experience.sides
        choice = self._move[0], self.world.face[subject].id, prompt.words
        whose = {way: s.controller[chosen_card(way)] for way in options}
        ways = _narrowed(options, {way for way in options if whose[way] == sides.get(choice)})
        ways = spread(_narrowed(ways, {way for way in ways if chosen_card(way) in self.targets}), _WAYS)
        luck, found = self._luck.last, dict[Option, Tried]()
        for way in ways:
            self._luck.last = luck
            found[way] = self._worth(s if way is ways[-1] else s.copy(), way, False, may_follow)
        if chooser not in s.seating.team[self._player]:
            return min(found.values(), key=by_worth)
        way = max(found, key=lambda each: found[each].worth)
        best, others = found[way], [found[each].worth for each in ways if whose[each] not in (0, whose[way])]
        if subject and whose[way] and others and max(others) < best.worth:
            sides[choice] = whose[way]
        best.next_choice = options, way
        return best

    def _followed(self, s: State) -> Tried:
        assert s.question
        slots = {slot for card in self._boosted for slot in (s.place[card], s.places[s.place[card]].facing)}
        named = {"card": self._boosted, "slot": slots}
        moves = [
            option
            for option in s.question.options
            for blank, value in zip(option[0].blanks, option[1:], strict=False)
            if blank.type in named and value in named[blank.type]
        ]
        found = [self._worth(s.copy(), move, False, False) for move in moves[:_WAYS]]
        best = max([self._judged(s), *found], key=by_worth)
        best.passes = False
        return best

    def _after_jump(self, s: State, stage: int) -> Tried:
        """Ending a phase is like doing nothing: what is tidied away after it would have gone after any move."""
        before = self._judged(s)
        before.passes = True
        if stage == len(s.program.stages) - 1:
            return before
        is_next, self._may_fork, self._may_follow = stage == s.stage + 1, False, False
        s = s.copy()
        s.busy, s.applying, s.stack, s.ask, s.skips = 0, (), [(run_stages, (stage,))], self._ask, self._skips
        with suppress(*_ENDS, Jump):
            _run(s)
        after = self._judged(s)
        after.passes = True
        return before if is_next and abs(after.worth) < WIN else after

    def _skips(self, s: State, player: int, may_pass: bool) -> bool:
        # After a move of the player's own, the others finish the trick or the round, by chance.
        if s.busy or (player != self._player and s.turn == self.world.turn and not self.world.busy):
            return may_pass
        self._passes = s.turn != self.world.turn or s.stage != self.world.stage
        if self._may_follow and player == self._player and not self._passes and s.timed:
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
        elif self._may_fork and len(options) > 1 and first is not ACCEPT and not is_card_out_of_play(s, first):
            return suspend(s, player, options, prompt)
        else:
            s.answer = first
        return False


def _fleeting(s: State) -> list[Hook]:
    return [hook for key in s.timed for hook in s.hooks[key] if hook.until and hook.until.kind == "this turn"]


def _narrowed(ways: Sequence[Option], likely: set[Option]) -> Sequence[Option]:
    """If there are any likely cards, the other cards are left out."""
    return [way for way in ways if way in likely or not chosen_card(way)] if likely else ways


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
