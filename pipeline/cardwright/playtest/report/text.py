"""The report as tables in the terminal."""

from collections.abc import Iterator

from cardwright.diagnostics import Place, counted
from cardwright.playtest.changes import Comparison
from cardwright.playtest.report import wording
from cardwright.playtest.report.columns import filled, named_list, table
from cardwright.playtest.report.coverage import gaps
from cardwright.playtest.report.highlights import highlights, shortfalls
from cardwright.playtest.report.wording import interval, level, percent, rate, sentence, signed, spread
from cardwright.playtest.simulation import SimulationResult

_MOST_ROWS = 10


def render(playtest: SimulationResult) -> str:
    blocks = [f"{playtest.simulation.schedule.game.name}: {playtest.simulation.setting}\n{filled(wording.CAVEAT, '')}"]
    if playtest.findings.finished:
        for section in _standings, _sizes, _course, _cards:
            blocks += section(playtest)
    blocks += _untested(playtest)
    if playtest.comparison:
        blocks += _changes(playtest.comparison)
    if playtest.replays.kept:
        blocks.append(
            f"{counted(playtest.replays.kept, 'unfinished game')}: replays in {Place(playtest.replays.folder)}"
        )
    if points := [*highlights(playtest), *shortfalls(playtest)]:
        blocks.append("\n".join(["What stands out:", *(filled(f"- {point}") for point in points)]))
    return "\n\n".join(blocks)


def _standings(playtest: SimulationResult) -> Iterator[str]:
    if standings := playtest.findings.standings:
        rivals = (
            range(1, len(standings) + 1) if len(playtest.simulation.schedule.lineups[0]) < len(standings) else range(0)
        )
        heads = ["Deck" if playtest.interpreter.uses_decks else "Bot", "Games", "Win rate", "95% interval"]
        rows = (
            [f"{number} {one.name}", f"{one.wins.rate.total:,}", rate(one.wins.rate), interval(one.wins.rate)]
            + [rate(one.against[rival - 1].rate) for rival in rivals]
            for number, one in enumerate(standings, 1)
        )
        yield table(heads + [f"v {rival}" for rival in rivals], rows)


def _sizes(playtest: SimulationResult) -> Iterator[str]:
    sizes = playtest.findings.sizes
    if playtest.interpreter.cooperative:
        rows = ([str(size.players), f"{size.won.total:,}", rate(size.won), interval(size.won)] for size in sizes)
        yield table(["Players", "Games", "Win rate", "95% interval"], rows)
        return
    heads = ["Players", "Games", "No winner", "First player wins", "95% interval", "Fair"]
    rows = (
        [
            str(size.players),
            f"{size.won.total:,}",
            rate(size.not_won),
            rate(size.first.rate),
            interval(size.first.rate),
            percent(size.first.fair),
        ]
        for size in sizes
    )
    yield table(heads, rows)
    if not playtest.interpreter.uses_decks or any(seat.side for size in sizes for seat in size.seats):
        seats = [f"p{seat} wins" for seat in range(1, sizes[-1].players + 1)]
        yield table(
            ["Players", *seats], ([str(size.players), *(rate(one.rate) for one in size.seats)] for size in sizes)
        )


def _course(playtest: SimulationResult) -> Iterator[str]:
    findings, lengths = playtest.findings, playtest.findings.lengths
    rows = ([sentence(ending), f"{one.hits:,}", rate(one), interval(one)] for ending, one in findings.endings.items())
    yield table(["Ending", "Games", "Share", "95% interval"], rows)
    usual = f"nine in ten take {lengths.quantile(0.05)} to {lengths.quantile(0.95)}"
    lines = [f"Length: {lengths.mean:.1f} {playtest.interpreter.turn_noun}s on average; {usual}."]
    if findings.figures:
        lines.append(
            named_list(
                "In an average game", [f"{mean:,.1f} {name}" for name, mean in findings.figures.items()], most=50
            )
        )
    yield "\n".join(lines)


def _cards(playtest: SimulationResult) -> Iterator[str]:
    outliers = playtest.findings.cards.outliers
    if not outliers:
        if compared := playtest.findings.cards.compared:
            yield f"No card is an outlier among the {compared:,} that could be compared."
        return
    largest = sorted(outliers, key=lambda one: -abs(one.lift.value) if one.lift else 0)[:_MOST_ROWS]
    rows = (
        [
            one.card.name,
            rate(one.drawn),
            rate(one.played),
            rate(one.wins_when_drawn),
            f"{signed(one.lift.value)} ({spread(one.lift)})",
        ]
        for one in outliers
        if one.lift and one in largest
    )
    more = f"\nand {len(outliers) - _MOST_ROWS} more in the report" if len(outliers) > _MOST_ROWS else ""
    yield table(["Outlier", "Drawn", "Played", "Wins if drawn", "Lift in points"], rows) + more


def _untested(playtest: SimulationResult) -> Iterator[str]:
    if lines := [named_list(gap.title, [card.name for card in gap.cards]) for gap in gaps(playtest)]:
        yield "\n".join(lines)


def _changes(comparison: Comparison) -> Iterator[str]:
    edits = list(comparison.edits[:_MOST_ROWS]) or ["no card, deck or ruling differs"]
    more = [f"and {len(comparison.edits) - _MOST_ROWS} more"] if len(comparison.edits) > _MOST_ROWS else []
    yield "\n".join([f"Since {comparison.ref}:", *(filled(f"  {edit}", "    ") for edit in [*edits, *more])])
    rows = (
        [
            sentence(one.label),
            level(one.before, one.is_share),
            level(one.now, one.is_share),
            signed(one.difference.value, one.is_share),
            spread(one.difference, one.is_share),
            "clear" * one.clear,
        ]
        for one in comparison.changes
    )
    yield table(["On the same seeds", "Before", "Now", "Change", "95% interval", ""], rows)
