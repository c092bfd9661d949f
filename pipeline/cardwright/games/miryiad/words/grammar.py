"""The grammar of effects, gathered from the fragments that stand beside each verb.

A production is a rule in lark's notation. A word in capitals is a terminal, which is handed to the production's
function as a `Word`; words in quotes must be there too, but are not handed on. Both are spelled like this:
`until (the) end of (the) turn|this turn`, where `|` parts whole phrases, `/` single words, brackets mark a word that
may be left out, and `#` is a number.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from cardwright.content.values import Invalid

#: The terminal for the game's own type words.
TYPE = "TYPE"


class Word(NamedTuple):
    """A word or a set phrase, as it was found in the text."""

    type: str  # the terminal
    text: str  # in lower case, with single spaces; a type as the game spells it
    offset: int
    written: str
    number: int = 0  # what stood for `#`

    def refusal(self, why: str, hint: str) -> Invalid:
        """The error for words that are in good order, and still cannot mean anything here."""
        message = f"`{self.written}` {why}"
        return Invalid(message, hint, code="bad-words", offset=self.offset, length=len(self.written))


class Terminal(NamedTuple):
    spellings: str
    #: What messages say could stand here. By default, the first spelling.
    shown: tuple[str, ...] = ()
    #: True if it belongs to STATIC and GRAFT alone, False if to everything else.
    standing: bool | None = None


class Production(NamedTuple):
    head: str
    body: str
    meaning: Callable[..., Any]


TERMINALS: dict[str, Terminal] = {}
PRODUCTIONS: list[Production] = []
Meaning = TypeVar("Meaning", bound=Callable[..., Any])


def terminal(name: str, spellings: str, *shown: str, standing: bool | None = None) -> None:
    TERMINALS[name] = Terminal(spellings, shown, standing)


def production(head: str, *bodies: str) -> Callable[[Meaning], Meaning]:
    """Declare that `head` can be any of `bodies`, and means what the decorated function makes of their parts."""

    def declare(meaning: Meaning) -> Meaning:
        PRODUCTIONS.extend(Production(head, body, meaning) for body in bodies)
        return meaning

    return declare


def alternatives(head: str, *bodies: str) -> None:
    """Declare that `head` can be any of `bodies`, and means what the one part of it does, or None if it has none."""
    production(head, *bodies)(lambda part=None: part)


terminal("NUMBER", "#", "1", "2")
terminal("COLON", ":")
terminal("JOIN", ",|then|and (then)|, then (,)|, and (then)|; (then)", ", then")
