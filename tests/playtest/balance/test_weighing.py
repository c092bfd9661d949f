"""The statistics, on made-up games whose truth is known."""

import tracemalloc
from collections import Counter
from random import Random
from types import SimpleNamespace

from cardwright.playtest.balance.trials import Observation, Subject
from cardwright.playtest.balance.weighing import weigh

CARDS = 20
SUBJECTS = [Subject(SimpleNamespace(id=str(card), kind="card"), "deck", "main") for card in range(CARDS)]


class MadeUp:
    """Stands in for the runner. Each seat gets five cards, and `strength` says what they add to its chance."""

    def __init__(self, strength, seed=1):
        self.strength, self.random, self.chances, self.uses = strength, Random(seed), Counter(), Counter()

    def play(self, focus, games, count_plays):
        for number in range(games):
            order = focus.shuffled(self.random)[:10]
            self.random.shuffle(order)
            one, other = (dict.fromkeys(cards, 1.0) for cards in (order[:5], order[5:]))
            lead = self.strength(one) - self.strength(other)
            winners = (int(self.random.random() > 0.5 + lead),) if lead == lead else None  # not a number: unfinished
            yield Observation(number, [one, other], 0, winners)

    def weighed(self, games):
        return weigh(SUBJECTS, lambda focus: focus, games, self, together=False)


def test_the_intervals_hold_the_truth_about_as_often_as_they_claim():
    def worth(card):
        return 0.1 * (card == 0) - 0.05 * (card == 1)

    runs = [MadeUp(lambda deck: sum(map(worth, deck)), seed).weighed(600) for seed in range(10)]
    held = [one.worth.low <= worth(card) <= one.worth.high for run in runs for card, one in enumerate(run.cards)]
    assert 0.9 <= sum(held) / len(held) < 0.99


def test_a_pair_is_named_only_for_what_it_adds_together():
    found = MadeUp(lambda deck: 0.3 * (3 in deck and 4 in deck) + 0.1 * (5 in deck) + 0.1 * (6 in deck)).weighed(3000)
    [pair] = found.pairs
    assert pair.cards == (3, 4)
    assert pair.extra.low < 0.3 < pair.extra.high


def test_a_card_that_lies_unused_is_weak_on_less_evidence_but_not_if_it_wins():
    games = MadeUp(lambda deck: 0.05 * (2 in deck) - 0.05 * (1 in deck))
    games.chances.update({str(card): 200 for card in range(CARDS)})
    games.uses.update({str(card): 10 if card in (1, 2) else 150 for card in range(CARDS)})
    assert [card for card, one in enumerate(games.weighed(1200).cards) if one.verdict == "weak"] == [1]


def test_a_card_with_which_games_do_not_end_is_pointed_out():
    found = MadeUp(lambda deck: float("nan") if 7 in deck else 0).weighed(600)
    assert [card for card, one in enumerate(found.cards) if one.stalls] == [7]


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        try:
            MadeUp(lambda deck: 0).weighed(games)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(100)
    assert peak(1000) < 1.3 * peak(200)
