"""Cards as the rules read them, worked out once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from cardwright.content.model import Card
from cardwright.content.names import fold
from cardwright.engine.decisions import Move
from cardwright.games.miryiad.effects import entries
from cardwright.games.miryiad.effects.steps import Step, walk
from cardwright.games.miryiad.effects.verbs.flow import Negate
from cardwright.games.miryiad.effects.verbs.modify import Modify

LANES = ("left", "center", "right")
#: An opening is what a player has room for, as bits: one for each lane that a Soul can be played to, and this one,
#: which is set if there is a Soul for an ITEM to equip.
A_HOST = 1 << len(LANES)
E = TypeVar("E", bound=entries.Entry)


def negates(steps: Iterable[Step]) -> bool:
    return any(isinstance(step, Negate) for step in walk(steps))


class Power:
    """One ABILITY of a card."""

    __slots__ = ("cost", "lone_test", "moves", "negates", "quick", "steps", "words")

    def __init__(self, entry: entries.Ability, card: Card, number: int | None) -> None:
        self.cost, self.steps, self.quick = entry.price(), entry.do, entry.quick
        self.lone_test = self.cost[0].lone_test() if len(self.cost) == 1 else None
        self.negates = negates(entry.do)
        #: What a move that uses it ends in.
        self.words: Move = ("ability", number) if number else ()
        #: For `use` and for `respond`, its move from each lane; a Life card has just one.
        sources: tuple[str | Card, ...] = LANES if card.kind == "soul" else (card,)
        self.moves = {verb: [(verb, source, *self.words) for source in sources] for verb in ("use", "respond")}


class Profile:
    """A card's numbers, types and effects, and the moves that name it. There is one for each card."""

    def __init__(self, card: Card, printing: Card) -> None:
        self.card, self.kind = card, card.kind
        #: The same card for all printings of this one.
        self.printing = printing
        self.attack, self.life_cost, self.life = (_number(card, name) for name in ("attack", "life_cost", "life"))
        self.types = frozenset(card.fields.get("types") or ())
        self.quick = card.kind == "wits" and "quick" in self.types
        self.item = card.kind == "wits" and "item" in self.types

        self.on_attack, self.on_block = self._entries(entries.OnAttack), self._entries(entries.OnBlock)
        self.on_play, self.on_flip = self._entries(entries.OnPlay), self._entries(entries.OnFlip)
        self.when_destroyed, self.regenerate = self._entries(entries.WhenDestroyed), self._entries(entries.Regenerate)
        self.cost, self.do = self._steps(entries.Cost), self._steps(entries.Do)
        self.static = self._steps(entries.Static)
        #: What holds while it is attached.
        self.graft = (self.static if self.item else ()) + self._steps(entries.Graft)
        self.changes_life_cost = any(
            isinstance(step, Modify) and step.life_cost for step in walk(self.static + self.graft)
        )
        abilities = self._entries(entries.Ability)
        numbered = len(abilities) > 1
        self.abilities = tuple(Power(each, card, n if numbered else None) for n, each in enumerate(abilities, 1))
        self.quick_abilities = tuple(power for power in self.abilities if power.quick)
        self.negates = negates(self.do)

        #: The moves that play it from the hand, for each opening.
        self.plays = tuple(self._plays(opening) for opening in range(2 * A_HOST))
        self.response: Move = ("respond", card)
        self.choice: Move = ("choose", card)

    def __repr__(self) -> str:
        return f"<Profile {self.card.id}>"

    def _entries(self, sort: type[E]) -> tuple[E, ...]:
        return tuple(entry for entry in self.card.effects if isinstance(entry, sort))

    def _steps(self, sort: type[entries.StepsEntry]) -> tuple[Step, ...]:
        return tuple(step for entry in self._entries(sort) for step in entry.steps)

    def _plays(self, opening: int) -> tuple[Move, ...]:
        if self.kind == "soul":
            lanes = [name for lane, name in enumerate(LANES) if opening >> lane & 1]
            return tuple(("play", self.card, name, *face) for name in lanes for face in ((), ("face-down",)))
        playable = self.kind == "wits" and not self.negates and (opening & A_HOST or not self.item)
        return (("play", self.card),) if playable else ()


def _number(card: Card, name: str) -> int:
    value = card.fields.get(name)
    return value if isinstance(value, int) else 0


class Profiles(dict[Card, Profile]):
    """Each card's profile, made when it is first asked for."""

    def __init__(self) -> None:
        self._by_name: dict[str, list[Card]] = {}

    def __missing__(self, card: Card) -> Profile:
        namesakes = self._by_name.setdefault(fold(card.name), [])
        namesakes.append(card)
        self[card] = Profile(card, next(other for other in namesakes if other.is_printing_of(card)))
        return self[card]
