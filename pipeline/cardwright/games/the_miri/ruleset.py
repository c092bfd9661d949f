"""What the pipeline asks of The Miri."""

from __future__ import annotations

from types import MappingProxyType
from typing import TYPE_CHECKING

from cardwright.engine.ruleset import Ruleset
from cardwright.games.the_miri.checks import check_cards
from cardwright.games.the_miri.rulings import Rulings

if TYPE_CHECKING:
    from cardwright.content.model import Game
    from cardwright.diagnostics import Problems
    from cardwright.engine.interpreter import Interpreter


class Miri(Ruleset):
    rulings = Rulings
    needs = MappingProxyType(
        {
            "aspect": {"color": "choice"},
            "story": {"color": "choice"},
            "tile": {"number": "integer", "side": "choice", "influences": "integer", "hand": "integer"},
            "token": {},
        }
    )

    def check(self, game: Game, problems: Problems) -> None:
        check_cards(game, problems)

    def rules(self) -> type[Interpreter]:
        from cardwright.games.the_miri.interpreter import MiriInterpreter

        return MiriInterpreter
