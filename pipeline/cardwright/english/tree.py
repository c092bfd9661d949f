"""What a card's line means. The parser makes these trees, the wording says them back, and the machine runs them.

Strings that name a kind, a zone, a number, a counter, a verb or a heading are keys of the game's `Vocabulary`.
A node with a `name` other than 0 keeps its result, so that `Them`, `ThatPlayer` or `ThatMany` can point back to it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, dataclass_transform


@dataclass_transform(frozen_default=True)
class Node:
    """Every subclass is a dataclass that compares by value, and is never changed."""

    def __init_subclass__(cls) -> None:
        # Each method that `dataclass` generates is compiled at every start, so the others are written once, below.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash((type(self).__name__, *self.__dict__.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in self.__dict__.items())})"


def walk(value: Any) -> Iterator[Node]:
    """Every node in a node or a tuple, parents first."""
    found: list[Node] = []
    _gather((value,), found)
    return iter(found)


def _gather(parts: Iterable[Any], found: list[Node]) -> None:
    for part in parts:
        if isinstance(part, Node):
            found.append(part)
            _gather(part.__dict__.values(), found)
        elif part and isinstance(part, tuple):
            _gather(part, found)


# Zones that every game has.
IN_PLAY, ATTACHED, ANYWHERE, OUT_OF_THE_GAME = "in play", "attached", "anywhere", "box"

#: A number that every card has: its place in its row, from the left.
POSITION = "position from the left"

# Events that every game has, with their parameters.
TURN_STARTS, TURN_ENDS = "turn starts", "turn ends"  # player
ENTERS_PLAY, LEAVES_PLAY = "enters play", "leaves play"  # card
#: `card` and `zone`, and `from`. Only a `Move` of that card can stand in an `Instead` for it.
GOES_TO = "goes to"
#: `card`, as an effect chooses it in play. `Event.by` is the card that chooses.
TARGETED = "targeted"


# Players


class Players(Node):
    """`opponent` is one of them, and `any` one of all the players: you choose, if there is a choice."""

    which: Literal["you", "opponent", "opponents", "each", "any", "active"]
    name: int = 0


class Controller(Node):
    of: Cards


class Owner(Node):
    of: Cards


class ThatPlayer(Node):
    name: int


#: Several players act one after another, from the turn player on. In a filter or an event, it is any one of them.
Who: TypeAlias = Players | Controller | Owner | ThatPlayer
YOU, OPPONENT = Players("you"), Players("opponent")


# Cards. Each of these stands for a list of cards, which may be empty.


class This(Node):
    """The card that the line is on, or that it was granted to."""


class Host(Node):
    """The card that `of` is attached to."""

    of: Cards = This()


class Candidate(Node):
    """The card that the nearest filter is testing. In the amount of a `Boost`, the card that gets it."""


class Them(Node):
    """A card that has left play keeps its last numbers here, and can be moved from where it went."""

    name: int


class Filter(Node):
    """The cards that fit. A face-down card in play fits no test of its terms, name, numbers or keywords."""

    kinds: tuple[str, ...] = ()
    #: None given: where the verb looks, or else in play. In an event, anywhere.
    zones: tuple[str, ...] = ()
    #: Who controls them, or whose zone it is. None given: anyone, but a verb's subject acts on their own cards.
    whose: Who | None = None
    #: In place of `zones`: `from among them`.
    among: Cards | None = None
    where: tuple[Condition, ...] = ()
    #: Keeps those with the highest or the lowest of a number.
    extreme: tuple[Literal["highest", "lowest"], str] | None = None


class Select(Node):
    """All that fit, or so many of them, picked as the step resolves. Fewer are taken if there are not enough."""

    filter: Filter
    #: None is all of them; with `up_to`, any number of them.
    count: Amount | None = None
    up_to: bool = False
    random: bool = False
    #: By default the verb's subject, or else you. Whoever picks from a hidden zone sees it.
    chooser: Who | None = None
    #: Players who are candidates too, as in `any target`. Only for an `Act` that has a `player_verb`.
    players: Who | None = None
    name: int = 0


class Top(Node):
    """So many cards from one end of a pile."""

    count: Amount
    zone: str
    whose: Who = YOU
    bottom: bool = False
    #: Goes on past `count` cards until one of them fits, as in `reveal cards until you reveal a Soul`.
    until: Filter | None = None
    name: int = 0


class Rest(Node):
    """Those of a named group that no step has moved since."""

    name: int


class Both(Node):
    parts: tuple[Cards, ...]


Cards: TypeAlias = This | Host | Candidate | Them | Select | Top | Rest | Both


class Place(Node):
    """Where cards go."""

    #: `IN_PLAY` is the zone or the slots that hold the card's kind. What finds no room stays where it is.
    zone: str
    #: None is each card's owner; for a zone in play, you, unless the card is in play already.
    whose: Who | None = None
    #: `shuffled` shuffles the zone afterwards. With `either`, you choose the top or the bottom.
    end: Literal["top", "bottom", "shuffled", "either"] = "top"
    #: Limits the empty slots that you choose from: the slot that a card is or was in, or those next to or facing it.
    slot: tuple[Literal["same", "beside", "facing"], Cards] | None = None
    face_down: bool = False


# Amounts


class Number(Node):
    value: int


class Count(Node):
    """How many there are. A `Select` here has no `count`."""

    of: Cards


class NumberOf(Node):
    """A number or a counter of cards."""

    of: Cards
    number: str
    over: Literal["total", "highest", "lowest"] = "total"
    printed: bool = False


class PlayerNumber(Node):
    """A counter or a formula of players, added up. For the table's own, `who` is None."""

    who: Who | None
    counter: str


