"""Running a card's effect, and the retreat of a Mystic who is left with no Will Power."""

from dataclasses import dataclass

from cardwright.content.model import Card
from cardwright.engine.choices import choose_card
from cardwright.engine.decisions import Play
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion.effects.entries import Effect
from cardwright.games.mysterion.effects.step import Deed, Tactic
from cardwright.games.mysterion.fighters import D6, Fighter, Mystic
from cardwright.games.mysterion.prompts import CHOOSE_RETREAT
from cardwright.games.mysterion.state import Realm

WILL_AFTER_RETREAT = 10


@dataclass(frozen=True, slots=True)
class _Words:
    """An effect's text in the log, worded only if someone reads it."""

    card: Card
    effect: Effect

    def __str__(self) -> str:
        return self.effect.line(self.card.kind).text


def resolve(realm: Realm, you: Mystic, card: Card, effect: Effect) -> Play[None]:
    """Every card speaks to a player, `you`: the one who uses it, faces it or is struck by it."""
    realm.log.append((log.EFFECT, you.seat, card, _Words(card, effect)))
    # Outside a battle no step may name a foe, so there the second side is never looked at.
    foe = realm.battle.foe_of(you) if realm.battle else you
    for step in effect.do:
        if isinstance(step, Tactic):
            _apply(realm, step, you, foe)
        elif isinstance(step, Deed):
            yield from step.run(realm, you)


def _apply(realm: Realm, tactic: Tactic, you: Mystic, foe: Fighter) -> None:
    sides = realm.battle.sides if realm.battle else (you,)
    wills, rolls = [side.will for side in sides], [side.roll for side in sides]
    tactic.apply(you, foe, lambda: realm.dice.roll(D6))
    if rolls != [side.roll for side in sides]:
        realm.log.append((log.DICE, None, *(side.roll for side in sides)))
    for side, will in zip(sides, wills, strict=True):
        if side.will != will:
            realm.log.append((log.WILL, None, side.name, side.will))


def resolve_in_peace(realm: Realm, you: Mystic, card: Card, effect: Effect) -> Play[None]:
    yield from resolve(realm, you, card, effect)
    if not you.will:
        yield from retreat(realm, you)


def retreat(realm: Realm, mystic: Mystic) -> Play[None]:
    mystic.at = yield from choose_card(mystic.seat, realm.land.nearest_sanctuaries(mystic.at), CHOOSE_RETREAT)
    mystic.will = WILL_AFTER_RETREAT
    realm.log.append((log.RETREATS, mystic.seat, mystic.at, mystic.will))
