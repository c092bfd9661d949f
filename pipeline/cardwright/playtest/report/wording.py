"""The words and numbers that the terminal and the page share."""

from collections.abc import Iterator

from cardwright.diagnostics import counted, listed
from cardwright.playtest.changes import Change
from cardwright.playtest.run import Playtest
from cardwright.playtest.statistics import Difference, Rate

CAVEAT = "These are bots' results. Bots do not plan or bluff, so take them as leads to try with people."


def percent(share: float) -> str:
    return f"{share:.1%}"


def rate(share: Rate) -> str:
    return percent(share.value) if share else "-"


def interval(share: Rate) -> str:
    return f"{share.low * 100:.1f} to {share.high * 100:.1f}" if share else "-"


def signed(value: float, is_share: bool = True) -> str:
    """A difference; of shares, in percentage points."""
    return f"{value * 100:+z.1f}" if is_share else f"{value:+z,.2f}"


def spread(difference: Difference, is_share: bool = True) -> str:
    return f"{signed(difference.low, is_share)} to {signed(difference.high, is_share)}"


def level(value: float, is_share: bool) -> str:
    return percent(value) if is_share else f"{value:,.2f}"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def setting(playtest: Playtest) -> str:
    """`2,000 games, greedy bots, seed 1`, and any rulings that the run changed."""
    bots = listed(dict.fromkeys(entrant.bot for entrant in playtest.run.plan.entrants))
    rulings = [f"{name}={value}" for name, value in playtest.run.rulings.items()]
    return ", ".join([counted(playtest.run.games, "game"), f"{bots} bots", f"seed {playtest.run.plan.seed}", *rulings])


def no_winner(playtest: Playtest) -> str:
    return "Draws" if playtest.interpreter.uses_decks else "Everyone loses"


def highlights(playtest: Playtest) -> Iterator[str]:
    """What a designer should look at first. Only what the sample supports is said."""
    findings = playtest.findings
    if playtest.comparison:
        yield from (_changed(change) for change in playtest.comparison.changes if change.clear)
    if len(findings.sizes) == 1:
        fair = findings.sizes[0].fair * findings.sizes[0].won.value
        for standing in findings.standings:
            if side := standing.wins.side_of(fair, len(findings.standings)):
                yield f"{standing.name} wins {'more' if side > 0 else 'less'} than its share: {rate(standing.wins)}."
    for size in () if playtest.interpreter.cooperative else findings.sizes:
        if side := size.first.side_of(size.fair, len(findings.sizes)):
            table = f" with {size.players} players" if len(findings.sizes) > 1 else ""
            effect = "helps" if side > 0 else "hurts"
            yield f"Going first {effect}{table}: {rate(size.first)} of wins, where {percent(size.fair)} would be fair."
    for verdict in "strong", "weak":
        if names := [record.card.name for record in findings.cards.outliers if record.outlier == verdict]:
            yield f"Unusually {verdict} when drawn: {listed(names, most=5)}."
    if never := findings.cards.never_fired:
        yield f"The effects of {counted(len(never), 'card')} never fired."
    if lost := playtest.run.games - findings.finished:
        yield f"{counted(lost, 'game')} did not finish, and no rate here counts {'it' if lost == 1 else 'them'}."


def _changed(change: Change) -> str:
    before, now = level(change.before, change.is_share), level(change.now, change.is_share)
    return f"{sentence(change.label)}: {'up' if change.now > change.before else 'down'} from {before} to {now}."
