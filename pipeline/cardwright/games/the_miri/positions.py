"""The keys of a scenario's `given` and `then`."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cardwright.content.values import ANY_CASE, Invalid, Model
from cardwright.engine.positions import CardRef, OrderedPile, Pile, SeatName, UnorderedPile
from cardwright.games.the_miri.state import PLAYERS, Lying, State

Count = Annotated[int, Field(ge=0)]
Seat = Annotated[Literal["p1", "p2", "p3", "p4", "p5", "p6"], ANY_CASE]


class Run(Model):
    """A deck line under the way that its cards lie, as in `mirrored: 2 The Key`."""

    ordered: Pile = ()
    """Right side up."""
    mirrored: Pile = ()
    """Upside down."""
    darkened: Pile = ()
    """Caught by Ichor: only a face-up card of the spread."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise Invalid("each entry lies one way", "write a deck line, `mirrored: LINE` or `darkened: LINE`")
        return self

    def lying(self) -> list[Lying]:
        return [Lying(card, state) for state in State for card in getattr(self, state)]


def _ordered_unless_said(entry: Any) -> Any:
    return entry if isinstance(entry, dict | Run) else {"ordered": entry}


Runs = tuple[Annotated[Run, BeforeValidator(_ordered_unless_said, json_schema_input_type=str | Run)], ...]


class GivenPlayer(Model):
    """One player's cards."""

    aspect: CardRef | None = None
    """Their Aspect."""
    influences: Pile = ()
    """Their Influences, in the order gained."""
    hand: Runs = ()
    """Their hand: deck lines, Ordered unless written `mirrored: LINE`."""


class Given(Model):
    """The start of a spread, or with `spread`, a moment at which players may act on its current card."""

    players: Annotated[int, Field(ge=PLAYERS[0], le=PLAYERS[-1])] = PLAYERS[0]
    """How many play."""
    turn: Annotated[int, Field(ge=1)] = 1
    """The number of this spread."""
    teller: SeatName = 0
    """The Teller."""
    miri_tiles: Annotated[int, Field(ge=1)] | None = None
    """How many Conflict Tiles show their Miri face; by default, as at the start."""
    deck: Runs = ()
    """Top first: deck lines, Ordered unless written `mirrored: LINE`."""
    discard: Pile = ()
    """The discarded cards."""
    lost: Pile = ()
    """The Lost pile."""
    spread: Runs = ()
    """From the left: deck lines, Ordered unless written `mirrored: LINE` or `darkened: LINE`."""
    current: Annotated[int, Field(ge=1)] = 1
    """Which card of the spread is being told. Those after it are face-down."""
    rolled: tuple[SeatName, ...] = ()
    """Who has rolled for the current card, in order."""
    passed: tuple[SeatName, ...] = ()
    """Who has passed since the last roll."""
    discarded_tokens: Count = 0
    """How many tokens criticals have discarded. Each Darkened card has one of the others, while they last."""
    p1: GivenPlayer | None = None
    """The first seat."""
    p2: GivenPlayer | None = None
    """The second seat."""
    p3: GivenPlayer | None = None
    """The third seat."""
    p4: GivenPlayer | None = None
    """The fourth seat."""
    p5: GivenPlayer | None = None
    """The fifth seat."""
    p6: GivenPlayer | None = None
    """The sixth seat."""


class ThenPlayer(Model):
    """What to check of one player."""

    aspect: CardRef | None = None
    """Their Aspect."""
    influences: UnorderedPile | None = None
    """Their Influences, or how many."""
    hand: UnorderedPile | None = None
    """Their hand, or its size."""
    mirrored: UnorderedPile | None = None
    """The cards in their hand that are Mirrored, or how many."""


class Then(Model):
    """What to check. Only the keys that are named are checked."""

    winner: Annotated[Literal["miri", "ichor", "none"], ANY_CASE] | None = None
    """The force that has won."""
    turn: Count | None = None
    """The number of this spread."""
    teller: Seat | None = None
    """The Teller."""
    miri_tiles: Count | None = None
    """How many Conflict Tiles show their Miri face."""
    deck: OrderedPile | None = None
    """The deck, top first, or its size."""
    discard: UnorderedPile | None = None
    """The discarded cards, or how many."""
    lost: UnorderedPile | None = None
    """The Lost pile, or its size."""
    spread: OrderedPile | None = None
    """The spread from the left, or its size."""
    current: Count | None = None
    """Which card of the spread is being told; 0 before the first is revealed."""
    ordered: UnorderedPile | None = None
    """The face-up cards of the spread that are Ordered, or how many."""
    mirrored: UnorderedPile | None = None
    """The face-up cards of the spread that are Mirrored, or how many."""
    darkened: UnorderedPile | None = None
    """The cards of the spread that are Darkened, or how many."""
    rolled: tuple[Seat, ...] | None = None
    """Who has rolled for the current card, in order."""
    passed: tuple[Seat, ...] | None = None
    """Who has passed since the last roll."""
    unused_tokens: Count | None = None
    """How many tokens are neither placed nor discarded."""
    discarded_tokens: Count | None = None
    """How many tokens criticals have discarded in this spread."""
    epilogue: OrderedPile | None = None
    """The cards of the Epilogue, in order, or how many."""
    p1: ThenPlayer | None = None
    """The first seat."""
    p2: ThenPlayer | None = None
    """The second seat."""
    p3: ThenPlayer | None = None
    """The third seat."""
    p4: ThenPlayer | None = None
    """The fourth seat."""
    p5: ThenPlayer | None = None
    """The fifth seat."""
    p6: ThenPlayer | None = None
    """The sixth seat."""
