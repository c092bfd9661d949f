import shutil
from functools import cache

import pytest

from cardwright import load_game
from cardwright.content.discovery import game_folder
from cardwright.content.model import Context


@pytest.fixture(scope="session")
def mysterion():
    return load_game("mysterion")


@pytest.fixture(scope="session")
def interpreter(mysterion):
    return mysterion.ruleset.interpreter(mysterion, mysterion.rulings)


@pytest.fixture(scope="session")
def arrange(mysterion):
    """A match of the bundled game, from the keys of a scenario's `given`."""

    @cache
    def under(**rulings):
        return mysterion.ruleset.interpreter(mysterion, mysterion.ruleset.rulings(**rulings))

    def arranged(given, dice, **rulings):
        interpreter = under(**rulings)
        return interpreter.arrange(interpreter.given.model_validate(given, context=Context(mysterion)), dice)

    return arranged


@pytest.fixture
def own_copy(tmp_path):
    """The game in `./game`, without its scenarios."""
    return shutil.copytree(game_folder("mysterion"), tmp_path / "game", ignore=shutil.ignore_patterns("scenarios"))
