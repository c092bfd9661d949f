"""What `print` and `export` both start from: a game or one of its decks, read and found sound."""

import math
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from cardwright.checking import read_any_deck
from cardwright.cli.common import Report
from cardwright.cli.targets import one_target
from cardwright.content.discovery import DECK_ENDINGS
from cardwright.content.house_rules.checks import check_house_rules
from cardwright.content.loading import load_game
from cardwright.content.model import Deck, Game
from cardwright.diagnostics import Problems, UserError
from cardwright.legality.components import check_components
from cardwright.legality.decks import check_deck
from cardwright.legality.rule_check import check_rules
from cardwright.render.faces.geometry import MM
from cardwright.render.pieces import Pieces, listed_pieces, only, printed_pieces
from cardwright.render.sheets.paper import USUAL_BLEED_MM

_MOST_BLEED_MM = 10
_OWN_WORK = {*DECK_ENDINGS, ".csv", ".tsv", ".xlsx", ".ods", ".png", ".jpg", ".jpeg", ".webp", ".svg"}


class Subject(NamedTuple):
    game: Game
    deck: Deck | None
    pieces: Pieces


def load_subject(
    argument: str | None,
    game_option: str | None,
    wanted: Sequence[str],
    report: Report,
    *,
    as_faces: bool,
    language: str | None = None,
) -> Subject | None:
    """None if anything could not be read. Broken deck and component rules are only warnings.

    `as_faces` leaves out the pieces that are not printed.
    """
    folder, path = one_target(argument, game_option)
    if path and path.is_dir():
        raise click.UsageError(f"`{argument}` is a folder of a game; name the game, or one deck file")
    game = load_game(folder, report.problems, [path] if path else ())
    if game is None:
        return None
    if path and path.resolve().is_relative_to(game.folder / "cards"):
        raise click.UsageError(f"`{argument}` holds cards, not a deck; name the game, and pick cards with --only")
    check_house_rules(game, report.problems)
    deck = read_any_deck(game, path, report.problems) if path else None
    if report.problems.errors:
        return None
    _warn_if_illegal(game, deck, report.problems)
    if language is not None:
        from cardwright.translations.edition import translated

        game = edition = translated(game, language, report.problems)
        deck = deck and edition.deck(deck)
        if report.problems.errors:
            return None
    pieces = printed_pieces(game, deck) if as_faces else listed_pieces(game, deck)
    return Subject(game, deck, picked(pieces, wanted))


def picked(pieces: Pieces, wanted: Sequence[str]) -> Pieces:
    """What `--only` leaves."""
    try:
        return only(pieces, wanted) if wanted else pieces
    except UserError as refusal:
        raise click.BadParameter(f"{refusal}; {refusal.diagnostic.hint}", param_hint="'--only'") from None


def _warn_if_illegal(game: Game, deck: Deck | None, problems: Problems) -> None:
    verdict = Problems()
    check_rules(game, verdict)
    if deck:
        check_deck(game, deck, verdict)
    else:
        check_components(game, verdict)
    problems.extend(replace(diagnostic, severity="warning") for diagnostic in verdict)


def millimetres(text: str, least: float, most: float) -> float:
    """A length from the command line, in points."""
    try:
        length = float(text.strip().removesuffix("mm"))
    except ValueError:
        length = math.nan
    if not least <= length <= most:
        raise click.BadParameter(f"`{text}` is not a number of millimetres from {least:g} to {most:g}")
    return length * MM


def output_file(typed: str, ending: str) -> Path:
    """A slip of the hand must not put a PDF or a table in the place of a card file, a picture or a spreadsheet."""
    path = Path(typed)
    if path.is_dir() or typed.endswith(("/", os.sep)):
        raise click.BadParameter(f"`{typed}` is not a file; add a name that ends in {ending}", param_hint="'-o'")
    if path.suffix.lower() in _OWN_WORK - {ending}:
        raise click.BadParameter(f"`{typed}` is named like another sort of file; end it in {ending}", param_hint="'-o'")
    return path


only_option = click.option(
    "--only",
    "wanted",
    metavar="WHAT",
    multiple=True,
    help="Just the pieces with this name, id or kind, or a field's value, as in cost=3 or cost=1..3. May be repeated.",
)
language_option = click.option("--language", metavar="CODE", help="Use one of the game's translations, such as fr.")
bleed_option = click.option(
    "--bleed",
    metavar="[MM]",
    is_flag=False,
    flag_value=str(USUAL_BLEED_MM),
    callback=lambda context, parameter, text: None if text is None else millimetres(text, 0, _MOST_BLEED_MM),
    help=f"Carry each face this far past the cut. With no number, {USUAL_BLEED_MM} mm (1/8 in).",
)
manual_mark_option = click.option(
    "--no-manual-mark", "unmarked", is_flag=True, help="Leave the hand off the lines that are not run."
)
draft_option = click.option("--draft", is_flag=True, help="Go on despite faults in a face, and mark them on it.")
