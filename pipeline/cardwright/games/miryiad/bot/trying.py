"""A move played out on an imagined duel, until nothing is waiting."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from cardwright.content.model import Card
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.games.miryiad.bot.imagining import Imagined
from cardwright.games.miryiad.bot.judging import Worth, card_worth, judge
from cardwright.games.miryiad.duel import Duel
from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.effects.verbs.cards import Discard
from cardwright.games.miryiad.rules.resolution import DECLINE
from cardwright.games.miryiad.rules.triggers import Endless

#: Sets the rules going on an imagined duel.
Opening: TypeAlias = Callable[[Imagined], Play[None]]
#: How many of the choices that follow a move are tried every way. Later ones take their first answer.
_FORKS = 2
_MOST_DECISIONS = 40


def try_move(duel: Imagined, seat: int, opening: Opening, move: Move, then: Sequence[Move] = ()) -> Worth:
    """What `move` leads to, if no one responds and both players choose well. `then` are the choices made so far."""
    duel_after = duel.copy()
    fork = _play_out(duel_after, seat, opening(duel_after), move, then)
    worth = judge(duel_after, seat)
    if not fork or len(then) == _FORKS:
        return worth
    others = [try_move(duel, seat, opening, move, (*then, answer)) for answer in fork.moves[1:]]
    return (max if fork.seat == seat else min)(worth, *others, key=lambda each: each.hoped)


def _play_out(duel: Imagined, seat: int, rules: Play[None], move: Move, then: Sequence[Move]) -> Decision | None:
    """Gives the first choice that `then` has no answer for."""
    fork, made, answers = None, False, list(reversed(then))
    try:
        decision = next(rules)
        for _ in range(_MOST_DECISIONS):
            if not made and decision.seat == seat and move in decision.moves:
                answer, made = move, True
            elif decision.at_rest:
                break
            elif decision.default:
                answer = decision.default
            elif isinstance(decision.moves[0][-1], Card):
                answer = pick_card(duel, duel.asking.step if duel.asking else None, decision)
            elif answers:
                answer = answers.pop()
            else:
                answer, fork = decision.moves[0], fork or decision
            decision = rules.send(answer)
    except (StopIteration, Endless):
        pass
    return fork


def pick_card(duel: Duel, step: Step | None, decision: Decision) -> Move:
    """Discard the worst card, and a spare copy sooner than a last one. Take the best."""
    hand, discarding = duel.seats[decision.seat].hand, isinstance(step, Discard)
    if discarding and DECLINE in decision.moves:
        return DECLINE

    def worth(move: Move) -> float:
        assert isinstance(move[1], Card)
        profile = duel.profiles[move[1]]
        return card_worth(profile) - 0.4 * hand.count(profile)

    return (min if discarding else max)((move for move in decision.moves if move != DECLINE), key=worth)
