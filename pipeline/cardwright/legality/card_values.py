"""A card's values, as rules read them."""

from typing import Any

from cardwright.content.model import Card
from cardwright.content.names import fold

#: The words that a rule may use for a boolean: those that a card may.
BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


class UnknownValue(Exception):
    """A rule takes a value from a card that the deck lacks, or from lines that have errors, so it does not apply."""


def values_of(card: Card, name: str) -> tuple[Any, ...]:
    """A field as a tuple: empty if the card lacks it, and of one if it is not a list."""
    value = card.value(name)
    return () if value is None else value if isinstance(value, tuple) else (value,)


def number_of(card: Card, name: str) -> float | None:
    """A field, if it holds a number and not a word such as X."""
    value = card.value(name)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def as_number(word: str) -> float | None:
    try:
        return float(word)
    except ValueError:
        return None


def is_value(word: Any, value: Any) -> bool:
    """Whether a rule's word means a card's value, whose type decides how the word is read."""
    if not isinstance(word, str):
        return bool(word == value)
    if isinstance(value, bool):
        return BOOLEANS.get(fold(word)) is value
    if isinstance(value, int | float):
        return as_number(word) == value
    return isinstance(value, str) and fold(word) == fold(value)
