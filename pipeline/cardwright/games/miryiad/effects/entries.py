"""The entries of a card's `effects`. Each is one printed line: a keyword, and what happens."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import Field, field_validator

from cardwright.content.one_key import Keyed, OneKey
from cardwright.content.values import Invalid
from cardwright.games.miryiad.effects.filters import LARGEST, Choice
from cardwright.games.miryiad.effects.steps import VERBS, Step, Steps, walk
from cardwright.games.miryiad.effects.verbs.conditions import If
from cardwright.games.miryiad.effects.verbs.flow import Manual, ManualWords
from cardwright.games.miryiad.effects.verbs.modify import Modify
from cardwright.games.miryiad.words.english import Voice
from cardwright.games.miryiad.words.sentences import printed, sentences


class Entry(Keyed):
    """One line of a card's rules."""

    #: Its keyword, as it is printed.
    heading: ClassVar[str] = ""
    #: The kinds of card that it can work on; none means any.
    kinds: ClassVar[tuple[str, ...]] = ("soul",)

    def all_steps(self) -> tuple[Step, ...]:
        """Its steps, those of its cost included."""
        return ()

    def keyword(self) -> str:
        return self.heading

    def words(self, voice: Voice, as_written: bool) -> str:
        return ""


ENTRIES: OneKey[Entry] = OneKey("MiryiadEffect", "an effect", "on_attack: Draw 1 card.")


class StepsEntry(Entry):
    short, always_short = "steps", True

    steps: Steps

    def all_steps(self) -> tuple[Step, ...]:
        return self.steps

    def words(self, voice: Voice, as_written: bool) -> str:
        return printed(self.steps, voice) if as_written else sentences(self.steps, voice)


@ENTRIES.add
class OnAttack(StepsEntry):
    """Triggers when this Soul attacks."""

    key, heading = "on_attack", "ON ATTACK"


@ENTRIES.add
class OnBlock(StepsEntry):
    """Triggers when this Soul defends."""

    key, heading = "on_block", "ON BLOCK"


@ENTRIES.add
class OnPlay(StepsEntry):
    """Triggers when this Soul is played face-up."""

    key, heading = "on_play", "ON PLAY"


@ENTRIES.add
class OnFlip(StepsEntry):
    """Triggers when this Soul is flipped face-up."""

    key, heading = "on_flip", "ON FLIP"


@ENTRIES.add
class WhenDestroyed(StepsEntry):
    """Triggers when this Soul or Life card is destroyed."""

    key, heading = "when_destroyed", "WHEN DESTROYED"
    kinds = ("soul", "life")


@ENTRIES.add
class Cost(StepsEntry):
    """What must be paid in full when this card is played face-up or flipped, or else it goes to the Dust."""

    key, heading = "cost", "COST"
    kinds = ("soul", "wits")


@ENTRIES.add
class Do(StepsEntry):
    """What this Wits does."""

    key = "do"
    kinds = ("wits",)


class AbilitySteps(Steps):
    speech = "ability"


@ENTRIES.add
class Ability(Entry):
    """An activated effect. A READY Soul's costs 1 SP; a Life card's is free, once a turn."""

    key, heading = "ability", "ABILITY"
    short = "do"
    kinds = ("soul", "life")

    do: AbilitySteps
    """What it does."""
    cost: Steps | None = None
    """What must be paid to use it."""
    quick: bool = False
    """Whether it can also be used in a response window."""

    @classmethod
    def is_short(cls, argument: Any) -> bool:
        return not isinstance(argument, dict) or (len(argument) == 1 and next(iter(argument)) in VERBS.models)

    def price(self) -> tuple[Step, ...]:
        """Its whole cost, whether that was given under `cost` or in its words."""
        return (*(self.cost or ()), *self.do.price)

    def all_steps(self) -> tuple[Step, ...]:
        return (*self.price(), *self.do)

    def keyword(self) -> str:
        return "QUICK ABILITY" if self.quick else self.heading

    def words(self, voice: Voice, as_written: bool) -> str:
        say: Callable[[Any, Voice], str] = printed if as_written else sentences
        cost = self.cost if as_written else self.price()
        return f"(Cost: {say(cost, voice)}) {say(self.do, voice)}" if cost else say(self.do, voice)


class StandingSteps(Steps):
    speech = "standing"


class Standing(StepsEntry):
    steps: StandingSteps

    @field_validator("steps")
    @classmethod
    def _can_stand(cls, steps: StandingSteps) -> StandingSteps:
        for index, outer in enumerate(steps):
            for step in walk([outer]):
                if fault := _cannot_stand(step):
                    raise Invalid(f"a {cls.heading} {fault[0]}", fault[1], at=() if steps.written else (index,))
        return steps

    def words(self, voice: Voice, as_written: bool) -> str:
        return super().words(voice._replace(standing=True), as_written)


def _cannot_stand(step: Step) -> tuple[str, str] | None:
    if not isinstance(step, Modify | If | Manual):
        return f"can only modify Souls, and cannot `{step.key}`", "move that to a trigger or an `ability`"
    if isinstance(step, Modify) and isinstance(step.target, Choice) and not step.target.all:
        return "has no moment at which to choose a Soul", "add `all: true`, or in words say `each Soul`"
    if isinstance(step, Modify) and step.lasting:
        return "lasts for as long as its card does", "take out `lasting`"
    return None


@ENTRIES.add
class Static(Standing):
    """`modify` steps that hold while this card is face-up, or while this ITEM is equipped."""

    key, heading = "static", "STATIC"
    kinds = ("soul", "wits", "life")


@ENTRIES.add
class Graft(Standing):
    """`modify` steps that hold while this card is attached to a Soul."""

    key, heading = "graft", "GRAFT"
    kinds = ("soul", "wits")


@ENTRIES.add
class Regenerate(Entry):
    """When this Soul is destroyed in combat, its controller may discard so many cards to return it."""

    key, heading = "regenerate", "REGENERATE"
    short, always_short = "count", True

    count: Annotated[int, Field(ge=0, le=LARGEST)]

    def keyword(self) -> str:
        return f"{self.heading} {self.count}"


@ENTRIES.add
class ManualLine(Entry):
    """A whole line that the interpreter cannot run yet. It is printed, and counted."""

    key = "manual"
    short, always_short = "text", True
    kinds = ()

    text: ManualWords

    def all_steps(self) -> tuple[Step, ...]:
        return (Manual(text=self.text),)

    def words(self, voice: Voice, as_written: bool) -> str:
        return " ".join(self.text.split())
