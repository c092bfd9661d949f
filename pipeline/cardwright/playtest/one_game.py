"""Bots play one game. `simulate`, `--vary` and `balance` all play through here."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeAlias

from cardwright.diagnostics import UserError
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Interpreter, Match, Outcome, Record
from cardwright.engine.notation import write_move
from cardwright.engine.replay import Setup
from cardwright.playtest.bots import chance_of, seated_bot
from cardwright.playtest.crashes import Crash, described

#: Sees each decision before a bot does, and may leave out moves. The bot must answer with one of those that are left.
Referee: TypeAlias = Callable[[Match, Decision], Decision]


class Unfinished(NamedTuple):
    """A game that reached a cap, or crashed."""

    number: int
    moves: list[str]
    #: What went wrong in the rules or the bot; None if the game merely reached a cap.
    crash: Crash | None
    #: See `Record.answers`.
    answers: Sequence[int] = ()


@dataclass(slots=True)
class PlayedGame:
    match: Match | None = None
    record: Record = field(default_factory=Record)
    crash: Crash | None = None
    #: How to play it again, if it was played without words.
    again: tuple[Interpreter, Setup] | None = None

    @property
    def moves(self) -> list[tuple[int, Move]]:
        """Those that a referee saw made."""
        return self.record.moves

    @property
    def decisions(self) -> int:
        return self.record.decisions

    @property
    def outcome(self) -> Outcome | None:
        """None unless the game finished."""
        return self.match.outcome if self.match and not self.crash else None

    def totals(self) -> dict[str, int]:
        """What it adds to the counts that every report gives."""
        crashed = int(bool(self.crash))
        unfinished = int(not self.outcome and not crashed)
        return {"games": 1, "decisions": self.decisions, "unfinished": unfinished, "crashed": crashed}

    def unfinished(self, number: int) -> Unfinished:
        moves = in_words(*self.again, self.record.answers) if self.again else self.moves
        return Unfinished(
            number, [write_move(seat, move, ids=True) for seat, move in moves], self.crash, self.record.answers
        )


def in_words(interpreter: Interpreter, setup: Setup, answers: Sequence[int]) -> list[tuple[int, Move]]:
    """The moves of a game that was played without words."""
    moves: list[tuple[int, Move]] = []
    with suppress(Exception):  # it ends as it did before, and that is reported already
        table = setup.table(interpreter)
        moves = table.moves
        for answer in answers:
            assert table.decision
            table.answer(table.decision.moves[answer])
    return moves


def play_game(
    interpreter: Interpreter, setup: Setup, bots: Sequence[str], referee: Referee | None = None
) -> PlayedGame:
    """`bots` names one for each seat."""
    played = PlayedGame(again=(interpreter, setup))
    try:
        match = played.match = interpreter.start(Dice(setup.seed), setup.players, setup.decks)
        seats = [(bot, chance_of(seat, setup.seed)) for seat, bot in enumerate(bots)]
        if not match.play_unwatched(seats, played.record, partial(referee, match) if referee else None):
            played.again = None
            _play_in_words(interpreter, match, setup, bots, played.record, referee)
    except UserError:  # the content is at fault, and says so itself
        raise
    except Exception as error:
        played.crash = described(error)
    return played


def _play_in_words(
    interpreter: Interpreter, match: Match, setup: Setup, bots: Sequence[str], record: Record, referee: Referee | None
) -> None:
    seats = [seated_bot(bot, interpreter, match, seat, setup.seed) for seat, bot in enumerate(bots)]
    with suppress(StopIteration):
        rules = match.play()
        note, answer, decision = record.moves.append, rules.send, next(rules)
        for _ in range(interpreter.decision_cap):
            if referee:
                decision = referee(match, decision)
            if len(decision.moves) > 1:
                move = seats[decision.seat](decision)
                record.decisions += 1
            else:
                move = decision.moves[0]
            note((decision.seat, move))
            decision = answer(move)
