"""Steps that a player takes: with their cards, their Life and their SP."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from cardwright.content.values import ANY_CASE, Invalid
from cardwright.english import tree
from cardwright.english.prose import phrase
from cardwright.games.miryiad.steps.base import VERBS, Step
from cardwright.games.miryiad.steps.filters import (
    PILES,
    Amount,
    Count,
    PickedCards,
    Picking,
    SoulFilter,
    Tally,
    Voice,
    for_each_words,
    times,
)

PLAYERS = {"you": tree.YOU, "opponent": tree.OPPONENT, "each": tree.Players("each")}


class PlayerStep(Step):
    """Something that a player does so many times."""

    short = "count"
    #: The verb of its clause.
    verb: ClassVar[str]
    #: The key of its verb in rules.yaml.
    rules_verb: ClassVar[str]

    count: Count = 1
    """How many."""
    who: Annotated[Literal["you", "opponent", "each"], ANY_CASE] = "you"
    """Who does it. `each` starts with the turn player."""
    for_each: Tally | None = None
    """Multiplies `count` by the number of these."""

    def what(self) -> str:
        """The object of its clause: `2 cards`."""
        raise NotImplementedError

    def amount(self) -> tree.Amount:
        return times(self.count, self.for_each)

    def act(self, name: str, argument: tree.Argument, up_to: bool = False) -> tuple[tree.Step, ...]:
        return (tree.Act(self.rules_verb, (("player", PLAYERS[self.who]), (name, argument)), up_to),)

    def is_anothers(self) -> bool:
        return self.who != "you"

    def words(self, voice: Voice) -> str:
        if self.who == "you":
            opening = phrase(voice.after_another and "you", self.verb)
        else:
            subject = "your opponent" if self.who == "opponent" else "each player"
            opening = f"have {subject} {self.verb}" if voice.permitted else f"{subject} {self.verb}s"
        return phrase(opening, self.what(), for_each_words(self.for_each))


class _FromTheTop(PlayerStep, Amount):
    def trees(self) -> tuple[tree.Step, ...]:
        return self.act("n", self.amount(), self.up_to)

    def what(self) -> str:
        return self.numbered("cards" if self.count > 1 else "card")


@VERBS.add
class Draw(_FromTheTop):
    """Take cards from the top of the deck into the hand."""

    key, verb, rules_verb = "draw", "draw", "{player} draw {number} card"


@VERBS.add
class Mill(_FromTheTop):
    """Send cards from the top of the deck to the Abyss."""

    key, verb, rules_verb = "mill", "mill", "{player} mill {number} card"


@VERBS.add
class Discard(PlayerStep, PickedCards):
    """Send cards from the hand to the Abyss. Players choose their own."""

    key, verb, rules_verb = "discard", "discard", "{player} discard {card}"

    def trees(self) -> tuple[tree.Step, ...]:
        return self.act("card", self.select(self.card_filter(), self.amount()))

    def what(self) -> str:
        return phrase(self.numbered(self.cards(self.count > 1)), self.random and "at random")


@VERBS.add
class Sacrifice(PlayerStep, SoulFilter, Picking):
    """Send Souls that one controls to the Abyss. They are not destroyed. Players choose their own."""

    key, verb, rules_verb = "sacrifice", "sacrifice", "{player} sacrifice {card}"

    this: bool = False
    """Sacrifice this very Soul."""

    @model_validator(mode="after")
    def _this_alone(self) -> Self:
        if self.this and self.model_dump(exclude_defaults=True) != {"this": True}:
            raise Invalid("this Soul is sacrificed once, by its controller", "take out everything but `this`")
        return self

    def trees(self) -> tuple[tree.Step, ...]:
        return self.act("soul", tree.This() if self.this else self.select(self.soul_filter(), self.amount()))

    def what(self) -> str:
        return "this Soul" if self.this else self.some(self.souls)


@VERBS.add
class Search(Step, PickedCards):
    """Choose cards in your deck, show them, add them to your hand, and shuffle."""

    key = "search"
    short = "count"

    def trees(self) -> tuple[tree.Step, ...]:
        cards = self.select(self.card_filter("deck", tree.YOU))
        return tree.Move(cards, tree.Place("hand"), revealed=True), tree.Shuffle("deck")

    def words(self, voice: Voice) -> str:
        return f"search your deck for {self.some(self.cards)} and add {'them' if self.count > 1 else 'it'} to your hand"


@VERBS.add
class Recover(Step, PickedCards):
    """Return cards from your Abyss or Dust to your hand, or Souls to the battlefield."""

    key = "recover"
    short = "count"

    pile: Annotated[Literal["abyss", "dust"], ANY_CASE] = Field("abyss", alias="from")
    """Where they are."""
    to: Annotated[Literal["hand", "battlefield"], ANY_CASE] = "hand"
    """Where they go. A Soul comes to an empty lane face-up and READY, without COST or ON PLAY."""

    @model_validator(mode="after")
    def _only_souls_in_lanes(self) -> Self:
        if self.to == "battlefield" and self.kind != "soul":
            raise Invalid("only Souls can return to the battlefield", "say so: `kind: soul`, or `a Soul`", at=("to",))
        return self

    def trees(self) -> tuple[tree.Step, ...]:
        cards = self.select(self.card_filter(self.pile, tree.YOU))
        return (tree.Move(cards, tree.Place("hand" if self.to == "hand" else tree.IN_PLAY)),)

    def words(self, voice: Voice) -> str:
        place = "your hand" if self.to == "hand" else "the battlefield"
        return f"return {self.some(self.cards)} from your {PILES[self.pile]} to {place}"


class _Points(PlayerStep):
    unit: ClassVar[str]

    def trees(self) -> tuple[tree.Step, ...]:
        return self.act("n", self.amount())

    def what(self) -> str:
        return f"{self.count} {self.unit}"


@VERBS.add
class LoseLife(_Points):
    """Lose Life, from the top Life card down."""

    key, verb, unit, rules_verb = "lose_life", "lose", "Life", "{player} lose {number} life"


@VERBS.add
class Heal(_Points):
    """Take damage off undestroyed Life cards, top first. A destroyed one stays destroyed."""

    key, verb, unit, rules_verb = "heal", "heal", "Life", "{player} heal {number} life"


@VERBS.add
class GainSp(_Points):
    """Gain SP, which lasts like any other."""

    key, verb, unit, rules_verb = "gain_sp", "gain", "SP", "{player} gain {number} sp"


@VERBS.add
class LoseSp(_Points):
    """Lose SP, down to none."""

    key, verb, unit, rules_verb = "lose_sp", "lose", "SP", "{player} lose {number} sp"
