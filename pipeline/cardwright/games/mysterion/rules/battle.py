"""A battle: Creatures are sent forward, and then both sides roll until one has no Will Power left."""

from collections.abc import Iterable, Iterator

from cardwright.content.model import Card
from cardwright.engine.choices import PASS, card_moves, named_card
from cardwright.engine.decisions import Decision, Play
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion.effects.entries import Ability, E, Effect, InBattle, OnRoll, Use
from cardwright.games.mysterion.fighters import D6, Battle, Fighter, Mystic
from cardwright.games.mysterion.prompts import SEND, USE
from cardwright.games.mysterion.rules.resolving import resolve
from cardwright.games.mysterion.state import Figure, GameOver, Realm

#: Cards could heal as fast as the dice harm. A battle that lasts longer than this leaves the game unfinished.
CLASH_CAP = 1000


def fight(realm: Realm, battle: Battle) -> Play[bool]:
    """True if the aggressor wins."""
    realm.battle = battle
    realm.counts[Figure.BATTLES] += 1
    for mystic in _mystics(battle):
        yield from _send_creature(realm, mystic)
    battle.aggressors_creature = battle.aggressor.card
    yield from _resolve_while_undecided(realm, battle, _effects_at_work(realm, battle, InBattle))
    clashes = 0
    while not battle.decided:
        if (clashes := clashes + 1) > CLASH_CAP:
            raise GameOver
        yield from clash(realm, battle)
    victor = _victor(realm, battle)
    for mystic in _mystics(battle):
        mystic.stand_down()
    for script in battle.spent:
        realm.discard(script)
    realm.battle = None
    return victor is battle.aggressor


def clash(realm: Realm, battle: Battle) -> Play[None]:
    """One round of a battle: both roll, the aggressor and then the defender may use cards, the difference is dealt."""
    aggressor, defender = battle.sides
    for side in battle.sides:
        side.roll, side.strike, side.shield = realm.dice.roll(D6), 0, 0
    realm.counts[Figure.CLASHES] += 1
    realm.log.append((log.ROLLS, None, aggressor.name, aggressor.roll, defender.name, defender.roll))
    # These look at the dice as they fell, whatever one of them then does to a die.
    watching = _effects_at_work(realm, battle, OnRoll)
    due = [(you, card, effect) for you, card, effect in watching if effect.is_due(you, battle.foe_of(you))]
    yield from _resolve_while_undecided(realm, battle, due)
    for mystic in _mystics(battle):
        yield from _use_cards(realm, battle, mystic)
    if not battle.decided:
        higher, lower = (aggressor, defender) if aggressor.roll > defender.roll else (defender, aggressor)
        if damage := higher.hit(lower):
            lower.change_will(-damage)
            realm.log.append((log.HIT, None, lower.name, damage, lower.will))


def _mystics(battle: Battle) -> list[Mystic]:
    return [side for side in battle.sides if isinstance(side, Mystic)]


def _effects_at_work(realm: Realm, battle: Battle, sort: type[E]) -> Iterator[tuple[Mystic, Card, E]]:
    """The effects of the Event, the aggressor's card and the defender's, each with the player that it speaks to."""
    cards = [(mystic, realm.event) for mystic in _mystics(battle)]
    cards += [(side if isinstance(side, Mystic) else battle.aggressor, side.card) for side in battle.sides]
    for you, card in cards:
        if card:
            yield from ((you, card, effect) for effect in realm.powers.of(card, sort, battle.foe_of(you).kind))


def _resolve_while_undecided(realm: Realm, battle: Battle, due: Iterable[tuple[Mystic, Card, Effect]]) -> Play[None]:
    for you, card, effect in due:
        # The Event comes first, and strikes both sides of a duel at once.
        if card is realm.event or not battle.decided:
            yield from resolve(realm, you, card, effect)


def _send_creature(realm: Realm, mystic: Mystic) -> Play[None]:
    if any(card.kind == "creature" for card in mystic.hand):
        creatures = (card for card in mystic.hand if card.kind == "creature")
        move = yield Decision(mystic.seat, [*card_moves("send", creatures), PASS], SEND)
        if move != PASS:
            mystic.card = named_card(move)
            mystic.hand.remove(mystic.card)
            realm.log.append((log.SENDS, mystic.seat, mystic.card))


def _usable(realm: Realm, mystic: Mystic, foe: Fighter) -> Iterator[Card]:
    if not mystic.silenced:
        yield from (card for card in mystic.hand if realm.powers.of(card, Use, foe.kind))
    if mystic.card and not mystic.ability_used and realm.powers.of(mystic.card, Ability, foe.kind):
        yield mystic.card


def _use_cards(realm: Realm, battle: Battle, mystic: Mystic) -> Play[None]:
    """A side's one chance, in which it may use as many cards as it likes."""
    foe = battle.foe_of(mystic)
    while not battle.decided and any(_usable(realm, mystic, foe)):
        move = yield Decision(mystic.seat, [*card_moves("use", _usable(realm, mystic, foe)), PASS], USE, default=PASS)
        if move == PASS:
            return
        card = named_card(move)
        if card is mystic.card:
            mystic.ability_used = True
        else:
            mystic.hand.remove(card)
            battle.spent.append(card)
            realm.log.append((log.CASTS, mystic.seat, card))
        effects = realm.powers.when_used(card, foe.kind)
        yield from _resolve_while_undecided(realm, battle, ((mystic, card, effect) for effect in effects))


def _victor(realm: Realm, battle: Battle) -> Fighter:
    if not battle.aggressor.will and not battle.defender.will:
        battle.defender.will = 1
        realm.log.append((log.LAST_STAND, None, battle.defender.name))
    victor = battle.aggressor if battle.aggressor.will else battle.defender
    realm.log.append((log.WINS_BATTLE, None, victor.name))
    return victor
