"""The model of `rules.yaml`. Its procedures and formulas are still text here."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from cardwright.content.values import ANY_CASE, FORMAT, ONE_OR_MORE, Format, Invalid, Model, Shorthand

MOST_PLAYERS = 9
_TEXT = {"type": "string"}
_SCALAR = {"type": ["string", "integer", "boolean"]}


def _short(key: str) -> Callable[[Any], Any]:
    return lambda value: value if isinstance(value, dict) else {key: value}


def _player_counts(value: Any) -> Any:
    found = re.fullmatch(r"(\d)(?:\s*(?:to|-|–)\s*(\d))?", str(value).strip())
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
        raise Invalid("this must say how many play", f"write a number up to {MOST_PLAYERS}, or a range: `2 to 4`")
    return int(found[1]), int(found[2] or found[1])


def _name(text: str) -> str:
    if not re.fullmatch(r"[^\W\d]\w{0,59}", text):
        raise Invalid(f"`{text}` cannot be a name in the rules", "use letters, digits and `_`, and start with a letter")
    return text


def _procedure(value: Any) -> Any:
    if isinstance(value, list | dict):
        hint = "put `|` after the key, and under it one step on each line, with no `-` before it"
        raise Invalid(
            f"YAML reads these steps as a {'list' if isinstance(value, list) else 'mapping'}", hint, on_key=True
        )
    return value


def _group(value: Any) -> Any:
    if isinstance(value, str):
        hint = "put it under a group's name, such as `main:`, and write `offer main to active` in the turn"
        raise Invalid("this move is in no group", hint, on_key=True)
    return value


Procedure = Annotated[str, BeforeValidator(_procedure)]
Name = Annotated[str, AfterValidator(_name)]
Words = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=200)], ...], ONE_OR_MORE]
Seen = Annotated[Literal["open", "private", "hidden"], ANY_CASE]


class Setting(Model):
    """Something that `rulings:` and `--ruling` can change."""

    default: str | tuple[str, ...] | None = None
    """A number, `no limit`, true or false, or a list of names."""
    one_of: Words = ()
    """The words that it may be. The first is the default, if none is given."""
    min: int = 0
    """The lowest number allowed."""
    max: int = 1_000_000
    """The highest number allowed."""
    about: str | None = None
    """Help that editors show."""


class Zone(Model):
    """A place for any number of cards."""

    seen: Seen = "open"
    """Who sees its cards: everyone (open), its own player (private), or no one (hidden)."""
    order: Annotated[Literal["top first", "as added", "none"], ANY_CASE] | None = None
    """How scenarios list it. A hidden zone is `top first`, and in any other the order does not count."""
    starts_with: Words = ()
    """The sections of a deck, or the kinds of card, that are here before the setup; or `all`."""
    holds: Words = ()
    """The only kinds of card that can be here."""
    in_play: bool = False
    """Whether cards here are at work. One that leaves play comes back as a new card."""
    limit: Annotated[int, Field(ge=1)] | None = None
    """The most cards that fit."""
    called: Words = ()
    """What cards and the log call it."""

    @property
    def listing(self) -> str:
        return self.order or ("top first" if self.seen == "hidden" else "none")


class Slots(Model):
    """A row of places in play, each for one card."""

    named: str | tuple[str, ...]
    """Their names from left to right, or the setting that lists them."""
    holds: Words = ()
    """The only kinds of card that can be here."""
    called: Words = ()
    """What cards call one of them."""


class Counter(Model):
    """A value that the rules set."""

    starts: str | None = None
    """A number, true or false, `no card`, `no player` or `no word`."""
    one_of: Words = ()
    """The words that it may be. It starts as the first."""
    seen: Seen = "open"
    """Who knows it."""
    shown: bool = True
    """False for the rules' own bookkeeping, which the board and the log then leave out."""
    called: Words = ()
    """What cards and the log call it."""


class Formula(Model):
    """A value that is worked out whenever it is read."""

    formula: str = Field(alias="is")
    """How it is worked out."""
    called: Words = ()
    """What cards call it. With this, a player's number is also shown on the board."""


