"""What all steps have in common, and STEPS: a list of them, or the same thing in words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import GetCoreSchemaHandler, ValidationInfo
from pydantic_core import core_schema

from cardwright.content.one_key import Keyed, OneKey
from cardwright.content.values import ANY_CASE, Invalid
from cardwright.games.miryiad.effects.filters import Choice, Count, Tally, Target, for_each_words, types_of
from cardwright.games.miryiad.words.english import Voice, phrase

if TYPE_CHECKING:
    from cardwright.engine.decisions import Play
    from cardwright.games.miryiad.rules.costs import Purse
    from cardwright.games.miryiad.rules.resolution import Resolution
    from cardwright.games.miryiad.rules.source import Source
    from cardwright.games.miryiad.state import Player, Soul


class Step(Keyed):
    """One thing that an effect does."""

    #: Whether it is printed as a sentence of its own.
    stands_alone: ClassVar[bool] = False

    def resolve(self, run: Resolution) -> Play[None] | None:
        """Do as much of it as can be done. A generator, if it may ask something."""
        raise NotImplementedError

    def words(self, voice: Voice) -> str:
        """Its clause, with no capital and no full stop."""
        raise NotImplementedError

    def reserve(self, run: Resolution, purse: Purse) -> bool:
        """As part of a cost: set aside what it takes, and say whether there was enough."""
        return True

    def lone_test(self) -> Callable[[Player], bool] | None:
        """As the whole of a cost: a quicker way than `reserve` to tell if its controller can pay, if it has one."""
        return None

    def boost(self, source: Source, soul: Soul) -> tuple[int, int]:
        """As part of a STATIC or a GRAFT: what it adds to a Soul's ATTACK and Life Cost."""
        return 0, 0

    def inner(self) -> tuple[Step, ...]:
        """The steps that it holds."""
        return ()

    def is_anothers(self) -> bool:
        """Whether the subject of its clause is not the card's controller."""
        return False


VERBS: OneKey[Step] = OneKey("MiryiadStep", "a step", "draw: 2")


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """These steps and all those inside them."""
    for step in steps:
        yield step
        yield from walk(step.inner())


class Steps(tuple[Step, ...]):
    """Steps in order. If they were written as words, they remember them."""

    #: Which words it takes: see `words.parser.parse`.
    speech: ClassVar[Literal["steps", "standing", "ability"]] = "steps"
    written: str | None = None
    #: The cost that an ability's words begin with.
    price: tuple[Step, ...] = ()

    @classmethod
    def _read(cls, value: Any, read_list: core_schema.ValidatorFunctionWrapHandler, info: ValidationInfo) -> Self:
        if isinstance(value, cls):
            return value
        if not value:
            raise Invalid("this has no steps", "give steps, such as `[draw: 1]`, or words, such as `Draw 1 card.`")
        if isinstance(value, str):
            return cls._read_words(value, (info.context and types_of(info.context.game)) or ())
        if not isinstance(value, list | tuple):
            return cls([VERBS.read(value, info.context)])
        for index, item in enumerate(value):
            if isinstance(item, str):
                hint = "write each step like `draw: 2`, or all of them as words with no list around them"
                raise Invalid(f"`{item}` is not a step", hint, at=(index,))
        return cls(read_list(value))

    @classmethod
    def _read_words(cls, text: str, types: tuple[str, ...]) -> Self:
        from cardwright.games.miryiad.words.parser import parse

        price, parsed = parse(text, types, cls.speech)
        steps = cls(parsed)
        steps.written, steps.price = text, price
        return steps

    def _dump(self) -> Any:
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
            serialization=core_schema.plain_serializer_function_ser_schema(cls._dump),
            metadata={"pydantic_js_functions": [describe]},
        )


