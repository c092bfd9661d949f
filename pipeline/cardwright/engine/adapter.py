"""A Match for a game whose rules are functions of its state."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

from cardwright.engine.decisions import Decision, Move, Play
from cardwright.engine.interpreter import Match


class MatchFunctions(NamedTuple):
    """Each does the work of the method of `Match` that has its name, and takes the state first."""

    play: Callable[[Any], Play[None]]
    view: Callable[[Any, int], Any]
    #: Takes the seat's view after the state.
    board: Callable[[Any, Any], str]
    observe: Callable[[Any], Mapping[str, Any]]
    position: Callable[[Any], Mapping[str, Any]]
    why_not: Callable[[Any, Decision, Move], str | None]
    figures: Callable[[Any], Mapping[str, int]]


class MatchAdapter(Match):
    """Mix it into the class of the state, and set `functions`. The rules then need not import the Match."""

    functions: ClassVar[MatchFunctions]

    def play(self) -> Play[None]:
        return self.functions.play(self)

    def view(self, seat: int) -> Any:
        return self.functions.view(self, seat)

    def board(self, seat: int) -> str:
        return self.functions.board(self, self.view(seat))

    def observe(self) -> Mapping[str, Any]:
        return self.functions.observe(self)

    def position(self) -> Mapping[str, Any]:
        return self.functions.position(self)

    def why_not(self, decision: Decision, move: Move) -> str | None:
        return self.functions.why_not(self, decision, move)

    def figures(self) -> Mapping[str, int]:
        return self.functions.figures(self)
