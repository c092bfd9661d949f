"""Cuts a line into words, and finds set phrases among them."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from cardwright.content.names import fold

LARGEST = 1_000_000

# A number, a word, or any other single mark. Only white space, and a hyphen inside a word, are passed over.
_TOKEN = re.compile(
    r"(\([0-9]+\)|\{[0-9]+\}|(?:\+ ?|(?<!\w)[-−–])?(?:\d{1,3}(?:,\d{3})+|\d+)(?!\w))"
    r"|(?:(?<=\w)-(?=[^\W\d]))?([kK]\.[oO]\.(?:['’]d)?|\w+(?:['’ʼ]\w+)*(?:(?<=[sS])['’ʼ])?|\S)"
)
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_SMALL.split())} | {"a": 1, "an": 1, "fifteen": 15, "twenty": 20}
_SAME = {
    word: tuple(meaning.split())
    for words, meaning in {
        "&": "and",
        "!": ".",
        "till": "until",
        "— – −": "-",
        "“ ” ' ‘": '"',
        "· ● *": "•",
        "faceup": "face up",
        "facedown": "face down",
        "can't cannot cant": "can not",
        "won't": "will not",
        "it's": "it is",
        "that's": "that is",
        "there's": "there is",
        "k.o. ko": "destroy",
        "k.o.'d ko'd": "destroyed",
        "nontoken": "non token",
    }.items()
    for word in words.split()
}
_CONTRACTIONS = {"n't": "not", "'re": "are", "'ve": "have", "'s": "'s", "'": "'s"}


class Tokens(NamedTuple):
    #: In lower case, with contractions spelled out.
    words: list[str]
    #: The value of each word that is a number.
    numbers: list[int | None]
    spans: list[tuple[int, int]]


def tokens_of(text: str) -> Tokens:
    words: list[str] = []
    numbers: list[int | None] = []
    spans: list[tuple[int, int]] = []
    plain = text.isascii()
    for found in _TOKEN.finditer(text):
        if digits := found[1]:
            digits = digits.strip("(){}").replace(" ", "").replace(",", "").replace("−", "-").replace("–", "-")
            words.append(digits)
            numbers.append(int(digits) if len(digits) < 20 else LARGEST + 1)
            spans.append(found.span())
            continue
        word = found[2].lower() if plain else fold(found[2]) or found[2]
        if word in _SAME or "'" in word:
            for part in _SAME.get(word) or _spelled_out(word):
                words.append(part)
                numbers.append(None)
                spans.append(found.span(2))
        else:
            words.append(word)
            numbers.append(_NUMBERS.get(word))
            spans.append(found.span(2))
    return Tokens(words, numbers, spans)


def _spelled_out(word: str) -> tuple[str, ...]:
    for ending, meaning in _CONTRACTIONS.items():
        if word.endswith(ending) and word != ending:
            return word.removesuffix(ending), meaning
    return (word,)


def words_of(text: str) -> tuple[str, ...]:
    return tuple(tokens_of(text).words)


#: Phrases, by their first word, then their second, and so on. Where one ends, the key None has its meaning.
Phrases: TypeAlias = dict[str | None, Any]


def add_phrase(phrases: Phrases, words: Iterable[str], meaning: Any) -> None:
    """The first meaning that a phrase is given stays."""
    node = phrases
    for word in words:
        node = node.setdefault(word, {})
    if node is not phrases:
        node.setdefault(None, meaning)


def spellings(pattern: str) -> Iterator[tuple[str, ...]]:
    """In `until (the) end of the/this turn|this turn`, `|` parts phrases, `/` words, and brackets may be left out."""
    for phrase in pattern.split("|"):
        places = [
            [part] if len(part) == 1 else [*part[1:-1].split("/"), ""] if part[0] == "(" else part.split("/")
            for part in phrase.split()
        ]
        yield from (tuple(filter(None, words)) for words in product(*places))


class _Patterns(dict[str, Phrases]):
    """The grammar's own patterns, each spelled out when it is first needed. A phrase means its own words."""

    def __missing__(self, pattern: str) -> Phrases:
        phrases: Phrases = {}
        for words in spellings(pattern):
            add_phrase(phrases, words, " ".join(words))
        self[pattern] = phrases
        return phrases


PATTERNS = _Patterns()
