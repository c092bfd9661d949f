"""The entries of a card's `effects`. Each is one printed line, and stands for one or more trees."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cardwright.content.formats.document import Steps as Keys
from cardwright.content.model import RulesLine
from cardwright.english.headings import printed_heading
from cardwright.english.prose import tidy
from cardwright.english.tree import Effect, Manual, Node, walk
from cardwright.english.vocabulary import Heading

#: The key of words that are not run. It is also the `Effect.heading` of those that belong under no heading.
MANUAL = "manual"


class Passage:
    """What follows a heading, or an ability's cost."""

    #: As JSON, which reads back to the same thing.
    data: Any
    #: As it is printed.
    text: str
    effects: tuple[Effect, ...]

    def locate(self, node: Node) -> Keys | None:
        """The keys that lead to where a part of its trees is written, or None if it has no such part."""
        return () if node in walk(self.effects) else None


@dataclass(eq=False)
class Words(Passage):
    data: Any
    text: str
    effects: tuple[Effect, ...]


def manual_effect(heading: Heading | None, words: str, flags: tuple[str, ...] = ()) -> Effect:
    manual = (Manual(tidy(words)),)
    if heading is None or heading.sort == "standing":
        return Effect(heading.key if heading else MANUAL, rules=manual, flags=flags)
    return Effect(heading.key, steps=manual, flags=flags)


class Entry:
    """Two entries are equal if they mean the same, however they are written."""

    #: The key that it is written under; None for a plain string.
    key: str | None
    #: As JSON, which reads back to an equal entry.
    data: Any
    line: RulesLine
    effects: tuple[Effect, ...]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Entry) and self.effects == other.effects)

    def __hash__(self) -> int:
        return hash(self.effects)

    def __repr__(self) -> str:
        return f"<Entry {self.data!r}>"

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        return tuple(walk(self.effects))

    @cached_property
    def is_manual(self) -> bool:
        return Manual in map(type, self.nodes)

    def locate(self, node: Node) -> Keys:
        """The keys that lead from its own key to where a part of its trees is written, were it written in full."""
        return ()


@dataclass(eq=False, repr=False)
class Line(Entry):
    """A whole printed line, a number under its heading, or `manual` words."""

    key: str | None
    data: Any
    line: RulesLine
    effects: tuple[Effect, ...]


@dataclass(eq=False, repr=False)
class Headed(Entry):
    """A heading's key and what follows it. Its words and trees are made when they are asked for."""

    key: str
    heading: Heading
    do: Passage
    cost: Passage | None = None
    flags: tuple[str, ...] = ()

    @cached_property
    def data(self) -> Any:
        extras = ({"cost": self.cost.data} if self.cost else {}) | dict.fromkeys(self.flags, True)
        return {self.heading.key: {"do": self.do.data} | extras if extras else self.do.data}

    @cached_property
    def line(self) -> RulesLine:  # type: ignore[override]
        text = f"(Cost: {self.cost.text}) {self.do.text}" if self.cost else self.do.text
        return RulesLine(printed_heading(self.heading, self.flags), text, self.is_manual)

    @cached_property
    def effects(self) -> tuple[Effect, ...]:  # type: ignore[override]
        if not self.cost and not self.flags:
            return self.do.effects
        cost = tuple(step for each in (self.cost.effects if self.cost else ()) for step in (*each.cost, *each.steps))
        return tuple(
            replace(each, cost=cost + each.cost, flags=tuple(dict.fromkeys(self.flags + each.flags)))
            if each.heading == self.heading.key
            else each
            for each in self.do.effects
        )

    def locate(self, node: Node) -> Keys:
        for key, passage in (("cost", self.cost), ("do", self.do)):
            if passage and (keys := passage.locate(node)) is not None:
                return key, *keys
        return ()
