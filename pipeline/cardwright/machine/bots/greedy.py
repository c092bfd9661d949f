"""The greedy bot. It tries moves on a state that is dealt afresh from what its seat knows, and takes the best."""

from collections.abc import Sequence
from random import Random

from cardwright.engine.dice import Dice
from cardwright.machine.bots.judging import Score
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
    def __init__(self, score: Score | None, random: Random) -> None:
        self._score, self._chance, self._dice = score, random.random, BorrowedDice(random)
        self._turn = -1
        #: The moves that it has made in this turn. One that gains nothing is not made twice.
        self._made: set[Option] = set()

    def __call__(self, s: State, options: Sequence[Option]) -> Option:
        assert s.question
        return self.choose(determinize(s, s.question.player, self._dice), options)

    def choose(self, world: State, options: Sequence[Option]) -> Option:
        """Takes all that is in `world` to be so."""
        worths = self.worths(world, options)
        most = max(worths.values())
        best = [option for option, worth in worths.items() if worth == most]
        choice = best[int(self._chance() * len(best))]
        self._made.add(choice)
        return choice

    def worths(self, world: State, options: Sequence[Option]) -> dict[Option, float]:
        """What each of the options that were worth trying leads to."""
        assert world.question
        player = world.question.player
        if world.turn != self._turn:
            self._turn, self._made = world.turn, set()
        trials, worths = Trials(self._score, world, player, self._chance()), dict[Option, float]()

        def attempt(option: Option) -> float:
            if option not in worths:
                worths[option] = self._inclined(trials.of(option), option, world)
            return worths[option]

        families: dict[Option, list[Option]] = {}
        for option in options:
            families.setdefault(option[:2], []).append(option)
        tried = list(families.values())
        if len(tried) > _MOST_TRIED:
            tried = [*sorted(tried[:-1], key=lambda _: self._chance())[:_MOST_TRIED], tried[-1]]
        best = max([family[0] for family in tried], key=attempt)
        # Of `play CARD LANE`, each card is tried in one lane, and then the best card in each lane.
        several = [family for family in tried if len(family) > 1]
        for family in sorted(several, key=lambda family: -worths[family[0]])[:2]:
            best = family[0]
            for blank in range(2, len(best)):
                near = [
                    each for each in family if each[blank + 1 :] == best[blank + 1 :] and each[:blank] == best[:blank]
                ]
                best = max(near[:_MOST_TRIED], key=attempt)
        return worths

    def _inclined(self, tried: Tried, option: Option, world: State) -> float:
        assert world.question
        prompt = world.question.prompt
        if prompt.offer and not world.busy:
            return tried.worth if tried.passes else tried.worth + (-_EAGERNESS if option in self._made else _EAGERNESS)
        return tried.worth + _EAGERNESS * (option == prompt.default or option is ACCEPT)
