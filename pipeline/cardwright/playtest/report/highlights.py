"""What a designer should look at first, in sentences. Only what the sample supports is said."""

from collections.abc import Iterator
from math import comb

from cardwright.diagnostics import counted, listed
from cardwright.playtest.changes import Change
from cardwright.playtest.findings import Standing, TableSize
from cardwright.playtest.report.wording import level, percent, rate, sentence
from cardwright.playtest.run import Playtest

_LOPSIDED = 0.6


def highlights(playtest: Playtest) -> Iterator[str]:
    findings = playtest.findings
    if playtest.comparison:
        yield from (_changed(change) for change in playtest.comparison.changes if change.clear)
    if len(findings.sizes) == 1:
        yield from _rivals(findings.standings, findings.sizes[0])
    yield from _player_counts(findings.sizes)
    if not playtest.interpreter.cooperative:
        yield from _going_first(findings.sizes)
    for verdict in "strong", "weak":
        if names := [record.card.name for record in findings.cards.outliers if record.outlier == verdict]:
            yield f"Unusually {verdict} when drawn: {listed(names, most=5)}."
    if never := findings.cards.never_fired:
        yield f"The effects of {counted(len(never), 'card')} never fired."
    if lost := playtest.run.games - findings.finished:
        yield f"{counted(lost, 'game')} did not finish, and no rate here counts {'it' if lost == 1 else 'them'}."


def shortfalls(playtest: Playtest) -> Iterator[str]:
    """What the run was too short to try."""
    if playtest.run.games < (tables := len(playtest.run.plan.lineups)):
        yield f"Some tables were not played: it takes {tables:,} games to play each once."
    if playtest.findings.finished and not playtest.findings.cards.compared:
        yield "There were too few wins and losses to compare the cards."


def _rivals(standings: list[Standing], size: TableSize) -> Iterator[str]:
    fair = size.fair * size.won.value
    for standing in standings:
        if side := standing.wins.side_of(fair, len(standings)):
            yield f"{standing.name} wins {'more' if side > 0 else 'less'} than its share: {rate(standing.wins)}."
    if size.players == 2 < len(standings):  # decks that are even overall may still be lopsided in pairs
        pairs = [(one, other, wins) for one in standings for other, wins in zip(standings, one.against, strict=True)]
        for one, other, wins in pairs:
            if wins.side_of(0.5, comb(len(standings), 2)) > 0 and wins.value >= _LOPSIDED:
                yield f"{one.name} beats {other.name} in {rate(wins)} of their games."


def _player_counts(sizes: list[TableSize]) -> Iterator[str]:
    if len(sizes) > 1:
        worst, *_, best = sorted(sizes, key=lambda size: size.won.value)
        if best.won.exceeds(worst.won, comb(len(sizes), 2)):
            most, least = (f"with {size.players} players ({rate(size.won)})" for size in (best, worst))
            yield f"More games are won {most} than {least}."


def _going_first(sizes: list[TableSize]) -> Iterator[str]:
    for size in sizes:
        if side := size.first.side_of(size.fair, len(sizes)):
            table = f" with {size.players} players" if len(sizes) > 1 else ""
            effect = "helps" if side > 0 else "hurts"
            yield f"Going first {effect}{table}: {rate(size.first)} of wins, where {percent(size.fair)} would be fair."


def _changed(change: Change) -> str:
    before, now = level(change.before, change.is_share), level(change.now, change.is_share)
    return f"{sentence(change.label)}: {'up' if change.now > change.before else 'down'} from {before} to {now}."
