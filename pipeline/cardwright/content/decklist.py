"""One line of a decklist, as players write it.

Names hold numbers and slashes (`7 Seas`, `Ebb // Flow`), so every way to read a line is tried, the most literal
first, and the first that names a card wins.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.diagnostics import Place, Refusal, did_you_mean

MOST_COPIES = 9_999
_LONGEST_LINE = 500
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
_SET = r"[(\[](?P<set>(?=\d*[^\W\d])\w{2,6})[)\]]"
_PRINTINGS = [
    re.compile(r"(?P<name>.*\S)\s+" + _SET + r"(?:\s+#?(?P<number>\d{1,6})\w?)?"),
    re.compile(_SET + r"\s*(?P<name>.+)"),
]
_COMMENT = re.compile(r"#|//")
_LOOSE_MARK = re.compile(r" ?(#|//) ?")
_SPACED_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")


class Line(NamedTuple):
    """What a line says."""

    #: A name or an id, which may be that of no card.
    reference: str
    copies: str = "1"


def read_line(game: Game, text: str) -> tuple[Card, int]:
    """The card that a line names, and how many. Raises Refusal."""
    line = split_line(game, text)
    return game.card(line.reference), read_count(line.copies, None)


def read_count(text: str, place: Place | None) -> int:
    """A number of copies. Raises Refusal."""
    if not text.isdecimal():
        raise Refusal(
            "decklist/bad-count", f"`{text}` is not a number of copies", place, "use a whole number, such as 3"
        )
    if len(text) > 20 or int(text) > MOST_COPIES:
        hint = f"one line holds at most {MOST_COPIES:,} copies; if this is an id, write the count before it"
        raise Refusal("decklist/bad-count", f"{text[:20]} copies are too many", place, hint)
    return int(text)


def split_line(game: Game, text: str) -> Line:
    """The reading that names a card, or failing that the likeliest."""
    return known_line(game, text) or _likeliest(game, text.strip())


def known_line(game: Game, text: str) -> Line | None:
    """The most literal reading that names a card."""
    text = text.strip()
    if is_known(game, text):
        return Line(text)
    for kept in _without_comments(text):
        for line in sorted(_readings(kept), key=lambda line: not line.copies.isdecimal()):
            if reference := _known_reference(game, line.reference):
                cut = text[len(kept) :] if kept.endswith(line.reference) else ""
                if cut and _is_misspelt(game, line.reference + cut, start=line.reference + _first_mark(cut)):
                    return None
                return Line(reference, line.copies)
    return None


def is_known(game: Game, reference: str) -> bool:
    """Whether a card has this name or id, be it one that has errors."""
    return bool(game.candidates(reference)) or fold(reference) in game.broken


def strip_comment(text: str) -> str:
    return _SPACED_COMMENT.split(text, maxsplit=1)[0].strip()


def _without_comments(text: str) -> list[str]:
    """The line, then the line up to each mark that may start a comment, longest first."""
    ends = [mark.start() for mark in islice(_COMMENT.finditer(text), _MOST_COMMENT_MARKS)]
    return [text[:end].rstrip() for end in reversed([*ends, len(text)]) if 0 < end <= _LONGEST_LINE]


def _first_mark(cut: str) -> str:
    mark = _COMMENT.search(cut)
    return cut[: mark.end()] if mark else cut


def _readings(text: str) -> Iterator[Line]:
    yield Line(text)
    for pattern in _COUNTED:
        if found := pattern.fullmatch(text):
            yield Line(found["name"].strip(), found["count"])


def _known_reference(game: Game, text: str) -> str | None:
    for name in (text, _unquoted(text)):
        if is_known(game, name):
            return name
    for pattern in _PRINTINGS:
        if (found := pattern.fullmatch(text)) and is_known(game, found["name"]):
            if _is_misspelt_bracket(game, found["name"], found["set"]):
                return None
            return _printing(game, found["name"], found["set"], found.groupdict().get("number"))
    return None


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if text[0] in '"“' and text[-1] in '"”' else text


def _printing(game: Game, name: str, set_code: str, number: str | None) -> str:
    """The id of the printing that a set and a number pick out, such as `WCM-011` for `(WCM) 11`; else the name."""
    digits = f"0*{int(number)}" if number else r"\d*"
    wanted = re.compile(rf"{re.escape(fold(set_code))}[\W_]*{digits}[^\W\d]?")
    found = [card for card in game.candidates(name) if wanted.fullmatch(fold(card.id))]
    return found[0].id if found and all(card.is_printing_of(found[0]) for card in found) else name


def _is_misspelt(game: Game, text: str, start: str) -> bool:
    """Whether `text` is nearly the name of a card that begins with `start`: `Fire // Ise` is not `Fire`."""
    start = _tight(start)
    return did_you_mean(text, (card.name for card in game.cards if _tight(card.name).startswith(start))) is not None


def _tight(text: str) -> str:
    """Folded, and with no spaces around a comment's mark: `Fire//Ice` is no `Fire` either."""
    return _LOOSE_MARK.sub(r"\1", fold(text))


def _is_misspelt_bracket(game: Game, name: str, word: str) -> bool:
    """Whether what looks like a set is nearly the end of another card's name: `Ada (Drak)` is not `Ada`."""
    start = f"{fold(name)} ("
    endings = (other[len(start) : -1] for card in game.cards if (other := fold(card.name)).startswith(start))
    return did_you_mean(word, endings) is not None


def _likeliest(game: Game, text: str) -> Line:
    text = text[:_LONGEST_LINE]
    plain = strip_comment(text) or text
    line = next(islice(_readings(plain), 1, None), Line(plain))
    if _is_misspelt(game, plain, start=plain.partition(" ")[0] + " ") and plain[0].isdecimal():
        line = Line(plain)
    name, cut = line.reference, text[len(plain) :]
    if cut and _is_misspelt(game, name + cut, start=name + _first_mark(cut)):
        return Line(name + cut, line.copies)
    printing = next(filter(None, (pattern.fullmatch(name) for pattern in _PRINTINGS)), None)
    return Line(printing["name"] if printing and not is_known(game, printing["name"]) else name, line.copies)
