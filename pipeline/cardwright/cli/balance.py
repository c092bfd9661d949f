"""`cardwright balance`: weigh every card by experiment, and search for the best decks."""

import os
from pathlib import Path

import click

from cardwright.cli import many_games
from cardwright.cli.common import Report, complete_game, output_folder, report_options
from cardwright.cli.playing import (
    BOT_NAMES,
    bot_named,
    check_players,
    deck_files,
    games_and_decks,
    ruling_option,
    with_rulings,
)
from cardwright.diagnostics import Place
from cardwright.engine.interpreter import interpreter_of
from cardwright.files import write_text
from cardwright.playtest.entry import legal_decks, playable_game

GAMES = 4000


@click.command()
@click.argument("target", metavar="[GAME]", required=False, shell_complete=complete_game)
@click.option(
    "--games", type=click.IntRange(min=1), default=GAMES, metavar="N", help=f"How many in all. Default: {GAMES}."
)
@many_games.seed_option
@click.option("--bot", metavar="NAME", default="greedy", help=f"Who plays every seat: {BOT_NAMES}. Default: greedy.")
@click.option(
    "--players", type=int, metavar="P", help="Default: with decks, the fewest allowed; without, every count allowed."
)
@ruling_option
@many_games.jobs_option
@many_games.scheduler_option
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="The report's .html file, or a folder for it. Default: build/GAME/balance.html.",
)
@report_options
def command(
    target: str | None,
    games: int,
    seed: int,
    bot: str,
    players: int | None,
    rulings: dict[str, str],
    jobs: int | None,
    scheduler: str | None,
    output: Path | None,
    report: Report,
) -> None:
    """Find the strong and weak cards, and the best decks.

    Bots play random legal decks, so every card is weighed, also those that are in no deck. In a game without decks,
    the supply or the pack is varied instead.

    \b
    Examples:
      cardwright balance miryiad
      cardwright balance my-game --games 30000 --seed 2
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the cores are for the games, and numpy is yet to be loaded
    from cardwright.playtest.balance.study import Study, run_study
    from cardwright.playtest.report import balance

    many_games.check_workers(jobs, scheduler)
    meant = games_and_decks([target] if target else [], None)
    if len(meant) != 1 or any(meant.values()):
        raise click.UsageError("name one game: its folder, or a bundled game. To try decks, use `cardwright simulate`")
    game = playable_game(next(iter(meant)), report.problems)
    if game is None:
        report.finish()
    game = with_rulings(game, rulings)
    interpreter = interpreter_of(game)
    bot = bot_named(game, interpreter, bot)
    if players is not None:
        check_players(game, interpreter, players)
    starters = legal_decks(game, deck_files(game, interpreter, []), report.problems)
    if starters is None:
        report.finish()
    page = many_games.page_path(output or output_folder(game), "balance.html")
    page.parent.mkdir(parents=True, exist_ok=True)  # a bad path should fail now, not after a long run
    # Alone, a player has no rival to be measured against, so that is tried only if it is asked for or all there is.
    sizes = [players] if players else [size for size in interpreter.players if size > 1 or interpreter.cooperative]
    study = Study(game, starters, sizes or [1], bot, games, seed, rulings, page)
    with (
        many_games.open_workers(jobs, scheduler, games) as workers,
        many_games.progress_lines(report, games, game.name) as advance,
    ):
        result = run_study(study, workers, advance)
    result.replays.report_crashes(report.problems)
    write_text(page, balance.page(result))
    report.say(f"{balance.text(result)}\n\nWrote {Place(page)}")
    report.finish(**balance.summary(result))
