"""The greedy bot. It tries moves on a state that is dealt afresh from what its seat knows, and takes the best."""

from collections.abc import Sequence
from math import inf
from random import Random

from cardwright.engine.dice import Dice
from cardwright.machine.bots.judging import Score, worth
from cardwright.machine.bots.trials import Trials, Tried
from cardwright.machine.play.view import determinize
from cardwright.machine.runtime.choices import ACCEPT
from cardwright.machine.runtime.state import Option, State

#: Breaks a tie in favour of doing something, since a score may not show what playing a Treasure is good for.
_EAGERNESS = 0.001
_MOST_TRIED = 40


class BorrowedDice(Dice):
    """Draws on a bot's own chance."""

    def __init__(self, random: Random) -> None:
        self._random = random.random


class Greedy:
    """With `trusting`, the states that it is given are imagined already, and it takes all that is in them to be so."""

    def __init__(self, score: Score | None, random: Random, trusting: bool = False) -> None:
        self._score, self._chance, self._dice = score, random.random, None if trusting else BorrowedDice(random)
        self._turn = -1
        #: Of this turn: the moves that it has made, and what each family of moves gained when it was last tried.
        self._made: set[Option] = set()
        self._gains: dict[Option, float] = {}
        self._plan: tuple[Sequence[Option], Option] | None = None

    def __call__(self, s: State, options: Sequence[Option]) -> Option:
        assert s.question
        if self._plan and self._plan[0] == options:
            choice, self._plan = self._plan[1], None
            return choice
        tried = self.tried(s, options)
        most = max([each.worth for each in tried.values()])
        best = [option for option, each in tried.items() if each.worth == most]
        choice = best[int(self._chance() * len(best))]
        self._made.add(choice)
        if choice != s.question.prompt.default:
            self._plan = tried[choice].plan
        elif s.question.prompt.offer and not s.busy:
            self._plan = None
        return choice

    def note(self, choice: Option) -> None:
        """Of a move that another bot has made on its advice."""
        self._made.add(choice)

    def tried(self, s: State, options: Sequence[Option], thorough: bool = False) -> dict[Option, Tried]:
        """What the options that were worth trying lead to."""
        assert s.question
        player, _, prompt = s.question
        if s.turn != self._turn:
            self._turn, self._made, self._gains, self._plan = s.turn, set(), {}, None
        world = determinize(s, player, self._dice) if self._dice else s
        trials, found = Trials(self._score, world, player, self._chance()), dict[Option, Tried]()
        at_rest = prompt.offer and not s.busy

        def attempt(option: Option) -> float:
            if option not in found:
                value, passes, plan = trials.of(option)
                if at_rest and not passes:  # a move that gains nothing is not made twice
                    value += -_EAGERNESS if option in self._made else _EAGERNESS
                elif not at_rest and (option is ACCEPT or option is prompt.default):
                    value += _EAGERNESS
                found[option] = Tried(value, passes, plan)
            return found[option].worth

        families = self._families(options)
        # What gained little a move ago will hardly gain more now, so it waits until nothing better is left.
        gains, best = self._gains if at_rest and not thorough else {}, 0.0
        now = worth(self._score, world, player) if at_rest else 0
        for key in sorted(families, key=lambda key: -gains.get(key, inf)):
            if best > 2 * _EAGERNESS and gains.get(key, inf) <= best:
                break
            gains[key] = attempt(families[key][0]) - now
            best = max(best, gains[key])
        # Of `play CARD LANE`, each card has been tried in one lane. The best is now tried in the others.
        leaders = sorted(found, key=lambda option: -found[option].worth)
        for leader in leaders if thorough else [each for each in leaders[:2] if len(families[each[:2]]) > 1][:1]:
            for blank in range(2, len(leader)):
                alike = [each for each in families[leader[:2]] if _differ_only_in(blank, each, leader)]
                leader = max(alike[:_MOST_TRIED], key=attempt)
        return found

    def _families(self, options: Sequence[Option]) -> dict[Option, list[Option]]:
        """The moves that start alike: with their form, and what is in their first blank."""
        families: dict[Option, list[Option]] = {}
        for option in options:
            families.setdefault(option[:2], []).append(option)
        if len(families) <= _MOST_TRIED:
            return families
        *others, last = families
        return {key: families[key] for key in (*sorted(others, key=lambda _: self._chance())[:_MOST_TRIED], last)}


def _differ_only_in(blank: int, one: Option, other: Option) -> bool:
    return one[:blank] == other[:blank] and one[blank + 1 :] == other[blank + 1 :]
