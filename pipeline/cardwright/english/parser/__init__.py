"""Reads a card's printed line, in its game's own words, into effects. A line is understood whole, or refused."""

from cardwright.english.parser.lexicon import lexicon_of
from cardwright.english.parser.reading import Failure, Source
from cardwright.english.parser.shapes import read_by_shape
from cardwright.english.tree import Effect
from cardwright.english.vocabulary import Vocabulary


def parse_line(text: str, vocabulary: Vocabulary, kind: str, name: str) -> tuple[Effect, ...]:
    """A whole printed line, on a card of this kind and name. Raises Invalid."""
    return _parse(Source(lexicon_of(vocabulary), text, kind, name))


def parse_under(heading: str, text: str, vocabulary: Vocabulary, kind: str, name: str) -> tuple[Effect, ...]:
    """The words that are given under a heading's key. Raises Invalid."""
    return _parse(Source(lexicon_of(vocabulary), text, kind, name, heading))


def _parse(source: Source) -> tuple[Effect, ...]:
    found = read_by_shape(source)
    if isinstance(found, Failure):
        from cardwright.english.parser.hints import refusal  # lines that can be read need not wait for it

        raise refusal(source, found)
    return found
