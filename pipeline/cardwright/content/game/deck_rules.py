"""The models of `deck:` and `components:` in game.yaml. `legality` checks them against the game, and applies them."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from cardwright.content.values import ANY_CASE, ONE_OR_MORE, Invalid, Model, Shorthand
from cardwright.diagnostics import listed

#: The keys that say what a rule checks.
CHECKS = ("count", "copies", "repeated", "exclusive", "distinct", "sum", "require", "ban", "connected")


def _shape(value: Any) -> str:
    return "<card>" if isinstance(value, dict | FromCard) else "<plain>"


def _number_shape(value: Any) -> str:
    """A lone word is no formula, so that it is refused as no number."""
    is_formula = isinstance(value, str) and not re.fullmatch(r"[-+]?(?:\w*|[\d.,_]+(?:e[-+]?\d+)?)", value.strip())
    return "<formula>" if is_formula else _shape(value)


def _added(value: Any) -> Any:
    return " + ".join(value) if isinstance(value, list) and value and {*map(type, value)} == {str} else value


def _is_plain(value: Any) -> bool:
    """Whether a value is written out or taken from a card, as opposed to a mapping of options."""
    return "field" in value if isinstance(value, dict) else not isinstance(value, Model)


def _any_of(value: Any) -> Any:
    return {"any": value} if _is_plain(value) else value


def _field_named(value: Any) -> Any:
    return {"field": value} if isinstance(value, str) else value


def _exactly(value: Any) -> Any:
    if isinstance(value, list):
        raise Invalid("a list cannot stand for a number", "write a number, or a range such as `{min: 40, max: 60}`")
    return {"exactly": value} if _is_plain(value) else value


def _code(word: str) -> str:
    if not re.fullmatch(r"[\w.-]+", word):
        raise Invalid(f"`{word}` cannot be a rule's id", "use letters, digits and `-`, as in `main-size`")
    return word


Names = Annotated[tuple[str, ...], ONE_OR_MORE]
_WORD = {"type": "string"}
_FROM_CARD = {"type": "object", "required": ["field"]}
_ANY_OF = Shorthand(_any_of, _WORD, {"type": "array", "items": _WORD}, _FROM_CARD)


class FromCard(Model):
    """A value taken from a card's field."""

    field: str
    """The field that holds it."""
    of: "Filter | None" = None
    """Which card of the deck holds it, such as `{kind: leader}`."""
    sections: Names = Field((), alias="in")
    """The sections in which that card is found."""
    default: Annotated[float, Field(allow_inf_nan=False)] | None = None
    """The number to use if there is no such card, or it leaves the field out."""

    @property
    def from_leader(self) -> bool:
        return self.of is not None or bool(self.sections)


_Taken = Annotated[FromCard, Tag("<card>")]
_Formula = Annotated[str, Tag("<formula>")]
Number = Annotated[
    Annotated[float, Field(allow_inf_nan=False), Tag("<plain>")] | _Taken | _Formula, Discriminator(_number_shape)
]
Copies = Annotated[
    Annotated[int, Field(ge=0, le=10**9), Tag("<plain>")] | _Taken | _Formula, Discriminator(_number_shape)
]
Words = Annotated[Annotated[Names, Tag("<plain>")] | _Taken, Discriminator(_shape)]


class Range(Model):
    """The lowest and the highest number allowed."""

    min: Number | None = None
    """At least this."""
    max: Number | None = None
    """At most this."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if isinstance(self.min, float) and isinstance(self.max, float) and self.min > self.max:
            raise Invalid("`min` is more than `max`", "swap them", at=("min",))
        return self


class Match(Range):
    """What a card's value must be. A word or a list of words is short for `any`."""

    any: Words | None = None
    """It is, or holds, one of these."""
    all: Words | None = None
    """It holds all of these."""
    only: Words | None = None
    """It holds nothing but these."""
    none: Words | None = Field(None, alias="not")
    """It neither is nor holds any of these."""
    present: bool | None = None
    """Whether the card has it at all."""

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if all(value in (None, ()) for _, value in self):
            raise Invalid("this does not say what to look for", "give a value, or `{present: false}` for none")
        return self


#: Cards that meet every key of one of the mappings. A key is a field, or `kind`, `name`, `id` and the like.
Filter = Annotated[tuple[dict[str, Annotated[Match, _ANY_OF]], ...], ONE_OR_MORE, Field(min_length=1)]


class Bounds(Range):
    """A number, or a range."""

    exactly: Number | None = None
    """Just this."""

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        if (self.exactly is None) == (self.min is None and self.max is None):
            raise Invalid("this needs either a number or a range", "give `min`, `max` or both, or else `exactly`")
        return self


