"""A deck in the making, and the changes that bring it nearer to the rules that it breaks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeAlias

from cardwright.content.game.deck_rules import Rule
from cardwright.content.model import Card
from cardwright.diagnostics import Diagnostic
from cardwright.legality.card_pool import INFINITY, CardPool
from cardwright.legality.card_values import UnknownValue, is_value, number_of, values_of
from cardwright.legality.fields import allowed_words


class Line(NamedTuple):
    section: str
    #: An index of the builder's cards.
    card: int
    copies: int


Decklist: TypeAlias = tuple[Line, ...]


class Breach(NamedTuple):
    """A rule that a deck breaks. The places in its `diagnostic` number the deck's lines from 1."""

    rule: Rule
    diagnostic: Diagnostic

    def blamed(self, lines: Decklist) -> list[tuple[Line, str]]:
        """The lines at fault, the worst first, each with its part. Those that only bring the rule in are left out."""
        labels = self.diagnostic.labels[len(self.rule.when) :] if self.rule.id else ()
        return [(lines[label.place.line - 1], label.text) for label in labels if label.place.line]


@dataclass
class DeckDraft:
    """Each section is filled from the front of `order`, with as many copies of each card as it is allowed."""

    cards: Sequence[Card]
    sections: Mapping[str, Sequence[str]]
    order: list[int]
    allowed: list[int]
    sizes: dict[str, int]
    random: Random

    def lines(self) -> Decklist:
        lines, left = [], self.allowed.copy()
        for section, room in self.sizes.items():
            kinds = self.sections[section]
            for card in self.order:
                if room <= 0:
                    break
                if left[card] > 0 and self.cards[card].kind in kinds:
                    lines.append(Line(section, card, copies := min(room, left[card])))
                    room, left[card] = room - copies, left[card] - copies
        return tuple(lines)

    def mend(self, breaches: list[Breach], lines: Decklist, pool: CardPool) -> None:
        """Take one step. It may break another rule, which a later step mends."""
        if barring := {breach.rule.id: breach.rule for breach in breaches if breach.rule.require or breach.rule.ban}:
            for rule in barring.values():
                with suppress(UnknownValue):
                    self._bar(rule, pool)
            if self.lines() != lines:
                return
        breach = self.random.choice(breaches)
        with suppress(UnknownValue):
            if breach.rule.count and self._mend_count(breach.rule, lines, pool):
                return
        if blamed := breach.blamed(lines):
            self._take_out(breach.rule, blamed)
        else:
            self._shake(breach.rule, lines)

    def _bar(self, rule: Rule, pool: CardPool) -> None:
        """Bar what the rule forbids, as far down the order as it takes to fill its sections with other cards."""

        def is_forbidden(card: Card) -> bool:
            if rule.where and not pool.matches(card, rule.where):
                return False
            return bool(
                (rule.ban and pool.matches(card, rule.ban)) or (rule.require and not pool.matches(card, rule.require))
            )

        for section in rule.sections or self.sizes:
            room = self.sizes[section]
            for card in self.order:
                if room > 0 and self.allowed[card] and self.cards[card].kind in self.sections[section]:
                    self.allowed[card] *= not is_forbidden(self.cards[card])
                    room -= self.allowed[card]

    def _take_out(self, rule: Rule, blamed: list[tuple[Line, str]]) -> None:
        first = blamed[0][0]
        if rule.exclusive:  # the card that is wanted most decides which group stays
            _, kept = min(blamed, key=lambda part: self.order.index(part[0].card))
            others = [line for line, group in blamed if group != kept] or [first]
            for line in others:
                self.allowed[line.card] = 0
        elif rule.sum:
            dearest = [line for line, _ in blamed[: (len(blamed) + 1) // 2]]
            self.allowed[max((line.card for line in dearest), key=self.order.index)] = 0
        elif rule.repeated and first.copies > 1:
            self.allowed[max((line.card for line, _ in blamed), key=self.order.index)] = 1
        elif rule.copies is not None:
            self.allowed[first.card] = min(self.allowed[first.card], sum(line.copies for line, _ in blamed)) - 1
        else:
            for line, _ in blamed:
                self.allowed[line.card] = 0

    def _shake(self, rule: Rule, lines: Decklist) -> None:
        """No line is to blame, as when a total is too low: make room for other cards."""
        own = [line for line in lines if not rule.sections or line.section in rule.sections]
        if not own:
            self.sizes[self.random.choice(rule.sections or list(self.sizes))] += 1
            return
        some = self.random.sample(own, (len(own) + 1) // 2)
        if (total := rule.sum) is not None:
            some.sort(key=lambda line: number_of(self.cards[line.card], total.field) or 0)
        elif rule.distinct:
            self.allowed[some[0].card] = max(1, some[0].copies - 1)
        self.order.remove(some[0].card)
        self.order.append(some[0].card)

    def _mend_count(self, rule: Rule, lines: Decklist, pool: CardPool) -> bool:
        assert rule.count
        limits, sections = pool.limits(rule.count), rule.sections or tuple(self.sizes)
        for counts in self._counted(rule, lines, pool):
            held = [line for line in lines if line.section in sections and counts(self.cards[line.card])]
            number = sum(line.copies for line in held)
            if not limits.rule_out(number):
                continue
            missing = int(limits.low - number if number < limits.low else limits.high - number)
            if not (rule.where or rule.each):
                self._resize(sections, missing, lines)
            elif missing > 0:
                self._bring_forward(sections, missing, counts, lines, limits.high - number)
            else:
                self._hold_back(held, -missing)
            return True
        return False

    def _counted(self, rule: Rule, lines: Decklist, pool: CardPool) -> Iterator[Callable[[Card], bool]]:
        """For each group that a `count` counts apart, whether a card is in it."""

        def chosen(card: Card) -> bool:
            return not rule.where or pool.matches(card, rule.where)

        def having(field: str, word: object) -> Callable[[Card], bool]:
            return lambda card: any(is_value(word, value) for value in values_of(card, field)) and chosen(card)

        if not rule.each:
            yield chosen
            return
        field = rule.each.field
        held = [value for line in lines for value in values_of(self.cards[line.card], field)]
        words = list(dict.fromkeys(rule.each.values or allowed_words(pool.game, field, rule) or held))
        self.random.shuffle(words)
        yield from (having(field, word) for word in words)

    def _resize(self, sections: Sequence[str], change: int, lines: Decklist) -> None:
        section = self.random.choice(sections)
        held = sum(line.copies for line in lines if line.section == section)
        if change > 0 and held < self.sizes[section]:  # it has run out of cards, so let one back in
            fitting = [card for card in self.order if self.cards[card].kind in self.sections[section]]
            for card in self.random.sample(fitting, min(change, len(fitting))):
                self.allowed[card] += 1
        else:
            self.sizes[section] = max(0, held + change)

    def _bring_forward(
        self, sections: Sequence[str], missing: int, counts: Callable[[Card], bool], lines: Decklist, most: float
    ) -> None:
        kinds = {kind for section in sections for kind in self.sections[section]}
        held = {line.card: line.copies for line in lines}
        fitting = [card for card in self.order if self.cards[card].kind in kinds and counts(self.cards[card])]
        if not fitting:
            return
        spare = (card for card in fitting if self.allowed[card] > held.get(card, 0))
        card = next(spare, self.random.choice(fitting))
        has = held.get(card, 0)
        self.allowed[card] = int(min(max(self.allowed[card], has + 1), has + most if most < INFINITY else INFINITY))
        front = [one for one in fitting if one in held or one == card]
        self.order = front + [one for one in self.order if one not in front]
        homes = [section for section in sections if self.cards[card].kind in self.sections[section]]
        needed = sum(held.get(one, 0) for one in front) + missing
        if sum(self.sizes[section] for section in sections) < needed or not any(map(self.sizes.get, homes)):
            self.sizes[homes[0]] += missing

    def _hold_back(self, held: list[Line], excess: int) -> None:
        for line in sorted(held, key=lambda line: -self.order.index(line.card)):
            if excess > 0:
                self.allowed[line.card] = max(0, line.copies - excess)
                excess -= line.copies
