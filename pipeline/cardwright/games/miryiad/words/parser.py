"""Reads words into steps. A text is understood whole, or refused where it stops making sense."""

from __future__ import annotations

from functools import lru_cache

from pydantic import ValidationError

from cardwright.content.values import Invalid
from cardwright.games.miryiad.effects.steps import Step
from cardwright.games.miryiad.words.grammar import Word
from cardwright.games.miryiad.words.hints import could_follow, spoken, stopped_at
from cardwright.games.miryiad.words.phrases import Phrases, atoms_of
from cardwright.games.miryiad.words.table import END, Machine, grammar

LONGEST = 2000


@lru_cache(maxsize=8)
def phrases(types: tuple[str, ...], standing: bool) -> Phrases:
    terminals = grammar().terminals.items()
    return Phrases(((name, each.spellings) for name, each in terminals if each.standing in (None, standing)), types)


def parse(text: str, types: tuple[str, ...], speech: str = "steps") -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    """The cost and the steps that a text says. Raises Invalid.

    `speech` is `steps`; or `standing`, for a STATIC or a GRAFT; or `ability`, the only one that may start with a cost.
    """
    if len(text) > LONGEST:
        raise Invalid(f"these words run to more than {LONGEST:,} characters", "shorten them", code="bad-words")
    cost, steps = _Reading(text, types, speech).read()
    return tuple(cost), tuple(steps)


class _Reading:
    def __init__(self, text: str, types: tuple[str, ...], speech: str) -> None:
        self.text, self.atoms, self.types = text, atoms_of(text), types
        self.start = "ability" if speech == "ability" else "steps"
        self.standing = speech == "standing"
        self.phrases = phrases(types, self.standing)
        #: The words that have been taken, each with the index of its first atom.
        self.taken: list[tuple[int, Word]] = []

    def read(self) -> tuple[list[Step], list[Step]]:
        machine, index = Machine(self.start), 0
        while index < len(self.atoms):
            word, after = self.phrases.longest(self.text, self.atoms, index, machine.takes)
            if word is None:
                raise self._refusal(index)
            self._feed(machine, word)
            self.taken.append((index, word))
            index = after
        if not machine.takes(END):
            raise self._refusal(index)
        self._feed(machine, Word(END, "", len(self.text), ""))
        cost, steps = machine.meanings[0]
        return cost, steps

    def _feed(self, machine: Machine, word: Word) -> None:
        try:
            machine.feed(word)
        except ValidationError as error:  # in the step that the last word finished
            fault, last = error.errors()[0], self.taken[-1][1]
            cause = fault.get("ctx", {}).get("error")
            why = f"ends something that cannot be: {cause or 'a number is out of range'}"
            raise last.refusal(why, getattr(cause, "hint", None) or "use a number from 0 up") from None

    def _refusal(self, index: int) -> Invalid:
        """What is wrong, when the atom at `index` starts nothing that can follow the words taken."""
        machine, begun = Machine(self.start), []
        for start, word in self.taken:
            # Only one of the last few words can be the start of a longer phrase.
            if index - start < 10:
                begun.append(self.phrases.unfinished(self.atoms, start, machine.accepted()))
            machine.feed(word)
        accepted = machine.accepted() & (self.phrases.root.within | {END})
        begun.append(self.phrases.unfinished(self.atoms, index, accepted))
        furthest = max(phrase.stop for phrase in begun)
        words = [word for phrase in begun if phrase.stop == furthest for word in phrase.wanted]
        shown = [spoken([word]) for word in words]
        if furthest == index:
            shown = could_follow(accepted, self.types, self.standing)
        return stopped_at(self.text, self.atoms, furthest, shown, words)
