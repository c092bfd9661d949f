"""The greedy bot. It tries moves on a state that is dealt afresh from what its seat knows, and takes the best."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Any, TypeAlias

from cardwright.engine.dice import Dice
from cardwright.machine.bots.judging import Score
from cardwright.machine.bots.trials import Plan, Trials, Tried, by_worth
from cardwright.machine.play.view import determinize
from cardwright.machine.runtime.choices import ACCEPT
from cardwright.machine.runtime.state import Hook, Option, State

#: Breaks a tie in favour of doing something, since a score may not show what playing a Treasure is good for.
_EAGERNESS = 0.001
_MOST_TRIED, _IDLE_ENOUGH = 40, 2
#: Whether a move raises the score; and by how much, or else how much more is kept when the turn is over.
Merit: TypeAlias = tuple[bool, float]
_UNKNOWN: Merit = True, inf


class BorrowedDice(Dice):
    """Draws on a bot's own chance."""

    def __init__(self, random: Random) -> None:
        self._random = random.random


class Greedy:
    """With `trusting`, the states that it is given are imagined already, and it takes all that is in them to be so."""

    def __init__(self, score: Score | None, random: Random, trusting: bool = False) -> None:
        self._score, self._chance, self._dice = score, random.random, None if trusting else BorrowedDice(random)
        #: What it has learnt since the turn began, or since a card was given something for the turn.
        self._moment: tuple[int, list[Hook]] = -1, []
        self._merits: dict[Option, Merit] = {}
        self._made: set[Option] = set()
        self._plan: Plan | None = None
        #: For each place in the rules where it may respond: how often nothing was about to happen there.
        self._idle: dict[Any, float] = {}

    def __call__(self, s: State, options: Sequence[Option]) -> Option:
        assert s.question
        prompt = s.question.prompt
        if self._plan and self._plan[0] == options and s.turn == self._moment[0]:
            choice, self._plan = self._plan[1], None
            return choice
        if prompt.default and s.busy and prompt.default in options:
            found = self._responses(s, options, prompt.default)
            if not found:
                return prompt.default
        elif prompt.offer and not s.busy:
            found = self._moves(self._trials(s), options)
        else:
            found = self.tried(s, options)
        most = max(map(by_worth, found.values()))
        best = [option for option, each in found.items() if each.worth == most]
        choice = best[int(self._chance() * len(best))]
        self.note(choice)
        if choice is not prompt.default:
            self._plan = found[choice].plan
        return choice

    def note(self, choice: Option) -> None:
        self._made.add(choice)

    def tried(self, s: State, options: Sequence[Option]) -> dict[Option, Tried]:
        """What the options lead to, with none put off."""
        trials, families, found = self._trials(s), self._families(options), dict[Option, Tried]()
        for family in families.values():
            self._try_family(trials, family, found)
        return found

    def _trials(self, s: State) -> Trials:
        assert s.question
        world = determinize(s, s.question.player, self._dice) if self._dice else s
        trials = Trials(self._score, world, s.question.player, self._chance())
        if s.turn != self._moment[0]:
            self._made, self._plan = set(), None
        if (s.turn, trials.fleeting) != self._moment:
            self._moment, self._merits = (s.turn, trials.fleeting), {}
        return trials

    def _try(self, trials: Trials, option: Option, found: dict[Option, Tried]) -> float:
        if option not in found:
            tried = trials.of(option)
            found[option] = Tried(tried.worth + self._leaning(trials.world, option, tried), *tried[1:])
        return found[option].worth

    def _leaning(self, s: State, option: Option, tried: Tried) -> float:
        assert s.question
        prompt = s.question.prompt
        if s.busy or not prompt.offer:
            return _EAGERNESS * (option is ACCEPT or option is prompt.default)
        return 0 if tried.passes else -_EAGERNESS if option in self._made else _EAGERNESS

    def _try_family(self, trials: Trials, family: list[Option], found: dict[Option, Tried]) -> None:
        """One blank at a time: of `play CARD LANE [face-down]`, each lane, and then the best lane face-down."""
        best = family[0]
        self._try(trials, best, found)
        for blank in range(2, len(best)):
            alike = [each for each in family if _differ_only_in(blank, each, best)]
            best = max(alike[:_MOST_TRIED], key=lambda option: self._try(trials, option, found))

    def _responses(self, s: State, options: Sequence[Option], passing: Option) -> dict[Option, Tried]:
        """It keeps its responses for when something is about to happen."""
        where = tuple([(function, arguments[:1]) for function, arguments in s.stack if function.__name__ == "resume"])
        if self._idle.get(where, 0) >= _IDLE_ENOUGH:
            return {}
        trials, found = self._trials(s), dict[Option, Tried]()
        self._try(trials, passing, found)
        if trials.is_idle(found[passing]):
            self._idle[where] = self._idle.get(where, 0) + 1
            return {}
        self._idle[where] = -inf
        for family in self._families(options).values():
            self._try_family(trials, family, found)
        return found

    def _moves(self, trials: Trials, options: Sequence[Option]) -> dict[Option, Tried]:
        """The best moves. One that raises the score comes before one that only turns its hopes into lasting gains."""
        families, found, merits = self._families(options), dict[Option, Tried](), dict[Option, Merit]()
        now = trials.standing()
        kept = trials.kept(now.end)

        def weigh() -> Merit:
            for option in found.keys() - merits.keys():
                tried = found[option]
                gain = tried.worth - now.worth
                if gain > 2 * _EAGERNESS or kept == now.worth:
                    merits[option] = gain > 2 * _EAGERNESS, gain
                else:
                    merits[option] = False, trials.kept(tried.end) - kept + self._leaning(trials.world, option, tried)
            return max(merits.values())

        # A card from a hand, or an ability, that gained little a move ago waits until nothing better is left.
        best: Merit = False, 0
        for key in sorted(families, key=lambda key: self._merits.get(key, _UNKNOWN), reverse=True):
            if best > (False, 2 * _EAGERNESS) and self._merits.get(key, _UNKNOWN) <= best:
                break
            if _is_made_in_play(trials.world, key):
                self._try_family(trials, families[key], found)
                best = weigh()
            else:
                self._try(trials, families[key][0], found)
                best, self._merits[key] = weigh(), merits[families[key][0]]
        # Each card has been tried in one place. The best is now tried in the others.
        leaders = sorted(found, key=merits.__getitem__, reverse=True)[:3]
        if several := [family for leader in leaders if len(family := families[leader[:2]]) > 1]:
            self._try_family(trials, several[0], found)
        best = weigh()
        return {option: tried for option, tried in found.items() if merits[option] == best}

    def _families(self, options: Sequence[Option]) -> dict[Option, list[Option]]:
        """The moves that start alike: with their form, and what is in their first blank."""
        families: dict[Option, list[Option]] = {}
        for option in options:
            families.setdefault(option[:2], []).append(option)
        if len(families) <= _MOST_TRIED:
            return families
        *others, last = families
        return {key: families[key] for key in (*sorted(others, key=lambda _: self._chance())[:_MOST_TRIED], last)}


def _is_made_in_play(s: State, option: Option) -> bool:
    """As an attack is. What it gains changes with every move."""
    type = option[0].blanks[0].type if len(option) > 1 else ""
    return type == "slot" or (type == "card" and s.places[s.place[option[1]]].in_play)


def _differ_only_in(blank: int, one: Option, other: Option) -> bool:
    return one[:blank] == other[:blank] and one[blank + 1 :] == other[blank + 1 :]
