"""`cardwright play`: a game at the terminal."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import click

from cardwright.cli.common import Report, complete_game, game_option, output_folder, reporting
from cardwright.cli.playing import (
    BOT_NAMES,
    bot_named,
    check_players,
    deck_files,
    games_and_decks,
    ruling_option,
    with_rulings,
)
from cardwright.cli.targets import named_game
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.diagnostics import Problems, counted, listed
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.replay import Replay, Setup, read_replay, replayed_game
from cardwright.playtest.crashes import described, report_crash
from cardwright.playtest.entry import legal_decks, playable_game
from cardwright.playtest.terminal.playing import PERSON, Playing
from cardwright.playtest.terminal.watching import Watching

_SAVED_GAME = click.Path(exists=True, dir_okay=False, path_type=Path)
_SEEDS = 1_000_000


@dataclass(frozen=True)
class _Options:
    targets: Sequence[str]
    game: str | None
    seats: Sequence[str]
    players: int | None
    seed: int | None
    rulings: Mapping[str, str]
    bot: str | None
    replay: Path | None
    resume: Path | None


@click.command()
@click.argument("targets", metavar="[GAME|DECK]...", nargs=-1, shell_complete=complete_game)
@game_option
@click.option(
    "--seat",
    "seats",
    metavar="WHO",
    multiple=True,
    help="Who sits at p1: `person`, or a bot's name. Repeat it for p2 and so on. Default: a person at p1.",
)
@click.option("--bot", metavar="NAME", help=f"Who sits in the other seats: {BOT_NAMES}. Default: greedy.")
@click.option("--players", type=int, metavar="P", help="How many play. Default: one for each --seat, or the fewest.")
@click.option("--seed", type=int, metavar="S", help="Decides every shuffle and roll. Default: a new one each time.")
@ruling_option
@click.option("--replay", type=_SAVED_GAME, metavar="FILE", help="Step through a saved game.")
@click.option("--resume", type=_SAVED_GAME, metavar="FILE", help="Play on from the end of a saved game.")
def command(**given: Any) -> None:
    """Play at the terminal, against bots or other people.

    Give a deck for each seat, or a game: then its first decks, or its own pieces, are played.

    \b
    Examples:
      cardwright play miryiad
      cardwright play mysterion --seat person --seat person --players 4
      cardwright play --replay build/miryiad/game-7.yaml
    """
    options, report = _Options(**given), Report()
    with reporting(report):
        saved = options.replay or options.resume
        replay = _saved_game(saved, options, report.problems) if saved else _new_game(options, report.problems)
        if replay:
            report.say()
            _sit_down(replay, options, report.problems)
        report.finish()


def _sit_down(replay: Replay, options: _Options, problems: Problems) -> None:
    setup, folder = replay.setup, output_folder(replay.setup.game)
    if options.replay:
        if replay.moves or not replay.crash:
            Watching(replay, folder).watch()
        if replay.crash:
            report_crash(described(replay.crash), options.replay, problems)
        return
    if len(options.seats) > setup.players:
        raise click.UsageError(f"--seat is given {len(options.seats)} times, and {setup.players} play")
    named = partial(bot_named, setup.game, interpreter_of(setup.game))
    seats = [who if who == PERSON else named(who, "--seat") for who in options.seats or [PERSON]]
    seats += [named(options.bot or "greedy")] * (setup.players - len(seats))
    replay = replay.for_people(interpreter_of(setup.game)) if PERSON in seats else replay
    Playing(replay, seats, folder / f"game-{setup.seed}.yaml").play(problems)


def _saved_game(path: Path, options: _Options, problems: Problems) -> Replay | None:
    if options.replay and (options.resume or options.seats or options.bot):
        raise click.UsageError("--replay only watches; to play on, use --resume instead")
    if options.players is not None or options.seed is not None or options.rulings or len(options.targets) > 1:
        raise click.UsageError("a saved game has its own decks, players, seed and rulings; leave those out")
    document = read_yaml(path, problems)
    if document is None:
        return None
    named = options.game or next(iter(options.targets), None)
    game = playable_game(named_game(named) if named else replayed_game(document), problems, [path])
    return read_replay(document, game, problems) if game else None


def _new_game(options: _Options, problems: Problems) -> Replay | None:
    meant = games_and_decks(options.targets, options.game)
    if len(meant) > 1:
        raise click.UsageError(f"say which game is meant: {listed((folder.name for folder in meant), 'or')}")
    [(folder, named)] = meant.items()
    game = playable_game(folder, problems, named)
    if game is None:
        return None
    game = with_rulings(game, options.rulings)
    interpreter = interpreter_of(game)
    players = max(len(options.seats), interpreter.players[0]) if options.players is None else options.players
    check_players(game, interpreter, players)
    files = deck_files(game, interpreter, named)
    if interpreter.uses_decks and (not files or len(named) > players):
        raise click.UsageError(f"name a deck for each of the {counted(players, 'player')}, or one for all")
    decks = legal_decks(game, (files * players)[:players], problems)
    seed = secrets.randbelow(_SEEDS) if options.seed is None else options.seed
    return None if decks is None else Replay(Setup(game, seed, players, decks), ())
