"""Verbs for the dice, damage and Will Power."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from cardwright.content.values import ANY_CASE
from cardwright.games.mysterion.effects.step import VERBS, Amount, Moment, Tactic, Voice, Who

if TYPE_CHECKING:
    from cardwright.games.mysterion.fighters import Fighter


class _OnOneSide(Tactic):
    short = "amount"

    amount: Amount
    """By how much."""
    who: Who = "you"
    """Whom it is done to: `you` or `foe`."""

    def apply(self, you: Fighter, foe: Fighter, roll_die: Callable[[], int]) -> None:
        self.change(you if self.who == "you" else foe)

    @abstractmethod
    def change(self, side: Fighter) -> None: ...

    def misplaced(self, moment: Moment) -> str | None:
        if self.who == "foe" and moment is Moment.PEACE and self.needs is Moment.PEACE:
            return "is aimed at a foe, and so needs a battle"
        return super().misplaced(moment)


@VERBS.add
class Raise(_OnOneSide):
    """Raise a roll, to at most 6."""

    key, needs = "raise", Moment.ROLL

    def change(self, side: Fighter) -> None:
        side.set_roll(side.roll + self.amount)

    def word(self, voice: Voice) -> str:
        return f"raise {voice.whose(self.who)} roll by {self.amount}"


@VERBS.add
class Lower(_OnOneSide):
    """Lower a roll, to at least 1."""

    key, needs = "lower", Moment.ROLL

    who: Who = "foe"
    """Whose roll: `you` or `foe`."""

    def change(self, side: Fighter) -> None:
        side.set_roll(side.roll - self.amount)

    def word(self, voice: Voice) -> str:
        return f"lower {voice.whose(self.who)} roll by {self.amount}"


@VERBS.add
class Turn(_OnOneSide):
    """Turn a die to a number."""

    key, needs = "turn", Moment.ROLL

    amount: Annotated[int, Field(ge=1, le=6)]
    """The number."""

    def change(self, side: Fighter) -> None:
        side.set_roll(self.amount)

    def word(self, voice: Voice) -> str:
        return f"turn {voice.whose(self.who)} die to {self.amount}"


@VERBS.add
class Reroll(Tactic):
    """Roll a die again."""

    key, short, needs = "reroll", "who", Moment.ROLL

    who: Who
    """Whose die: `you` or `foe`."""

    def apply(self, you: Fighter, foe: Fighter, roll_die: Callable[[], int]) -> None:
        (you if self.who == "you" else foe).set_roll(roll_die())

    def word(self, voice: Voice) -> str:
        return f"roll {voice.whose(self.who)} die again"


@VERBS.add
class Swap(Tactic):
    """Exchange the two rolls."""

    key, short, needs = "swap", "what", Moment.ROLL

    what: Annotated[Literal["rolls"], ANY_CASE]
    """`rolls`."""

    def apply(self, you: Fighter, foe: Fighter, roll_die: Callable[[], int]) -> None:
        you.roll, foe.roll = foe.roll, you.roll

    def word(self, voice: Voice) -> str:
        return f"swap your roll with {voice.whose('foe')} roll"


@VERBS.add
class Strike(_OnOneSide):
    """Deal more damage with this roll, if it is the higher."""

    key, needs = "strike", Moment.ROLL

    def change(self, side: Fighter) -> None:
        side.strike += self.amount

    def word(self, voice: Voice) -> str:
        return f"{voice.does(self.who, 'deal')} {self.amount} more damage if this roll hits"


@VERBS.add
class Shield(_OnOneSide):
    """Take less damage from this roll, down to none."""

    key, needs = "shield", Moment.ROLL

    def change(self, side: Fighter) -> None:
        side.shield += self.amount

    def word(self, voice: Voice) -> str:
        return f"{voice.does(self.who, 'take')} {self.amount} less damage from this roll"


@VERBS.add
class Might(_OnOneSide):
    """Deal more damage with every hit, for the rest of the battle."""

    key, needs = "might", Moment.BATTLE

    def change(self, side: Fighter) -> None:
        side.might += self.amount

    def word(self, voice: Voice) -> str:
        return f"{voice.does(self.who, 'deal')} {self.amount} more damage with each hit{voice.lasting}"


@VERBS.add
class Armor(_OnOneSide):
    """Take less damage from every hit, but at least 1, for the rest of the battle."""

    key, needs = "armor", Moment.BATTLE

    def change(self, side: Fighter) -> None:
        side.armor += self.amount

    def word(self, voice: Voice) -> str:
        less = f"{voice.does(self.who, 'take')} {self.amount} less damage"
        return f"{less} from each hit{voice.lasting} (a hit still deals 1)"


@VERBS.add
class Silence(Tactic):
    """Forbid Scripts to one side, for the rest of the battle."""

    key, short, needs = "silence", "who", Moment.BATTLE

    who: Who
    """Who cannot use them: `you` or `foe`."""

    def apply(self, you: Fighter, foe: Fighter, roll_die: Callable[[], int]) -> None:
        (you if self.who == "you" else foe).silenced = True

    def word(self, voice: Voice) -> str:
        return f"{'you' if self.who == 'you' else voice.foe} cannot use Scripts{voice.lasting}"


@VERBS.add
class Heal(_OnOneSide):
    """Gain WP, to at most 20. A Quest or an Enforcer may pass the WP that it began with."""

    key, needs = "heal", Moment.PEACE

    def change(self, side: Fighter) -> None:
        side.change_will(self.amount)

    def word(self, voice: Voice) -> str:
        return f"{voice.does(self.who, 'gain')} {self.amount} WP"


@VERBS.add
class Damage(_OnOneSide):
    """Lose WP. Neither armor nor a shield stops it."""

    key, needs = "damage", Moment.PEACE

    who: Who = "foe"
    """Who loses it: `you` or `foe`."""

    def change(self, side: Fighter) -> None:
        side.change_will(-self.amount)

    def word(self, voice: Voice) -> str:
        return f"{voice.does(self.who, 'lose')} {self.amount} WP"