class Marks(Node):
    """Counters that cards name for themselves: `doom counters`."""

    on: Cards
    mark: str


class EmptySlots(Node):
    zone: str
    whose: Who = YOU


class ThatMany(Node):
    name: int


class Times(Node):
    """How often something has happened; or with `total`, the sum of that parameter."""

    event: Event
    total: str | None = None
    #: `last turn` is the last that `whose` had before this one, or with None the one just before.
    span: Literal["this turn", "last turn", "this game"] = "this turn"
    whose: Who | None = None


class Roll(Node):
    sides: int


class Arithmetic(Node):
    left: Amount
    operator: Literal["+", "-", "*", "/", "/ rounded up", "min", "max"]
    right: Amount


Amount: TypeAlias = Number | Count | NumberOf | PlayerNumber | Marks | EmptySlots | ThatMany | Times | Roll | Arithmetic
ONE = Number(1)


# Conditions. One that is about several cards holds if it holds of any of them.


class Compare(Node):
    left: Amount
    operator: Literal["<", "<=", "==", "!=", ">=", ">"]
    right: Amount


class Fits(Node):
    """The filter's `zones` are anywhere, if it gives none."""

    cards: Cards
    filter: Filter


class HasTerm(Node):
    cards: Cards
    field: str
    word: str


class Described(Node):
    """One of the game's adjectives."""

    cards: Cards
    adjective: str


class Has(Node):
    """`word` is the name, the keyword, or the key of the heading."""

    cards: Cards
    what: Literal["name", "keyword", "heading"]
    word: str


class InState(Node):
    """`new` came into play this turn; `carrying` has something attached; `plain` has no effects."""

    cards: Cards
    state: Literal["face-down", "token", "new", "carrying", "plain"]


class Related(Node):
    """`beside` and `facing` are about slots, or a row; `sharing` is a word of `field`, or with None the name."""

    cards: Cards
    relation: Literal["is", "beside", "facing", "attached to", "sharing"]
    other: Cards
    field: str | None = None


class InSlot(Node):
    cards: Cards
    slot: str


class IsTurnOf(Node):
    who: Who


class Holds(Node):
    """One of the game's conditions, with an argument for each of its parameters."""

    condition: str
    arguments: tuple[tuple[str, Argument], ...] = ()


class Not(Node):
    condition: Condition


class AllOf(Node):
    conditions: tuple[Condition, ...]


class AnyOf(Node):
    conditions: tuple[Condition, ...]


Condition: TypeAlias = (
    Compare | Fits | HasTerm | Described | Has | InState | Related | InSlot | IsTurnOf | Holds | Not | AllOf | AnyOf
)
#: What fills a parameter. A string is a word, such as a suit.
Argument: TypeAlias = Cards | Who | Amount | Place | str


