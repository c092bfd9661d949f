"""Driving a match one answer at a time."""

from cardwright.engine.decisions import Decision, Move
from cardwright.engine.interpreter import Match


class Table:
    """A match in progress: the decision that it waits on (None once it is over), and the moves so far."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.moves: list[tuple[int, Move]] = []
        self._play = match.play()
        self.decision: Decision | None = next(self._play, None)

    def answer(self, move: Move) -> None:
        """Make one of `decision.moves`, and play on to the next decision; or make a change by hand."""
        if self.decision and self.decision.by_hand and move not in self.decision.moves:
            self.moves.append((self.decision.seat, move))
            self.decision.by_hand.carry_out(move)
            return
        if self.decision is None or move not in self.decision.moves:
            raise ValueError(f"{move} is not a legal move")
        self.moves.append((self.decision.seat, move))
        try:
            self.decision = self._play.send(move)
        except StopIteration:
            self.decision = None
