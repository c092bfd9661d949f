"""Rules that stand, and among them what cards have for as long as this one is at work."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.inflection import singular
from cardwright.english.parser.reader import CANDIDATE, THIS, Noun, backtracks
from cardwright.english.parser.replacements import Replacements
from cardwright.english.parser.sentences import JOINTS
from cardwright.english.parser.trees import multiplied, names_used, nodes, swapped
from cardwright.english.parser.triggers import EACH_TURN, RuleList
from cardwright.english.vocabulary import Heading


class Rules(Replacements):
    @backtracks
    def rule(self) -> RuleList | None:
        """One sentence, or a trigger with all its sentences."""
        self.limit = self.once() or self.limit
        self.clause_start, self.verb, self.doer = self.at, "", t.YOU
        if self.take("("):
            inner = self.rules()
            self.take(".")
            if not inner or not self.take(")"):
                return None
            test = self.standing_condition(None)
            return self._otherwise(test, inner) if test else inner
        start = self.at
        found = self.trigger() or self.replacement() or self._while() or self._statements() or self._repeats()
        if found and not self.sees("when/whenever/at/after|each/every time/turn"):
            return found
        end, mentions = self.at, self.mentions[:]
        self.back(start)  # `It gains +1/+1 whenever…` only starts like a rule that stands
        other = self.on_arrival() or self.on_contact() or self.those_that_would() or self.steps_then_trigger()
        if other is None:
            self.at, self.mentions = end, mentions
            return found
        at = self.at
        more = self.rule() if self.take("(,) but") else None
        if more is None:
            self.back(at)
        return other + (more or [])

    def rules(self) -> RuleList | None:
        found = self.rule()
        while found:
            at = self.at
            more = self.rule() if self.take(". (then) (,)") else None
            if more is None:
                self.back(at)
                return found
            found += more
        return None

    @backtracks
    def _while(self) -> RuleList | None:
        test = self.standing_condition(None)
        if test is None or not self.take(",|:|then|, then (,)|; (then)"):
            return None
        then = self.rule()
        return then and self._otherwise(test, then)

    def _otherwise(self, test: t.Condition, then: RuleList) -> RuleList:
        at = self.at
        other = self.rule() if self.take("./;/, otherwise (,)") else None
        if other is None:
            self.back(at)
        return [t.While(test, tuple(then), tuple(other or ()))]

    @backtracks
    def _statements(self) -> RuleList | None:
        found = self._statement()
        if found is None:
            return None
        subject, rules = found
        if subject.cards and (upgraded := self._upgrade(subject, rules)):
            return upgraded
        at = self.at
        self.take(",")
        if test := self.standing_condition(subject):
            name = self.name_at(subject.start)
            if name and not subject.cards and name in names_used(test):
                return self._narrowed(rules, subject, swapped(test, t.Them(name), CANDIDATE))
            rules = self._otherwise(test, rules)
        else:
            self.back(at)
        at = self.at
        more = self.rule() if self.take(JOINTS) else None
        if more is None:
            self.back(at)
        return rules + (more or [])

    @backtracks
    def _upgrade(self, subject: Noun, usual: RuleList) -> RuleList | None:
        """What follows `It gets +300 ATTACK`: `. If it's a Beast, it gets +800 instead`, `, or +800 ATTACK if…`."""
        said = self.take("./;|(,) or|(") if "instead" in self.words or "or" in self.words else ""
        if not said:
            return None
        test = self.standing_condition(subject)
        if test and not self.take(","):
            return None
        instead = self.take("instead")
        if self.words[self.at][:1] in ("+", "-"):
            traits = self.traits(subject, "get", standing=True)
            better = traits and self.as_rules(subject, traits)
        else:
            found = self._statement()
            better = found[1] if found and found[0].cards == subject.cards else None
        instead = instead or self.take("instead")
        test = test or self.standing_condition(subject)
        if not better or not test or not (instead or self.take("instead") or said.endswith("or")):
            return None
        return [t.While(test, tuple(better), tuple(usual))] if said != "(" or self.take(")") else None

    @backtracks
    def _repeats(self) -> RuleList | None:
        """`Your Deathrattles trigger twice.`, `The ON PLAY effects of enemy Souls don't activate.`"""
        start = self.at
        noun = self.possessor()
        whose = None if noun else self.possessive() or (t.OPPONENT if self.take("enemy/opposing") else None)
        whose = whose or (t.YOU if not noun and self.take("friendly") else None)
        self.take("the/all")
        heading = self.find(self.lexicon.headings) or self._headings()
        self.take("effect/effects/ability/abilities")
        noun = noun or (self.noun() if self.take("of") else Noun(start, self.at, whose=whose, plural=True))
        if not heading or heading.sort != "effect" or not noun:
            return None
        denied = self.take("do/does/can not")
        if not self.take("trigger/triggers/activate/activates/happen/resolve|be triggered/activated"):
            return None
        if not denied and not self.take("twice|an additional/extra time|one additional/extra/more time"):
            return None
        # A card must have this before it is played, as its own effect comes before any other is looked at.
        kinds = noun.kinds or self.lexicon.main
        cards = self.group(replace(noun, kinds=kinds, zones=(t.ANYWHERE,)), (t.ANYWHERE,))
        return [t.Give(cards, repeats=((heading.key, 0 if denied else 2),))] if cards else None

    def _headings(self) -> Heading | None:
        found = self.lexicon.headings.get(singular(self.words[self.at]), {}).get(None)
        self.at += found is not None
        return found  # type: ignore[no-any-return]

    def _narrowed(self, rules: RuleList, subject: Noun, test: t.Condition) -> RuleList | None:
        """`Your Souls get +200 ATTACK while they are READY` is about those that are."""
        selects = [node for node in nodes(rules) if isinstance(node, t.Select) and node.filter.whose == subject.whose]
        if not selects or subject.parts:
            return None
        old = selects[0]
        return swapped(rules, old, t.Select(replace(old.filter, where=(*old.filter.where, test))))

    @backtracks
    def _statement(self) -> tuple[Noun, RuleList] | None:
        start = self.at
        self.clause_start = start
        factor = self.for_each()
        if factor and not self.take(JOINTS):
            return None
        found = self._subject_and_traits()
        if found is None:
            return None
        subject, traits = found
        if subject.determiner == "first":
            if self.words[subject.start + 1] != "first":
                return None
            first = self.until_one_is_played(subject, traits)
            return (subject, [t.While(t.Compare(first[0], "==", t.Number(0)), first[1])]) if first else None
        rules = self.as_rules(subject, traits)
        if rules and factor:
            boost = rules[0]
            step = (
                multiplied(t.Modify(boost.cards, boost.changes, t.THIS_TURN), factor)
                if isinstance(boost, t.Boost)
                else None
            )
            rules = [t.Boost(step.cards, step.changes)] if isinstance(step, t.Modify) and len(rules) == 1 else None
        return (subject, self.with_x(rules)) if rules else None

    @backtracks
    def _subject_and_traits(self) -> tuple[Noun, list] | None:  # type: ignore[type-arg]
        start = self.at
        if found := (self.is_about_a_number() and (self.priced_thing() or self.set_number())) or self._reduction():
            self.suffixes(found[1], found[0], True)
            return found
        if self.take("(have) give/gives/grant/grants") and (noun := self.objects() or self.chosen()):
            self.introduce(noun)
            traits = self.traits(noun, "give", standing=True)
            return (noun, traits) if traits else None
        for read in (self.players_noun, self.subject, lambda: self._itself(start)):
            self.back(start)
            self.take("have" if self.words[start + 1] not in ("no",) and self.numbers[start + 1] is None else "")
            subject = read()
            if subject is None or not self.agrees(subject):
                continue
            if subject.determiner == "first" and not self.take(EACH_TURN):
                continue
            if traits := self.traits(subject, "get" if self.words[self.at][:1] in ("+", "-") else "", standing=True):
                return subject, traits
        return None

    def _itself(self, start: int) -> Noun | None:
        """`Can't attack.`, `Has +2 Attack while damaged.` On what is attached, `+500 ATTACK` is for its host."""
        word = self.words[start]
        if self.at != start or not (
            word in ("can", "costs", "has", "gets", "gains", "must", "takes", "deals", "attacks") or word[:1] in "+-"
        ):
            return None
        if word != "costs" and (self.attached or self.kind not in self.lexicon.staying):
            return Noun(start, start, t.Host(), kinds=self.lexicon.main) if self.lexicon.can_attach else None
        return self.this(start)

    @backtracks
    def _reduction(self) -> tuple[Noun, list] | None:  # type: ignore[type-arg]
        """`Reduce the Life Cost of your Wits by 1.`"""
        verb = self.take("reduce/increase/decrease/lower/raise")
        found = self.numbers_of() if verb else None
        traits = self.changed(found[1], f"{verb} by") if found and self.take("by") else None
        return (found[0], traits) if found and traits else None

    def about_itself(self, rule: t.Rule) -> bool:
        """Whether a rule is about this card alone."""
        if isinstance(rule, t.While):
            return all(map(self.about_itself, rule.then + rule.otherwise))
        if isinstance(rule, t.Boost | t.Give):
            return rule.cards == THIS
        return not isinstance(rule, t.Manual) and any(value == THIS for _, value in rule.event.arguments)