def _countable(bounds: Bounds) -> Bounds:
    for key, number in bounds:
        if isinstance(number, float) and (number < 0 or not number.is_integer()):
            raise Invalid(f"there cannot be {number:g} of something", "use a whole number, 0 or more", at=(key,))
    return bounds


Amount = Annotated[
    Bounds, Shorthand(_exactly, {"type": "integer", "minimum": 0}, _WORD, _FROM_CARD), AfterValidator(_countable)
]


class FieldBounds(Bounds):
    """Bounds on something worked out from a field."""

    field: str
    """The field to look at."""


class Sum(Bounds):
    """Bounds on a total."""

    field: Annotated[str, Shorthand(_added, {"type": "array", "items": _WORD})]
    """What each card adds: a field, a list of fields, or a formula such as `cost + 2 * tax`."""
    per: Annotated[Literal["copy", "name"], ANY_CASE] = "copy"
    """Whether every copy counts, or each name only once."""


class Each(Model):
    """The groups that are counted apart."""

    field: str
    """The field whose value puts a card in a group."""
    values: Names = ()
    """The values to count. By default, all that the field allows, else those that occur."""


class Selection(Model):
    """Some of a deck's cards."""

    sections: Names = Field((), alias="in")
    """The sections to look in; by default, all."""
    where: Filter | None = None
    """The cards to look at; by default, all."""


class Condition(Selection):
    """Something that a deck holds."""

    count: Amount | None = None
    """How many such cards it holds; by default, at least one."""


class Rule(Selection):
    """One rule. If it is broken, it is reported under its id."""

    id: Annotated[str, AfterValidator(_code)]
    """Names the rule in reports, and to the games and formats that replace it."""
    remove: bool = False
    """Drops the inherited rule with this id."""
    when: Annotated[tuple[Condition, ...], ONE_OR_MORE] = Field((), alias="if")
    """The rule applies only to a deck that holds this (with a list, all of these)."""
    unless: Annotated[tuple[Condition, ...], ONE_OR_MORE] = ()
    """The rule does not apply to a deck that holds this (with a list, any of these)."""
    count: Amount | None = None
    """How many cards: N or `{min, max}`."""
    each: Annotated[Each, Shorthand(_field_named, _WORD)] | None = None
    """Applies `count` to each value of this field."""
    copies: Copies | None = None
    """The most copies of one name: N, a formula, or `{field: F}` for each card's own limit."""
    repeated: Amount | None = None
    """How many names may have more than one copy: N or `{min, max}`."""
    exclusive: Annotated[tuple[Filter, ...], Field(min_length=2)] | None = None
    """Groups of cards, of which only one may be present."""
    distinct: FieldBounds | None = None
    """How many different values a field has: `{field, min, max}`."""
    sum: Sum | None = None
    """The total of a field or a formula: `{field, min, max}`."""
    require: Filter | None = None
    """What every card must be."""
    ban: Filter | None = None
    """What no card may be."""
    connected: str | None = None
    """A `references` field along which every piece must be reachable. Links go both ways."""
    hint: str | None = None
    """Your own advice, shown when the rule is broken."""

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if not self.remove and all(getattr(self, key) is None for key in CHECKS):
            hint = f"give it {listed((f'`{key}`' for key in CHECKS), 'or')}"
            raise Invalid(f"the rule `{self.id}` checks nothing", hint)
        if self.each and self.count is None:
            raise Invalid("`each` needs `count`", "say how many of each, as in `count: 1`", at=("each",), on_key=True)
        return self


class DeckFormat(Model):
    """A named way to play."""

    rules: tuple[Rule, ...] = ()
    """Laid over the deck rules: each replaces the one with its id, or is added."""


class DeckSpec(Model):
    """The sections of a deck, and the rules for building one."""

    sections: dict[str, Names] = Field(default_factory=dict)
    """The kinds that each section takes. By default there is one section, `main`, for every kind."""
    rules: tuple[Rule, ...] = ()
    """What makes a deck legal. Breaking a rule gives the code `deck/` and its id."""
    formats: dict[str, DeckFormat] = Field(default_factory=dict)
    """Named formats, chosen by `deck_format` in a deck or by `--deck-format`."""


class ComponentSpec(Model):
    """Rules for what is in the box."""

    rules: tuple[Rule, ...] = ()
    """Checked like a deck that holds `quantity` of every piece. A broken rule is reported as `components/<id>`."""
