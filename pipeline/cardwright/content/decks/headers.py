"""What a header in a decklist means, as players and deck builders write it."""

import re
from typing import Literal, NamedTuple

from cardwright.content.model import Game
from cardwright.content.names import slug

_LONGEST = 100
_DECORATION = " \t#/!*_=-–—~[]【】"
_NUMBER = r"\d+(?:/\d+)?(?: cards?)?"
_HEADER = re.compile(
    rf"(?:(?P<first>\d+)\s+)??(?P<name>\D.*?)(?P<mark>(?:[\s*_]*(?::|[(\[]{_NUMBER}[)\]]?|[-–—:\s]\s*{_NUMBER})){{0,3}})",
    re.IGNORECASE,
)
_NOUN = re.compile(r"(?<=.)-?(?:deck|board)$|-cards?$")
_SHORT = {"sb": "side", "md": "main", "mb": "main"}
#: Lists that deck builders keep beside a deck, and that are no part of it.
_NOTES = ("maybe", "considering", "wishlist", "token", "scratchpad")


class Header(NamedTuple):
    #: `section`: one of the game's. `deck`: the deck as a whole. `group`: a kind or a term, inside the section in hand.
    #: `missing`: a usual section that this game lacks. `notes`: cards that are no part of the deck.
    sort: Literal["section", "deck", "group", "missing", "notes", "unknown"]
    #: The section's declared name; else the words as written.
    name: str
    #: Whether it has a colon, a count or the like, which a card's name alone would not.
    is_marked: bool = False


def read_header(game: Game, text: str, *, is_comment: bool = False) -> Header | None:
    """None if the text has not even the shape of a header."""
    found = _HEADER.fullmatch(text.strip(_DECORATION)) if len(text) <= _LONGEST else None
    # `20 LANDS` is a header, but `3 Lands` is more likely a slip.
    if not found or (found["first"] and not (is_comment or text.isupper())):
        return None
    header = header_called(game, found["name"].strip(_DECORATION))
    is_marked = bool(re.search(r":$|\)", found["mark"])) or text.startswith(("[", "!"))
    if header.sort == "unknown" and _is_term(game, header.name, is_marked=is_marked or is_comment):
        return Header("group", header.name)
    return None if found["first"] and header.sort == "unknown" else header._replace(is_marked=is_marked)


def _is_term(game: Game, name: str, is_marked: bool) -> bool:
    """Without a sign that it is a header, only a plural is: `Dragon` may be half of a card's name."""
    forms = _forms(name) - (set() if is_marked else {slug(name)})
    return any(slug(word) in forms for words in game.spec.terms.values() for word in words)


def header_called(game: Game, name: str) -> Header:
    if section := section_called(game, name):
        return Header("section", section)
    forms = _forms(name)
    if not forms.isdisjoint(("deck", "main", "decklist", "deck-list")):
        return Header("deck", name)
    if not forms.isdisjoint(map(slug, game.kinds)):
        return Header("group", name)
    if not forms.isdisjoint(("side", "extra")):
        return Header("missing", name)
    return Header("unknown" if forms.isdisjoint(_NOTES) else "notes", name)


def section_called(game: Game, name: str) -> str | None:
    """The section that some words mean: `Maindeck` is `main`, and `Side Deck` or `SB` is `sideboard`."""
    sections, forms = game.sections, _forms(name)
    if name in sections:
        return name
    exact = (section for section in sections if slug(section) == slug(name))
    near = (section for section in sections if not forms.isdisjoint(_forms(section)))
    return next(exact, None) or next(near, None)


def _forms(name: str) -> set[str]:
    """A name without `deck`, `board` or `cards` after it, and what its singular may be."""
    word = _NOUN.sub("", slug(name))
    word = _SHORT.get(word, word)
    return {word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)} - {""}
