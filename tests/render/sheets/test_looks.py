"""Pages against reference images. After a change that is meant, delete the image, run this, and look at the new one."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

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
    path = REFERENCE / f"{name}.png"
    if not path.exists():
        picture.save(path, optimize=True)
        pytest.fail(f"there was no {path.name}; look at the one that has been written")
    with Image.open(path) as reference:
        # A little blur forgives another PDFium's anti-aliasing, and not a missing mark.
        now, then = (image.filter(ImageFilter.BoxBlur(1)) for image in (picture, reference))
    assert now.size == then.size
    assert sum(ImageChops.difference(now, then).histogram()[40:]) < 10
