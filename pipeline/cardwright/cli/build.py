"""`cardwright build`."""

from pathlib import Path

import click

from cardwright.cli.check import check
from cardwright.cli.common import Report, complete_game, output_folder, report_options
from cardwright.cli.subject import language_option
from cardwright.cli.targets import named_games
from cardwright.cli.test import run
from cardwright.content.discovery import content_files
from cardwright.files import relative_name
from cardwright.render.job import print_game


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1, type=click.Path(), shell_complete=complete_game)
@click.option(
    "-o",
    "--output",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to, with a folder in it for each game if there are several. Default: build/GAME.",
)
@language_option
@report_options
def command(games: tuple[str, ...], output: Path | None, language: str | None, report: Report) -> None:
    """Check a game, run its scenarios, and print everything.

    Nothing is printed for a game that has an error, and its earlier output stays as it was.

    \b
    Examples:
      cardwright build miryiad
      cardwright build my-game -o print-me
    """
    folders = named_games(games)
    if len({folder.name for folder in folders}) < len(folders):
        raise click.UsageError("two of these games have folders of the same name; build them one by one, with -o")
    totals = dict.fromkeys(("cards", "decks", "passed", "failed"), 0)
    files: list[Path] = []
    for folder in folders:
        destination = output / folder.name if output and len(folders) > 1 else output
        files += _build(folder, destination, language, totals, report)
    report.finish(**totals, files=[relative_name(file) for file in files])


def _build(
    folder: Path, output: Path | None, language: str | None, totals: dict[str, int], report: Report
) -> list[Path]:
    before = report.faults
    checked = check(folder, None, None, report)
    game = checked.game
    if game is None:
        return []
    totals["cards"] += len(game.cards)
    totals["decks"] += checked.deck_count
    if game.whole:
        results = run(game, content_files(folder, "scenarios"), report)
        totals["passed"] += results.passed
        totals["failed"] += results.failed
    decks = checked.decks
    if language is not None and report.faults == before:
        from cardwright.translations.edition import translated

        game = edition = translated(game, language, report.problems)
        decks = tuple(map(edition.deck, decks))
    if report.faults > before:
        return []
    files = print_game(game, decks, output or output_folder(game), report.problems, report.progress)
    for file in files:
        report.say(f"{game.name}: wrote {relative_name(file)}")
    return files
