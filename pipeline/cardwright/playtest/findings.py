"""A tally, turned into what a designer asks: who wins, how, and how sure that is."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from math import comb
from typing import TypeAlias

from cardwright.engine.interpreter import Interpreter
from cardwright.playtest.cards import CardFindings, card_findings
from cardwright.playtest.schedule import Schedule
from cardwright.playtest.statistics import Rate, Share
from cardwright.playtest.tally import Result, Tally

Results: TypeAlias = list[tuple[Result, int]]


@dataclass(frozen=True, slots=True)
class Standing:
    """An entrant's wins among its finished games. A draw is not a win."""

    name: str
    wins: Share
    #: The same, in its games with each entrant; empty against itself.
    against: list[Share]


@dataclass(frozen=True, slots=True)
class TableSize:
    """The finished games that had one number of players."""

    players: int
    won: Rate
    not_won: Rate
    #: Among the games that someone won: the wins of whoever went first, and of each seat.
    #: With teams, a fair share is more than one in `players`.
    first: Share
    seats: list[Share]


@dataclass(frozen=True, slots=True)
class Lengths:
    """How many finished games took each number of turns."""

    games: Counter[int]

    @property
    def mean(self) -> float:
        return sum(length * games for length, games in self.games.items()) / self.games.total()

    def quantile(self, share: float) -> int:
        lengths, enough = sorted(self.games), share * self.games.total()
        so_far = accumulate(self.games[length] for length in lengths)
        return next(length for length, games in zip(lengths, so_far, strict=True) if games >= enough)


@dataclass(frozen=True, slots=True)
class Findings:
    finished: int
    #: In the entrants' order. Empty unless several compete.
    standings: list[Standing]
    sizes: list[TableSize]
    lengths: Lengths
    endings: dict[str, Rate]
    #: The interpreter's own counts, as means for a game.
    figures: dict[str, float]
    cards: CardFindings


def find(schedule: Schedule, interpreter: Interpreter, tally: Tally) -> Findings:
    results, finished = list(tally.results.items()), tally.results.total()
    rivals = range(len(schedule.entrants)) if len(schedule.entrants) > 1 and not interpreter.cooperative else ()
    endings = {result.outcome.ending for result, _ in results}
    shares = {ending: _ending(results, ending) for ending in sorted(endings)}
    counts = sorted({len(result.lineup) for result, _ in results})
    return Findings(
        finished=finished,
        standings=[_standing(schedule, results, entrant) for entrant in rivals],
        sizes=[_size(results, players, counts) for players in counts],
        lengths=Lengths(tally.lengths),
        endings=dict(sorted(shares.items(), key=lambda item: -item[1].hits)),
        figures={label: total / finished for label, total in tally.figures.items()},
        cards=card_findings(schedule, interpreter, tally),
    )


def _rate(results: Iterable[tuple[Result, int]], hit: Callable[[Result], bool]) -> Rate:
    counts: Counter[bool] = Counter()
    for result, games in results:
        counts[hit(result)] += games
    return Rate(counts[True], counts.total())


def _ending(results: Results, ending: str) -> Rate:
    return _rate(results, lambda result: result.outcome.ending == ending)


def _fair(results: Results) -> float:
    """How often each seat of these games would win if all were equal."""
    wins = sum(sorted(games * len(result.outcome.winners) / len(result.lineup) for result, games in results))
    return wins / max(1, sum(games for _, games in results))


def _standing(schedule: Schedule, results: Results, entrant: int) -> Standing:
    def wins(among: Results, who: int) -> Rate:
        return _rate(among, lambda result: result.lineup.index(who) in result.outcome.winners)

    def against(other: int) -> Share:
        met = [(result, games) for result, games in own if other != entrant and other in result.lineup]
        mine, theirs = wins(met, entrant), wins(met, other)
        side = Rate(mine.hits, mine.hits + theirs.hits).side_of(0.5, comb(rivals, 2)) if mine.hits + theirs.hits else 0
        return Share(mine, (mine.hits + theirs.hits) / 2 / max(1, mine.total), side)

    own, rivals = [(result, games) for result, games in results if entrant in result.lineup], len(schedule.entrants)
    match_ups = [against(other) for other in range(rivals)]
    overall = match_ups[1 - entrant] if rivals == 2 else Share.tested(wins(own, entrant), _fair(own), rivals)
    return Standing(schedule.entrants[entrant].name, overall, match_ups)


def _size(results: Results, players: int, counts: list[int]) -> TableSize:
    def share(hit: Callable[[Result], bool]) -> Share:
        return Share.tested(_rate(decided, hit), fair, sum(counts))

    def seat_wins(seat: int) -> Share:
        return share(lambda result: seat in result.outcome.winners)

    own = [(result, games) for result, games in results if len(result.lineup) == players]
    decided = [(result, games) for result, games in own if result.outcome.winners]
    won, fair = _rate(own, lambda result: bool(result.outcome.winners)), _fair(decided) or 1 / players
    first = share(lambda result: result.first in result.outcome.winners)
    return TableSize(players, won, Rate(won.total - won.hits, won.total), first, list(map(seat_wins, range(players))))
