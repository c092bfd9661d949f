"""The report as the `summary` of `--format json`."""

from typing import Any

from cardwright.files import relative_name
from cardwright.playtest.changes import Change
from cardwright.playtest.simulation import SimulationResult

TOTALS = ("games", "decisions", "unfinished", "crashed")


def combined(summaries: list[dict[str, Any]]) -> dict[str, int]:
    """What the runs of different games have in common."""
    return {key: sum(one[key] for one in summaries) for key in TOTALS}


def summary(playtest: SimulationResult) -> dict[str, Any]:
    findings, totals, cards = playtest.findings, playtest.totals, playtest.findings.cards
    data: dict[str, Any] = {key: totals[key] for key in TOTALS}
    if findings.standings:
        data["entrants"] = [standing.name for standing in findings.standings]
        data["wins"] = [standing.wins.rate.hits for standing in findings.standings]
        data["draws"] = sum(size.not_won.hits for size in findings.sizes)
    data["tables"] = [
        {"players": size.players, "games": size.won.total, "won": size.won.hits} for size in findings.sizes
    ]
    data["endings"] = {ending: share.hits for ending, share in findings.endings.items()}
    for verdict in "strong", "weak":
        data[verdict] = [record.card.name for record in cards.outliers if record.outlier == verdict]
    data["compared"] = cards.compared
    data["absent"] = [card.name for card in cards.absent]
    data["unplayed"] = [card.name for card in cards.unplayed]
    data["never_fired"] = [card.name for card in cards.never_fired]
    data["manual_cards"] = [card.name for card in cards.manual]
    data["loops"] = [[card.name for card in loop.cards] for loop in playtest.loops]
    if playtest.comparison:
        data["changes"] = [_change(change) for change in playtest.comparison.changes]
    return data | {"report": relative_name(playtest.simulation.page)}


def _change(change: Change) -> dict[str, Any]:
    numbers = {"before": change.before, "now": change.now, "low": change.difference.low, "high": change.difference.high}
    return {"measure": change.label, **{key: round(value, 4) for key, value in numbers.items()}, "clear": change.clear}
