import shutil

import pytest

from cardwright.content.discovery import game_folder
from cardwright.content.loading import load_game
from cardwright.diagnostics import Problems


@pytest.fixture(scope="session")
def miri():
    problems = Problems()
    game = load_game(game_folder("the-miri"), problems)
    assert not list(problems)
    return game


@pytest.fixture
def changed(tmp_path):
    """A copy of the game in `./game`, with some text in one file replaced."""

    def change(file, old, new):
        folder = tmp_path / "game"
        if not folder.exists():
            shutil.copytree(game_folder("the-miri"), folder)
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return folder

    return change
