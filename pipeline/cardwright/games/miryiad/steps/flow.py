"""Steps that decide whether other things happen, and those that are just words."""

from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from cardwright.content.values import ANY_CASE, Invalid
from cardwright.english import tree
from cardwright.english.entry_reader import ManualWords
from cardwright.english.prose import one, tidy
from cardwright.games.miryiad.steps.base import VERBS, Step, Steps, chain, rules_of, trees_of
from cardwright.games.miryiad.steps.filters import Limit, Range, Tally, Voice
from cardwright.games.miryiad.steps.players import PLAYERS

DEEPEST = 8
IN_FINAL_STAND = "{player} is in final stand"
NEGATE = "negate {card}"


def _depth(step: Step) -> int:
    return 1 + max(map(_depth, step.inner()), default=0)


class Nesting(Step):
    """A step that holds others."""

    stands_alone = True

    @model_validator(mode="after")
    def _shallow(self) -> Self:
        if _depth(self) > DEEPEST:
            raise Invalid(f"steps are nested more than {DEEPEST} deep", "split the effect into several")
        return self


@VERBS.add
class May(Nesting):
    """The card's controller is asked whether to do something, if they can pay for it."""

    key = "may"

    pay: Steps | None = None
    """What it costs."""
    do: Steps
    """What it does."""

    def inner(self) -> tuple[Step, ...]:
        return (*(self.pay or ()), *self.do)

    def trees(self) -> tuple[tree.Step, ...]:
        return (tree.Pay(trees_of(self.pay), trees_of(self.do)),)

    def words(self, voice: Voice) -> str:
        voice = voice._replace(permitted=True, after_another=False)
        price = f"{chain(self.pay, voice, ' and ', closed=True)} to " if self.pay else ""
        return f"you may {price}{chain(self.do, voice)}"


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

    def _test(self) -> tree.Condition:
        if self.there_are:
            tests = (self.count or Range(min=1)).tests(self.there_are.total())
        elif self.life:
            tests = self.life.tests(tree.PlayerNumber(tree.YOU, "life_total"))
        else:
            return tree.Holds(IN_FINAL_STAND, (("player", PLAYERS[self.final_stand or "you"]),))
        return tests[0] if len(tests) == 1 else tree.AllOf(tuple(tests))

    def trees(self) -> tuple[tree.Step, ...]:
        return (tree.If(self._test(), trees_of(self.do), trees_of(self.otherwise)),)

    def rule(self) -> tree.Rule:
        return tree.While(self._test(), rules_of(self.do), rules_of(self.otherwise))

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
        things = f"{number} {things}" if number else one(things)
        if controlled:
            return f"{'you control' if tally.side == 'yours' else 'your opponent controls'} {things}"
        return f"there {'are' if plural else 'is'} {things}"


@VERBS.add
class Negate(Step):
    """Negate the Wits that is waiting to resolve. The card can be played only in that Wits's window."""

    key = "negate"
    short, always_short = "what", True

    what: Annotated[Literal["wits"], ANY_CASE]

    def trees(self) -> tuple[tree.Step, ...]:
        return (tree.Act(NEGATE, (("wits", tree.Select(tree.Filter(("wits",)), tree.ONE)),)),)

    def words(self, voice: Voice) -> str:
        return "negate a Wits"


@VERBS.add
class Manual(Step):
    """Words for people to carry out. They are printed and counted, but not run."""

    key = "manual"
    short, always_short = "text", True
    stands_alone = True

    text: ManualWords

    def trees(self) -> tuple[tree.Step, ...]:
        return (self.rule(),)

    def rule(self) -> tree.Manual:
        return tree.Manual(tidy(self.text))

    def words(self, voice: Voice) -> str:
        return tidy(self.text)


class Worded(Step):
    """Words inside a step, which say something that steps cannot."""

    key = "words"
    stands_alone = True

    text: str
    meaning: Any

    def trees(self) -> tuple[tree.Step, ...]:
        return tuple(self.meaning)

    def words(self, voice: Voice) -> str:
        text = tidy(self.text).rstrip(".")
        return f"({text}.)" if ". " in text else text[:1].lower() + text[1:] if text[1:2].islower() else text
