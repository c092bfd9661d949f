"""The conformance game, and the bundled ones, pass their own checks and scenarios."""

from pathlib import Path

import pytest

CONFORMANCE = Path(__file__).parent / "conformance"


def test_the_conformance_game_passes(cli):
    checked, tested = cli.json("check", CONFORMANCE), cli.json("test", CONFORMANCE)
    assert (checked.diagnostics, checked.summary["decks"]) == ([], 3)
    assert (tested.diagnostics, tested.summary["passed"]) == ([], 54)


@pytest.mark.parametrize(
    ("game", "cards", "scenarios"), [("miryiad", 90, 60), ("the-miri", 84, 25), ("mysterion", 110, 25)]
)
def test_a_bundled_game_passes(cli, game, cards, scenarios):
    checked, tested = cli.json("check", game), cli.json("test", game)
    assert checked.diagnostics == tested.diagnostics == []
    assert checked.summary["cards"] >= cards
    assert tested.summary["passed"] >= scenarios
