"""Steps that act on Souls on the battlefield."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from cardwright.content.values import Invalid
from cardwright.english import tree
from cardwright.english.entry_reader import LARGEST
from cardwright.english.prose import phrase
from cardwright.games.miryiad.steps.base import VERBS, Step
from cardwright.games.miryiad.steps.filters import (
    Choice,
    Tally,
    Target,
    Voice,
    for_each_words,
    target_tree,
    target_words,
    times,
)

Change = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


class SoulStep(Step):
    """Something that is done to one Soul, or to several at once."""

    short: ClassVar[str | None] = "target"
    always_short = True
    #: Its words, with a blank for the Souls.
    clause: ClassVar[str]
    #: The key of its verb in rules.yaml, and what that calls the Souls.
    rules_verb: ClassVar[str] = ""
    parameter: ClassVar[str] = "soul"

    target: Target
    """`this`, `host`, or a choice such as `{side: enemy}`."""

    def trees(self) -> tuple[tree.Step, ...]:
        return (tree.Act(self.rules_verb, ((self.parameter, target_tree(self.target)),)),)

    def words(self, voice: Voice) -> str:
        return self.clause.format(target_words(self.target, voice))


@VERBS.add
class Destroy(SoulStep):
    """Destroy a Soul: its controller loses its Life Cost."""

    key, clause, rules_verb, parameter = "destroy", "destroy {}", "destroy {cards}", "cards"


@VERBS.add
class Ready(SoulStep):
    """Make a Soul READY."""

    key, clause, rules_verb = "ready", "ready {}", "ready {card}"


@VERBS.add
class MakeUsed(SoulStep):
    """Make a Soul USED."""

    key, clause, rules_verb = "make_used", "make {} USED", "make {card} used"


@VERBS.add
class Flip(SoulStep):
    """Flip a face-down Soul face-up. Its controller pays its COST, and its ON FLIP triggers."""

    key, clause, rules_verb = "flip", "flip {} face-up", "flip {card} face-up"


@VERBS.add
class FlipDown(SoulStep):
    """Flip a face-up Soul face-down. It keeps its position, its modifiers and what is attached to it."""

    key, clause, rules_verb = "flip_down", "flip {} face-down", "flip {card} face-down"


@VERBS.add
class SendToDust(SoulStep):
    """Send a Soul to its owner's Dust. It is not destroyed."""

    key, clause = "send_to_dust", "send {} to the Dust"

    def trees(self) -> tuple[tree.Step, ...]:
        return (tree.Move(target_tree(self.target), tree.Place("dust")),)


@VERBS.add
class ReturnToHand(SoulStep):
    """Return a Soul from the battlefield to its owner's hand. It is not destroyed."""

    key = "return_to_hand"

    def trees(self) -> tuple[tree.Step, ...]:
        return (tree.Move(target_tree(self.target), tree.Place("hand")),)

    def words(self, voice: Voice) -> str:
        yours = self.target == "this" if isinstance(self.target, str) else self.target.side == "yours"
        hand = "your hand" if yours else "its owner's hand"
        if not isinstance(self.target, str) and (self.target.all or self.target.count > 1) and not yours:
            hand = "their owner's hand" if self.target.side == "enemy" else "their owners' hands"
        return f"return {target_words(self.target, voice)} to {hand}"


@VERBS.add
class Attach(SoulStep):
    """Move this Soul out of its lane and onto another Soul, where only its GRAFT works."""

    key = "attach"

    @field_validator("target")
    @classmethod
    def _one_other(cls, target: Target) -> Choice:
        if isinstance(target, str) or target.all or target.count > 1:
            raise Invalid("a Soul is attached to one other Soul", "give a choice of one, such as `{side: yours}`")
        return target.model_copy(update={"other": False})  # it goes without saying

    def _another(self) -> Choice:
        assert isinstance(self.target, Choice)
        return self.target.model_copy(update={"other": self.target.side != "enemy"})

    def trees(self) -> tuple[tree.Step, ...]:
        return (tree.Attach(tree.This(), target_tree(self._another())),)

    def words(self, voice: Voice) -> str:
        return f"attach this Soul to {target_words(self._another(), voice)}"


@VERBS.add
class Modify(SoulStep):
    """Add to a Soul's ATTACK or Life Cost, until the end of the turn."""

    key = "modify"
    short, always_short = None, False
    stands_alone = True

    attack: Change = 0
    """What is added to its ATTACK. It may be negative."""
    life_cost: Change = 0
    """What is added to its Life Cost. It may be negative."""
    for_each: Tally | None = None
    """Multiplies both by the number of these."""
    lasting: bool = False
    """It holds for as long as the Soul stays on the battlefield."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.attack and not self.life_cost:
            raise Invalid("this modifies nothing", "give it an `attack` or a `life_cost` that is not 0")
        return self

    def _changes(self) -> tuple[tree.Change, ...]:
        amounts = (("attack", self.attack), ("life_cost", self.life_cost))
        return tuple(tree.Change(number, times(by, self.for_each)) for number, by in amounts if by)

    def trees(self) -> tuple[tree.Step, ...]:
        duration = tree.PERMANENTLY if self.lasting else tree.THIS_TURN
        return (tree.Modify(target_tree(self.target), self._changes(), duration),)

    def rule(self) -> tree.Rule:
        return tree.Boost(target_tree(self.target), self._changes())

    def is_anothers(self) -> bool:
        return True

    def words(self, voice: Voice) -> str:
        changes = {name: by for name, by in (("ATTACK", self.attack), ("Life Cost", self.life_cost)) if by}
        verb = "gain" if min(changes.values()) > 0 else "lose" if max(changes.values()) < 0 else "get"
        amounts = " and ".join(f"{-by} {name}" if verb == "lose" else f"{by:+} {name}" for name, by in changes.items())
        subject = target_words(self.target, voice, subject=True)
        single = isinstance(self.target, str) or self.target.count == 1
        return phrase(
            f"have {subject} {verb}" if voice.permitted else f"{subject} {verb}{'s' * single}",
            amounts,
            for_each_words(self.for_each),
            not voice.standing and ("permanently" if self.lasting else "until the end of the turn"),
        )
