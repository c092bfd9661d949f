"""A price on a move has the shape of an ability, and must not be played as one."""

import pytest


def check(cli, write, line):
    card = f"- {{name: Gate, kind: soul, attack: 500, life_cost: 1, effects: [static: {line}]}}\n"
    return cli.json("check", write({"game.yaml": "format: 1\nname: Set\nextends: miryiad\n", "cards/a.yaml": card}))


@pytest.mark.parametrize(
    "line",
    [
        "Your opponent must pay 1 additional SP to flip a Soul face-up.",
        "Your opponent pays 1 more SP to flip a Soul face-up.",
        "You pay 1 extra SP to ready a Soul.",
    ],
)
def test_a_toll_is_refused(cli, write, line):
    [fault] = check(cli, write, line).diagnostics
    assert "puts a price on a move" in fault["message"]


def test_a_cost_with_a_range_is_no_toll(cli, write):
    assert check(cli, write, "Discard a Soul with 500 or more ATTACK to draw a card.").diagnostics == []
