"""A game as it stands once it has been read: typed, immutable, and tied to the lines that it came from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from pydantic import BaseModel

from cardwright.content.formats.document import Origin
from cardwright.content.game.game_file import GameFile, Kind
from cardwright.content.game.keywords import Keywords
from cardwright.content.names import fold
from cardwright.diagnostics import Place, Problems, UserError, did_you_mean, listed


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A card, tile or token. Two cards are equal only if they are the same definition."""

    id: str
    name: str
    kind: str
    quantity: int
    art: str | None
    icon: str | None
    flavor: str | None
    text: str | None
    #: Every field of its kind. Lists are tuples; an optional field that was left out is None, or () for a list.
    fields: Mapping[str, Any]
    #: Entries of the interpreter's `Ruleset.effect` type.
    effects: tuple[Any, ...]
    #: The other face of a two-faced piece: this card with its `back:` laid over it.
    back: Card | None
    origin: Origin
    #: Whether effects make it in play, so that no deck may hold it.
    token: bool = False

    def __repr__(self) -> str:
        return f"<Card {self.id}>"

    @property
    def is_described(self) -> bool:
        """Whether it is a token that has no entry in a card file, since another card's line describes it."""
        return self.token and "effects" in self.origin.steps

    def value(self, name: str) -> Any:
        """A field, or one of the keys that every card has; None if this card has no such thing."""
        return self.fields[name] if name in self.fields else getattr(self, name) if name in CARD_KEYS else None

    def is_printing_of(self, other: Card) -> bool:
        """Whether the two are printings of one card: their id, quantity, art, icon and flavor do not count."""
        return self is other or _substance(self) == _substance(other)


class Translated(str):
    """A card's words in another language. Templates test, and choose colours by, their `source`."""

    source: str

    @classmethod
    def of(cls, source: str, text: str) -> Translated:
        translated = cls(text)
        translated.source = source
        return translated


#: What every card may have. A game's fields can take any other name.
CARD_KEYS = ("name", "kind", "id", "quantity", "art", "icon", "back", "flavor", "text")


def _substance(card: Card) -> tuple[object, ...]:
    return fold(card.name), card.kind, card.text, card.fields, card.effects, card.back and _substance(card.back)


@dataclass(frozen=True, slots=True)
class DeckEntry:
    """One line of a deck. `card` is None if the line names no usable card; it still counts towards the size."""

    card: Card | None
    count: int
    #: Empty if there is no telling: the list has no headers, and the line names no card that a section takes.
    section: str
    place: Place


@dataclass(frozen=True, slots=True, eq=False)
class Deck:
    """A decklist, line by line."""

    name: str
    file: Path
    entries: tuple[DeckEntry, ...]
    #: Where each section starts, for those that the file heads.
    headers: Mapping[str, Place]
    #: The named format that the file asks for.
    deck_format: str | None = None
    #: False if a count or a section could not be read, so that the deck may hold more than `entries`.
    whole: bool = True

    def cards(self, section: str | None = None) -> Iterator[Card]:
        """Every copy, in the order listed."""
        for entry in self.entries:
            if entry.card and section in (None, entry.section):
                yield from [entry.card] * entry.count


