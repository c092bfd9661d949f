"""A card's words with its game's keywords in bold, and what they mean in italics."""

import re
from collections.abc import Iterator

from cardwright.content.game.keywords import WRITTEN_REMINDER, Keywords
from cardwright.render.faces.templates.markup import Part

_LISTED_BEFORE = re.compile(r"(?:^|[.,;。、])\s*$")
_LISTED_AFTER = re.compile(r"\.(?=\s|$)|(?=\s*(?:[,;。、]|$))")


def with_keywords(stretches: list[Part], keywords: Keywords, reminders: bool) -> Iterator[Part]:
    """Keywords are found in the words as a whole, whatever is already bold or italic in them."""
    text, start = "".join(part.text for part in stretches), 0
    bold: set[int] = set()
    italic: set[int] = set()
    added: dict[int, list[str]] = {}
    explained: set[str | None] = {None}
    for line in text.splitlines(keepends=True):
        words = line.rstrip()
        for use in keywords.uses(words):
            if start + use.start in italic:  # inside another's reminder
                continue
            bold.update(range(start + use.start, start + use.end))
            reminder = keywords.reminder(use)
            if written := WRITTEN_REMINDER.match(words, use.end):
                italic.update(range(start + written.start(1), start + written.end(1)))
            elif reminders and reminder not in explained:
                # It follows a keyword that stands by itself, and does not break into a sentence.
                alone = _LISTED_BEFORE.search(words, max(0, use.start - 4), use.start) and _LISTED_AFTER.match(
                    words, use.end
                )
                added.setdefault(start + (alone.end() if alone else len(words)), []).append(f" ({reminder})")
            explained.add(reminder)
        start += len(line)
    yield from _restyled(stretches, bold, italic, added) if bold else stretches


def _restyled(stretches: list[Part], bold: set[int], italic: set[int], added: dict[int, list[str]]) -> list[Part]:
    parts: list[Part] = []
    letters = ((letter, part) for part in stretches for letter in part.text)
    for at, (letter, part) in enumerate(letters):
        styled = Part(letter, False, part.bold or at in bold, part.italic or at in italic)
        if parts and parts[-1][1:] == styled[1:] and (letter == "\n" or not parts[-1].text.endswith("\n")):
            styled = styled._replace(text=parts.pop().text + letter)
        parts += [styled, *(Part(reminder, False, False, True) for reminder in added.get(at + 1, ()))]
    return parts
