"""Contesting a space: challenges, duels and Enforcers, and what follows each."""

from cardwright.content.model import Card
from cardwright.engine.choices import choose_card
from cardwright.engine.decisions import Decision, Play
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion.effects.entries import Penalty, Reward
from cardwright.games.mysterion.fighters import D20, Battle, Fighter, Mystic, starting_will
from cardwright.games.mysterion.prompts import CHOOSE_QUEST, DEFEND
from cardwright.games.mysterion.rules.battle import fight
from cardwright.games.mysterion.rules.resolving import resolve_in_peace, retreat
from cardwright.games.mysterion.state import Figure, Realm


def battle_on_offer(realm: Realm, mystic: Mystic) -> str | None:
    """The move that starts a battle where a Mystic stands, if there is one."""
    space, owner = mystic.at, realm.owner(mystic.at)
    if space.kind == "sanctuary" or (owner and owner.team == mystic.team):
        return None
    if space in realm.dots:
        return "fight"
    if owner and owner.at is space:
        return "duel"
    return "challenge" if realm.pool else None


def contest(realm: Realm, mystic: Mystic) -> Play[None]:
    space, owner = mystic.at, realm.owner(mystic.at)
    if space in realm.dots:
        yield from _fight_enforcer(realm, mystic, space)
    elif owner and owner.at is space:
        yield from _duel(realm, mystic, owner, space)
    else:
        realm.log.append((log.CHALLENGES, mystic.seat, space))
        if owner and (yield Decision(owner.seat, [("defend",), ("decline",)], DEFEND)) == ("defend",):
            owner.at = space
            realm.log.append((log.DEFENDS, owner.seat, space))
            yield from _duel(realm, mystic, owner, space)
        else:
            yield from _attempt_quest(realm, mystic, space)


def _duel(realm: Realm, challenger: Mystic, owner: Mystic, space: Card) -> Play[None]:
    realm.log.append((log.DUELS, challenger.seat, owner.name, space))
    realm.counts[Figure.DUELS] += 1
    won = yield from fight(realm, Battle(space, challenger, owner))
    if won:
        realm.counts[Figure.DUELS_WON] += 1
        realm.claim(challenger, space)
    elif realm.rulings.lost_duel == "black_dot":
        realm.darken(space)
    yield from retreat(realm, owner if won else challenger)


def _attempt_quest(realm: Realm, mystic: Mystic, space: Card) -> Play[None]:
    quest = yield from choose_card(mystic.seat, realm.pool, CHOOSE_QUEST)
    realm.counts[Figure.QUESTS] += 1
    battle = _face(realm, mystic, "quest", quest)
    if (yield from fight(realm, battle)):
        realm.counts[Figure.QUESTS_WON] += 1
        realm.pool.remove(quest)
        realm.discard(quest)
        realm.claim(mystic, space)
        yield from _collect_rewards(realm, battle)
    else:
        realm.darken(space)
        yield from _suffer_defeat(realm, battle)


def _fight_enforcer(realm: Realm, mystic: Mystic, space: Card) -> Play[None]:
    if enforcer := realm.turn_up("enforcers"):
        realm.log.append((log.ENFORCER, mystic.seat, enforcer))
    realm.counts[Figure.ENFORCERS] += 1
    battle = _face(realm, mystic, "enforcer", enforcer)
    won = yield from fight(realm, battle)
    if enforcer:
        realm.discard(enforcer)
    if won:
        realm.counts[Figure.ENFORCERS_WON] += 1
        realm.claim(mystic, space)
        yield from _collect_rewards(realm, battle)
    else:
        yield from _suffer_defeat(realm, battle)


def _face(realm: Realm, mystic: Mystic, kind: str, card: Card | None) -> Battle:
    foe = Fighter(kind, starting_will(card, realm.dice.roll(D20)), card)
    realm.log.append((log.FACES, mystic.seat, card, foe.will) if card else (log.FACES_NO_CARD, mystic.seat, foe.will))
    return Battle(mystic.at, mystic, foe)


def _collect_rewards(realm: Realm, battle: Battle) -> Play[None]:
    """The foe's reward, by default one card, and then whatever the victor's Creature and the Event add to it."""
    victor, foe = battle.aggressor, battle.defender
    if not realm.powers.of(foe.card, Reward):
        realm.draw(victor, 1)
    for card in filter(None, (foe.card, battle.aggressors_creature, realm.event)):
        for effect in realm.powers.of(card, Reward, foe.kind):
            yield from resolve_in_peace(realm, victor, card, effect)


def _suffer_defeat(realm: Realm, battle: Battle) -> Play[None]:
    yield from retreat(realm, battle.aggressor)
    if card := battle.defender.card:
        for effect in realm.powers.of(card, Penalty):
            yield from resolve_in_peace(realm, battle.aggressor, card, effect)
