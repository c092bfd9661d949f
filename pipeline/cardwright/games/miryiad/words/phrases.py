"""Finds the grammar's terminals in a text, a phrase at a time."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from cardwright.content.names import fold
from cardwright.games.miryiad.effects.filters import LARGEST
from cardwright.games.miryiad.words.grammar import TYPE, Word

# A number, a word, or any other single mark: nothing but white space is passed over.
_ATOM = re.compile(r"[-+−–]?(?:\d{1,3}(?:,\d{3})+|\d+)(?!\w)|\w+(?:['’ʼ-]\w+)*|\S")
_NUMBER = re.compile(r"[-+]?[0-9][0-9,]*")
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
        # Any number too long to be worth reading is simply too large.
        number = (int(word.replace(",", "")) if len(word) < 20 else LARGEST + 1) if _NUMBER.fullmatch(word) else None
        atoms.append(Atom(word, found.start(), found.end(), _NUMBERS.get(word, number)))
    return atoms


def spelled_out(spellings: str) -> Iterator[tuple[str, ...]]:
    """Every phrase that a terminal's spellings allow, the fullest form of the first one first."""
    for spelling in spellings.split("|"):
        choices = [
            [*part[1:-1].split("/"), ""] if len(part) > 2 and part[0] == "(" else part.split("/")
            for part in spelling.split()
        ]
        yield from (tuple(filter(None, words)) for words in product(*choices))


@dataclass(slots=True)
class Node:
    """The phrases that start with certain words."""

    next: dict[str, Node] = field(default_factory=dict)
    #: The terminals that end here, each with its text.
    ends: dict[str, str] = field(default_factory=dict)
    #: The terminals that end here or further on.
    within: set[str] = field(default_factory=set)


class Unfinished(NamedTuple):
    """A phrase that began well: the atom at which it went wrong, and the words that would have gone on."""

    stop: int
    wanted: list[str]


class Phrases:
    """Every phrase of the grammar, and a game's types."""

    def __init__(self, terminals: Iterable[tuple[str, str]], types: Iterable[str]) -> None:
        self.root = Node()
        for name, spellings in terminals:
            for words in spelled_out(spellings):
                self._add(name, words, " ".join(words))
        for plural in ("", "s"):
            for word in types:
                self._add(TYPE, [atom.text for atom in atoms_of(word + plural)], word)

    def _add(self, terminal: str, words: Iterable[str], text: str) -> None:
        node = self.root
        for word in words:
            node = node.next.get(word) or node.next.setdefault(word, Node())
            node.within.add(terminal)
        node.ends.setdefault(terminal, text)

    def longest(self, text: str, atoms: list[Atom], start: int, wanted: Container[str]) -> tuple[Word | None, int]:
        """The longest of the `wanted` terminals that stands at an atom, and the index of the atom after it."""
        best, after = None, start
        for node, index, number in self._walk(self.root, atoms, start):
            terminal = next((name for name in node.ends if name in wanted), None)
            if terminal and index > after:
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
            if words and index > furthest.stop:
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
