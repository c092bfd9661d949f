"""`cardwright check`."""

from pathlib import Path

import click

from cardwright.checking import Checked, check_faces, check_game
from cardwright.cli.common import Report, complete_game, game_option, report_options
from cardwright.cli.targets import many_targets
from cardwright.content.decks.reader import find_format
from cardwright.content.model import Game
from cardwright.diagnostics import UserError, counted


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(allow_dash=True), shell_complete=complete_game)
@game_option
@click.option("--deck-format", metavar="NAME", help="Check decks under one of the game's named formats.")
@click.option("--faces", is_flag=True, help="Also lay out every face, to find all that would stop it from printing.")
@report_options
def command(paths: tuple[str, ...], game: str | None, deck_format: str | None, faces: bool, report: Report) -> None:
    """Check cards, templates and decks.

    PATH is a game, or a file or folder in one; `-` reads a decklist from standard input. Given a deck, the game's
    other decks are not checked. Whether the words fit on the cards is checked only with --faces, which is slower.

    \b
    Examples:
      cardwright check
      cardwright check --faces
      cardwright check decks/ember.yaml --format github
      cardwright check - --game miryiad < pasted.txt
    """
    targets = many_targets(paths, game)
    results = [check(folder, files, deck_format, report, faces) for folder, files in targets.items()]
    report.finish(
        cards=sum(_written(each.game) for each in results if each.game),
        decks=sum(each.deck_count for each in results),
        manual=sum(each.manual for each in results),
    )


def check(
    folder: Path, files: list[Path] | None, deck_format: str | None, report: Report, faces: bool = False
) -> Checked:
    """Check one game, and say how it went."""
    errors = report.problems.errors
    checked = check_game(folder, report.problems, files, deck_format)
    if checked.game:
        _require_format(checked.game, deck_format)
        if faces:
            check_faces(checked, report.problems, files)
        fine = "are fine, and every face prints" if faces else "are fine"
        verdict = "checked" if report.problems.errors > errors else fine
        counts = f"{counted(_written(checked.game), 'card')} and {counted(checked.deck_count, 'deck')}"
        manual = f"; {counted(checked.manual, 'card has', 'cards have')} `manual` words, printed but not run"
        report.say(f"{checked.game.name}: {counts} {verdict}{manual if checked.manual else ''}")
    return checked


def _written(game: Game) -> int:
    return sum(not card.is_described for card in game.cards)


def _require_format(game: Game, deck_format: str | None) -> None:
    if deck_format is not None:
        try:
            find_format(game, deck_format)
        except UserError as refusal:
            raise click.BadParameter(f"{refusal}; {refusal.diagnostic.hint}", param_hint="--deck-format") from None
