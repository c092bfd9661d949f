"""Any moment of a match, saved as a scenario that passes."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.content.formats.yaml_reader import parse_yaml
from cardwright.content.formats.yaml_writer import Inline, Lines, dump
from cardwright.content.model import Card, Context, Game
from cardwright.content.schema.validation import validate
from cardwright.content.values import FORMAT, Invalid
from cardwright.diagnostics import Problems, UserError
from cardwright.engine.decisions import Move, seat_name
from cardwright.engine.dice import Dice, ScriptedDice
from cardwright.engine.interpreter import Interpreter
from cardwright.engine.notation import write_move
from cardwright.engine.replay import Setup
from cardwright.engine.scenarios import run_scenario_file
from cardwright.engine.script import Derailed, Script
from cardwright.engine.table import Table
from cardwright.files import atomic_file

#: How many moments at rest to try as `given`. One cannot hold all state, such as a bonus until the end of the turn.
_MOST_TRIES = 20
#: A longer pile is written a card to a line in `given`, and checked by its size in `then`.
_LONGEST_PILE = 10


class _Rest(NamedTuple):
    """A moment at rest, and how many moves and rolls came before it."""

    given: Any
    moves: int
    rolls: int


class _WatchedDice(Dice):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.rolls: list[int] = []

    def roll(self, sides: int) -> int:
        self.rolls.append(super().roll(sides))
        return self.rolls[-1]


class Snapshot:
    """The moment that `moves` lead to."""

    def __init__(self, setup: Setup, interpreter: Interpreter, moves: Sequence[Move]) -> None:
        self._setup, self._game, self._interpreter = setup, setup.game, interpreter
        self._dice = _WatchedDice(setup.seed)
        self._table = setup.table(interpreter, dice=self._dice)
        self._rests: deque[_Rest] = deque(maxlen=_MOST_TRIES)
        self._defaults: set[int] = set()
        #: What was said at `manual` words. A scenario is never asked about those.
        self._by_hand: set[int] = set()
        self._note_rest()
        for index, move in enumerate(moves):
            if self._table.decision and self._table.decision.by_hand:
                self._by_hand.add(index)
            if self._table.decision and move == self._table.decision.default:
                self._defaults.add(index)
            self._table.answer(move)
            self._note_rest()

    def save(self, path: Path) -> None:
        """Raises UserError, and writes nothing, if the scenario would not pass."""
        if self._table.decision and self._table.decision.by_hand:
            raise UserError(
                "playtest/no-scenario", "a scenario never stops at `manual` words", hint="save after `done`"
            )
        problems = Problems()
        with atomic_file(path) as draft:
            draft.write_bytes(dump({"format": FORMAT, "scenarios": [self._scenario()]}).encode())
            if run_scenario_file(self._game, draft, problems).failed:
                fault = next(found.message for found in problems if found.severity == "error")
                raise UserError("playtest/no-scenario", f"this moment cannot be written as a scenario: {fault}")

    def _note_rest(self) -> None:
        if self._table.decision and self._table.decision.at_rest:
            given = _plain(self._table.match.position(), self._game)
            self._rests.append(_Rest(given, len(self._table.moves), len(self._dice.rolls)))

    def _scenario(self) -> dict[str, Any]:
        match, decision, moves = self._table.match, self._table.decision, len(self._table.moves)
        name = (
            f"{self._interpreter.turn_noun} {match.turn} of the game with seed {self._setup.seed}, after move {moves}"
        )
        from_setup = {"start": self._setup.start_data(), "when": self._exact_moves(0)}
        way = next((way for way in self._from_rests() if self._arrives(way)), from_setup)
        parts = {
            "name": name,
            "rulings": Inline(_changed_rulings(self._game)),
            **way,
            "waiting": decision and not decision.at_rest and seat_name(decision.seat),
            "then": _plain(match.observe(), self._game, sizes=True),
        }
        return {key: part for key, part in parts.items() if part}

    def _from_rests(self) -> Iterator[dict[str, Any]]:
        """Ways to get here, the most readable first: a late start, names, and no passes that go without saying."""
        moves = self._said(0)
        last_said = max((index for index, _ in moves if index not in self._defaults), default=0)
        for rest in reversed(self._rests):
            brief = [made for index, made in self._said(rest.moves) if index not in self._defaults or index > last_said]
            for when in Lines(write_move(*made) for made in brief), self._exact_moves(rest.moves):
                yield {"given": rest.given, "dice": self._dice.rolls[rest.rolls :], "when": when}

    def _exact_moves(self, first: int) -> Lines:
        return Lines(write_move(seat, move, ids=True) for _, (seat, move) in self._said(first))

    def _said(self, first: int) -> list[tuple[int, tuple[int, Move]]]:
        return [
            (index, made) for index, made in enumerate(self._table.moves[first:], first) if index not in self._by_hand
        ]

    def _arrives(self, way: Mapping[str, Any]) -> bool:
        """Whether it leads to the same table, and the same choice."""
        problems, dice = Problems(), ScriptedDice(way["dice"])
        document = parse_yaml(dump(way["given"]), Path(), problems)
        model, context = self._interpreter.given, Context(self._game)
        given = document and validate(model, document.data, document.origin, problems, "scenario", context)
        if given is None:
            return False
        try:
            table = Script(self._interpreter.arrange(given, dice), dice, self._interpreter, self._game).follow(
                way["when"]
            )
        except (Derailed, Invalid):
            return False
        return not dice.left and _moment(table) == _moment(self._table)


def _moment(table: Table) -> object:
    return table.match.observe(), table.decision and (table.decision.seat, set(table.decision.moves))


def _changed_rulings(game: Game) -> dict[str, Any]:
    own = game.rulings.model_validate(game.spec.rulings).model_dump(mode="json")
    return {name: value for name, value in game.rulings.model_dump(mode="json").items() if value != own[name]}


def _plain(value: Any, game: Game, *, sizes: bool = False) -> Any:
    """Data for YAML, with each card under its name if that is its alone."""
    if isinstance(value, Card):
        return value.name if game.candidates(value.name) == (value,) else value.id
    if isinstance(value, Mapping):
        parts = {_plain(key, game): _plain(part, game, sizes=sizes) for key, part in value.items() if part is not None}
        return parts if any(part and isinstance(part, dict | list) for part in parts.values()) else Inline(parts)
    if isinstance(value, list | tuple):
        items = [_plain(part, game, sizes=sizes) for part in value]
        if len(items) <= _LONGEST_PILE:
            return items
        return len(items) if sizes and all(isinstance(part, Card) for part in value) else Lines(items)
    return value.value if isinstance(value, Enum) else value
