"""Everything on the table in one match."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cardwright.content.model import Card
from cardwright.engine.dice import Dice
from cardwright.engine.events import Event, Happening
from cardwright.engine.interpreter import Outcome
from cardwright.games.the_miri.rulings import Rulings
from cardwright.games.the_miri.tiles import STARTING_MIRI_TILES, Tile

COLORS = ("mind", "body", "spirit")
PLAYERS = range(2, 7)


class State(StrEnum):
    """How a card lies. Only a card of the spread can be Darkened."""

    ORDERED = "ordered"
    MIRRORED = "mirrored"
    DARKENED = "darkened"


class Force(StrEnum):
    MIRI = "miri"
    ICHOR = "ichor"


class Lying(NamedTuple):
    """A card and its orientation, which it keeps from the shuffle until someone turns it."""

    card: Card
    state: State


def color(card: Card) -> str:
    found: str = card.fields["color"]
    return found


def ordered_colors(cards: Iterable[Lying]) -> set[str]:
    return {color(card) for card, state in cards if state is State.ORDERED}


@dataclass(frozen=True, slots=True)
class Box:
    """The game's pieces, read once for any number of matches."""

    aspects: tuple[Card, ...]
    stories: tuple[Card, ...]
    tiles: tuple[Tile, ...]
    tokens: int


@dataclass(slots=True)
class Player:
    aspect: Card | None = None
    influences: list[Card] = field(default_factory=list)
    hand: list[Lying] = field(default_factory=list)


@dataclass(slots=True)
class Spread:
    """The row of cards being told, and the tokens that go with it."""

    unused_tokens: int
    discarded_tokens: int = 0
    cards: list[Lying] = field(default_factory=list)
    #: The seats that gave the first cards. The rest came from the deck.
    givers: list[int] = field(default_factory=list)
    #: How many cards are face-up. The last of them is the current card.
    revealed: int = 0
    #: Who has rolled for the current card, in order, and who has passed since the last roll.
    rolled: list[int] = field(default_factory=list)
    passed: list[int] = field(default_factory=list)

    @property
    def face_up(self) -> list[Lying]:
        return self.cards[: self.revealed]

    @property
    def current(self) -> Lying:
        return self.cards[self.revealed - 1]

    def turn_current(self, state: State) -> None:
        self.cards[self.revealed - 1] = Lying(self.current.card, state)


class Story:
    """The state of a match. The rules change it; `view` says what each seat may know of it."""

    def __init__(self, box: Box, rulings: Rulings, dice: Dice, players: int) -> None:
        self.box, self.rulings, self.dice = box, rulings, dice
        self.seats = [Player() for _ in range(players)]
        self.players = players
        #: The number of the spread; 0 during the setup.
        self.turn = 0
        self.first = self.teller = 0
        self.miri_tiles = STARTING_MIRI_TILES
        self.spread = Spread(box.tokens)
        self.deck: list[Lying] = []  # top last
        self.discard: list[Card] = []
        self.lost: list[Card] = []
        self.epilogue: list[Lying] = []
        self.winner: Force | None = None
        self.log: list[Event] = []
        self.outcome: Outcome | None = None

    @property
    def influence_limit(self) -> int:
        """What the last Miri face shows."""
        return self.box.tiles[self.miri_tiles - 1].influences if self.miri_tiles else 0

    @property
    def hand_limit(self) -> int | None:
        """What the first Ichor face shows, if any is left."""
        return self.box.tiles[self.miri_tiles].hand if self.miri_tiles < len(self.box.tiles) else None

    @property
    def ichor_triumphs(self) -> bool:
        """Whether Ichor has placed every token that it must, which ends the spread at once."""
        spread = self.spread
        if spread.unused_tokens or spread.discarded_tokens == self.box.tokens:
            return False
        return not spread.discarded_tokens or self.rulings.discarded_token == "lowers"

    def clockwise(self, first: int) -> list[int]:
        return [(first + step) % self.players for step in range(self.players)]

    def note(self, happening: Happening, seat: int | None = None, *details: object) -> None:
        self.log.append((happening, seat, *details))
