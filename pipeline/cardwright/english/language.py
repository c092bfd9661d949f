"""What the cards of a game on the machine can say: all that lies between a card file and the trees."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from cardwright.content.model import Card, Game, RulesLine
from cardwright.content.schema.validation import report
from cardwright.diagnostics import Problems
from cardwright.english import tokens
from cardwright.english.cells import CellSplitter
from cardwright.english.checks import CardChecker
from cardwright.english.entries import MANUAL, Entry, Line
from cardwright.english.entry_reader import EntryReader
from cardwright.english.faults import FaultFinder
from cardwright.english.tree import Effect, Token
from cardwright.english.vocabulary import Vocabulary

_QUOTED = re.compile('["“]([^"“”]+)["”]')


class CardLanguage:
    """A Ruleset hands on to this whatever it is asked about effects. A game may bring parts of its own."""

    reader_type = EntryReader
    finder_type = FaultFinder
    checker_type = CardChecker
    splitter_type = CellSplitter

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.reader, self._finder = self.reader_type(vocabulary), self.finder_type(vocabulary)
        #: The pydantic type of one entry of a card's `effects`.
        self.effect: Any = Annotated[Entry, self.reader]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.vocabulary,)

    def effects_of(self, card: Card) -> tuple[Effect, ...]:
        """All its trees, in order. `manual` words that belong under no heading have the heading `manual`."""
        return tuple(effect for entry in card.effects for effect in entry.effects)

    def word(self, card: Card) -> Sequence[RulesLine]:
        return [entry.line for entry in card.effects]

    def explain(self, card: Card) -> Sequence[RulesLine]:
        return [line for entry in card.effects for line in self.explain_entry(entry, card.kind)]

    def explain_entry(self, entry: Entry, kind: str) -> Sequence[RulesLine]:
        return [entry.line] if entry.key == MANUAL else [self.explain_effect(each, kind) for each in entry.effects]

    def explain_effect(self, effect: Effect, kind: str, notes: bool = True) -> RulesLine:
        from cardwright.english.wording import effect_line  # checking a deck has no need of it

        return effect_line(effect, self.vocabulary, kind, notes)

    def is_manual(self, card: Card) -> bool:
        return any(entry.is_manual for entry in card.effects)

    def split_effects(self, text: str, game: Game, kind: str, name: str = "") -> Sequence[Any]:
        return self.splitter_type(self.reader, self._finder, game, kind, name).split(text)

    def check(self, game: Game, problems: Problems) -> None:
        for fault in self.reader.broken_keywords.values():
            report(fault, game.origin.at("keywords"), problems, "game")
        self.checker_type(self._finder, game, problems).check()

    def tokens(self, game: Game) -> tuple[Card, ...]:
        """The cards to add to the game, for the tokens that its lines describe in full."""
        return tokens.described_tokens(game, self._entries_for)

    def token_card(self, game: Game, token: Token) -> Card:
        """`game` has had its `tokens` added."""
        return tokens.token_card(game, token)

    def _entries_for(self, token: Token, described_in: str) -> tuple[Entry, ...]:
        """A token's lines are printed as they were quoted, or failing that in generated words."""
        kind, entries, left = token.kind or "", list[Entry](), token.effects
        quoted = _QUOTED.findall(described_in)
        while left:
            line = self.explain_effect(left[0], kind, notes=False)
            read = (self.reader.try_line(text, kind) for text in (*quoted, str(line)))
            same = (entry for entry in read if entry and entry.effects and entry.effects == left[: len(entry.effects)])
            entries.append(next(same, None) or Line(None, str(line), line, left[:1]))
            left = left[len(entries[-1].effects) :]
        return tuple(entries)
