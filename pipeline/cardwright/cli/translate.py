"""`cardwright translate`."""

from typing import NoReturn

import click

from cardwright.cli.common import Report, complete_game, report_options
from cardwright.cli.targets import named_game
from cardwright.content.discovery import bundled_games
from cardwright.content.game.languages import languages
from cardwright.content.loading import load_game
from cardwright.content.names import language_code
from cardwright.diagnostics import Problems, counted
from cardwright.files import all_or_nothing, relative_name
from cardwright.render.aid.file import read_aid
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.translations.catalog import Catalog
from cardwright.translations.checks import review
from cardwright.translations.messages import Messages
from cardwright.translations.update import merged


@click.command()
@click.argument("name", metavar="GAME", shell_complete=complete_game)
@click.argument("typed", metavar="[LANGUAGE]...", nargs=-1)
@report_options
def command(name: str, typed: tuple[str, ...], report: Report) -> None:
    """Write or update a game's translation files.

    LANGUAGE is a code, such as fr or pt_BR. With none, every translation that the game has is updated. Fill in the
    files with a PO editor, such as Poedit or Weblate.

    \b
    Examples:
      cardwright translate my-game fr
      cardwright print my-game --language fr
    """
    codes = list(dict.fromkeys(map(_code, typed)))
    folder = named_game(name)
    if bundled_games().get(name) == folder and relative_name(folder) != name:
        raise click.UsageError(f"`{name}` is a bundled game, which is not written to; translate a game of your own")
    game = load_game(folder, report.problems)
    if game:  # the words of a file that cannot be read would be retired as no longer used
        FaceRenderer(game, report.problems).bindings()
        read_aid(game, report.problems)
    if game is None or report.problems.errors:
        _stop(report)
    codes = codes or languages(game)
    if not codes:
        raise click.UsageError(f"{game.name} has no translations yet; name a language, such as fr")
    files, tallies = [], {}
    with all_or_nothing(game.folder) as changes:
        updated = {code: file for code in codes if (file := merged(game, code, report.problems))}
        if report.failed:
            _stop(report)
        for file in updated.values():
            changes.write(file.path, file.text)
    messages = Messages(game)
    for code, file in updated.items():
        tally = review(Catalog(messages, code, Problems()), Problems()).tally
        files.append(relative_name(file.path))
        tallies[code] = tally._asdict()
        states = f"{tally.translated:,} translated, {tally.outdated:,} to look at again, {tally.missing:,} to do"
        report.say(f"{files[-1]} has {counted(sum(tally), 'text')}: {states}")
    report.finish(files=files, translations=tallies)


def _stop(report: Report) -> NoReturn:
    report.say("Nothing was written.")
    report.finish()


def _code(typed: str) -> str:
    code = language_code(typed)
    if code is None:
        raise click.UsageError(f"`{typed}` is not a language's code, such as fr, de, pt_BR or zh_Hans")
    return code
