"""What a game's interpreter gives the pipeline. Register one in the entry point group `cardwright.games`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from pathlib import Path

    from pydantic import BaseModel

    from cardwright.content.document import Origin
    from cardwright.content.game_file import GameFile
    from cardwright.content.model import Card, Game
    from cardwright.diagnostics import Problems
    from cardwright.engine.interpreter import Interpreter

ENTRY_POINTS = "cardwright.games"
#: The entry point of the machine, which plays a game that has this file.
RULES_FILE = "rules.yaml"


class RulesLine(NamedTuple):
    """One printed line of a card's rules."""

    keyword: str  # such as `ON ATTACK`; may be empty
    text: str  # may be empty
    manual: bool = False  # it holds words that the interpreter does not run

    def __str__(self) -> str:
        return ": ".join(part for part in (self.keyword, self.text) if part)


class Ruleset(ABC):
    """A game's effect language and options. Every command imports it, so the rules themselves load on demand."""

    #: The options under `rulings:`, with their defaults.
    rulings: type[BaseModel]
    #: The fields that the rules read, as kind -> field -> type. A game that lacks one is refused.
    needs: Mapping[str, Mapping[str, str]]
    #: The pydantic type of one entry of a card's `effects`, or None if cards have none. Its validators get a
    #: `content.values.Context`, and dumping it as JSON gives data that reads back to the same entry.
    effect: Any = None
    #: How many cards a player starts with, in a game that is played with decks.
    opening_hand: int | None = None
    #: Whether effects can make tokens, so that a card file may mark a card with `token: true`.
    has_tokens = False
    #: The keywords that the rules themselves carry out, each with its reminder text.
    keywords: Mapping[str, str] = MappingProxyType({})

    def for_game(self, spec: GameFile, origin: Origin, folders: Sequence[Path], problems: Problems) -> Ruleset | None:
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

    def check(self, game: Game, problems: Problems) -> None:  # noqa: B027 - optional
        """Report what only an interpreter can see, such as a trigger that can never fire."""

    def check_rules(self, game: Game, problems: Problems) -> None:  # noqa: B027 - optional
        """Report mistakes in rules that are a game's own data. Checking a deck does without this."""

    def scenario_models(self, game: Game) -> tuple[type[BaseModel], type[BaseModel]]:
        """The models of a scenario's `given` and `then`."""
        return self.rules().given, self.rules().then

    @abstractmethod
    def rules(self) -> type[Interpreter]:
        """Import the interpreter."""

    def interpreter(self, game: Game, rulings: Any) -> Interpreter:
        """The rules, ready to play any number of matches of `game` under an instance of `self.rulings`."""
        return self.rules()(game, rulings)


@cache
def installed_rulesets() -> Mapping[str, Any]:
    """The entry point of each installed interpreter, by name."""
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group=ENTRY_POINTS)}
