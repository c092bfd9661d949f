"""A fourth game, whose truth is known and whose troubles can be ordered.

Each seat turns up four cards, and the higher power plus a d6 wins. Half the time the winner draws four more, so
that every card looks strong to anyone who only asks how often it wins when drawn.
"""

import os
from typing import ClassVar, Literal

from cardwright.content.values import Model
from cardwright.engine.decisions import Decision
from cardwright.engine.events import Happening
from cardwright.engine.interpreter import Interpreter, Match, Outcome
from cardwright.ruleset import Ruleset

DREW = Happening("{seat} draws {0}", "{seat} draws a card", tally="drawn")


class Rulings(Model):
    trouble: Literal["none", "crash", "stall", "die"] = "none"
    """What happens in one game in six."""
    head_start: int = 0


class ToyMatch(Match):
    def __init__(self, dice, decks, rulings):
        self.dice, self.rulings, self.piles = dice, rulings, [list(deck.cards()) for deck in decks]
        self.players, self.turn, self.first, self.log, self.outcome = 2, 1, 0, [], None

    def draw(self, seat):
        cards = [self.piles[seat].pop() for _ in range(4)]
        self.log += [(DREW, seat, card) for card in cards]
        return sum(card.fields["power"] for card in cards)

    def play(self):
        for pile in self.piles:
            self.dice.shuffle(pile)
        yield Decision(0, [("bow",)], "bow")
        yield Decision(1, [("nod",), ("wave",)], "answer")
        trouble = self.rulings.trouble if self.dice.roll(6) == 1 else "none"
        if trouble == "crash":
            raise KeyError("lost card")
        if trouble == "die":
            os._exit(1)
        while trouble == "stall":
            yield Decision(0, [("bow",)], "bow")
        first, second = (self.draw(seat) + self.dice.roll(6) for seat in (0, 1))
        lead = first + self.rulings.head_start - second
        if lead and self.dice.coin():
            self.draw(int(lead < 0))
        self.outcome = Outcome((int(lead < 0),), "higher score") if lead else Outcome((), "tie")

    def board(self, seat):
        return "an empty table"

    def view(self, seat):
        return None

    def observe(self):
        return {}

    def position(self):
        return {}

    def why_not(self, decision, move):
        return None


class ToyInterpreter(Interpreter):
    players = range(2, 3)
    uses_decks = True
    decision_cap = 20
    notation = ("bow", "nod", "wave")
    given = then = Model

    def __init__(self, game, rulings):
        self.rulings = rulings

    def start(self, dice, players, decks):
        return ToyMatch(dice, decks, self.rulings)

    def arrange(self, given, dice):
        raise NotImplementedError

    def greedy(self, random):
        return lambda view, decision: decision.moves[0]

    def cards_in_play(self, decks):
        return [card for deck in decks for card in deck.cards()]


class Toy(Ruleset):
    rulings = Rulings
    needs: ClassVar = {"card": {"power": "integer"}}

    def rules(self):
        return ToyInterpreter


RULESET = Toy()
