"""What every command shares: its report, and the options that shape it."""

import functools
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from cardwright.cli.failures import EMPTY_SUMMARIES, file_failure, format_asked
from cardwright.diagnostics import Problems, UserError, counted, json, text
from cardwright.files import follow_links

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from cardwright.content.model import Game

_INTERRUPTED = 130
_FOR_PROGRAMS = ("json", "github", "sarif")
# A terminal holds only so much; the other formats list every one.
_MOST_SHOWN = 200


@dataclass
class Report:
    """The problems of one run, and how to show them."""

    format: str = "text"
    strict: bool = False
    problems: Problems = field(default_factory=Problems)
    command: str | None = None
    _shown: int = 0

    @property
    def faults(self) -> int:
        """How many of the problems make the run fail."""
        return self.problems.errors + self.strict * self.problems.warnings

    @property
    def failed(self) -> bool:
        return self.faults > 0

    def say(self, words: str = "") -> None:
        """Tell a person something, after the problems found so far. Formats for programs leave it out."""
        if self.format == "text":
            self._show_problems()
            click.echo(text.printable(words))

    @contextmanager
    def progress(self, total: int, label: str) -> Iterator[Callable[[int], None]]:
        """Yield a function that moves a bar on by so many steps. The bar shows on a terminal alone."""
        if not sys.stderr.isatty():
            yield lambda steps: None
            return
        with click.progressbar(length=total, label=text.printable(label), file=sys.stderr) as bar:
            yield bar.update

    def finish(self, **summary: object) -> NoReturn:
        """Show what is left to show, and exit."""
        self.show(summary)
        raise click.exceptions.Exit(int(self.failed))

    def show(self, summary: dict[str, object]) -> None:
        if self.format == "json":
            click.echo(json.render(self.problems, summary or EMPTY_SUMMARIES.get(self.command or "", {})))
        elif self.format != "text":
            if rendered := import_module(f"cardwright.diagnostics.{self.format}").render(self.problems):
                click.echo(rendered.rstrip("\n").encode())  # UTF-8, whatever the console's code page
            if self.format == "github":
                import_module("cardwright.diagnostics.github").add_to_summary(self.problems)
        elif self.problems.errors or self.problems.warnings:
            self._show_problems()
            counts = ((self.problems.errors, "error"), (self.problems.warnings, "warning"))
            tally = ", ".join(counted(count, noun) for count, noun in counts if count)
            if self._shown > _MOST_SHOWN:
                tally += f"; the first {_MOST_SHOWN} are shown, and `--format json` lists them all"
            click.secho(tally, fg="red" if self.failed else "yellow", bold=True)

    def _show_problems(self) -> None:
        if self._shown < self.problems.errors + self.problems.warnings:
            fresh = list(self.problems)[self._shown :]
            room = max(0, _MOST_SHOWN - self._shown)
            if len(fresh) > room:  # a flood of warnings must not hide an error
                fresh.sort(key=lambda diagnostic: diagnostic.severity)
            for diagnostic in fresh[:room]:
                click.echo(text.render(diagnostic) + "\n")
            self._shown += len(fresh)


@contextmanager
def reporting(report: Report) -> Iterator[None]:
    """End a job that cannot go on with a diagnostic, not a traceback."""
    try:
        yield
    except UserError as refusal:
        report.problems.add(refusal.diagnostic)
        report.finish()
    except BrokenPipeError:  # click ends quietly when the reader has gone
        raise
    except OSError as error:
        report.problems.add(file_failure(error))
        report.finish()
    except KeyboardInterrupt:
        click.echo("\nInterrupted. No file is left half-written.", err=True)
        raise click.exceptions.Exit(_INTERRUPTED) from None


@contextmanager
def reporting_wrong_calls(context: click.Context, arguments: Sequence[str]) -> Iterator[None]:
    """click tells a person of a wrong call, on standard error. A program gets its report as well."""
    try:
        yield
    except click.UsageError as error:
        error.message = text.printable(error.message)  # type: ignore[misc]
        if (report_format := format_asked(arguments)) in _FOR_PROGRAMS:
            report = Report(report_format, command=context.invoked_subcommand)
            hint = f"see `{(error.ctx or context).command_path} --help`"
            report.problems.error("call/wrong", error.format_message(), hint=hint)
            report.show({})
        raise


def report_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add --format and --strict to a command, which gets a `report` instead."""

    @click.option(
        "--format",
        "report_format",
        type=click.Choice(["text", *_FOR_PROGRAMS]),
        default="text",
        help="How to report: for people (the default), or for a program, GitHub's annotations or code scanning.",
    )
    @click.option("--strict", is_flag=True, help="Exit with 1 on warnings too.")
    @functools.wraps(function)
    def with_report(*args: Any, report_format: str, strict: bool, **options: Any) -> None:
        report = Report(report_format, strict, command=click.get_current_context().command.name)
        with reporting(report):
            function(*args, report=report, **options)

    return with_report


def complete_game(context: click.Context, parameter: click.Parameter, start: str) -> list["CompletionItem"]:
    """The bundled games that start so, unless a path does: shells cannot offer words and paths together."""
    from click.shell_completion import CompletionItem

    from cardwright.content.discovery import bundled_games

    names = [name for name in bundled_games() if name.startswith(start)]
    if names and not any(path.name.startswith(start) for path in Path().iterdir()):
        return [CompletionItem(name) for name in names]
    return [CompletionItem(start, type="file")]


game_option = click.option(
    "--game",
    metavar="GAME",
    shell_complete=complete_game,
    help="The game that the files belong to. Default: the nearest game.yaml above each.",
)


def output_folder(game: "Game") -> Path:
    folder = Path("build", game.folder.name)
    follow_links(folder, project=Path.cwd())
    return folder
