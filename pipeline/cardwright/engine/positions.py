"""The types from which a game builds the models of a scenario's `given` and `then`."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, GetPydanticSchema, PlainValidator, ValidationInfo, WithJsonSchema

from cardwright.content.decks.decklist import read_line
from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.content.values import AlreadyReported, Invalid
from cardwright.diagnostics import UserError

MAX_PILE = 10_000
_TEXT = {"type": "string"}
_LINES = {"anyOf": [{"type": "array", "items": _TEXT}, _TEXT, {"type": "null"}]}


@dataclass(frozen=True, slots=True)
class ExpectedPile:
    """What `then` says of a pile: its cards, or with None just its size."""

    size: int
    #: Each is a Card, or a model of what must be true of one.
    cards: tuple[Any, ...] | None
    ordered: bool


def _invalid(refusal: UserError, words: str, game: Game, at: tuple[int, ...] = ()) -> Invalid:
    if any(name in fold(words) for name in game.broken):
        return AlreadyReported(str(refusal))
    return Invalid(str(refusal), refusal.diagnostic.hint, code=refusal.diagnostic.code.partition("/")[2], at=at)


def _card(value: Any, info: ValidationInfo) -> Card:
    assert info.context
    game: Game = info.context.game
    if not isinstance(value, str):
        raise Invalid("this must be the name or the id of one card", "write just the name, in quotes if need be")
    try:
        return game.card(value)
    except UserError as refusal:
        raise _invalid(refusal, value, game) from None


def read_pile(value: Any, info: ValidationInfo) -> tuple[Card, ...]:
    assert info.context
    game: Game = info.context.game
    cards: list[Card] = []
    for index, line in enumerate(value if isinstance(value, list | tuple) else [] if value is None else [value]):
        if not isinstance(line, str):
            raise Invalid("this must be a list of cards", "write them as in [Name, 3 Other Name]", at=(index,))
        try:
            card, count = read_line(game, line)
        except UserError as refusal:
            raise _invalid(refusal, line, game, (index,)) from None
        if len(cards) + count > MAX_PILE:
            raise Invalid(f"a pile holds at most {MAX_PILE:,} cards", "use fewer", at=(index,))
        cards += [card] * count
    return tuple(cards)


def _expected_pile(ordered: bool) -> AfterValidator:
    def read(value: Any, info: ValidationInfo) -> ExpectedPile:
        if re.fullmatch("[0-9]{1,9}", str(value)):
            return ExpectedPile(int(value), None, ordered)
        cards = read_pile(value, info)
        return ExpectedPile(len(cards), cards, ordered)

    return AfterValidator(read)


def _seat(value: Any) -> int:
    if not re.fullmatch("p[1-9]", str(value).lower()):
        raise Invalid(f"`{value}` is not a seat", "write p1, p2 and so on")
    return int(value[1:]) - 1


_SIZE_OR_LINES = WithJsonSchema({"anyOf": [{"type": "integer"}, *_LINES["anyOf"]]})
# Keeps pydantic from building a schema for the inside of a Card.
_OPAQUE = GetPydanticSchema(lambda _, handler: handler(Any))
#: A card's name or id.
CardRef = Annotated[Card, _OPAQUE, AfterValidator(_card), WithJsonSchema(_TEXT)]
#: Deck lines, as every copy in turn.
Pile = Annotated[tuple[Card, ...], _OPAQUE, AfterValidator(read_pile), WithJsonSchema(_LINES)]
#: In `then`: a size, or deck lines whose order counts.
OrderedPile = Annotated[ExpectedPile, _OPAQUE, _expected_pile(ordered=True), _SIZE_OR_LINES]
#: In `then`: a size, or deck lines in any order.
UnorderedPile = Annotated[ExpectedPile, _OPAQUE, _expected_pile(ordered=False), _SIZE_OR_LINES]
#: `p1`, as 0.
SeatName = Annotated[int, PlainValidator(_seat), WithJsonSchema({"type": "string", "pattern": "^[pP][1-9]$"})]
