"""Loops: moves or effects that can go on without end. They are looked for in games with a rules.yaml."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardwright.content.model import Card
from cardwright.diagnostics import listed
from cardwright.engine.interpreter import Interpreter
from cardwright.engine.notation import write_move
from cardwright.engine.replay import Setup
from cardwright.playtest.one_game import in_words
from cardwright.playtest.replays import Replays

MOST_LOOPS = 12
_SAID = {
    "wins": "A player can repeat the same moves until they win.",
    "gains": "A player can repeat the same moves in one turn, and gain each time.",
    "repeats": "A player can repeat the same moves without end, at no cost.",
    "chain": "The effects are set off again and again, with no move in between.",
}


class Sighting(NamedTuple):
    """A game in which a loop went round."""

    cards: frozenset[Card]
    #: How many cards it takes, with copies.
    size: int
    result: str
    setup: Setup
    answers: Sequence[int]


class Loop(NamedTuple):
    cards: list[Card]
    #: What it comes to, in a sentence.
    words: str
    #: The name of its replay, in the run's folder of replays.
    replay: str

    @property
    def title(self) -> str:
        return listed(card.name for card in self.cards)


def in_unfinished(interpreter: Interpreter, setup: Setup, answers: Sequence[int]) -> Sighting | None:
    from cardwright.machine.loops.watching import loop_in
    from cardwright.machine.play.interpreter import MachineInterpreter

    if not isinstance(interpreter, MachineInterpreter):
        return None
    loop = loop_in(interpreter, setup.seed, setup.players, setup.decks, answers)
    return Sighting(loop.cards, loop.size, loop.result, setup, loop.answers) if loop else None


def worth_telling(sightings: Iterable[Sighting], most: int = MOST_LOOPS) -> list[Sighting]:
    """Each loop with its fewest copies. One that holds a smaller loop is told only if it comes to more."""
    order = list(_SAID).index
    ranked = sorted(sightings, key=lambda one: (one.size, order(one.result), len(one.answers)))
    told: dict[frozenset[Card], Sighting] = {}
    for one in ranked:
        smaller = (other for other in told.values() if other.cards < one.cards and other.size < one.size)
        if one.cards not in told and all(order(one.result) < order(other.result) for other in smaller):
            told[one.cards] = one
    return list(told.values())[:most]


def keep_loops(interpreter: Interpreter, sightings: Iterable[Sighting], replays: Replays) -> list[Loop]:
    """Writes their replays."""
    loops = []
    for number, (cards, size, result, setup, answers) in enumerate(worth_telling(sightings), 1):
        needed = "cards in play, some of them copies" if len(cards) > 1 else "copies in play"
        copies = f" It takes {size} {needed}." * (size > len(cards))
        loop = Loop(sorted(cards, key=lambda card: card.name), _SAID[result] + copies, f"loop-{number}.yaml")
        moves = [write_move(seat, move, ids=True) for seat, move in in_words(interpreter, setup, answers)]
        replays.write(loop.replay, setup, moves, f"{loop.title}: {loop.words}")
        loops.append(loop)
    return loops
