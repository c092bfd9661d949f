"""Each comparison yields rows of the table in docs/contributing/performance.md."""

import json
import shutil
import sys
from statistics import median
from typing import NamedTuple

from tests.benchmarks.bench import HERE, ROOT, summary
from tests.benchmarks.measuring import in_turn, run, side_by_side, typical

JSON = ("--format", "json")
GAMES = 5000


class Row(NamedTuple):
    work: str
    ours: str
    beside: str
    result: str
    target: str
    met: bool


def check(bench):
    game, peer = bench.workload(10_000), bench.peer("check-jsonschema") / "check-jsonschema"
    run(peer.with_name("python"), "-c", "import _ruamel_yaml")  # its YAML parser in C
    schema, files = ROOT / "schemas/miryiad/cards.schema.json", sorted(game.glob("cards/*.yaml"))
    ours, worded, theirs = side_by_side(
        bench.rounds,
        lambda: bench.cardwright("check", game, *JSON),
        lambda: bench.cardwright("check", bench.workload(10_000, "lines"), *JSON),
        lambda: run(peer, "--no-cache", "--schemafile", schema, *files),
    )
    summary(ours, cards=10_000)
    times = theirs.cpu / ours.cpu
    beside, target = f"check-jsonschema: {theirs}", "8× faster, under 250 MiB"
    yield Row("`check`, 10,000 cards", str(ours), beside, f"{times:.1f}× faster", target, times >= 8 and ours.mib < 250)
    summary(worded, cards=10_000)
    times, work = worded.cpu / ours.cpu, "`check`, 10,000 cards with distinct lines"
    yield Row(work, str(worded), "the row above", f"{times:.1f}× its time", "at most 3×", times <= 3)


def deck(bench):
    file = min(ROOT.glob("content/miryiad/decks/*"))
    ours, imports = side_by_side(
        bench.rounds * 3,
        lambda: bench.cardwright("check", file, *JSON),
        lambda: run(bench.ours / "python", "-c", "import pydantic, click, yaml; pydantic.BaseModel"),
    )
    summary(ours, decks=1)
    times, beside = ours.cpu / imports.cpu, f"importing pydantic, click and PyYAML: {imports}"
    yield Row("`check`, one deck", str(ours), beside, f"{times:.1f}× its time", "at most 2.5×", times <= 2.5)


def printing(bench):
    small, large = bench.workload(420), bench.workload(4200)
    python = bench.peer("protograf") / "python"
    few, many, theirs = side_by_side(
        bench.rounds,
        lambda: bench.cardwright("print", small, "-o", small / "ours.pdf", *JSON),
        lambda: bench.cardwright("print", large, "-o", large / "ours.pdf", *JSON),
        lambda: run(python, HERE / "peer_protograf.py", cwd=small),
    )
    summary(few, pieces=420)
    summary(many, pieces=4200)
    times = theirs.cpu / few.cpu
    yield Row("`print`, 420 cards", str(few), f"protograf: {theirs}", f"{times:.1f}× faster", "10× faster", times >= 10)
    times, megabytes = many.cpu / few.cpu, (large / "ours.pdf").stat().st_size / 1e6
    beside = f"protograf: {run(python, HERE / 'peer_protograf.py', cwd=large)}" if bench.slow_peers else "not run"
    yield Row(
        "`print`, 4,200 cards",
        f"{many}, a PDF of {megabytes:.1f} MB",
        beside,
        f"{times:.1f}× our time for 420",
        "at most 6×, under 200 MiB and 6 MB",
        times <= 6 and many.mib < 200 and megabytes < 6,
    )


def simulate(bench):
    python = bench.peer("rlcard") / "python"
    call = ("simulate", "miryiad", "--bot", "random", "--games", GAMES, "--seed", 1, *JSON, "--jobs")
    one, two, uno = in_turn(
        bench.rounds,
        lambda: bench.cardwright(*call, 1),
        lambda: bench.cardwright(*call, 2),
        lambda: run(python, HERE / "peer_rlcard.py"),
    )
    one, two, theirs = typical(one), typical(two), median(int(cost.output) for cost in uno)
    decisions = summary(one, games=GAMES)["decisions"]
    summary(two, games=GAMES, decisions=decisions)
    ours, beside = decisions / one.cpu, f"rlcard's bare UNO: {theirs:,.0f} decisions/s"
    work = f"`simulate`, {GAMES:,} random games, one core"
    yield Row(work, f"{ours:,.0f} decisions/s", beside, f"{ours / theirs:.1f}× as many", "1.5×", ours >= 1.5 * theirs)
    times, beside = one.wall / two.wall, f"one core: {one.wall:.2f} s"
    yield Row("The same, `--jobs 2`", f"{two.wall:.2f} s wall", beside, f"{times:.2f}× faster", "1.7×", times >= 1.7)


def growth(bench):
    def check(cards):
        return bench.cardwright("check", bench.workload(cards), *JSON)

    def import_(cards):
        into = bench.folder / "imported"
        shutil.rmtree(into, ignore_errors=True)
        return bench.cardwright("import", bench.workload(cards) / "peer.csv", "--into", into, *JSON)

    for name, job in (("check", check), ("import", import_)):
        small, large = side_by_side(bench.rounds, lambda job=job: job(10_000), lambda job=job: job(100_000))
        summary(large, cards=100_000)
        time, memory = large.cpu / small.cpu, large.mib / small.mib
        result = f"{time:.1f}× the time, {memory:.1f}× the memory"
        met = max(time, memory) <= 10
        yield Row(f"`{name}`, 100,000 cards", str(large), f"10,000 cards: {small}", result, "at most 10×", met)


def preview(bench):
    figures = json.loads(run(sys.executable, "-m", "tests.benchmarks.preview", cwd=ROOT).output)
    ours, worst = f"{figures['median']:.2f} s wall", f"{figures['worst']:.2f} s at worst in {figures['saves']} saves"
    yield Row("`preview`, 1,000 cards, save to picture", ours, "", worst, "under 0.5 s", figures["worst"] < 0.5)


COMPARISONS = {
    "check": check,
    "deck": deck,
    "print": printing,
    "simulate": simulate,
    "growth": growth,
    "preview": preview,
}
