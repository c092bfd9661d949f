"""The report as tables in the terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from cardwright.diagnostics import Place, counted, listed
from cardwright.diagnostics.text import columns
from cardwright.playtest.changes import Comparison
from cardwright.playtest.report import wording
from cardwright.playtest.report.highlights import highlights, shortfalls
from cardwright.playtest.report.wording import interval, level, percent, rate, sentence, signed, spread
from cardwright.playtest.run import Playtest

_WIDTH = 80
_MOST_ROWS = 10


def render(playtest: Playtest) -> str:
    blocks = [f"{playtest.run.plan.game.name}: {wording.setting(playtest)}\n{_filled(wording.CAVEAT, '')}"]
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
        blocks.append("\n".join(["What stands out:", *(_filled(f"- {point}") for point in points)]))
    return "\n\n".join(blocks)


def _standings(playtest: Playtest) -> Iterator[str]:
    if standings := playtest.findings.standings:
        rivals = range(1, len(standings) + 1) if len(playtest.run.plan.lineups[0]) < len(standings) else range(0)
        heads = ["Deck" if playtest.interpreter.uses_decks else "Bot", "Games", "Win rate", "95% interval"]
        rows = (
            [f"{number} {one.name}", f"{one.wins.total:,}", rate(one.wins), interval(one.wins)]
            + [rate(one.against[rival - 1]) for rival in rivals]
            for number, one in enumerate(standings, 1)
        )
        yield _table(heads + [f"v {rival}" for rival in rivals], rows)


def _sizes(playtest: Playtest) -> Iterator[str]:
    sizes = playtest.findings.sizes
    if playtest.interpreter.cooperative:
        rows = ([str(size.players), f"{size.won.total:,}", rate(size.won), interval(size.won)] for size in sizes)
        yield _table(["Players", "Games", "Win rate", "95% interval"], rows)
        return
    heads = ["Players", "Games", wording.no_winner(playtest), "First player wins", "95% interval", "Fair"]
    rows = (
        [
            str(size.players),
            f"{size.won.total:,}",
            rate(size.not_won),
            rate(size.first),
            interval(size.first),
            percent(size.fair),
        ]
        for size in sizes
    )
    yield _table(heads, rows)
    if not playtest.interpreter.uses_decks:
        seats = [f"p{seat} wins" for seat in range(1, sizes[-1].players + 1)]
        yield _table(["Players", *seats], ([str(size.players), *map(rate, size.seats)] for size in sizes))


def _course(playtest: Playtest) -> Iterator[str]:
    findings, lengths = playtest.findings, playtest.findings.lengths
    rows = ([sentence(ending), f"{one.hits:,}", rate(one), interval(one)] for ending, one in findings.endings.items())
    yield _table(["Ending", "Games", "Share", "95% interval"], rows)
    usual = f"nine in ten take {lengths.quantile(0.05)} to {lengths.quantile(0.95)}"
    lines = [f"Length: {lengths.mean:.1f} {playtest.interpreter.turn_noun}s on average; {usual}."]
    if findings.figures:
        lines.append(_wrapped("In an average game", [f"{mean:,.1f} {name}" for name, mean in findings.figures.items()]))
    yield "\n".join(lines)


def _cards(playtest: Playtest) -> Iterator[str]:
    outliers = playtest.findings.cards.outliers
    if not outliers:
        if playtest.findings.cards.compared:
            yield "No card is an outlier in this sample."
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
    yield _table(["Outlier", "Drawn", "Played", "Wins if drawn", "Lift in points"], rows) + more


def _untested(playtest: Playtest) -> Iterator[str]:
    cards = playtest.findings.cards
    lists = {"Never fired": cards.never_fired, "`manual` not run": cards.manual, "`text` not run": cards.with_text}
    if lines := [_wrapped(title, [card.name for card in found]) for title, found in lists.items() if found]:
        yield "\n".join(lines)


def _changes(comparison: Comparison) -> Iterator[str]:
    edits = comparison.edits[:_MOST_ROWS] or ["no card, deck or ruling differs"]
    more = [f"and {len(comparison.edits) - _MOST_ROWS} more"] if len(comparison.edits) > _MOST_ROWS else []
    yield "\n  ".join([f"Since {comparison.ref}:", *edits, *more])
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
    yield _table(["On the same seeds", "Before", "Now", "Change", "95% interval", ""], rows)


def _wrapped(title: str, items: Sequence[str]) -> str:
    return _filled(f"{title}: {listed(items)}.")


def _filled(words: str, indent: str = "  ") -> str:
    return textwrap.fill(words, _WIDTH, subsequent_indent=indent)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column is set to the left, the others to the right."""
    lines = [heads, *rows]
    widths = [max(columns(line[column]) for line in lines if column < len(line)) for column in range(len(heads))]

    def laid_out(line: Sequence[str]) -> str:
        gaps = [" " * (width - columns(cell)) for cell, width in zip(line, widths, strict=False)]
        return "  ".join([line[0] + gaps[0], *map(str.__add__, gaps[1:], line[1:])]).rstrip()

    return "\n".join(map(laid_out, lines))
