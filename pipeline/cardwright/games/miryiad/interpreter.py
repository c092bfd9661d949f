"""The keys of Miryiad's scenarios that its rules do not give: those of its Life cards, and a default of 3 SP."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from cardwright.content.values import ONE_OR_MORE, Invalid, Model
from cardwright.diagnostics import counted
from cardwright.engine.decisions import seat_name
from cardwright.engine.positions import Pile, UnorderedPile
from cardwright.games.miryiad.board import MiryiadBoard
from cardwright.machine.play.interpreter import MachineInterpreter
from cardwright.machine.play.scenario_schema import Keys, ScenarioSchema
from cardwright.machine.play.scenario_state import Positions
from cardwright.machine.runtime.state import State

_USUAL_SP = 3
Amounts = Annotated[tuple[Annotated[int, Field(ge=0)], ...], ONE_OR_MORE]


class MiryiadSchema(ScenarioSchema):
    def player_keys(self, card: type[Model], given: bool) -> Keys:
        return super().player_keys(card, given) | {
            "sp": (Annotated[int, Field(ge=0, le=1_000_000)], "Its SP."),
            "life_left": (Amounts, "What remains on each Life card; 0 is destroyed."),
            "life_used": (Pile if given else UnorderedPile, "The Life cards whose ability has been used this turn."),
        }


class MiryiadPositions(Positions):
    def _life(self, s: State, player: int) -> tuple[list[int], list[int], list[str]]:
        """A player's Life cards; and every card's damage, and its position."""
        damage, position = (s.counters[self.layout.counters["card"][key].index] for key in ("damage", "position"))
        return s.piles[self.layout.zone("life").first_place(player)], damage, position

    def arrange_side(self, s: State, player: int, keys: Mapping[str, Any]) -> None:
        super().arrange_side(s, player, {"sp": _USUAL_SP, **keys} if player else keys)
        if not player:
            return
        (cards, damage, position), seat = self._life(s, player), seat_name(player - 1)
        for used in keys.get("life_used", ()):
            card = next((card for card in cards if s.face[card].card is used and position[card] != "used"), 0)
            if not card:
                message = f"`{used.name}` is not among this seat's Life cards"
                raise Invalid(message, "add it to `life`", at=(seat, "life_used"))
            position[card] = "used"
        if "life_left" in keys and len(keys["life_left"]) != len(cards):
            message = f"this has {counted(len(keys['life_left']), 'number')} for {counted(len(cards), 'Life card')}"
            raise Invalid(message, "give one number for each card under `life`", at=(seat, "life_left"))
        for index, (card, left) in enumerate(zip(cards, keys.get("life_left", ()), strict=False)):
            definition = s.face[card].card
            if left > (most := definition.fields["life"]):
                raise Invalid(
                    f"`{definition.name}` has only {most} Life", f"use 0 to {most}", at=(seat, "life_left", index)
                )
            damage[card] = most - left

    def side(self, s: State, player: int, given: bool) -> dict[str, Any]:
        keys = super().side(s, player, given)
        if not player:
            return keys
        cards, _, position = self._life(s, player)
        life = {
            "life": [s.face[card].card for card in cards],
            "life_left": [self.rules.reader("card", "life_left")(s, card) for card in cards],
            "life_used": [s.face[card].card for card in cards if position[card] == "used"],
        }
        sp = s.values[self.layout.counters["player"]["sp"].index + player]
        return {"sp": sp} | keys | {key: value for key, value in life.items() if value or not given}


class MiryiadInterpreter(MachineInterpreter):
    schema_type, positions_type, board_type = MiryiadSchema, MiryiadPositions, MiryiadBoard
