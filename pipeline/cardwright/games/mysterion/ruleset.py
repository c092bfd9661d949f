"""What the pipeline asks of Mysterion."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from types import MappingProxyType
from typing import TYPE_CHECKING, Annotated

from cardwright.content.model import RulesLine
from cardwright.engine.ruleset import Ruleset
from cardwright.games.mysterion.checks import check_cards
from cardwright.games.mysterion.effects.entries import ENTRIES, FOES, Entry, Penalty, Reward
from cardwright.games.mysterion.rulings import Rulings

if TYPE_CHECKING:
    from cardwright.content.model import Card, Game
    from cardwright.diagnostics import Problems
    from cardwright.engine.interpreter import Interpreter


class Mysterion(Ruleset):
    rulings = Rulings
    needs = MappingProxyType(
        {
            "community": {"routes": "references"},
            "sanctuary": {"routes": "references"},
            "script": {},
            "creature": {},
            "quest": {"will": "integer"},
            "enforcer": {"will": "integer"},
            "event": {},
        }
    )
    effect = Annotated[Entry, ENTRIES]

    def word(self, card: Card) -> Sequence[RulesLine]:
        lines: list[RulesLine] = []
        for keyword, run in groupby((entry.line(card.kind) for entry in card.effects), lambda line: line.keyword):
            # Under two like headings, these would read as a choice.
            lines.append(RulesLine(keyword, " ".join(line.text for line in run)))
        if card.kind in FOES and not any(isinstance(entry, Reward) for entry in card.effects):
            place = next((at for at, line in enumerate(lines) if line.keyword == Penalty.heading), len(lines))
            lines.insert(place, RulesLine("REWARD", "Draw 1 card."))
        return lines

    def check(self, game: Game, problems: Problems) -> None:
        check_cards(game, problems)

    def rules(self) -> type[Interpreter]:
        from cardwright.games.mysterion.interpreter import MysterionInterpreter

        return MysterionInterpreter