@dataclass(frozen=True, eq=False)
class Game:
    """A game's definition and its cards. Decks and scenarios are read against it."""

    #: The game's own folder, then those of the games that it extends, nearest first. All are absolute.
    folders: tuple[Path, ...]
    #: `game.yaml`, with everything that it extends merged in.
    spec: GameFile
    #: Finds the line of any key of `spec`, in whichever file set it.
    origin: Origin
    ruleset: CardRules | None
    #: An instance of `ruleset.rulings`.
    rulings: Any
    cards: tuple[Card, ...] = ()
    #: Folded names and ids of cards left out because they have errors: naming one is not a second problem.
    broken: frozenset[str] = field(default_factory=frozenset)
    #: False if any card, or any file of cards, could not be read.
    whole: bool = True
    #: False if not even the name of some card could be read, so that any unknown name may be that card's.
    all_named: bool = True
    #: The cards that other names stand for, folded: in a decklist, their translated names.
    aliases: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    #: The code of the language that it is printed in; None for its source language.
    language: str | None = None
    #: Whether a `manual` line is printed with its mark.
    marks_manual: bool = True

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def folder(self) -> Path:
        return self.folders[0]

    @property
    def kinds(self) -> Mapping[str, Kind]:
        return self.spec.kinds

    @property
    def sections(self) -> Mapping[str, tuple[str, ...]]:
        """The kinds that each section of a deck takes."""
        return (self.spec.deck and self.spec.deck.sections) or {"main": tuple(self.kinds)}

    def rules_lines(self, card: Card) -> tuple[RulesLine, ...]:
        """The card's effects as they are printed. Its `text` is not among them."""
        return tuple(self.ruleset.word(card)) if self.ruleset else ()

    @cached_property
    def keywords(self) -> Keywords:
        """Those of its rules and of its game.yaml, as they are printed in its `language`."""
        declared = {**(self.ruleset.keywords if self.ruleset else {}), **self.spec.keywords}.items()
        return Keywords({self.translate("keyword", name): self.translate("reminder", text) for name, text in declared})

    def translate(self, context: str, text: str) -> str:
        """A term, or the words of a template or the aid, as they are printed in the game's `language`."""
        return text

    def candidates(self, reference: str) -> tuple[Card, ...]:
        """The card with this id, else every card with this name, lowest id first."""
        return self._index.get(fold(reference), ())

    def may_be_broken(self, reference: str) -> bool:
        """Whether an unknown name or id may be that of a card which was left out for its errors."""
        return not self.all_named or fold(reference) in self.broken

    def card(self, reference: str, place: Place | None = None) -> Card:
        """The card that an id or a name means. Raises UserError if there is none, or no telling which."""
        found = self.candidates(reference)
        if not found:
            known = [*self.aliases, *(word for card in self.cards for word in (card.id, card.name))]
            hint = did_you_mean(reference, known) or "use the name or the id of a card in the game's `cards` folder"
            raise UserError("deck/unknown-card", f"no card is called `{reference}`", place, hint)
        if not all(card.is_printing_of(found[0]) for card in found):
            hint = f"use an id instead: {listed((f'`{card.id}`' for card in found), 'or')}"
            raise UserError(
                "deck/ambiguous-card", f"{len(found)} different cards are called `{reference}`", place, hint
            )
        return found[0]

    @cached_property
    def _index(self) -> dict[str, tuple[Card, ...]]:
        named: dict[str, list[Card]] = {}
        for card in sorted(self.cards, key=lambda card: fold(card.id)):
            named.setdefault(fold(card.name), []).append(card)
        by_name = {name: tuple(cards) for name, cards in named.items()}
        for name in {fold(card.name) for card in self.cards if card.token}:  # a token yields its name to a real card
            by_name.setdefault(f"{name} token", tuple(card for card in named[name] if card.token))
            by_name[name] = tuple(card for card in named[name] if not card.token) or by_name[name]
        return {**self.aliases, **by_name, **{fold(card.id): (card,) for card in self.cards}}


@dataclass(frozen=True, slots=True)
class Context:
    """What validators find in `info.context`."""

    #: While cards are being read, this game has none yet.
    game: Game
    #: The kind and the name of the card that is being read, if one is.
    kind: str = ""
    name: str = ""


class RulesLine(NamedTuple):
    """One printed line of a card's rules."""

    keyword: str  # such as `ON ATTACK`; may be empty
    text: str  # may be empty
    manual: bool = False  # it holds words that the interpreter does not run

    def __str__(self) -> str:
        return ": ".join(part for part in (self.keyword, self.text) if part)


class CardRules:
    """The part of a game's `Ruleset` that reading, checking and printing its cards need."""

    #: The options under `rulings:`, with their defaults.
    rulings: type[BaseModel]
    #: The fields that the rules read, as kind -> field -> type. A game that lacks one is refused.
    needs: Mapping[str, Mapping[str, str]]
    #: The pydantic type of one entry of a card's `effects`, or None if cards have none. Its validators get a
    #: `Context`, and dumping it as JSON gives data that reads back to the same entry.
    effect: Any = None
    #: How many cards a player starts with, in a game that is played with decks.
    opening_hand: int | None = None
    #: Whether effects can make tokens, so that a card file may mark a card with `token: true`.
    has_tokens = False
    #: The keywords that the rules themselves carry out, each with its reminder text.
    keywords: Mapping[str, str] = MappingProxyType({})

    def for_game(self, spec: GameFile, origin: Origin, folders: Sequence[Path], problems: Problems) -> CardRules | None:
        """The rules of the game in `folders`, nearest first; or None, with the reasons in `problems`."""
        return self

    def word(self, card: Card) -> Sequence[RulesLine]:
        """The card's rules as printed: steps in generated words, words as written."""
        return ()

    def explain(self, card: Card) -> Sequence[RulesLine]:
        """The card's rules as understood: always in generated words."""
        return self.word(card)

    def is_manual(self, card: Card) -> bool:
        """Whether the card's effects hold words that are printed and not run."""
        return any(line.manual for line in self.word(card))

    def split_effects(self, text: str, game: Game, kind: str) -> Sequence[Any]:
        """A spreadsheet cell of rules text as entries of `effects`, with what does not parse kept as `manual`."""
        return ()

    def split_named_effects(self, text: str, game: Game, kind: str, name: str) -> Sequence[Any]:
        """As `split_effects`, for a cell that holds the name of its own card."""
        return self.split_effects(text, game, kind)

    def tokens(self, game: Game) -> tuple[Card, ...]:
        """The cards to add to a game that has just been read, for the tokens that its effects describe."""
        return ()

    def check(self, game: Game, problems: Problems) -> None:
        """Report what only an interpreter can see, such as a trigger that can never fire."""

    def check_rules(self, game: Game, problems: Problems) -> None:
        """Report mistakes in rules that are a game's own data. Checking a deck does without this."""
