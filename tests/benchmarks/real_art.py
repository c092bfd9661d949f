"""Cards that each have a large painting of their own, with an empty cache of pictures and with a full one."""

import os
import shutil
import sys

from tests.benchmarks.bench import HERE, summary
from tests.benchmarks.comparisons import JSON, Row
from tests.benchmarks.measuring import run, side_by_side

FEW, MANY = 108, 1000


def painted(bench, cards):
    """A thousand paintings take 2.4 GB."""
    game = bench.folder / f"painted-{cards}"
    run(sys.executable, HERE / "workload.py", game, cards)
    run(sys.executable, HERE / "own_art.py", game)
    return game


def cold(bench, *args):
    shutil.rmtree(os.environ["CARDWRIGHT_CACHE"], ignore_errors=True)
    return bench.cardwright(*args)


def count_pictures(pdf, cards):
    found = pdf.read_bytes().count(b"/Subtype /Image")
    assert found >= cards, f"{pdf.name} has {found} pictures, for {cards} cards"


def wall(cost):
    return f"{cost.wall:.2f} s wall ({cost.cpu:.2f} s of CPU), {cost.mib:.0f} MiB"


def real_art(bench):
    game, python = painted(bench, FEW), bench.peer("protograf") / "python"
    printing, building = ("print", game, "-o", game / "ours.pdf", *JSON), ("build", game, *JSON)
    first, second, built, built_again, theirs = side_by_side(
        bench.rounds,
        lambda: cold(bench, *printing),
        lambda: bench.cardwright(*printing),
        lambda: cold(bench, *building),
        lambda: bench.cardwright(*building),
        lambda: run(python, HERE / "peer_protograf.py", cwd=game),
    )
    summary(first, pieces=FEW)
    count_pictures(game / "ours.pdf", FEW)
    # Reading the peer's PDF of 360 MB here would raise the memory that later runs start from.
    assert (game / "protograf.pdf").stat().st_size > FEW * 100_000, "the peer left pictures out"
    for work, ours, target in ((f"`print`, {FEW} paintings", first, 5), ("The same, a second time", second, 20)):
        times = theirs.wall / ours.wall
        yield Row(
            work, wall(ours), f"protograf: {wall(theirs)}", f"{times:.1f}× faster", f"{target}× faster", times >= target
        )
    for work, ours, beside in (
        (f"`build`, {FEW} paintings", built, first),
        ("The same, a second time", built_again, second),
    ):
        times = ours.wall / beside.wall
        yield Row(work, wall(ours), f"`print`: {wall(beside)}", f"{times:.2f}× its time", "at most 1.3×", times <= 1.3)

    game = painted(bench, MANY)
    many = cold(bench, "print", game, "-o", game / "ours.pdf", *JSON)
    summary(many, pieces=MANY)
    count_pictures(game / "ours.pdf", MANY)
    shutil.rmtree(game)
    yield Row(f"`print`, {MANY:,} paintings", wall(many), "", f"{many.mib:.0f} MiB", "under 400 MiB", many.mib < 400)
