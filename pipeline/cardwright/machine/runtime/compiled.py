"""What the compiler hands to the run time: a game's rules, and the faces and lines of its cards."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from cardwright.content.model import Card
from cardwright.english.tree import Effect
from cardwright.machine.layout import Layout


@dataclass(eq=False, slots=True)
class Rule:
    """A compiled standing rule. Its functions take the state, `you`, `this` and its `Hook.data`, and then more."""

    sort: str
    keys: tuple[int, ...]
    #: Whether it holds now, given the state, `you`, `this` and the data.
    holds: Callable[..., Any] = bool
    #: Whether it is about an event or a card.
    applies: Callable[..., Any] = bool
    run: Callable[..., Any] = bool
    limit: str | None = None
    optional: bool = False
    #: Whether it ends when it has been applied.
    once: bool = False
    #: Whether it may work outside play.
    roams: bool = False
    #: Whether it is about no card but its own, or about none but its controller's. It is then not asked of others.
    only_own: bool = False
    only_yours: bool = False
    line: Line | None = None


@dataclass(eq=False, slots=True)
class Line:
    """One compiled effect of a card. Its functions take the state, `you` and `this`."""

    effect: Effect
    #: Its heading, as it is printed.
    title: str
    run: Callable[..., Any] = bool
    pay: Callable[..., Any] | None = None
    demands: Callable[..., Any] | None = None
    usable: Callable[..., Any] | None = None
    rules: tuple[Rule, ...] = ()
    #: A bit for each verb that it says, and for each flag that it has.
    verbs: int = 0
    flags: int = 0
    #: The zone in which it works, if that is not in play.
    zone: int | None = None
    #: The keyword that it stands for, in lower case and without its numbers.
    keyword: str | None = None
    #: The events that it counts.
    counts: tuple[int, ...] = ()


class Face:
    """What is printed on a card, or has been given to it. A subclass adds a slot for each field and heading."""

    __slots__ = ("card", "id", "keywords", "kind", "lines", "name", "printing", "roaming", "standing", "token")
    card: Card
    #: The same card, for all printings of this one.
    printing: Card
    id: str
    name: str
    kind: str
    token: bool
    keywords: frozenset[str]
    lines: tuple[Line, ...]
    #: The rules that it has in play, and those that it has elsewhere.
    standing: tuple[Rule, ...]
    roaming: tuple[Rule, ...]

    def copy(self) -> Face:
        other = type(self)()
        for slot in (*Face.__slots__, *self.__slots__):
            setattr(other, slot, getattr(self, slot, None))
        return other


class Faces(Protocol):
    blank: Face
    #: A face with another value in a slot.
    with_number: Callable[[Face, str, int], Face]

    def of(self, card: Card) -> Face: ...

    def token(self, base: Face) -> Face: ...

    def derived(self, base: Face, lines: tuple[Line, ...], terms: tuple[tuple[str, str], ...]) -> Face: ...


@dataclass(eq=False)
class Program:
    """A game's compiled rules, as far as the run time calls them."""

    layout: Layout
    faces: Faces
    uses_decks: bool
    #: The setup, then the parts of a turn, which come round again, or of the play.
    #: Each takes the state, `you` and `this`.
    stages: list[Callable[..., Any]] = field(default_factory=list)
    always: Callable[..., Any] | None = None
    attachments_go_to: Callable[..., int] | None = None
    #: For each number that is a field: its key among the hooks, and its slot on a face.
    printed_numbers: tuple[tuple[int, str], ...] = ()
