"""From a scenario's `given` to the table, and from the table back to a scenario's keys."""

from collections.abc import Sequence
from typing import Any

from cardwright.content.model import Card
from cardwright.content.values import Invalid
from cardwright.diagnostics import listed
from cardwright.engine.decisions import seat_name
from cardwright.games.mysterion.fighters import Mystic
from cardwright.games.mysterion.positions import Given, GivenPlayer
from cardwright.games.mysterion.rules.setup import POOL_SIZE
from cardwright.games.mysterion.state import PILE_OF, Realm


def seats_given(given: Given) -> list[GivenPlayer]:
    seats = [given.p1, given.p2, given.p3, given.p4, given.p5]
    while seats[-1] is None:
        seats.pop()
    return [seat or GivenPlayer() for seat in seats]


def arrange(realm: Realm, given: Given) -> None:
    """Lay `given` out on an empty table. Raises Invalid if no game could come to this."""
    _arrange_turn(realm, given)
    _arrange_cards(realm, given)
    for mystic, player in zip(realm.mystics, seats_given(given), strict=True):
        _arrange_player(realm, mystic, player)
    for space in _of_kind(given.dots, ["community"], "dots"):
        _require_vacant(realm, space, "dots")
        realm.dots.append(space)
    if len(realm.dots) >= realm.enforcer_limit:
        raise Invalid("so many black dots have already ended the game", "take one out", at=("dots",))


def _arrange_turn(realm: Realm, given: Given) -> None:
    seats = list(range(len(realm.mystics)))
    realm.order = list(given.order) or seats
    realm.first = realm.order[0]
    realm.active = realm.first if given.active is None else given.active
    realm.turn, realm.phase, realm.asked = given.turn, given.phase, list(given.asked)
    names = [seat_name(seat) for seat in seats]
    if sorted(realm.order) != seats:
        raise Invalid("the turn order must name each player once", f"list {listed(names)}", at=("order",))
    for key, named in (("active", [realm.active]), ("asked", realm.asked)):
        if absent := [seat_name(seat) for seat in named if seat not in seats]:
            raise Invalid(f"`{absent[0]}` is not playing", f"use {listed(names, 'or')}", at=(key,))


def _arrange_cards(realm: Realm, given: Given) -> None:
    for name, pile in realm.piles.items():
        kinds = [kind for kind, home in PILE_OF.items() if home == name]
        pile.cards = _of_kind(getattr(given, name), kinds, name)[::-1]
    for card in _of_kind(given.discards, list(PILE_OF), "discards"):
        realm.discard(card)
    realm.pool = _of_kind(given.pool, ["quest"], "pool")
    if len(realm.pool) > POOL_SIZE:
        raise Invalid(f"the Challenge Pool holds at most {POOL_SIZE} Quests", "put the rest in `quests`", at=("pool",))
    if len(given.event) > 1:
        raise Invalid("only one Event holds at a time", "keep one", at=("event",))
    realm.event = next(iter(_of_kind(given.event, ["event"], "event")), None)


def _arrange_player(realm: Realm, mystic: Mystic, player: GivenPlayer) -> None:
    if player.at:
        [mystic.at] = _of_kind([player.at], ["community", "sanctuary"], mystic.name, "at")
    mystic.will = player.wp
    mystic.hand = _of_kind(player.hand, ["script", "creature"], mystic.name, "hand")
    for space in _of_kind(player.spaces, ["community"], mystic.name, "spaces"):
        _require_vacant(realm, space, mystic.name, "spaces")
        realm.owners[space] = mystic.seat
    if realm.team_spaces(mystic.team) >= realm.land.majority:
        raise Invalid("so many spaces have already won the game", "take one out", at=(mystic.name, "spaces"))


def _of_kind(cards: Sequence[Card], kinds: list[str], *at: str) -> list[Card]:
    for card in cards:
        if card.kind not in kinds:
            hint = f"`{at[-1]}` takes the kind {listed((f'`{kind}`' for kind in kinds), 'or')}"
            raise Invalid(f"`{card.name}` is of kind `{card.kind}`, and cannot go here", hint, at=at)
    return list(cards)


def _require_vacant(realm: Realm, space: Card, *at: str) -> None:
    if space in realm.owners or space in realm.dots:
        raise Invalid(f"`{space.name}` is held twice", "a space has one token or one black dot", at=at)


def position(realm: Realm) -> dict[str, Any]:
    return {
        "turn": realm.turn,
        "order": [seat_name(seat) for seat in realm.order],
        "active": seat_name(realm.active),
        "phase": realm.phase,
        "asked": [seat_name(seat) for seat in realm.asked],
        **{
            mystic.name: {"at": mystic.at, "wp": mystic.will, "hand": [*mystic.hand], "spaces": realm.spaces_of(mystic)}
            for mystic in realm.mystics
        },
        "dots": [*realm.dots],
        "pool": [*realm.pool],
        "event": [realm.event] if realm.event else [],
        **{name: pile.cards[::-1] for name, pile in realm.piles.items()},
        "discards": [card for pile in realm.piles.values() for card in pile.discards],
    }


def observe(realm: Realm) -> dict[str, Any]:
    winner = [seat_name(seat) for seat in realm.outcome.winners] or ["enforcers"] if realm.outcome else ["none"]
    return position(realm) | {"winner": winner}
