"""A game's own keywords, such as `Scavenge {n}`: how they are declared, and where a text uses them."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from cardwright.content.names import fold
from cardwright.content.values import Invalid, unknown

BLANK = re.compile(r"\{(\w+)\}")
WRITTEN_REMINDER = re.compile(r"\.?[ \t]*(\([^()]*\))")
_NUMBER = r"(\d[\d,]*\d|\d|X)"
_LONGEST = 60


def check_keywords(keywords: dict[str, str]) -> dict[str, str]:
    """Raises Invalid."""
    seen: dict[str, str] = {}
    for pattern, text in keywords.items():
        blanks, own = BLANK.findall(pattern), BLANK.sub("", pattern)
        if not pattern[:1].isalpha() or len(pattern) > _LONGEST or re.search(r"[{}()\n]", own):
            hint = f"start with a word, write a number as `{{n}}`, and keep to {_LONGEST} letters: `Scavenge {{n}}`"
            raise Invalid(f"`{pattern}` cannot be a keyword", hint, at=(pattern,), on_key=True)
        if len(set(blanks)) < len(blanks) or "}{" in pattern:
            hint = "give each number a name of its own, and keep them apart, as in `Grow {a}/{b}`"
            raise Invalid(f"the numbers of `{pattern}` cannot be told apart", hint, at=(pattern,), on_key=True)
        if (twin := seen.setdefault(fold(BLANK.sub("#", pattern)), pattern)) != pattern:
            raise Invalid(f"`{twin}` and `{pattern}` are the same keyword", "take one out", at=(pattern,), on_key=True)
        if not text.strip():
            raise Invalid(f"`{pattern}` does not say what it means", "write that after it", at=(pattern,))
        for found in BLANK.finditer(text):
            if found[1] not in blanks:
                where = {"at": (pattern,), "offset": found.start(), "length": len(found[0])}
                fault = unknown(f"a number of `{pattern}`", found[0], [f"{{{name}}}" for name in blanks], **where)
                fault.hint = fault.hint or f"write the keyword as `{pattern} {found[0]}`"
                raise fault
    return keywords


def filled(text: str, numbers: Mapping[str, str]) -> str:
    return BLANK.sub(lambda found: numbers.get(found[1], found[0]), text)


class KeywordUse(NamedTuple):
    start: int
    end: int
    pattern: str
    #: None where a keyword that takes numbers is only named: `a Soul with Scavenge`.
    numbers: Mapping[str, str] | None


class Keywords:
    """In a text, a keyword is one where it has its own capitals, or is all in capitals."""

    def __init__(self, reminders: Mapping[str, str]) -> None:
        #: What each keyword means, by its pattern.
        self.reminders = reminders

    @cached_property
    def _spellings(self) -> list[tuple[re.Pattern[str], str, list[str] | None]]:
        spellings: list[tuple[re.Pattern[str], str, list[str] | None]] = []
        for pattern in self.reminders:
            parts = BLANK.split(pattern)
            spellings.append((_spelling(parts[::2]), pattern, parts[1::2]))
            if len(parts) > 1 and (name := parts[0].strip(" +-:")):
                spellings.append((_spelling([name]), pattern, None))
        return spellings

    def uses(self, text: str) -> Iterator[KeywordUse]:
        """From left to right. Of two that overlap, the longer counts."""
        found = [
            KeywordUse(*use.span(), pattern, None if blanks is None else dict(zip(blanks, use.groups(), strict=True)))
            for spelling, pattern, blanks in self._spellings
            for use in spelling.finditer(text)
        ]
        end = 0
        for use in sorted(found, key=lambda use: (use.start, -use.end, use.numbers is None)):
            if use.start >= end:
                end = use.end
                yield use

    def reminder(self, use: KeywordUse) -> str | None:
        """`draw {n} cards` is `draw 1 card`, when the number is 1."""
        if use.numbers is None:
            return None
        text = " ".join(self.reminders[use.pattern].split())
        for name in (name for name, number in use.numbers.items() if number == "1"):
            text = re.sub(rf"(\{{{name}\}} (?:card|time|counter|token|point))s\b", r"\1", text)
        return filled(text, use.numbers)

    def wrong_reminders(self, text: str) -> Iterator[Invalid]:
        """Words in brackets after a keyword, which are not what the keyword means."""
        for use in self.uses(text):
            written, reminder = WRITTEN_REMINDER.match(text, use.end), self.reminder(use)
            if written and reminder and " " in written[1] and _plain(written[1]) != _plain(reminder):
                message = f"this is not what game.yaml says that `{text[use.start : use.end]}` means"
                hint = f"take it out, or write `({reminder})`"
                yield Invalid(message, hint, offset=written.start(1), length=len(written[1]))


def _spelling(stretches: list[str]) -> re.Pattern[str]:
    """The stretches of words, with a number between each two."""
    cases = ("|".join(dict.fromkeys(map(re.escape, (words, words.upper())))) for words in stretches)
    body = _NUMBER.join(f"(?:{either})" for either in cases).replace("\\ ", r"\s+")
    # Chinese and Japanese set no spaces around a word.
    return re.compile(rf"(?<![^\W\u2e80-\ud7ff]){body}(?![^\W\u2e80-\ud7ff])")


def _plain(text: str) -> str:
    """Without letter case, punctuation or a plural's ending."""
    return " ".join(word.removesuffix("s") for word in re.findall(r"\w+", fold(text)))
