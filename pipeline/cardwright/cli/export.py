"""`cardwright export`."""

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
    only_option,
    output_file,
)
from cardwright.content.discovery import files_under
from cardwright.diagnostics import counted, listed
from cardwright.files import atomic_file, atomic_files, relative_name
from cardwright.render.exports import data
from cardwright.render.exports.cmyk.inks import Inks
from cardwright.render.exports.png import write_pngs
from cardwright.render.exports.shop_pdf import PdfOptions, ShopPdf
from cardwright.render.exports.shops import SHOPS, USUAL_INK_LIMIT, Framing, warn_of_sizes
from cardwright.render.exports.tabletop import Tabletop
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.file_names import in_language, safe_stem, subject_stem
from cardwright.render.pieces import check_amount
from cardwright.render.sheets.paper import USUAL_BLEED_MM

_WRITERS = {"json": data.as_json, "csv": data.as_csv}
_DPI = 300


def _url(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    if text is not None and not text.lower().startswith(("http://", "https://", "file://")):
        raise click.BadParameter(f"`{text}` is not the address of a folder, such as https://example.org/cards")
    return text


@click.command()
@click.argument("target", metavar="[GAME|DECK]", required=False, shell_complete=complete_game)
@click.option(
    "--to",
    type=click.Choice([*_WRITERS, "png", "pdf", "tts"], case_sensitive=False),
    required=True,
    help="Data, a picture of each face, a print shop's PDF, or a saved object for Tabletop Simulator.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(),
    help="A file for json, csv and pdf, a folder for png and tts. Default: under build/GAME.",
)
@only_option
@language_option
@click.option("--dpi", type=click.IntRange(72, 2400), metavar="N", help=f"For png and pdf. Default: {_DPI}.")
@bleed_option
@click.option(
    "--preset", type=click.Choice(list(SHOPS), case_sensitive=False), help="For png and pdf: what a shop asks for."
)
@click.option("--cmyk", is_flag=True, help="For pdf: write PDF/X-1a, in a press's four inks.")
@click.option(
    "--profile",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="For pdf: the shop's ICC profile. Implies --cmyk. Default: SWOP (CGATS TR 001).",
)
@click.option(
    "--ink-limit",
    metavar="PERCENT",
    type=click.IntRange(150, 400),
    help=f"For pdf: the most ink on any spot. Implies --cmyk. Default: {USUAL_INK_LIMIT}.",
)
@click.option(
    "--first",
    type=click.Choice(["front", "back"], case_sensitive=False),
    help="For pdf: which side of each card comes first. Default: the preset's, or else the front.",
)
@click.option("--base-url", metavar="URL", callback=_url, help="For tts: where you will put the pictures.")
@draft_option
@manual_mark_option
@game_option
@report_options
def command(
    target: str | None,
    to: str,
    output: str | None,
    wanted: tuple[str, ...],
    language: str | None,
    dpi: int | None,
    bleed: float | None,
    preset: str | None,
    cmyk: bool,
    profile: Path | None,
    ink_limit: int | None,
    first: str | None,
    base_url: str | None,
    draft: bool,
    unmarked: bool,
    game: str | None,
    report: Report,
) -> None:
    """Write a game or a deck for other tools, or for a print shop.

    \b
    Examples:
      cardwright export miryiad --to csv
      cardwright export miryiad --to png --preset thegamecrafter
      cardwright export decks/ember.yaml --to pdf --preset drivethrucards -o ember.pdf
      cardwright export decks/ember.yaml --to tts --base-url https://example.org/cards
    """
    if to not in ("png", "pdf") and (dpi or preset or bleed is not None):
        raise click.UsageError("--dpi, --bleed and --preset are for --to png and --to pdf")
    if to != "pdf" and (cmyk or profile or ink_limit or first):
        raise click.UsageError("--cmyk, --profile, --ink-limit and --first are for --to pdf")
    if to != "tts" and base_url:
        raise click.UsageError("--base-url is for --to tts")
    if preset and bleed is not None:
        raise click.UsageError("a preset has its own bleed; give --preset or --bleed")
    path = None if output is None else _destination(output, to)
    subject = load_subject(target, game, wanted, report, as_faces=to not in _WRITERS, language=language)
    if subject is None or report.failed:
        _stop(report)
    stem = in_language("selection" if wanted else subject_stem(subject.game, subject.deck), subject.game)
    if to in _WRITERS:
        _export_data(subject, to, path or output_folder(subject.game) / f"{stem}.{to}", report)

    check_amount(dict.fromkeys(subject.pieces, 1) if to == "png" else subject.pieces)
    renderer = FaceRenderer(replace(subject.game, marks_manual=not unmarked), report.problems, draft=draft)
    renderer.warn_of_unshown(subject.pieces)
    shop = SHOPS[preset] if preset else None
    if bleed is None:
        bleed = shop.bleed if shop else USUAL_BLEED_MM * MM if to == "pdf" else 0
    framing = Framing(dpi or _DPI, bleed, shop)
    if to == "pdf":
        in_cmyk = cmyk or profile or ink_limit or (shop and shop.cmyk)
        back_first = first == "back" if first else bool(shop and shop.back_first)
        options = PdfOptions(framing, back_first, Inks(profile, ink_limit or USUAL_INK_LIMIT) if in_cmyk else None)
        name = "-".join(filter(None, (stem, preset or "shop", "cmyk" * bool(in_cmyk), "draft" * draft)))
        _export_pdf(subject, renderer, options, path or output_folder(subject.game) / f"{name}.pdf", report)

    folder = path or output_folder(subject.game) / "-".join(filter(None, (stem, to, preset, "draft" * draft)))
    with atomic_files(folder) as drafts:
        if to == "png":
            write_pngs(subject.game, renderer, subject.pieces, framing, drafts, report.progress)
        else:
            name = safe_stem(f"{subject.game.folder.name} {stem}")
            table = Tabletop(subject.game, renderer, drafts, name, base_url or folder.resolve().as_uri())
            table.write(subject.pieces, subject.deck, report.progress)
        if report.failed:
            _stop(report)
        files = [relative_name(folder / file.relative_to(drafts)) for file in files_under(drafts)]
    report.say(f"Exported {counted(len(files), 'file')}: {relative_name(folder)}")
    _ask_for_credit(renderer, report)
    report.finish(cards=len(subject.pieces), files=files)


def _export_pdf(subject: Subject, renderer: FaceRenderer, options: PdfOptions, path: Path, report: Report) -> NoReturn:
    game, deck, pieces = subject
    if options.framing.shop:
        warn_of_sizes(options.framing.shop, game, pieces, report.problems)
    if options.inks:
        options.framing.check_pixels(game, pieces)
    with atomic_file(path) as draft:
        with draft.open("wb") as file, report.progress(len(pieces), "Exporting") as advance:
            pdf = ShopPdf(file, f"{game.name} · {deck.name}" if deck else game.name, options)
            pdf.write(renderer, pieces, advance)
        if pdf.covered:
            names = listed((f"`{card.name}`" for card in pdf.covered), most=3)
            message = f"something is drawn over text on {names}, so that text is part of the picture, in all four inks"
            hint = "for sharp text in black ink alone, list that element before the text in the template"
            report.problems.warning("export/covered-text", message, pdf.covered[0].origin.place(), hint)
        if report.failed:
            _stop(report)
    copies = sum(pieces.values())
    order = "back" if options.back_first else "front"
    report.say(f"Exported {counted(copies, 'piece')} on {2 * copies:,} pages, {order} first: {relative_name(path)}")
    if options.inks:
        report.say(f"It is PDF/X-1a:2003 for {options.inks.condition}, with at most {options.inks.limit}% ink.")
    _ask_for_credit(renderer, report)
    report.finish(cards=len(pieces), files=[relative_name(path)], pages=2 * copies)


def _ask_for_credit(renderer: FaceRenderer, report: Report) -> None:
    if renderer.credit:
        report.say(f"Wherever you publish them, give this credit. {renderer.credit}")


def _destination(typed: str, to: str) -> Path:
    if to in (*_WRITERS, "pdf"):
        return output_file(typed, f".{to}")
    if not typed or Path(typed).is_file():
        raise click.BadParameter(f"--to {to} writes a folder, and `{typed}` is not one", param_hint="'-o'")
    return Path(typed)


def _export_data(subject: Subject, to: str, path: Path, report: Report) -> NoReturn:
    with atomic_file(path) as draft:
        draft.write_bytes(_WRITERS[to](subject.game, subject.pieces))
    report.say(f"Exported {counted(len(subject.pieces), 'card')}: {relative_name(path)}")
    report.finish(cards=len(subject.pieces), files=[relative_name(path)])


def _stop(report: Report) -> NoReturn:
    report.say("Nothing was exported.")
    report.finish(cards=0, files=[])
