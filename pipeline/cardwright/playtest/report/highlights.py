"""What a designer should look at first, in sentences. Only what the sample supports is said."""

from collections.abc import Iterator
from math import comb

from cardwright.diagnostics import counted, listed
from cardwright.engine.decisions import seat_name
from cardwright.playtest.changes import Change
from cardwright.playtest.findings import Standing, TableSize
from cardwright.playtest.report.coverage import ONE_SIDED, one_sided_decks
from cardwright.playtest.report.wording import level, percent, rate, sentence
from cardwright.playtest.simulation import SimulationResult
from cardwright.playtest.statistics import Rate


def highlights(playtest: SimulationResult) -> Iterator[str]:
    findings = playtest.findings
    if playtest.comparison:
        yield from (_changed(change) for change in playtest.comparison.changes if change.clear)
    for loop in playtest.loops:
        yield f"A loop: {loop.title}. {loop.words} Its replay is {loop.replay}."
    yield from _rivals(findings.standings)
    yield from _player_counts(findings.sizes)
    if not playtest.interpreter.cooperative:
        yield from _seating(findings.sizes)
    for verdict in "strong", "weak":
        if names := [record.card.name for record in findings.cards.outliers if record.outlier == verdict]:
            yield f"Unusually {verdict} when drawn: {listed(names, most=5)}."
    if names := [card.name for card in findings.cards.unplayed]:
        yield f"Drawn, and almost never played: {listed(names, most=5)}."
    if never := findings.cards.never_fired:
        yield f"The effects of {counted(len(never), 'card')} never fired."
    if lost := playtest.simulation.games - findings.finished:
        yield f"{counted(lost, 'game')} did not finish, and no rate here counts {'it' if lost == 1 else 'them'}."


def shortfalls(playtest: SimulationResult) -> Iterator[str]:
    """What the run could not try, or could not tell."""
    if playtest.simulation.games < (tables := len(playtest.simulation.schedule.lineups)):
        yield f"Some tables were not played: it takes {tables:,} games to play each once."
    cards, said = playtest.findings.cards, False
    for name, wins in one_sided_decks(playtest):
        if unjudged := [one for one in cards.records if name in one.decks and one.drawn.hits and not one.lift]:
            said = True
            yield f"{name} {wins}. That is too one-sided to judge {len(unjudged)} of its cards here."
    if playtest.findings.finished and not cards.compared and not said:
        yield _why_none_compared(playtest)


def _why_none_compared(playtest: SimulationResult) -> str:
    if not playtest.findings.cards.drawn_kinds:
        return "No card is drawn in this game, so none could be compared. `cardwright balance` weighs them."
    won = Rate(sum(size.won.hits for size in playtest.findings.sizes), playtest.findings.finished)
    games = f"{won.hits:,} of {counted(won.total, 'game')}"
    if playtest.interpreter.cooperative and won.value >= ONE_SIDED and won.low > 0.5:
        return f"The players won {games}. They lose too seldom to show which cards help, so none was compared."
    if won.value <= 1 - ONE_SIDED and won.high < 0.5:
        return f"Only {games} were won. That is too seldom to show which cards help, so none was compared."
    return "There were too few wins and losses to compare the cards. Play more games."


def _rivals(standings: list[Standing]) -> Iterator[str]:
    for one in standings:
        if side := one.wins.side:
            yield f"{one.name} wins {'more' if side > 0 else 'less'} than its share: {rate(one.wins.rate)}."
    if len(standings) > 2:  # decks that are even overall may still be lopsided in pairs
        for one in standings:
            for other, wins in zip(standings, one.against, strict=True):
                if wins.side > 0:
                    yield f"{one.name} beats {other.name} in {rate(wins.rate)} of their games."


def _player_counts(sizes: list[TableSize]) -> Iterator[str]:
    if len(sizes) > 1:
        worst, *_, best = sorted(sizes, key=lambda size: size.won.value)
        if best.won.exceeds(worst.won, comb(len(sizes), 2)):
            most, least = (f"with {size.players} players ({rate(size.won)})" for size in (best, worst))
            yield f"More games are won {most} than {least}."


def _seating(sizes: list[TableSize]) -> Iterator[str]:
    for size in sizes:
        table = f" with {size.players} players" if len(sizes) > 1 else ""
        fair = f"where {percent(size.first.fair)} would be fair"
        if side := size.first.side:
            yield f"Going first {'helps' if side > 0 else 'hurts'}{table}: {rate(size.first.rate)} of wins, {fair}."
        if seats := [f"{seat_name(seat)} wins {rate(one.rate)}" for seat, one in enumerate(size.seats) if one.side]:
            yield f"The seats are not even{table}: {listed(seats)}, {fair}."


def _changed(change: Change) -> str:
    before, now = level(change.before, change.is_share), level(change.now, change.is_share)
    return f"{sentence(change.label)}: {'up' if change.now > change.before else 'down'} from {before} to {now}."
