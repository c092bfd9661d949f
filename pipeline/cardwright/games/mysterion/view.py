"""What one seat may know. Hands and the order of the piles are hidden; all else is on the table."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardwright.content.model import Card
from cardwright.games.mysterion.fighters import Fighter
from cardwright.games.mysterion.state import Phase, Realm


@dataclass(frozen=True, slots=True)
class MysticView:
    """A player, as everyone sees them."""

    seat: int
    team: int
    at: Card
    will: int
    hand_size: int
    offer: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class BattleView:
    """A battle, with copies of its two sides."""

    space: Card
    aggressor: Fighter
    defender: Fighter
    #: The defender's seat, in a duel. The aggressor is the active player.
    defending_seat: int | None


@dataclass(frozen=True, slots=True)
class View:
    """The table from one seat."""

    seat: int
    hand: tuple[Card, ...]
    mystics: tuple[MysticView, ...]
    order: tuple[int, ...]
    turn: int
    active: int
    phase: Phase
    asked: tuple[int, ...]
    owners: Mapping[Card, int]
    dots: tuple[Card, ...]
    enforcer_limit: int
    pool: tuple[Card, ...]
    event: Card | None
    battle: BattleView | None

    @property
    def me(self) -> MysticView:
        return self.mystics[self.seat]

    def team_spaces(self, team: int) -> int:
        return sum(self.mystics[seat].team == team for seat in self.owners.values())


def view_of(realm: Realm, seat: int) -> View:
    battle = realm.battle
    return View(
        seat=seat,
        hand=tuple(realm.mystics[seat].hand),
        mystics=tuple(
            MysticView(each.seat, each.team, each.at, each.will, len(each.hand), tuple(each.offer))
            for each in realm.mystics
        ),
        order=tuple(realm.order),
        turn=realm.turn,
        active=realm.active,
        phase=realm.phase,
        asked=tuple(realm.asked),
        owners=dict(realm.owners),
        dots=tuple(realm.dots),
        enforcer_limit=realm.enforcer_limit,
        pool=tuple(realm.pool),
        event=realm.event,
        battle=BattleView(battle.space, battle.aggressor.copy(), battle.defender.copy(), battle.defending_seat)
        if battle
        else None,
    )
