"""Bots in their seats, and the seeds that make their play repeatable."""

from collections.abc import Callable
from hashlib import blake2b
from random import Random
from typing import TypeAlias

from cardwright.engine.decisions import Decision, Move
from cardwright.engine.interpreter import Interpreter, Match

#: Those that every game has.
BOTS = ("random", "greedy")
Player: TypeAlias = Callable[[Decision], Move]


def derived_seed(seed: int, number: int) -> int:
    """The seed of one part of a whole: a game of a run, or a seat of a game. Near seeds share no parts."""
    return int.from_bytes(blake2b(f"{seed}/{number}".encode(), digest_size=6).digest())


def chance_of(seat: int, seed: int) -> Random:
    """A bot's chance is its own, and never moves the dice."""
    return Random(derived_seed(seed, seat))


def seated_bot(name: str, interpreter: Interpreter, match: Match, seat: int, seed: int) -> Player:
    """One of `Interpreter.bots`, in a seat of the match that has this seed."""
    random = chance_of(seat, seed)
    chance, bot = random.random, None if name == "random" else interpreter.bot(name, random)

    def answer(decision: Decision) -> Move:
        if decision.judgement and decision.default:
            return decision.default
        if bot:
            return bot(match.view(seat), decision)
        return decision.moves[int(chance() * len(decision.moves))]

    return answer
