"""What `simulate` and `balance` share: where the games are played, their progress, and where the page goes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from time import monotonic

import click

from cardwright.cli.common import Report
from cardwright.diagnostics.text import printable
from cardwright.playtest.cluster import cluster_workers
from cardwright.playtest.workers import Workers, cores, local_workers

_SECONDS_BETWEEN_LINES = 15

seed_option = click.option(
    "--seed", type=int, default=1, metavar="S", help="The same seed plays the same games. Default: 1."
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), metavar="J", help="How many processes. Default: one for each core."
)
scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Play on a dask.distributed cluster instead.")


def check_workers(jobs: int | None, scheduler: str | None) -> None:
    if scheduler == "":
        raise click.UsageError("--scheduler needs an address")
    if jobs and scheduler:
        raise click.UsageError("--jobs is for this machine, and --scheduler for a cluster; give one of them")


def open_workers(jobs: int | None, scheduler: str | None, games: int) -> AbstractContextManager[Workers]:
    return cluster_workers(scheduler) if scheduler else local_workers(min(jobs or cores(), games))


def page_path(path: Path, name: str) -> Path:
    """`path` is the page, or a folder for a page of this name."""
    if path.is_dir() or not path.suffix:
        return path / name
    if path.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError(f"the report is a web page, so `{path}` must end in .html, or be a folder")
    return path


@contextmanager
def progress_lines(report: Report, games: int, label: str) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal. Elsewhere, as in a CI job's log, a line now and then on standard error."""
    if sys.stderr.isatty():
        with report.progress(games, label) as advance:
            yield advance
        return
    played, shown = 0, monotonic()

    def tell(more: int) -> None:
        nonlocal played, shown
        played += more
        if monotonic() - shown >= _SECONDS_BETWEEN_LINES:
            shown = monotonic()
            click.echo(f"{printable(label)}: {played:,} of {games:,} games", err=True)

    yield tell
