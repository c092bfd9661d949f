"""A game's own words. Wherever there are `names`, the first is the one that is printed, and all are singular."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

ParameterType: TypeAlias = Literal["player", "card", "cards", "number", "word", "zone", "slot", "effect"]
HeadingSort: TypeAlias = Literal["effect", "cost", "ability", "standing", "number"]


class Parameter(NamedTuple):
    name: str
    type: ParameterType
    #: For cards, the kind that its name asks for; for a word, the field whose words it takes.
    of: str | None = None


#: One wording, such as `{player} draw(s) {n} card(s)`. Each part is a parameter, or the spellings of one word as the
#: rules write it, the plain form first: `("draw", "draws")`.
Phrase: TypeAlias = tuple[Parameter | tuple[str, ...], ...]


class Kind(NamedTuple):
    key: str
    names: tuple[str, ...]
    #: The numbers that its cards have.
    numbers: tuple[str, ...]


class Term(NamedTuple):
    """A word that a field may hold."""

    field: str
    word: str
    names: tuple[str, ...]


class Zone(NamedTuple):
    key: str
    names: tuple[str, ...]
    #: The table's, and not each player's.
    shared: bool
    seen: Literal["open", "private", "hidden"]
    in_play: bool
    #: The kinds that can be in it; none means any.
    holds: tuple[str, ...]
    #: Whether it has a top and a bottom.
    pile: bool
    #: For slots, what each is called under the game's own settings. `names` is then the word for one: `lane`.
    slots: tuple[str, ...] = ()


class Quantity(NamedTuple):
    """Something that can be counted."""

    key: str
    names: tuple[str, ...]
    of: Literal["card", "player", "table"]
    #: A `number` takes modifiers, a `counter` is gained and lost, and a `formula` can only be read.
    sort: Literal["number", "counter", "formula"]
    #: For a card's number that is the price of something: that verb, and what it is paid in.
    cost_to: str | None = None
    paid_in: str | None = None


class Verb(NamedTuple):
    """A verb, or a rule that cards can follow, forbid and replace."""

    key: str
    #: Its own wording, then the others. Those may leave parameters out, and then serve for events alone.
    phrases: tuple[Phrase, ...]
    parameters: tuple[Parameter, ...]
    #: Whether a card can tell a player to do it.
    imperative: bool
    #: The zones that its cards may be in. The first is meant when none is named. None given: in play.
    zones: tuple[str, ...] = ()
    #: Whether its number counts cards from the top of a pile.
    takes_cards: bool = False
    #: Whether the rules ask if it must be done.
    compellable: bool = False


class Heading(NamedTuple):
    key: str
    #: The first is empty for a heading that is not printed.
    names: tuple[str, ...]
    sort: HeadingSort
    #: The kinds that it works on; none means any.
    kinds: tuple[str, ...]
    #: Words that may stand before it.
    flags: tuple[str, ...] = ()
    #: Whether the rules read it while its card is attached, or once the card has left play.
    attached: bool = False
    gone: bool = False
    #: An event in the cards' own English, if the heading is short for `Whenever …,`.
    when: str | None = None


class Keyword(NamedTuple):
    #: As it is declared: `Scavenge {n}`.
    pattern: str
    text: str
    #: Whether the rules carry it out, so that its text is only a reminder.
    built_in: bool


@dataclass(frozen=True, eq=False)
class Vocabulary:
    kinds: Mapping[str, Kind]
    terms: tuple[Term, ...]
    zones: Mapping[str, Zone]
    quantities: tuple[Quantity, ...]
    verbs: Mapping[str, Verb]
    #: Each adjective's spellings, by key. One may stand before its noun or after it.
    adjectives: Mapping[str, tuple[str, ...]]
    #: Each condition's wordings, by key.
    conditions: Mapping[str, tuple[Phrase, ...]]
    headings: Mapping[str, Heading]
    keywords: tuple[Keyword, ...]
    #: Each duration's spellings, by key, beside those that every game has.
    durations: Mapping[str, tuple[str, ...]]
    #: What the area in play is called, what attached cards are, and what else a player is (`hero`).
    in_play_names: tuple[str, ...]
    attachment_names: tuple[str, ...]
    player_names: tuple[str, ...]
    #: The two numbers that `+1/+2` and `a 3/3` are about.
    stats: tuple[str, ...]
    #: How long a change lasts if its line does not say; None if it has to say.
    default_duration: Literal["permanently", "this turn"] | None
    most_players: int