class Number(Model):
    """A number of a card that effects can change. Every whole-number field is one already."""

    formula: str | None = Field(None, alias="is")
    """What it is before any change. By default, the field of this name."""
    cost_to: str | None = None
    """The verb that it is the price of, so that cards can say `costs 1 less to play`."""
    paid_in: str | None = None
    """The player's counter that pays that price."""
    called: Words = ()
    """What cards call it."""


class Holder(Model):
    counters: dict[Name, Annotated[Counter, Shorthand(_short("starts"), _SCALAR)]] = Field(default_factory=dict)
    """Values that the rules set, each with what it starts as."""
    formulas: dict[Name, Annotated[Formula, Shorthand(_short("is"), _SCALAR)]] = Field(default_factory=dict)
    """Values that are worked out from others."""


class Side(Holder):
    """What the table has, or each player."""

    zones: dict[Name, Annotated[Zone, Shorthand(_short("seen"), {"enum": ["open", "private", "hidden"]})]] = Field(
        default_factory=dict
    )
    """Places for cards, each with who sees it."""
    slots: dict[Name, Annotated[Slots, Shorthand(_short("named"), _TEXT, {"type": "array"})]] = Field(
        default_factory=dict
    )
    """Rows of places that hold one card each."""


class CardSide(Holder):
    """What each card has, beside its fields."""

    numbers: dict[Name, Annotated[Number, Shorthand(_short("is"), _SCALAR)]] = Field(default_factory=dict)
    """Numbers that effects can change."""
    attachments_go_to: str | None = None
    """Where an attached `card` goes when its host leaves play. By default, it follows the host."""


class Heading(Model):
    """What a card's line can start with."""

    prints: Annotated[tuple[str, ...], ONE_OR_MORE] = ()
    """How it is printed, and then other ways to write it. By default it is not printed."""
    sort: Annotated[Literal["effect", "cost", "ability", "standing", "number"], ANY_CASE] = "effect"
    """What follows it: steps; steps to be paid; steps that may have a cost; rules that hold; or a number."""
    kinds: Words = ()
    """The only kinds of card that it works on."""
    flags: Words = ()
    """Words that may stand before it, such as quick."""
    when: str | None = None
    """An event as a card would say it, such as `this Soul becomes READY`. The heading then needs no `trigger`."""
    holds: str | None = None
    """For a standing heading: what must be true of `card` for its rules to hold. By default, it is face-up in play."""
    card_is: Annotated[Literal["attached", "gone"], ANY_CASE] | None = None
    """Where the card is by then, if it is attached or has left play, so that `check` can tell what will not work."""


class Rule(Model):
    """Something that happens."""

    do: Procedure = ""
    """What happens."""
    also: Words = ()
    """Other ways in which cards may say it."""


class Verb(Rule):
    """Something that a card can tell a player to do."""

    zones: Words = Field((), alias="from")
    """The zones that its cards may be in. The first is meant when a card names none. By default they are in play."""
    where: str | None = None
    """What must be true of a card for it to be chosen."""
    changes: str | None = None
    """For a verb that leaves its card where it is: when it does anything. Only such a card can pay a cost."""
    out_of: str | None = None
    """The pile or the number that its number is taken from. As a cost, it needs that much to be there."""
    adds_to: str | None = None
    """The zone that gains that many cards, which the rest of a cost may then use."""


class Wording(Model):
    """Words that cards can use, and when they are true."""

    formula: str = Field(alias="is")
    """When it is true."""
    also: Words = ()
    """Other ways to say it."""


class Names(Model):
    """How cards speak of the game. The first of each list is the one that is printed."""

    kinds: dict[str, Words] = Field(default_factory=dict)
    """What each kind of card is called."""
    terms: dict[str, Words] = Field(default_factory=dict)
    """Other spellings of a field's words."""
    in_play: Words = ()
    """What the area in play is called."""
    attachments: Words = ()
    """What attached cards are called."""
    players: Words = ()
    """What else a player is called, such as hero."""
    stats: Words = ()
    """The two numbers that `+1/+2` changes."""
    changes_last: Annotated[Literal["permanently", "this turn"], ANY_CASE] | None = None
    """How long a change lasts if a card does not say. By default, it has to say."""


