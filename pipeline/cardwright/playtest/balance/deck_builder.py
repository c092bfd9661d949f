"""Builds legal decks under any game's deck rules. Every deck that it gives has passed `check_deck`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from random import Random

from cardwright.content.game.deck_rules import Rule
from cardwright.content.model import Card, Deck, DeckEntry, Game
from cardwright.content.names import fold
from cardwright.diagnostics import Place, Problems, UserError
from cardwright.legality.card_pool import CardPool
from cardwright.legality.card_values import UnknownValue
from cardwright.legality.decks import check_deck
from cardwright.playtest.balance.deck_draft import Breach, DeckDraft, Decklist, Line

_FILE = Path("deck.yaml")
#: Stands for an error that is no rule's own, as when a formula divides by zero for some deck.
_OTHER_FAULT = Rule.model_construct(id="")
_ATTEMPTS, _STEPS = 4, 60
#: Where the rules and the game's own decks say nothing: the size of a section, and the copies of a card in a deck.
_USUAL_SIZE, _USUAL_COPIES = 20, 4


class DeckBuilder:
    def __init__(self, game: Game, starters: Sequence[Deck]) -> None:
        """`starters` are legal decks of the game's own. Raises UserError if there are none, and none can be found."""
        self.game = game
        self._rules = {f"deck/{rule.id}": rule for rule in (game.spec.deck.rules if game.spec.deck else ())}
        #: Every card that a section takes, in one printing.
        self.cards: list[Card] = []
        self._index: dict[str, int] = {}
        self._gather_cards()
        self.starters = [self._decklist(deck) for deck in starters]
        sizes = {section: self._usual_size(section) for section in game.sections}
        self._sizes = dict(sorted(sizes.items(), key=lambda item: -item[1]))
        #: For each card, the largest section that takes it, and how many copies make a full set there.
        self.homes = [next(name for name in self._sizes if card.kind in game.sections[name]) for card in self.cards]
        rivals = Counter(self.homes)
        self.full_sets = [self._full_set(card, rivals[home]) for card, home in enumerate(self.homes)]
        self._fallbacks = [starter for starter in self.starters if not self._breaches(starter)] or [self._first_deck()]

    def build(self, order: Sequence[int], random: Random) -> Decklist:
        """A legal deck of full sets, from as near the front of `order` as the rules allow."""
        order = list(order)
        for _ in range(_ATTEMPTS):
            lines, breaches = self._mended(order, random)
            if not breaches:
                return lines
            random.shuffle(order)
        # The rules are tight, so wander away from a deck that is known to be legal.
        lines = random.choice(self._fallbacks)
        for _ in range(_STEPS):
            lines = self.swapped(lines, random.choice(order), random) or lines
        return lines

    def swapped(self, lines: Decklist, card: int, random: Random, out: int | None = None) -> Decklist | None:
        """The deck with some copies of `card` in the place of one of its lines, if that is legal."""
        home = self.homes[card]
        places = [line for line in lines if line.section == home and line.card != card and out in (None, line.card)]
        if not places:
            return None
        old = random.choice(places)
        copies = random.choice((1, min(old.copies, max(1, self.full_sets[card]))))
        counts: Counter[tuple[str, int]] = Counter()
        for line in lines:
            counts[line.section, line.card] += line.copies - copies * (line is old)
            if line is old:
                counts[home, card] += copies
        changed = tuple(Line(*key, count) for key, count in counts.items() if count)
        return None if self._breaches(changed) else changed

    def deck(self, lines: Decklist, name: str = "") -> Deck:
        entries = (
            DeckEntry(self.cards[card], copies, section, Place(_FILE, number))
            for number, (section, card, copies) in enumerate(lines, 1)
        )
        return Deck(name, _FILE, tuple(entries), {})

    def amounts(self, lines: Decklist) -> dict[int, float]:
        """How many full sets of each card the deck holds in that card's own section."""
        amounts: dict[int, float] = {}
        for section, card, copies in lines:
            if section == self.homes[card]:
                amounts[card] = amounts.get(card, 0) + copies / max(1, self.full_sets[card])
        return amounts

    def group(self, card: int) -> str:
        """A name for the cards that can take this one's place: those of its section, unless a rule fixes their mix."""
        home, piece = self.homes[card], self.cards[card]
        pool, parts = self._pool(self._fallbacks[0]), [home]
        for rule in self._rules.values():
            is_fixed = rule.count and rule.count.exactly is not None and not (rule.when or rule.unless)
            if is_fixed and (rule.where or rule.each) and home in (rule.sections or [home]):
                with suppress(UnknownValue):
                    if not rule.where or pool.matches(piece, rule.where):
                        parts.append(f"{rule.id} {rule.each and piece.value(rule.each.field)}")
        return "\n".join(parts)

    def _gather_cards(self) -> None:
        kinds = {kind for section in self.game.sections.values() for kind in section}
        named: dict[str, list[int]] = {}
        for card in self.game.cards:
            if card.kind in kinds and not card.token:
                alike = named.setdefault(fold(card.name), [])
                index = next((index for index in alike if self.cards[index].is_printing_of(card)), len(self.cards))
                if index == len(self.cards):
                    self.cards.append(card)
                    alike.append(index)
                self._index[card.id] = index

    def _decklist(self, deck: Deck) -> Decklist:
        return tuple(Line(one.section, self._index[one.card.id], one.count) for one in deck.entries if one.card)

    def _usual_size(self, section: str) -> int:
        sizes = sorted(sum(line.copies for line in deck if line.section == section) for deck in self.starters)
        if sizes:
            return sizes[len(sizes) // 2]
        for rule in self._rules.values():
            is_own = (rule.sections or tuple(self.game.sections)) == (section,)
            if rule.count and is_own and not (rule.where or rule.each or rule.when):
                for number in rule.count.exactly, rule.count.min, rule.count.max:
                    if isinstance(number, float) and number:
                        return int(number)
        return _USUAL_SIZE

    def _full_set(self, card: int, rivals: int) -> int:
        """The copies that the rules allow. With no limit, enough that a deck need hold only half of the cards."""
        size = self._sizes[self.homes[card]]
        copies = max(1, min(size, max(min(_USUAL_COPIES, size // 2), ceil(2 * size / rivals))))
        while copies and any(
            one.rule.copies is not None for one in self._breaches([Line(self.homes[card], card, copies)])
        ):
            copies -= 1
        return copies

    def _first_deck(self) -> Decklist:
        random, order = Random(0), list(range(len(self.cards)))
        breaches: list[Breach] = []
        for _ in range(10 * _ATTEMPTS):
            random.shuffle(order)
            lines, breaches = self._mended(order, random)
            if lines and not breaches:
                return lines
        cause = f": in the last one tried, {breaches[0].diagnostic.message}" if breaches else ""
        hint = "see that the game has enough cards for its deck rules, or put a legal deck in `decks` to start from"
        raise UserError(
            "balance/no-legal-deck", f"no legal deck was found{cause}", self.game.origin.place("deck"), hint
        )

    def _mended(self, order: list[int], random: Random) -> tuple[Decklist, list[Breach]]:
        draft = DeckDraft(
            self.cards, self.game.sections, order.copy(), self.full_sets.copy(), dict(self._sizes), random
        )
        for _ in range(_STEPS):
            lines = draft.lines()
            if not (breaches := self._breaches(lines)):
                break
            draft.mend(breaches, lines, self._pool(lines))
        return lines, breaches

    def _breaches(self, lines: Iterable[Line]) -> list[Breach]:
        problems = Problems()
        check_deck(self.game, self.deck(tuple(lines)), problems)
        errors = (found for found in problems if found.severity == "error")
        return [Breach(self._rules.get(found.code, _OTHER_FAULT), found) for found in errors]

    def _pool(self, lines: Decklist) -> CardPool:
        return CardPool(self.game, self.deck(lines).entries, True, "the deck", "card")
