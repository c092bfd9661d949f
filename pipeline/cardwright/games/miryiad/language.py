"""Miryiad's cards speak the machine's English, and may also be written as steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel, GetJsonSchemaHandler

from cardwright.content.formats.document import Steps as Keys
from cardwright.content.model import RulesLine
from cardwright.content.schema.validation import adapter_of
from cardwright.content.values import Invalid
from cardwright.english import tree
from cardwright.english.cells import CellSplitter, Data
from cardwright.english.entries import Entry, Headed, Passage, Words
from cardwright.english.entry_reader import Bearer, EntryReader, parse, validated
from cardwright.english.faults import Traits
from cardwright.english.language import CardLanguage
from cardwright.english.vocabulary import Heading
from cardwright.games.miryiad.faults import MiryiadChecker, MiryiadFaults, says_this_soul
from cardwright.games.miryiad.steps.base import VERBS, Step, StepContext, Steps, rules_of, sentences, trees_of, walk
from cardwright.games.miryiad.steps.filters import Choice, Tally, Voice, target_tree
from cardwright.games.miryiad.steps.flow import If, Manual, Worded
from cardwright.games.miryiad.steps.recognising import as_steps
from cardwright.games.miryiad.steps.souls import Modify


def _voice(heading: Heading, kind: str) -> Voice:
    return Voice(standing=heading.sort == "standing", host="the equipped Soul" if kind == "wits" else "the host Soul")


@dataclass(eq=False)
class StepsPassage(Passage):
    heading: Heading
    kind: str
    steps: Steps

    @cached_property
    def data(self) -> Any:
        return self.steps.dump()

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        return sentences(self.steps, _voice(self.heading, self.kind))

    @cached_property
    def effects(self) -> tuple[tree.Effect, ...]:  # type: ignore[override]
        if self.heading.sort == "standing":
            return (tree.Effect(self.heading.key, rules=rules_of(self.steps)),)
        return (tree.Effect(self.heading.key, trees_of(self.steps)),)

    def locate(self, node: tree.Node) -> Keys | None:
        return _innermost(_steps_at(self.steps), node, self.heading.sort == "standing")


def _steps_at(steps: Steps, *at: str) -> Iterator[tuple[Keys, BaseModel]]:
    return (((*at, index, step.key), step) for index, step in enumerate(steps))


def _parts(model: BaseModel) -> Iterator[tuple[Keys, BaseModel]]:
    for name, value in vars(model).items():
        if isinstance(value, Steps):
            yield from _steps_at(value, name)
        elif isinstance(value, Choice | Tally):
            yield (name,), value


def _innermost(parts: Iterator[tuple[Keys, BaseModel]], node: tree.Node, standing: bool) -> Keys | None:
    """The keys of the first step or filter whose tree holds the node, and of those inside it that do."""
    for keys, part in parts:
        if isinstance(part, Step):
            meaning: Any = part.rule() if standing else part.trees()
        else:
            meaning = part.total() if isinstance(part, Tally) else isinstance(part, Choice) and target_tree(part)
        if node in tree.walk(meaning):
            own = ("type",) if isinstance(node, tree.Filter) else ()  # the one thing that `check` finds in a filter
            return *keys, *(_innermost(_parts(part), node, standing) or own)
    return None


def _cannot_stand(step: Step) -> tuple[str, str] | None:
    if not isinstance(step, Modify | If | Manual):
        return f"can only modify Souls, and cannot `{step.key}`", "move that to a trigger or an `ability`"
    if isinstance(step, Modify) and isinstance(step.target, Choice) and not step.target.all:
        return "has no moment at which to choose a Soul", "add `all: true`, or in words say `each Soul`"
    if isinstance(step, Modify) and step.lasting:
        return "lasts for as long as its card does", "take out `lasting`"
    return None


class MiryiadReader(EntryReader):
    title = "MiryiadEffect"

    def is_passage(self, value: Any) -> bool:
        return not isinstance(value, dict) or (len(value) == 1 and next(iter(value)) in VERBS.models)

    def passage(self, heading: Heading, value: Any, card: Bearer, at: Keys) -> Passage:
        if isinstance(value, str) and value:
            return super().passage(heading, value, card, at)
        context = card.context and StepContext(card.context.game, read_words=self._inner_words)
        steps: Steps = validated(Steps, value, at, context)
        for index, outer in enumerate(steps if heading.sort == "standing" else ()):
            for step in walk([outer]):
                if fault := _cannot_stand(step):
                    raise Invalid(f"a {heading.names[0]} {fault[0]}", fault[1], at=(*at, index))
        return StepsPassage(heading, card.kind, steps)

    def parse_under(self, heading: Heading, text: str, card: Bearer) -> tuple[tree.Effect, ...]:
        try:
            return super().parse_under(heading, text, card)
        except Invalid:
            if not says_this_soul(text):
                raise
        # `check` says why a Wits or a Life card is not `this Soul`, and what to write instead.
        return parse(text, self.vocabulary, heading.key, "soul", card.name)

    def _inner_words(self, text: str) -> Sequence[Step]:
        """Steps are shared by all the cards that have them, so these words are read as any Soul's."""
        effects = parse(text, self.vocabulary, "on_play", "soul")
        if len(effects) != 1 or effects[0] != tree.Effect("on_play", effects[0].steps):
            raise Invalid("these words cannot be part of a step", "write the whole entry in words", code="bad-words")
        return as_steps(effects[0].steps) or [Worded(text=text, meaning=effects[0].steps)]

    def describe_passage(self, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        # pydantic applies a type's own description only where that type is inside another.
        described: dict[str, Any] = handler(adapter_of(list[Steps]).core_schema)["items"]
        return described


class MiryiadCells(CellSplitter):
    def without_heading(self, words: str) -> Data:
        """On a Wits, a rule with no heading must be about the Soul that it equips, or about the card itself."""
        data = super().without_heading(words)
        if self.kind != "wits" or not isinstance(data, str) or not (entry := self.read(data)):
            return data
        if tree.Host() in entry.nodes:
            return {"static": words} if self.read({"static": words}) else data
        return {"manual": words} if any(self.finder.faults(entry, Traits("wits", False, False))) else data


class MiryiadLanguage(CardLanguage):
    reader_type, finder_type, checker_type, splitter_type = MiryiadReader, MiryiadFaults, MiryiadChecker, MiryiadCells

    def explain_entry(self, entry: Entry, kind: str) -> Sequence[RulesLine]:
        in_steps = isinstance(entry, Headed) and not isinstance(entry.do, Words) and not isinstance(entry.cost, Words)
        return [entry.line] if in_steps else super().explain_entry(entry, kind)

    def explain_effect(self, effect: tree.Effect, kind: str, notes: bool = True) -> RulesLine:
        """What steps can say is said in their words."""
        heading = self.vocabulary.headings.get(effect.heading)
        plain = effect == tree.Effect(effect.heading, effect.steps, effect.cost, effect.rules, flags=effect.flags)
        do, cost = as_steps((*effect.steps, *effect.rules)), as_steps(effect.cost)
        if not heading or not plain or not do or (effect.cost and not cost):
            return super().explain_effect(effect, kind, notes)
        passage, price = StepsPassage(heading, kind, do), StepsPassage(heading, kind, cost) if cost else None
        return Headed(heading.key, heading, passage, price, effect.flags).line
