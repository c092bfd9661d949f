"""The corners of the rules, and the figures that follow from them exactly."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from pathlib import Path
from random import Random

import pytest

from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.table import Table
from cardwright.games.miryiad.rulings import Rulings
from tests.games.miryiad import invariants
from tests.games.test_random_play import SEEDS, play

CORNERS = Path(__file__).parent / "corners"
CHANCES = [Fraction(ways, 9139) for ways in (5456, 3168, 495, 20)]


def test_the_corner_scenarios_pass(cli):
    written = sum(file.read_text(encoding="utf-8").count("  - name:") for file in CORNERS.glob("scenarios/*.yaml"))
    checked, tested = cli.json("check", CORNERS), cli.json("test", CORNERS)
    assert checked.diagnostics == tested.diagnostics == []
    assert tested.summary["passed"] == written > 100


def test_random_play_in_the_corners_keeps_the_invariants_under_any_rulings(corners):
    for seed in SEEDS:
        choose = Random(seed).choice
        flags = {option: choose([False, True]) for option in ("ready_step", "sp_carries_over")}
        rulings = Rulings(**flags, combat_tie=choose(["neither", "both"]), life_abilities=choose(["each", "one"]))
        print("seed", seed)
        play(corners, corners.ruleset.interpreter(corners, rulings), invariants, seed)


@pytest.fixture(scope="module")
def deal(corners):
    """Sets a game up, with the same deck for both seats, and with `first` to go first."""
    decks = (invariants.random_deck(corners, Random(seed)) for seed in range(100))
    interpreter, deck = interpreter_of(corners), next(each for each in decks if 3 in Counter(each.cards()).values())

    def dealt(dice, first="p1"):
        table = Table(interpreter.start(dice, 2, [deck, deck]))
        table.answer(("choose", first))
        return table

    return dealt


@pytest.mark.parametrize("first", ["p1", "p2"])
def test_players_who_only_end_their_turns_finish_as_turn_35_is_drawn(deal, first):
    table = deal(Dice(1), first)
    while table.decision:
        table.answer(table.decision.default or ("end",))
    seen = table.match.observe()
    assert (seen["turn"], seen["active"], seen["winner"]) == (35, first, "draw")
    assert [move for _, move in table.moves].count(("end",)) == 34
    assert len(seen["p1"]["hand"]) == len(seen["p2"]["hand"]) == 39


def test_life_cards_lie_face_down_until_it_is_settled_who_starts(corners):
    decks = [invariants.random_deck(corners, Random(seed)) for seed in range(2)]
    table = Table(interpreter_of(corners).start(Dice(0), 2, decks))
    theirs = {card.name for card in decks[1].cards("life")} - {card.name for card in decks[0].cards("life")}
    before = table.match.board(0)
    table.answer(("choose", "p1"))
    assert theirs and "Life ?" in before
    assert not any(name in before for name in theirs)
    assert all(name in table.match.board(0) for name in theirs)


class Stacked(Dice):
    """Dice whose shuffle puts a three-of at certain places."""

    def __init__(self, places):
        super().__init__(0)
        self.places = places

    def shuffle(self, pile):
        self.three_of = next(card for card, copies in Counter(pile).items() if copies == 3)
        pile[:] = [card for card in pile if card is not self.three_of]
        for place in self.places:
            pile.insert(place, self.three_of)


def test_an_opening_hand_holds_a_three_of_with_the_exact_chances(deal):
    held = Counter()
    for places in combinations(range(39), 3):
        dice = Stacked(places)
        held[deal(dice).match.seats[0].hand.count(dice.three_of)] += 1
    assert [Fraction(held[copies], comb(39, 3)) for copies in range(4)] == CHANCES


def test_the_real_shuffle_deals_by_those_chances(deal):
    held = Counter()
    for seed in range(2000):
        for player in deal(Dice(seed)).match.seats:
            copies = Counter(player.hand + player.deck)
            held[player.hand.count(min((card for card in copies if copies[card] == 3), key=repr))] += 1
    chi_squared = sum((held[n] - 4000 * chance) ** 2 / (4000 * chance) for n, chance in enumerate(CHANCES))
    assert chi_squared < 16.27  # 3 degrees of freedom, p = 0.001
