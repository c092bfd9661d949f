"""The model of what a template decides by a card's fields: choices and conditions."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from cardwright.content.values import ONE_OR_MORE, Model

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


Chosen = Annotated[Choice, short_for("default", Choice)]
_Tests = dict[str, Annotated[Test, BeforeValidator(_test, json_schema_input_type=str | list[str] | Test)]]
#: Holds if the card passes all the tests of any one entry.
Condition = Annotated[
    tuple[Annotated[_Tests, BeforeValidator(_tests)], ...],
    BeforeValidator(_alternatives, json_schema_input_type=str | _Tests | list[str | _Tests]),
]
