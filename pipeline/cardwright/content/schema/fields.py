"""A game's fields become pydantic models."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    create_model,
)

from cardwright.content.game.game_file import FieldSpec, GameFile
from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.content.values import ONE_OR_MORE, Invalid, Model, spelling

Text = Annotated[str, StringConstraints(strip_whitespace=True)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
#: Whole numbers stay exact in JSON, in spreadsheets and in print.
MAX_NUMBER = 10**15


class CardKeys(Model):
    """What every card has."""

    name: Name
    """What the card is called. Names may repeat."""
    kind: str
    """One of the kinds in game.yaml."""
    id: Name | None = None
    """Unique in the game. By default, it is made from the name."""
    quantity: Annotated[int, Field(ge=0)] = 1
    """How many are printed with the game."""
    art: Name | None = None
    """A picture: its path from the game's folder."""
    icon: Name | None = None
    """A Font Awesome icon, for the picture that is generated when there is no art."""
    flavor: Text | None = None
    """Flavour text."""
    text: Text | None = None
    """Words that are printed, and never run."""
    back: dict[str, Any] | None = None
    """For a two-faced piece: what changes when it is turned over."""


def card_model(game: Game, kind: str) -> type[CardKeys]:
    """The model of one kind. Its fields are `field_0`, `field_1`…, since a designer's names may be pydantic's own."""
    fields: dict[str, Any] = {}
    for index, (name, spec) in enumerate(game.kinds[kind].fields.items()):
        annotation = field_type(name, spec, game.spec)
        described: dict[str, Any] = {"alias": name, "description": spec.description}
        if spec.default is not None:
            described |= {"default": spec.default, "validate_default": True}
        elif spec.optional and spec.type in ("list", "references"):
            described["default"] = ()
        elif spec.optional:
            annotation, described["default"] = annotation | None, None
        fields[f"field_{index}"] = annotation, Field(**described)
    if game.ruleset and game.ruleset.effect is not None and "effects" not in game.kinds[kind].fields:
        entries: Any = tuple.__class_getitem__((game.ruleset.effect, ...))
        fields["effects"] = entries, Field((), description="What the card does: one entry for each printed line.")
        if game.ruleset.has_tokens and "token" not in game.kinds[kind].fields:
            fields["token"] = bool, Field(False, description="Whether only effects make it, so no deck may hold it.")
    return create_model(kind, __base__=CardKeys, **fields)


def field_type(name: str, spec: FieldSpec, game_file: GameFile) -> Any:
    """The pydantic type of a field's values."""
    match spec.type:
        case "text":
            return Text
        case "boolean":
            return bool
        case "date":
            return Annotated[str, AfterValidator(_iso_date), WithJsonSchema({"type": "string", "format": "date"})]
        case "integer" | "number":
            return _number_type(spec)
        case "references":
            return Annotated[tuple[Name, ...], ONE_OR_MORE]
    words = game_file.words_of(spec)
    if words is None:
        return Annotated[tuple[Name, ...], ONE_OR_MORE]
    spellings = _spellings(words)
    what = f"one of the game's `{spec.of}`" if isinstance(spec.of, str) else f"allowed for `{name}`"
    word: Any = Annotated[
        str,
        AfterValidator(lambda value: spelling(value, spellings, what)),
        WithJsonSchema({"type": "string", "enum": list(words)}),
    ]
    if spec.type == "choice":
        return word

    def split(value: Any) -> Any:
        return value.split(",") if isinstance(value, str) and fold(value) not in spellings else value

    return Annotated[tuple[word, ...], ONE_OR_MORE, BeforeValidator(split)]


def _spellings(words: Iterable[str]) -> dict[str, str]:
    return {fold(word): word for word in words}


def _number_type(spec: FieldSpec) -> Any:
    low, high = (
        _whole(-MAX_NUMBER if spec.min is None else spec.min),
        _whole(MAX_NUMBER if spec.max is None else spec.max),
    )
    schema = {"type": spec.type, "minimum": low, "maximum": high}
    number: Any = Annotated[int, Field(ge=low, le=high)]
    if spec.type == "number":
        number = Annotated[float, Field(ge=low, le=high, allow_inf_nan=False), AfterValidator(_whole)]
    if not spec.also:
        return Annotated[number, WithJsonSchema(schema)]
    words = _spellings(spec.also)

    def number_or_word(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        return words[fold(value)] if isinstance(value, str) and fold(value) in words else handler(value)

    either = {"anyOf": [schema, {"type": "string", "enum": list(spec.also)}]}
    return Annotated[number, WrapValidator(number_or_word), WithJsonSchema(either)]


def _whole(number: float) -> float:
    """So that 2 does not print as 2.0."""
    return int(number) if number == int(number) else number


def _iso_date(text: str) -> str:
    try:
        return date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise Invalid(f"`{text}` is not a date", "write year, month and day, as in 2024-01-31") from None
