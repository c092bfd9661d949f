"""Why a move is not legal, in the rulebook's terms."""

from cardwright.content.model import Card
from cardwright.diagnostics import counted
from cardwright.engine.decisions import Decision, Move
from cardwright.games.mysterion import prompts
from cardwright.games.mysterion.effects.entries import Ability
from cardwright.games.mysterion.fighters import Mystic
from cardwright.games.mysterion.rules.control import battle_on_offer
from cardwright.games.mysterion.state import Realm

_BATTLE_HERE = {
    "fight": "{space} has a black dot: `fight` the Enforcer",
    "duel": "the owner of {space} is there, and can only be duelled",
    "challenge": "{space} has neither its owner nor a black dot on it: `challenge` for it",
}
_NOT_AMONG = {
    prompts.CHOOSE_START: "is not a free sanctuary",
    prompts.CHOOSE_QUEST: "is not in the Challenge Pool",
    prompts.CHOOSE_RETREAT: "is not one of the nearest sanctuaries",
    prompts.CHOOSE_DISCARD: "is not in hand",
    prompts.CHOOSE_CLAIM: "is not a space next to theirs that no player holds",
    prompts.CHOOSE_SEIZE: "is not a rival's space next to theirs",
    prompts.CHOOSE_CLEANSE: "has no black dot",
    prompts.CHOOSE_DOT: "is not a space that this card can put a black dot on",
    prompts.OFFER: "is not in hand",
    prompts.SEND: "is not a Creature in hand",
}


def why_not(realm: Realm, decision: Decision, move: Move) -> str | None:
    """None where there is no more to say than what the decision asks."""
    mystic = realm.mystics[decision.seat]
    if decision.prompt == prompts.TAKE_TURN:
        return _not_on_turn(realm, mystic, move)
    match move:
        case ("move", Card() as space) if decision.prompt == prompts.MOVE:
            return _out_of_reach(realm, mystic, space)
        case ("use", Card() as card) if decision.prompt == prompts.USE:
            return _unusable(realm, mystic, card)
        case (verb, Card() as card) if verb == decision.moves[0][0] and decision.prompt in _NOT_AMONG:
            return f"{card.name} {_NOT_AMONG[decision.prompt]}"
    return "a battle cannot be left until it has a victor" if realm.battle else None


def _not_on_turn(realm: Realm, mystic: Mystic, move: Move) -> str | None:
    match move:
        case ("roll",):
            return "a player moves once a turn, before any battle or trade"
        case ("move", *_) | ("stay",):
            return "`roll` the white die first" if realm.phase == "move" else "the time to move is past"
        case ("challenge" | "duel" | "fight",):
            return _no_battle(realm, mystic)
        case ("trade", str(name)):
            return _no_trade(realm, mystic, name)
        case ("use" | "send", *_):
            return "Scripts and Creatures are used only in battle"
    return None


def _no_battle(realm: Realm, mystic: Mystic) -> str:
    space, owner = mystic.at, realm.owner(mystic.at)
    if realm.phase == "trade":
        return "a turn has at most one battle, before any trade"
    if battle := battle_on_offer(realm, mystic):
        return _BATTLE_HERE[battle].format(space=space.name)
    if space.kind == "sanctuary":
        return "a sanctuary is never claimed, and sees no battles"
    if owner and owner.team == mystic.team:
        return f"{mystic.name} already owns {space.name}" if owner is mystic else "teammates do not fight each other"
    return "the Challenge Pool is empty"


def _no_trade(realm: Realm, mystic: Mystic, name: str) -> str:
    other = next((other for other in realm.mystics if other.name == name and other is not mystic), None)
    if other is None:
        return f"{name} is not another player"
    if other.at is not mystic.at:
        return f"{name} is not on the same space"
    return f"{name} has already been asked this turn" if other.seat in realm.asked else "neither has a card to trade"


def _out_of_reach(realm: Realm, mystic: Mystic, space: Card) -> str:
    if space is mystic.at:
        return f"{mystic.name} is at {space.name} already: `stay`"
    if space not in realm.land.distances[mystic.at]:
        return f"no route leads to {space.name}"
    return f"{space.name} is {counted(realm.land.distance(mystic.at, space), 'space')} away, which is too far"


def _unusable(realm: Realm, mystic: Mystic, card: Card) -> str:
    if card.kind == "creature":
        if card is not mystic.card:
            return f"{card.name} has not been sent forward"
        if not realm.powers.of(card, Ability):
            return f"{card.name} has no ability"
        if mystic.ability_used:
            return "a Creature's ability works once a battle"
    elif card not in mystic.hand:
        return f"{card.name} is not in hand"
    elif mystic.silenced:
        return f"{mystic.name} cannot use Scripts in this battle"
    return f"{card.name} does nothing against this foe"
