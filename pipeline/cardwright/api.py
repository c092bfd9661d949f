"""The functions of the public API."""

from os import PathLike
from pathlib import Path

from cardwright.checking import check_game, load_checked
from cardwright.content.discovery import game_folder
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Diagnostic, Problems

__all__ = ["Card", "ContentError", "Diagnostic", "Game", "check", "load_game"]


class ContentError(Exception):
    """A game has errors, which `diagnostics` lists with its warnings."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def load_game(game: str | PathLike[str]) -> Game:
    """Load the game in a folder, or a bundled one by name. Raises ContentError if it or a card has an error."""
    problems = Problems()
    loaded = load_checked(_folder(game), problems)
    if loaded is None or problems.errors:
        raise ContentError(list(problems))
    return loaded


def check(game: str | PathLike[str], *decks: str | PathLike[str]) -> list[Diagnostic]:
    """What `cardwright check` reports for a game, with the deck files given or else with all of its own."""
    problems = Problems()
    check_game(_folder(game), problems, [Path(deck) for deck in decks] or None)
    return list(problems)


def _folder(game: str | PathLike[str]) -> Path:
    folder = game_folder(Path(game))
    if folder is None:
        raise FileNotFoundError(f"`{game}` is neither a folder with a game.yaml nor a bundled game")
    return folder
