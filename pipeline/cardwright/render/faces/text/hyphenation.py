"""Breaking a word at the end of a line."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from cardwright.render.faces.text.segments import SOFT_HYPHEN, characters
from cardwright.render.faces.text.words import Run, Word

#: The fewest letters that a dictionary may leave before and after a hyphen, and the fewest in the word.
_BEFORE, _AFTER, _SHORTEST = 2, 3, 6
_LETTERS = re.compile(rf"[^\W\d_]{{{_SHORTEST},80}}")
#: Anything longer is an address or a code, and may be cut anywhere if nothing else helps.
LONGEST_WORD = 32


class Hyphenation(NamedTuple):
    """How freely the words of a paragraph are broken. A soft hyphen can always be used."""

    #: Whose dictionary to use; None for no dictionary.
    language: str | None = None
    #: Whether it serves to fill lines, and not only for a word that is wider than a whole line.
    fills_lines: bool = False
    may_chop: bool = False


class Halves(NamedTuple):
    head: Word
    tail: Word


@cache
def dictionary(language: str) -> Any:
    """None if there is none for the language."""
    import pyphen

    # Thai's patterns find where words end, and it uses no hyphen.
    name = None if language.startswith("th") else pyphen.language_fallback(language)
    return name and pyphen.Pyphen(lang=name, left=_BEFORE, right=_AFTER)


def hyphenated(word: Word, room: float, language: str | None) -> Halves | None:
    """The word in two, with as much in the first half as fits in `room`. Its own soft hyphens outrank a dictionary."""
    text = word.text
    if SOFT_HYPHEN in text:
        places = [at + 1 for at, letter in enumerate(text.rstrip(" " + SOFT_HYPHEN)) if at and letter == SOFT_HYPHEN]
    else:
        places = _syllables(text, language) if language else []
    halves = _longest_fitting(word, places, "-", room)
    if halves and SOFT_HYPHEN not in text and len(places) > 1:
        # The rest is no word of the dictionary's, so it takes its places along.
        taken = len(halves.head.text) - len("-")
        return halves._replace(tail=_with_soft_hyphens(halves.tail, [at - taken for at in places if at > taken]))
    return halves


def chopped(word: Word, room: float) -> Halves | None:
    """The same between any two characters, and with no hyphen."""
    text = word.text.rstrip(" ")
    return _longest_fitting(word, list(accumulate(map(len, characters(text))))[:-1], "", room)


@lru_cache(maxsize=4096)
def _syllables(text: str, language: str) -> list[int]:
    if not (words := list(_LETTERS.finditer(text))) or not (patterns := dictionary(language)):
        return []
    # A place that comes with data would change the word's spelling.
    return [word.start() + at for word in words for at in patterns.positions(word[0]) if not at.data]


def _longest_fitting(word: Word, places: list[int], hyphen: str, room: float) -> Halves | None:
    best = None
    for at in places:
        head = word.with_runs(list(_stretch(word, 0, at, hyphen)))
        if head.width > room:
            break
        best = at, head._replace(space=0, ends=True)
    return best and Halves(best[1], word.with_runs(list(_stretch(word, best[0], len(word.text), ""))))


def _stretch(word: Word, start: int, end: int, ending: str) -> Iterator[Run]:
    """Some of a word's letters, shaped anew: a ligature may have lain across the cut."""
    at = 0
    for run in word.runs:
        text = run.text[max(0, start - at) : max(0, end - at)]
        at += len(run.text)
        more = ending if text and at >= end else ""
        if text == run.text and not (more and len(text) > 1):
            yield from (run, *run.style.runs(more, run.level)) if more else (run,)
        elif text:
            yield from run.style.runs(text + more, run.level)


def _with_soft_hyphens(word: Word, places: list[int]) -> Word:
    runs, start = [], 0
    for run in word.runs:
        letters = (letter + SOFT_HYPHEN * (at in places) for at, letter in enumerate(run.text, start + 1))
        runs.append(run._replace(text="".join(letters)))
        start += len(run.text)
    return word._replace(runs=tuple(runs))
