from pathlib import Path

import pytest

from cardwright import load_game


@pytest.fixture(scope="session")
def corners():
    """A game whose cards reach into the corners of the rules."""
    return load_game(Path(__file__).parent / "corners")


@pytest.fixture
def own_set(write):
    """Writes a game that extends Miryiad, with these cards."""
    return lambda cards: write({"game.yaml": "format: 1\nname: Set\nextends: miryiad\n", "cards/set.yaml": cards})
