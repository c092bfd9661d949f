"""Reads a card's printed line, in its game's own words, into effects. A line is understood whole, or refused."""

from cardwright.content.values import Invalid
from cardwright.english.tree import Effect
from cardwright.english.vocabulary import Vocabulary


def parse_line(text: str, vocabulary: Vocabulary, kind: str, name: str) -> tuple[Effect, ...]:
    """A whole printed line, on a card of this kind and name. Raises Invalid."""
    raise Invalid("these words cannot be read yet", code="bad-words", offset=0, length=len(text))


def parse_under(heading: str, text: str, vocabulary: Vocabulary, kind: str, name: str) -> tuple[Effect, ...]:
    """The words that are given under a heading's key. Raises Invalid."""
    raise Invalid("these words cannot be read yet", code="bad-words", offset=0, length=len(text))
