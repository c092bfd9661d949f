"""From round two on, each round starts with a new Event, which lasts until the next."""

from cardwright.engine.decisions import Play
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion.effects.entries import AtOnce
from cardwright.games.mysterion.fighters import Mystic
from cardwright.games.mysterion.rules.resolving import resolve_in_peace
from cardwright.games.mysterion.state import Realm


def turn_up_event(realm: Realm) -> Play[None]:
    if realm.event:
        realm.discard(realm.event)
    realm.event = event = realm.turn_up("events")
    if event:
        realm.log.append((log.EVENT, None, event))
        for effect in realm.powers.of(event, AtOnce):
            for mystic in _singled_out(realm, effect.players):
                yield from resolve_in_peace(realm, mystic, event, effect)


def _singled_out(realm: Realm, players: str) -> list[Mystic]:
    """Who an Event is for, in turn order. Players who tie for the most or the fewest spaces all count."""
    mystics = [realm.mystics[seat] for seat in realm.order]
    if players == "each":
        return mystics
    held = [len(realm.spaces_of(mystic)) for mystic in mystics]
    mark = max(held) if players == "most_spaces" else min(held)
    return [mystic for mystic, spaces in zip(mystics, held, strict=True) if spaces == mark]
