"""Attacking and defending."""

from cardwright.engine.decisions import Decision, Play
from cardwright.engine.interpreter import Outcome
from cardwright.games.miryiad import happenings as log
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.profiles import LANES
from cardwright.games.miryiad.rules.numbers import life_cost_of, numbers, standing_effects
from cardwright.games.miryiad.rules.resolution import DECLINE, flip
from cardwright.games.miryiad.rules.responses import response_window
from cardwright.games.miryiad.rules.triggers import resolve_triggers
from cardwright.games.miryiad.state import Attack, Soul

DEFEND = ("defend",)


def attack(duel: Duel, attacker: Soul) -> Play[None]:
    attacker.ready = False
    duel.log.append((log.ATTACKS, attacker.player.seat, attacker.profile.card, LANES[attacker.lane]))
    duel.attack = under_way = Attack(attacker)
    duel.trigger(attacker.profile.on_attack, attacker)
    if duel.triggers:
        yield from resolve_triggers(duel)
    if under_way.goes_on():
        yield from response_window(duel, attacker.player)
    blocker = attacker.player.opponent.lanes[attacker.lane]
    if blocker and blocker.ready and under_way.goes_on():
        yield from _defend(duel, under_way, blocker)
    duel.attack = None
    if not under_way.goes_on():
        duel.log.append((log.ATTACK_ENDS, None))
    elif under_way.defender:
        _compare(duel, attacker, under_way.defender)
    else:
        _attack_directly(duel, attacker)
    if duel.triggers:
        yield from resolve_triggers(duel)


def _defend(duel: Duel, under_way: Attack, soul: Soul) -> Play[None]:
    """A face-up READY Soul must defend, and a face-down one may. If it does, its triggers and a window follow."""
    player = soul.player
    if not soul.face_up and (yield Decision(player.seat, (DEFEND, DECLINE), "defend or decline")) == DECLINE:
        duel.log.append((log.DECLINES, player.seat))
        return
    under_way.defender = soul
    duel.log.append((log.DEFENDS, player.seat, soul.profile.card))
    if soul.face_up or (yield from flip(duel, soul)):
        duel.trigger(soul.profile.on_block, soul)
    if duel.triggers:
        yield from resolve_triggers(duel)
    if under_way.goes_on():
        yield from response_window(duel, under_way.attacker.player)


def _compare(duel: Duel, attacker: Soul, defender: Soul) -> None:
    standing = standing_effects(duel)
    attacking, defending = numbers(duel, attacker, standing)[0], numbers(duel, defender, standing)[0]
    duel.log.append((log.COMBAT, None, attacker.profile.card, attacking, defender.profile.card, defending))
    if attacking != defending:
        duel.destroy([defender if attacking > defending else attacker], in_combat=True)
    elif duel.rulings.combat_tie == "both":
        duel.destroy([attacker, defender], in_combat=True)


def _attack_directly(duel: Duel, attacker: Soul) -> None:
    """It deals the attacker's Life Cost. Against Final Stand it wins, whatever that is."""
    player, damage = attacker.player, life_cost_of(duel, attacker)
    duel.log.append((log.DIRECT_ATTACK, player.seat, attacker.profile.card, damage))
    if player.opponent.in_final_stand():
        duel.log.append((log.WINS_BY_ATTACK, player.seat))
        duel.outcome = Outcome((player.seat,), "direct attack")
    else:
        duel.lose_life(player.opponent, damage)
