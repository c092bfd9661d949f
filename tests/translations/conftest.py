import shutil
from pathlib import Path

import pytest

FIXTURE = Path(__file__).parents[1] / "formats/2/translations"


@pytest.fixture
def embers(cli):
    """A game with a whole French translation, as `game`. Returns a function that edits one of its files."""
    shutil.copytree(FIXTURE, "game")

    def edit(old, new, file="translations/fr.po"):
        path = Path("game", file)
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")

    return edit
