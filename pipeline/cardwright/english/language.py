"""What the cards of a game on the machine can say: all that lies between a card file and the trees."""

from collections.abc import Sequence
from typing import Annotated, Any

from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems
from cardwright.english import tokens
from cardwright.english.entries import Entry, Line
from cardwright.english.entry_reader import EntryReader
from cardwright.english.tree import Effect, Token
from cardwright.english.vocabulary import Vocabulary
from cardwright.ruleset import RulesLine


class CardLanguage:
    """A Ruleset hands on to this whatever it is asked about effects."""

    reader_type: type[EntryReader] = EntryReader

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.reader = self.reader_type(vocabulary)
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
        return self.word(card)

    def is_manual(self, card: Card) -> bool:
        return any(entry.is_manual for entry in card.effects)

    def split_effects(self, text: str, game: Game, kind: str) -> Sequence[Any]:
        return [{"manual": text}]

    def check(self, game: Game, problems: Problems) -> None:
        pass

    def tokens(self, game: Game) -> tuple[Card, ...]:
        """The cards to add to the game, for the tokens that its lines describe in full."""
        return tokens.described_tokens(game, self._entries_for)

    def token_card(self, game: Game, token: Token) -> Card:
        """`game` has had its `tokens` added."""
        return tokens.token_card(game, token)

    def _entries_for(self, effects: tuple[Effect, ...]) -> tuple[Entry, ...]:
        return tuple(Line(None, "", RulesLine("", ""), (effect,)) for effect in effects)
