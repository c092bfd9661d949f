"""The legal moves: in one's own turn, and in a response window."""

from cardwright.engine.decisions import Move
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.profiles import A_HOST, LANES, Power, Profile
from cardwright.games.miryiad.rules.costs import Purse
from cardwright.games.miryiad.rules.resolution import Resolution
from cardwright.games.miryiad.state import LifeCard, Player, Soul

END = ("end",)
_ATTACK, _FLIP, _READY = ([(verb, lane) for lane in LANES] for verb in ("attack", "flip", "ready"))


def turn_moves(duel: Duel, player: Player) -> list[Move]:
    moves: list[Move] = []
    opening = A_HOST if any(player.lanes) or any(player.opponent.lanes) else 0
    if player.sp:
        for lane, soul in enumerate(player.lanes):
            if not soul:
                opening |= 1 << lane
                continue
            if not soul.ready:
                moves.append(_READY[lane])
            if not soul.face_up:
                moves.append(_FLIP[lane])
            elif soul.ready:
                moves.append(_ATTACK[lane])
                if soul.profile.abilities:
                    _add_abilities(moves, duel, player, soul.profile, soul, "use", False)
    for profile in dict.fromkeys(player.hand):
        moves += profile.plays[opening]
    for card in player.life:
        if card.profile.abilities and card.left and not card.used:
            _add_abilities(moves, duel, player, card.profile, None, "use", False)
    moves.append(END)
    return moves


def responses(duel: Duel, player: Player, to_wits: bool) -> list[Move]:
    """`to_wits`: this is the window of a Wits that can still be negated."""
    moves: list[Move] = []
    for profile in player.hand:
        if (
            profile.quick
            and (to_wits or not profile.negates)
            and (not profile.item or duel.souls())
            and profile.response not in moves
        ):
            moves.append(profile.response)
    if player.sp:
        for soul in player.lanes:
            if soul and soul.profile.quick_abilities and soul.face_up and soul.ready:
                _add_abilities(moves, duel, player, soul.profile, soul, "respond", to_wits)
    for card in player.life:
        if card.profile.quick_abilities and card.left and not card.used:
            _add_abilities(moves, duel, player, card.profile, None, "respond", to_wits)
    return moves


def _add_abilities(
    moves: list[Move], duel: Duel, player: Player, profile: Profile, soul: Soul | None, verb: str, to_wits: bool
) -> None:
    if duel.one_life_ability and not soul and not usable_life_card(duel, player, profile):
        return
    for power in profile.abilities if verb == "use" else profile.quick_abilities:
        if (to_wits or not power.negates) and (not power.cost or can_pay_for(duel, player, profile, power, soul)):
            move = power.moves[verb][soul.lane if soul else 0]
            if soul or move not in moves:  # copies of a Life card share their moves
                moves.append(move)


def usable_life_card(duel: Duel, player: Player, profile: Profile) -> LifeCard | None:
    """The topmost copy of a Life card whose ability its controller may still use this turn."""
    if duel.one_life_ability and any(card.used for card in player.life):
        return None
    for card in player.life:
        if card.profile is profile and card.left and not card.used:
            return card
    return None


def can_pay_for(duel: Duel, player: Player, profile: Profile, power: Power, soul: Soul | None = None) -> bool:
    """Whether an ability's cost can be paid, on top of the 1 SP that a Soul's takes."""
    if power.lone_test:
        return power.lone_test(player)
    purse = Purse()
    purse.spend(player, "sp", 1 if soul else 0, player.sp)
    return Resolution(duel, player, profile, soul).can_pay(power.cost, purse)


def other_ways_to_say(move: Move) -> list[Move]:
    """A card's only ability may be given its number, and with no number the first that can be used is meant."""
    if move[0] not in ("use", "respond"):
        return []
    return [move[:2] if len(move) > 2 else (*move, "ability", 1)]
