"""The things on the table."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from cardwright.games.miryiad.effects.entries import Regenerate, StepsEntry
from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.profiles import LANES, Profile

#: What is added to a Soul's ATTACK and Life Cost.
Boost = tuple[int, int]
NO_BOOST = (0, 0)


@dataclass(slots=True, eq=False)
class Soul:
    """A Soul in a lane. One that leaves and comes back is a new Soul."""

    profile: Profile
    player: Player
    lane: int
    face_up: bool = True
    ready: bool = True
    this_turn: Boost = NO_BOOST
    lasting: Boost = NO_BOOST
    #: Souls and ITEMs, each with the player who owns and controls it.
    attached: tuple[tuple[Profile, Player], ...] = ()

    def in_play(self) -> bool:
        return self.player.lanes[self.lane] is self


@dataclass(slots=True, eq=False)
class LifeCard:
    profile: Profile
    #: The Life that remains on it; 0 is destroyed.
    left: int
    #: Whether an ability of it has been used this turn.
    used: bool = False


@dataclass(slots=True, eq=False)
class Player:
    seat: int
    opponent: Player = field(init=False, repr=False)
    sp: int = 0
    #: Its top is its end.
    deck: list[Profile] = field(default_factory=list)
    hand: list[Profile] = field(default_factory=list)
    abyss: list[Profile] = field(default_factory=list)
    dust: list[Profile] = field(default_factory=list)
    #: Top first.
    life: list[LifeCard] = field(default_factory=list)
    lanes: list[Soul | None] = field(default_factory=lambda: [None] * len(LANES))

    def souls(self) -> list[Soul]:
        return [soul for soul in self.lanes if soul]

    def life_total(self) -> int:
        total = 0
        for card in self.life:
            total += card.left
        return total

    def in_final_stand(self) -> bool:
        return not self.life_total()


@dataclass(slots=True, eq=False)
class Waiting:
    """A Wits that has been played, or an ability that has been used, and has not finished resolving."""

    player: Player
    profile: Profile
    steps: tuple[Step, ...]
    #: The Soul whose ability it is.
    soul: Soul | None = None
    #: Whether its card lies somewhere on the table. A Wits's does not, until it is negated or equips a Soul.
    placed: bool = False
    negated: bool = False


@dataclass(slots=True, eq=False)
class Attack:
    attacker: Soul
    defender: Soul | None = None

    def goes_on(self) -> bool:
        attacker, defender = self.attacker, self.defender
        return attacker.face_up and attacker.in_play() and (not defender or (defender.face_up and defender.in_play()))


class Trigger(NamedTuple):
    """An effect that has arisen, and waits for its turn."""

    entry: StepsEntry | Regenerate
    player: Player
    profile: Profile
    soul: Soul | None
