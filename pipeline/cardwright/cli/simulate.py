"""`cardwright simulate`: bots play many games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from cardwright.cli import many_games
from cardwright.cli.common import Report, complete_game, game_option, output_folder, report_options
from cardwright.cli.playing import (
    BOT_NAMES,
    bot_named,
    check_players,
    deck_files,
    games_and_decks,
    ruling_option,
    with_rulings,
)
from cardwright.cli.vary import read_variation
from cardwright.content.model import Game
from cardwright.diagnostics import Place, Problems, counted
from cardwright.engine.interpreter import Interpreter, interpreter_of
from cardwright.files import write_text
from cardwright.playtest.edits import edits_between
from cardwright.playtest.entry import earlier_schedule, legal_decks, playable_game
from cardwright.playtest.report import page, summary, text
from cardwright.playtest.report import variation as variation_report
from cardwright.playtest.schedule import Schedule
from cardwright.playtest.simulation import Earlier, Simulation, simulate
from cardwright.playtest.variation import Variation, vary
from cardwright.playtest.workers import Workers


@dataclass(frozen=True)
class _Options:
    games: int
    seed: int
    bots: Sequence[str]
    players: Sequence[int]
    rulings: Mapping[str, str]
    against: str | None
    vary: Sequence[str]
    jobs: int | None
    scheduler: str | None
    output: Path | None


@click.command()
@click.argument("targets", metavar="[GAME|DECK]...", nargs=-1, shell_complete=complete_game)
@game_option
@click.option("--games", type=click.IntRange(min=1), default=1000, metavar="N", help="How many in all. Default: 1000.")
@many_games.seed_option
@click.option(
    "--bot",
    "bots",
    metavar="NAME",
    multiple=True,
    default=["greedy"],
    help=f"One of {BOT_NAMES}. Once for everyone, or once for each deck (without decks, each player). Default: greedy.",
)
@click.option("--players", type=int, multiple=True, metavar="P", help="May be repeated. Default: every count allowed.")
@ruling_option
@click.option("--against", metavar="GIT-REF", help="Also play the same seeds on the content of this commit.")
@click.option(
    "--vary",
    metavar="CARD.FIELD=VALUES",
    multiple=True,
    help="Play the same seeds at each value of a card's field, or of a setting: 1..5, 0..900 step 300, or a,b,c.",
)
@many_games.jobs_option
@many_games.scheduler_option
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="The report's .html file, or a folder for it. Default: build/GAME/report.html.",
)
@report_options
def command(targets: tuple[str, ...], game: str | None, report: Report, **given: Any) -> None:
    """Let bots play many games, and report on the balance.

    Give two or more decks, or a game: then all its decks meet, or its own pieces are played.

    \b
    Examples:
      cardwright simulate miryiad --games 2000
      cardwright simulate decks/ember.yaml decks/tide.yaml --against HEAD
      cardwright simulate the-miri --players 4
      cardwright simulate miryiad --vary "Scorch.life_cost=0..3"
    """
    options, meant = _Options(**given), games_and_decks(targets, game)
    many_games.check_workers(options.jobs, options.scheduler)
    if len(options.vary) > 1:
        raise click.UsageError("give --vary once: it tries one thing at a time")
    if options.vary and (options.against is not None or len(meant) > 1):
        raise click.UsageError("--vary is for one game as it is today, so name one game and leave out --against")
    if len(meant) > 1 and (options.output or any(meant.values())):
        raise click.UsageError("decks and -o are for one game at a time; --game says which game the decks are for")
    runs = [_prepare(folder, decks, options, report.problems) for folder, decks in meant.items()]
    if report.problems.errors:
        report.finish(**summary.combined([]))
    if options.vary and (simulation := runs[0]):
        variation = read_variation(options.vary[0], simulation.schedule, options.rulings, report.problems)
        report.finish(**_vary(simulation, variation, options, report))
    summaries = [_simulate(run, options, report) for run in runs if run]
    report.finish(**(summaries[0] if len(summaries) == 1 else summary.combined(summaries)))


def _prepare(folder: Path, named: list[Path], options: _Options, problems: Problems) -> Simulation | None:
    game = playable_game(folder, problems, named)
    if game is None:
        return None
    game = with_rulings(game, options.rulings)
    interpreter = interpreter_of(game)
    interpreter.warn_of_unread_fields(problems)
    bots = [bot_named(game, interpreter, name) for name in options.bots]
    files = deck_files(game, interpreter, named)
    decks = legal_decks(game, files, problems)
    if decks is None:
        return None
    schedule = Schedule.of(game, decks, bots, _table_sizes(game, interpreter, len(decks), options), options.seed)
    path = many_games.page_path(options.output or output_folder(game), "report.html")
    earlier = _earlier(schedule, options.against, options.rulings, problems) if options.against is not None else None
    return Simulation(schedule, options.games, options.rulings, earlier, path)


def _table_sizes(game: Game, interpreter: Interpreter, decks: int, options: _Options) -> list[int]:
    bots, sizes = len(options.bots), sorted(set(options.players))
    if interpreter.uses_decks:
        sizes = sizes or [interpreter.players[0]]
    elif bots > 1:
        if sizes not in ([], [bots]):
            raise click.UsageError(f"--bot is given {bots} times; give it once, or once for each of the --players")
        sizes = [bots]
    for size in sizes:
        check_players(game, interpreter, size)
    if interpreter.uses_decks and decks < sizes[-1]:
        found = f"{game.name} needs {counted(sizes[-1], 'deck')}, not {decks}"
        raise click.UsageError(f"{found}; name their files, or the same file twice for a mirror match")
    if interpreter.uses_decks and bots not in (1, decks):
        raise click.UsageError(f"--bot is given {bots} times; give it once, or once for each of the {decks} decks")
    return sizes or list(interpreter.players)


def _earlier(schedule: Schedule, ref: str, rulings: Mapping[str, str], problems: Problems) -> Earlier | None:
    from cardwright.content.history.versions import game_at

    found = Problems()
    with game_at(schedule.game.folder, ref) as folder:
        game = playable_game(folder, found)
        earlier = game and earlier_schedule(schedule, with_rulings(game, rulings), found)
        edits = edits_between(earlier, schedule) if earlier else []
    for fault in found:
        if fault.severity == "error":
            where = f" ({fault.place.file.name}, line {fault.place.line or 1})" if fault.place else ""
            hint = "compare against a commit whose cards pass `cardwright check`, and fit these decks"
            problems.error("git/unusable-game", f"at `{ref}`, {fault.message}{where}", hint=hint)
    return Earlier(ref, earlier, edits) if earlier else None


@contextmanager
def _playing(
    simulation: Simulation, options: _Options, report: Report
) -> Iterator[tuple[Workers, Callable[[int], None]]]:
    simulation.page.parent.mkdir(parents=True, exist_ok=True)  # a bad path should fail now, not after a long run
    with (
        many_games.open_workers(options.jobs, options.scheduler, simulation.games) as workers,
        report.progress(simulation.games, simulation.schedule.game.name) as advance,
    ):
        yield workers, advance


def _simulate(simulation: Simulation, options: _Options, report: Report) -> dict[str, Any]:
    with _playing(simulation, options, report) as (workers, advance):
        playtest = simulate(simulation, workers, advance)
    playtest.replays.report_crashes(report.problems)
    write_text(simulation.page, page.render(playtest))
    report.say(f"{text.render(playtest)}\n\nWrote {Place(simulation.page)}")
    return summary.summary(playtest)


def _vary(simulation: Simulation, variation: Variation, options: _Options, report: Report) -> dict[str, Any]:
    with _playing(simulation, options, report) as (workers, advance):
        result = vary(simulation, variation, workers, advance)
    result.replays.report_crashes(report.problems)
    write_text(simulation.page, variation_report.page(result))
    report.say(f"{variation_report.text(result)}\n\nWrote {Place(simulation.page)}")
    return variation_report.summary(result)
