"""Pages against reference images."""

from pathlib import Path

import pytest

from tests.render.looks import assert_looks_like
from tests.render.toy_game import numbered

REFERENCE = Path(__file__).parent / "reference"
KINDS = {"card": {}, "coin": {"size": [25, 25], "shape": "circle"}, "board": {"size": [300, 400]}}
PIECES = numbered(4) + numbered(9, start=10, kind="coin")
AID = """
format: 1
title: Toy in brief
sections:
  - {heading: Your turn, numbered: true, lines: ["Draw: take the top card of the pile.", Play a card or pass.]}
  - {heading: The end, lines: [The first to have no cards left wins and everyone else counts their cards.]}
"""


@pytest.mark.parametrize(
    ("name", "cards", "options"),
    [
        ("mixed-letter", PIECES, ["--paper", "letter"]),
        ("gutterfold-bleed", PIECES[3:7], ["--layout", "gutterfold", "--bleed"]),
        ("board-part", numbered(1, kind="board"), []),
        ("calibration-back", PIECES, ["--calibration"]),
        ("aid", PIECES, ["--aid"]),
    ],
)
def test_the_last_page_looks_as_it_did(printed, write, name, cards, options):
    write({"toy/aid.yaml": AID})
    picture = printed(cards, *options, kinds=KINDS, notice="All invented.")[-1].picture(72).convert("L")
    assert_looks_like(picture, REFERENCE / f"{name}.png")
