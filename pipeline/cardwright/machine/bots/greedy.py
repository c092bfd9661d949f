"""The greedy bot. It tries moves on a state that is dealt afresh from what its seat knows, and takes the best."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from random import Random

from cardwright.machine.bots.chance import BorrowedDice
from cardwright.machine.bots.judging import Score
from cardwright.machine.bots.options import families_of, is_made_in_play
from cardwright.machine.bots.responses import Responses
from cardwright.machine.bots.trials import EAGERNESS, MOST_TRIED, Experience, NextChoice, Trials, Tried
from cardwright.machine.play.redealing import Imagination
from cardwright.machine.runtime.state import Hook, Option, State

_SOMETHING = 2 * EAGERNESS


class _Prospect:
    """What a move came to when it was last tried."""

    __slots__ = ("_lasting", "gain", "trials", "tried")

    def __init__(self, trials: Trials, tried: Tried) -> None:
        self.trials, self.tried, self.gain = trials, tried, trials.gain(tried)
        self._lasting: float | None = None

    def lasting_gain(self) -> float:
        if self._lasting is None:
            self._lasting = self.trials.lasting_gain(self.tried)
        return self._lasting


class Greedy:
    """With `trusting`, the states that it is given are imagined already, and it takes all that is in them to be so."""

    def __init__(self, score: Score | None, random: Random, trusting: bool = False) -> None:
        self._score, self._chance = score, random.random
        self._imagination = None if trusting else Imagination(BorrowedDice(random))
        self._experience, self._responses = Experience(), Responses(bool(score))
        #: The turn, and what cards have been given for it. When either changes, most prospects are out of date.
        self._moment: tuple[int, list[Hook]] = -1, []
        self._prospects: dict[Option, _Prospect] = {}
        self._board: object = None
        #: The moves that have been seen to end its turn or phase.
        self._passing: set[Option] = set()
        self._next_choice: NextChoice | None = None
        self._moved_in_play = True

    def __call__(self, s: State, options: Sequence[Option]) -> Option:
        assert s.question
        player, _, prompt = s.question
        if self._next_choice and self._next_choice[0] == options and s.turn == self._moment[0]:
            choice, self._next_choice = self._next_choice[1], None
            return choice
        if prompt.default and s.busy and prompt.default in options:
            # Whatever could answer a card of its own may as well come after that card.
            is_own = s.busy == 1 and s.active == player and not self._moved_in_play
            if is_own or not (trials := self._responses.tried(s, options, prompt.default, self._trials)):
                return prompt.default
            worths = _worths(trials)
        elif prompt.offer and not s.busy:
            worths = self._moves(trials := self._trials(s), self._families(options))
        else:
            trials = self._trials(s)
            for family in self._families(options).values():
                trials.best_of(family)
            worths = _worths(trials)
        most = max(worths.values())
        best = [option for option, worth in worths.items() if worth == most]
        choice = best[int(self._chance() * len(best))]
        self.note(s, choice)
        if choice is not prompt.default:
            self._next_choice = trials.found[choice].next_choice
        return choice

    def note(self, s: State, choice: Option) -> None:
        """Its seat has made this choice."""
        self._experience.made.add(choice)
        if not s.busy:
            self._moved_in_play, self._next_choice = is_made_in_play(s, choice), None

    def _trials(self, s: State) -> Trials:
        assert s.question
        world = self._imagination.world(s, s.question.player) if self._imagination else s
        trials = Trials(self._score, world, self._chance(), self._experience)
        if s.turn != self._moment[0]:
            self._experience.made, self._next_choice = set(), None
        if (s.turn, trials.fleeting) != self._moment:
            self._moment = s.turn, trials.fleeting
            self._prospects = {key: each for key, each in self._prospects.items() if _has_missed(s, key, each)}
        return trials

    def _moves(self, trials: Trials, families: dict[Option, list[Option]]) -> dict[Option, float]:
        """One that raises the score comes before one that only turns its hopes into lasting gains."""
        s, prospects = trials.world, self._prospects
        if (board := (len(s.place), s.hooks)) != self._board:  # a card has left play, or a number may have changed
            self._board = board[0], s.hooks[:]
            for key in [key for key in prospects if is_made_in_play(s, key)]:
                del prospects[key]
        hopeful = [key for key in families if key not in self._passing and self._last(key, _gain) > _SOMETHING]
        if not self._try_in_order(trials, families, hopeful, _gain):
            tried = {key for key in families if key in prospects and prospects[key].trials.world.turn == s.turn}
            given_up = {key for key in tried if _has_missed(s, key, prospects[key]) and key not in self._passing}
            left = [key for key in families if key not in given_up or prospects[key].lasting_gain() > -_SOMETHING]
            self._try_in_order(trials, families, left or families, _Prospect.lasting_gain)
        worths = self._merits(trials)
        # A card from a hand has been tried in one place. The best is now tried in the others.
        if len(family := families[max(worths, key=worths.__getitem__)[:2]]) > 1:
            trials.best_of(family)
            return self._merits(trials)
        return worths

    def _last(self, key: Option, measure: Callable[[_Prospect], float]) -> float:
        return measure(self._prospects[key]) if key in self._prospects else inf

    def _try_in_order(
        self,
        trials: Trials,
        families: dict[Option, list[Option]],
        keys: Iterable[Option],
        measure: Callable[[_Prospect], float],
    ) -> bool:
        """A move that gained little when it was last tried waits until nothing better is left. True if one gains."""
        hopes, best = {key: self._last(key, measure) for key in keys}, 0.0
        for key in sorted(hopes, key=hopes.__getitem__, reverse=True):
            if best > _SOMETHING and hopes[key] <= best:
                break
            family = families[key]
            if family[0] not in trials.found:
                tried = trials.best_of(family) if is_made_in_play(trials.world, key) else trials.of(family[0])
                self._prospects[key] = _Prospect(trials, tried)
                if tried.passes and len(key) == 1:
                    self._passing.add(key)
            if measure is not _gain and self._prospects[key].gain > _SOMETHING:
                return True
            best = max(best, measure(self._prospects[key]))
        return best > _SOMETHING

    def _merits(self, trials: Trials) -> dict[Option, float]:
        worths = _worths(trials)
        if max(worths.values()) - trials.standing().worth > _SOMETHING:
            return worths
        known = {each.tried: each for each in self._prospects.values()}
        return {
            option: known[tried].lasting_gain() if tried in known else trials.lasting_gain(tried)
            for option, tried in trials.found.items()
        }

    def _families(self, options: Sequence[Option]) -> dict[Option, list[Option]]:
        families = families_of(options)
        if len(families) <= MOST_TRIED:
            return families
        *others, last = families
        return {key: families[key] for key in (*sorted(others, key=lambda _: self._chance())[:MOST_TRIED], last)}


def _gain(prospect: _Prospect) -> float:
    return prospect.gain


def _worths(trials: Trials) -> dict[Option, float]:
    return {option: tried.worth for option, tried in trials.found.items()}


def _has_missed(s: State, key: Option, prospect: _Prospect) -> bool:
    """Whether it is a card or an ability that found no good target. Those take the longest to try."""
    return prospect.gain <= 0 and prospect.tried.next_choice is not None and not is_made_in_play(s, key)
