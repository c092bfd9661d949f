"""The two sides of a battle, and what a roll does to them."""

from dataclasses import dataclass, field, fields
from operator import attrgetter

from cardwright.content.model import Card
from cardwright.engine.decisions import seat_name
from cardwright.games.mysterion.rulings import FULL_WILL

D6 = 6
D20 = 20


def starting_will(card: Card | None, roll: int) -> int:
    """The WP of a Quest or an Enforcer: the d20 as its card modifies it, and still a number that the die can show."""
    return max(1, min(D20, roll + int(card.fields["will"] if card else 0)))


@dataclass(slots=True)
class Fighter:
    """A Mystic, a Quest or an Enforcer."""

    #: `mystic`, `quest` or `enforcer`.
    kind: str
    will: int
    #: The Quest or Enforcer itself, or the Creature that a Mystic has sent forward.
    card: Card | None = None
    # These hold for one roll.
    roll: int = 0
    strike: int = 0
    shield: int = 0
    # These hold for one battle.
    might: int = 0
    armor: int = 0
    silenced: bool = False
    ability_used: bool = False

    @property
    def name(self) -> str:
        return self.card.name if self.card else "an Enforcer"

    def copy(self) -> "Fighter":
        """This side as its foe sees it: of a Mystic, only what takes part in a battle."""
        return Fighter(*_FIGHTING_PARTS(self))

    def set_roll(self, roll: int) -> None:
        self.roll = max(1, min(D6, roll))

    def change_will(self, change: int) -> None:
        self.will = max(0, min(FULL_WILL, self.will + change))

    def hit(self, foe: "Fighter") -> int:
        """The damage that this side's roll deals. Armor never stops it all, so that a battle comes to an end."""
        if self.roll <= foe.roll:
            return 0
        damage = max(1, self.roll - foe.roll + self.might + self.strike - foe.armor)
        return max(0, damage - foe.shield)


_FIGHTING_PARTS = attrgetter(*(part.name for part in fields(Fighter)))


@dataclass(slots=True, kw_only=True)
class Mystic(Fighter):
    """A player."""

    seat: int
    team: int
    #: Until its player has chosen one, a pawn waits at the sanctuary with its seat's number.
    at: Card
    hand: list[Card] = field(default_factory=list)
    #: Cards laid face-up for a trade.
    offer: list[Card] = field(default_factory=list)

    @property
    def name(self) -> str:
        return seat_name(self.seat)

    def stand_down(self) -> None:
        """After a battle: the Creature comes back to hand, and only the wounds remain."""
        if self.card:
            self.hand.append(self.card)
        self.card = None
        self.roll = self.strike = self.shield = self.might = self.armor = 0
        self.silenced = self.ability_used = False


@dataclass(slots=True)
class Battle:
    """A battle in progress."""

    space: Card
    aggressor: Mystic
    defender: Fighter
    #: Scripts are discarded when the battle is over, so that none can be drawn and used again in it.
    spent: list[Card] = field(default_factory=list)
    #: Remembered past the battle's end, since a Creature can add to a reward.
    aggressors_creature: Card | None = None

    @property
    def sides(self) -> tuple[Fighter, Fighter]:
        return self.aggressor, self.defender

    @property
    def defending_seat(self) -> int | None:
        return self.defender.seat if isinstance(self.defender, Mystic) else None

    @property
    def decided(self) -> bool:
        return not (self.aggressor.will and self.defender.will)

    def foe_of(self, side: Fighter) -> Fighter:
        return self.defender if side is self.aggressor else self.aggressor
