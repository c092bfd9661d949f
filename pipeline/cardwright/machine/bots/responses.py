"""Which responses greedy tries. It keeps them for when something is about to happen."""

from collections.abc import Callable, Hashable, Sequence
from math import inf

from cardwright.machine import ir
from cardwright.machine.bots.options import families_of
from cardwright.machine.bots.trials import MOST_TRIED, Trials
from cardwright.machine.runtime.state import Option, State

_IDLE_ENOUGH = 2


class Responses:
    def __init__(self, has_score: bool) -> None:
        self._has_score = has_score
        #: For each place in the rules where it may respond: how often nothing was about to happen there.
        self._idle: dict[Hashable, float] = {}
        #: How the cards stood when it last thought of responding, and what was of no help then.
        self._position: object = None
        self._no_help: set[Option] = set()

    def tried(
        self, s: State, options: Sequence[Option], passing: Option, imagine: Callable[[State], Trials]
    ) -> Trials | None:
        """None if it passes without more thought."""
        where = tuple([(function, arguments[:1]) for function, arguments in s.stack if function.__name__ == "resume"])
        if self._idle.get(where, 0) >= _IDLE_ENOUGH:
            return None
        if (position := (s.turn, s.busy, s.moved, s.timed, s.face_down, s.counters)) != self._position:
            self._position = (*position[:4], s.face_down[:], list(map(list.copy, s.counters)))
            self._no_help = set()
        families = [each for key, each in families_of(options).items() if key not in self._no_help and key != passing]
        if not families:
            return None
        trials = imagine(s)
        passed = trials.of(passing)
        if self._has_score and passed.end.moved == s.moved and abs(trials.gain(passed)) < 1:
            self._idle[where] = self._idle.get(where, 0) + 1
            return None
        self._idle[where], trials.targets = -inf, _involved(s, passed.end)
        for family in families[:MOST_TRIED]:
            if trials.best_of(family).worth <= passed.worth:
                self._no_help.add(family[0][:2])
        return trials


def _involved(s: State, after: State) -> set[int]:
    """The cards that the table's counters name, such as an attacker; those facing them; and those about to leave."""
    counters = s.program.layout.counters["table"].values()
    named = [s.values[counter.index] for counter in counters if counter.type == ir.CARD]
    facing = [s.occupant[s.places[s.place[card]].facing] for card in named]
    leaving = [card for card, place in enumerate(s.place) if place != after.place[card]]
    return {*named, *facing, *leaving} - {0}
