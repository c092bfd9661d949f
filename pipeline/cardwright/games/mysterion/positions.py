"""The keys of a scenario's `given` and `then`."""

from typing import Annotated, Literal

from pydantic import Field

from cardwright.content.values import ANY_CASE, ONE_OR_MORE, Model
from cardwright.engine.positions import CardRef, OrderedPile, Pile, SeatName, UnorderedPile
from cardwright.games.mysterion.rulings import FULL_WILL
from cardwright.games.mysterion.state import Phase

Seat = Annotated[Literal["p1", "p2", "p3", "p4", "p5"], ANY_CASE]
Winner = Annotated[Literal["p1", "p2", "p3", "p4", "p5", "enforcers", "none"], ANY_CASE]


class GivenPlayer(Model):
    """One player."""

    at: CardRef | None = None
    """Where their pawn stands; by default, the sanctuary with their seat's number."""
    wp: Annotated[int, Field(ge=1, le=FULL_WILL)] = FULL_WILL
    """Their Will Power."""
    hand: Pile = ()
    """Their Scripts and Creature Tomes."""
    spaces: Pile = ()
    """The spaces that they own."""


class Given(Model):
    """A moment in a player's turn, with no battle or trade under way. The highest seat named sets how many play."""

    turn: Annotated[int, Field(ge=1)] = 1
    """The number of this turn."""
    order: tuple[SeatName, ...] = ()
    """The turn order; by default, seat order."""
    active: SeatName | None = None
    """Whose turn it is; by default, the first in turn order."""
    phase: Annotated[Phase, ANY_CASE] = "move"
    """The earliest part of the turn that is still open."""
    asked: tuple[SeatName, ...] = ()
    """Whom the active player has already asked to trade this turn."""
    dots: Pile = ()
    """The spaces with a black dot."""
    pool: Pile = ()
    """The Challenge Pool."""
    event: Pile = ()
    """The Event that holds, if any."""
    mysterion: Pile = ()
    """The Mysterion pile, top first."""
    quests: Pile = ()
    """The Quest pile, top first."""
    enforcers: Pile = ()
    """The Enforcer pile, top first."""
    events: Pile = ()
    """The Event pile, top first."""
    discards: Pile = ()
    """The discards of all four piles, earliest first."""
    p1: GivenPlayer = GivenPlayer()
    """The first seat."""
    p2: GivenPlayer = GivenPlayer()
    """The second seat."""
    p3: GivenPlayer | None = None
    """The third seat."""
    p4: GivenPlayer | None = None
    """The fourth seat."""
    p5: GivenPlayer | None = None
    """The fifth seat."""


class ThenPlayer(Model):
    """What to check of one player."""

    at: CardRef | None = None
    """Where their pawn stands."""
    wp: int | None = None
    """Their Will Power."""
    hand: UnorderedPile | None = None
    """Their hand, or its size."""
    spaces: UnorderedPile | None = None
    """The spaces that they own, or how many."""


class Then(Model):
    """What to check. Only the keys that are named are checked."""

    winner: Annotated[tuple[Winner, ...], ONE_OR_MORE] | None = None
    """A seat, a team's seats, `enforcers` for the shared loss, or `none`."""
    turn: int | None = None
    """The number of this turn."""
    order: tuple[Seat, ...] | None = None
    """The turn order."""
    active: Seat | None = None
    """Whose turn it is."""
    phase: Annotated[Phase, ANY_CASE] | None = None
    """The earliest part of the turn that is still open."""
    asked: tuple[Seat, ...] | None = None
    """Whom the active player has already asked to trade this turn."""
    dots: UnorderedPile | None = None
    """The spaces with a black dot, or how many."""
    pool: UnorderedPile | None = None
    """The Challenge Pool, or its size."""
    event: UnorderedPile | None = None
    """The Event that holds, or [] for none."""
    mysterion: OrderedPile | None = None
    """The Mysterion pile, top first, or its size."""
    quests: OrderedPile | None = None
    """The Quest pile, top first, or its size."""
    enforcers: OrderedPile | None = None
    """The Enforcer pile, top first, or its size."""
    events: OrderedPile | None = None
    """The Event pile, top first, or its size."""
    discards: UnorderedPile | None = None
    """The discards of all four piles, or how many."""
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
