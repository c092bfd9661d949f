"""The greedy bot. It sees one seat's view, and knows cards only by their colour."""

from collections.abc import Callable
from random import Random

from cardwright.engine.choices import PASS, named_card
from cardwright.engine.decisions import Decision, Move
from cardwright.games.the_miri.rules.actions import bonus, influence_bonus, inspiration
from cardwright.games.the_miri.rules.cards import named_in_hand
from cardwright.games.the_miri.state import COLORS, State, color, ordered_colors
from cardwright.games.the_miri.view import Character, View


class Greedy:
    """Scores each legal move, and takes one of the best."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def __call__(self, view: View, decision: Decision) -> Move:
        if decision.moves[0][0] == "act" and not _should_act(view):
            return PASS
        scores = [-1.0 if move == PASS else _SCORES[move[0]](view, move) for move in decision.moves]
        best = [move for move, score in zip(decision.moves, scores, strict=True) if score == max(scores)]
        return best[int(self._random.random() * len(best))]


def _best_bonus(character: Character) -> int:
    """What the Aspect and the best Influence add together."""
    aspect, influences, _ = character
    best = max(influences, key=lambda card: influence_bonus(aspect, card), default=None)
    return bonus(aspect, [card for card in (aspect, best) if card])


def _should_act(view: View) -> bool:
    """The strongest player rolls once, so that the card does not Darken. Others try again only for a missing colour."""
    mine = _best_bonus(view.character)
    if any(_best_bonus(view.characters[seat]) > mine for seat in view.waiting):
        return False
    if not view.rolled:
        return True
    return color(view.face_up[-1].card) not in ordered_colors(view.face_up)


def _action(view: View, move: Move) -> float:
    return bonus(view.character.aspect, inspiration(move))


def _contribution(view: View, move: Move) -> float:
    """Hands are secret, so each place in the spread has a colour by convention. Then an Ordered card is safer."""
    if view.hand_limit is None:
        return 0  # the Epilogue: the game is won
    card, state = named_in_hand(view.hand, move)
    agreed = COLORS[len(view.face_down) % len(COLORS)]
    return 2 * (color(card) == agreed) + (state is State.ORDERED)


def _gain(view: View, move: Move) -> float:
    """A better bonus comes first. A card from the hand is drawn again, so the spread's are cheaper."""
    aspect, influences, _ = view.character
    held = max((influence_bonus(aspect, card) for card in influences), default=0)
    better = max(0, influence_bonus(aspect, named_card(move)) - held)
    if move[0] == "take":
        return better + 0.5
    if not better:
        return -2
    return better + 0.25 * (named_in_hand(view.hand, move).state is State.MIRRORED)


def _loss(view: View, move: Move) -> float:
    return -influence_bonus(view.character.aspect, named_card(move))


_SCORES: dict[object, Callable[[View, Move], float]] = {
    "choose": lambda view, move: 0,
    "contribute": _contribution,
    "act": _action,
    "take": _gain,
    "influence": _gain,
    "discard": _loss,
    "accept": lambda view, move: 1,
    "decline": lambda view, move: 0,
}
