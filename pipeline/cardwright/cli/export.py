"""`cardwright export`."""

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
    only_option,
    output_file,
)
from cardwright.content.discovery import files_under
from cardwright.diagnostics import counted
from cardwright.files import atomic_file, atomic_files, relative_name
from cardwright.render.exports import data
from cardwright.render.exports.png import PRESETS, Framing, write_pngs
from cardwright.render.exports.tabletop import Tabletop
from cardwright.render.faces.art.icons import CREDIT
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.file_names import in_language, safe_stem, subject_stem
from cardwright.render.pieces import check_amount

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
    type=click.Choice([*_WRITERS, "png", "tts"], case_sensitive=False),
    required=True,
    help="Data, a picture of each face, or a saved object for Tabletop Simulator.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(),
    help="A file for json and csv, a folder for png and tts. Default: under build/GAME.",
)
@only_option
@language_option
@click.option("--dpi", type=click.IntRange(72, 2400), metavar="N", help=f"For png. Default: {_DPI}.")
@bleed_option
@click.option("--preset", type=click.Choice(list(PRESETS), case_sensitive=False), help="For png: a shop's sizes.")
@click.option("--base-url", metavar="URL", callback=_url, help="For tts: where you will put the pictures.")
@draft_option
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
    base_url: str | None,
    draft: bool,
    game: str | None,
    report: Report,
) -> None:
    """Write a game or a deck for other tools.

    \b
    Examples:
      cardwright export miryiad --to csv
      cardwright export miryiad --to png --preset thegamecrafter
      cardwright export decks/ember.yaml --to tts --base-url https://example.org/cards
    """
    if to != "png" and (dpi or preset or bleed is not None):
        raise click.UsageError("--dpi, --bleed and --preset are for --to png")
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

    check_amount(subject.pieces if to == "tts" else dict.fromkeys(subject.pieces, 1))
    renderer = FaceRenderer(subject.game, report.problems, draft=draft)
    renderer.warn_of_unshown(subject.pieces)
    variants = filter(None, (preset, "draft" if draft else None))
    folder = path or output_folder(subject.game) / "-".join((stem, to, *variants))
    with atomic_files(folder) as drafts:
        if to == "png":
            framing = Framing(dpi or _DPI, PRESETS[preset] if preset else bleed or 0, for_shop=bool(preset))
            write_pngs(subject.game, renderer, subject.pieces, framing, drafts, report.progress)
        else:
            name = safe_stem(f"{subject.game.folder.name} {stem}")
            table = Tabletop(subject.game, renderer, drafts, name, base_url or folder.resolve().as_uri())
            table.write(subject.pieces, subject.deck, report.progress)
        if report.failed:
            _stop(report)
        files = [relative_name(folder / file.relative_to(drafts)) for file in files_under(drafts)]
    report.say(f"Exported {counted(len(files), 'file')}: {relative_name(folder)}")
    report.say(f"Wherever you publish them, give this credit. {CREDIT}")
    report.finish(cards=len(subject.pieces), files=files)


def _destination(typed: str, to: str) -> Path:
    if to in _WRITERS:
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
