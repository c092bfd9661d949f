"""Setting up."""

from cardwright.engine.choices import choose_card
from cardwright.engine.decisions import Play, seat_name
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion.fighters import D6
from cardwright.games.mysterion.prompts import CHOOSE_START
from cardwright.games.mysterion.state import Realm

POOL_SIZE = 3


def set_up(realm: Realm) -> Play[None]:
    free = list(realm.land.sanctuaries)
    for mystic in realm.mystics:
        mystic.at = yield from choose_card(mystic.seat, free, CHOOSE_START)
        free.remove(mystic.at)
        realm.log.append((log.STARTS, mystic.seat, mystic.at))
    for pile in realm.piles.values():
        realm.dice.shuffle(pile.cards)
    refill_pool(realm)
    for mystic in realm.mystics:
        realm.draw(mystic, realm.rulings.starting_hand)
    realm.order = _roll_for_order(realm, [mystic.seat for mystic in realm.mystics])
    realm.first = realm.order[0]
    realm.log.append((log.ORDER, None, [seat_name(seat) for seat in realm.order]))


def refill_pool(realm: Realm) -> None:
    while len(realm.pool) < POOL_SIZE and (quest := realm.turn_up("quests")):
        realm.pool.append(quest)
        realm.log.append((log.POOL, None, quest))


def _roll_for_order(realm: Realm, seats: list[int]) -> list[int]:
    """Highest roll first. Those who tie roll again for the places that they share."""
    if len(seats) < 2:
        return seats
    rolls = {seat: realm.dice.roll(D6) for seat in seats}
    realm.log.extend((log.ROLLS_FOR_ORDER, seat, roll) for seat, roll in rolls.items())
    ties = ([seat for seat in seats if rolls[seat] == roll] for roll in range(D6, 0, -1))
    return [seat for tied in ties for seat in _roll_for_order(realm, tied)]
