"""The model of what a template decides by a card's fields: choices and conditions."""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from cardwright.content.values import ONE_OR_MORE, Invalid, Model

Words = Annotated[tuple[str, ...], ONE_OR_MORE]


def short_for(key: str, model: Any) -> BeforeValidator:
    """Lets plain text stand for a mapping that has only `key`."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str) else value, json_schema_input_type=str | model
    )


class Choice(Model):
    """A value that is chosen by one of the card's fields."""

    by: str | None = None
    """The field that decides."""
    cases: dict[str, str] = Field(default_factory=dict)
    """The value for each of the field's words."""
    default: str | None = None
    """The value when no case applies."""


class Test(Model):
    """What a field must hold."""

    any: Words = ()
    """One of these words."""
    min: float | None = None
    """At least this number."""
    max: float | None = None
    """At most this number."""


def _test(value: Any) -> Any:
    return {"any": value} if isinstance(value, str | list) else value


def _tests(value: Any) -> Any:
    return {value: {}} if isinstance(value, str) else value


def _alternatives(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def refuse_bare_field(value: Any, keys: Collection[str] = ()) -> None:
    """Raises Invalid for a field's name in braces that lacks its quotes."""
    if isinstance(value, dict) and list(value.values()) == [None] and (name := next(iter(value))) not in keys:
        raise Invalid(f"YAML reads `{{{name}}}` as a mapping", f'put it in quotes: "{{{name}}}"')


def _choice(value: Any) -> Any:
    refuse_bare_field(value, Choice.model_fields)
    return {"default": value} if isinstance(value, str) else value


Chosen = Annotated[Choice, BeforeValidator(_choice, json_schema_input_type=str | Choice)]
_Tests = dict[str, Annotated[Test, BeforeValidator(_test, json_schema_input_type=str | list[str] | Test)]]
#: Holds if the card passes all the tests of any one entry.
Condition = Annotated[
    tuple[Annotated[_Tests, BeforeValidator(_tests)], ...],
    BeforeValidator(_alternatives, json_schema_input_type=str | _Tests | list[str | _Tests]),
]
