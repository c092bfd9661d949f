"""Rounds and turns: move, at most one battle, trade, and refill the Challenge Pool."""

from cardwright.engine.choices import card_moves, named_card
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion.effects.entries import Stride
from cardwright.games.mysterion.fighters import D6, Mystic
from cardwright.games.mysterion.prompts import MOVE, TAKE_TURN
from cardwright.games.mysterion.rules.control import battle_on_offer, contest
from cardwright.games.mysterion.rules.events import turn_up_event
from cardwright.games.mysterion.rules.setup import refill_pool, set_up
from cardwright.games.mysterion.rules.trade import partners, trade
from cardwright.games.mysterion.state import GameOver, Realm

#: A full board can stay undecided for ever, so a game that lasts longer than this is unfinished.
TURN_CAP = 500


def play(realm: Realm) -> Play[None]:
    try:
        if not realm.turn:
            yield from set_up(realm)
            _begin_turn(realm, realm.first)
        while True:
            yield from _take_turn(realm, realm.mystics[realm.active])
            yield from _pass_turn(realm)
    except GameOver:
        return


def _pass_turn(realm: Realm) -> Play[None]:
    if realm.turn >= TURN_CAP:
        raise GameOver
    place = (realm.order.index(realm.active) + 1) % len(realm.order)
    if place == 0 and realm.rulings.events == "each_round":
        yield from turn_up_event(realm)
    _begin_turn(realm, realm.order[place])


def _begin_turn(realm: Realm, seat: int) -> None:
    realm.turn += 1
    realm.active, realm.phase, realm.asked = seat, "move", []
    realm.log.append((log.TURN, seat, realm.turn))


def _take_turn(realm: Realm, mystic: Mystic) -> Play[None]:
    while True:
        others = {other.name: other for other in partners(realm, mystic)}
        match (yield Decision(mystic.seat, _turn_moves(realm, mystic, list(others)), TAKE_TURN, at_rest=True)):
            case ("roll",):
                realm.phase = "battle"
                yield from _move(realm, mystic)
            case ("challenge" | "duel" | "fight",):
                realm.phase = "trade"
                yield from contest(realm, mystic)
            case ("trade", str(name)):
                realm.phase = "trade"
                yield from trade(realm, mystic, others[name])
            case _:
                _end_turn(realm, mystic)
                return


def _turn_moves(realm: Realm, mystic: Mystic, partner_names: list[str]) -> list[Move]:
    moves: list[Move] = [("roll",)] if realm.phase == "move" else []
    if realm.phase != "trade" and (battle := battle_on_offer(realm, mystic)):
        moves.append((battle,))
    return [*moves, *(("trade", name) for name in partner_names), ("end",)]


def _move(realm: Realm, mystic: Mystic) -> Play[None]:
    roll = realm.dice.roll(D6)
    steps = roll
    for stride in realm.powers.of(realm.event, Stride):
        steps = max(0, steps + stride.spaces)
        realm.log.append((log.EFFECT, mystic.seat, realm.event, stride.line("event").text))
    realm.log.append((log.ROLLS_TO_MOVE, mystic.seat, roll, steps))
    move = yield Decision(mystic.seat, [*card_moves("move", realm.land.within(mystic.at, steps)), ("stay",)], MOVE)
    if move != ("stay",):
        mystic.at = named_card(move)
        realm.log.append((log.MOVES, mystic.seat, mystic.at))


def _end_turn(realm: Realm, mystic: Mystic) -> None:
    if realm.rulings.sanctuary_heals and mystic.at.kind == "sanctuary":
        mystic.change_will(realm.rulings.sanctuary_heals)
        realm.log.append((log.RESTS, mystic.seat, mystic.will))
    refill_pool(realm)
