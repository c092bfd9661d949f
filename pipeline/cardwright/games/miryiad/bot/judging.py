"""What a position is worth, counted in Life."""

from typing import NamedTuple

from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.profiles import Profile
from cardwright.games.miryiad.rules.numbers import numbers, standing_effects
from cardwright.games.miryiad.state import Player, Soul

WIN = 1000.0
#: A card in hand, and one that is more than SP can pay for. One in the Abyss may yet be counted or brought back.
_CARD, _SPARE_CARD, _ENOUGH_CARDS, _IN_ABYSS = 0.5, 0.2, 4, 0.02
_SOUL, _PER_ATTACK, _PER_LIFE_COST, _READY, _FLIPPING, _AMBUSH = 1.0, 0.001, 0.3, 0.7, 0.5, 1.3
#: Being in Final Stand, and each lane that a winning attack could then come down.
_FINAL_STAND, _OPEN_LANE = 2.0, 3.0
#: How much of a hit is counted if it could be made in a later turn, and if there is SP for it now.
_LATER, _NOW = 0.3, 0.85
_A_NEW_SOUL = 2.2


class Worth(NamedTuple):
    #: What would be left if the turn ended now.
    kept: float
    #: That, and what the turn player's SP could still do.
    hoped: float


class _Fighter(NamedTuple):
    soul: Soul
    worth: float
    #: ATTACK and Life Cost: once this turn's modifiers have ended, and now.
    later: tuple[int, int]
    now: tuple[int, int]


def card_worth(profile: Profile) -> float:
    """For choosing among cards that are not in play."""
    if profile.kind != "soul":
        return 2.4
    return _SOUL + _PER_ATTACK * profile.attack + _PER_LIFE_COST * profile.life_cost - 0.8 * bool(profile.cost)


def judge(duel: Duel, seat: int) -> Worth:
    if duel.outcome:
        result = 0.0 if not duel.outcome.winners else WIN if seat in duel.outcome.winners else -WIN
        return Worth(result, result)
    standing = standing_effects(duel)
    active, other = duel.active, duel.active.opponent
    acting = [_fighter(soul, numbers(duel, soul, standing)) if soul else None for soul in active.lanes]
    waiting = [_fighter(soul, numbers(duel, soul, standing)) if soul else None for soul in other.lanes]
    life, their_life = active.life_total(), other.life_total()
    kept = _side(active, life, acting, waiting) - _side(other, their_life, waiting, acting)
    hoped = kept + _NOW * _prospects(active, acting, waiting, their_life) if active.sp else kept
    return Worth(kept, hoped) if active.seat == seat else Worth(-kept, -hoped)


def _fighter(soul: Soul, now: tuple[int, int]) -> _Fighter:
    later = max(now[0] - soul.this_turn[0], 0), max(now[1] - soul.this_turn[1], 0)
    worth = _SOUL + _PER_ATTACK * later[0] + _PER_LIFE_COST * later[1]
    if soul.ready:
        worth += _READY
    if not soul.face_up:
        worth += _AMBUSH * bool(soul.profile.on_flip) - _FLIPPING
    return _Fighter(soul, worth, later, now)


def _side(player: Player, life: int, fighters: list[_Fighter | None], facing: list[_Fighter | None]) -> float:
    cards = len(player.hand)
    worth = (
        life + _IN_ABYSS * len(player.abyss) + _SPARE_CARD * cards + (_CARD - _SPARE_CARD) * min(cards, _ENOUGH_CARDS)
    )
    for fighter, enemy in zip(fighters, facing, strict=True):
        if fighter:
            worth += fighter.worth
            if not enemy or not enemy.soul.ready:
                worth += _LATER * fighter.later[1]
            elif fighter.later[0] > enemy.later[0]:
                worth += _LATER * (enemy.worth + enemy.later[1])
        if not life and not (fighter and fighter.soul.ready):
            worth -= _OPEN_LANE
    return worth if life else worth - _FINAL_STAND


def _prospects(player: Player, fighters: list[_Fighter | None], facing: list[_Fighter | None], life: int) -> float:
    """The best that the turn player's SP could buy, against an opponent with this much Life."""
    souls_in_hand = sum(profile.kind == "soul" for profile in player.hand)
    offers: list[tuple[float, int]] = []  # the gain for each SP, and how many SP
    for fighter, enemy in zip(fighters, facing, strict=True):
        defender = enemy if enemy and enemy.soul.ready else None
        if fighter:
            ready = fighter.soul.ready
            sp = 1 + (not ready) + (not fighter.soul.face_up)
            if not defender:
                if not life and sp <= player.sp:
                    return WIN / 2
                offers += ((fighter.now[1] - _READY * ready) / sp, sp), (fighter.now[1] / 2, 2)
            elif fighter.now[0] > defender.now[0]:
                offers.append(((defender.worth + min(defender.now[1], life) - _READY * ready) / sp, sp))
            if not ready:
                offers.append((_READY, 1))
        elif souls_in_hand:
            if not life and not defender and player.sp > 1:
                return WIN / 2
            offers.append((_A_NEW_SOUL, 1))
            souls_in_hand -= 1
    total, left = 0.0, player.sp
    for gain, sp in sorted(offers, reverse=True):
        if sp <= left and gain > 0:
            total += gain * sp
            left -= sp
    return total
