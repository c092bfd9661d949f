"""The report as one HTML page that needs no other file, and runs no script."""

from math import ceil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardwright.diagnostics import counted
from cardwright.playtest.cards import LEAST_LIFT
from cardwright.playtest.findings import Lengths
from cardwright.playtest.report import wording
from cardwright.playtest.report.highlights import highlights, shortfalls
from cardwright.playtest.run import Playtest

_MOST_BARS = 36
_MOST_LABELS = 7


class Bar(NamedTuple):
    """A bar of the chart of game lengths."""

    first: int
    last: int
    games: int
    label: str


def render(playtest: Playtest) -> str:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("html")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals.update(words=wording, counted=counted, place=_place, thousands="{:,}".format)
    findings = playtest.findings
    lifts = [max(-record.lift.low, record.lift.high) for record in findings.cards.records if record.lift]
    return pages.get_template("page.html").render(
        playtest=playtest,
        findings=findings,
        highlights=list(highlights(playtest)),
        shortfalls=list(shortfalls(playtest)),
        interpreter=playtest.interpreter,
        bars=_bars(findings.lengths) if findings.finished else [],
        lift_reach=ceil(max(lifts, default=0.1) * 20) / 20,
        least_lift=round(LEAST_LIFT * 100),
        replays=quote(playtest.replays.folder.name),
    )


def _place(share: float) -> str:
    """A share of a chart's width or height, as an SVG length."""
    return f"{share:.2%}"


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
