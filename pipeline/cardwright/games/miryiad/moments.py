"""From a scenario's `given` to a duel, and from a duel back to a `given` or to what `then` can ask."""

from collections.abc import Iterable
from typing import Any

from cardwright.content.model import Card
from cardwright.engine.decisions import seat_name
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.positions import Given, GivenPlayer, GivenSoul, Modifier
from cardwright.games.miryiad.profiles import LANES, Profile
from cardwright.games.miryiad.rules.numbers import numbers
from cardwright.games.miryiad.state import NO_BOOST, Boost, LifeCard, Player, Soul


def arrange(duel: Duel, given: Given) -> None:
    duel.turn = given.turn
    duel.active = duel.seats[given.active == "p2"]
    duel.first = (duel.active if given.turn % 2 else duel.active.opponent).seat
    for player, side in zip(duel.seats, (given.p1, given.p2), strict=True):
        _arrange_player(duel, player, side or GivenPlayer())


def _arrange_player(duel: Duel, player: Player, given: GivenPlayer) -> None:
    player.sp = given.sp
    piles = (given.hand, given.deck[::-1], given.abyss, given.dust)
    player.hand, player.deck, player.abyss, player.dust = ([duel.profiles[card] for card in pile] for pile in piles)
    life = [duel.profiles[card] for card in given.life]
    player.life = list(map(LifeCard, life, given.life_left or [profile.life for profile in life]))
    for used in given.life_used:
        next(card for card in player.life if card.profile.card is used and not card.used).used = True
    for lane, soul in enumerate((given.left, given.center, given.right)):
        player.lanes[lane] = _soul(duel, player, lane, soul) if soul else None


def _soul(duel: Duel, player: Player, lane: int, given: GivenSoul) -> Soul:
    owners = ((given.attached, player), (given.enemy_attached, player.opponent))
    attached = tuple((duel.profiles[card], owner) for cards, owner in owners for card in cards)
    state = given.face == "up", given.position == "ready", _boost(given.this_turn), _boost(given.lasting)
    return Soul(duel.profiles[given.card], player, lane, *state, attached)


def _boost(modifier: Modifier | None) -> Boost:
    return (modifier.attack, modifier.life_cost) if modifier else NO_BOOST


def observe(duel: Duel) -> dict[str, Any]:
    winners = duel.outcome and duel.outcome.winners
    seen = {"turn": duel.turn, "active": seat_name(duel.active.seat)}
    seen["winner"] = "none" if winners is None else seat_name(winners[0]) if winners else "draw"
    for player in duel.seats:
        lanes = {name: soul and _observe_soul(duel, soul) for name, soul in zip(LANES, player.lanes, strict=True)}
        seen[seat_name(player.seat)] = _piles(player) | lanes
    return seen


def _observe_soul(duel: Duel, soul: Soul) -> dict[str, Any]:
    attack, life_cost = numbers(duel, soul)
    attached = _cards(profile for profile, _ in soul.attached)
    return _bearing(soul) | {"attached": attached, "attack": attack, "life_cost": life_cost}


def position(duel: Duel) -> dict[str, Any]:
    given: dict[str, Any] = {"turn": duel.turn, "active": seat_name(duel.active.seat)}
    for player in duel.seats:
        piles = {key: value for key, value in _piles(player).items() if value != []}
        given[seat_name(player.seat)] = piles | {LANES[soul.lane]: _given_soul(soul) for soul in player.souls()}
    return given


def _given_soul(soul: Soul) -> dict[str, Any]:
    given = _bearing(soul)
    for profile, owner in soul.attached:
        given.setdefault("attached" if owner is soul.player else "enemy_attached", []).append(profile.card)
    for key, (attack, life_cost) in (("this_turn", soul.this_turn), ("lasting", soul.lasting)):
        if attack or life_cost:
            given[key] = {"attack": attack, "life_cost": life_cost}
    return given


def _bearing(soul: Soul) -> dict[str, Any]:
    face, how = "up" if soul.face_up else "down", "ready" if soul.ready else "used"
    return {"card": soul.profile.card, "face": face, "position": how}


def _piles(player: Player) -> dict[str, Any]:
    return {
        "sp": player.sp,
        "life": _cards(card.profile for card in player.life),
        "life_left": [card.left for card in player.life],
        "life_used": _cards(card.profile for card in player.life if card.used),
        "hand": _cards(player.hand),
        "deck": _cards(reversed(player.deck)),
        "abyss": _cards(player.abyss),
        "dust": _cards(player.dust),
    }


def _cards(profiles: Iterable[Profile]) -> list[Card]:
    return [profile.card for profile in profiles]
