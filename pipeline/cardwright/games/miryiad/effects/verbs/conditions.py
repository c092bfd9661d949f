"""The verb `if`, and the conditions that it can test."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import model_validator

from cardwright.content.values import ANY_CASE, Invalid
from cardwright.games.miryiad.effects.filters import Limit, Range, Tally, a_soul
from cardwright.games.miryiad.effects.steps import VERBS, Step, Steps
from cardwright.games.miryiad.effects.verbs.flow import Nesting
from cardwright.games.miryiad.words.english import Voice
from cardwright.games.miryiad.words.grammar import Word, production, terminal
from cardwright.games.miryiad.words.nouns import Bounds, Things, side_of
from cardwright.games.miryiad.words.sentences import chain, settled

if TYPE_CHECKING:
    from cardwright.engine.decisions import Play
    from cardwright.games.miryiad.rules.costs import Purse
    from cardwright.games.miryiad.rules.resolution import Resolution
    from cardwright.games.miryiad.rules.source import Source
    from cardwright.games.miryiad.state import Soul


@VERBS.add
class If(Nesting):
    """Steps that are taken only if something is so: `there_are`, `life` or `final_stand`."""

    key = "if"

    there_are: Tally | None = None
    """There is at least one of these, or as many as `count` says."""
    count: Limit = None
    """How many of `there_are`: an exact number, or `{min, max}`."""
    life: Limit = None
    """Your Life total is this: an exact number, or `{min, max}`."""
    final_stand: Annotated[Literal["you", "opponent"], ANY_CASE] | None = None
    """This player is in Final Stand."""
    do: Steps
    """What happens if it is so."""
    otherwise: Steps | None = None
    """What happens if it is not."""

    @model_validator(mode="after")
    def _one_condition(self) -> Self:
        if sum(map(bool, (self.there_are, self.life, self.final_stand))) != 1:
            raise Invalid("an `if` has one condition", "give one of `there_are`, `life` and `final_stand`")
        if self.count and not self.there_are:
            raise Invalid("`count` says how many of `there_are`", "take it out", at=("count",), on_key=True)
        return self

    def inner(self) -> tuple[Step, ...]:
        return (*self.do, *(self.otherwise or ()))

    def holds(self, source: Source) -> bool:
        if self.there_are:
            total = self.there_are.total(source)
            return self.count.holds(total) if self.count else total > 0
        if self.life:
            return self.life.holds(source.player.life_total())
        return (source.player if self.final_stand == "you" else source.player.opponent).in_final_stand()

    def _branch(self, source: Source) -> tuple[Step, ...]:
        return self.do if self.holds(source) else self.otherwise or ()

    def resolve(self, run: Resolution) -> Play[None]:
        return run.perform(self._branch(run))

    def reserve(self, run: Resolution, purse: Purse) -> bool:
        return all(step.reserve(run, purse) for step in self._branch(run))

    def boost(self, source: Source, soul: Soul) -> tuple[int, int]:
        return source.boost(self._branch(source), soul)

    def words(self, voice: Voice) -> str:
        voice = voice._replace(permitted=False, after_another=False)
        opening, joint = ("while", " and ") if voice.standing else ("if", ", then ")
        otherwise = f". Otherwise, {chain(self.otherwise, voice, joint)}" if self.otherwise else ""
        return f"{opening} {self._condition()}, {chain(self.do, voice, joint)}{otherwise}"

    def _condition(self) -> str:
        if not (tally := self.there_are):
            if self.life:
                return f"you have {self.life.words()} Life"
            return f"{'you are' if self.final_stand == 'you' else 'your opponent is'} in Final Stand"
        plural = self.count is not None and not self.count.min == self.count.max == 1
        controlled = tally.zone == "battlefield" and tally.side != "any"
        things = tally.souls(plural) if controlled else tally.words(plural)
        number = self.count and ("no" if self.count == Range(max=0) else self.count.words("fewer"))
        things = f"{number} {things}" if number else a_soul(things)
        if controlled:
            return f"{'you control' if tally.side == 'yours' else 'your opponent controls'} {things}"
        return f"there {'are' if plural else 'is'} {things}"


terminal("IF", "if")
terminal("WHILE", "while|as long as", standing=True)
terminal("JUST_NOW", "while|as long as", "if", standing=False)
terminal(
    "LACKS",
    "you don't control/have a/an/any|you do not control/have a/an/any"
    "|your/the opponent doesn't control/have a/an/any|your/the opponent does not control/have a/an/any",
    "you control",
)
terminal("CONTROLS", "you control|your/the opponent controls", "you control", "your opponent controls")
terminal("HAS", "you have|your/the opponent has", "you have")
terminal("STANDS", "you are in final stand|you're in final stand|your/the opponent is in final stand")
terminal("OTHERWISE", "./;/, otherwise (,)", ". Otherwise,")


@production("condition", "IF test", "WHILE test")
def _condition(_: Word, test: dict[str, Any]) -> dict[str, Any]:
    return test


@production("condition", "JUST_NOW test")
def _just_now(word: Word, test: dict[str, Any]) -> dict[str, Any]:
    if "final_stand" not in test:
        raise word.refusal("promises what lasts, and this is tested once", "say `if`, or move it to a `static`")
    return test


@production("test", "STANDS", '"in/during final stand"')
@production("condition", '"in/during final stand"')
def _in_final_stand(who: Word | None = None) -> dict[str, Any]:
    return {"final_stand": "opponent" if who and "opponent" in who.text else "you"}


@production("test", 'HAS bounds "life"', 'HAS bounds "life" OR_SO')
def _life(who: Word, bounds: Bounds, or_so: Word | None = None) -> dict[str, Any]:
    if side_of(who) != "yours":
        raise who.refusal("cannot be asked about Life", "say it like `if you have 5 or less Life`")
    return {"life": bounds.or_so(or_so).range}


@production("test", '"your life (total) is" bounds')
def _life_total(bounds: Bounds) -> dict[str, Any]:
    return {"life": bounds.range}


@production("how_many", "bounds described")
def _how_many(bounds: Bounds, things: Things) -> tuple[Range | None, Things]:
    if bounds.bare and bounds.bare.number:  # whoever controls three Souls controls two
        return Range(min=bounds.bare.number) if bounds.bare.number > 1 else None, things
    return bounds.range, things


@production("how_many", '"no" described')
def _none(things: Things) -> tuple[Range, Things]:
    return Range(max=0), things


@production("how_many", "ONE described")
def _any(word: Word, things: Things) -> tuple[None, Things]:
    return None, things.say("other", True, word) if word.text.startswith("another") else things


@production("test", '"there is/are" how_many')
def _there_are(how_many: tuple[Range | None, Things]) -> dict[str, Any]:
    return {"count": how_many[0], "there_are": how_many[1].tally()}


@production("test", '"your hand is empty"')
def _empty_hand() -> dict[str, Any]:
    return {"count": Range(max=0), "there_are": Tally.model_validate({"in": "hand"})}


@production("test", "CONTROLS how_many", "HAS how_many")
def _controls(who: Word, how_many: tuple[Range | None, Things]) -> dict[str, Any]:
    things, side = how_many[1], side_of(who)
    things.take_if("side", "yours" if side == "yours" else "their")
    things.say("side", side, who)
    return _there_are(how_many)


@production("test", "LACKS described")
def _lacks(who: Word, things: Things) -> dict[str, Any]:
    return _controls(who._replace(text="opponent" if "opponent" in who.text else "you"), _none(things))


@production("tail", "condition JOIN chain", "condition COLON chain")
def _if(condition: dict[str, Any], join: Word, do: list[Step]) -> If:
    if "and" in join.text:
        raise join.refusal("cannot follow a condition", "put a comma here; for a second condition, a second `if`")
    return If(**condition, do=Steps(do))


@production("sentence", "clause condition")
def _only_if(clause: Any, condition: dict[str, Any]) -> list[Step]:
    return [If(**condition, do=Steps(settled([clause])))]


@production("text", "text OTHERWISE chain")
def _otherwise(before: list[Step], word: Word, steps: list[Step]) -> list[Step]:
    last = before[-1]
    if not isinstance(last, If) or last.otherwise:
        raise word.refusal("does not follow a sentence that starts with `If`", "put the condition first")
    return [*before[:-1], If(**{**dict(last), "otherwise": Steps(steps)})]
