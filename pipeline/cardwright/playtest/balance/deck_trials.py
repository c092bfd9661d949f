"""Games between decks: random legal ones, or those of a tournament."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from cardwright.engine.interpreter import Interpreter, interpreter_of
from cardwright.engine.replay import Setup
from cardwright.playtest.balance.deck_builder import DeckBuilder
from cardwright.playtest.balance.deck_draft import Decklist
from cardwright.playtest.balance.trials import Focus, Observed, Subject, Trials
from cardwright.playtest.bots import derived_seed
from cardwright.playtest.one_game import play_game

_PAIRS_IN_A_DECK = 2


def deck_subjects(builder: DeckBuilder) -> list[Subject]:
    return [
        Subject(card, "deck", builder.group(index), max(1, builder.full_sets[index]))
        for index, card in enumerate(builder.cards)
    ]


@dataclass
class _DeckTrials(Trials):
    builder: DeckBuilder
    bot: str
    seed: int

    @abstractmethod
    def decks(self, number: int) -> Sequence[Decklist]:
        """One for each seat."""

    @cached_property
    def _interpreter(self) -> Interpreter:
        return interpreter_of(self.builder.game)

    def setup(self, number: int) -> Setup:
        return self._setup(number, self.decks(number))

    def _setup(self, number: int, decks: Sequence[Decklist]) -> Setup:
        return Setup(self.builder.game, derived_seed(self.seed, number), len(decks), [*map(self.builder.deck, decks)])

    def play(self, numbers: range) -> Observed:
        observed = Observed()
        for number in numbers:
            decks = self.decks(number)
            played = play_game(self._interpreter, self._setup(number, decks), [self.bot] * len(decks))
            observed.add(number, [self.builder.amounts(deck) for deck in decks], played)
            if played.match and played.outcome:
                observed.count_plays(played.match)
        return observed


@dataclass
class RandomDecks(_DeckTrials):
    """Every game has new decks. A card that both sides hold tells nothing, so they share as few as they can."""

    players: int
    together: bool
    focus: Focus

    def decks(self, number: int) -> list[Decklist]:
        random = Random(derived_seed(self.seed, -number))
        decks: list[Decklist] = []
        for _ in range(self.players):
            if self.together and decks:  # a card shows best in every deck of the table at once
                decks.append(decks[0])
                continue
            rank = {line.card: 1 for deck in decks for line in deck}
            for pair in random.sample(self.focus.pairs, min(_PAIRS_IN_A_DECK, len(self.focus.pairs))):
                rank |= {card: random.choice((-1, 1)) for card in pair}
            order = sorted(self.focus.shuffled(random), key=lambda card: rank.get(card, 0))
            lines = list(self.builder.build(order, random))
            random.shuffle(lines)  # the order of a list can matter, as that of Life cards does
            decks.append(tuple(lines))
        random.shuffle(decks)
        return decks


@dataclass
class Tournament(_DeckTrials):
    """The games take these tables in turn."""

    tables: Sequence[Sequence[Decklist]]

    def decks(self, number: int) -> Sequence[Decklist]:
        return self.tables[(number - 1) % len(self.tables)]
