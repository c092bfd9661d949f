"""`cardwright import`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardwright.authoring.importing.columns import SINGLE
from cardwright.authoring.importing.job import ImportResult, import_cards
from cardwright.authoring.importing.options import IGNORED, ImportOptions
from cardwright.authoring.importing.settings import known_encoding
from cardwright.authoring.project import WrongCall
from cardwright.authoring.workflow import unfinished_workflow
from cardwright.cli.common import Report, complete_game, report_options
from cardwright.content.discovery import yaml_file
from cardwright.content.values import Invalid
from cardwright.diagnostics import counted, listed
from cardwright.files import typed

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
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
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
@report_options
def command(maps: tuple[str, ...], report: Report, **options: Any) -> None:
    """Turn a spreadsheet into cards, or update them from it.

    FILE is CSV, TSV, XLSX, ODS, or a list of records in YAML or JSON. C is a column's header, or its number from 1.
    How the columns were read is kept in FOLDER/import.yaml, so options need be given only once.

    \b
    Examples:
      cardwright import cards.xlsx --into my-game
      cardwright import set.csv --into my-set --extends miryiad --map ATK=attack
    """
    pairs = [(column, key) for key in _KEYS if (column := options.pop(key)) is not None]
    request = ImportOptions(columns=_columns(pairs + [_pair(text) for text in maps]), strict=report.strict, **options)
    is_new = yaml_file(request.folder, "game") is None
    try:
        result = import_cards(request, report.problems)
    except WrongCall as wrong:
        raise click.UsageError(str(wrong)) from None
    if result is None:
        report.say("Nothing was imported, and no file has changed.")
        report.finish()
    _tell(result, request, report)
    if is_new and (note := unfinished_workflow(request.folder)):
        report.say(note)
    counts = {key: getattr(result, key) for key in ("added", "updated", "removed", "left_out", "manual")}
    report.finish(cards=result.kinds.total(), **counts)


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
    report.say(f"Next: cardwright print {typed(request.folder)}")


def _described(target: str, result: ImportResult) -> str:
    if spec := result.fields.get(target):
        notes = [
            listed((spec.type, *(f"`{word}`" for word in spec.also)), "or"),
            *([] if spec.printed else ["not printed"]),
        ]
        return f"{target} ({', '.join(notes)})"
    return "(left out)" if target == IGNORED else target
