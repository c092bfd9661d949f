"""Stepping through a replay. Nothing is hidden from whoever watches."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardwright.diagnostics import UserError, counted
from cardwright.engine.decisions import seat_name
from cardwright.engine.notation import write_move
from cardwright.engine.replay import Replay
from cardwright.playtest.terminal.screen import Quit, ask, show, verdict, wrapped
from cardwright.playtest.terminal.session import Command, Session, is_asked


class Watching(Session):
    def __init__(self, replay: Replay, folder: Path) -> None:
        super().__init__(replace(replay, moves=()), folder)
        self._moves = replay.moves
        self._stops = self._find_stops()
        self.commands = {
            "next": Command("", "make the next move; so does Enter alone", lambda _: self._step(1)),
            "back": Command("", "take the last move back", lambda _: self._step(-1)),
            "go": Command("N", "go to just after move N", self._go_to_typed),
            "end": Command("", "go to the end", lambda _: self._go(len(self._moves))),
        } | self.commands

    def watch(self) -> None:
        show(f"{self.game.name}, seed {self.setup.seed}: {counted(len(self._moves), 'move')}", bold=True)
        show("Press Enter for the next move, or type `help`.")
        self.show_table(self.table.match.log)
        with suppress(Quit):
            while True:
                line = ask(f"move {len(self.table.moves)} of {len(self._moves)}> ")
                if not self.obey(f"go {line}" if line.isdigit() else line or "next"):
                    show(f"`{line}` is not a command; `help` lists them.")

    def question(self) -> list[str]:
        made, decision = len(self.table.moves), self.table.decision
        undone = [f"Taken back here: {'; '.join(each.moves)}" for each in self.undone if each.after == made]
        notes = [line for note in undone for line in wrapped(note)]
        if decision and made < len(self._moves):
            asked = f"{seat_name(decision.seat)} must {decision.prompt}."
            return [*wrapped(asked), *notes, f"Next: {write_move(decision.seat, self._moves[made])}"]
        return [verdict(self.table.match, self.interpreter), *notes]

    def _find_stops(self) -> list[int]:
        """The moments worth a look, as counts of moves made: a move that was no choice is not one."""
        table, stops = self.setup.table(self.interpreter), [0, len(self._moves)]
        for made, move in enumerate(self._moves):
            if table.decision and is_asked(table.decision):
                stops.append(made)
            table.answer(move)
        return stops

    def _step(self, direction: int) -> None:
        made = len(self.table.moves)
        ahead = [stop for stop in self._stops if (stop - made) * direction > 0]
        if ahead:
            self._go(min(ahead, key=lambda stop: abs(stop - made)))
        else:
            show(f"This is the {'end' if direction > 0 else 'start'}; `quit` leaves.")

    def _go_to_typed(self, number: str) -> None:
        if number not in map(str, range(len(self._moves) + 1)):
            raise UserError("replay/no-move", f"there is no move `{number}`", hint=f"use 0 to {len(self._moves)}")
        self._go(int(number))

    def _go(self, target: int) -> None:
        """Going on tells what happens on the way; going back plays the game again from its seed."""
        made, told = len(self.table.moves), len(self.table.match.log)
        if target < made:
            self.table = self.setup.table(self.interpreter, self._moves[:target])
        else:
            for move in self._moves[made:target]:
                self.table.answer(move)
        self.show_table(self.table.match.log[told:])
