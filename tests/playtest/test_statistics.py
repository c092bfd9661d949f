from random import Random

import pytest

from cardwright.playtest.statistics import Rate, Stratum, critical_z, paired_difference, stratified_lift


@pytest.mark.parametrize(
    ("hits", "total", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)],
)
def test_wilson_intervals_have_their_known_values(hits, total, low, high):
    rate = Rate(hits, total)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)


def test_a_rate_is_off_a_share_only_when_the_sample_says_so():
    assert [Rate(hits, 100).side_of(0.5) for hits in (39, 41, 59, 61)] == [-1, 0, 0, 1]
    assert Rate(61, 100).side_of(0.5, comparisons=10) == 0
    assert Rate(0, 0).side_of(0.5) == Rate(0, 7).side_of(0) == 0


def test_one_rate_exceeds_another_only_when_the_sample_says_so():
    assert Rate(56, 70).exceeds(Rate(48, 80))
    assert not Rate(56, 70).exceeds(Rate(48, 80), comparisons=10)
    assert not Rate(48, 80).exceeds(Rate(56, 70))
    assert not Rate(3, 3).exceeds(Rate(1, 3))


def test_many_comparisons_raise_the_bar():
    assert (critical_z(), critical_z(100)) == pytest.approx((1.960, 3.481), abs=1e-3)


def test_paired_intervals_hold_the_truth_nineteen_times_in_twenty():
    random, held = Random(1), 0
    for _ in range(1000):
        changes = random.choices([1, -1, 0], [0.08, 0.03, 0.89], k=200)
        difference = paired_difference(len(changes), sum(changes), sum(map(abs, changes)))
        held += difference.low <= 0.05 <= difference.high
    assert 935 <= held <= 975


def test_a_few_pairs_never_look_certain():
    assert not paired_difference(2, 2, 2).stands_out(1)
    assert paired_difference(5, 0, 0).high > 0.2


def test_lift_compares_like_with_like():
    """The card is mostly drawn in games that are mostly won, and makes no difference in either sort."""
    strata = [Stratum(Rate(800, 1000), {1: Rate(720, 900)}), Stratum(Rate(200, 1000), {1: Rate(20, 100)})]
    assert stratified_lift(strata).value == pytest.approx(0)


def test_lift_is_the_win_rate_with_a_card_less_that_without():
    lift = stratified_lift([Stratum(Rate(110, 200), {1: Rate(70, 100)})])
    assert (lift.value, lift.error) == pytest.approx((0.30, 0.0705), abs=1e-4)


@pytest.mark.parametrize("drawn", [Rate(3, 3), Rate(500, 1000)])
def test_a_card_drawn_seldom_or_always_has_no_lift(drawn):
    assert stratified_lift([Stratum(Rate(500, 1000), {1: drawn})]) is None


def test_one_card_between_two_rivals_is_one_piece_of_evidence_a_game():
    """Its holder wins 60 games of 100, so the lift is twice a share whose error is 0.05."""
    lift = stratified_lift([Stratum(Rate(100, 200), {1: Rate(60, 100)})], shared=True)
    assert (lift.value, lift.error) == pytest.approx((0.2, 0.1), abs=1e-3)


def test_lift_is_for_each_copy():
    """Hands win 30%, 40% and 50% with one, two and three copies; every hand has the card."""
    lift = stratified_lift([Stratum(Rate(120, 300), {1: Rate(30, 100), 2: Rate(40, 100), 3: Rate(50, 100)})])
    assert (lift.value, lift.error) == pytest.approx((0.1, 0.0347), abs=1e-4)
