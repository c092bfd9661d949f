"""What a game's interpreter gives the pipeline."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from cardwright.content.model import CardRules, Game

if TYPE_CHECKING:  # checking a deck does without it
    from cardwright.engine.interpreter import Interpreter


class Ruleset(CardRules, ABC):
    """A game's effect language and options. Every command imports it, so the rules themselves load on demand."""

    def scenario_models(self, game: Game) -> tuple[type[BaseModel], type[BaseModel]]:
        """The models of a scenario's `given` and `then`."""
        return self.rules().given, self.rules().then

    @abstractmethod
    def rules(self) -> type[Interpreter]:
        """Import the interpreter."""

    def interpreter(self, game: Game, rulings: Any) -> Interpreter:
        """The rules, ready to play any number of matches of `game` under an instance of `self.rulings`."""
        return self.rules()(game, rulings)


def ruleset_of(game: Game) -> Ruleset:
    """That of a game that has rules."""
    assert isinstance(game.ruleset, Ruleset)
    return game.ruleset
