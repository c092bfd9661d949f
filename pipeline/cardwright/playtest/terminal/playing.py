"""A game at the terminal, with people and bots in any seats."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardwright.diagnostics import Problems, UserError, listed
from cardwright.engine.decisions import ByHand, Decision, Move, seat_name
from cardwright.engine.events import Event, Happening
from cardwright.engine.notation import find_move, split_seat, why_illegal, write_move
from cardwright.engine.replay import Replay, Undone
from cardwright.files import typed
from cardwright.playtest.bots import Player, seated_bot
from cardwright.playtest.crashes import described, report_crash
from cardwright.playtest.terminal.menu import Entry, menu, menu_lines
from cardwright.playtest.terminal.screen import (
    Quit,
    ask,
    in_words,
    show,
    show_events,
    show_question,
    show_wrapped,
    verdict,
    wipe,
    wrapped,
)
from cardwright.playtest.terminal.session import Command, Session, is_asked

PERSON = "person"
_TAKES_BACK = Happening("{seat} takes back: {0}")
_BY_HAND_HELP = (
    "A PLACE is a zone or a slot, after its seat if it is another player's. A CARD is a name, a slot, `top of PLACE`, "
    "or a PLACE and a position from the bottom. CARDS may also be a PLACE, or `top 3 of PLACE`. "
    "A COUNTER comes after its seat or its CARD. `done` goes on."
)


class _TakenBack(Exception):
    """The table has gone back to an earlier question."""


def _any_of(forms: Sequence[str]) -> str:
    return listed((f"`{form}`" for form in forms), "or")


class Playing(Session):
    """`seats` holds `PERSON` or a bot's name for each seat. The game is kept in `file` as it goes."""

    def __init__(self, replay: Replay, seats: Sequence[str], file: Path) -> None:
        super().__init__(replay, file.parent)
        self._seats, self._file = seats, file
        self._people = [seat for seat, who in enumerate(seats) if who == PERSON]
        self._bots = self._seated_bots()
        #: How much of the log each viewer has been shown.
        self._told: dict[int | None, int] = {}
        self._last_asked = len(replay.moves)
        self._menu: list[Entry] = []
        self._taken_back: list[Event] = []
        self.viewer = self._people[0] if len(self._people) == 1 else None
        self.commands = {
            "undo": Command("", "take back your last move, and all that came after it", self._undo)
        } | self.commands

    def _seated_bots(self) -> dict[int, Player]:
        return {
            seat: seated_bot(who, self.interpreter, self.table.match, seat, self.setup.seed)
            for seat, who in enumerate(self._seats)
            if who != PERSON
        }

    def play(self, problems: Problems) -> None:
        self._greet()
        try:
            self._play_on()
        except (Quit, KeyboardInterrupt):
            seats = "".join(f" --seat {shlex.quote(who)}" for who in self._seats)
            farewell = f"To go on: cardwright play --resume {typed(self._file)}{seats}"
        except (OSError, UserError):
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
            must = f"{seat_name(decision.seat)} must {decision.prompt}"
            if decision.by_hand:
                return [*wrapped(must), *wrapped(f"Type {_any_of(decision.by_hand.forms)}. Then type `done`.")]
            return [*wrapped(f"{must}:"), *menu_lines(self._menu)]
        return [verdict(self.table.match, self.interpreter)]

    def show_help(self) -> None:
        if self.table.decision and self.table.decision.by_hand:
            show_wrapped(f"Type {_any_of(self.table.decision.by_hand.forms)}. {_BY_HAND_HELP}")
        else:
            moves = listed(self.interpreter.notation, "or", most=40)
            show_wrapped(f"Type a move's number, or the move itself: {moves}.")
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
            if len(decision.moves) == 1 and (decision.seat in self._bots or not is_asked(decision)):
                self.table.answer(decision.moves[0])
            elif decision.seat in self._bots:
                self.table.answer(self._bots[decision.seat](decision))
            else:
                self._last_asked = len(self.table.moves)
                with suppress(_TakenBack):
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
            elif decision.by_hand:
                if change := self._change_by_hand(line, decision.by_hand, decision.seat):
                    return change
            elif not line and len(decision.moves) == 1:
                return decision.moves[0]
            elif not line or line.isdigit():
                show(f"Type a move, or its number from 1 to {len(self._menu)}, or `help`.")
            elif not self.obey(line):
                reason = why_illegal(line, decision, self.table.match, self.interpreter, self.game)
                show_wrapped(f"Not a legal move: {reason}")

    def _change_by_hand(self, line: str, by_hand: ByHand, seat: int) -> Move | None:
        said, words = split_seat(line)
        if not line:  # one Enter too many must not skip the effect
            show_question(self.question())
        elif not self.obey(line):
            try:
                return by_hand.read(words if said == seat else line)
            except UserError as refusal:
                show_wrapped(f"Not done: {in_words(refusal)}")
        return None

    def _undo(self, _: str) -> None:
        """Plays the game again from its seed, up to the last question that the viewer was asked."""
        made, table, asked = self.table.moves, self.setup.table(self.interpreter), None
        for index, (seat, move) in enumerate(made):
            if seat in self._people and table.decision and is_asked(table.decision):
                asked = index
            table.answer(move)
        if asked is None:
            raise UserError("playtest/no-undo", "there is no move of yours to take back")
        if (seat := made[asked][0]) != self.viewer:
            raise UserError(
                "playtest/no-undo", f"the last move was {seat_name(seat)}'s, and only they can take it back"
            )
        self.table = self.setup.table(self.interpreter, [move for _, move in made[:asked]])
        self.undone = [Undone(after=min(each.after, asked), moves=each.moves) for each in self.undone]
        self.undone.append(Undone(after=asked, moves=tuple(write_move(*each) for each in made[asked:])))
        self._bots = self._seated_bots()
        self._told = {viewer: min(told, len(self.table.match.log)) for viewer, told in self._told.items()}
        self._taken_back = [(_TAKES_BACK, seat, write_move(*made[asked]).partition(" ")[2])]
        raise _TakenBack

    def _hand_over(self, seat: int) -> None:
        """No one sees the next hand until the last has been wiped, and its owner has left the keyboard."""
        if self.viewer is not None:
            show_events(self._news(), self.viewer)
            self._pause(
                f"{seat_name(seat)} is next. {seat_name(self.viewer)}, press Enter to hide your cards. ", can_undo=True
            )
            wipe()
        self._pause(f"{seat_name(seat)}, press Enter when no one else is looking. ")
        self.viewer = seat

    def _pause(self, prompt: str, can_undo: bool = False) -> None:
        while (line := ask(prompt).lower()) == "undo" and can_undo:
            self.obey(line)
        if line == "quit":
            raise Quit

    def _news(self) -> list[Event]:
        """What has happened since the viewer last looked."""
        log, told = self.table.match.log, self._told.get(self.viewer, 0)
        self._told[self.viewer] = len(log)
        news, self._taken_back = self._taken_back + log[told:], []
        return news
