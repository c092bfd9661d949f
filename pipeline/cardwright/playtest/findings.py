"""A tally, turned into what a designer asks: who wins, how, and how sure that is."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias

from cardwright.engine.interpreter import Interpreter
from cardwright.playtest.cards import CardFindings, card_findings
from cardwright.playtest.plan import Plan
from cardwright.playtest.statistics import Rate
from cardwright.playtest.tally import Result, Tally

Results: TypeAlias = list[tuple[Result, int]]


@dataclass(frozen=True, slots=True)
class Standing:
    """An entrant's wins among its finished games. A draw is not a win."""

    name: str
    wins: Rate
    #: The same, in its games with each entrant; empty against itself.
    against: list[Rate]


@dataclass(frozen=True, slots=True)
class TableSize:
    """The finished games that had one number of players."""

    players: int
    won: Rate
    not_won: Rate
    #: Among the games that someone won: the wins of whoever went first, and of each seat.
    first: Rate
    seats: list[Rate]
    #: What those would be if all were fair. With teams it is more than one in `players`.
    fair: float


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


def find(plan: Plan, interpreter: Interpreter, tally: Tally) -> Findings:
    results, finished = list(tally.results.items()), tally.results.total()
    rivals = range(len(plan.entrants)) if len(plan.entrants) > 1 and not interpreter.cooperative else ()
    endings = {result.outcome.ending for result, _ in results}
    shares = {ending: _ending(results, ending) for ending in sorted(endings)}
    return Findings(
        finished=finished,
        standings=[_standing(plan, results, entrant) for entrant in rivals],
        sizes=[_size(results, players) for players in sorted({len(result.lineup) for result, _ in results})],
        lengths=Lengths(tally.lengths),
        endings=dict(sorted(shares.items(), key=lambda item: -item[1].hits)),
        figures={label: total / finished for label, total in tally.figures.items()},
        cards=card_findings(plan, interpreter, tally),
    )


def _rate(results: Iterable[tuple[Result, int]], hit: Callable[[Result], bool]) -> Rate:
    counts: Counter[bool] = Counter()
    for result, games in results:
        counts[hit(result)] += games
    return Rate(counts[True], counts.total())


def _ending(results: Results, ending: str) -> Rate:
    return _rate(results, lambda result: result.outcome.ending == ending)


def _standing(plan: Plan, results: Results, entrant: int) -> Standing:
    def won(result: Result) -> bool:
        return result.lineup.index(entrant) in result.outcome.winners

    own = [(result, games) for result, games in results if entrant in result.lineup]
    against = [
        _rate(((result, games) for result, games in own if other != entrant and other in result.lineup), won)
        for other in range(len(plan.entrants))
    ]
    return Standing(plan.entrants[entrant].name, _rate(own, won), against)


def _size(results: Results, players: int) -> TableSize:
    def seat_wins(seat: int) -> Rate:
        return _rate(decided, lambda result: seat in result.outcome.winners)

    own = [(result, games) for result, games in results if len(result.lineup) == players]
    decided = [(result, games) for result, games in own if result.outcome.winners]
    won = _rate(own, lambda result: bool(result.outcome.winners))
    first = _rate(decided, lambda result: result.first in result.outcome.winners)
    seats = [seat_wins(seat) for seat in range(players)]
    fair = sum(seat.hits for seat in seats) / won.hits / players if won.hits else 1 / players
    return TableSize(players, won, Rate(won.total - won.hits, won.total), first, seats, fair)
