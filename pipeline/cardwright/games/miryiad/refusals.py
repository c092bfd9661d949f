"""Why a move is illegal, in the rulebook's terms."""

from cardwright.content.model import Card
from cardwright.diagnostics import counted
from cardwright.engine.choices import PASS
from cardwright.engine.decisions import Decision, Move, seat_name
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.profiles import LANES, Profile
from cardwright.games.miryiad.rules.moves import can_pay_for, usable_life_card
from cardwright.games.miryiad.state import Player, Soul

_NO_SP = "it costs 1 SP, and there is none left"
_ONLY_IN_A_WINDOW = "it negates, so it can only respond to a Wits that is waiting to resolve"


def why_not(duel: Duel, decision: Decision, move: Move) -> str | None:
    player = duel.seats[decision.seat]
    in_window = decision.default == PASS
    match move:
        case ("respond", *words) if in_window or decision.at_rest:
            return _response(duel, player, words, in_window)
        case ("choose", *words) if decision.moves[0][0] == "choose":
            return _choice(player, decision, words)
        case _ if not decision.at_rest:
            return None
        case ("play", Card() as card, *words):
            return _play(duel, player, card, words)
        case ("use", source, *words):
            return _ability(duel, player, source, words, in_window=False)
        case ("attack" | "flip" | "ready" as verb, lane):
            return _no_soul(player, lane) or _turn_action(verb, _soul_in(player, lane))
        case ("pass",):
            return "no response window is open, and a player with no legal response is never asked"
        case ("choose", *_):
            return "nothing is to be chosen: a choice that could only end one way is made without asking"
        case ("accept" | "decline" | "defend",):
            return "nothing is on offer: no one is asked about what cannot be paid, or about a face-up Soul defending"
    return None


def _soul_in(player: Player, lane: object) -> Soul:
    soul = player.lanes[LANES.index(lane)]
    assert soul
    return soul


def _no_lane(lane: object) -> str | None:
    name = lane.name if isinstance(lane, Card) else lane
    return None if lane in LANES else f"`{name}` is not a lane: the lanes are left, center and right"


def _no_soul(player: Player, lane: object) -> str | None:
    if lane in LANES and not player.lanes[LANES.index(lane)]:
        return f"{seat_name(player.seat)} has no Soul in the {lane} lane"
    return _no_lane(lane)


def _not_in_hand(player: Player, card: Card) -> str | None:
    held = any(profile.card.is_printing_of(card) for profile in player.hand)
    return None if held else f"{card.name} is not in {seat_name(player.seat)}'s hand"


def _turn_action(verb: object, soul: Soul) -> str:
    name = soul.profile.card.name
    if verb == "attack" and not soul.face_up:
        return "a face-down Soul cannot attack"
    if verb == "attack" and not soul.ready:
        return f"{name} is USED, and only a READY Soul can attack"
    if verb == "flip" and soul.face_up:
        return f"{name} is already face-up"
    return f"{name} is already READY" if verb == "ready" and soul.ready else _NO_SP


def _play(duel: Duel, player: Player, card: Card, words: list[str | int | Card]) -> str | None:
    if card.kind not in ("soul", "wits"):
        return f"{card.name} is neither a Soul nor a Wits, so it cannot be played"
    if reason := _not_in_hand(player, card):
        return reason
    if card.kind == "wits":
        return "a Wits is not played to a lane" if words else _wits(duel, duel.profiles[card])
    if not words or words[1:] not in ([], ["face-down"]):
        return "a Soul is played to a lane: write `play CARD LANE`, and then `face-down` if it is"
    if words[0] in LANES and player.lanes[LANES.index(words[0])]:
        return f"there is already a Soul in {seat_name(player.seat)}'s {words[0]} lane"
    return _no_lane(words[0]) or _NO_SP


def _wits(duel: Duel, profile: Profile) -> str | None:
    if profile.item and not duel.souls():
        return "an ITEM needs a Soul in play"
    return _ONLY_IN_A_WINDOW if profile.negates else None


def _response(duel: Duel, player: Player, words: list[str | int | Card], in_window: bool) -> str | None:
    """A player with no legal response is not asked, so the real reason may lie in a window that has gone by."""
    match words:
        case [Card(kind="soul") as card]:
            return f"{card.name} is a Soul: to use its QUICK ability, name its lane"
        case [Card(kind="wits") as card]:
            profile = duel.profiles[card]
            slow = None if profile.quick else f"{card.name} is not QUICK"
            reason = _not_in_hand(player, card) or slow or _wits(duel, profile)
        case [source, *rest]:
            reason = _ability(duel, player, source, rest, in_window=True)
        case _:
            return None
    return reason or (None if in_window else "no response window is open: in one's own turn, `play` or `use` it")


def _ability(duel: Duel, player: Player, source: object, words: list[str | int | Card], in_window: bool) -> str | None:
    if isinstance(source, Card):
        soul, profile, reason = None, duel.profiles[source], _life_card(duel, player, source)
    elif reason := _no_soul(player, source):
        return reason
    else:
        soul = _soul_in(player, source)
        profile, reason = soul.profile, _soul_state(soul)
    name, powers = profile.card.name, profile.abilities
    number = words[1] if len(words) == 2 and words[0] == "ability" else None if words else 1
    if not powers or not isinstance(number, int) or not 1 <= number <= len(powers):
        return f"{name} has {counted(len(powers), 'ability', 'abilities') if powers else 'no ability'}"
    power = powers[number - 1]
    if in_window and not power.quick:
        return f"that ability of {name} is not QUICK"
    if not reason and not can_pay_for(duel, player, profile, power, soul):
        return f"the cost of that ability of {name} cannot be paid"
    return reason or (_ONLY_IN_A_WINDOW if power.negates else None)


def _soul_state(soul: Soul) -> str | None:
    if not soul.face_up:
        return "a face-down Soul has no active effects"
    if not soul.ready:
        return f"{soul.profile.card.name} is USED, and only a READY Soul can use an ability"
    return None if soul.player.sp else _NO_SP


def _life_card(duel: Duel, player: Player, card: Card) -> str | None:
    copies = [each for each in player.life if each.profile.card.is_printing_of(card)]
    if not copies:
        lane = "; a Soul's ability is used by naming its lane" if card.kind == "soul" else ""
        return f"{card.name} is not one of {seat_name(player.seat)}'s Life cards{lane}"
    if not any(each.left for each in copies):
        return f"{card.name} is destroyed"
    if any(usable_life_card(duel, player, each.profile) for each in copies):
        return None
    used = card.name if any(each.used for each in copies) else "a Life card"
    return f"{used} has already been used this turn"


def _choice(player: Player, decision: Decision, words: list[str | int | Card]) -> str | None:
    must = f"{seat_name(player.seat)} must {decision.prompt}"
    match words, decision.moves[0]:
        case [Card() as card], (_, Card()):
            return f"{card.name} is not among the cards that can be chosen: {must}"
        case ["p1" | "p2" as seat, lane], (_, _, _):
            return _no_lane(lane) or f"{seat}'s {lane} lane is not among those that can be chosen: {must}"
    return None
