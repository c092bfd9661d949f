"""Bots play one game. `simulate`, `--vary` and `balance` all play through here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from cardwright.diagnostics import Refusal
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Interpreter, Match, Outcome
from cardwright.engine.notation import write_move
from cardwright.engine.replay import Setup
from cardwright.playtest.bots import seated_bot
from cardwright.playtest.crashes import Crash, described

#: Sees each decision before a bot does, and may leave out moves. The bot must answer with one of those that are left.
Referee: TypeAlias = Callable[[Match, Decision], Decision]


class Unfinished(NamedTuple):
    """A game that reached a cap, or crashed."""

    number: int
    moves: list[str]
    #: What went wrong in the rules or the bot; None if the game merely reached a cap.
    crash: Crash | None


@dataclass(slots=True)
class PlayedGame:
    match: Match | None = None
    moves: list[tuple[int, Move]] = field(default_factory=list)
    #: How many questions had more than one answer.
    decisions: int = 0
    crash: Crash | None = None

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
        return Unfinished(number, [write_move(seat, move, ids=True) for seat, move in self.moves], self.crash)


def play_game(
    interpreter: Interpreter, setup: Setup, bots: Sequence[str], referee: Referee | None = None
) -> PlayedGame:
    """`bots` names one for each seat."""
    played = PlayedGame()
    record, decisions = played.moves.append, 0
    try:
        match = played.match = interpreter.start(Dice(setup.seed), setup.players, setup.decks)
        seats = [seated_bot(bot, interpreter, match, seat, setup.seed) for seat, bot in enumerate(bots)]
        rules = match.play()
        answer, decision = rules.send, next(rules)
        for _ in range(interpreter.decision_cap):
            if referee:
                decision = referee(match, decision)
            if len(decision.moves) > 1:
                move = seats[decision.seat](decision)
                decisions += 1
            else:
                move = decision.moves[0]
            record((decision.seat, move))
            decision = answer(move)
    except StopIteration:
        pass
    except Refusal:  # the content is at fault, and says so itself
        raise
    except Exception as error:
        played.crash = described(error)
    played.decisions = decisions
    return played
