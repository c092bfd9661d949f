"""The card that an effect is on, from which `you`, `this` and `host` take their meaning."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardwright.games.miryiad.effects.filters import Target
from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.profiles import Profile
from cardwright.games.miryiad.state import Boost, Player, Soul

if TYPE_CHECKING:
    from cardwright.games.miryiad.duel import Duel


@dataclass(slots=True, eq=False)
class Source:
    duel: Duel
    #: Its controller.
    player: Player
    profile: Profile
    #: `this`, which may have left its lane since.
    soul: Soul | None = None
    host: Soul | None = None

    def players(self, who: str) -> tuple[Player, ...]:
        if who == "each":
            return self.duel.active, self.duel.active.opponent
        return (self.player if who == "you" else self.player.opponent,)

    def souls(self, side: str) -> list[Soul]:
        if side == "any":
            return self.duel.souls()
        return (self.player if side == "yours" else self.player.opponent).souls()

    def matches(self, target: Target, soul: Soul) -> bool:
        if isinstance(target, str):
            return soul is (self.soul if target == "this" else self.host)
        if target.side == ("enemy" if soul.player is self.player else "yours"):
            return False
        return bool(target.admitted_souls(self, [soul]))

    def matching(self, target: Target) -> list[Soul]:
        """The Souls in play that a target could be: the turn player's first, left to right."""
        if isinstance(target, str):
            soul = self.soul if target == "this" else self.host
            return [soul] if soul and soul.in_play() else []
        return target.admitted_souls(self, self.souls(target.side))

    def numbers(self, soul: Soul) -> tuple[int, int]:
        """What a filter reads. In a STATIC or a GRAFT it is the printed numbers, so that none depends on itself."""
        return soul.profile.attack, soul.profile.life_cost

    def boost(self, steps: Iterable[Step], soul: Soul) -> Boost:
        attack = life_cost = 0
        for step in steps:
            more_attack, more_life_cost = step.boost(self, soul)
            attack += more_attack
            life_cost += more_life_cost
        return attack, life_cost
