"""The verb that changes a Soul's ATTACK and Life Cost."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from cardwright.content.values import Invalid
from cardwright.games.miryiad.effects.filters import LARGEST, Tally, for_each_words, target_words
from cardwright.games.miryiad.effects.steps import VERBS, SoulStep
from cardwright.games.miryiad.words.english import Voice, phrase
from cardwright.games.miryiad.words.grammar import Word, alternatives, production, terminal
from cardwright.games.miryiad.words.nouns import Things

if TYPE_CHECKING:
    from cardwright.games.miryiad.rules.costs import Purse
    from cardwright.games.miryiad.rules.resolution import Resolution
    from cardwright.games.miryiad.rules.source import Source
    from cardwright.games.miryiad.state import Soul

Change = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


@VERBS.add
class Modify(SoulStep):
    """Add to a Soul's ATTACK or Life Cost, until the end of the turn."""

    key = purpose = "modify"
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

    def _amounts(self, source: Source) -> tuple[int, int]:
        times = self.for_each.total(source) if self.for_each else 1
        return self.attack * times, self.life_cost * times

    def affect(self, run: Resolution, souls: list[Soul]) -> None:
        attack, life_cost = self._amounts(run)
        for soul in souls:
            run.duel.modify(soul, attack, life_cost, self.lasting)

    def reserve(self, run: Resolution, purse: Purse) -> bool:
        return bool(self.payers(run))  # a Soul can be modified any number of times

    def boost(self, source: Source, soul: Soul) -> tuple[int, int]:
        return self._amounts(source) if source.matches(self.target, soul) else (0, 0)

    def is_anothers(self) -> bool:
        return True

    def words(self, voice: Voice) -> str:
        changes = {name: by for name, by in (("ATTACK", self.attack), ("Life Cost", self.life_cost)) if by}
        verb = "gain" if min(changes.values()) > 0 else "lose" if max(changes.values()) < 0 else "get"
        amounts = " and ".join(f"{-by} {name}" if verb == "lose" else f"{by:+} {name}" for name, by in changes.items())
        subject = target_words(self.target, voice, subject=True)
        return phrase(
            f"have {subject} {verb}" if voice.permitted else f"{subject} {verb}s",
            amounts,
            for_each_words(self.for_each),
            not voice.standing and ("permanently" if self.lasting else "until the end of the turn"),
        )


# The same verbs need a duration in an effect that resolves, and take none in one that stands.
terminal("GETS", "gains/gain/gets/get/has/have/loses/lose", "gains", "loses", standing=False)
terminal("KEEPS", "gains/gain/gets/get/has/have/loses/lose", "gains", "loses", standing=True)
terminal(
    "DURATION",
    "until (the) end of (the/this) turn|this turn|for the rest of the/this turn|permanently",
    *("until the end of the turn", "permanently"),
    standing=False,
)
terminal("CHANGE", "# attack|# life cost", "+500 ATTACK", "+1 Life Cost")
terminal("AND_CHANGE", "and/, # life cost|and/, # attack", "and +1 Life Cost")
alternatives("subject", "some")
alternatives("clause", "boost", '"have" boost')


@production("subject", "things")
def _all_of_them(things: Things) -> Things:
    if things.noun.type == "NOUN" and not things.noun.text.endswith("s"):
        raise things.noun.refusal("does not say how many", "put `a`, `each` or `this` before it")
    return things.say("all", True, things.noun)


@production("changes", "CHANGE", "CHANGE AND_CHANGE")
def _changes(*changes: Word) -> dict[str, Word]:
    by_key = {"attack" if "attack" in change.text else "life_cost": change for change in changes}
    if len(by_key) < len(changes):
        raise changes[-1].refusal("changes the same number again", "add the two up")
    return by_key


@production("boost", "subject GETS changes counted DURATION", "subject KEEPS changes for_each")
def _boost(
    things: Things, verb: Word, changes: dict[str, Word], each: Tally | None, until: Word | None = None
) -> Modify:
    sign = -1 if verb.text.startswith("lose") else 1
    for change in changes.values():
        if sign < 0 and (change.number < 0 or "+" in change.written):
            raise change.refusal(f"cannot have a sign after `{verb.written}`", "take the sign out, or say `gets`")
    amounts = {key: sign * change.number for key, change in changes.items()}
    lasting = until is not None and until.text == "permanently"
    return Modify.model_validate({"target": things.target(), "for_each": each, "lasting": lasting, **amounts})


@production("boost", "subject GETS changes DURATION for_each")
def _counted_last(things: Things, verb: Word, changes: dict[str, Word], until: Word, each: Tally | None) -> Modify:
    return _boost(things, verb, changes, each, until)


@production("boost", 'DURATION "," subject GETS changes for_each')
def _duration_first(until: Word, things: Things, verb: Word, changes: dict[str, Word], each: Tally | None) -> Modify:
    return _boost(things, verb, changes, each, until)
