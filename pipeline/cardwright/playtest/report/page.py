"""The report of `simulate`, as a page."""

from math import ceil
from typing import NamedTuple

from cardwright.playtest.cards import LEAST_LIFT
from cardwright.playtest.findings import Lengths
from cardwright.playtest.report.coverage import gaps
from cardwright.playtest.report.highlights import highlights, shortfalls
from cardwright.playtest.report.rendering import render_page
from cardwright.playtest.simulation import SimulationResult

_MOST_BARS = 36
_MOST_LABELS = 7


class Bar(NamedTuple):
    """A bar of the chart of game lengths."""

    first: int
    last: int
    games: int
    label: str


def render(playtest: SimulationResult) -> str:
    findings = playtest.findings
    lifts = [max(-record.lift.low, record.lift.high) for record in findings.cards.records if record.lift]
    return render_page(
        "page.html",
        playtest.simulation.schedule.game,
        "Playtest report",
        playtest.simulation.setting,
        playtest=playtest,
        findings=findings,
        highlights=list(highlights(playtest)),
        shortfalls=list(shortfalls(playtest)),
        interpreter=playtest.interpreter,
        bars=_bars(findings.lengths) if findings.finished else [],
        lift_reach=ceil(max(lifts, default=0.1) * 20) / 20,
        least_lift=round(LEAST_LIFT * 100),
        gaps=gaps(playtest),
    )


def _bars(lengths: Lengths) -> list[Bar]:
    """A few very long games would squeeze the rest to one side, so the last bar takes them all."""
    shortest, longest = min(lengths.games), max(lengths.games)
    end = longest if longest - shortest < _MOST_BARS else lengths.quantile(0.98)
    width = ceil((end - shortest + 1) / _MOST_BARS)
    firsts = range(shortest, end + 1, width)
    lasts = [*(first - 1 for first in firsts[1:]), longest]
    bars = []
    for index, (first, last) in enumerate(zip(firsts, lasts, strict=True)):
        games = sum(count for length, count in lengths.games.items() if first <= length <= last)
        labelled = (len(firsts) - 1 - index) % ceil(len(firsts) / _MOST_LABELS) == 0
        bars.append(Bar(first, last, games, f"{first}+" if last - first >= width else str(first) * labelled))
    return bars
