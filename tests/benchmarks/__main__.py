"""`make bench`: measure Cardwright beside its peers, and print the table of docs/contributing/performance.md."""

import os
import platform
import tempfile
from pathlib import Path

import click

from tests.benchmarks import bots, comparisons
from tests.benchmarks.bench import Bench
from tests.benchmarks.real_art import real_art

COMPARISONS = comparisons.COMPARISONS | {"art": real_art, "hearts": bots.hearts, "greedy": bots.greedy}
SLOW = {"search": bots.search}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*COMPARISONS, *SLOW]))
@click.option("--rounds", default=5, type=click.IntRange(1), help="How many runs each median is taken over.")
@click.option("--slow-peers", is_flag=True, help="Have protograf print the 4,200 cards too, which takes minutes.")
def main(names, rounds, slow_peers):
    """Run the comparisons that are named, or all but `search`. Exits with 1 if a target is missed."""
    click.echo(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    click.echo("| Work | Cardwright | Beside it | Result | Target |\n|---|---|---|---|---|")
    met = True
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CARDWRIGHT_CACHE"] = str(Path(folder) / "cache")
        bench = Bench(Path(folder), rounds, slow_peers)
        for name in names or COMPARISONS:
            for row in (COMPARISONS | SLOW)[name](bench):
                click.echo(f"| {' | '.join(row[:-1])}{'' if row.met else ': **missed**'} |")
                met &= row.met
    raise SystemExit(not met)


main()
