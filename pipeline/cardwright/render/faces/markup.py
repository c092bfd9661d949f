"""The markup in a template's own text. What a card says is never read as markup."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardwright.content.values import Invalid, unknown

FILTERS = ("signed", "upper", "title", "symbols")
_TOKEN = re.compile(r"\\(.)|(\*\*?)|\{([^{}]*)\}|([^\\*{]+|.)", re.DOTALL)


class Part(NamedTuple):
    """A stretch of plain words, or a field to fill in."""

    text: str
    is_field: bool
    bold: bool
    italic: bool
    filters: tuple[str, ...] = ()


@lru_cache(maxsize=1024)
def parse(text: str) -> tuple[Part, ...]:
    """Raises Invalid if the markup is unbalanced."""
    parts: list[Part] = []
    bold = italic = False
    for escaped, stars, field, plain in (token.groups() for token in _TOKEN.finditer(text)):
        if stars:
            bold, italic = bold ^ (stars == "**"), italic ^ (stars == "*")
        elif field is not None:
            name, *filters = (word.strip() for word in field.split("|"))
            for word in filters:
                if word not in FILTERS:
                    raise unknown("a way to print a field", word, FILTERS, code="bad-markup")
            parts.append(Part(name, True, bold, italic, tuple(filters)))
        elif plain == "{":
            raise Invalid("a `{` is never closed", "close it, or write `\\{` for a plain one", code="bad-markup")
        else:
            parts.append(Part(escaped or plain, False, bold, italic))
    if bold or italic:
        raise Invalid("a `*` is never closed", "close it, or write `\\*` for a plain one", code="bad-markup")
    return tuple(parts)


def fields_in(text: str) -> list[str]:
    return [part.text for part in parse(text) if part.is_field]


def lone_field(text: str) -> str | None:
    """The `art` of `{art}`; None for any other text."""
    return text[1:-1].strip() if text.startswith("{") and text.endswith("}") else None
