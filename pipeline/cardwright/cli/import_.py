"""`cardwright import`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardwright.authoring.importing.columns import SINGLE
from cardwright.authoring.importing.job import ImportResult, import_cards
from cardwright.authoring.importing.options import IGNORED, ImportOptions
from cardwright.authoring.importing.settings import ImportSettings, known_encoding
from cardwright.authoring.linking.addresses import is_address
from cardwright.authoring.linking.consent import agree, needs_consent
from cardwright.authoring.linking.locations import file_at, local_file
from cardwright.authoring.project import WrongCall
from cardwright.authoring.sheets.reading import SheetFile
from cardwright.authoring.workflow import unfinished_workflow
from cardwright.cli.common import Report, complete_game, report_options
from cardwright.content.discovery import yaml_file
from cardwright.content.values import Invalid
from cardwright.diagnostics import Place, UserError, counted, listed
from cardwright.files import relative_name, typed

_KEYS = ("name", "id", "kind", "quantity")


def _column_options(function: Callable[..., None]) -> Callable[..., None]:
    for key in reversed(_KEYS):
        function = click.option(f"--{key}-column", key, metavar="C", help=f"The column with each card's {key}.")(
            function
        )
    return function


def _encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return name and known_encoding(name)
    except Invalid as invalid:
        raise click.BadParameter(f"{invalid}; {invalid.hint}") from None


@click.command()
@click.argument("file", metavar="[FILE|ADDRESS]", required=False, type=click.Path())
@click.option(
    "--into",
    "folder",
    required=True,
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="The game's folder. A game is started there if it has none.",
)
@click.option(
    "--extends",
    metavar="GAME",
    shell_complete=complete_game,
    help="Start the game from this one, and use its kinds, fields and effects.",
)
@click.option("--sheet", "sheets", metavar="S", multiple=True, help="A sheet's name or number. May be repeated.")
@_column_options
@click.option(
    "--map",
    "maps",
    metavar="C=FIELD",
    multiple=True,
    help="Put a column in a field; C=- leaves it out. May be repeated.",
)
@click.option("--header/--no-header", default=None, help="Whether there is a row of headers. Default: found out.")
@click.option(
    "--cards-in",
    type=click.Choice(["rows", "columns"]),
    help="Whether each card is a row or a column. Default: found out.",
)
@click.option("--encoding", metavar="E", callback=_encoding, help="Such as cp1252 or cp932. Default: found out.")
@click.option("--prune", is_flag=True, help="Delete the cards whose rows are no longer in the sheet.")
@click.option(
    "--yes", is_flag=True, help="Agree to the addresses and outside files that the game names, without being asked."
)
@report_options
def command(file: str | None, yes: bool, maps: tuple[str, ...], report: Report, **options: Any) -> None:
    """Turn a spreadsheet into cards, or update them from it.

    FILE is CSV, TSV, XLSX, ODS, or a list of records in YAML or JSON. ADDRESS is the link of such a file, or of a
    Google sheet that is shared by link. With neither, the sheets that the game was imported from are read again.

    C is a column's header, or its number from 1. How the columns were read is kept in FOLDER/import.yaml, so options
    need be given only once.

    \b
    Examples:
      cardwright import cards.xlsx --into my-game
      cardwright import --into my-game
      cardwright import set.csv --into my-set --extends miryiad --map ATK=attack
    """
    pairs = [(column, key) for key in _KEYS if (column := options.pop(key)) is not None]
    request = ImportOptions(columns=_columns(pairs + [_pair(text) for text in maps]), strict=report.strict, **options)
    is_new = yaml_file(request.folder, "game") is None
    try:
        files = _files(file, request, yes, report)
        result = import_cards(files, request, report.problems) if files else None
    except WrongCall as wrong:
        raise click.UsageError(str(wrong)) from None
    if result is None:
        report.say("Nothing was imported, and no file has changed.")
        report.finish()
    for each in files:
        if each.location:
            agree(request.folder, each.location)
    _tell(result, request, report)
    if is_new and (note := unfinished_workflow(request.folder)):
        report.say(note)
    counts = {key: getattr(result, key) for key in ("added", "updated", "removed", "left_out", "manual")}
    report.finish(cards=result.kinds.total(), **counts)


def _files(typed_file: str | None, request: ImportOptions, yes: bool, report: Report) -> list[SheetFile]:
    """All are fetched before anything is written. None at all if one cannot be."""
    if typed_file is not None and not is_address(typed_file.strip()):
        path = click.Path(exists=True, dir_okay=False).convert(typed_file, None, click.get_current_context())
        return [local_file(Path(os.fsdecode(path)), request.folder)]
    known = ImportSettings(request.folder, report.problems).locations
    if report.problems.errors:
        return []
    try:
        locations = [typed_file.strip()] if typed_file else _remembered(known, request, yes, report)
        return [file_at(location, request.folder, known) for location in locations]
    except UserError as refusal:
        report.problems.add(refusal.diagnostic)
        return []


def _remembered(known: dict[str, str], request: ImportOptions, yes: bool, report: Report) -> list[str]:
    if not known:
        example = f"cardwright import cards.xlsx --into {typed(request.folder)}"
        raise click.UsageError(f"this game remembers no sheet; name a file or an address once, as in `{example}`")
    if len(known) > 1 and request != ImportOptions(
        request.folder, request.extends, prune=request.prune, strict=request.strict
    ):
        raise click.UsageError("this game has several files, so name the one that these options are for")
    for location in known.values():
        if not yes and needs_consent(request.folder, location) and not _agrees(location, report):
            message = f"this game asks to read {location}, and you have not agreed to that"
            hint = "if you know and trust it, run the command again with --yes"
            raise UserError(
                "import/not-agreed", message, Place(yaml_file(request.folder, "import") or request.folder), hint
            )
        report.say(f"Reading {location}")
    return list(known.values())


def _agrees(location: str, report: Report) -> bool:
    if report.format != "text" or not _is_at_terminal():
        return False
    report.say(f"This game asks to read its cards from:\n  {' '.join(location.split())}")
    return click.confirm("Do you know and trust that?")


def _is_at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _pair(text: str) -> tuple[str, str]:
    column, _, field = (part.strip() for part in text.rpartition("="))
    if not column or not field:
        raise click.UsageError(f"--map takes COLUMN=FIELD, or COLUMN={IGNORED} to leave one out, and not `{text}`")
    return column, field


def _columns(pairs: list[tuple[str, str]]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for column, target in pairs:
        if {columns.setdefault(column, target), target} == {"name", "id"}:
            columns[column] = "name"  # a name makes its own id
        elif columns[column] != target:
            raise click.UsageError(f"the column `{column}` cannot be both `{columns[column]}` and `{target}`")
        if target in SINGLE and list(columns.values()).count(target) > 1:
            raise click.UsageError(f"only one column can be `{target}`")
    return columns


def _tell(result: ImportResult, request: ImportOptions, report: Report) -> None:
    for source, columns in result.columns.items():
        report.say(source)
        width = min(30, max(map(len, columns), default=0))
        for title, target in columns.items():
            report.say(f"  {title:{width}} -> {_described(target, result)}")
    cards = result.kinds.total()
    changes = {"new": result.added, "updated": result.updated, "unchanged": cards - result.added - result.updated}
    report.say(
        f"Imported {counted(cards, 'card')}: {listed(f'{count:,} {what}' for what, count in changes.items() if count)}."
    )
    if len(result.kinds) > 1:
        report.say(f"Kinds: {listed(f'{kind} ({count:,})' for kind, count in result.kinds.items())}.")
    for count, noun, words in (
        (result.left_out, "row", "Left out {}, as the warnings say."),
        (result.removed, "card", "Deleted {}."),
        (result.pictures, "picture", "Copied {} to art/imported."),
        (result.manual, "card", "Kept effects of {} as `manual`: they print, but do not play."),
    ):
        if count:
            report.say(words.format(counted(count, noun)))
    if result.translations:
        report.say(f"Translations are in {listed(map(relative_name, dict.fromkeys(result.translations)))}.")
    for location in result.replaced:
        report.say(f"This takes the place of {location}, which will not be read again.")
    report.say(f"Next: cardwright print {typed(request.folder)}")


def _described(target: str, result: ImportResult) -> str:
    if spec := result.fields.get(target):
        notes = [
            listed((spec.type, *(f"`{word}`" for word in spec.also)), "or"),
            *([] if spec.printed else ["not printed"]),
        ]
        return f"{target} ({', '.join(notes)})"
    return "(left out)" if target == IGNORED else target
