"""A game's own keywords. `Scavenge {n}` is translated once, and then serves `Scavenge 1` and `Scavenge 2` alike."""

import re
from collections.abc import Callable, Iterator

from cardwright.content.game.keywords import Keywords, filled


def is_only_keywords(keywords: Keywords, line: str) -> bool:
    """Whether a printed line, such as `Guard, Scavenge 2`, has no words of its own to translate."""
    return not re.search(r"\w", with_keywords_translated(keywords, line, lambda _: ""))


def with_keywords_translated(keywords: Keywords, line: str, translate: Callable[[str], str]) -> str:
    parts, end = [], 0
    for use in keywords.uses(line):
        if use.numbers is not None:
            parts += [line[end : use.start], filled(translate(use.pattern), use.numbers)]
            end = use.end
    return "".join(parts) + line[end:]


def spelt_uses(keywords: Keywords, text: str, translate: Callable[[str], str] = str) -> Iterator[str]:
    """Each keyword that a card would print in bold with its reminder, with its numbers filled in."""
    return (filled(translate(use.pattern), use.numbers) for use in keywords.uses(text) if use.numbers is not None)