class Event(Node):
    """Something that may happen: a verb or a rule of the game, or one of those that every game has."""

    verb: str
    #: What each parameter must fit. One that is left out may be anything. A `Select` here has no `count`.
    arguments: tuple[tuple[str, Argument], ...] = ()
    #: The card whose effect does it.
    by: Cards | None = None
    #: Names for its parameters. The parameter `by` is that card.
    names: tuple[tuple[str, int], ...] = ()
    #: Tested as it happens, and may use those names.
    when: Condition | None = None


class Duration(Node):
    """Whatever is given to a card also ends when the card leaves play."""

    kind: Literal[
        "this turn",
        "permanently",
        "until next turn",  # until `whose` next turn starts
        "through next turn",  # until `whose` next turn ends
        "during next turn",  # only in `whose` next turn
        "while this is in play",
        "named",  # until the rules say that `named` is over
    ]
    whose: Who = YOU
    named: str | None = None


THIS_TURN, PERMANENTLY = Duration("this turn"), Duration("permanently")


class Change(Node):
    number: str
    amount: Amount
    how: Literal["add", "set"] = "add"
    #: It takes the number no lower than this.
    least: int = 0


# Steps


class Act(Node):
    """A verb of the game, with an argument for each parameter.

    With a player for its subject it picks and acts on cards one at a time. Otherwise it picks them all first.
    """

    verb: str
    arguments: tuple[tuple[str, Argument], ...] = ()
    #: For a verb that takes its number out of a pile: the player may stop after each card.
    up_to: bool = False
    #: The verb with the same words that takes a player, for those among `Select.players`.
    player_verb: str | None = None
    #: Names the cards that such a verb takes out of its pile, as in `Mill a card. If it is…`.
    name: int = 0


class Move(Node):
    cards: Cards
    to: Place
    #: Everyone sees them.
    revealed: bool = False
    #: You choose the order in which they go.
    any_order: bool = False


class Swap(Node):
    """Two cards in play change places, and controllers with them."""

    first: Cards
    second: Cards


class Choose(Node):
    """Picks cards or a player, for later steps to point back to."""

    what: Cards | Who


class Show(Node):
    """`look at` shows cards to you, and `reveal` to each player."""

    cards: Cards
    to: Who


class Shuffle(Node):
    zone: str
    whose: Who = YOU


class Remember(Node):
    """Works out an amount once, for `ThatMany`. With `chosen`, you choose a number from 0 up to it."""

    amount: Amount
    name: int
    chosen: bool = False


class ChangeCounter(Node):
    """A counter of players, of cards, or with None of the table. It stops at 0."""

    of: Who | Cards | None
    counter: str
    amount: Amount
    how: Literal["add", "take", "set"] = "add"


class ChangeMarks(Node):
    """`each` is what one such counter adds to the card's numbers: `a +200 ATTACK counter`."""

    on: Cards
    mark: str
    amount: Amount
    how: Literal["add", "take"] = "add"
    each: tuple[tuple[str, int], ...] = ()


class Modify(Node):
    """Amounts are worked out once, after the cards are picked. One that holds `Candidate` is, for each card."""

    cards: Cards
    changes: tuple[Change, ...]
    duration: Duration


class Grant(Node):
    """Gives cards lines of their own. `It can't attack this turn` grants `This can't attack`."""

    cards: Cards
    effects: tuple[Effect, ...]
    duration: Duration
    #: Words that its fields gain, as (field, word).
    terms: tuple[tuple[str, str], ...] = ()


class Remove(Node):
    """Cards lose one keyword, or with None all their lines. With `modifiers`, also all that they have been given."""

    cards: Cards
    duration: Duration
    keyword: str | None = None
    modifiers: bool = False


class Token(Node):
    """A card that a line describes in full, or with no `kind` just names."""

    title: str
    kind: str | None = None
    numbers: tuple[tuple[str, int], ...] = ()
    terms: tuple[tuple[str, str], ...] = ()
    effects: tuple[Effect, ...] = ()


class Create(Node):
    """Makes tokens, or copies of cards as they are printed. With no `whose`, the place is yours."""

    what: Token | Cards
    to: Place
    count: Amount = ONE
    name: int = 0


class Become(Node):
    """Cards take on all that is printed on another."""

    cards: Cards
    what: Token | Cards
    duration: Duration = PERMANENTLY


