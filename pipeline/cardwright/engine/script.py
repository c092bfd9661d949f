"""Playing a scenario's moves, strictly: nothing is chosen that the script does not choose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardwright.content.formats.document import Steps
from cardwright.content.model import Game
from cardwright.diagnostics import counted, listed
from cardwright.engine.decisions import Decision, seat_name
from cardwright.engine.dice import OffScript, ScriptedDice
from cardwright.engine.interpreter import Interpreter, Match
from cardwright.engine.notation import find_move, misspelling, split_seat, why_illegal, write_move
from cardwright.engine.table import Table

_MOST_MOVES_LISTED = 30


@dataclass
class Derailed(Exception):
    """The match and the script part ways, at the part of the scenario that `at` leads to."""

    code: str
    message: str
    hint: str
    at: Steps
    #: How much of the log came before it, if the match went on in search of a place for the move.
    events: int | None = None
    #: Whether a move was found legal, and the dice failed only in carrying it out.
    was_made: bool = False


class Script:
    """One run of a match under scripted moves and dice. Its methods raise Derailed."""

    def __init__(self, match: Match, dice: ScriptedDice, interpreter: Interpreter, game: Game) -> None:
        self.match, self._dice, self._interpreter, self._game = match, dice, interpreter, game
        self._defaults_taken = 0

    def run(self, moves: Sequence[str], waiting: int | None = None) -> None:
        """Make the moves, and end with nothing left over and nothing waiting, or just the seat `waiting`."""
        table = self.follow(moves)
        last: Steps = ("when", len(moves) - 1)
        try:
            while (decision := table.decision) and decision.seat != waiting and not decision.at_rest:
                if not self._take_default(table, decision):
                    message = f"the moves end while {seat_name(decision.seat)} must {decision.prompt}"
                    raise Derailed("unanswered", message, f"add one of these: {_legal(decision)}", last)
        except OffScript as error:
            raise _off_script(error) from None
        if waiting is not None and (decision is None or decision.seat != waiting):
            actual = f"{seat_name(decision.seat)} must {decision.prompt}" if decision else "the game is over"
            raise Derailed("mismatch", f"{seat_name(waiting)} is not asked: {actual}", "change `waiting`", ("waiting",))
        if self._dice.left:
            message = f"{counted(len(self._dice.left), 'roll is', 'rolls are')} left over"
            raise Derailed("dice", message, f"take out the last of `dice`: {listed(self._dice.left)}", ("dice",))

    def follow(self, moves: Sequence[str]) -> Table:
        """Make the moves, and stop at the next decision."""
        try:
            table = Table(self.match)
            for index, text in enumerate(moves):
                self._make(table, text, ("when", index))
        except OffScript as error:
            raise _off_script(error) from None
        return table

    def _make(self, table: Table, text: str, at: Steps) -> None:
        seat, words = split_seat(text)
        if seat is None:
            raise Derailed("illegal-move", f"`{text}` does not say whose move it is", f"write `p1 {text}`", at)
        refusal = None
        while decision := table.decision:
            if move := find_move(text, decision, self._game):
                try:
                    table.answer(move)
                except OffScript as error:
                    raise replace(_off_script(error), was_made=True) from None
                return
            # A window in which the move was nearly right explains more than the decision that comes after it.
            nearly = decision.seat == seat and any(move[0] == words.partition(" ")[0] for move in decision.moves)
            if refusal is None and (nearly or decision.default is None):
                reason = why_illegal(text, decision, self.match, self._interpreter, self._game)
                hint = f"the legal moves are {_legal(decision)}"
                refusal = Derailed("illegal-move", f"`{text}` is illegal: {reason}", hint, at, len(self.match.log))
            try:
                if not self._take_default(table, decision):
                    break
            except OffScript:
                if refusal is None and (slip := misspelling(text, self._interpreter, self._game)):
                    hint = f"the legal moves are {_legal(decision)}"
                    refusal = Derailed("illegal-move", f"`{text}` is illegal: {slip}", hint, at)
                if refusal is None:
                    raise
                break  # the dice ran out only because the move was refused
        raise refusal or Derailed("move-left-over", f"the game is over before `{text}`", "take the move out", at)

    def _take_default(self, table: Table, decision: Decision) -> bool:
        if decision.default is None or self._defaults_taken >= self._interpreter.decision_cap:
            return False
        self._defaults_taken += 1
        table.answer(decision.default)
        return True


def _legal(decision: Decision) -> str:
    return listed((f"`{write_move(decision.seat, move)}`" for move in decision.moves), most=_MOST_MOVES_LISTED)


def _off_script(error: OffScript) -> Derailed:
    return Derailed("dice", str(error), "list every roll under `dice`, in the order in which they are made", ("dice",))
