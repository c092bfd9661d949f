"""`cardwright changes`."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from cardwright.changelog.log import Changelog, changelog
from cardwright.changelog.markdown import as_markdown
from cardwright.changelog.page import as_page
from cardwright.cli.common import Report, complete_game, output_folder, report_options
from cardwright.cli.subject import language_option, only_option, picked
from cardwright.cli.targets import one_target
from cardwright.content.loading import load_game
from cardwright.content.model import Card, Game
from cardwright.files import atomic_file, atomic_files, relative_name
from cardwright.render.changes import earlier_game
from cardwright.render.file_names import in_language
from cardwright.translations.edition import translated, translated_like

_ENDINGS = (".md", ".html")


@click.command()
@click.argument("target", metavar="[GAME]", required=False, shell_complete=complete_game)
@click.option("--since", metavar="GIT-REF", default="HEAD", help="A commit, branch or tag. Default: the last commit.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A file that ends in .md or .html, or a folder for both. Default: build/GAME.",
)
@only_option
@language_option
@report_options
def command(
    target: str | None, since: str, output: Path | None, wanted: tuple[str, ...], language: str | None, report: Report
) -> None:
    """List what has changed since a commit or tag.

    It writes Markdown for a pull request, and a web page that shows each card before and after.

    \b
    Examples:
      cardwright changes --since playtest-3
      cardwright changes my-game --since origin/main -o changes.md
    """
    folder, path = one_target(target, None)
    if path:
        raise click.UsageError(f"`{target}` is a part of a game; name the game, and pick cards with --only")
    if output and output.suffix.lower() not in _ENDINGS and (output.suffix or output.exists()) and not output.is_dir():
        raise click.BadParameter(f"`{output}` is not a folder, and does not end in .md or .html", param_hint="'-o'")
    game = load_game(folder, report.problems)
    now = translated(game, language, report.problems) if game and language is not None else game
    if game is None or now is None or report.failed:
        report.say("Nothing was written.")
        report.finish()
    with earlier_game(game, since) as earlier:
        printed = translated_like(earlier, now), now
        with report.progress(len(game.cards), "Comparing") as advance:
            log = changelog(since, (earlier, game), printed, _filter(printed, wanted), advance)
        files = _write(log, output or output_folder(game), report)
    report.say(f"Since {since}: {log.summary}")
    for file in files:
        report.say(f"Wrote {relative_name(file)}")
    groups = {"changed": log.changed, "added": log.added, "removed": log.removed, "redrawn": log.redrawn}
    report.finish(
        **{key: [change.card.id for change in changes] for key, changes in groups.items()},
        illegal_decks=[deck.file for deck in log.decks if deck.has_become_illegal],
        files=[relative_name(file) for file in files],
    )


def _filter(games: Sequence[Game], wanted: Sequence[str]) -> Callable[[Card], bool]:
    return picked({card: 1 for game in games for card in game.cards}, wanted).__contains__


def _write(log: Changelog, output: Path, report: Report) -> list[Path]:
    def text(ending: str) -> bytes:
        return (as_markdown(log) if ending == ".md" else as_page(log, report.progress)).encode()

    if output.suffix.lower() in _ENDINGS and not output.is_dir():
        with atomic_file(output) as draft:
            draft.write_bytes(text(output.suffix.lower()))
        return [output]
    files = [output / (in_language("changes", log.current.game) + ending) for ending in _ENDINGS]
    with atomic_files(output) as drafts:
        for file in files:
            (drafts / file.name).write_bytes(text(file.suffix))
    return files
