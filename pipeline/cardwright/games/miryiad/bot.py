"""The greedy bot: it takes the move that looks best now, from its own seat's view."""

from random import Random

from cardwright.engine.decisions import Decision, Move
from cardwright.engine.interpreter import Bot
from cardwright.games.miryiad.view import View

_LIKING = {"attack": 4, "ready": 3, "flip": 2, "play": 2, "defend": 1, "accept": 1, "pass": 1, "end": 1}


def greedy(random: Random) -> Bot:
    def answer(view: View, decision: Decision) -> Move:
        return max(decision.moves, key=lambda move: _LIKING.get(str(move[0]), 0) + random.random())

    return answer
