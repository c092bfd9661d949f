"""The cards that rules are checked against, and picking some of them out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cardwright.content.game.deck_rules import Bounds, Copies, Filter, FromCard, Match, Number, Range, Selection, Words
from cardwright.content.model import Card, DeckEntry, Game
from cardwright.diagnostics import Place
from cardwright.legality.card_values import UnknownValue, is_value, number_of, values_of
from cardwright.legality.formula_check import declared
from cardwright.legality.formulas import Calculator, Copy

INFINITY = float("inf")


class PoolLine(NamedTuple):
    """A line whose card is known."""

    card: Card
    copies: int
    place: Place


class SelectedLines(NamedTuple):
    """The lines that a rule looks at."""

    lines: list[PoolLine]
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


def total(lines: Sequence[PoolLine]) -> int:
    return sum(line.copies for line in lines)


@dataclass(frozen=True)
class CardPool:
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
    has_sections: bool = True

    def pick(self, selection: Selection) -> SelectedLines:
        return self._pick(selection.sections, selection.where)

    def _pick(self, sections: Sequence[str], where: Filter | None) -> SelectedLines:
        lines, nameless, doubt = [], 0, 0.0 if self.whole else INFINITY
        for entry in self.entries:
            if sections and entry.section not in sections:
                doubt += 0 if entry.section else entry.count
            elif entry.card and (not sections or entry.card.kind in self.game.sections[entry.section]):
                if not where or self.matches(entry.card, where):
                    lines.append(PoolLine(entry.card, entry.count, entry.place))
            elif where:
                doubt += entry.count
            else:
                nameless += entry.count
        return SelectedLines(lines, nameless, doubt)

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

    def numbers(self, number: Number | Copies | None, copy: Copy | None = None) -> list[float]:
        """A number as written or worked out, or that of every leader, or that of `copy`. Empty for no limit."""
        if isinstance(number, str):
            return [round(self.calculator.number(number, copy), 9)]
        if not isinstance(number, FromCard):
            return [] if number is None else [number]
        cards = [copy.card] if copy and not number.from_leader else self._leaders(number)
        found = [value for card in cards if (value := number_of(card, number.field)) is not None]
        return found or self.numbers(number.default)

    @cached_property
    def calculator(self) -> Calculator:
        return Calculator(self.game, self._group)

    def _group(self, word: str) -> list[tuple[Card, int]]:
        """The lines of a section, else of a kind, else all."""
        section = declared(word, self.game.sections) if self.has_sections else None
        kind = None if section else declared(word, self.game.kinds)
        where = ({"kind": Match.model_validate({"any": kind})},) if kind else None
        picked = self._pick([section] if section else [], where)
        if picked.doubt or picked.nameless:
            raise UnknownValue
        return [(line.card, line.copies) for line in picked.lines]

    def _leaders(self, source: FromCard) -> list[Card]:
        picked = self._pick(source.sections, source.of)
        if not picked.lines and (source.default is None or picked.doubt or picked.nameless):
            raise UnknownValue
        return [line.card for line in picked.lines]
