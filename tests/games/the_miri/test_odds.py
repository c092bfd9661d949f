"""The interpreter's exact odds for one spread: five cards of any colour, either way up, and one roll for each."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from cardwright.engine.dice import ScriptedDice
from cardwright.engine.table import Table
from cardwright.games.the_miri.positions import Given, GivenPlayer, Run
from cardwright.games.the_miri.rulings import Rulings
from cardwright.games.the_miri.state import Lying, State, ordered_colors

FACES = range(1, 13)
INSPIRATION = {0: [], 3: ["The Warrior"], 5: ["The Warrior", "The Weapon"]}


def runs(cards):
    return tuple(Run.model_construct(**{state.value: (card,)}) for card, state in cards)


class OneSpread:
    """Plays every card and every roll from every position that the cards before can leave.

    With two players, just one rolls. Positions are merged where the Ordered colours and the tokens agree.
    """

    def __init__(self, game, bonus, **rulings):
        self.interpreter = game.ruleset.interpreter(game, Rulings(**rulings))
        colours = [game.card(name) for name in ("The Key", "The Flame", "The Grove")]
        self.cards = [Lying(*each) for each in product(colours, (State.ORDERED, State.MIRRORED))]
        self.actor = GivenPlayer.model_construct(aspect=game.card("The Warrior"), influences=(game.card("The Weapon"),))
        self.named = [game.card(name) for name in INSPIRATION[bonus]]

    def roll(self, told, discarded, card, die):
        """The table once `card` has been rolled for, and any clean-up is over."""
        spread = [*told, *[card] * (5 - len(told))]
        given = Given.model_construct(
            spread=runs(spread), current=len(told) + 1, discarded_tokens=discarded, p2=self.actor
        )
        table = Table(self.interpreter.arrange(given, ScriptedDice([die])))
        table.answer(next(move for move in table.decision.moves if list(move[2::2]) == self.named))
        while table.decision and not table.decision.at_rest:
            table.answer(table.decision.default)
        return table.match

    def odds(self):
        """The chance of each number of Miri tiles afterwards."""
        ended, reached, example = Counter(), Counter({None: Fraction(1)}), {None: ([], 0)}
        for number in range(1, 6):
            before, reached = reached, Counter()
            for key, card, die in product(before, self.cards, FACES):
                story = self.roll(*example[key], card, die)
                chance, spread = before[key] / (len(self.cards) * len(FACES)), story.spread
                if spread.cards:
                    told = spread.cards[:number]
                    after = (number, frozenset(ordered_colors(told)), spread.unused_tokens, spread.discarded_tokens)
                    example.setdefault(after, (told, spread.discarded_tokens))
                    reached[after] += chance
                else:
                    ended[story.miri_tiles] += chance
        assert ended.total() == 1
        return ended


@pytest.mark.parametrize(
    ("bonus", "miri_triumphs", "ichor_triumphs"),
    [(0, "1130/19683", "3789/16384"), (3, "2272375/10077696", "17/192"), (5, "195/512", "53/1728")],
)
def test_the_odds_of_each_triumph(miri, bonus, miri_triumphs, ichor_triumphs):
    tiles = OneSpread(miri, bonus).odds()
    assert (tiles[3], tiles[1]) == (Fraction(miri_triumphs), Fraction(ichor_triumphs))


@pytest.mark.parametrize(("bonus", "ichor_triumphs"), [(0, "20629/49152"), (3, "119/576"), (5, "689/6912")])
def test_the_odds_for_ichor_when_a_discarded_token_lowers_its_goal(miri, bonus, ichor_triumphs):
    assert OneSpread(miri, bonus, discarded_token="lowers").odds()[1] == Fraction(ichor_triumphs)
