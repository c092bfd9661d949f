"""The models of a scenario's `given` and `then`."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cardwright.content.model import Card
from cardwright.content.names import fold
from cardwright.content.values import ANY_CASE, ONE_OR_MORE, Invalid, Model
from cardwright.diagnostics import counted
from cardwright.engine.positions import CardRef, OrderedPile, Pile, UnorderedPile
from cardwright.games.miryiad.effects.filters import LARGEST
from cardwright.games.miryiad.effects.verbs.modify import Change

Amount = Annotated[int, Field(ge=0, le=LARGEST)]
Amounts = Annotated[tuple[Amount, ...], ONE_OR_MORE]
Face = Annotated[Literal["up", "down"], ANY_CASE]
Position = Annotated[Literal["ready", "used"], ANY_CASE]
Seat = Annotated[Literal["p1", "p2"], ANY_CASE]


def _lane(value: Any) -> Any:
    if isinstance(value, str):
        return None if fold(value) == "empty" else {"card": value}
    return value


def _must_be(card: Card, kinds: tuple[str, ...], what: str, *at: str) -> None:
    if card.kind not in kinds:
        raise Invalid(f"`{card.name}` is a {card.kind} card", f"only {what} can be here", at=at)


class Modifier(Model):
    attack: Change = 0
    """What is added to its ATTACK."""
    life_cost: Change = 0
    """What is added to its Life Cost."""


class GivenSoul(Model):
    """A Soul in a lane."""

    card: CardRef
    """Its name or id."""
    face: Face = "up"
    """Face-up or face-down."""
    position: Position = "ready"
    """READY or USED."""
    attached: Pile = ()
    """This seat's Souls and ITEMs that are attached to it."""
    enemy_attached: Pile = ()
    """The other seat's."""
    this_turn: Modifier | None = None
    """Modifiers that end with the turn."""
    lasting: Modifier | None = None
    """Modifiers that do not."""

    @model_validator(mode="after")
    def _right_kinds(self) -> Self:
        _must_be(self.card, ("soul",), "a Soul", "card")
        for key in ("attached", "enemy_attached"):
            for card in getattr(self, key):
                _must_be(card, ("soul", "wits"), "a Soul or an ITEM", key)
        return self


GivenLane = Annotated[GivenSoul | None, BeforeValidator(_lane, json_schema_input_type=GivenSoul | str | None)]


class GivenPlayer(Model):
    """One seat's side of the table."""

    sp: Amount = 3
    """Its SP."""
    hand: Pile = ()
    """Its hand."""
    deck: Pile = ()
    """Its deck, top first."""
    abyss: Pile = ()
    """Its Abyss."""
    dust: Pile = ()
    """Its Dust."""
    life: Pile = ()
    """Its Life cards, top first."""
    life_left: Amounts | None = None
    """What remains on each Life card; 0 is destroyed. By default they are full."""
    life_used: Pile = ()
    """The Life cards whose ability has been used this turn."""
    left: GivenLane = None
    """`empty`, a Soul's name, or the Soul in full."""
    center: GivenLane = None
    """`empty`, a Soul's name, or the Soul in full."""
    right: GivenLane = None
    """`empty`, a Soul's name, or the Soul in full."""

    @model_validator(mode="after")
    def _life_adds_up(self) -> Self:
        for card in self.life:
            _must_be(card, ("life",), "Life cards", "life")
        for card in self.life_used:
            if self.life_used.count(card) > self.life.count(card):
                raise Invalid(
                    f"`{card.name}` is not among this seat's Life cards", "add it to `life`", at=("life_used",)
                )
        if self.life_left is None:
            return self
        if len(self.life_left) != len(self.life):
            message = f"this has {counted(len(self.life_left), 'number')} for {counted(len(self.life), 'Life card')}"
            raise Invalid(message, "give one number for each card under `life`", at=("life_left",))
        for index, (card, left) in enumerate(zip(self.life, self.life_left, strict=True)):
            if left > (most := card.fields["life"]):
                raise Invalid(f"`{card.name}` has only {most} Life", f"use 0 to {most}", at=("life_left", index))
        return self


class Given(Model):
    """The table in the middle of a turn: the active player has drawn already."""

    turn: Annotated[int, Field(ge=1, le=LARGEST)] = 3
    """The number of the turn."""
    active: Seat = "p1"
    """Whose turn it is."""
    p1: GivenPlayer | None = None
    """The first seat."""
    p2: GivenPlayer | None = None
    """The second seat."""


class ThenSoul(Model):
    """What must be true of the Soul in a lane."""

    card: CardRef | None = None
    """Its name or id."""
    face: Face | None = None
    """Face-up or face-down."""
    position: Position | None = None
    """READY or USED."""
    attached: UnorderedPile | None = None
    """All that is attached to it, or how many."""
    attack: Amount | None = None
    """Its ATTACK now."""
    life_cost: Amount | None = None
    """Its Life Cost now."""


ThenLane = Annotated[ThenSoul | None, BeforeValidator(_lane, json_schema_input_type=ThenSoul | str | None)]


class ThenPlayer(Model):
    """What must be true of one seat. A number in place of a pile is its size."""

    sp: Amount | None = None
    """Its SP."""
    hand: UnorderedPile | None = None
    """Its hand."""
    deck: OrderedPile | None = None
    """Its deck, top first."""
    abyss: UnorderedPile | None = None
    """Its Abyss."""
    dust: UnorderedPile | None = None
    """Its Dust."""
    life: OrderedPile | None = None
    """Its Life cards, top first, destroyed or not."""
    life_left: Amounts | None = None
    """What remains on each Life card; 0 is destroyed."""
    life_used: UnorderedPile | None = None
    """The Life cards whose ability has been used this turn."""
    left: ThenLane = None
    """`empty`, a Soul's name, or what must be true of the Soul."""
    center: ThenLane = None
    """`empty`, a Soul's name, or what must be true of the Soul."""
    right: ThenLane = None
    """`empty`, a Soul's name, or what must be true of the Soul."""


class Then(Model):
    """What must be true at the end."""

    turn: Amount | None = None
    """The number of the turn."""
    active: Seat | None = None
    """Whose turn it is."""
    winner: Annotated[Literal["p1", "p2", "draw", "none"], ANY_CASE] | None = None
    """`none` while the game goes on."""
    p1: ThenPlayer | None = None
    """The first seat."""
    p2: ThenPlayer | None = None
    """The second seat."""
