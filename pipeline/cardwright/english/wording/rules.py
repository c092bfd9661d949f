"""Rules that hold, and whole effects, in words."""

from collections.abc import Sequence
from typing import assert_never

from cardwright.content.model import RulesLine
from cardwright.english import tree
from cardwright.english.headings import printed_heading
from cardwright.english.prose import phrase, sentence
from cardwright.english.wording.clauses import Clause
from cardwright.english.wording.steps import EACH, StepWords


class EffectWords(StepWords):
    def line(self) -> RulesLine:
        effect, heading = self.effect, self.vocabulary.headings.get(self.effect.heading)
        number = effect.number if heading and heading.sort == "number" else None
        printed = printed_heading(heading, effect.flags, number) if heading else ""
        manual = tree.Manual in map(type, tree.walk(effect))
        if not effect.keyword:
            return RulesLine(printed, self._text(), manual)
        meaning = ": ".join(filter(None, (printed if effect.steps else "", self._text())))
        reminders = (each.text for each in self.vocabulary.keywords if each.pattern == effect.keyword)
        meaning = (meaning or next(reminders, "")) if self.notes else ""
        return RulesLine(self.keyword(effect.keyword, effect.number), meaning, manual)

    def _text(self) -> str:
        effect, this = self.effect, self.cards(tree.This()).text
        limits = [
            effect.zone == tree.ANYWHERE and f"wherever {this} is",
            effect.zone
            and effect.zone != tree.ANYWHERE
            and f"only while {this} is in {self.zone(effect.zone, tree.YOU)}",
            effect.only_if and f"only if {self.condition(effect.only_if).statement()}",
            effect.limit and f"only {effect.limit}",
        ]
        return phrase(
            bool(effect.cost) and f"(Cost: {self.sentences(effect.cost)})",
            self.sentences(effect.steps),
            *(sentence(self._rule(rule)) for rule in effect.rules),
            *(sentence(f"this works {limit}") for limit in limits if limit),
        )

    def quoted(self, effect: tree.Effect, kind: str | None) -> str:
        line = EffectWords(self.vocabulary, effect, kind, self.notes).line()
        if effect.keyword or not line.text:
            return line.keyword
        return f'"{line.text if effect.rules else line}"'

    def rules(self, rules: Sequence[tree.Rule]) -> str:
        said = [self._rule(rule) for rule in rules]
        return "; and ".join(f"({words})" if len(said) > 1 and ", " in words else words for words in said)

    def _rule(self, rule: tree.Rule) -> str:
        match rule:
            case tree.Boost():
                return Clause(self.cards(rule.cards, EACH), "get", self.changes(rule.changes)).statement()
            case tree.Give(repeats=((heading, times),)):
                how = "is not carried out" if not times else f"is carried out {times} times"
                return f"the {self.vocabulary.headings[heading].names[0]} of {self.cards(rule.cards, EACH).text} {how}"
            case tree.Give():
                gifts = self.gifts(rule.cards, rule.effects, rule.terms)
                has = " but ".join(filter(None, ("none of its own effects" * rule.loses, gifts)))
                return Clause(self.cards(rule.cards, EACH), "have", has).statement()
            case tree.Cant():
                return self.event(rule.event, "plural").statement("can't")
            case tree.Must():
                return f"{self.event(rule.event, 'plural').statement('must')} if able"
            case tree.Instead():
                instead = f"instead {self.chain(rule.steps)}" if rule.steps else "it does not happen"
                outcome = f"you may choose that {instead}" if rule.optional else instead
                return phrase(_limit(rule.limit), f"if {self.event(rule.event).statement('would')}, {outcome}")
            case tree.Adjust():
                return f"if {self.event(rule.event).statement('would')}, the amount is {self.amount(rule.to)} instead"
            case tree.Whenever():
                return phrase(_limit(rule.limit), f"{self._moment(rule.event)}, {self.chain(rule.steps)}")
            case tree.While():
                otherwise = f". Otherwise, {self.rules(rule.otherwise)}" if rule.otherwise else ""
                return f"while {self.condition(rule.condition).statement()}, {self.rules(rule.then)}{otherwise}"
            case tree.Manual():
                return rule.words
        assert_never(rule)

    def _moment(self, event: tree.Event) -> str:
        clause = self.event(event)
        if event.verb in (tree.TURN_STARTS, tree.TURN_ENDS):
            return phrase("at the", clause.verb, "of", clause.subject.text, clause.rest)
        return f"whenever {clause.statement()}"


def _limit(limit: tree.Limit | None) -> str:
    return f"at most {limit}," if limit else ""
