"""From the paths on a command line to games and their files. A path that leads nowhere is a wrong call."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardwright.content.discovery import GAME_FILES, bundled_games, enclosing_game, game_folder, games_under
from cardwright.content.formats.text_file import STANDARD_INPUT
from cardwright.diagnostics import did_you_mean, listed
from cardwright.files import bundled

_WORKBOOKS = (".xlsx", ".xls", ".ods")
_IMPORT = "`cardwright import` turns a sheet of cards into a game"


def named_game(name: str) -> Path:
    """The folder of GAME."""
    path = Path(name)
    folder = game_folder(path.parent if _is_game_file(path) else name)
    if folder is None:
        games = bundled_games()
        reason = "holds no game.yaml" if path.is_dir() else "is neither a game's folder nor a bundled game"
        hint = did_you_mean(name, games) or f"the bundled games are {listed(games)}"
        raise click.UsageError(f"`{name}` {reason}; {hint}")
    return folder


def named_games(names: Sequence[str]) -> list[Path]:
    """The folders of GAME…, each once. A folder of games stands for them all."""
    found = (folder for name in names for folder in _shelf(Path(name)) or [named_game(name)])
    return list(dict.fromkeys(found)) or default_games()


def default_games(game_option: str | None = None) -> list[Path]:
    """The games meant when no path is given: that of the current folder, else all under ./content."""
    if game_option:
        return [named_game(game_option)]
    here = enclosing_game(Path())
    found = [folder.resolve() for folder in games_under(Path("content"))] if here is None else [here]
    games = [folder for folder in found if here or folder.parent != bundled("content") / "starters"]
    if not games:
        if near := next(Path().glob("[Gg][Aa][Mm][Ee].[Yy]*"), None):  # Notepad adds .txt, and Windows hides it
            raise click.UsageError(f"there is no game.yaml in this folder; if `{near}` is meant for it, rename that")
        raise click.UsageError(
            "there is no game.yaml in this folder, above it or under ./content; "
            f"name a game's folder or a bundled game ({listed(bundled_games(), 'or')}), or use `cardwright new`"
        )
    return games


def many_targets(arguments: Sequence[str], game_option: str | None) -> dict[Path, list[Path] | None]:
    """For each game meant, the files and folders of it that were named; None where the whole game was."""
    if not arguments:
        return dict.fromkeys(default_games(game_option))
    targets: dict[Path, list[Path] | None] = {}
    for argument in arguments:
        if not game_option and (games := _shelf(Path(argument))):
            targets |= dict.fromkeys(games)
            continue
        folder, path = one_target(argument, game_option)
        named = targets.setdefault(folder, [])
        targets[folder] = None if named is None or path is None else [*named, path]
    return targets


def one_target(argument: str | None, game_option: str | None) -> tuple[Path, Path | None]:
    """A game's folder; and the path, if the argument names a file or folder of that game, or standard input."""
    if argument is None or argument == "-":
        games = default_games(game_option)
        if len(games) > 1:
            raise click.UsageError(f"say which game is meant: {listed((game.name for game in games), 'or')}")
        return games[0], None if argument is None else STANDARD_INPUT
    path = Path(argument)
    if _is_game_file(path) or (not path.is_file() and game_folder(argument)):
        return named_game(argument), None
    if not path.exists():
        if path.suffix or len(path.parts) > 1:
            raise click.UsageError(f"there is no file or folder `{argument}`")
        return named_game(argument), None
    folder = named_game(game_option) if game_option else enclosing_game(path)
    if path.suffix.lower() in _WORKBOOKS:
        raise click.UsageError(f"`{argument}` is a spreadsheet; {_IMPORT}")
    if folder is None:
        hint = "say which game it is for with --game" + f", or {_IMPORT}" * (path.suffix.lower() in (".csv", ".tsv"))
        raise click.UsageError(f"there is no game.yaml at or above `{argument}`; {hint}")
    return folder, path


def _is_game_file(path: Path) -> bool:
    return path.name in GAME_FILES and path.is_file()


def _shelf(path: Path) -> list[Path]:
    """The games in a folder such as ./content, or in a project that has one."""
    if not path.is_dir() or game_folder(path):
        return []
    return [folder.resolve() for folder in games_under(path / "content") or games_under(path)]
