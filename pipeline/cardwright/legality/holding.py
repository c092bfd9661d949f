"""The cards that rules are checked against, and picking some of them out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardwright.content.deck_rules import Bounds, Copies, Filter, FromCard, Match, Number, Range, Selection, Words
from cardwright.content.model import Card, DeckEntry, Game
from cardwright.content.names import fold
from cardwright.diagnostics import Place

#: The words that a rule may use for a boolean: those that a card may.
BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
INFINITY = float("inf")


class NoLeader(Exception):
    """A rule takes a value from a card that the deck does not hold, so it does not apply."""


class Held(NamedTuple):
    """A line whose card is known."""

    card: Card
    copies: int
    place: Place


class Picked(NamedTuple):
    """The lines that a rule looks at."""

    lines: list[Held]
    #: Copies that count though they are unknown or misplaced.
    nameless: int
    #: How many more there may be once the lines that have errors are put right.
    doubt: float

    @property
    def total(self) -> int:
        return total(self.lines) + self.nameless


class Limits(NamedTuple):
    """A range, with the values of leaders filled in."""

    low: float = -INFINITY
    high: float = INFINITY

    def rule_out(self, number: float, doubt: float = 0) -> bool:
        """Whether `number` is outside, even if it is up to `doubt` short of the truth."""
        return number > self.high or number + doubt < self.low


def total(lines: Sequence[Held]) -> int:
    return sum(line.copies for line in lines)


def values_of(card: Card, name: str) -> tuple[Any, ...]:
    """A field as a tuple: empty if the card lacks it, and of one if it is not a list."""
    value = card.value(name)
    return () if value is None else value if isinstance(value, tuple) else (value,)


def number_of(card: Card, name: str) -> float | None:
    """A field, if it holds a number and not a word such as X."""
    value = card.value(name)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def as_number(word: str) -> float | None:
    try:
        return float(word)
    except ValueError:
        return None


def is_value(word: Any, value: Any) -> bool:
    """Whether a rule's word means a card's value, whose type decides how the word is read."""
    if not isinstance(word, str):
        return bool(word == value)
    if isinstance(value, bool):
        return BOOLEANS.get(fold(word)) is value
    if isinstance(value, int | float):
        return as_number(word) == value
    return isinstance(value, str) and fold(word) == fold(value)


@dataclass(frozen=True)
class Holding:
    """A deck, or all of a game's pieces."""

    game: Game
    entries: Sequence[DeckEntry]
    #: False if there may be more than `entries`.
    whole: bool
    #: For messages: `the deck` and `card`, or `the game` and `piece`.
    title: str
    noun: str
    #: Where to point when no line is at fault; with None, at the rule.
    place: Place | None = None
    headers: Mapping[str, Place] = field(default_factory=dict)

    def pick(self, selection: Selection) -> Picked:
        return self._pick(selection.sections, selection.where)

    def _pick(self, sections: Sequence[str], where: Filter | None) -> Picked:
        lines, nameless, doubt = [], 0, 0.0 if self.whole else INFINITY
        for entry in self.entries:
            if sections and entry.section not in sections:
                doubt += 0 if entry.section else entry.count
            elif entry.card and (not sections or entry.card.kind in self.game.sections[entry.section]):
                if not where or self.matches(entry.card, where):
                    lines.append(Held(entry.card, entry.count, entry.place))
            elif where:
                doubt += entry.count
            else:
                nameless += entry.count
        return Picked(lines, nameless, doubt)

    def matches(self, card: Card, choices: Filter) -> bool:
        return any(all(self._meets(card, name, match) for name, match in keys.items()) for keys in choices)

    def _meets(self, card: Card, name: str, match: Match) -> bool:
        return all(self._tests(card, name, match))

    def _tests(self, card: Card, name: str, match: Match) -> Iterator[bool]:
        values = values_of(card, name)

        def among(words: Words) -> list[bool]:
            return [any(is_value(word, value) for word in self.words(words)) for value in values]

        if match.any is not None:
            yield any(among(match.any))
        if match.only is not None:
            yield all(among(match.only))
        if match.none is not None:
            yield not any(among(match.none))
        if match.all is not None:
            yield all(any(is_value(word, value) for value in values) for word in self.words(match.all))
        if match.present is not None:
            yield bool(values) == match.present
        if match.min is not None or match.max is not None:
            number = number_of(card, name)
            yield number is not None and not self.limits(match).rule_out(number)

    def words(self, words: Words) -> tuple[Any, ...]:
        """Words as written, or those of every leader."""
        if isinstance(words, FromCard):
            return tuple(dict.fromkeys(v for card in self._leaders(words) for v in values_of(card, words.field)))
        return words

    def limits(self, bounds: Range) -> Limits:
        """With several leaders, the loosest."""
        exactly = bounds.exactly if isinstance(bounds, Bounds) else None
        low, high = (bounds.min, bounds.max) if exactly is None else (exactly, exactly)
        return Limits(min(self.numbers(low), default=-INFINITY), max(self.numbers(high), default=INFINITY))

    def numbers(self, number: Number | Copies | None, card: Card | None = None) -> list[float]:
        """A number as written, or that of every leader, or that of `card`. Empty where there is no limit."""
        if not isinstance(number, FromCard):
            return [] if number is None else [number]
        cards = [card] if card and not number.from_leader else self._leaders(number)
        found = [value for card in cards if (value := number_of(card, number.field)) is not None]
        return found or self.numbers(number.default)

    def _leaders(self, source: FromCard) -> list[Card]:
        picked = self._pick(source.sections, source.of)
        if not picked.lines and (source.default is None or picked.doubt or picked.nameless):
            raise NoLeader
        return [line.card for line in picked.lines]