Phases = Annotated[dict[Name, Procedure], Shorthand(_short("main"), _TEXT)]
Wordings = dict[str, Annotated[Wording, Shorthand(_short("is"), _TEXT)]]


class RulesFile(Model):
    """The rules of a card game."""

    format: Format = FORMAT
    """The version of the file format: 1."""
    players: Annotated[tuple[int, int], Shorthand(_player_counts, {"type": ["integer", "string"]})]
    """How many play: a number, or a range such as `2 to 4`."""
    teams: Annotated[int, Field(ge=1, le=MOST_PLAYERS)] | None = None
    """How many teams the seats are dealt into, in turn. With 1, everyone plays together."""
    settings: dict[Name, Annotated[Setting, Shorthand(_short("default"), _SCALAR, {"type": "array"})]] = Field(
        default_factory=dict
    )
    """What `rulings:` and `--ruling` can change."""
    table: Side = Field(default_factory=Side)
    """What belongs to no player."""
    player: Side = Field(default_factory=Side)
    """What each player has."""
    card: CardSide = Field(default_factory=CardSide)
    """What each card has, beside its fields."""
    setup: Procedure = ""
    """What happens first. A scenario's `given` takes its place."""
    turn: Phases = Field(default_factory=dict)
    """What happens in each player's turn, as one procedure or as named phases."""
    play: Phases = Field(default_factory=dict)
    """In place of `turn`: the whole game after the setup, as one procedure or as named phases."""
    always: Procedure = ""
    """What is checked after every move and every effect, until no card moves."""
    moves: dict[Name, Annotated[dict[str, Procedure | None], BeforeValidator(_group)]] = Field(default_factory=dict)
    """Groups of moves, which `offer` puts before a player."""
    checks: dict[str, Procedure] = Field(default_factory=dict)
    """`pick` and `need` lines that several moves share."""
    rules: dict[str, Annotated[Rule, Shorthand(_short("do"), _TEXT)]] = Field(default_factory=dict)
    """Things that happen. Cards can follow, forbid and replace them."""
    verbs: dict[str, Annotated[Verb, Shorthand(_short("do"), _TEXT)]] = Field(default_factory=dict)
    """Rules that cards can also tell a player to carry out."""
    headings: dict[Name, Annotated[Heading, Shorthand(_short("prints"), _TEXT)]] = Field(default_factory=dict)
    """What a card's lines can start with."""
    keywords: dict[str, str] = Field(default_factory=dict)
    """Keywords that these rules carry out, each with its reminder text."""
    adjectives: Wordings = Field(default_factory=dict)
    """Words that describe a `card`."""
    conditions: Wordings = Field(default_factory=dict)
    """What cards can say after `if` and `while`."""
    durations: dict[str, Words] = Field(default_factory=dict)
    """Stretches of time that the rules end with `expire`, each with other ways to say it."""
    names: Names = Field(default_factory=Names)
    """How cards speak of the game."""
    score: str | None = None
    """How well `player` stands. Bots try to raise their own score above the others'."""
    strategies: dict[str, Words] = Field(default_factory=dict)
    """Bots of the game's own: the moves that each prefers, best first."""
    figures: dict[str, str] = Field(default_factory=dict)
    """Numbers that the balance report averages over finished games."""

    @model_validator(mode="after")
    def _one_course(self) -> Self:
        if self.turn and self.play:
            raise Invalid("the rules have `turn` or `play`, not both", "take one out", at=("play",), on_key=True)
        if not self.turn and not self.play:
            raise Invalid("the rules do not say how the game goes", "add `turn:`, with what happens in each turn")
        return self

    @property
    def phases(self) -> dict[str, str]:
        return self.turn or self.play
