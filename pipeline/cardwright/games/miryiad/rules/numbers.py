"""A Soul's ATTACK and Life Cost as they stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.rules.source import Source
from cardwright.games.miryiad.state import Soul

if TYPE_CHECKING:
    from cardwright.games.miryiad.duel import Duel

Standing = list[tuple[Source, tuple[Step, ...]]]


def standing_effects(duel: Duel) -> Standing:
    """Every STATIC and GRAFT that holds."""
    found: Standing = []
    for player in duel.seats:
        for soul in player.lanes:
            if soul:
                if soul.profile.static and soul.face_up:
                    found.append((Source(duel, player, soul.profile, soul), soul.profile.static))
                for profile, owner in soul.attached:
                    found.append((Source(duel, owner, profile, host=soul), profile.graft))
        for card in player.life:
            if card.profile.static and card.left:
                found.append((Source(duel, player, card.profile), card.profile.static))
    return found


def numbers(duel: Duel, soul: Soul, standing: Standing | None = None) -> tuple[int, int]:
    """Modifiers add up, and the result never counts as less than 0."""
    attack = soul.profile.attack + soul.this_turn[0] + soul.lasting[0]
    life_cost = soul.profile.life_cost + soul.this_turn[1] + soul.lasting[1]
    for source, steps in standing_effects(duel) if standing is None else standing:
        more_attack, more_life_cost = source.boost(steps, soul)
        attack += more_attack
        life_cost += more_life_cost
    return max(attack, 0), max(life_cost, 0)
