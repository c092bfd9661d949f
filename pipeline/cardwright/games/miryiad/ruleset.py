"""What the pipeline asks of Miryiad."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Annotated, Any

from cardwright.games.miryiad.checks import check_cards
from cardwright.games.miryiad.effects.entries import ENTRIES, Entry
from cardwright.games.miryiad.effects.verbs.flow import has_manual
from cardwright.games.miryiad.rulings import OPENING_HAND, Rulings
from cardwright.games.miryiad.words.english import Voice
from cardwright.ruleset import Ruleset, RulesLine

if TYPE_CHECKING:
    from cardwright.content.model import Card, Game
    from cardwright.diagnostics import Problems
    from cardwright.engine.interpreter import Interpreter


class Miryiad(Ruleset):
    rulings = Rulings
    needs = MappingProxyType(
        {
            "soul": {"attack": "integer", "life_cost": "integer", "types": "list"},
            "wits": {"life_cost": "integer", "types": "list"},
            "life": {"life": "integer", "types": "list"},
        }
    )
    effect = Annotated[Entry, ENTRIES]
    opening_hand = OPENING_HAND

    def word(self, card: Card) -> Sequence[RulesLine]:
        return _lines(card, as_written=True)

    def explain(self, card: Card) -> Sequence[RulesLine]:
        return _lines(card, as_written=False)

    def is_manual(self, card: Card) -> bool:
        return any(has_manual(entry.all_steps()) for entry in card.effects)

    def split_effects(self, text: str, game: Game, kind: str) -> Sequence[Mapping[str, Any]]:
        from cardwright.games.miryiad.cells import split_cell

        return split_cell(text, game, kind)

    def check(self, game: Game, problems: Problems) -> None:
        check_cards(game, problems)

    def rules(self) -> type[Interpreter]:
        from cardwright.games.miryiad.interpreter import MiryiadInterpreter

        return MiryiadInterpreter


def _lines(card: Card, as_written: bool) -> list[RulesLine]:
    voice = Voice(host="the equipped Soul") if card.kind == "wits" else Voice()
    return [
        RulesLine(entry.keyword(), entry.words(voice, as_written), has_manual(entry.all_steps()))
        for entry in card.effects
    ]
