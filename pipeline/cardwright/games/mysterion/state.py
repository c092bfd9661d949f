"""Everything on the table, and the small moves that every chapter of the rules makes on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from cardwright.content.model import Card, Game
from cardwright.engine.dice import Dice
from cardwright.engine.events import Event
from cardwright.engine.interpreter import Outcome
from cardwright.games.mysterion import happenings as log
from cardwright.games.mysterion.effects.powers import Powers
from cardwright.games.mysterion.fighters import Battle, Mystic
from cardwright.games.mysterion.land import Land
from cardwright.games.mysterion.rulings import Rulings

#: The pile that each kind of card belongs to.
PILE_OF = {
    "script": "mysterion",
    "creature": "mysterion",
    "quest": "quests",
    "enforcer": "enforcers",
    "event": "events",
}
#: The earliest part of the turn that is still open.
Phase = Literal["move", "battle", "trade"]


class Figure(Enum):
    """What the balance report counts."""

    BATTLES = "battles"
    CLASHES = "rolls in battle"
    QUESTS = "Quests attempted"
    QUESTS_WON = "Quests completed"
    DUELS = "duels"
    DUELS_WON = "duels won by the challenger"
    ENFORCERS = "Enforcers fought"
    ENFORCERS_WON = "Enforcers beaten"
    DOTS = "black dots placed"
    TRADES = "trades"


class GameOver(Exception):
    """Play stops at once, wherever it stands. With no outcome, the game is unfinished."""


@dataclass(slots=True)
class Pile:
    """Face-down cards, top last, and their discards."""

    cards: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)


@dataclass(eq=False)
class Realm:
    """The state of one match."""

    game: Game
    land: Land
    rulings: Rulings
    powers: Powers
    dice: Dice
    mystics: Sequence[Mystic]
    piles: dict[str, Pile]
    #: Seats in turn order; empty until it has been rolled for.
    order: list[int] = field(default_factory=list)
    first: int = 0
    #: 0 during the setup.
    turn: int = 0
    active: int = 0
    phase: Phase = "move"
    #: Seats that the active player has proposed a trade to this turn.
    asked: list[int] = field(default_factory=list)
    owners: dict[Card, int] = field(default_factory=dict)
    dots: list[Card] = field(default_factory=list)
    pool: list[Card] = field(default_factory=list)
    event: Card | None = None
    battle: Battle | None = None
    outcome: Outcome | None = None
    log: list[Event] = field(default_factory=list)
    counts: Counter[Figure] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.players = len(self.mystics)

    @property
    def enforcer_limit(self) -> int:
        return self.rulings.enforcer_limit[self.players]

    def owner(self, space: Card) -> Mystic | None:
        return self.mystics[self.owners[space]] if space in self.owners else None

    def spaces_of(self, mystic: Mystic) -> list[Card]:
        return [space for space in self.land.communities if self.owners.get(space) == mystic.seat]

    def bordering(self, mystic: Mystic) -> list[Card]:
        """The community spaces that a route joins to one of a Mystic's."""
        near = {other for space in self.spaces_of(mystic) for other in self.land.neighbours[space]}
        return [space for space in self.land.communities if space in near]

    def team_spaces(self, team: int) -> int:
        return sum(self.mystics[seat].team == team for seat in self.owners.values())

    def turn_up(self, name: str) -> Card | None:
        """The top card of a pile. An empty pile takes its discards, shuffled."""
        pile = self.piles[name]
        if not pile.cards and pile.discards:
            pile.cards, pile.discards = pile.discards[::-1], []
            self.dice.shuffle(pile.cards)
            self.log.append((log.RESHUFFLED, None, name))
        return pile.cards.pop() if pile.cards else None

    def discard(self, card: Card) -> None:
        self.piles[PILE_OF[card.kind]].discards.append(card)

    def draw(self, mystic: Mystic, count: int) -> None:
        for _ in range(count):
            if card := self.turn_up("mysterion"):
                mystic.hand.append(card)
                self.log.append((log.DRAWS, mystic.seat, card))

    def claim(self, mystic: Mystic, space: Card) -> None:
        """Put a token on a space, in place of whatever was there. A majority wins at once."""
        if space in self.dots:
            self.dots.remove(space)
        self.owners[space] = mystic.seat
        self.log.append((log.CLAIMS, mystic.seat, space))
        if (held := self.team_spaces(mystic.team)) >= self.land.majority:
            winners = [other for other in self.mystics if other.team == mystic.team]
            self.log.append((log.MAJORITY, None, held, [winner.name for winner in winners]))
            self.outcome = Outcome(tuple(winner.seat for winner in winners), "majority")
            raise GameOver

    def darken(self, space: Card) -> None:
        """Put a black dot on a space, in place of any token. At the limit everyone loses at once."""
        self.owners.pop(space, None)
        self.dots.append(space)
        self.log.append((log.BLACK_DOT, None, space))
        self.counts[Figure.DOTS] += 1
        if len(self.dots) >= self.enforcer_limit:
            self.log.append((log.OVERRUN, None, len(self.dots)))
            self.outcome = Outcome((), "shared loss")
            raise GameOver
