"""All that changes in a match. It can be copied at any decision, even in the middle of an effect."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from cardwright.engine.dice import Dice
from cardwright.engine.events import Event
from cardwright.engine.interpreter import Outcome
from cardwright.machine.layout import BOX
from cardwright.machine.runtime.compiled import Face, Line, Program, Rule
from cardwright.machine.runtime.seating import seating

#: The steps that the rules may take between two decisions.
FUEL = 2_000_000
MOST_CARDS = 5_000
#: A function that is still to be called with the state and these arguments. It is true if it stops at a decision.
Frame: TypeAlias = tuple[Callable[..., Any], tuple[Any, ...]]
#: One answer to a question: its `MoveForm`, and a value for each of that form's blanks.
Option: TypeAlias = tuple[Any, ...]


class Fault(Exception):
    """The rules cannot go on. Its arguments are the cause and the fix."""


class Endless(Exception):
    """Effects set each other off without end, and may never ask anything."""


class GameOver(Exception):
    pass


class Jump(Exception):
    """The rules leave all that they are doing, for the stage that is its argument."""


class Until(NamedTuple):
    kind: str
    #: The player, card or name that `kind` speaks of.
    whose: Any = 0
    since: int = 0


@dataclass(slots=True)
class Hook:
    """A rule or a modifier that is in force. It is never changed; freezing it would make it slow to create."""

    rule: Rule
    card: int
    #: 0 if it is `card`'s own, and so ends when that leaves play.
    you: int = 0
    data: Any = ()
    #: None if it is on the card's face.
    until: Until | None = None


@dataclass(eq=False, slots=True)
class Prompt:
    """What a question is about."""

    #: Words that follow "p1 must", with `{0}`… for `details`.
    words: str
    details: tuple[Any, ...] = ()
    default: Option | None = None
    #: Whether it offers moves, and is not a choice inside one.
    offer: bool = False
    #: The card whose effect asks.
    source: int = 0


class Question(NamedTuple):
    #: Players count from 1 here, and seats from 0.
    player: int
    options: Sequence[Option]
    prompt: Prompt


@dataclass(slots=True)
class Departure:
    """What is remembered of a card that has left play."""

    became: int
    source: int
    target: int
    #: What it was attached to, and the cards that were next to it in its zone.
    host: int
    neighbours: Sequence[int]


def suspend(s: State, player: int, options: Sequence[Option], prompt: Prompt) -> bool:
    """Stop the rules until someone answers."""
    if not player:
        raise Fault("no one is asked", "check that there is such a player before this")
    s.question = Question(player, options, prompt)
    return True


_SHARED = (
    *("program", "places", "seating", "outcome", "question", "answer", "busy", "turn", "active", "first", "stage"),
    *("next_player", "extra_turns", "skipped_turns", "pool", "attached", "host", "known", "marks", "spent", "queue"),
    *("history", "past", "applying", "given", "giving", "moved", "by_hand", "careful", "payments", "timed"),
)
_COPIED = ("stack", "occupant", "values", "hooks", "face", "printed", "place", "owner", "controller", "face_down")
_COPIED_TOO = ("since", "went")
_OWN = ("ask", "counters", "dice", "fuel", "log", "piles", "skips", "unwound", "uses", "watched_since")


class State:
    """Card 0 is no card. Piles, mappings and tuples are replaced and never changed, so that copies can share them."""

    __slots__ = (*_SHARED, *_COPIED, *_COPIED_TOO, *_OWN)

    def __init__(self, program: Program, players: int, dice: Dice) -> None:
        layout = program.layout
        self.program, self.places, self.dice = program, layout.places, dice
        self.seating = seating(players, layout.rules.teams, tuple(range(1, players + 1)))
        self.outcome: Outcome | None = None

        #: Is handed each question. It sets `answer` and is false, or it calls `suspend`.
        self.ask: Callable[[State, int, Sequence[Option], Prompt], bool] = suspend
        #: For a bot's trials: is told who is about to be offered moves, and whether they may pass. If it is true,
        #: they pass, and the moves are not even listed.
        self.skips: Callable[[State, int, bool], bool] | None = None
        self.question: Question | None = None
        self.answer: Any = None
        #: What is left to do, with the next thing last; and the frames that are on their way there.
        self.stack: list[Frame] = []
        self.unwound: list[Frame] = []
        self.fuel, self.watched_since = FUEL, 0.0
        #: How many moves are under way.
        self.busy = 0
        #: Whether people carry out `manual` words.
        self.by_hand = False
        self.log: list[Event] | None = []
        #: For statistics: (`drawn`, `played` or `fired`, the player, the face).
        self.uses: list[tuple[str, int, Face]] | None = []

        self.turn, self.active, self.first, self.stage, self.next_player = 0, 1, 0, 0, 0
        self.extra_turns: tuple[int, ...] = ()
        self.skipped_turns: tuple[int, ...] = ()
        #: The cards in each zone, with the top last; the card in each slot; the table's and the players' counters.
        self.piles: list[list[int]] = [[] for _ in range(layout.first_slot)]
        self.occupant = [0] * len(layout.places)
        self.values = layout.values[:]

        self.face, self.printed = [program.faces.blank], [program.faces.blank]
        self.place, self.owner, self.controller, self.face_down, self.since = [0], [0], [0], [False], [-1]
        self.counters: list[list[Any]] = [[counter.start] for counter in layout.counters["card"].values()]
        self.went: list[Departure | None] = [None]
        #: The shared pile in which each card was last shuffled, if any: no one knows which of those is which.
        self.pool: dict[int, int] = {}
        self.attached: dict[int, tuple[int, ...]] = {}
        self.host: dict[int, int] = {}
        #: Hidden cards that have been shown, each with a bit for every player who saw it.
        self.known: dict[int, int] = {}
        self.marks: dict[tuple[int, str], int] = {}

        self.hooks: list[tuple[Hook, ...]] = [()] * layout.hook_count
        #: The keys that have a hook which lasts only for a while.
        self.timed: tuple[int, ...] = ()
        self.queue: tuple[Frame, ...] = ()
        #: What has been used once in this turn or this game, with that limit.
        self.spent: dict[tuple[int, object], str] = {}
        #: What the costs of abilities were paid with, until their effects ask.
        self.payments: tuple[tuple[int, Line, tuple[Any, ...]], ...] = ()
        self.history: tuple[tuple[int, int, tuple[Any, ...]], ...] = ()
        #: For each earlier turn, whose it was and its `history`.
        self.past: tuple[tuple[int, tuple[tuple[int, int, tuple[Any, ...]], ...]], ...] = ()
        #: The replacements that are under way. None applies to what it causes itself.
        self.applying: tuple[Hook, ...] = ()
        #: What each card is being given by others, and whether there may be any such thing.
        self.given: dict[int, tuple[Any, ...]] = {}
        self.giving = False
        self.moved = 0
        #: Whether anything may have to follow a card that only moves between zones out of play.
        self.careful = False

    def copy(self) -> State:
        """It shares the dice, keeps no log, and stops at each question."""
        other = State.__new__(State)
        other.program, other.places, other.seating = self.program, self.places, self.seating
        other.outcome, other.question, other.answer = self.outcome, self.question, self.answer
        other.busy, other.turn, other.active, other.first = self.busy, self.turn, self.active, self.first
        other.stage, other.next_player, other.moved = self.stage, self.next_player, self.moved
        other.extra_turns, other.skipped_turns, other.pool = self.extra_turns, self.skipped_turns, self.pool
        other.attached, other.host, other.known, other.marks = self.attached, self.host, self.known, self.marks
        other.spent, other.queue, other.history, other.applying = self.spent, self.queue, self.history, self.applying
        other.given, other.giving, other.by_hand, other.careful = self.given, self.giving, self.by_hand, self.careful
        other.payments, other.past, other.timed = self.payments, self.past, self.timed
        other.stack, other.occupant, other.values = self.stack[:], self.occupant[:], self.values[:]
        other.hooks, other.face, other.printed, other.place = (
            self.hooks[:],
            self.face[:],
            self.printed[:],
            self.place[:],
        )
        other.owner, other.controller, other.face_down = self.owner[:], self.controller[:], self.face_down[:]
        other.since, other.went = self.since[:], self.went[:]
        other.piles, other.counters = self.piles[:], list(map(list.copy, self.counters))
        other.ask, other.dice, other.fuel, other.unwound = suspend, self.dice, FUEL, []
        other.watched_since = 0.0
        other.log = other.uses = other.skips = None
        return other

    def add_cards(self, faces: Sequence[Face], owner: int, place: int = BOX) -> range:
        """New cards, which are said to be at `place` but are not yet listed there."""
        first, count = len(self.face), len(faces)
        if first + count > MOST_CARDS:
            raise Fault(
                f"there are more than {MOST_CARDS:,} cards in the game", "make fewer tokens, or lower `quantity`"
            )
        self.face += faces
        self.printed += faces
        self.place += [place] * count
        self.owner += [owner] * count
        self.controller += [owner] * count
        self.face_down += [False] * count
        self.since += [-1] * count
        self.went += [None] * count
        for values in self.counters:
            values += values[:1] * count
        return range(first, first + count)

    def add_card(self, face: Face, owner: int, controller: int, place: int) -> int:
        """As `add_cards`, and quicker for one."""
        card = len(self.face)
        if card >= MOST_CARDS:
            self.add_cards((face,), owner, place)
        self.face.append(face)
        self.printed.append(face)
        self.place.append(place)
        self.owner.append(owner)
        self.controller.append(controller)
        self.face_down.append(False)
        self.since.append(-1)
        self.went.append(None)
        for values in self.counters:
            values.append(values[0])
        return card

    def cards_at(self, place: int) -> list[int]:
        if place < len(self.piles):
            return self.piles[place]
        return [self.occupant[place]] if self.occupant[place] else []


def now(s: State, card: int) -> int:
    """The card itself; or if it has left play, what it became, for as long as that lies where it went."""
    went = s.went[card]
    return card if went is None else went.became if s.place[went.became] == went.target else 0


def last_place(s: State, card: int) -> int:
    went = s.went[card]
    return went.source if went else s.place[card]


def last_host(s: State, card: int) -> int:
    """What a card is attached to, or was when it left play."""
    went = s.went[card]
    return s.host.get(now(s, card), 0) or (went.host if went else 0)
