"""Building blocks for the models of everything that is read from a file.

The YAML reader leaves every scalar as text, so that the type here decides what `011` or `no` is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic_core import core_schema

from cardwright.content.names import fold
from cardwright.diagnostics import did_you_mean, listed

FORMAT = 1


class Model(BaseModel):
    """Closed and immutable. An attribute's docstring becomes its description in editors."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _mark_strays(cls, data: Any) -> Any:
        """pydantic's error for an unknown key holds only its value, so the value is made to carry the known keys."""
        if type(data) is not dict or data.keys() <= (known := _keys(cls)).keys():
            return data
        return {key: value if key in known else Stray(tuple(known), value) for key, value in data.items()}

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        """Docstrings are read only now: pydantic's own option for them parses source files at every start."""
        from cardwright.content.schema.docstrings import attribute_docstrings

        result = handler(schema)
        properties = handler.resolve_ref_schema(result).get("properties", {})
        for name, text in attribute_docstrings(cls).items():
            if name in cls.model_fields and (key := cls.model_fields[name].alias or name) in properties:
                properties[key].setdefault("description", text)
        return result


@cache
def _keys(model: type[BaseModel]) -> dict[str, None]:
    return dict.fromkeys(field.alias or name for name, field in model.model_fields.items())


@dataclass(frozen=True, slots=True)
class Stray:
    """The value of a key that its model does not have."""

    known: tuple[str, ...]
    value: Any


class Invalid(ValueError):
    """Raised in a validator, to word its own diagnostic.

    `at` leads from the value being validated to the part at fault; `offset` and `length` mark a stretch of its text.
    """

    def __init__(
        self,
        message: str,
        hint: str | None = None,
        *,
        code: str | None = None,
        at: tuple[str | int, ...] = (),
        on_key: bool = False,
        offset: int | None = None,
        length: int = 1,
    ) -> None:
        super().__init__(message)
        self.hint, self.code, self.at, self.on_key, self.offset, self.length = hint, code, at, on_key, offset, length


class AlreadyReported(Invalid):
    """The value is unusable because of a problem that has its own diagnostic."""


def unknown(what: str, word: str, known: Iterable[str], **where: Any) -> Invalid:
    """The error for a word that is not among `known`, with the nearest one or all of them as its hint."""
    known = list(known)
    choices = f"use {listed((f'`{name}`' for name in known), 'or', most=24)}" if known else None
    return Invalid(f"`{word}` is not {what}", did_you_mean(word, known) or choices, **where)


def spelling(word: str, spellings: Mapping[str, str], what: str) -> str:
    """The declared spelling of `word`, from a mapping of folded words. Raises Invalid if it has none."""
    found = spellings.get(word) or spellings.get(fold(word))
    if found is None:
        raise unknown(what, word, spellings.values(), code="unknown-term")
    return found


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return () if value is None else value if isinstance(value, list | tuple) else (value,)


class Shorthand:
    """Like BeforeValidator, for a function that expands short forms. `forms` are their JSON Schemas, for editors."""

    def __init__(self, expand: Callable[[Any], Any], *forms: dict[str, Any]) -> None:
        self._expand, self._forms = expand, forms

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return core_schema.no_info_before_validator_function(self._expand, handler(source))

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [handler(schema), *self._forms]}


class _OneOrMore(BeforeValidator):
    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        several = handler(schema)
        return {"anyOf": [several, several.get("items", {})]}


def _known_format(number: int) -> int:
    if number > FORMAT:
        raise Invalid(
            f"this file is in format {number}, and this Cardwright reads format {FORMAT}", "upgrade Cardwright"
        )
    return number


#: `Annotated[Literal["up", "down"], ANY_CASE]` also takes `UP`.
ANY_CASE = BeforeValidator(_lower)
#: `Annotated[tuple[X, ...], ONE_OR_MORE]` also takes a lone X.
ONE_OR_MORE = _OneOrMore(_listed)
Format = Annotated[int, Field(ge=1), AfterValidator(_known_format)]
