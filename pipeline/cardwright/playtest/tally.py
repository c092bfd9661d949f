"""What is kept of the games played: whole-number counts, so the order of adding them up cannot change a result."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields
from itertools import repeat
from typing import NamedTuple, Self, TypeAlias

from cardwright.engine.events import Event
from cardwright.engine.interpreter import Interpreter, Outcome
from cardwright.playtest.one_game import PlayedGame
from cardwright.playtest.schedule import Lineup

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
    fired: set[str] = field(default_factory=set)
    results: Counter[Result] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    figures: Counter[str] = field(default_factory=Counter)
    #: Hands, by whether they won; then how many of those held a card, by its id and the number of copies.
    hands: Counter[tuple[Hands, bool]] = field(default_factory=Counter)
    held: defaultdict[tuple[Hands, bool], Counter[tuple[str, int]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    #: In how many games each card was drawn, or played. With decks, a game counts once for each seat.
    drawn: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    #: Sums over games played on both today's and earlier content: see `changes`.
    pairs: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    def merge(self, other: Self) -> None:
        for counts in fields(self):
            if counts.name != "held":
                getattr(self, counts.name).update(getattr(other, counts.name))
        for hands, cards in other.held.items():
            self.held[hands].update(cards)

    def add(self, game: PlayedGame, lineup: Lineup, interpreter: Interpreter) -> None:
        self.totals.update(game.totals())
        match = game.match
        if match is None or game.crash:
            return
        uses: dict[str, list[Event]] = {"drawn": [], "played": [], "fired": []}
        for event in match.card_uses():
            uses[event[0]].append(event)
        self.fired.update([event[2].id for event in uses["fired"]])
        if match.outcome is None:
            return
        self.results[Result(lineup, match.first, match.outcome)] += 1
        self.lengths[match.turn] += 1
        self.figures.update(match.figures())
        for counts, events in (self.drawn, uses["drawn"]), (self.played, uses["played"]):
            if interpreter.uses_decks:
                counts.update([card for seat, card in {(each[1], each[2].id) for each in events} if seat is not None])
            else:
                counts.update({event[2].id for event in events})
        self._add_hands(uses["drawn"], match.outcome, lineup, interpreter)

    def _add_hands(self, draws: list[Event], outcome: Outcome, lineup: Lineup, interpreter: Interpreter) -> None:
        # A deck is one pile. Without decks, each kind of card comes in its own way, so it is a pile of its own.
        together, by_kind = interpreter.cooperative, not interpreter.uses_decks
        drawn: defaultdict[tuple[int | None, str], list[str]] = defaultdict(list)
        for event in draws:
            drawn[0 if together else event[1], event[2].kind if by_kind else ""].append(event[2].id)
        for (seat, pile), ids in drawn.items():
            if seat is not None:  # what is turned up for everyone is in no one's hand
                hands = (lineup[seat], len(lineup), pile, len(ids)), seat in outcome.winners
                self.hands[hands] += 1
                self.held[hands].update(zip(ids, repeat(1)) if len(set(ids)) == len(ids) else Counter(ids).items())
