"""Verbs that decide whether other things happen, and the one that does nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from cardwright.content.values import ANY_CASE, Invalid
from cardwright.games.miryiad.effects.steps import VERBS, Step, Steps, walk
from cardwright.games.miryiad.words.english import Voice
from cardwright.games.miryiad.words.grammar import Word, production, terminal
from cardwright.games.miryiad.words.sentences import chain

if TYPE_CHECKING:
    from cardwright.engine.decisions import Play
    from cardwright.games.miryiad.rules.resolution import Resolution

DEEPEST = 8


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

    def resolve(self, run: Resolution) -> Play[None]:
        price = self.pay or ()
        if run.can_pay(price) and (yield from run.offer("effect")):
            yield from run.pay(price)
            yield from run.perform(self.do)

    def words(self, voice: Voice) -> str:
        voice = voice._replace(permitted=True, after_another=False)
        price = f"{chain(self.pay, voice, ' and ', closed=True)} to " if self.pay else ""
        return f"you may {price}{chain(self.do, voice)}"


@production("tail", '"you may" chain')
def _may(do: list[Step]) -> May:
    return May(do=Steps(do))


@production("tail", '"you may" plain "to" chain')
def _may_pay(pay: list[Step], do: list[Step]) -> May:
    return May(pay=Steps(pay), do=Steps(do))


terminal("IF_YOU_DO", "./;/, if you do (,)|. if you do (,) then", ". If you do,")


@production("text", "text IF_YOU_DO chain")
def _if_you_do(before: list[Step], word: Word, do: list[Step]) -> list[Step]:
    last = before[-1]
    if not isinstance(last, May) or last.pay:
        raise word.refusal("does not follow a plain `You may`", "say it like `You may discard 1 card to draw 1 card`")
    return [*before[:-1], _may_pay(list(last.do), do)]


@VERBS.add
class Negate(Step):
    """Negate the Wits that is waiting to resolve. The card can be played only in that Wits's window."""

    key = "negate"
    short, always_short = "what", True

    what: Annotated[Literal["wits"], ANY_CASE]

    def resolve(self, run: Resolution) -> None:
        if run.answering:
            run.duel.negate(run.answering)

    def words(self, voice: Voice) -> str:
        return "negate a Wits"


@production("clause", '"negate a/the/that/target/1/one wits (card)"')
def _negate() -> Negate:
    return Negate(what="wits")


def _not_blank(text: str) -> str:
    if not text.strip():
        raise Invalid("this has no words", "write what the card should say")
    return text


ManualWords = Annotated[str, Field(coerce_numbers_to_str=True), AfterValidator(_not_blank)]


@VERBS.add
class Manual(Step):
    """Words for people to carry out. They are printed and counted, but not run."""

    key = "manual"
    short, always_short = "text", True
    stands_alone = True

    text: ManualWords

    def resolve(self, run: Resolution) -> None:
        run.duel.pass_over(run.player, run.profile, self.text)

    def words(self, voice: Voice) -> str:
        return " ".join(self.text.split())


def has_manual(steps: tuple[Step, ...]) -> bool:
    return any(isinstance(step, Manual) for step in walk(steps))