class TakeControl(Node):
    """It needs room on the new side. When it ends, the card goes back if there is room there."""

    cards: Cards
    duration: Duration
    by: Who = YOU


class Attach(Node):
    cards: Cards
    to: Cards


class Run(Node):
    """Carries out what cards have under a heading, for you."""

    cards: Cards
    heading: str


class Lasting(Node):
    """Rules that hold for a time, whatever becomes of this card. With `once`, they end when one has been applied."""

    rules: tuple[Rule, ...]
    duration: Duration
    once: bool = False


class If(Node):
    condition: Condition
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


class Pay(Node):
    """`You may X`, `You may X to Y`, `X. If you do, Y` and `Y unless they X`.

    The cost is paid in full or not at all. `who` is asked, if it is `optional` and can be paid. Inside the cost and
    the outcomes, `YOU` is still the card's controller.
    """

    cost: tuple[Step, ...]
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()
    who: Who = YOU
    optional: bool = True


class Modes(Node):
    """`Choose one`. The move is `choose 1`, `choose 2` and so on."""

    modes: tuple[tuple[Step, ...], ...]
    count: int = 1
    up_to: bool = False
    who: Who = YOU
    random: bool = False


class ForEach(Node):
    """Steps for each player or each card in turn, which has `name` meanwhile."""

    of: Who | Cards
    name: int
    steps: tuple[Step, ...]


class Repeat(Node):
    times: Amount
    steps: tuple[Step, ...]


class Fate(Node):
    who: Who
    what: Literal["wins", "loses", "takes an extra turn", "skips a turn"]


class Manual(Node):
    """Words for people to carry out."""

    words: str


Step: TypeAlias = (
    Act | Move | Swap | Choose | Show | Shuffle | Remember | ChangeCounter | ChangeMarks | Modify | Grant | Remove
    | Create | Become | TakeControl | Attach | Run | Lasting | If | Pay | Modes | ForEach | Repeat | Fate | Manual
)  # fmt: skip


# Rules: what holds for as long as its card is at work. Nothing in them is picked, but in their steps.


class Boost(Node):
    """Its tests and amounts read cards' numbers as printed, so that no number depends on itself."""

    cards: Cards
    changes: tuple[Change, ...]


class Give(Node):
    """The cards have these lines and terms; or with `loses`, none of their own lines."""

    cards: Cards
    effects: tuple[Effect, ...] = ()
    terms: tuple[tuple[str, str], ...] = ()
    loses: bool = False
    #: How many times what they have under a heading is carried out, as (heading, times). It may be 0.
    repeats: tuple[tuple[str, int], ...] = ()


class Cant(Node):
    event: Event


class Must(Node):
    """It binds where the game's rules ask `must(…)`: see `Verb.compellable`."""

    event: Event


class Instead(Node):
    """With no steps, it just prevents the event."""

    event: Event
    steps: tuple[Step, ...]
    optional: bool = False
    limit: Limit | None = None


class Adjust(Node):
    """Changes an event's number before it happens. `to` may use the event's names: `takes 1 less damage`."""

    event: Event
    parameter: str
    to: Amount


class Whenever(Node):
    """Queues its steps. One whose event is about `This` works wherever the card is."""

    event: Event
    steps: tuple[Step, ...]
    limit: Limit | None = None


class While(Node):
    condition: Condition
    then: tuple[Rule, ...]
    otherwise: tuple[Rule, ...] = ()


Rule: TypeAlias = Boost | Give | Cant | Must | Instead | Adjust | Whenever | While | Manual
Limit: TypeAlias = Literal["once a turn", "once a game"]


class Effect(Node):
    """One thing that a card has. A printed line is one or more of them. Its heading's `sort` says which parts count."""

    heading: str
    steps: tuple[Step, ...] = ()
    #: An ability's cost.
    cost: tuple[Step, ...] = ()
    rules: tuple[Rule, ...] = ()
    #: As in `REGENERATE 2`.
    number: int = 0
    #: Words that stand before the heading, such as `quick`.
    flags: tuple[str, ...] = ()
    limit: Limit | None = None
    #: The zone in which an ability or its rules work, if that is not in play.
    zone: str | None = None
    #: An ability can be used only while this holds.
    only_if: Condition | None = None
    #: The keyword that it is the meaning of. One that the rules themselves carry out has nothing but this.
    keyword: str | None = None
