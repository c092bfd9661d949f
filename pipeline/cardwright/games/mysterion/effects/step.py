"""What every verb has. A card speaks to a player: `you` is whoever uses it, faces it or is struck by it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from cardwright.content.schema.one_key import Keyed, OneKey
from cardwright.content.values import ANY_CASE

if TYPE_CHECKING:
    from cardwright.engine.decisions import Play
    from cardwright.games.mysterion.fighters import Fighter, Mystic
    from cardwright.games.mysterion.state import Realm

Who = Annotated[Literal["you", "foe"], ANY_CASE]
Amount = Annotated[int, Field(ge=1, le=20)]


class Moment(IntEnum):
    """When a step runs. Each has all that the one before has: first a foe, and then dice on the table."""

    PEACE = 0
    BATTLE = 1
    ROLL = 2


class Voice(NamedTuple):
    """How a line of a card is phrased."""

    moment: Moment
    #: `your foe`; on a Quest or an Enforcer, which is the foe, `it`.
    foe: str

    def whose(self, who: str) -> str:
        return "your" if who == "you" else "its" if self.foe == "it" else f"{self.foe}’s"

    def does(self, who: str, verb: str) -> str:
        """`lose`, or `your foe loses`."""
        return verb if who == "you" else f"{self.foe} {verb}s"

    @property
    def lasting(self) -> str:
        return " for the rest of the battle" if self.moment is Moment.ROLL else ""


class Step(Keyed):
    """One thing that a card does."""

    @abstractmethod
    def word(self, voice: Voice) -> str:
        """A clause, with no capital or full stop."""

    @abstractmethod
    def misplaced(self, moment: Moment) -> str | None:
        """What it needs and does not have at `moment`, if anything."""


VERBS = OneKey[Step]("MysterionStep", "a step", "raise: 2")


class Tactic(Step):
    """A step that changes only the two sides, and asks nothing. So a bot can try it on copies of them."""

    needs: ClassVar[Moment]

    @abstractmethod
    def apply(self, you: Fighter, foe: Fighter, roll_die: Callable[[], int]) -> None: ...

    def misplaced(self, moment: Moment) -> str | None:
        if moment >= self.needs:
            return None
        return "needs dice on the table" if self.needs is Moment.ROLL else "needs a battle"


class Deed(Step):
    """A step that moves cards, tokens or black dots."""

    short = "count"
    #: Roughly what one is worth to the player, in spaces. Bots judge cards by it.
    worth: ClassVar[float]

    count: Amount
    """How many."""

    @abstractmethod
    def run(self, realm: Realm, you: Mystic) -> Play[None]: ...

    def misplaced(self, moment: Moment) -> str | None:
        return None
