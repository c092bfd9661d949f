"""The markup in a template's own text. What a card says is markup only if its kind asks for that."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardwright.content.values import Invalid, unknown

FILTERS = ("signed", "upper", "title", "symbols", "icons", "padded", "reminders")
_TOKEN = re.compile(
    r"\\(.)|(\*\*?)|(\[[^][{}*\\]*(?=\{[^{}]*\}\]))?\{([^{}]*)\}(?(3)\])|([^\\*{][^\\*{[]*|.)", re.DOTALL
)
#: In a card's own words: a value's name in braces, or a brace that is meant as it is.
PLACEHOLDER = re.compile(r"\\\{|\{\s*([^{}\s][^{}]{0,60}?)\s*\}")
_LONE_FIELD = re.compile(r"\{([^{}]*)\}")
_EMPHASIS = re.compile(r"(?is)<(b|strong|i|em|cite)>(.{0,2000}?)</\1>|\*\*(?=\S)(.{1,2000}?)(?<=\S)\*\*|<br ?/?>\n?")


class Part(NamedTuple):
    """A stretch of plain words, or a field to fill in."""

    text: str
    is_field: bool
    bold: bool
    italic: bool
    filters: tuple[str, ...] = ()
    #: For a field inside a symbol's brackets, as in `[coin:{cost}]`, all that comes before it there.
    bracket: str = ""


@lru_cache(maxsize=1024)
def parse(text: str) -> tuple[Part, ...]:
    """Raises Invalid if the markup is unbalanced."""
    parts: list[Part] = []
    bold = italic = False
    for escaped, stars, bracket, field, plain in (token.groups() for token in _TOKEN.finditer(text)):
        if stars:
            bold, italic = bold ^ (stars == "**"), italic ^ (stars == "*")
        elif field is not None:
            name, *filters = (word.strip() for word in field.split("|"))
            for word in filters:
                if word not in FILTERS:
                    raise unknown("a way to print a field", word, FILTERS, code="bad-markup")
            parts.append(Part(name, True, bold, italic, tuple(filters), bracket or ""))
        elif plain == "{":
            raise Invalid("a `{` is never closed", "close it, or write `\\{` for a plain one", code="bad-markup")
        else:
            parts.append(Part(escaped or plain, False, bold, italic))
    if bold or italic:
        raise Invalid("a `*` is never closed", "close it, or write `\\*` for a plain one", code="bad-markup")
    return tuple(parts)


def has_emphasis(text: str) -> bool:
    return bool(_EMPHASIS.search(text))


def emphasised(text: str, bold: bool, italic: bool) -> Iterator[Part]:
    """A card's text as stretches of plain words. A mark that has no partner prints as typed."""
    at = 0
    for found in _EMPHASIS.finditer(text):
        yield Part(text[at : found.start()], False, bold, italic)
        if found.lastindex is None:
            yield Part("\n", False, bold, italic)
        else:
            slanted = (found[1] or "").lower() in ("i", "em", "cite")
            yield from emphasised(found[found.lastindex], bold or not slanted, italic or slanted)
        at = found.end()
    yield Part(text[at:], False, bold, italic)


def fields_in(text: str) -> list[str]:
    return [part.text for part in parse(text) if part.is_field]


def lone_field(text: str) -> str | None:
    """The `art` of `{art}`; None for any other text."""
    return found[1].strip() if (found := _LONE_FIELD.fullmatch(text)) else None
