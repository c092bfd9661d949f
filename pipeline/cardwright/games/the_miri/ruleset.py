"""What the pipeline needs to know of The Miri without playing it."""

from __future__ import annotations

from types import MappingProxyType
from typing import TYPE_CHECKING

from cardwright.diagnostics import Refusal
from cardwright.games.the_miri.rulings import Rulings
from cardwright.games.the_miri.tiles import check_sides
from cardwright.ruleset import Ruleset

if TYPE_CHECKING:
    from cardwright.content.model import Game
    from cardwright.diagnostics import Problems
    from cardwright.engine.interpreter import Interpreter


class MiriRuleset(Ruleset):
    rulings = Rulings
    needs = MappingProxyType(
        {
            "aspect": {"colour": "choice"},
            "story": {"colour": "choice"},
            "tile": {"number": "integer", "side": "choice", "influences": "integer", "hand": "integer"},
            "token": {},
        }
    )

    def check(self, game: Game, problems: Problems) -> None:
        for card in game.cards:
            # A tile with one face is for the component rules to report.
            if card.kind == "tile" and card.back:
                try:
                    check_sides(card)
                except Refusal as refusal:
                    problems.add(refusal.diagnostic)

    def rules(self) -> type[Interpreter]:
        from cardwright.games.the_miri.interpreter import MiriInterpreter

        return MiriInterpreter
