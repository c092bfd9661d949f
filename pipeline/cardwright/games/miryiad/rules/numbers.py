"""A Soul's ATTACK and Life Cost as they stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.rules.source import Source
from cardwright.games.miryiad.state import Soul

if TYPE_CHECKING:
    from cardwright.games.miryiad.duel import Duel

Standing = list[tuple[Source, tuple[Step, ...]]]


def standing_effects(duel: Duel, all_of_them: bool = True) -> Standing:
    """Every STATIC and GRAFT that holds, or only those that can change a Life Cost, which are few."""
    found: Standing = []
    for player in duel.seats:
        for soul in player.lanes:
            if soul:
                if soul.profile.static and soul.face_up and (all_of_them or soul.profile.changes_life_cost):
                    found.append((Source(duel, player, soul.profile, soul), soul.profile.static))
                for profile, owner in soul.attached:
                    if all_of_them or profile.changes_life_cost:
                        found.append((Source(duel, owner, profile, None, soul), profile.graft))
        for card in player.life:
            if card.profile.static and card.left and (all_of_them or card.profile.changes_life_cost):
                found.append((Source(duel, player, card.profile), card.profile.static))
    return found


def life_cost_of(duel: Duel, soul: Soul) -> int:
    return numbers(duel, soul, standing_effects(duel, all_of_them=False))[1]


def numbers(duel: Duel, soul: Soul, standing: Standing | None = None) -> tuple[int, int]:
    """The printed numbers plus every modifier, with a floor of 0."""
    attack = soul.profile.attack + soul.this_turn[0] + soul.lasting[0]
    life_cost = soul.profile.life_cost + soul.this_turn[1] + soul.lasting[1]
    for source, steps in standing_effects(duel) if standing is None else standing:
        more_attack, more_life_cost = source.boost(steps, soul)
        attack += more_attack
        life_cost += more_life_cost
    return max(attack, 0), max(life_cost, 0)
