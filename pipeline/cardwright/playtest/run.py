"""One run of many games, from its plan to its findings."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardwright.engine.interpreter import Interpreter, interpreter_of
from cardwright.playtest.batches import pack
from cardwright.playtest.changes import Comparison, compare
from cardwright.playtest.findings import Findings, find
from cardwright.playtest.plan import Plan
from cardwright.playtest.replays import Replays, replays_in
from cardwright.playtest.tally import Tally
from cardwright.playtest.workers import Workers, play_batches


class Earlier(NamedTuple):
    """The same plan, on the content of a git ref."""

    ref: str
    plan: Plan


@dataclass(frozen=True, slots=True)
class Run:
    plan: Plan
    games: int
    #: The rulings that differ from the game's own, as they were given.
    rulings: Mapping[str, str]
    earlier: Earlier | None
    page: Path


@dataclass(frozen=True, slots=True)
class Playtest:
    """All that the report is made from."""

    run: Run
    interpreter: Interpreter
    totals: Counter[str]
    findings: Findings
    comparison: Comparison | None
    replays: Replays


def play_out(run: Run, workers: Workers, advance: Callable[[int], None]) -> Playtest:
    plan, earlier, tally = run.plan, run.earlier, Tally()
    with replays_in(run.page.with_name(f"{run.page.stem}-replays")) as replays:
        for batch in play_batches(pack(plan, earlier.plan if earlier else None), run.games, workers):
            tally.merge(batch.tally)
            for mishap in batch.mishaps:
                replays.keep(mishap, earlier.plan if earlier and mishap.earlier else plan, plan.game.folder)
            advance(batch.games)
    interpreter = interpreter_of(plan.game)
    comparison = compare(earlier.ref, earlier.plan, plan, tally) if earlier else None
    return Playtest(run, interpreter, tally.totals, find(plan, interpreter, tally), comparison, replays)
