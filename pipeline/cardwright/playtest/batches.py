"""What a worker does: play a run of numbered games, and hand back their tally."""

import pickle
from dataclasses import dataclass, field
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from cardwright.diagnostics import Refusal
from cardwright.engine.decisions import Move
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Interpreter, Match, interpreter_of
from cardwright.engine.notation import write_move
from cardwright.playtest.bots import seated_bot
from cardwright.playtest.changes import add_pair, measures
from cardwright.playtest.crashes import described
from cardwright.playtest.plan import Plan
from cardwright.playtest.tally import Tally


class Mishap(NamedTuple):
    """A game that did not finish."""

    number: int
    #: Whether it was played on the earlier content.
    earlier: bool
    moves: list[str]
    #: What went wrong in the rules or the bot; None if the game merely reached a cap.
    crash: str | None


@dataclass(slots=True)
class Batch:
    games: int
    seconds: float = 0
    tally: Tally = field(default_factory=Tally)
    mishaps: list[Mishap] = field(default_factory=list)


@dataclass(slots=True)
class _Played:
    match: Match | None = None
    moves: list[tuple[int, Move]] = field(default_factory=list)
    decisions: int = 0
    crash: str | None = None

    @property
    def finished(self) -> bool:
        return bool(self.match and self.match.outcome and not self.crash)

    def mishap(self, number: int, *, earlier: bool) -> Mishap:
        return Mishap(number, earlier, [write_move(seat, move, ids=True) for seat, move in self.moves], self.crash)


def pack(plan: Plan, earlier: Plan | None) -> bytes:
    """The work for `play_batch`, cards and all: a worker needs none of the game's files."""
    return pickle.dumps([plan, earlier] if earlier else [plan])


@lru_cache(maxsize=1)
def _unpack(work: bytes) -> list[tuple[Plan, Interpreter]]:
    return [(plan, interpreter_of(plan.game)) for plan in pickle.loads(work)]


def play_batch(work: bytes, numbers: range) -> Batch:
    (plan, interpreter), *earlier = _unpack(work)
    batch, started = Batch(len(numbers)), perf_counter()
    tally = batch.tally
    tally.totals["games"] = batch.games
    for number in numbers:
        played = _play(plan, interpreter, number)
        tally.totals["decisions"] += played.decisions
        if played.match and not played.crash:
            tally.add(played.match, plan.lineup(number), interpreter)
        if not played.finished:
            tally.totals["crashed" if played.crash else "unfinished"] += 1
            batch.mishaps.append(played.mishap(number, earlier=False))
        if earlier:
            before = _play(*earlier[0], number)
            if not before.finished:
                batch.mishaps.append(before.mishap(number, earlier=True))
            pair = [one.match if one.finished else None for one in (before, played)]
            add_pair(tally, *(measures(match, plan, number, interpreter) for match in pair))
    batch.seconds = perf_counter() - started
    return batch


def _play(plan: Plan, interpreter: Interpreter, number: int) -> _Played:
    lineup, seed, played = plan.lineup(number), plan.game_seed(number), _Played()
    record, decisions = played.moves.append, 0
    try:
        match = played.match = interpreter.start(Dice(seed), len(lineup), plan.decks(lineup))
        bots = [seated_bot(plan.entrants[who].bot, interpreter, match, seat, seed) for seat, who in enumerate(lineup)]
        rules = match.play()
        answer, decision = rules.send, next(rules)
        for _ in range(interpreter.decision_cap):
            if len(decision.moves) > 1:
                move = bots[decision.seat](decision)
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
