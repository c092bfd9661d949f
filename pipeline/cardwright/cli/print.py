"""`cardwright print`."""

from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import click

from cardwright.cli.common import Report, complete_game, game_option, output_folder, report_options
from cardwright.cli.subject import (
    Subject,
    bleed_option,
    draft_option,
    language_option,
    load_subject,
    manual_mark_option,
    millimetres,
    only_option,
    output_file,
)
from cardwright.diagnostics import UserError, counted
from cardwright.files import atomic_file, relative_name
from cardwright.render.aid.page import aid_face
from cardwright.render.faces.geometry import Point
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.file_names import in_language, subject_stem
from cardwright.render.job import AidJob, CalibrationJob, Job, PiecesJob, pdf_name
from cardwright.render.pieces import Pieces
from cardwright.render.sheets.calibration import MOST_OFFSET_MM
from cardwright.render.sheets.paper import PAPERS, Flip, Layout, Setup


def _offset(context: click.Context, parameter: click.Parameter, text: str | None) -> Point | None:
    if text is None:
        return None
    if text.count(",") != 1:
        raise click.BadParameter(f"`{text}` is not X,Y in millimetres, such as 1.5,-0.5")
    x, y = (millimetres(part, -MOST_OFFSET_MM, MOST_OFFSET_MM) for part in text.split(","))
    return x, y


@click.command()
@click.argument("target", metavar="[GAME|DECK]", required=False, shell_complete=complete_game)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False),
    help="The PDF to write. Default: under build/GAME.",
)
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", help="Default: a4.")
@click.option(
    "--layout",
    type=click.Choice(["fronts", "duplex", "gutterfold"], case_sensitive=False),
    default="fronts",
    help="Fronts alone (the default), backs on every second page, or backs across a fold.",
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"], case_sensitive=False),
    help="The edge on which the printer turns a duplex sheet. Default: long.",
)
@click.option("--offset", metavar="X,Y", callback=_offset, help="Move duplex backs right and up, in mm.")
@bleed_option
@click.option("--low-ink", is_flag=True, help="Outlines and faint pictures, for playtests.")
@draft_option
@manual_mark_option
@only_option
@language_option
@click.option("--changed-since", metavar="GIT-REF", help="Just the pieces that look different from then.")
@click.option("--aid", is_flag=True, help="Print the player aid instead.")
@click.option("--calibration", is_flag=True, help="Print the sheet that measures --offset instead.")
@game_option
@report_options
def command(
    target: str | None,
    output: str | None,
    paper: str,
    layout: Layout,
    flip: Flip | None,
    offset: Point | None,
    bleed: float | None,
    low_ink: bool,
    draft: bool,
    unmarked: bool,
    wanted: tuple[str, ...],
    language: str | None,
    changed_since: str | None,
    aid: bool,
    calibration: bool,
    game: str | None,
    report: Report,
) -> None:
    """Make a PDF of a game's pieces, or of a deck.

    Of a game, each piece comes as often as its `quantity` says. An illegal deck still prints, with a warning.

    \b
    Examples:
      cardwright print miryiad --paper letter
      cardwright print decks/ember.yaml --layout duplex --bleed -o ember.pdf
      cardwright print . --changed-since HEAD
    """
    reprint = bool(wanted) or changed_since is not None
    if (flip or offset) and layout != "duplex" and not calibration:
        raise click.UsageError("--flip and --offset are for the backs of --layout duplex")
    if (aid and (calibration or layout != "fronts")) or ((aid or calibration) and (reprint or bleed)):
        raise click.UsageError("--aid and --calibration each print one sheet, with no pieces to pick or lay out")
    path = None if output is None else output_file(output, ".pdf")
    setup = Setup(paper, layout, flip or "long", bleed or 0, offset or (0, 0))
    subject = load_subject(target, game, wanted, report, as_faces=True, language=language)
    if subject is None:
        _stop(report)
    renderer = FaceRenderer(
        replace(subject.game, marks_manual=not unmarked), report.problems, draft=draft, low_ink=low_ink
    )
    summary: dict[str, object] = {}
    job: Job
    if calibration:
        setup = replace(setup, layout="fronts")
        stem, job = "calibration", CalibrationJob(subject.game, renderer, setup)
    elif aid:
        stem, job = "aid", _aid_job(subject, renderer, setup, report)
    else:
        pieces = subject.pieces if changed_since is None else _changed(subject, changed_since, layout, report)
        summary = {} if changed_since is None else {"changed": [card.id for card in pieces]}
        stem = "reprint" if reprint else subject_stem(subject.game, subject.deck)
        job = PiecesJob(subject.game, renderer, setup, pieces, subject.deck)
    variants = [name for name, chosen in (("bleed", bleed), ("low-ink", low_ink), ("draft", draft)) if chosen]
    _write(
        job, path or output_folder(subject.game) / pdf_name(in_language(stem, subject.game), setup, *variants), report
    )
    report.finish(pieces=job.pieces, pages=job.pages, **summary)


def _aid_job(subject: Subject, renderer: FaceRenderer, setup: Setup, report: Report) -> Job:
    aid = aid_face(subject.game, report.problems)
    if report.problems.errors:
        _stop(report)
    if aid is None:
        hint = "write one in aid.yaml, beside game.yaml"
        raise UserError("aid/none", f"{subject.game.name} has no player aid", subject.game.origin.place("name"), hint)
    return AidJob(subject.game, renderer, setup, aid)


def _changed(subject: Subject, ref: str, layout: Layout, report: Report) -> Pieces:
    """List what has changed, and return it. Ends the run if nothing has."""
    from cardwright.render.changes import changed_looks, earlier_game
    from cardwright.translations.edition import translated_like

    with earlier_game(subject.game, ref) as earlier, report.progress(len(subject.pieces), "Comparing") as advance:
        changes = changed_looks(translated_like(earlier, subject.game), subject.game, subject.pieces, advance)
    if not changes:
        report.say(f"No piece looks different since {ref}, so no file was written.")
        report.finish(pieces=0, pages=0, changed=[])
    report.say(f"Changed since {ref}:")
    for card, change in changes.items():
        report.say(f"  {card.name} ({card.id}): {change}")
    if layout == "fronts" and any("back" in change and not card.back for card, change in changes.items()):
        report.say("To print the new backs, add --layout duplex or --layout gutterfold.")
    return {card: subject.pieces[card] for card in changes}


def _write(job: Job, path: Path, report: Report) -> None:
    with atomic_file(path) as draft:
        with draft.open("wb") as file, report.progress(job.pages, "Printing") as advance:
            job.write(file, advance)
        if report.failed:
            _stop(report)
    pieces = f"{counted(job.pieces, 'piece')} on " if job.pieces else ""
    report.say(f"Printed {pieces}{counted(job.pages, 'page')}: {relative_name(path)}")


def _stop(report: Report) -> NoReturn:
    report.say("Nothing was printed.")
    report.finish(pieces=0, pages=0)
