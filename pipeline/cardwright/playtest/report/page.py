"""The report as one HTML page that needs no other file, and runs no script."""

from collections import Counter
from math import ceil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardwright.diagnostics import counted
from cardwright.playtest.cards import LEAST_LIFT
from cardwright.playtest.findings import Lengths
from cardwright.playtest.report import wording
from cardwright.playtest.run import Playtest

_MOST_BARS = 36
_MOST_LABELS = 9


class Bar(NamedTuple):
    """A bar of the chart of game lengths."""

    first: int
    last: int
    games: int
    labelled: bool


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
        interpreter=playtest.interpreter,
        bars=_bars(findings.lengths) if findings.finished else [],
        lift_reach=ceil(max(lifts, default=0.1) * 10) / 10,
        least_lift=round(LEAST_LIFT * 100),
        replays=quote(playtest.replays.folder.name),
    )


def _place(share: float) -> str:
    """A share of a chart's width or height, as an SVG length."""
    return f"{share:.2%}"


def _bars(lengths: Lengths) -> list[Bar]:
    shortest, longest = min(lengths.games), max(lengths.games)
    width = ceil((longest - shortest + 1) / _MOST_BARS)
    games: Counter[int] = Counter()
    for length, count in lengths.games.items():
        games[(length - shortest) // width] += count
    firsts = range(shortest, longest + 1, width)
    step = ceil(len(firsts) / _MOST_LABELS)
    return [Bar(first, first + width - 1, games[index], index % step == 0) for index, first in enumerate(firsts)]