class PlayerStep(Step):
    """Something that a player does so many times."""

    short = "count"
    #: The verb of its clause.
    verb: ClassVar[str]

    count: Count = 1
    """How many."""
    who: Annotated[Literal["you", "opponent", "each"], ANY_CASE] = "you"
    """Who does it. `each` starts with the turn player."""
    for_each: Tally | None = None
    """Multiplies `count` by the number of these."""

    def act(self, run: Resolution, player: Player, count: int) -> Play[None] | None:
        """Do it for one player. A generator, if it may ask something."""
        raise NotImplementedError

    def reserve_for(self, run: Resolution, purse: Purse, player: Player, count: int) -> bool:
        return True

    def what(self) -> str:
        """The object of its clause: `2 cards`."""
        raise NotImplementedError

    def amount(self, run: Resolution) -> int:
        return self.count * self.for_each.total(run) if self.for_each else self.count

    def resolve(self, run: Resolution) -> Play[None] | None:
        if self.who == "each":
            return self._each_in_turn(run, self.amount(run))
        return self.act(run, run.player if self.who == "you" else run.player.opponent, self.amount(run))

    def _each_in_turn(self, run: Resolution, count: int) -> Play[None]:
        for player in run.players("each"):
            yield from self.act(run, player, count) or ()

    def reserve(self, run: Resolution, purse: Purse) -> bool:
        count = self.amount(run)
        return False not in [self.reserve_for(run, purse, player, count) for player in run.players(self.who)]

    def is_anothers(self) -> bool:
        return self.who != "you"

    def words(self, voice: Voice) -> str:
        if self.who == "you":
            opening = phrase(voice.after_another and "you", self.verb)
        else:
            subject = "your opponent" if self.who == "opponent" else "each player"
            opening = f"have {subject} {self.verb}" if voice.permitted else f"{subject} {self.verb}s"
        return phrase(opening, self.what(), for_each_words(self.for_each))


class SoulStep(Step):
    """Something that is done to one Soul, or to several at once."""

    short: ClassVar[str | None] = "target"
    always_short = True
    #: What it is for, in words that follow "choose a Soul to".
    purpose: ClassVar[str]
    #: Whether the Soul leaves its lane, and so can pay no other part of a cost.
    removes: ClassVar[bool] = False

    target: Target
    """`this`, `host`, or a choice such as `{side: enemy}`."""

    def affect(self, run: Resolution, souls: list[Soul]) -> Play[None] | None:
        """Do it to Souls that are on the battlefield. A generator, if it may ask something."""
        raise NotImplementedError

    def changes(self, run: Resolution, soul: Soul) -> bool:
        """Whether it would do anything to this Soul. Only such a Soul can pay a cost."""
        return True

    def candidates(self, run: Resolution) -> list[Soul]:
        return run.matching(self.target)

    def resolve(self, run: Resolution) -> Play[None] | None:
        target, souls = self.target, self.candidates(run) if run.owed is None else self.payers(run)
        if not isinstance(target, str) and not target.all and (len(souls) > target.count or target.up_to):
            return self._choose(run, target, souls)
        return self.affect(run, souls) if souls else None

    def _choose(self, run: Resolution, target: Choice, souls: list[Soul]) -> Play[None]:
        if target.count > 1:
            chosen = yield from run.pick_souls(souls, target, self.purpose, self._use())
        else:  # as nearly always, and quicker
            soul = yield from run.pick_soul(run.player, souls, 1, self.purpose, self._use(), target)
            chosen = [soul] if soul else []
        if chosen:
            yield from self.affect(run, chosen) or ()

    def reserve(self, run: Resolution, purse: Purse) -> bool:
        payers = [(self._use(), soul) for soul in self.payers(run)]
        every = not isinstance(self.target, str) and self.target.all
        return purse.claim(payers, len(payers) if every else self.wanted())

    def wanted(self) -> int:
        return 1 if isinstance(self.target, str) else self.target.count

    def payers(self, run: Resolution) -> list[Soul]:
        spared = run.spared if self.target != "this" else None
        return [soul for soul in self.candidates(run) if soul is not spared and self.changes(run, soul)]

    def _use(self) -> str:
        """What paying uses up of a Soul: each Soul can leave once, and be changed in each way once."""
        return "leave" if self.removes else self.key
