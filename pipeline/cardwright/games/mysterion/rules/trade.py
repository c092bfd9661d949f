"""Trade: Scripts and Creature Tomes change hands on the same space, if both players agree."""

from cardwright.engine.choices import card_moves, named_card
from cardwright.engine.decisions import Decision, Play
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion.fighters import Mystic
from cardwright.games.mysterion.prompts import AGREE, OFFER
from cardwright.games.mysterion.state import Figure, Realm

ACCEPT, DECLINE = ("accept",), ("decline",)


def partners(realm: Realm, mystic: Mystic) -> list[Mystic]:
    """Whom a Mystic may propose a trade to: once a turn each, so that a turn comes to an end."""
    here = (other for other in realm.mystics if other.at is mystic.at and other is not mystic)
    return [other for other in here if other.seat not in realm.asked and (mystic.hand or other.hand)]


def trade(realm: Realm, mystic: Mystic, partner: Mystic) -> Play[None]:
    realm.asked.append(partner.seat)
    realm.log.append((log.PROPOSES, mystic.seat, partner.name))
    refuser = yield from _haggle(realm, mystic, partner)
    if refuser:
        realm.log.append((log.NO_TRADE, refuser.seat))
    else:
        mystic.offer, partner.offer = partner.offer, mystic.offer
        realm.counts[Figure.TRADES] += 1
        realm.log.append((log.TRADED, mystic.seat, partner.name))
    for trader in (mystic, partner):
        trader.hand += trader.offer
        trader.offer = []


def _haggle(realm: Realm, mystic: Mystic, partner: Mystic) -> Play[Mystic | None]:
    """Each lays out cards in turn, and the proposer, having seen both offers, has the last word. Gives who refused."""
    for trader in (mystic, partner):
        if not (yield from _lay_out(realm, trader)):
            return trader
    return None if (yield Decision(mystic.seat, [ACCEPT, DECLINE], AGREE)) == ACCEPT else mystic


def _lay_out(realm: Realm, trader: Mystic) -> Play[bool]:
    while True:
        move = yield Decision(trader.seat, [*card_moves("offer", trader.hand), ACCEPT, DECLINE], OFFER)
        if move in (ACCEPT, DECLINE):
            return move == ACCEPT
        trader.hand.remove(named_card(move))
        trader.offer.append(named_card(move))
        realm.log.append((log.OFFERS, trader.seat, named_card(move)))
