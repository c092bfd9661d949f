"""What is kept of the games played: whole-number counts, so the order of adding them up cannot change a result."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields
from typing import NamedTuple, Self, TypeAlias

from cardwright.content.model import Card
from cardwright.engine.interpreter import Interpreter, Match, Outcome
from cardwright.playtest.plan import Lineup

#: Hands that can be compared: the entrant, the number of players, the pile, and how many cards were drawn from it.
#: A hand is all that a seat drew in one game; in a co-operative game, all that the table drew.
Hands: TypeAlias = tuple[int, int, str, int]


class Result(NamedTuple):
    """How a finished game went."""

    lineup: Lineup
    first: int
    outcome: Outcome


@dataclass(slots=True)
class Tally:
    """Its size depends on the variety of the games, not on their number. Cards are counted by id."""

    #: `games`, `decisions`, `unfinished` and `crashed`.
    totals: Counter[str] = field(default_factory=Counter)
    #: The cards whose effects ran. This counts every game; what follows, only finished ones.
    fired: Counter[str] = field(default_factory=Counter)
    results: Counter[Result] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    figures: Counter[str] = field(default_factory=Counter)
    #: Hands, by whether they won; then the same for those that held each card.
    hands: Counter[tuple[Hands, bool]] = field(default_factory=Counter)
    held: Counter[tuple[str, Hands, bool]] = field(default_factory=Counter)
    #: In how many games each card was drawn, or played. With decks, a game counts once for each seat.
    drawn: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    #: Sums over games played on both today's and earlier content: see `changes`.
    pairs: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    def merge(self, other: Self) -> None:
        for counts in fields(self):
            getattr(self, counts.name).update(getattr(other, counts.name))

    def add(self, match: Match, lineup: Lineup, interpreter: Interpreter) -> None:
        """Count a match that has stopped, with an outcome or without."""
        events = [event for event in match.log if event[0].tally]
        self.fired.update({event[2].id for event in events if event[0].tally == "fired"})
        if match.outcome is None:
            return
        self.results[Result(lineup, match.first, match.outcome)] += 1
        self.lengths[match.turn] += 1
        self.figures.update(match.figures())
        draws = [event[1:3] for event in events if event[0].tally == "drawn"]
        plays = [event[1:3] for event in events if event[0].tally == "played"]
        for counts, uses in (self.drawn, draws), (self.played, plays):
            cards = [card for _, card in set(uses)] if interpreter.uses_decks else {card for _, card in uses}
            counts.update([card.id for card in cards])
        self._add_hands(draws, match.outcome, lineup, interpreter)

    def _add_hands(
        self, draws: list[tuple[int | None, Card]], outcome: Outcome, lineup: Lineup, interpreter: Interpreter
    ) -> None:
        # A deck is one pile. Without decks, each kind of card comes in its own way, so it is a pile of its own.
        together, by_kind = interpreter.cooperative, not interpreter.uses_decks
        drawn: defaultdict[tuple[int | None, str], list[str]] = defaultdict(list)
        for seat, card in draws:
            drawn[0 if together else seat, card.kind if by_kind else ""].append(card.id)
        for (seat, pile), ids in drawn.items():
            if seat is not None:  # what is turned up for everyone is in no one's hand
                hands, won = (lineup[seat], len(lineup), pile, len(ids)), seat in outcome.winners
                self.hands[hands, won] += 1
                self.held.update([(card_id, hands, won) for card_id in set(ids)])
