"""Finds the grammar's terminals in a text, a phrase at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

from cardwright.content.names import fold
from cardwright.games.miryiad.effects.filters import LARGEST
from cardwright.games.miryiad.words.grammar import TYPE, Word

# A number, a word, or any other single mark: nothing but white space is passed over.
_ATOM = re.compile(
    r"\([0-9]+\)|(?:\+ ?|[-−–])?(?:\d{1,3}(?:,\d{3})+|\d+)(?!\w)|\w+(?:['’ʼ-]\w+)*(?:(?<=[sS])['’ʼ])?|\S"
)
_NUMBER = re.compile(r"\(?([-+]?) ?([0-9][0-9,]*)\)?")
_SAME = {"&": "and", "!": ".", "atk": "attack", "till": "until", "opposing": "enemy"} | {
    f"face{way}": f"face-{way}" for way in ("up", "down")
}
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_SMALL.split())} | {"a": 1, "an": 1}


class Atom(NamedTuple):
    """One word, number or mark."""

    text: str
    start: int
    end: int
    number: int | None


def atoms_of(text: str) -> list[Atom]:
    atoms = []
    for found in _ATOM.finditer(text):
        word = fold(found[0]).replace("−", "-").replace("–", "-")
        number = _NUMBERS.get(word)
        if digits := _NUMBER.fullmatch(word):
            # Any number too long to be worth reading is simply too large.
            number = int(digits[1] + digits[2].replace(",", "")) if len(word) < 20 else LARGEST + 1
        atoms.append(Atom(_SAME.get(word, word), found.start(), found.end(), number))
    return atoms


#: The words that can stand at each place of a phrase, with "" among them where none need.
Places = list[list[str]]


def _places(spelling: str) -> Places:
    return [
        [*part[1:-1].split("/"), ""] if len(part) > 2 and part[0] == "(" else part.split("/")
        for part in spelling.split()
    ]


def spelled_out(spellings: str) -> Iterator[tuple[str, ...]]:
    """Every phrase that a terminal's spellings allow, the fullest form of the first one first."""
    for spelling in spellings.split("|"):
        yield from (tuple(filter(None, words)) for words in product(*_places(spelling)))


class Rest(NamedTuple):
    """What is still to come of a phrase."""

    terminal: str
    places: Places
    #: Its text, if that is not its words.
    text: str | None = None


class Node:
    """The phrases that start with certain words. There are thousands, so only those that a text begins are followed."""

    def __init__(self, words: str, rests: list[Rest]) -> None:
        self._words, self._rests = words, rests

    @cached_property
    def next(self) -> dict[str, Node]:
        following: dict[str, list[Rest]] = {}
        for terminal, places, text in self._rests:
            for index, words in enumerate(places, 1):
                for word in filter(None, words):
                    following.setdefault(word, []).append(Rest(terminal, places[index:], text))
                if "" not in words:
                    break
        return {word: Node(f"{self._words} {word}".lstrip(), rests) for word, rests in following.items()}

    @cached_property
    def ends(self) -> dict[str, str]:
        """The terminals that end here, each with its text."""
        ends: dict[str, str] = {}
        for terminal, places, text in self._rests:
            if all("" in words for words in places):
                ends.setdefault(terminal, text or self._words)
        return ends

    @cached_property
    def within(self) -> set[str]:
        """The terminals that end here or further on."""
        return {rest.terminal for rest in self._rests}


class Unfinished(NamedTuple):
    """A phrase that began well: the atom at which it went wrong, and the words that would have gone on."""

    stop: int
    wanted: list[str]


class Phrases:
    """Every phrase of the grammar, and a game's types."""

    def __init__(self, terminals: Iterable[tuple[str, str]], types: Iterable[str]) -> None:
        rests = [Rest(name, _places(spelling)) for name, spellings in terminals for spelling in spellings.split("|")]
        rests += [
            Rest(TYPE, [[atom.text] for atom in atoms_of(word + ending)], word)
            for ending in ("", "s", "-type", " type")
            for word in types
        ]
        self.root = Node("", rests)

    def longest(
        self, text: str, atoms: list[Atom], start: int, wanted: Callable[[str], bool]
    ) -> tuple[Word | None, int]:
        """The longest of the `wanted` terminals that stands at an atom, and the index of the atom after it."""
        best, after = None, start
        for node, index, number in self._walk(self.root, atoms, start):
            terminal = index > after and next(filter(wanted, node.ends), None)
            if terminal:
                offset = atoms[start].start
                best = Word(terminal, node.ends[terminal], offset, text[offset : atoms[index - 1].end], number)
                after = index
        if best and abs(best.number) > LARGEST:
            raise best.refusal("is too large", f"use a number up to {LARGEST:,}")
        return best, after

    def unfinished(self, atoms: list[Atom], start: int, wanted: set[str]) -> Unfinished:
        """The furthest that any of the `wanted` terminals gets from an atom, with more of it to come."""
        furthest = Unfinished(start, [])
        for node, index, _ in self._walk(self.root, atoms, start):
            words = [word for word, rest in node.next.items() if rest.within & wanted]
            if words and (index > furthest.stop or not furthest.wanted):
                furthest = Unfinished(index, words)
        return furthest

    def _walk(self, node: Node, atoms: list[Atom], index: int, number: int = 0) -> Iterator[tuple[Node, int, int]]:
        """Each node that the atoms lead to, with the index after them and the number that they held."""
        yield node, index, number
        if index < len(atoms):
            atom = atoms[index]
            if atom.text in node.next and atom.text != "#":
                yield from self._walk(node.next[atom.text], atoms, index + 1, number)
            if atom.number is not None and "#" in node.next:
                yield from self._walk(node.next["#"], atoms, index + 1, atom.number)
