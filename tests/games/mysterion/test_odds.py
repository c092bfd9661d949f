"""Battles with no cards, against their exact odds."""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt
from statistics import fmean, stdev

import pytest

from cardwright.engine.dice import Dice, OffScript, ScriptedDice
from cardwright.engine.table import Table
from cardwright.games.mysterion.fighters import Fighter
from cardwright.games.mysterion.odds import win_chance

D20 = range(1, 21)
EXACT = [
    (20, [20], 0.5, 17.073381),
    (20, [10], 0.856875, 10.588155),
    (20, D20, 0.805693, 10.476802),
    (10, D20, 0.507981, 7.560691),
    (3, [5], 0.343054, 2.891370),
]


def at_a_black_dot(will):
    return {"dots": ["Rookhaven"], "p1": {"at": "Rookhaven", "wp": will}}


@pytest.fixture(scope="module")
def solve(arrange):
    """The chance of winning and the mean rounds, from what the interpreter does with every pair of dice."""

    def one_round(will, foe_will, dice):
        match = arrange(at_a_black_dot(will), ScriptedDice([foe_will, *dice]))
        try:
            Table(match).answer(("fight",))
        except OffScript:  # it asks for the next round's dice
            return tuple(side.will for side in match.battle.sides)
        return "won" if match.owners else "lost"

    @cache
    def solved(*wills):
        results = Counter(one_round(*wills, dice) for dice in product(range(1, 7), repeat=2))
        decisive = 36 - results.pop(wills)
        ends = {"won": (1, 0), "lost": (0, 0)}
        onward = [(ends.get(result) or solved(*result), ways) for result, ways in results.items()]
        wins = sum(chance * ways for (chance, _), ways in onward)
        return wins / decisive, (36 + sum(rounds * ways for (_, rounds), ways in onward)) / decisive

    return solved


@pytest.mark.parametrize(("will", "foe_wills", "wins", "rounds"), EXACT)
def test_every_roll_through_the_interpreter_gives_the_exact_odds(solve, will, foe_wills, wins, rounds):
    solved = [solve(will, foe_will) for foe_will in foe_wills]
    assert fmean(chance for chance, _ in solved) == pytest.approx(wins, abs=5e-7)
    assert fmean(length for _, length in solved) == pytest.approx(rounds, abs=5e-7)


@pytest.mark.parametrize(
    ("given", "move", "wins", "rounds"),
    [
        (
            {"p1": {"at": "Rookhaven"}, "p2": {"at": "Rookhaven", "spaces": ["Rookhaven"], "wp": 10}},
            "duel",
            *EXACT[1][2:],
        ),
        (at_a_black_dot(10), "fight", *EXACT[3][2:]),
    ],
)
def test_seeded_battles_come_within_four_standard_errors(arrange, given, move, wins, rounds):
    dice, battles = Dice(1), 3000
    won, lengths = [], []
    for _ in range(battles):
        match = arrange(given, dice)
        Table(match).answer((move,))
        won.append(len(match.observe()["p1"]["spaces"]))
        lengths.append(match.figures()["rolls in battle"])
    for sample, exact in ((won, wins), (lengths, rounds)):
        assert fmean(sample) == pytest.approx(exact, abs=4 * stdev(sample) / sqrt(battles))


@pytest.mark.parametrize(("will", "foe_wills", "wins", "_"), EXACT)
def test_the_bot_knows_the_same_odds(will, foe_wills, wins, _):
    chances = (win_chance(Fighter("mystic", will), Fighter("quest", foe_will)) for foe_will in foe_wills)
    assert fmean(chances) == pytest.approx(wins, abs=5e-7)
