"""`cardwright test`."""

from pathlib import Path

import click

from cardwright.cli.common import Report, complete_game, game_option, report_options
from cardwright.cli.targets import many_targets
from cardwright.content.discovery import content_files, scenario_files_among
from cardwright.content.loading import load_game
from cardwright.content.model import Game
from cardwright.diagnostics import Place, counted, listed
from cardwright.engine.scenarios import Results, run_scenario_file


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(), shell_complete=complete_game)
@game_option
@report_options
def command(paths: tuple[str, ...], game: str | None, report: Report) -> None:
    """Run scenarios through the rules interpreter.

    PATH is a game, or a scenario file or a folder of them.

    \b
    Examples:
      cardwright test
      cardwright test scenarios/combat.yaml
    """
    runs = []
    for folder, named in many_targets(paths, game).items():
        errors = report.problems.errors
        loaded = load_game(folder, report.problems, named or ())
        if loaded and loaded.ruleset:
            loaded.ruleset.check_rules(loaded, report.problems)
        if loaded and report.problems.errors == errors:
            files = content_files(folder, "scenarios") if named is None else scenario_files_among(folder, named)
            if not files:
                hint = "write one in the game's `scenarios` folder"
                report.problems.warning("scenario/none", "there is no scenario to run", Place(folder), hint)
            runs.append(run(loaded, files, report))
    report.finish(
        passed=sum(each.passed for each in runs),
        failed=sum(each.failed for each in runs),
        manual_cards=[card.name for each in runs for card in each.manual],
    )


def run(game: Game, files: list[Path], report: Report) -> Results:
    """Run one game's scenario files, and say how it went."""
    results = Results()
    for file in files:
        run_scenario_file(game, file, report.problems, results)
    if files:
        report.say(f"{game.name}: {counted(results.passed, 'scenario')} passed, {results.failed:,} failed")
    if results.manual:
        names = listed((card.name for card in results.manual), most=len(results.manual))
        report.say(f"{game.name}: the `manual` words of {names} were not run")
    return results
