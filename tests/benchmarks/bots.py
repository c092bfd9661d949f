"""The machine and its bots: Hearts beside OpenSpiel, greedy beside the first release's, and search against greedy."""

import json
from math import sqrt
from statistics import median

from tests.benchmarks.bench import HERE, ROOT, summary
from tests.benchmarks.comparisons import JSON, Row
from tests.benchmarks.measuring import in_turn, run, typical

HEARTS = ROOT / "content/starters/hearts"
HEARTS_GAMES, DEALS, CONTEST, TIMED = 20_000, 2_000, 400, 96


def contest(bench, *arguments):
    return json.loads(run(bench.ours / "python", HERE / "contests.py", *arguments).output)


def share(found):
    """With its 95% interval, which is cautious: each deal is played from both seats."""
    rate = found["wins"] / found["games"]
    return f"wins {rate:.1%} (± {1.96 * sqrt(rate * (1 - rate) / found['games']):.1%})"


def hearts(bench):
    peer = bench.peer("open_spiel") / "python", HERE / "peer_open_spiel.py"
    deals = bench.folder / "deals.json"
    deals.write_text(run(*peer, DEALS).output)
    same = contest(bench, "same_hearts", HEARTS, deals)["same"]
    work = f"Hearts, {DEALS:,} random deals"
    yield Row(
        work, f"{same:,} alike", "OpenSpiel's legal moves and points", f"{DEALS - same} differ", "none", same == DEALS
    )
    call = "simulate", HEARTS, "--bot", "random", "--games", HEARTS_GAMES, "--jobs", 1, "-o", "hearts.html", *JSON
    ours, theirs = in_turn(bench.rounds, lambda: bench.cardwright(*call), lambda: run(*peer))
    ours = typical(ours)
    speed = summary(ours, games=HEARTS_GAMES, unfinished=0, crashed=0)["decisions"] / ours.cpu
    work = f"`simulate`, {HEARTS_GAMES:,} random deals of Hearts, one core"
    for index, dealing in enumerate(("dealing by its chance nodes", "with the pack shuffled for it")):
        rate = median(int(cost.output.split()[index]) for cost in theirs)
        beside, times = f"OpenSpiel, {dealing}: {rate:,.0f} decisions/s", speed / rate
        yield Row(work, f"{speed:,.0f} decisions/s", beside, f"{times:.2f}× as many", "0.6×", times >= 0.6)


def greedy(bench):
    release = bench.first_release / "python"
    found = contest(bench, "against_release", release, CONTEST)
    work = f"`greedy`, {CONTEST} games of Miryiad"
    yield Row(work, share(found), "the first release's", "", "50%", found["wins"] >= CONTEST / 2)
    rounds = [contest(bench, "greedy_speed", release, TIMED) for _ in range(bench.rounds)]
    ours, theirs = (median(each[whose] for each in rounds) for whose in ("ours", "theirs"))
    beside, times = f"the first release: {theirs:.3f} s", theirs / ours
    yield Row("`greedy`, a game of Miryiad", f"{ours:.3f} s", beside, f"{times:.2f}× as fast", "1.5×", times >= 1.5)


def search(bench):
    """It takes most of an hour, so it runs only when it is named."""
    for name, folder in ("Miryiad", "content/miryiad"), ("the duel", "content/starters/duel"):
        found = contest(bench, "mirror", ROOT / folder, "search", CONTEST)
        met = found["wins"] >= 0.6 * CONTEST and found["seconds"] <= 5
        work = f"`search`, {CONTEST} mirror games of {name}"
        yield Row(work, share(found), "`greedy`", f"{found['seconds']:.1f} s a game", "60%, in 5 s", met)
