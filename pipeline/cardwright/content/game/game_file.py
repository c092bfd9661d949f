"""The model of `game.yaml`."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from cardwright.content.game.deck_rules import ComponentSpec, DeckSpec
from cardwright.content.game.keywords import check_keywords
from cardwright.content.names import fold, language_code
from cardwright.content.values import ANY_CASE, ONE_OR_MORE, Format, Invalid, Model, Shorthand, unknown

#: Width and height in mm.
SIZES = {
    "standard": (63.0, 88.0),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "square": (63.5, 63.5),
}
FieldType = Literal["text", "integer", "number", "boolean", "date", "choice", "list", "references"]
_APPLIES_TO = {
    "min": ("integer", "number"),
    "max": ("integer", "number"),
    "also": ("integer", "number"),
    "of": ("choice", "list", "references"),
}


def _short_field(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


def _named_size(value: Any) -> Any:
    if isinstance(value, str):
        if fold(value) not in SIZES:
            raise unknown("a named size", value, [*SIZES, "[width, height]"])
        return SIZES[fold(value)]
    return value


def _language(typed: str) -> str:
    if code := language_code(typed):
        return code
    raise Invalid(f"`{typed}` is not the code of a language", "write one such as `en`, `de` or `pt_BR`")


Millimetres = Annotated[float, Field(ge=5, le=2000)]
Size = Annotated[tuple[Millimetres, Millimetres], Shorthand(_named_size, {"enum": list(SIZES)})]


class FieldSpec(Model):
    """One field of a kind."""

    type: Annotated[FieldType, ANY_CASE]
    """What it holds. `references` is a list of other pieces, by name or id."""
    optional: bool = False
    """Whether a card may leave it out."""
    default: str | tuple[str, ...] | None = None
    """The value of a card that leaves it out."""
    min: Annotated[float, Field(allow_inf_nan=False)] | None = None
    """The lowest number allowed."""
    max: Annotated[float, Field(allow_inf_nan=False)] | None = None
    """The highest number allowed."""
    also: Annotated[tuple[str, ...], ONE_OR_MORE] = ()
    """Words that may stand for a number, such as X."""
    of: str | tuple[str, ...] | None = None
    """The allowed words: a list, or the name of one under `terms`. For `references`, the allowed kinds."""
    label: str | None = None
    """What the automatic layout calls it."""
    printed: bool = True
    """False for what the automatic layout leaves out, such as a designer's notes."""
    description: str | None = None
    """Help that editors show."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for key, types in _APPLIES_TO.items():
            if getattr(self, key) not in (None, ()) and self.type not in types:
                hint = f"take it out, or make the type {' or '.join(types)}"
                raise Invalid(f"`{key}` means nothing for a field of type {self.type}", hint, at=(key,), on_key=True)
        if self.type == "choice" and not self.of:
            raise Invalid("a choice needs `of`", "list what may be chosen, as in `of: [red, blue]`")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise Invalid("`min` is more than `max`", "swap them", at=("min",))
        return self


class Symbol(Model):
    """An icon that takes the place of its `[name]` in text."""

    icon: str
    """An icon's name, or the path of an SVG or other picture from the game's folder."""
    color: str | None = None
    """A colour to tint it with. Default: its own colours, or if it has none that of the text."""
    scale: Annotated[float, Field(ge=0.2, le=5)] = 1
    """Its size, as a multiple of the usual."""
    number_color: str | None = None
    """The colour of a number on it, as in `[coin:3]`. Default: white or black, whichever stands out."""


def _short_symbol(value: Any) -> Any:
    return {"icon": value} if isinstance(value, str) else value


Symbols = dict[str, Annotated[Symbol, Shorthand(_short_symbol, {"type": "string"})]]


class Kind(Model):
    """A kind of card, tile or token."""

    fields: dict[str, Annotated[FieldSpec, Shorthand(_short_field, {"enum": list(get_args(FieldType))})]] = Field(
        default_factory=dict
    )
    """What its pieces have, beside name, kind, id, quantity, art, icon, back, flavor and text."""
    template: str | None = None
    """Its layout, from the game's `templates/` or else a bundled one. Without one, the layout is automatic."""
    back: str | None = None
    """The template of its back."""
    size: Size = SIZES["standard"]
    """`[width, height]` in mm, or standard, poker, bridge, tarot, mini or square."""
    shape: Annotated[Literal["rectangle", "circle", "hexagon"], ANY_CASE] = "rectangle"
    """How it is cut."""
    printed: bool = True
    """False for what is not printed by itself, such as the spaces of a board."""
    emphasis: bool = False
    """Whether <b>, <i>, <br> and ** in its cards' words print as bold, italics and line breaks."""
    placeholders: bool = False
    """Whether `{name}`, or a field's name in braces, in its cards' words prints as that value."""
    house_rules: str | None = None
    """A JSON Schema that its pieces must also meet: the path of a JSON or YAML file, from the game's folder."""


class GameFile(Model):
    """A game: its kinds of piece, its vocabularies and its deck rules."""

    format: Format
    """The version of the file format: 1."""
    name: str
    """The game's name, as it is printed."""
    extends: str | None = None
    """The game to build on: a bundled one, or a folder such as `../base`. Its cards, decks and scenarios stay out."""
    notice: str | None = None
    """A line about these cards, such as a copyright, for the foot of every page. It is not inherited."""
    version: str | None = None
    """The version of these cards, which a template prints with `{version}`. It is not inherited."""
    symbols: Symbols = Field(default_factory=dict)
    """Icons that take the place of `[name]` in the text of every template."""
    language: Annotated[str, AfterValidator(_language)] | None = None
    """The language of its cards, such as `en` or `pt_BR`. It turns on hyphenation and curly quotes."""
    rules: str | None = None
    """The interpreter, which supplies the `effects` field."""
    rulings: dict[str, Any] = Field(default_factory=dict)
    """The interpreter's options."""
    terms: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Closed vocabularies, by name."""
    keywords: Annotated[dict[str, str], AfterValidator(check_keywords)] = Field(default_factory=dict)
    """The game's own keywords, each with what it means: `Scavenge {n}: When this dies, draw {n} cards.`"""
    kinds: dict[str, Kind] = Field(default_factory=dict)
    """The kinds of card, tile and token."""
    deck: DeckSpec | None = None
    """The sections of a deck, and the rules for building one."""
    components: ComponentSpec | None = None
    """Rules for what is in the box, checked like a deck that holds `quantity` of every piece."""

    def words_of(self, field: FieldSpec) -> tuple[str, ...] | None:
        """The words that a choice or list field allows; None if it is open."""
        return self.terms[field.of] if isinstance(field.of, str) else field.of
