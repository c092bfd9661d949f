import os
from pathlib import Path

import pytest

from cardwright.content.game.interpreters import installed_rulesets

ROOT = Path(__file__).parents[2]
PLAIN = [f"Plain {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]


@pytest.fixture
def duel():
    """Two legal Miryiad decks."""
    decks = ROOT / "tests" / "conformance" / "decks"
    return decks / "astral.yaml", decks / "dark.yaml"


@pytest.fixture
def toy(write, monkeypatch):
    """The game of `toy.py`, installed as another package would install it. Only Giant has any power."""
    folder = write(
        {
            "site/toy-1.dist-info/METADATA": "Name: toy\nVersion: 1\n",
            "site/toy-1.dist-info/entry_points.txt": "[cardwright.games]\ntoy = tests.playtest.toy:RULESET\n"
            "pack = tests.playtest.pack_toy:RULESET\n",
            "toy/game.yaml": """
                format: 1
                name: Toy
                rules: toy
                kinds: {card: {fields: {power: integer}}}
                deck: {sections: {main: [card]}, rules: [{id: size, count: 20}]}
            """,
            "toy/cards/all.yaml": "- {name: Giant, kind: card, power: 6}\n"
            + "".join(f"- {{name: {name}, kind: card, power: 0}}\n" for name in PLAIN),
            "toy/decks/giant.txt": "\n".join(["Giant", *PLAIN[1:]]),
            "toy/decks/plain.txt": "\n".join(PLAIN),
        }
    )
    monkeypatch.syspath_prepend(folder / "site")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder / "site"), str(ROOT)]))
    installed_rulesets.cache_clear()
    yield folder / "toy"
    installed_rulesets.cache_clear()
