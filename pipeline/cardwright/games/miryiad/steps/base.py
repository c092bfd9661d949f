"""What all steps have in common, a list of them, and how they make sentences.

A `may` or an `if` reaches to the end of its sentence. Where it must stop sooner, it stands in brackets.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Any, ClassVar, Self

from pydantic import GetCoreSchemaHandler, ValidationInfo
from pydantic_core import core_schema

from cardwright.content.model import Context
from cardwright.content.schema.one_key import Keyed, OneKey
from cardwright.content.values import Invalid
from cardwright.english import tree
from cardwright.english.prose import sentence
from cardwright.games.miryiad.steps.filters import Voice


class Step(Keyed):
    """One thing that an effect does."""

    #: Whether it is printed as a sentence of its own.
    stands_alone: ClassVar[bool] = False

    def trees(self) -> tuple[tree.Step, ...]:
        raise NotImplementedError

    def rule(self) -> tree.Rule:
        """What it means as part of a STATIC or a GRAFT, if it can stand there."""
        raise NotImplementedError

    def words(self, voice: Voice) -> str:
        """Its clause, with no capital and no full stop."""
        raise NotImplementedError

    def inner(self) -> tuple["Step", ...]:
        """The steps that it holds."""
        return ()

    def is_anothers(self) -> bool:
        """Whether the subject of its clause is not the card's controller."""
        return False


VERBS: OneKey[Step] = OneKey("MiryiadStep", "a step", "draw: 2")


@dataclass(frozen=True, slots=True, kw_only=True)
class StepContext(Context):
    #: Reads words that stand inside a step, as in `may: {do: Draw 1 card.}`.
    read_words: Callable[[str], Sequence[Step]]


class Steps(tuple[Step, ...]):
    """Steps in order. If they were written as words, they remember them."""

    written: str | None = None

    @classmethod
    def _read(cls, value: Any, read_list: core_schema.ValidatorFunctionWrapHandler, info: ValidationInfo) -> Self:
        if isinstance(value, cls):
            return value
        if not value:
            raise Invalid("this has no steps", "give steps, such as `[draw: 1]`, or words, such as `Draw 1 card.`")
        if isinstance(value, str) and isinstance(info.context, StepContext):
            steps = cls(info.context.read_words(value))
            steps.written = value
            return steps
        if not isinstance(value, list | tuple):
            return cls([VERBS.read(value, info.context)])
        for index, item in enumerate(value):
            if isinstance(item, str):
                hint = "write each step like `draw: 2`, or all of them as words with no list around them"
                raise Invalid(f"`{item}` is not a step", hint, at=(index,))
        return cls(read_list(value))

    def dump(self) -> Any:
        return self.written or [VERBS.dump(step) for step in self]

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        step = handler.generate_schema(Annotated[Step, VERBS])

        def describe(_: Any, json: Any) -> dict[str, Any]:
            several = json(core_schema.list_schema(step, min_length=1))
            return {"anyOf": [{"type": "string"}, several, several["items"]]}

        return core_schema.with_info_wrap_validator_function(
            cls._read,
            core_schema.list_schema(step),
            serialization=core_schema.plain_serializer_function_ser_schema(cls.dump),
            metadata={"pydantic_js_functions": [describe]},
        )


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """These steps and all those inside them."""
    for step in steps:
        yield step
        yield from walk(step.inner())


def trees_of(steps: Iterable[Step] | None) -> tuple[tree.Step, ...]:
    return tuple(node for step in steps or () for node in step.trees())


def rules_of(steps: Iterable[Step] | None) -> tuple[tree.Rule, ...]:
    return tuple(step.rule() for step in steps or ())


def sentences(steps: Sequence[Step], voice: Voice) -> str:
    parts: list[str] = []
    for alone, group in groupby(steps, lambda step: step.stands_alone):
        run = list(group)
        parts += [step.words(voice) for step in run] if alone else [chain(run, voice)]
    return " ".join(map(sentence, parts))


def chain(steps: Sequence[Step], voice: Voice, joint: str = ", then ", closed: bool = False) -> str:
    """Steps as part of one sentence. It is `closed` if more of the sentence follows."""
    clauses: list[str] = []
    for step in steps:
        last = len(clauses) == len(steps) - 1
        words = step.words(voice)
        if step.inner() and (closed or not last or ". " in words or (voice.permitted and not clauses)):
            words = f"({step.words(voice._replace(permitted=False))})"
        clauses.append(words)
        voice = voice._replace(after_another=step.is_anothers())
    return joint.join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))
