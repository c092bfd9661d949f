"""A game at the terminal, with people and bots in any seats."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from cardwright.diagnostics import Problems, Refusal, listed
from cardwright.engine.decisions import Decision, Move, seat_name
from cardwright.engine.events import Event
from cardwright.engine.notation import find_move, why_illegal
from cardwright.engine.replay import Replay
from cardwright.files import typed
from cardwright.playtest.bots import seated_bot
from cardwright.playtest.crashes import described, report_crash
from cardwright.playtest.terminal.menu import Entry, menu, menu_lines
from cardwright.playtest.terminal.screen import (
    Quit,
    ask,
    show,
    show_events,
    show_question,
    show_wrapped,
    verdict,
    wipe,
)
from cardwright.playtest.terminal.session import Session

PERSON = "person"


class Playing(Session):
    """`seats` holds `PERSON` or a bot's name for each seat. The game is kept in `file` as it goes."""

    def __init__(self, replay: Replay, seats: Sequence[str], file: Path) -> None:
        super().__init__(replay, file.parent)
        self._seats, self._file = seats, file
        self._people = [seat for seat, who in enumerate(seats) if who == PERSON]
        self._bots = {
            seat: seated_bot(who, self.interpreter, self.table.match, seat, self.setup.seed)
            for seat, who in enumerate(seats)
            if who != PERSON
        }
        #: How much of the log each viewer has been shown.
        self._told: dict[int | None, int] = {}
        self._last_asked = len(replay.moves)
        self._menu: list[Entry] = []
        self.viewer = self._people[0] if len(self._people) == 1 else None

    def play(self, problems: Problems) -> None:
        self._greet()
        try:
            self._play_on()
        except (Quit, KeyboardInterrupt):
            seats = "".join(f" --seat {shlex.quote(who)}" for who in self._seats)
            farewell = f"To go on: cardwright play --resume {typed(self._file)}{seats}"
        except (OSError, Refusal):
            raise
        except Exception as crash:
            report_crash(described(crash), self._file, problems)
            return
        else:
            farewell = f"To watch it again: cardwright play --replay {typed(self._file)}"
        finally:
            self.write_replay(self._file)
        show(f"The game is saved. {farewell}")

    def question(self) -> list[str]:
        if decision := self._open_decision():
            return [f"{seat_name(decision.seat)} must {decision.prompt}:", *menu_lines(self._menu)]
        return [verdict(self.table.match, self.interpreter)]

    def show_help(self) -> None:
        show_wrapped(f"Type a move's number, or the move itself: {listed(self.interpreter.notation, 'or', most=40)}.")
        super().show_help()

    def _greet(self) -> None:
        show(f"{self.game.name}, seed {self.setup.seed}", bold=True)
        for seat, who in enumerate(self._seats):
            deck = f", with {self.setup.decks[seat].name}" if self.setup.decks and not self.table.moves else ""
            show(f"  {seat_name(seat)}: {'a person' if who == PERSON else f'the {who} bot'}{deck}")
        show("Type a move or its number, or `help`." if self._people else "")

    def _open_decision(self) -> Decision | None:
        """People may play as long as they like, but bots by themselves could go on for ever."""
        capped = len(self.table.moves) - self._last_asked >= self.interpreter.decision_cap
        return None if capped else self.table.decision

    def _play_on(self) -> None:
        while decision := self._open_decision():
            if len(decision.moves) == 1 and (decision.seat in self._bots or not decision.at_rest):
                self.table.answer(decision.moves[0])
            elif decision.seat in self._bots:
                self.table.answer(self._bots[decision.seat](decision))
            else:
                self._last_asked = len(self.table.moves)
                self.table.answer(self._ask(decision))
        self.show_table(self._news())

    def _ask(self, decision: Decision) -> Move:
        self.write_replay(self._file)  # so that even a closed window loses nothing
        if self.viewer != decision.seat:
            self._hand_over(decision.seat)
        self._menu = whole = menu(decision.moves)
        self.show_table(self._news())
        while True:
            line = ask(f"{seat_name(decision.seat)}> ")
            entry = {str(number): entry for number, entry in enumerate(self._menu, 1)}.get(line)
            if entry and len(entry.moves) > 1:
                self._menu = menu(entry.moves)
                show_question(["Which? Enter alone goes back.", *menu_lines(self._menu)])
            elif move := entry.moves[0] if entry else find_move(line, decision, self.game):
                return move
            elif not line and self._menu is not whole:
                self._menu = whole
                show_question(self.question())
            elif not line and len(decision.moves) == 1:
                return decision.moves[0]
            elif not line or line.isdigit():
                show(f"Type a move, or its number from 1 to {len(self._menu)}, or `help`.")
            elif not self.obey(line):
                reason = why_illegal(line, decision, self.table.match, self.interpreter, self.game)
                show_wrapped(f"Not a legal move: {reason}")

    def _hand_over(self, seat: int) -> None:
        """No one sees the next hand until the last has been wiped, and its owner has left the keyboard."""
        if self.viewer is not None:
            show_events(self._news(), self.viewer)
            self._pause(f"{seat_name(seat)} is next. {seat_name(self.viewer)}, press Enter to hide your cards. ")
            wipe()
        self._pause(f"{seat_name(seat)}, press Enter when no one else is looking. ")
        self.viewer = seat

    def _pause(self, prompt: str) -> None:
        if ask(prompt).lower() == "quit":
            raise Quit

    def _news(self) -> list[Event]:
        """What has happened since the viewer last looked."""
        log, told = self.table.match.log, self._told.get(self.viewer, 0)
        self._told[self.viewer] = len(log)
        return log[told:]
