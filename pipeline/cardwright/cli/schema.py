"""`cardwright schema`."""

from contextlib import ExitStack
from pathlib import Path

import click

from cardwright.authoring.schemas import common_schema_files, game_schema_files, schema_files
from cardwright.cli.common import Report, complete_game, report_options
from cardwright.cli.targets import default_games, named_game
from cardwright.content.game.definition import load_definition
from cardwright.content.model import Game
from cardwright.diagnostics import Place, counted
from cardwright.files import all_or_nothing, bundled, follow_links, relative_name


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1, type=click.Path(), shell_complete=complete_game)
@click.option(
    "-o", "--output", metavar="FOLDER", type=click.Path(file_okay=False, path_type=Path), help="The folder to write to."
)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a schema is missing or stale.")
@report_options
def command(games: tuple[str, ...], output: Path | None, check: bool, report: Report) -> None:
    """Write JSON Schemas, for completion and errors in editors.

    They go to the game's own schemas folder; for a bundled game, or one under ./content, to ./schemas/GAME.

    \b
    Examples:
      cardwright schema
      cardwright schema --check
    """
    folders = list(dict.fromkeys(map(named_game, games))) or default_games()
    files: dict[Path, str] = {}
    for folder in folders:
        if game := load_definition(folder, report.problems):
            files |= _files(game, output, several=len(folders) > 1)
    if report.failed:
        report.finish()
    stale = [path for path, text in files.items() if not _holds(path, text)]
    if stale and not check:
        _write({path: files[path] for path in stale})
    for path in stale:
        if check:
            message = f"this schema is {'stale' if path.exists() else 'missing'}"
            report.problems.error("schema/stale", message, Place(path), "run `cardwright schema` without `--check`")
        else:
            report.say(f"wrote {relative_name(path)}")
    if not stale:
        report.say(f"{counted(len(files), 'schema is', 'schemas are')} up to date")
    report.finish(schemas=len(files))


def _files(game: Game, output: Path | None, several: bool) -> dict[Path, str]:
    shelved = game.folder.parent in (bundled("content"), Path("content").resolve())
    if not (several if output else shelved):
        return {(output or game.folder / "schemas") / name: text for name, text in schema_files(game).items()}
    root = output or Path("schemas")
    own = {root / game.folder.name / name: text for name, text in game_schema_files(game).items()}
    return {root / name: text for name, text in common_schema_files().items()} | own


def _write(files: dict[Path, str]) -> None:
    with ExitStack() as stack:  # folders are locked in one order, so that two runs never wait for each other
        folders = {path: follow_links(path.parent, project=Path.cwd()) for path in files}
        changes = {folder: stack.enter_context(all_or_nothing(folder)) for folder in sorted({*folders.values()})}
        for path, text in files.items():
            changes[folders[path]].write(path, text.encode())


def _holds(path: Path, text: str) -> bool:
    """Whatever line ends the checkout gave it."""
    return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == text.encode()
