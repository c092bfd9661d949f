"""One line of a decklist, as players write it.

Names hold numbers and slashes (`7 Seas`, `Ebb // Flow`), so every way to read a line is tried, the most literal
first, and the first that names a card wins.
"""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from cardwright.content.decks.printings import is_known, known_reference, without_printing, without_tags
from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.diagnostics import Place, UserError, did_you_mean

MOST_COPIES = 9_999
LONGEST_LINE = 500
_MOST_COMMENT_MARKS = 8

# Looser than a count, so that `-1 Name` and `2.5 Name` are refused for what is wrong with them.
_COUNT = r"(?P<count>[-+]?\d+(?:[.,]\d+)*)"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for pattern in (
        _COUNT + r"\s*[x×*]\s+(?P<name>.+)",
        _COUNT + r"\s+(?P<name>.+)",
        r"(?P<count>\d+)\s*[,;](?P<name>.+)",
        _COUNT + r"[x×](?P<name>.+)",
        r"[x×]" + _COUNT + r"\s+(?P<name>.+)",
        r"(?P<name>.*\S)\s+[x×]\s*" + _COUNT,
        r"(?P<name>.*\S)\s+\([x×]?" + _COUNT + r"[x×]?\)",
        r"(?P<name>.*?\S) *[\t,;:]\s*" + _COUNT,
    )
]
# Only where the rest is a card's name, since so many other lines end in a number.
_COUNT_LAST = re.compile(r"(?P<name>.*?\S)\s+(?:[-–]\s+)?(?P<count>\d+)[x×]?")
_BULLET = re.compile(r"^[-*+•·–]\s+")
_COMMENT = re.compile(r"#|//")
_LOOSE_MARK = re.compile(r" ?(#|//) ?")
_SPACED_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")


class Line(NamedTuple):
    """What a line says."""

    #: A name or an id, which may be that of no card.
    reference: str
    copies: str = "1"
    #: A deck builder's categories, which may name a section.
    tags: tuple[str, ...] = ()


def read_line(game: Game, text: str) -> tuple[Card, int]:
    """The card that a line names, and how many. Raises UserError."""
    line = split_line(game, text)
    return game.card(line.reference), read_count(line.copies, None)


def read_count(text: str, place: Place | None) -> int:
    """A number of copies. Raises UserError."""
    if not text.isdecimal():
        raise UserError(
            "decklist/bad-count", f"`{text}` is not a number of copies", place, "use a whole number, such as 3"
        )
    if len(text) > 20 or int(text) > MOST_COPIES:
        hint = f"one line holds at most {MOST_COPIES:,} copies; if this is an id, write the count before it"
        raise UserError("decklist/bad-count", f"{text[:20]} copies are too many", place, hint)
    return int(text)


def split_line(game: Game, text: str) -> Line:
    """The reading that names a card, or failing that the likeliest."""
    return known_line(game, text) or _likeliest(game, text.strip())


def known_line(game: Game, text: str) -> Line | None:
    """The most literal reading that names a card."""
    text = text.strip()
    if is_known(game, text):
        return Line(text)
    text = _BULLET.sub("", text)
    for loosely, kept in product((False, True), _without_comments(text)):
        for line in _all_readings(game, kept):
            if reference := known_reference(game, line.reference, loosely=loosely):
                cut = text[len(kept) :] if kept.endswith(line.reference) else ""
                if cut and _is_misspelt(game, line.reference + cut, start=line.reference + _first_mark(cut)):
                    return None
                return line._replace(reference=reference)
    return None


def strip_comment(text: str) -> str:
    return _SPACED_COMMENT.split(text, maxsplit=1)[0].strip()


def _without_comments(text: str) -> list[str]:
    """The line, then the line up to each mark that may start a comment, longest first."""
    ends = [mark.start() for mark in islice(_COMMENT.finditer(text), _MOST_COMMENT_MARKS)]
    return [text[:end].rstrip() for end in reversed([*ends, len(text)]) if 0 < end <= LONGEST_LINE]


def _first_mark(cut: str) -> str:
    mark = _COMMENT.search(cut)
    return cut[: mark.end()] if mark else cut


def _readings(text: str) -> Iterator[Line]:
    yield Line(text)
    for pattern in _COUNTED:
        if found := pattern.fullmatch(text):
            yield Line(found["name"].strip(), found["count"])


def _all_readings(game: Game, text: str) -> Iterator[Line]:
    for untagged, tags in without_tags(text):
        for line in sorted(_readings(untagged), key=lambda line: not line.copies.isdecimal()):
            # A bracket may be a part of the name.
            yield line if untagged == text and is_known(game, line.reference) else line._replace(tags=tags)
    if (found := _COUNT_LAST.fullmatch(text)) and not _is_numbered(game, found["name"]):
        yield Line(found["name"], found["count"])


def _is_numbered(game: Game, name: str) -> bool:
    """Whether a card's name is this one and a number: beside `District 99`, `District 9` is no count."""
    numbered = re.compile(re.escape(fold(name)) + r" \d+")
    return any(numbered.fullmatch(fold(card.name)) for card in game.cards)


def _is_misspelt(game: Game, text: str, start: str) -> bool:
    """Whether `text` is nearly the name of a card that begins with `start`: `Fire // Ise` is not `Fire`."""
    start = _tight(start)
    return did_you_mean(text, (card.name for card in game.cards if _tight(card.name).startswith(start))) is not None


def _tight(text: str) -> str:
    """Folded, and with no spaces around a comment's mark: `Fire//Ice` is no `Fire` either."""
    return _LOOSE_MARK.sub(r"\1", fold(text))


def _likeliest(game: Game, text: str) -> Line:
    text = _BULLET.sub("", text[:LONGEST_LINE])
    plain = strip_comment(text) or text
    line = next(islice(_readings(plain), 1, None), Line(plain))
    if _is_misspelt(game, plain, start=plain.partition(" ")[0] + " ") and plain[0].isdecimal():
        line = Line(plain)
    name, cut = line.reference, text[len(plain) :]
    if cut and _is_misspelt(game, name + cut, start=name + _first_mark(cut)):
        return Line(name + cut, line.copies)
    return Line(without_printing(game, name), line.copies)
