"""Whether a cost can be paid in full, when its steps may want the same cards.

A cost is a list of demands, each one of:

    ("amount", what, wanted, available)      so much of something whose units are all alike
    ("cards", use, candidates, wanted, zone) so many of these cards; what will come to `zone` serves too
    ("gift", zone, count)                    cards that will have come to a zone by then
"""

from collections.abc import Hashable, Sequence
from typing import Any

from cardwright.machine.runtime.compiled import Line
from cardwright.machine.runtime.events import Bound
from cardwright.machine.runtime.state import State

Demand = tuple[Any, ...]


class Reservation:
    """What the steps of a cost have set aside so far. Nothing is really paid."""

    def __init__(self) -> None:
        self._amounts: dict[Hashable, int] = {}
        self._gifts: dict[int, int] = {}
        #: Each thing that is set aside, with all the things that would have done as well.
        self._claims: dict[Hashable, Sequence[Hashable]] = {}

    def meets(self, demands: Sequence[Demand]) -> bool:
        for sort, *terms in demands:
            if sort == "gift":
                self._gifts[terms[0]] = self._gifts.get(terms[0], 0) + terms[1]
            elif sort == "amount":
                what, wanted, available = terms
                total = self._amounts[what] = self._amounts.get(what, 0) + wanted
                if total > available:
                    return False
            else:
                use, candidates, wanted, zone = terms
                coming = [("gift", zone, index) for index in range(min(self._gifts.get(zone, 0), 100))]
                if not self.claim([*((use, card) for card in candidates), *coming], wanted):
                    return False
        return True

    def claim(self, candidates: Sequence[Hashable], count: int) -> bool:
        """Set aside any `count` of these things."""
        free = [thing for thing in candidates if thing not in self._claims]
        for thing in free[: max(count, 0)]:
            self._claims[thing] = candidates
        if count <= len(free):
            return True
        return count <= len(candidates) and all(self._claim_one(candidates, set()) for _ in range(count - len(free)))

    def _claim_one(self, candidates: Sequence[Hashable], tried: set[Hashable]) -> bool:
        """Take a free candidate, or else one whose claimant can make do with another."""
        for thing in sorted(candidates, key=self._claims.__contains__):
            if thing not in tried:
                tried.add(thing)
                if thing not in self._claims or self._claim_one(self._claims[thing], tried):
                    self._claims[thing] = candidates
                    return True
        return False


def payable(s: State, demands: Sequence[Demand]) -> bool:
    if len(demands) == 1 and demands[0][0] == "cards":  # as nearly always
        return bool(len(demands[0][2]) >= demands[0][3])
    return Reservation().meets(demands)


def affordable(s: State, cards: Sequence[int], use: int, left: int, held: Sequence[int], owed: Sequence[Demand]) -> Any:
    """The cards that leave enough for the rest of a cost. `held` are chosen already, and not yet paid."""
    claims = [(use, card) for card in cards]

    def leaves_enough(card: int) -> bool:
        reservation, taken = Reservation(), [(use, each) for each in (*held, card)]
        return reservation.claim(taken, len(taken)) and reservation.claim(claims, left - 1) and reservation.meets(owed)

    return list(filter(leaves_enough, cards)) or cards


def can_pay(s: State, effects: Sequence[Bound], also: Sequence[Demand]) -> bool:
    """Whether the effects can be used and their costs paid, on top of `also`."""
    demands: list[Demand] = []
    for line, card in effects:
        you = s.controller[card]
        if ((card, line) in s.spent) or (line.usable and not line.usable(s, you, card)):
            return False
        if line.demands:
            demands += line.demands(s, you, card)
    if any(demand[0] == "amount" for demand in demands):
        return payable(s, [*also, *demands])
    # Nothing here can want what `also` takes, so each is tested by itself, which is quicker.
    for demand in also:
        if len(also) > 1 or demand[0] != "amount":
            return payable(s, [*also, *demands])
        if demand[2] > demand[3]:
            return False
    return not demands or payable(s, demands)


def pay(s: State, effects: Sequence[Bound]) -> bool:
    for index, (line, card) in enumerate(effects):
        if line.effect.limit:
            s.spent = s.spent | {(card, line): line.effect.limit}
        if line.pay:
            if s.uses is not None:
                s.uses.append(("fired", s.controller[card], s.printed[card]))
            if line.pay(s, s.controller[card], card):
                s.unwound.append((pay, (effects[index + 1 :],)))
                return True
    return False


def note_payment(s: State, card: int, line: Line, values: tuple[Any, ...]) -> None:
    s.payments = (*s.payments[-100:], (card, line, values))


def payment(s: State, card: int, line: Line, otherwise: tuple[Any, ...]) -> tuple[Any, ...]:
    for index in reversed(range(len(s.payments))):
        if s.payments[index][:2] == (card, line):
            values, s.payments = s.payments[index][2], s.payments[:index] + s.payments[index + 1 :]
            return values
    return otherwise
