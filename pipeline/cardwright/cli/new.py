"""`cardwright new`."""

from pathlib import Path

import click

from cardwright.authoring.project import WrongCall
from cardwright.authoring.starter import start_game, starters
from cardwright.authoring.workflow import unfinished_workflow
from cardwright.cli.common import Report, complete_game, report_options
from cardwright.files import relative_name, typed

_STEPS = (
    ("test", "run its scenarios"),
    ("play", "play against bots"),
    ("simulate", "let bots play, and report on the balance"),
    ("build", "check it all, and print it"),
)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--extends",
    metavar="GAME",
    shell_complete=complete_game,
    help="Take over the kinds, rules and layouts of this game.",
)
@click.option(
    "--like",
    metavar="STARTER",
    shell_complete=lambda context, parameter, start: [name for name in starters() if name.startswith(start)],
    help="Copy a whole playable game, with its rules.yaml: duel, deckbuilder, hearts or deduction.",
)
@report_options
def command(folder: Path, extends: str | None, like: str | None, report: Report) -> None:
    """Start a game, with editor settings and a GitHub workflow.

    No file that is there already is replaced.

    \b
    Examples:
      cardwright new my-game
      cardwright new my-game --like duel
      cardwright new my-set --extends miryiad
    """
    try:
        files = [relative_name(path) for path in start_game(folder, extends, report.problems, like)]
    except WrongCall as wrong:
        raise click.UsageError(str(wrong)) from None
    for file in files:
        report.say(f"wrote {file}")
    if files:
        if note := unfinished_workflow(folder):
            report.say(f"\n{note}")
        report.say(f"\n{_next_steps(folder)}" if like else f"\nNext: cardwright build {typed(folder)}")
    report.finish(files=files)


def _next_steps(folder: Path) -> str:
    lines = [f"  cardwright {command:8} {typed(folder)}  # {what}" for command, what in _STEPS]
    return "\n".join([f"The rules are in {relative_name(folder / 'rules.yaml')}. Next:", *lines])
