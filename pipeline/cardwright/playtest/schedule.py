"""Who plays whom in each game of a run. All of it follows from the game's number."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self, TypeAlias

from cardwright.content.model import Deck, Game
from cardwright.engine.replay import Setup
from cardwright.playtest.bots import derived_seed

#: Who sits in each seat, as indexes of `Schedule.entrants`.
Lineup: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Entrant:
    """A bot, with its deck if the game has decks."""

    name: str
    bot: str
    deck: Deck | None


@dataclass(frozen=True, slots=True)
class Schedule:
    """All that is needed to play any game of a run."""

    game: Game
    entrants: tuple[Entrant, ...]
    #: The games take these in turn.
    lineups: tuple[Lineup, ...]
    seed: int

    @classmethod
    def of(cls, game: Game, decks: Sequence[Deck], bots: Sequence[str], sizes: Sequence[int], seed: int) -> Self:
        """Tables of each of `sizes`. `bots` is one for all, or one for each deck; without decks, for each seat."""
        entrants = _entrants(decks, bots)
        if len(entrants) == 1:
            return cls(game, entrants, tuple((0,) * size for size in sizes), seed)
        tables = [table for size in sizes for table in combinations(range(len(entrants)), size)]
        lineups = tuple(table[shift:] + table[:shift] for table in tables for shift in range(len(table)))
        return cls(game, entrants, lineups, seed)

    def lineup(self, number: int) -> Lineup:
        """Games are numbered from 1."""
        return self.lineups[(number - 1) % len(self.lineups)]

    def setup(self, number: int) -> Setup:
        lineup = self.lineup(number)
        return Setup(self.game, derived_seed(self.seed, number), len(lineup), self.decks(lineup))

    def bots(self, number: int) -> list[str]:
        return [self.entrants[entrant].bot for entrant in self.lineup(number)]

    def decks(self, lineup: Sequence[int]) -> list[Deck]:
        return [deck for entrant in lineup if (deck := self.entrants[entrant].deck)]


def _entrants(decks: Sequence[Deck], bots: Sequence[str]) -> tuple[Entrant, ...]:
    if not decks:
        return tuple(Entrant(name, bot, None) for name, bot in zip(_told_apart(bots), bots, strict=True))
    pairs = list(zip(bots if len(bots) > 1 else [*bots] * len(decks), decks, strict=True))
    names = [f"{deck.name} ({bot})" if len(set(bots)) > 1 else deck.name for bot, deck in pairs]
    return tuple(Entrant(name, *pair) for name, pair in zip(_told_apart(names), pairs, strict=True))


def _told_apart(names: Sequence[str]) -> list[str]:
    uses = Counter(names)
    return [f"{name} #{place}" if uses[name] > 1 else name for place, name in enumerate(names, 1)]
