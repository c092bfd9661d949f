"""The verb that changes a Soul's ATTACK and Life Cost."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, NamedTuple, Self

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
        return len(self.payers(run)) >= self.wanted()  # a Soul can be modified any number of times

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
            f"have {subject} {verb}" if voice.permitted else f"{subject} {verb}{'s' * (self.wanted() == 1)}",
            amounts,
            for_each_words(self.for_each),
            not voice.standing and ("permanently" if self.lasting else "until the end of the turn"),
        )


# The same verbs need a duration in an effect that resolves, and take none in one that stands.
terminal("GETS", "gains/gain/gets/get/has/have/loses/lose", "gains", "loses", standing=False)
terminal("KEEPS", "gains/gain/gets/get/has/have/loses/lose", "gains", "loses", standing=True)
terminal("GIVE", "give", standing=False)
terminal("GIVES", "give/gives", standing=True)
terminal("FOR_GOOD", "permanently gains/gain/gets/get/loses/lose", "gains", standing=False)
terminal(
    "DURATION",
    "(,) until (the) end of (the/this) turn|(for/during) this turn|for the turn"
    "|for the rest of the/this turn|permanently",
    *("until the end of the turn", "permanently"),
    standing=False,
)
terminal(
    "CHANGE",
    "# attack|# life cost|an additional/extra # attack|an additional/extra # life cost",
    *("+500 ATTACK", "+1 Life Cost"),
)
terminal(
    "AND_CHANGE",
    "and/, (gains/gain/gets/get/loses/lose) # life cost|and/, (gains/gain/gets/get/loses/lose) # attack",
    "and +1 Life Cost",
)
alternatives("subject", "some", '"choose" some "./,/and it/they|./,/and that soul|./,/and those souls"')
alternatives("clause", "boost", '"have" boost')


@production("subject", "things")
def _all_of_them(things: Things) -> Things:
    return things.say("all", True, things.noun)


class Gain(NamedTuple):
    """What Souls get, before it is known for how long."""

    things: Things
    amounts: dict[str, int]

    def step(self, counted: Things | None, until: Word | None = None) -> Modify:
        lasting = until is not None and until.text.startswith("permanently")
        each = counted and counted.tally()
        return Modify.model_validate(
            {"target": self.things.target(), "for_each": each, "lasting": lasting, **self.amounts}
        )


@production("changes", "CHANGE", "CHANGE AND_CHANGE")
def _changes(*changes: Word) -> tuple[Word, ...]:
    return changes


@production("gain", "subject GETS changes")
@production("standing_gain", "subject KEEPS changes")
def _gain(things: Things, verb: Word, changes: tuple[Word, ...]) -> Gain:
    things.subject_of(verb)
    amounts, doing = {}, verb.text.split()[-1]
    for change in changes:
        key, signed = "attack" if "attack" in change.text else "life_cost", change.number < 0 or "+" in change.written
        doing = next((word for word in change.text.split() if word.startswith(("gain", "get", "lose"))), doing)
        if key in amounts:
            raise change.refusal("changes the same number again", "add the two up")
        if doing.startswith("lose") and signed:
            raise change.refusal(f"cannot have a sign after `{doing}`", "take the sign out, or say `gets`")
        if doing in ("has", "have") and not signed:
            raise change.refusal("would set the number, which can only be added to", "put `+` or `-` before it")
        amounts[key] = -change.number if doing.startswith("lose") else change.number
    return Gain(things, amounts)


@production("gain", "GIVE subject changes")
@production("standing_gain", "GIVES subject changes")
def _give(verb: Word, things: Things, changes: tuple[Word, ...]) -> Gain:
    return _gain(things, verb._replace(text="give"), changes)


production("boost", "gain counted DURATION", "standing_gain for_each")(Gain.step)


@production("boost", "gain DURATION for_each")
def _counted_last(gain: Gain, until: Word, counted: Things | None) -> Modify:
    return gain.step(counted, until)


@production("boost", 'DURATION "," gain for_each', "DURATION gain for_each")
def _duration_first(until: Word, gain: Gain, counted: Things | None) -> Modify:
    return gain.step(counted, until)


@production("boost", "subject FOR_GOOD changes for_each")
def _for_good(things: Things, verb: Word, changes: tuple[Word, ...], counted: Things | None) -> Modify:
    return _gain(things, verb, changes).step(counted, verb)
