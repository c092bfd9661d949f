"""Small pieces of the English that effects are printed in."""

from typing import NamedTuple


class Voice(NamedTuple):
    """What the place of a clause in its sentence does to its words."""

    #: It follows "you may" or "to", so another's deed is "have your opponent draw".
    permitted: bool = False
    #: It follows a clause about someone else, so one's own deed needs its "you".
    after_another: bool = False
    #: It is part of a STATIC or a GRAFT.
    standing: bool = False
    #: What the Soul that this card is attached to is called.
    host: str = "the host Soul"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def one(noun: str) -> str:
    """`an Undead Soul`, `a USED Soul`."""
    spoken = noun.lower()
    vowel = spoken.startswith(tuple("aeiou")) and not spoken.startswith(("use", "uni", "uti", "eu", "one"))
    return f"{'an' if vowel or spoken.startswith(('hour', 'hono', 'heir')) else 'a'} {noun}"


def type_name(word: str) -> str:
    """A type as it is printed: the two that are keywords in capitals, and the rest as names."""
    if word in ("quick", "item"):
        return word.upper()
    return " ".join(map(capital, word.split())) if word.islower() else word


def phrase(*parts: object) -> str:
    """The parts that are words, with spaces between."""
    return " ".join(part for part in parts if part and isinstance(part, str))
