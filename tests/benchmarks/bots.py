"""The machine and its bots: Hearts beside OpenSpiel, greedy beside the first release's, and search against greedy."""

import json
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from statistics import median

from tests.benchmarks.bench import HERE, ROOT, summary
from tests.benchmarks.comparisons import JSON, Row
from tests.benchmarks.contests import RELEASED_DECKS
from tests.benchmarks.measuring import in_turn, run, typical

HEARTS = ROOT / "content/starters/hearts"
HEARTS_GAMES, DEALS, CONTEST, TIMED = 20_000, 2_000, 400, 300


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
    decks = [ROOT / f"content/miryiad/decks/{name}.yaml" for name in RELEASED_DECKS]
    options = "--bot", "greedy", "--games", TIMED, "--jobs", 1, "-o", "greedy.html", *JSON
    costs = in_turn(
        bench.rounds,
        lambda: bench.cardwright("simulate", *decks, *options),
        lambda: run(bench.first_release / "cardwright", "simulate", "miryiad", *options, cwd=bench.folder),
    )
    for cost in (*costs[0], *costs[1]):
        summary(cost, games=TIMED, unfinished=0, crashed=0)
    ours, theirs = (typical(each).cpu for each in costs)
    work, times = f"`simulate`, {TIMED} games of Miryiad with `greedy`, one core", theirs / ours
    yield Row(
        work, f"{ours:.1f} s", f"the first release: {theirs:.1f} s", f"{times:.2f}× as fast", "1.5×", times >= 1.5
    )


def search(bench):
    """It takes about a quarter of an hour, so it runs only when it is named."""
    folders = {"Miryiad": "content/miryiad", "the duel": "content/starters/duel"}
    assert bench.ours  # it is installed once, before the threads ask for it
    with ThreadPoolExecutor() as pool:
        for name, folder in folders.items():
            halves = ((bench, "mirror", ROOT / folder, "search", CONTEST // 2, seed) for seed in (1, 1 + CONTEST // 4))
            one, other = pool.map(lambda arguments: contest(*arguments), halves)
            found = {key: one[key] + other[key] for key in one}
            seconds = found["seconds"] / found["games"]
            work, met = f"`search`, {CONTEST} mirror games of {name}", found["wins"] >= 0.6 * CONTEST and seconds <= 5
            yield Row(work, share(found), "`greedy`", f"{seconds:.1f} s a game", "60%, in 5 s", met)
