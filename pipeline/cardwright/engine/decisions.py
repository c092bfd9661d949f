"""The rules stop at each question with `yield`, and do not know whether a person, a bot or a file answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from cardwright.content.model import Card

#: A move is the words of its notation, without the seat: `("play", card, "left")`. Numbers are ints.
Move: TypeAlias = tuple[str | int | Card, ...]


class ByHand(ABC):
    """Changes to the table that a person may make before answering. There are too many to list as moves."""

    #: How each is written, as in `Interpreter.notation`.
    forms: Sequence[str]

    @abstractmethod
    def read(self, text: str) -> Move:
        """The change that `text`, with no seat before it, asks for. Raises UserError."""

    @abstractmethod
    def carry_out(self, move: Move) -> None:
        """Make a change that `read` gave at this moment."""


@dataclass(slots=True)
class Decision:
    """A question for one seat. Seats count from 0, and are written `p1`, `p2` and so on."""

    seat: int
    #: The legal answers, each once, in an order that depends on nothing but the state of the match.
    moves: Sequence[Move]
    #: What is asked, in words that follow "p1 must": `choose a card to discard`.
    prompt: str
    #: The answer that a scenario gives unless its next move is legal here, as in a response window.
    default: Move | None = None
    #: Nothing is waiting to resolve, so a scenario may end here, and `Match.position` describes this moment.
    at_rest: bool = False
    #: Only a person can judge this, such as whether an idea fits a story. Every bot answers `default`.
    judgement: bool = False
    #: Other ways in which a person may write one of `moves`.
    synonyms: Callable[[Move], Sequence[Move]] | None = None
    #: Set while `manual` words wait to be carried out. The only move is then the one that goes on.
    by_hand: ByHand | None = None


T = TypeVar("T")
#: A stretch of play that may ask questions, and then gives a result.
Play: TypeAlias = Generator[Decision, Move, T]


def seat_name(seat: int) -> str:
    return f"p{seat + 1}"
