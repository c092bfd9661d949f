"""An effect as it resolves: its steps, its costs, and the choices that they ask for."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from cardwright.engine.decisions import Decision, Move, Play, seat_name
from cardwright.games.miryiad import happenings as log
from cardwright.games.miryiad.effects.filters import PickedCards, Picking
from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.profiles import LANES, Profile
from cardwright.games.miryiad.rules.costs import Purse, card_claims
from cardwright.games.miryiad.rules.numbers import numbers
from cardwright.games.miryiad.rules.source import Source
from cardwright.games.miryiad.state import Player, Soul, Waiting

if TYPE_CHECKING:
    from cardwright.games.miryiad.duel import Duel

ACCEPT, DECLINE = ("accept",), ("decline",)
_CHOOSE_LANE = [[("choose", seat_name(seat), lane) for lane in LANES] for seat in range(2)]
T = TypeVar("T")


@dataclass(slots=True, eq=False)
class Resolution(Source):
    #: The Wits in whose window this was played or used.
    answering: Waiting | None = None
    #: The Soul whose COST this is: it is paid with other cards.
    spared: Soul | None = None
    #: While a cost is being paid, its steps after this one.
    owed: tuple[Step, ...] | None = None
    #: The step that is resolving.
    step: Step | None = None
    #: The Souls that it has chosen, while it has more to choose.
    chosen: tuple[Soul, ...] = ()

    def numbers(self, soul: Soul) -> tuple[int, int]:
        return numbers(self.duel, soul)

    def perform(self, steps: Sequence[Step]) -> Play[None]:
        if self.owed is not None:  # steps inside a cost are part of it
            return (yield from self.pay(steps))
        for self.step in steps:
            if asking := self.step.resolve(self):
                yield from asking
        return None

    def can_pay(self, steps: Sequence[Step], purse: Purse | None = None) -> bool:
        purse = purse or Purse()
        for step in (*steps, *self.owed) if self.owed else steps:  # noqa: SIM110 - `all` is slower, and this is hot
            if not step.reserve(self, purse):
                return False
        return True

    def pay(self, steps: Sequence[Step]) -> Play[None]:
        outer = self.owed
        for index, step in enumerate(steps):
            self.step, self.owed = step, (*steps[index + 1 :], *(outer or ()))
            yield from step.resolve(self) or ()
        self.owed = outer

    def pay_cost(self) -> Play[bool]:
        """A card's COST is paid in full or not at all."""
        payable = self.can_pay(self.profile.cost)
        self.duel.log.append((log.PAYS_COST if payable else log.CANNOT_PAY, self.player.seat, self.profile.card))
        if payable:
            yield from self.pay(self.profile.cost)
        return payable

    def flip(self, soul: Soul) -> Play[bool]:
        return flip(self.duel, soul)

    # Choices

    def _ask(self, player: Player, moves: Sequence[Move], prompt: str, up_to: bool = False) -> Play[Move]:
        if up_to:
            moves, prompt = [*moves, DECLINE], f"{prompt}, or decline"
        self.duel.asking = self
        move = yield Decision(player.seat, moves, prompt)
        self.duel.asking = None
        if move == DECLINE:
            self.duel.log.append((log.DECLINES, player.seat))
        return move

    def _at_random(self, candidates: list[T]) -> T:
        return candidates[self.duel.dice.roll(len(candidates)) - 1]

    def offer(self, what: str, player: Player | None = None) -> Play[bool]:
        prompt = f"accept or decline the {what} of {self.profile.card.name}"
        return (yield from self._ask(player or self.player, (ACCEPT, DECLINE), prompt)) == ACCEPT

    def pick_card(self, player: Player, pile: str, how: PickedCards, left: int, purpose: str) -> Play[Profile | None]:
        """The next of `left` cards that are to be taken from a pile. No one is asked if there is no real choice."""
        cards = how.admitted_cards(getattr(player, pile))
        if self.owed:
            cards = self._affordable(cards, card_claims(player, pile, cards), left)
        if not cards:
            return None
        if not how.up_to and (len(cards) <= left or len({card.printing for card in cards}) == 1):
            return cards[0]
        if how.random:  # a saved position need not keep the order of a pile
            return self._at_random(sorted(cards, key=lambda each: each.card.id))
        # A deck's order is secret even from the player who searches it.
        different = sorted(set(cards), key=lambda each: each.card.id) if pile == "deck" else dict.fromkeys(cards)
        moves = [each.choice for each in different]
        move = yield from self._ask(player, moves, f"choose a card to {purpose}", how.up_to)
        return None if move == DECLINE else self.duel.profiles[move[1]]  # type: ignore[index]

    def pick_soul(
        self, player: Player, souls: list[Soul], left: int, purpose: str, use: str = "", how: Picking | None = None
    ) -> Play[Soul | None]:
        """The next of `left` Souls that are to be taken. `use` is what that uses up of a Soul, in a cost."""
        if self.owed:
            souls = self._affordable(
                souls, [(use, soul) for soul in souls], left, [(use, soul) for soul in self.chosen]
            )
        if not souls:
            return None
        up_to = how is not None and how.up_to
        if len(souls) <= left and not up_to:
            return souls[0]
        if how and how.random:
            return self._at_random(souls)
        moves: list[Move] = [_CHOOSE_LANE[soul.player.seat][soul.lane] for soul in souls]
        move = yield from self._ask(player, moves, f"choose a Soul to {purpose}", up_to)
        return None if move == DECLINE else souls[moves.index(move)]

    def pick_souls(self, souls: list[Soul], how: Picking, purpose: str, use: str) -> Play[list[Soul]]:
        """Souls that are then affected at once, so they keep their order whichever is chosen first."""
        for left in range(how.count - len(self.chosen), 0, -1):
            rest = [soul for soul in souls if soul not in self.chosen]
            if not (soul := (yield from self.pick_soul(self.player, rest, left, purpose, use, how))):
                break
            self.chosen += (soul,)
        chosen, self.chosen = self.chosen, ()
        return [soul for soul in souls if soul in chosen]

    def pick_empty_lane(self, profile: Profile) -> Play[int]:
        lanes = [lane for lane, soul in enumerate(self.player.lanes) if not soul]
        if len(lanes) == 1:
            return lanes[0]
        moves = [_CHOOSE_LANE[self.player.seat][lane] for lane in lanes]
        move = yield from self._ask(self.player, moves, f"choose a lane for {profile.card.name}")
        return LANES.index(move[2])

    def _affordable(
        self, candidates: list[T], claims: list[Hashable], left: int, held: Sequence[Hashable] = ()
    ) -> list[T]:
        """The candidates that leave enough for the rest of a cost. `held` is chosen already, and not yet paid."""

        def leaves_enough(claim: Hashable) -> bool:
            purse = Purse()
            taken = [*held, claim]
            return purse.claim(taken, len(taken)) and purse.claim(claims, left - 1) and self.can_pay((), purse)

        return [each for each, claim in zip(candidates, claims, strict=True) if leaves_enough(claim)] or candidates


def come_face_up(duel: Duel, soul: Soul) -> Play[bool]:
    """A Soul that is played face-up or flipped must meet its COST, or go to the Dust."""
    profile = soul.profile
    if profile.cost and not (yield from Resolution(duel, soul.player, profile, soul, spared=soul).pay_cost()):
        duel.send_to_dust(soul)
        return False
    if profile.static:
        duel.log.append((log.HOLDS, soul.player.seat, profile.card, "STATIC"))
    return True


def flip(duel: Duel, soul: Soul) -> Play[bool]:
    soul.face_up = True
    duel.log.append((log.FLIPPED_UP, soul.player.seat, soul.profile.card, LANES[soul.lane]))
    if paid := (yield from come_face_up(duel, soul)):
        duel.trigger(soul.profile.on_flip, soul)
    return paid
