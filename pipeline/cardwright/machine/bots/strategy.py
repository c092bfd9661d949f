"""A bot that follows one of the game's `strategies`."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardwright.content.names import fold
from cardwright.machine.bots.chance import BorrowedDice
from cardwright.machine.bots.greedy import Greedy
from cardwright.machine.compiler import CompiledRules
from cardwright.machine.play.redealing import determinize
from cardwright.machine.runtime.state import Option, State
from cardwright.machine.typecheck.strategies import Preference


class Strategist:
    """It takes the first line that fits a legal move. Greedy decides whatever that leaves open."""

    def __init__(self, rules: CompiledRules, name: str, random: Random) -> None:
        self._module, self._lines = rules.module, rules.checked.strategies[name]
        self._greedy, self._dice = Greedy(rules.score, random), BorrowedDice(random)

    def __call__(self, s: State, options: Sequence[Option]) -> Option:
        assert s.question
        player, _, prompt = s.question
        world = determinize(s, player, self._dice)  # so a formula that reads a hidden card reads a guess
        for line in self._lines:
            ranks = {
                option: rank
                for preference in line
                for option in options
                if option[0] is preference.form
                and (rank := self._rank(preference, world, player, prompt.source, option)) is not None
            }
            if ranks:
                most = max(ranks.values())
                options = [option for option in options if ranks.get(option) == most]
                break
        return self._greedy(s, options) if len(options) > 1 else options[0]

    def _rank(self, preference: Preference, s: State, player: int, source: int, option: Option) -> int | None:
        """None if the option does not fit."""
        blanks = option[0].blanks
        values = option[1 : 1 + len(blanks)]
        if any(blank.type == "card" and value < 0 for blank, value in zip(blanks, values, strict=True)):
            return None  # a player, among the cards that an effect can target
        if not all(wanted in _names(s, player, type, option[index]) for index, type, wanted in preference.wanted):
            return None
        if preference.condition and not self._module[preference.condition](s, player, source, *values):
            return None
        return int(self._module[preference.rank](s, player, source, *values)) if preference.rank else 0


def _names(s: State, player: int, type: str, value: Any) -> tuple[str | int, ...]:
    """What a strategy may call the value of a blank."""
    if type in ("card", "effect"):
        return (fold(s.face[value[1] if type == "effect" else value].name),)
    if type == "player":
        return f"p{value}", "you" * (value == player), "opponent" * (value in s.seating.opponents[player])
    if type in ("slot", "zone"):
        return (fold(s.places[value].name),)
    return (fold(value) if type == "word" else value,)
