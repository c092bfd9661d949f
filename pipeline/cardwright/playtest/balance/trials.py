"""What every experiment shares: the cards on trial, and what is kept of each game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from cardwright.content.model import Card
from cardwright.engine.interpreter import Match
from cardwright.engine.replay import Setup
from cardwright.playtest.balance.regression import Amounts
from cardwright.playtest.one_game import PlayedGame, Unfinished

#: How a card is tried: put in a deck; dealt by chance; offered or denied in a supply; or put in a shared pack.
Method = Literal["deck", "deal", "supply", "pack"]


class Subject(NamedTuple):
    """A card that is weighed."""

    card: Card
    method: Method
    #: It is compared with the typical card of its group.
    group: str
    #: The number of copies that its worth is given for.
    copies: int = 1


class Focus(NamedTuple):
    """Where the next games should look. Cards are indexes of the subjects."""

    #: How much more often than usual to try each card.
    weights: Sequence[float]
    #: Pairs to try together and apart.
    pairs: Sequence[tuple[int, int]] = ()

    def shuffled(self, random: Random) -> list[int]:
        """Every card, the heavier ones likelier to come early."""
        keys = [random.expovariate(weight) for weight in self.weights]
        return sorted(range(len(keys)), key=keys.__getitem__)


class Observation(NamedTuple):
    """One game: what each seat was given, and who won. `winners` is None if the game did not finish."""

    number: int
    seats: Sequence[Amounts]
    first: int
    winners: tuple[int, ...] | None


@dataclass(slots=True)
class Observed:
    """What came of a batch of games."""

    games: list[Observation] = field(default_factory=list)
    totals: Counter[str] = field(default_factory=Counter)
    unfinished: list[Unfinished] = field(default_factory=list)
    #: By card id: how often a seat had the chance to use a card, and how often it did.
    chances: Counter[str] = field(default_factory=Counter)
    uses: Counter[str] = field(default_factory=Counter)
    fired: set[str] = field(default_factory=set)

    def add(self, number: int, seats: Sequence[Amounts], played: PlayedGame) -> None:
        match, outcome = played.match, played.outcome
        self.totals.update(played.totals())
        self.games.append(Observation(number, seats, match.first if match else 0, outcome.winners if outcome else None))
        if not outcome:
            self.unfinished.append(played.unfinished(number))
        if match:
            self.fired.update(card for _, card in tallied(match, "fired"))

    def count_plays(self, match: Match, skipped: Mapping[str, object] | None = None) -> None:
        """Which of the cards that a seat drew it also played, but for those whose ids are `skipped`."""
        drawn = {(seat, card) for seat, card in tallied(match, "drawn") if not skipped or card not in skipped}
        self.chances.update(card for _, card in drawn)
        self.uses.update(card for _, card in drawn.intersection(tallied(match, "played")))


def tallied(match: Match, what: str) -> Iterator[tuple[int | None, str]]:
    """The seat, or None for the table, and the card's id, each time that one was `drawn`, `played` or `fired`."""
    uses = ((seat, card) for use, seat, card in match.card_uses() if use == what)
    return ((None if seat is None or seat < 0 else seat, card.id) for seat, card in uses)


class Trials(ABC):
    """A job of numbered games, each of which follows from the seed and its number."""

    #: So many games in a row share a costly setup.
    block: int = 1

    @abstractmethod
    def play(self, numbers: range) -> Observed: ...

    @abstractmethod
    def setup(self, number: int) -> Setup | None:
        """How a game began. None if a replay cannot say it, because the game's own pieces were changed."""
