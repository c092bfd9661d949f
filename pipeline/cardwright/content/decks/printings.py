"""The card that a decklist means by a name, to which deck builders add sets, numbers and tags."""

import re
import unicodedata
from functools import lru_cache

from cardwright.content.model import Card, Game
from cardwright.content.names import fold, slug
from cardwright.diagnostics import did_you_mean

_CODE = r"(?P<set>(?=\d*[^\W\d])\w{2,6})"
_NUMBER = r"(?P<number>\d{1,6})\w?"
_SET = rf"[(\[]{_CODE}(?:[:# -]{_NUMBER})?[)\]]"
_PRINTINGS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<name>.*\S)\s+[(\[]{_CODE}[)\]](?:\s+#?(?:[A-Z]\w{{1,5}}-)?{_NUMBER}★?)?",
        rf"{_SET}\s*(?P<name>.+)",
        rf"(?P<name>.*\S)\s+{_SET}",
        rf"(?P<name>.*\S)\s+(?P<set>(?=\d*[A-Z])[A-Z\d]{{2,6}})[ -]{_NUMBER}",
        rf"(?P<name>[^|]*[^|\s])\s*\|{_CODE}(?:\|\[?{_NUMBER}\]?)?",
    )
]
_SET_IN_FULL = re.compile(r"(?P<name>.*\S)\s+\((?P<set>[^\W\d][^()]{1,60})\)")
# A finish such as `*F*`, a deck builder's `[categories]` and `^labels^`, or dots of influence.
_TAG = re.compile(r"\s(?:\*[A-Z]{1,4}\*|\[(?P<tags>[^\[\]]+)\]|\^[^^]*\^|[•●○]+)$")
_MOST_TAGS = 4


def is_known(game: Game, reference: str) -> bool:
    """Whether a card has this name or id, be it one that has errors."""
    return bool(game.candidates(reference)) or fold(reference) in game.broken


def known_reference(game: Game, text: str, *, loosely: bool = False) -> str | None:
    """A name or an id. `loosely` also takes a name without its accents, and the first half of a double one."""

    def known(name: str) -> str | None:
        return name if is_known(game, name) else _loose_names(game).get(_loose(name)) if loosely else None

    if name := known(text) or known(_unquoted(text)):
        return name
    for pattern in (*_PRINTINGS, _SET_IN_FULL):
        if (found := pattern.fullmatch(text)) and (name := known(found["name"])):
            if _is_misspelt_bracket(game, name, found["set"]):
                return None
            return _printing(game, name, found["set"], found.groupdict().get("number"))
    return None


def without_tags(text: str) -> list[tuple[str, tuple[str, ...]]]:
    """The text, then ever less of it, each with all the categories that the text has."""
    texts, tags = [text], list[str]()
    while len(texts) <= _MOST_TAGS and (tag := _TAG.search(texts[-1])):
        texts.append(texts[-1][: tag.start()].rstrip())
        tags += [word.partition("{")[0].strip() for word in (tag["tags"] or "").split(",")]
    return [(each, tuple(filter(None, tags))) for each in texts if each]


def without_printing(game: Game, text: str) -> str:
    """The name in a text that names no card."""
    for each, _ in without_tags(text):
        if printing := next(filter(None, (pattern.fullmatch(each) for pattern in _PRINTINGS)), None):
            return text if is_known(game, printing["name"]) else without_printing(game, printing["name"])
    return text


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if text[0] in '"“' and text[-1] in '"”' else text


def _loose(name: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(name).replace("æ", "ae").replace("œ", "oe"))
    plain = re.sub("[\u0300-\u036f]", "", letters)  # the marks of other scripts make other words
    return re.sub(r" ?/+ ?", "/", re.sub(r"^0+(?=\d+$)", "", plain))


@lru_cache(maxsize=1)
def _loose_names(game: Game) -> dict[str, str]:
    """A loose spelling that two names share means neither."""
    names: dict[str, dict[str, str]] = {}
    for card in game.cards:
        for spelling in (card.name, card.name.partition(" // ")[0]):
            names.setdefault(_loose(spelling), {})[fold(card.name)] = card.name
        if card.id.isdecimal():
            names.setdefault(_loose(card.id), {})[card.id] = card.id
    return {loose: next(iter(found.values())) for loose, found in names.items() if len(found) == 1}


def _printing(game: Game, name: str, set_code: str, number: str | None) -> str:
    """The id of the printing that a set and a number pick out, such as `WCM-011` for `(WCM) 11`; else the name.

    Where different cards share the name, a value that only one has will do too, as in `Jab (red)`.
    """
    digits = f"0*{int(number)}" if number else r"\d*"
    wanted = re.compile(rf"{re.escape(fold(set_code))}[\W_]*{digits}[^\W\d]?")
    named = game.candidates(name)
    found = [card for card in named if wanted.fullmatch(fold(card.id))]
    if not found and not all(card.is_printing_of(named[0]) for card in named):
        found = [card for card in named if slug(set_code) in _words(card)]
    return found[0].id if found and all(card.is_printing_of(found[0]) for card in found) else name


def _words(card: Card) -> set[str]:
    values = (card.kind, card.text, *card.fields.values())
    words = (word for value in values for word in (value if isinstance(value, tuple) else (value,)))
    return {slug(word) for word in words if isinstance(word, str)}


def _is_misspelt_bracket(game: Game, name: str, word: str) -> bool:
    """Whether what looks like a set is nearly the end of another card's name: `Ada (Drak)` is not `Ada`."""
    start = f"{fold(name)} ("
    endings = (other[len(start) : -1] for card in game.cards if (other := fold(card.name)).startswith(start))
    return did_you_mean(word, endings) is not None
