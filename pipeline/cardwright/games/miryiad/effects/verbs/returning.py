"""The two verbs that are worded `return`: from the battlefield, and from the Abyss or the Dust."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from cardwright.content.values import ANY_CASE, Invalid
from cardwright.games.miryiad.effects.filters import PILES, PickedCards, target_words
from cardwright.games.miryiad.effects.steps import VERBS, SoulStep, Step
from cardwright.games.miryiad.effects.verbs.cards import search_for
from cardwright.games.miryiad.words.english import Voice
from cardwright.games.miryiad.words.grammar import Word, production, terminal
from cardwright.games.miryiad.words.nouns import CARD_KEYS, Things, side_of

if TYPE_CHECKING:
    from cardwright.engine.decisions import Play
    from cardwright.games.miryiad.rules.costs import Purse
    from cardwright.games.miryiad.rules.resolution import Resolution
    from cardwright.games.miryiad.state import Soul


@VERBS.add
class ReturnToHand(SoulStep):
    """Return a Soul from the battlefield to its owner's hand. It is not destroyed."""

    key, purpose = "return_to_hand", "return to its owner's hand"
    removes = True

    def affect(self, run: Resolution, souls: list[Soul]) -> None:
        for soul in souls:
            run.duel.return_to_hand(soul)

    def is_yours(self) -> bool:
        return self.target == "this" if isinstance(self.target, str) else self.target.side == "yours"

    def words(self, voice: Voice) -> str:
        hand = "your hand" if self.is_yours() else "its owner's hand"
        if not isinstance(self.target, str) and (self.target.all or self.target.count > 1) and not self.is_yours():
            hand = "their owner's hand" if self.target.side == "enemy" else "their owners' hands"
        return f"return {target_words(self.target, voice)} to {hand}"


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

    def resolve(self, run: Resolution) -> Play[None]:
        player = run.player
        room = len(getattr(player, self.pile)) if self.to == "hand" else player.lanes.count(None)
        for left in range(min(self.count, room), 0, -1):
            card = yield from run.pick_card(player, self.pile, self, left, f"return to the {self.to}")
            if not card:
                return
            if self.to == "hand":
                run.duel.recover(player, card, self.pile)
            else:
                run.duel.revive(player, card, self.pile, (yield from run.pick_empty_lane(card)))

    def reserve(self, run: Resolution, purse: Purse) -> bool:
        room = self.to == "hand" or purse.spend(run.player, "lanes", self.count, run.player.lanes.count(None))
        cards = self.admitted_cards(getattr(run.player, self.pile))
        return room and purse.claim_cards(run.player, self.pile, cards, self.count)

    def words(self, voice: Voice) -> str:
        place = "your hand" if self.to == "hand" else "the battlefield"
        return f"return {self.some(self.cards)} from your {PILES[self.pile]} to {place}"


terminal(
    "HOME",
    "to/into (your/their) hand|to/into its/their owner's/owners' hand/hands|to/onto the/your battlefield/field",
    *("to your hand", "to its owner's hand", "to the battlefield"),
)


@production("clause", '"return/add/put" some HOME')
def _return(things: Things, home: Word) -> Step:
    to = "hand" if "hand" in home.text else "battlefield"
    if pile := things.take_if("in", "abyss", "dust", "deck"):
        things.take_if("side", "yours")
        things.take_if("choice", "yours")
        if "deck" in pile.text and to != "hand":
            raise home.refusal("is not where a card from the deck can go", "say `to your hand`")
        if side_of(home) == "their" and "owner" not in home.text:
            raise home.refusal("is not where your own cards return", "say `to your hand`")
        if "deck" in pile.text:
            return search_for(things)
        fields = things.picked(CARD_KEYS, "return a Soul from your Abyss to your hand")
        return Recover.model_validate({**fields, "from": pile.text.split()[-1], "to": to})
    step = ReturnToHand(target=things.target())
    if to != "hand" or ("your" in home.text and not step.is_yours()):
        hint = "say `to its owner's hand`, or where it is: `from your Abyss`"
        raise home.refusal("is not where a Soul on the battlefield can return", hint)
    return step
