"""The headings that a game's lines start with, as they are printed and as people type them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cardwright.content.names import fold
from cardwright.english.prose import phrase
from cardwright.english.vocabulary import Heading, Vocabulary


class Opening(NamedTuple):
    """A heading at the start of some words."""

    heading: Heading
    flags: tuple[str, ...]
    #: As it was typed, if a colon follows it, and otherwise as the game prints it.
    printed: str
    #: Where the words after it start.
    end: int


def printed_heading(heading: Heading, flags: Iterable[str] = (), number: int | None = None) -> str:
    """`QUICK ABILITY`, `REGENERATE 2`; or nothing, for a heading that is not printed."""
    name = heading.names[0]
    before = [flag.upper() if name.isupper() else flag.title() for flag in flags]
    return phrase(*before, name, number is not None and str(number))


def works_on(heading: Heading, kind: str) -> bool:
    return not heading.kinds or kind in heading.kinds


def unprinted_heading(vocabulary: Vocabulary, kind: str) -> Heading | None:
    """What a card of this kind does when its line has no heading, as a spell does."""
    headings = (each for each in vocabulary.headings.values() if each.sort == "effect" and not each.names[0])
    return next((each for each in headings if works_on(each, kind)), None)


def any_of(names: Iterable[str]) -> str:
    """A pattern for any of these words, however they are spaced. The longest is tried first."""
    spaced = (r"\s+".join(map(re.escape, name.split())) for name in sorted(names, key=len, reverse=True))
    return "|".join(spaced) or "(?!)"


class HeadingFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.by_name = {fold(name): each for each in vocabulary.headings.values() for name in each.names if name}
        worded = {name: heading for name, heading in self.by_name.items() if heading.sort != "number"}
        flags = any_of({flag for heading in worded.values() for flag in heading.flags})
        #: A heading with its punctuation: `ON PLAY:`, `[On Play]`, `**On play:**`, `On play - `.
        self.pattern = (
            rf"(?:\*\*|\[)?\b(?P<typed>(?P<flags>(?:(?:{flags})[\s:-]+){{0,4}})(?P<heading>{any_of(worded)}))"
            r"(?:\]:?|(?:\*\*)?\s*:(?:\*\*)?|(?:\*\*)?\s+[-–—]\s)"
        )

    def opening(self, text: str) -> Opening | None:
        found = re.match(rf"\s*{self.pattern}\s*", text, re.IGNORECASE)
        return self.read(found) if found else None

    def read(self, found: re.Match[str]) -> Opening | None:
        """What `pattern` has matched, unless the heading does not take those flags."""
        heading = self.by_name.get(fold(found["heading"]))
        typed = set(re.split(r"[\s:-]+", fold(found["flags"]))) - {""}
        flags = tuple(flag for flag in heading.flags if fold(flag) in typed) if heading else ()
        if heading is None or len(flags) < len(typed):
            return None
        plain = found[0].strip() == f"{found['typed']}:" and ":" not in found["typed"]
        printed = " ".join(found["typed"].split()) if plain else printed_heading(heading, flags)
        return Opening(heading, flags, printed, found.end())
