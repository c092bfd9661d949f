"""Reads a card's printed line, in its game's own words, into effects. A line is understood whole, or refused."""

import re

from cardwright.english.parser.lexicon import lexicon_of
from cardwright.english.parser.reading import Failure, Source, read
from cardwright.english.parser.shapes import read_by_shape
from cardwright.english.tree import Effect, Whenever
from cardwright.english.vocabulary import Heading, Vocabulary


def parse_line(text: str, vocabulary: Vocabulary, kind: str, name: str) -> tuple[Effect, ...]:
    """A whole printed line, on a card of this kind and name. Raises Invalid."""
    return _parse(Source(lexicon_of(vocabulary), text, kind, name))


def parse_under(heading: str, text: str, vocabulary: Vocabulary, kind: str, name: str) -> tuple[Effect, ...]:
    """The words that are given under a heading's key. Raises Invalid."""
    return _parse(Source(lexicon_of(vocabulary), text, kind, name, heading))


def parse_occasions(heading: Heading, vocabulary: Vocabulary) -> tuple[Whenever, ...]:
    """A heading's `when`, as triggers that have no steps yet. Raises Invalid."""
    words = heading.when or ""
    text = words if re.match(r"(?i)\s*(at|when|whenever)\b", words) else f"Whenever {words}"
    sources = [
        Source(lexicon_of(vocabulary), text, kind, is_occasion=True) for kind in heading.kinds or vocabulary.kinds
    ]
    source = next((source for source in sources if not isinstance(read(source), Failure)), sources[0])
    (effect,) = _unless_failed(source, read(source))
    return tuple(rule for rule in effect.rules if isinstance(rule, Whenever))


def _parse(source: Source) -> tuple[Effect, ...]:
    return _unless_failed(source, read_by_shape(source))


def _unless_failed(source: Source, found: tuple[Effect, ...] | Failure) -> tuple[Effect, ...]:
    if isinstance(found, Failure):
        from cardwright.english.parser.hints import refusal  # lines that can be read need not wait for it

        raise refusal(source, found)
    return found
