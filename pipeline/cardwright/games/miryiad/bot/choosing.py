"""Which moves are worth trying, and which of them is taken."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from cardwright.content.model import Card
from cardwright.engine.decisions import Decision, Move, Play, seat_name
from cardwright.engine.interpreter import Bot
from cardwright.games.miryiad.bot.imagining import Imagined, imagine
from cardwright.games.miryiad.bot.judging import judge
from cardwright.games.miryiad.bot.trying import pick_card, try_move
from cardwright.games.miryiad.profiles import LANES, Profile, Profiles
from cardwright.games.miryiad.rules.responses import response_window
from cardwright.games.miryiad.rules.turns import play
from cardwright.games.miryiad.state import Waiting
from cardwright.games.miryiad.view import SoulView, View

#: A move must gain more than this to be better than doing nothing.
_NOTHING = 0.01


def greedy(random: Random) -> Bot:
    return partial(_answer, random, Profiles())


def _answer(random: Random, profiles: Profiles, view: View, decision: Decision) -> Move:
    seat, moves, asking = decision.seat, decision.moves, view.asking
    if not view.turn:
        return ("choose", seat_name(seat))
    if decision.default and not view.attack and not (view.waiting and view.waiting[-1].seat != seat):
        return decision.default  # there is nothing to answer
    if asking and not asking.steps and not asking.profile.item and moves[0] == ("accept",):
        return moves[0]  # REGENERATE
    duel = imagine(view, profiles)
    if decision.at_rest:
        return _turn_move(random, duel, view, moves)
    if asking and isinstance(moves[0][-1], Card):
        return pick_card(duel, asking.steps[0] if asking.steps else None, decision)
    opening = partial(_resume, view, decision)
    hopes = [try_move(duel, seat, opening, move).hoped + _NOTHING * (move == decision.default) for move in moves]
    return _best(random, moves, hopes)


def _best(random: Random, moves: Sequence[Move], scores: Sequence[float]) -> Move:
    most = max(scores)
    best = [move for move, score in zip(moves, scores, strict=True) if score == most]
    return best[int(random.random() * len(best))]


def _turn_move(random: Random, duel: Imagined, view: View, legal: Sequence[Move]) -> Move:
    seat = view.you.seat
    if moves := list(_promising(random, duel.profiles, view, legal)):
        now, worths = judge(duel, seat), [try_move(duel, seat, play, move) for move in moves]
        if max(hopes := [worth.hoped for worth in worths]) > now.hoped + _NOTHING:
            return _best(random, moves, hopes)
        # What was hoped of the SP cannot be had, so take what can.
        if max(gains := [worth.kept for worth in worths]) > now.kept + _NOTHING:
            return _best(random, moves, gains)
    return ("end",)


def _promising(random: Random, profiles: Profiles, view: View, legal: Sequence[Move]) -> Iterator[Move]:
    """Every move but `end`. Each Soul is tried in one lane, and face-down only if it has an ON FLIP."""
    lanes: dict[Card, list[Move]] = {}
    for move in legal:
        match move:
            case ("play", Card() as card, _):
                lanes.setdefault(card, []).append(move)
            case ("play", _, _, _) | ("end",):
                pass
            case _:
                yield move
    facing = dict(zip(LANES, view.opponent.lanes, strict=True))
    for card, moves in lanes.items():
        move = _best(random, moves, [_fit(profiles[card], facing[str(move[2])]) for move in moves])
        yield move
        if profiles[card].on_flip:
            yield (*_best(random, moves, [bool(facing[str(move[2])]) for move in moves]), "face-down")


def _fit(soul: Profile, enemy: SoulView | None) -> int:
    """Face a weaker Soul, or else no one."""
    if not enemy:
        return 1
    if enemy.attack is None or enemy.attack == soul.attack:
        return 0
    return 2 + enemy.ready if soul.attack > enemy.attack else -1


def _resume(view: View, decision: Decision, duel: Imagined) -> Play[None]:
    """The rules from this decision on: what asks it, then what is waiting, then the attack."""
    attacker = duel.active.lanes[view.attack.lane] if view.attack else None
    defender = duel.active.opponent.lanes[view.attack.lane] if view.attack and view.attack.defended else None
    if asking := view.asking:
        yield from duel.resolve(duel.effect(asking), asking, equips=asking.profile.item and not asking.steps)
    elif decision.default:
        runs = [duel.effect(seen) for seen in view.waiting]
        waiting = [Waiting(run.player, run.profile, seen.steps) for run, seen in zip(runs, view.waiting, strict=True)]
        wits = waiting[-1] if waiting and waiting[-1].profile.kind == "wits" else None
        yield from response_window(duel, duel.seats[decision.seat].opponent, wits)
        for each in reversed(list(zip(view.waiting, runs, waiting, strict=True))):
            yield from duel.finish_waiting(*each)
    if attacker:
        yield from duel.finish_attack(attacker, defender)
