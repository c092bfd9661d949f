"""What `simulate` and `play` share: which decks are meant, how many play, and other rulings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import click

from cardwright.cli.targets import default_games, many_targets
from cardwright.content.discovery import content_files, deck_files_among
from cardwright.content.formats.document import Document
from cardwright.content.formats.text_file import STANDARD_INPUT
from cardwright.content.formats.yaml_reader import parse_yaml
from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.content.schema.validation import validate
from cardwright.diagnostics import Problems, did_you_mean, listed
from cardwright.engine.interpreter import Interpreter

_OPTION = Path("--ruling")

BOT_NAMES = "random, greedy, search, search:PLAYOUTS, or a strategy in rules.yaml"


def _pairs(context: click.Context, option: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    rulings = {}
    for words in given:
        name, _, value = (part.strip() for part in words.partition("="))
        if not name or not value:
            raise click.BadParameter(f"`{words}` is not NAME=VALUE")
        rulings[name] = value
    return rulings


ruling_option = click.option(
    "--ruling",
    "rulings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_pairs,
    help="Try another reading of the rules: any option of `rulings:` in game.yaml. May be repeated.",
)


def with_rulings(game: Game, rulings: Mapping[str, str], option: str = "--ruling") -> Game:
    if not rulings or not game.ruleset:
        return game
    problems = Problems()
    data = dict(game.spec.rulings)
    for name, value in rulings.items():
        document = parse_yaml(value, _OPTION, problems)
        data[name] = document and document.data
    changed = validate(game.ruleset.rulings, data, Document(_OPTION, "").origin, problems, "game")
    if fault := next((found for found in problems if found.severity == "error"), None):
        raise click.BadParameter("; ".join(filter(None, (fault.message, fault.hint))), param_hint=option)
    return replace(game, rulings=changed)


def games_and_decks(arguments: Sequence[str], game_option: str | None) -> dict[Path, list[Path]]:
    """For each game meant, the deck files that were named, in order. A folder stands for the decks in it."""
    games: dict[Path, list[Path]] = {} if arguments else {folder: [] for folder in default_games(game_option)}
    for argument in arguments:
        for folder, paths in many_targets([argument], game_option).items():
            games.setdefault(folder, []).extend(deck for path in paths or () for deck in _decks_at(folder, path))
    return games


def _decks_at(folder: Path, path: Path) -> list[Path]:
    if path == STANDARD_INPUT:
        raise click.UsageError("a deck to play must be a file")
    found = deck_files_among(folder, [path])
    if not found:
        raise click.UsageError(f"`{path}` is not a deck, or a folder of decks")
    return found


def deck_files(game: Game, interpreter: Interpreter, named: Sequence[Path]) -> list[Path]:
    """The decks that were named, else all of the game's own; none if its players bring none."""
    if interpreter.uses_decks:
        return list(named) or content_files(game.folder, "decks")
    if named:
        raise click.UsageError(f"{game.name} is played without decks; name the game, and give --players")
    return []


def check_players(game: Game, interpreter: Interpreter, players: int) -> None:
    if players not in interpreter.players:
        raise click.UsageError(f"{game.name} is for {listed(interpreter.players, 'or')} players, not {players}")


def bot_named(game: Game, interpreter: Interpreter, name: str, option: str = "--bot") -> str:
    """The bot's own spelling of its name."""
    bots, (first, colon, playouts) = {fold(bot): bot for bot in interpreter.bots}, fold(name).partition(":")
    if found := bots.get(fold(name)) or bots.get(fold(name.replace("-", " "))):
        return found
    if first == "search" and first not in bots:
        raise click.BadParameter(f"`search` needs a rules.yaml, and {game.name} has none", param_hint=option)
    if first == "search" and colon:
        if not re.fullmatch("[0-9]{1,6}", playouts) or int(playouts) < 2:
            message = "after `search:` come its playouts, from 2 to 999999, as in `search:100`"
            raise click.BadParameter(message, param_hint=option)
        return f"search:{int(playouts)}"
    hint = did_you_mean(name, interpreter.bots) or f"use {listed((f'`{bot}`' for bot in interpreter.bots), 'or')}"
    raise click.BadParameter(f"{game.name} has no bot called `{name}`; {hint}", param_hint=option)
