"""A game without decks, whose truth is known. Players come by cards in the way that its `mode` says.

deal: each is dealt three. supply: each buys three, and the bot never buys a card of negative power. together: six
are turned up for the table. Power and a d6 decide. Without a card of power 99, the Key, no game ends.
"""

from typing import ClassVar, Literal

from cardwright.content.values import Model
from cardwright.engine.box import copies
from cardwright.engine.decisions import Decision
from cardwright.engine.interpreter import Outcome
from cardwright.ruleset import Ruleset
from tests.playtest.toy import DREW, ToyInterpreter, ToyMatch

KEY = 99


class Rulings(Model):
    mode: Literal["deal", "supply", "together"] = "deal"


def power(card):
    return 0 if card.fields["power"] == KEY else card.fields["power"]


class PackMatch(ToyMatch):
    def __init__(self, dice, players, pack, mode):
        super().__init__(dice, [], None)
        self.players, self.pack, self.mode = players, list(pack), mode

    def play(self):
        while all(card.fields["power"] != KEY for card in self.pack):
            yield Decision(0, [("bow",)], "look for the Key")
        self.dice.shuffle(self.pack)
        scores = [self.dice.roll(6) for _ in range(self.players)]
        for seat in [*range(self.players)] * 3:
            if self.mode == "supply":
                _, card = yield Decision(seat, [("buy", card) for card in dict.fromkeys(self.pack)], "buy")
            else:
                card = self.pack.pop()
            self.log.append((DREW, seat, card))
            scores[seat] += power(card)
        yield Decision(0, [("bow",)], "bow")
        winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
        if self.mode == "together":
            winners = range(self.players) if sum(scores) > 3.5 * self.players else ()
        self.outcome = Outcome(tuple(winners), "counted")


class PackInterpreter(ToyInterpreter):
    players = range(2, 4)
    uses_decks = False
    notation = ("bow", "buy CARD")

    def __init__(self, game, rulings):
        self.pack, self.mode, self.cooperative = copies(game, "card"), rulings.mode, rulings.mode == "together"

    def start(self, dice, players, decks):
        return PackMatch(dice, players, self.pack, self.mode)

    def greedy(self, random):
        return lambda view, decision: random.choice([m for m in decision.moves if power(m[1]) >= 0] or decision.moves)

    def cards_in_play(self, decks):
        return self.pack


class PackToy(Ruleset):
    rulings = Rulings
    needs: ClassVar = {"card": {"power": "integer"}}

    def rules(self):
        return PackInterpreter


RULESET = PackToy()
