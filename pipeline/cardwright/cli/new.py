"""`cardwright new`."""

from pathlib import Path

import click

from cardwright.authoring.project import WrongCall
from cardwright.authoring.starter import start_game
from cardwright.authoring.workflow import unfinished_workflow
from cardwright.cli.common import Report, complete_game, report_options
from cardwright.files import relative_name, typed


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--extends",
    metavar="GAME",
    shell_complete=complete_game,
    help="Take over the kinds, rules and layouts of this game.",
)
@report_options
def command(folder: Path, extends: str | None, report: Report) -> None:
    """Start a game, with editor settings and a GitHub workflow.

    No file that is there already is replaced.

    \b
    Examples:
      cardwright new my-game
      cardwright new my-set --extends miryiad
    """
    try:
        files = [relative_name(path) for path in start_game(folder, extends, report.problems)]
    except WrongCall as wrong:
        raise click.UsageError(str(wrong)) from None
    for file in files:
        report.say(f"wrote {file}")
    if files:
        if note := unfinished_workflow(folder):
            report.say(f"\n{note}")
        report.say(f"\nNext: cardwright build {typed(folder)}")
    report.finish(files=files)
