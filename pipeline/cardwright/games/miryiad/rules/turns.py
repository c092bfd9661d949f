"""The setup, the turns, and the end of the game."""

from cardwright.engine.choices import named_card
from cardwright.engine.decisions import Decision, Move, Play, seat_name
from cardwright.engine.interpreter import Outcome
from cardwright.games.miryiad import happenings as log
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.profiles import LANES, Profile
from cardwright.games.miryiad.rules.combat import attack
from cardwright.games.miryiad.rules.moves import END, other_ways_to_say, turn_moves
from cardwright.games.miryiad.rules.resolution import come_face_up, flip
from cardwright.games.miryiad.rules.responses import play_wits, response_window, use_ability
from cardwright.games.miryiad.rules.triggers import Endless, resolve_triggers
from cardwright.games.miryiad.rulings import OPENING_HAND
from cardwright.games.miryiad.state import NO_BOOST, Player, Soul

CARDS_A_TURN, BASE_SP = 2, 3
_WHO_STARTS = [("choose", seat_name(seat)) for seat in range(2)]


def play(duel: Duel) -> Play[None]:
    if not duel.turn:
        yield from _set_up(duel)
    try:
        while not duel.outcome:
            player = duel.active
            moves = turn_moves(duel, player)
            # At rest. Arguments go by position here and in windows, as keywords are slow.
            move = yield Decision(player.seat, moves, "move, or end the turn", None, True, False, other_ways_to_say)
            yield from _make(duel, player, move)
            if not player.deck:
                _check_deck_out(duel)
            if move == END and not duel.outcome:
                _start_turn(duel, player.opponent)
    except Endless:
        duel.log.append((log.ENDLESS, None))


def _set_up(duel: Duel) -> Play[None]:
    for player in duel.seats:
        duel.dice.shuffle(player.deck)
    rolls = [0, 0]
    while rolls[0] == rolls[1]:
        rolls = [duel.dice.roll(6), duel.dice.roll(6)]
        duel.log += [(log.ROLLS, seat, roll) for seat, roll in enumerate(rolls)]
    move = yield Decision(rolls.index(max(rolls)), _WHO_STARTS, "choose who goes first")
    duel.first = _WHO_STARTS.index(move)  # type: ignore[arg-type]
    duel.log.append((log.GOES_FIRST, duel.first))
    for player in duel.seats:
        duel.draw(player, OPENING_HAND)
        duel.log += [
            (log.HOLDS, player.seat, card.profile.card, "STATIC") for card in player.life if card.profile.static
        ]
    _start_turn(duel, duel.seats[duel.first])


def _start_turn(duel: Duel, player: Player) -> None:
    for soul in player.lanes + player.opponent.lanes:
        if soul:
            soul.this_turn = NO_BOOST
    for card in player.life + player.opponent.life:
        card.used = False
    duel.turn += 1
    duel.active = player
    kept = player.sp if duel.rulings.sp_carries_over else 0
    player.sp = kept + BASE_SP + [card.left for card in player.life].count(0)
    duel.log.append((log.TURN, player.seat, duel.turn, player.sp))
    if duel.rulings.ready_step:
        for soul in player.souls():
            duel.turn_soul(soul, ready=True)
    if duel.turn > 1:
        duel.draw(player, CARDS_A_TURN)
    _check_deck_out(duel)


def _make(duel: Duel, player: Player, move: Move) -> Play[None]:
    verb = move[0]
    if verb == "end":
        duel.log.append((log.ENDS_TURN, player.seat))
        return response_window(duel, player)
    if verb == "use":
        return use_ability(duel, player, move)
    if verb == "play" and len(move) == 2:
        return play_wits(duel, player, duel.profiles[named_card(move)])
    player.sp -= 1
    if verb == "play":
        return _play_soul(duel, player, duel.profiles[named_card(move)], LANES.index(move[2]), len(move) == 3)
    soul = player.lanes[LANES.index(move[1])]
    assert soul
    return (attack if verb == "attack" else _flip if verb == "flip" else _ready)(duel, soul)


def _play_soul(duel: Duel, player: Player, profile: Profile, lane: int, face_up: bool) -> Play[None]:
    player.hand.remove(profile)
    player.lanes[lane] = soul = Soul(profile, player, lane, face_up)
    duel.log.append((log.PLAYS_SOUL if face_up else log.SETS_SOUL, player.seat, profile.card, LANES[lane]))
    if face_up and (yield from come_face_up(duel, soul)):
        duel.trigger(profile.on_play, soul)
    if duel.triggers:
        yield from resolve_triggers(duel)
    yield from response_window(duel, player)


def _flip(duel: Duel, soul: Soul) -> Play[None]:
    yield from flip(duel, soul)
    yield from resolve_triggers(duel)
    yield from response_window(duel, soul.player)


def _ready(duel: Duel, soul: Soul) -> Play[None]:
    duel.turn_soul(soul, ready=True)
    return response_window(duel, soul.player)


def _check_deck_out(duel: Duel) -> None:
    """When both decks are empty, more Life wins."""
    if duel.seats[0].deck or duel.seats[1].deck or duel.outcome:
        return
    life = [player.life_total() for player in duel.seats]
    if life[0] == life[1]:
        duel.log.append((log.DRAWN_GAME, None, life[0]))
        duel.outcome = Outcome((), "deck-out, equal Life")
    else:
        winner = life.index(max(life))
        duel.log.append((log.WINS_ON_LIFE, winner, max(life), min(life)))
        duel.outcome = Outcome((winner,), "deck-out")
