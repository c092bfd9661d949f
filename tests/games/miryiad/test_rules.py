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
        choose = Random(seed // 4).choice  # each set of rulings is compiled anew
        flags = {option: choose([False, True]) for option in ("ready_step", "sp_carries_over")}
        rulings = corners.ruleset.rulings(
            **flags, combat_tie=choose(["neither", "both"]), life_abilities=choose(["each", "one"])
        )
        print("seed", seed)
        play(corners, corners.ruleset.interpreter(corners, rulings), invariants, seed)


@pytest.fixture(scope="module")
def deal(corners):
    """Sets a game up, with the same deck for both seats, and with `first` to go first."""
    decks = (invariants.random_deck(corners, Random(seed)) for seed in range(100))
    interpreter, deck = interpreter_of(corners), next(each for each in decks if 3 in Counter(each.cards()).values())

    def dealt(dice, first="p1"):
        match = interpreter.start(dice, 2, [deck, deck])
        match.state.log = None
        match.run()
        match.run(match.state.question.options[int(first[1]) - 1])
        return match

    dealt.deck = deck
    return dealt


@pytest.mark.parametrize("first", ["p1", "p2"])
def test_players_who_only_end_their_turns_finish_as_turn_35_is_drawn(deal, first):
    table = Table(deal(Dice(1), first))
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
    assert theirs and "? > ? > ?" in before
    assert not any(name in before for name in theirs)
    assert all(name in table.match.board(0) for name in theirs)


class Stacked(Dice):
    """Dice whose shuffle puts a three-of at certain places."""

    def __init__(self, places, three_of):
        """`three_of` are its places in the decklist."""
        super().__init__(0)
        self.places, self.three_of = places, three_of

    def shuffle(self, pile):
        copies = [pile[index] for index in self.three_of]
        pile[:] = [card for card in pile if card not in copies]
        for place, card in zip(self.places, copies, strict=True):
            pile.insert(place, card)


def opening_hands(match):
    state, hand = match.state, match.interpreter.layout.zone("hand")
    return [[state.face[card].card for card in state.piles[hand.first_place(player)]] for player in (1, 2)]


def a_three_of(deck):
    return next(card for card, copies in Counter(deck.cards()).items() if copies == 3)


def test_an_opening_hand_holds_a_three_of_with_the_exact_chances(deal):
    held = Counter()
    card = a_three_of(deal.deck)
    listed = [index for index, each in enumerate(deal.deck.cards("main")) if each is card]
    for places in combinations(range(39), 3):
        held[opening_hands(deal(Stacked(places, listed)))[0].count(card)] += 1
    assert [Fraction(held[copies], comb(39, 3)) for copies in range(4)] == CHANCES


def test_the_real_shuffle_deals_by_those_chances(deal):
    held = Counter()
    card = a_three_of(deal.deck)
    for seed in range(2000):
        for hand in opening_hands(deal(Dice(seed))):
            held[hand.count(card)] += 1
    chi_squared = sum((held[n] - 4000 * chance) ** 2 / (4000 * chance) for n, chance in enumerate(CHANCES))
    assert chi_squared < 16.27  # 3 degrees of freedom, p = 0.001
