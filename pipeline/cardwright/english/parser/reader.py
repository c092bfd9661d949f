"""The place that has been reached in a line, and what has been spoken of so far.

The grammar is a chain of classes, one in each file, each of which adds a part of English to the one before. A rule
returns None if the words ahead are not what it reads. The few that are needed before their turn are declared here.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from cardwright.english import tree as t
from cardwright.english.parser.lexicon import Lexicon
from cardwright.english.parser.tokens import PATTERNS, Phrases, Tokens

#: Stand-ins, until a clause is whole: each of several players in turn, the subject of a rule, and X.
EACH_IN_TURN, SUBJECT, X = t.ThatPlayer(-1), t.Them(-2), t.ThatMany(-3)
THIS, CANDIDATE, EACH = t.This(), t.Candidate(), t.Players("each")
#: Stands for the slot or the term that a player has chosen.
CHOSEN = "?"
#: How often a reader may go back over words, before the line is called too tangled.
_PATIENCE = 20_000


class NeedsNames(Exception):
    """Something points back. The line is read again, with a name on all that could be pointed to."""


class Tangled(Exception):
    """The line takes too much work."""


@dataclass(slots=True)
class Noun:
    """What has been said of some cards or players. The verb makes a `Select` of it."""

    start: int
    end: int = 0
    #: Cards that need no filter: `this Soul`, `them`, `the top card of your deck`.
    cards: t.Cards | None = None
    who: t.Who | None = None
    #: False if it is players alone.
    has_cards: bool = True
    #: `A and B`.
    parts: tuple["Noun", ...] = ()
    kinds: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()
    whose: t.Who | None = None
    among: t.Cards | None = None
    where: tuple[t.Condition, ...] = ()
    extreme: tuple[Literal["highest", "lowest"], str] | None = None
    determiner: Literal["", "some", "all", "the", "next", "first"] = ""
    count: t.Amount | None = None
    up_to: bool = False
    random: bool = False
    chooser: t.Who | None = None
    #: None where the word does not show it, as `Undead` does not.
    plural: bool | None = False
    other: bool = False
    attachment: bool = False
    #: Its head is `card`.
    any_card: bool = False
    #: At most one card can fit, so `the` may stand before it.
    unique: bool = False
    #: `Wits you play`.
    played: bool = False


class Mention(NamedTuple):
    """Something that later words may point back to."""

    start: int
    end: int
    value: Any
    sort: Literal["cards", "player", "number", "fork", "pick", "mark"]
    role: str = ""
    kinds: tuple[str, ...] = ()
    plural: bool | None = False
    #: Where the cards are by now, if that is known.
    zone: str = ""
    #: What was done to them, or what they did.
    verb: str = ""
    #: For an event's number, the words for what it counts.
    unit: Phrases | None = None
    #: In an event, whether they are the ones who did it.
    did: bool = False


class Objection(NamedTuple):
    """Words that are in good order, and still cannot mean anything here."""

    start: int
    end: int
    #: How far the reader had come.
    reach: int
    why: str
    hint: str


Self = TypeVar("Self", bound="Reader")
Arguments = ParamSpec("Arguments")
Found = TypeVar("Found")


def backtracks(rule: Callable[Concatenate[Self, Arguments], Found]) -> Callable[Concatenate[Self, Arguments], Found]:
    """A rule that finds nothing leaves the reader where it was."""

    @wraps(rule)
    def attempt(self: Self, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Found:
        start = self.at
        found = rule(self, *arguments, **named)
        if found is None and self.at != start:
            self.back(start)
        return found

    return attempt


class Reader(ABC):
    def __init__(self, lexicon: Lexicon, text: str, tokens: Tokens, kind: str, name: str) -> None:
        self.lexicon, self.vocabulary = lexicon, lexicon.vocabulary
        self.text, self.kind, self.name = text, kind, name
        self.words, self.numbers, self.spans = [*tokens.words, *[""] * 6], [*tokens.numbers, *[None] * 6], tokens.spans
        self.at = self.furthest = self.retreats = 0
        self.objection: Objection | None = None
        self.mentions: list[Mention] = []
        #: What names are counted from. While it is 0, nothing is named.
        self.names = 0
        #: The place of the fork, if any, at which to take the second reading.
        self.second_reading = -1
        #: The keywords whose text this is, outermost first. A quoted line adds an empty one.
        self.within: tuple[str, ...] = ()
        # Of the clause that is being read.
        self.clause_start, self.verb = 0, ""
        self.doer: t.Who = t.YOU
        self.lasts: t.Duration | None = None
        #: Whether the line works from a card that is attached.
        self.attached = False
        #: The cards that are being moved, which `an adjacent lane` is then about.
        self.moving: t.Cards | None = None
        #: For each `Select` that leaves something to its verb, the same in full.
        self.in_full: dict[int, t.Select] = {}
        #: What a player has chosen one of: `slot`, or a field.
        self.choice = ""
        #: Whether the condition in hand is tested before the sentence that it follows, as `already` asks.
        self.looks_back = False

    def take(self, pattern: str) -> str:
        """The longest phrase of a pattern that stands here, or nothing. See `tokens.spellings`."""
        phrases = PATTERNS[pattern]
        return (self.find(phrases) or "") if self.words[self.at] in phrases else ""

    def find(self, phrases: Phrases) -> Any:
        """Takes the longest of these phrases that stands here, and gives its meaning."""
        words, at, found = self.words, self.at, None
        node = phrases.get(words[at])
        while node is not None:
            at += 1
            if None in node:
                found, self.at = node[None], at
            node = node.get(words[at])
        return found

    def sees(self, pattern: str | Phrases) -> bool:
        at = self.at
        found = self.find(PATTERNS[pattern] if isinstance(pattern, str) else pattern)
        self.at = at
        return found is not None

    def back(self, to: int) -> None:
        if self.at > self.furthest:
            self.furthest = self.at
        self.at = to
        mentions = self.mentions
        while mentions and mentions[-1].end > to:
            mentions.pop()
        self.retreats += 1
        if self.retreats > _PATIENCE:
            raise Tangled

    def refuse(self, start: int, why: str, hint: str = "", end: int = 0) -> Found | None:
        """Notes what is wrong with the words since `start`, in case no other reading is found. Gives None."""
        if self.objection is None or self.at > self.objection.reach:
            self.objection = Objection(start, max(end or self.at, start + 1), self.at, why, hint)
        return None

    def written(self, start: int, end: int) -> str:
        spans = self.spans[start:end]
        return self.text[spans[0][0] : spans[-1][1]] if spans else ""

    def fork(self) -> bool:
        """Marks a place with two readings, and says whether to take the second."""
        self.mentions.append(Mention(self.at, self.at, None, "fork"))
        return self.second_reading == self.at

    def name_at(self, start: int, part: int = 0) -> int:
        """The name for what starts at a word."""
        return self.names and self.names + start * 8 + part

    def needed_name(self, start: int, part: int = 0) -> int:
        if not self.names:
            raise NeedsNames
        return self.name_at(start, part)

    def recall(self, mention: Mention) -> Any:
        if not self.names and not isinstance(mention.value, t.This | t.Host | t.Players | t.Number):
            raise NeedsNames
        return mention.value

    def noun_for(self, kinds: tuple[str, ...] = ()) -> str:
        """What messages call a card of these kinds, or else the usual card in play."""
        kinds = kinds or self.lexicon.main
        return self.vocabulary.kinds[kinds[0]].names[0] if kinds and kinds[0] in self.vocabulary.kinds else "card"

    @abstractmethod
    def noun(self, stop: Phrases | None = None) -> Noun | None: ...

    @abstractmethod
    def fixed(self, noun: Noun) -> t.Cards | None: ...

    @abstractmethod
    def amount(self) -> t.Amount | None: ...

    @abstractmethod
    def feature(self, cards: t.Cards, noun: Noun) -> list[t.Condition] | None: ...

    @abstractmethod
    def relative_clause(self, noun: Noun) -> list[t.Condition] | None: ...

    @abstractmethod
    def keyword(self, kind: str) -> tuple[t.Effect, ...] | None: ...

    @abstractmethod
    def keyword_name(self) -> str | None: ...

    @abstractmethod
    def keyword_steps(self) -> list[t.Step] | None: ...

    @abstractmethod
    def quoted_line(self, kind: str) -> tuple[t.Effect, ...] | None: ...

    @abstractmethod
    def steps(self) -> list[t.Step] | None: ...

    @abstractmethod
    def chain(self, trailing: bool = True) -> list[t.Step] | None: ...

    @abstractmethod
    def passing_rule(self) -> list[t.Step] | None: ...
