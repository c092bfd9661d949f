"""Plans for the rest of a turn: a tree of the player's own moves, of which the most promising branches grow."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from cardwright.machine.bots.chance import SameLuck
from cardwright.machine.bots.judging import WIN, Score, lasting_worth, worth
from cardwright.machine.bots.options import spread
from cardwright.machine.runtime import course
from cardwright.machine.runtime.compiled import Face
from cardwright.machine.runtime.secrets import seers
from cardwright.machine.runtime.state import Fault, Option, State

#: How many branches grow at each step, how many of them may start alike, and how long they get.
_WIDTH, _OF_A_FAMILY, _MOST_MOVES = 4, 2, 14
_MOST_OPTIONS, _WAYS, _MOST_CHOICES, _MOST_QUESTIONS = 60, 8, 6, 30


class Step(NamedTuple):
    """An option, and the imagined state in which it was taken."""

    option: Option
    state: State


Plan: TypeAlias = tuple[Step, ...]


class _Branch(NamedTuple):
    worth: float
    plan: Plan
    state: State


def without_responses(s: State, player: int, may_pass: bool) -> bool:
    """For `State.skips`."""
    return may_pass and s.busy > 0


def faces_named(s: State, option: Option) -> list[Face | None]:
    """Of the cards in an option, as far as the player who is asked sees them."""
    assert s.question
    player, _, prompt = s.question
    values = zip(option[0].blanks, option[1:], strict=False)
    cards = [value[1] if type == "effect" else value for (_, type, _), value in values if type in ("card", "effect")]
    return [
        s.printed[card] if seers(s, card) >> player & 1 or not (prompt.offer or s.face_down[card]) else None
        for card in cards
        if card > 0
    ]


class Planner:
    """For the player on whom an imagined state is waiting. No one is taken to respond."""

    def __init__(self, score: Score | None, world: State, random: Random) -> None:
        assert world.question
        self._score, self._world, self._player = score, world, world.question.player
        self._random, self._luck = random, random.random()
        #: The moves that have been seen to end the turn, each with its stage.
        self._passing: set[tuple[int, Option]] = set()
        self._ends: list[tuple[float, Plan]] = []

    def plans(self, options: Sequence[Option], count: int) -> list[Plan]:
        """The best first. Plans that come to the same score are mostly the same moves in another order."""
        branches = [_Branch(0, (), self._world)]
        for _ in range(_MOST_MOVES if self._score else 1):
            grown = [each for branch in branches for each in self._grown(branch, options)]
            if not grown or any(value == WIN for value, _ in self._ends):
                break
            unlike = {(each.worth, *each.state.values): each for each in reversed(grown)}
            branches = sorted(unlike.values(), key=lambda each: -each.worth)[:_WIDTH]
        else:
            self._ends += [(self._lasting_worth(each.state), each.plan) for each in grown]
        self._random.shuffle(self._ends)
        ranked = sorted(self._ends, key=lambda end: (-end[0], len(end[1])))
        by_value: dict[float, Plan] = {}
        by_opening: dict[Option, Plan] = {}
        for value, plan in ranked:
            by_value.setdefault(value, plan)
            by_opening.setdefault(plan[0].option, plan)
        openings = {plan[0].option for plan in by_value.values()}
        return [*by_value.values(), *(plan for opening, plan in by_opening.items() if opening not in openings)][:count]

    def _grown(self, branch: _Branch, first_options: Sequence[Option]) -> Iterator[_Branch]:
        """With one more move. A plan that it ends is set aside."""
        _, plan, s = branch
        assert s.question
        families: dict[Option, list[_Branch]] = {}
        for option in spread(s.question.options if plan else first_options, _MOST_OPTIONS):
            longer = (*plan, Step(option, s))
            is_passing = (s.stage, option) in self._passing
            for each in () if is_passing else self._outcomes(longer):
                after = each.state
                if after.question and after.question.player == self._player and after.turn == s.turn:
                    families.setdefault(option[:2], []).append(each)
                elif after.turn != s.turn and len(option) == 1 and not after.outcome:
                    is_passing = True
                else:
                    self._ends.append((each.worth, each.plan))
            if is_passing:
                self._passing.add((s.stage, option))
                self._ends.append((self._lasting_worth(s), longer))
        for family in families.values():
            yield from sorted(family, key=lambda each: -each.worth)[:_OF_A_FAMILY]

    def _outcomes(self, plan: Plan) -> list[_Branch]:
        """What its last move comes to. Each choice inside that move is settled before the next is tried."""
        s = self._after(plan[-1])
        found = [] if s.question and s.busy else [self._branch(plan, s)]
        for _ in range(_MOST_CHOICES):
            if not (s.question and s.busy):
                break
            steps = [Step(way, s) for way in spread(s.question.options, _WAYS)]
            states = list(map(self._after, steps))
            found = [self._branch((*plan, step), after) for step, after in zip(steps, states, strict=True)]
            best, s = max(zip(found, states, strict=True), key=lambda way: way[0].worth)
            plan = best.plan
        return found

    def _branch(self, plan: Plan, s: State) -> _Branch:
        """Choices that are still to come take their first answer."""
        for _ in range(_MOST_QUESTIONS):
            if not (s.question and s.busy):
                break
            s = self._after(Step(s.question.options[0], s))
        return _Branch(worth(self._score, s, self._player), plan, s)

    def _after(self, step: Step) -> State:
        """Until the move is over, or has a choice for the player. Others take their first answer."""
        option, s = step.option, step.state.copy()
        s.dice, s.skips = SameLuck(self._luck), without_responses
        try:
            for _ in range(_MOST_QUESTIONS):
                course.answer(s, option)
                if not s.question or not s.busy or s.question.player == self._player:
                    return s
                option = s.question.options[0]
        except (Fault, RecursionError):  # it is left for the real game to run into
            pass
        s.question = None
        return s

    def _lasting_worth(self, s: State) -> float:
        if s.timed:
            course.expire_turn(s := s.copy())
        return lasting_worth(self._score, s, self._player)
