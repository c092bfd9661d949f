"""The report of `simulate --vary`: for the terminal, for programs, and as a page."""

from collections.abc import Iterator
from math import ceil, floor
from typing import Any

from cardwright.diagnostics import Place, counted, listed
from cardwright.files import relative_name
from cardwright.playtest.report import wording
from cardwright.playtest.report.columns import filled, table
from cardwright.playtest.report.rendering import render_page
from cardwright.playtest.report.summary import TOTALS
from cardwright.playtest.report.wording import level, sentence, signed
from cardwright.playtest.variation import Curve, Point, VariationResult

_PLOT_WIDTH = 21


def _setting(result: VariationResult) -> str:
    return f"{counted(len(result.variation.values), 'value')}, each with {result.simulation.setting}"


def _shown(result: VariationResult) -> list[Curve]:
    """The decks that hold the card come first. A share that is the same at every value, as all or none, is left out."""
    held = [f"{name} wins" for name in result.variation.holders]

    def is_flat(curve: Curve) -> bool:
        return {point.level.value for point in curve.points if point.level} in ({0}, {1})

    curves = [curve for curve in result.curves if curve.group == "entrant" or not is_flat(curve)] or result.curves
    return sorted(curves, key=lambda curve: curve.label not in held)


def _has_changed(curve: Curve) -> bool:
    return any(point.change and point.change.clear for point in curve.points)


def findings(result: VariationResult) -> Iterator[str]:
    variation = result.variation
    base, curves = variation.values[variation.base], [curve for curve in _shown(result) if _has_changed(curve)]
    for curve in curves:
        levels = [
            (point.level.value, value)
            for point, value in zip(curve.points, variation.values, strict=True)
            if point.level
        ]
        ends = sorted({min(levels), max(levels)}, key=levels.index)
        span = " to ".join(f"{level(amount, curve.is_share)} at {value}" for amount, value in ends)
        yield f"{sentence(curve.label)}: from {span}.{_even_at(result, curve)}"
    if not curves:
        yield f"No value clearly differs from {base} in these games. More games can find smaller differences."
    if lost := result.totals["unfinished"] + result.totals["crashed"]:
        yield f"{counted(lost, 'game')} did not finish. The replays are in {Place(result.replays.folder)}."


def fair_share(result: VariationResult, curve: Curve, value: int) -> float | None:
    """What a share of wins would be if the players were equal. None for other measures."""
    sizes = {len(lineup) for lineup in result.simulation.schedule.lineups}
    if curve.group == "entrant" and len(sizes) == 1:
        won = next((other.points[value].level for other in result.curves if other.label == "games won"), None)
        return won.value / min(sizes) if won else None
    return 1 / 2 if curve.label == "first player wins" and sizes == {2} else None


def _even_at(result: VariationResult, curve: Curve) -> str:
    if fair_share(result, curve, 0) is None:
        return ""
    even = [
        value
        for index, (value, point) in enumerate(zip(result.variation.values, curve.points, strict=True))
        if point.level and point.level.low <= (fair_share(result, curve, index) or 0) <= point.level.high
    ]
    return f" It could be even at {listed(even, 'or')}." if even else " It is even at none of these values."


def bounds(curve: Curve) -> tuple[float, float]:
    """The ends of a plot's scale: whole tens of percent, or whole numbers."""
    levels, unit = [point.level for point in curve.points if point.level], 10 if curve.is_share else 1
    low, high = floor(min(one.low for one in levels) * unit), ceil(max(one.high for one in levels) * unit)
    return low / unit, max(high, low + 1) / unit


def text(result: VariationResult) -> str:
    variation, curves = result.variation, _shown(result)
    title = f"{result.simulation.schedule.game.name}: {_setting(result)}"
    blocks = [f"{title}\n{filled(wording.CAVEAT, '')}"]
    for curve in [curve for curve in curves if curve is curves[0] or _has_changed(curve)]:
        low, high = bounds(curve)
        scale = [f"{end:.0%}" if curve.is_share else f"{end:g}" for end in (low, high)]
        heads = [variation.name, "", "Change", "", scale[0] + scale[1].rjust(_PLOT_WIDTH - len(scale[0]))]
        rows = (
            [
                value + " (now)" * (index == variation.current),
                level(point.level.value, curve.is_share) if point.level else "-",
                signed(point.change.difference.value, curve.is_share) if point.change else "",
                "clear" if point.change and point.change.clear else "",
                _plot(point, low, high),
            ]
            for index, (value, point) in enumerate(zip(variation.values, curve.points, strict=True))
        )
        blocks.append(f"{sentence(curve.label)}\n{table(heads, rows)}")
    return "\n\n".join([*blocks, "\n".join(["What stands out:", *(filled(f"- {one}") for one in findings(result))])])


def _plot(point: Point, low: float, high: float) -> str:
    if not point.level:
        return ""
    ends = point.level.low, point.level.value, point.level.high
    left, middle, right = (round((end - low) / (high - low) * (_PLOT_WIDTH - 1)) for end in ends)
    return f"{' ' * left}{'-' * (middle - left)}o{'-' * (right - middle)}".ljust(_PLOT_WIDTH)


def summary(result: VariationResult) -> dict[str, Any]:
    def measured(curve: Curve, point: Point) -> dict[str, Any]:
        assert point.level
        numbers = {"mean": point.level.value, "low": point.level.low, "high": point.level.high}
        numbers["change"] = point.change.difference.value if point.change else 0
        rounded = {key: round(number, 4) for key, number in numbers.items()}
        return {"measure": curve.label, **rounded, "clear": bool(point.change and point.change.clear)}

    values = [
        {
            "value": value,
            "measures": [measured(one, one.points[index]) for one in result.curves if one.points[index].level],
        }
        for index, value in enumerate(result.variation.values)
    ]
    data: dict[str, Any] = {key: result.totals[key] for key in TOTALS}
    return data | {"varied": result.variation.name, "values": values, "report": relative_name(result.simulation.page)}


def page(result: VariationResult) -> str:
    return render_page(
        "variation.html",
        result.simulation.schedule.game,
        "Playtest report",
        _setting(result),
        result=result,
        variation=result.variation,
        findings=list(findings(result)),
        curves=[(curve, *bounds(curve), fair_share(result, curve, result.variation.base)) for curve in _shown(result)],
    )
