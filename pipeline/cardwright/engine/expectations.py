"""Comparing a scenario's `then` with what a match shows."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import groupby
from typing import Any, NamedTuple

from pydantic import BaseModel

from cardwright.content.formats.document import Steps
from cardwright.content.model import Card
from cardwright.engine.positions import ExpectedPile


class Mismatch(NamedTuple):
    steps: Steps
    expected: str
    actual: str


def compare(expected: Any, actual: Any, steps: Steps = ()) -> Iterator[Mismatch]:
    """Each key that `expected` names and `actual` does not meet."""
    actual = {"card": actual} if isinstance(actual, Card) and isinstance(expected, BaseModel) else actual
    if isinstance(expected, BaseModel | Mapping) and isinstance(actual, Mapping):
        for key, value in _named(expected).items():
            yield from compare(value, actual.get(key), (*steps, key.name if isinstance(key, Card) else key))
    elif not _meets(expected, actual):
        sized = isinstance(expected, ExpectedPile) and expected.cards is None and isinstance(actual, Sequence)
        actual = _as_asked(expected, actual)
        yield Mismatch(steps, show(expected), f"{len(actual)}: {show(actual)}" if sized else show(actual))


def _as_asked(expected: Any, actual: Any) -> Any:
    """A pile's cards, with only those parts of their state that are asked about."""
    if not isinstance(expected, ExpectedPile) or not isinstance(actual, list):
        return actual
    asked = {key for each in expected.cards or () if isinstance(each, BaseModel) for key in _named(each)} - {"card"}
    states = (each if isinstance(each, Mapping) else {"card": each} for each in actual)
    return [
        {key: each[key] for key in each if key == "card" or key in asked} if asked else each["card"] for each in states
    ]


def _named(expected: BaseModel | Mapping[Any, Any]) -> Mapping[Any, Any]:
    if isinstance(expected, Mapping):
        return expected
    fields = type(expected).model_fields.items()
    return {field.alias or name: getattr(expected, name) for name, field in fields if name in expected.model_fields_set}


def _meets(expected: Any, actual: Any) -> bool:
    if isinstance(expected, Card):
        actual = actual.get("card") if isinstance(actual, Mapping) else actual
        return isinstance(actual, Card) and expected.is_printing_of(actual)
    if isinstance(expected, ExpectedPile):
        if not isinstance(actual, list | tuple) or len(actual) != expected.size:
            return False
        if expected.cards is None:
            return True
        return _meets(expected.cards, actual) if expected.ordered else _meets_in_any_order(expected.cards, actual)
    if isinstance(expected, list | tuple):
        return isinstance(actual, list | tuple) and len(expected) == len(actual) and all(map(_meets, expected, actual))
    if isinstance(expected, BaseModel | Mapping):
        return isinstance(actual, Mapping | Card if isinstance(expected, BaseModel) else Mapping) and not any(
            compare(expected, actual)
        )
    return bool(expected == actual)


def _meets_in_any_order(expected: Sequence[Any], actual: Sequence[Any]) -> bool:
    left = list(actual)
    # What is said in most detail is matched first, as a bare name fits any copy.
    for card in sorted(expected, key=lambda each: -len(_named(each)) if isinstance(each, BaseModel) else 0):
        index = next((index for index, other in enumerate(left) if _meets(card, other)), None)
        if index is None:
            return False
        del left[index]
    return True


def show(value: Any) -> str:
    """A value as a scenario would write it."""
    if isinstance(value, Card):
        return value.name
    if isinstance(value, ExpectedPile):
        return str(value.size) if value.cards is None else show(value.cards)
    if isinstance(value, BaseModel | Mapping):
        return "{" + ", ".join(f"{show(key)}: {show(part)}" for key, part in _named(value).items()) + "}"
    if isinstance(value, list | tuple):
        if not all(isinstance(part, Card) for part in value):
            return f"[{', '.join(map(show, value))}]"
        runs = [(len(list(run)), card.name) for card, run in groupby(value)]
        return f"[{', '.join(f'{count} {name}' if count > 1 else name for count, name in runs)}]"
    if isinstance(value, Enum):
        return str(value.value)
    return "empty" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
