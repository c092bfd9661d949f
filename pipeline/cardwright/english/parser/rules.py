"""Rules that stand: triggers, replacements, and what cards have for as long as this one is at work."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.happenings import Happening
from cardwright.english.parser.reader import CANDIDATE, THIS, Mention, Noun, backtracks
from cardwright.english.parser.sentences import JOINTS
from cardwright.english.parser.sequels import Sequels
from cardwright.english.parser.trees import all_of, multiplied, names_given, names_used, negated, nodes, swapped

Rules_ = list[t.Rule]
_WHEN = "when/whenever/after|each/every time|any time"
_EACH_TURN = "each/every/per turn|in/during a/each turn"


class Rules(Sequels):
    #: How often the rule that is being read may work.
    limit: t.Limit | None = None

    @backtracks
    def once(self) -> t.Limit | None:
        """`Once per turn,`"""
        opening = self.take("[|(")
        said = self.take("(only) once per/each/a/every turn/game/duel|once during each turn")
        if not said or (opening and not self.take("(.) ]|(.) )")):
            return None
        self.take(",|:|-")
        return "once a turn" if said.endswith("turn") else "once a game"

    @backtracks
    def once_more_said(self) -> t.Limit | None:
        """`This triggers only once each turn.`, as a sentence of its own."""
        self.take(".|,")
        opening = self.take("(")
        self.take(
            "this (effect/ability) (only) triggers/works/happens/activates"
            "|this (effect/ability) can (only) trigger/happen"
            "|this (effect/ability) can (only) be used/activated"
            "|(you) (can/may) (only) use/activate/do (this) (effect/ability)"
            "|limit"
        )
        limit = self.once()
        self.take("only")
        return limit if not opening or self.take("(.) )") else None

    @backtracks
    def rule(self) -> Rules_ | None:
        """One sentence, or a trigger with all its sentences."""
        self.limit = self.once() or self.limit
        self.clause_start, self.verb, self.doer = self.at, "", t.YOU
        if self.take("("):
            inner = self.rules()
            self.take(".")
            return inner if self.take(")") else None
        found = self._trigger() or self._replacement() or self._while() or self._statements()
        return found or self._on_arrival() or self._steps_then_trigger()

    def rules(self) -> Rules_ | None:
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
    def _while(self) -> Rules_ | None:
        test = self._standing_condition(None)
        if test is None or not self.take(",|:|then|, then (,)|; (then)"):
            return None
        then = self.rule()
        return then and self._otherwise(test, then)

    def _otherwise(self, test: t.Condition, then: Rules_) -> Rules_:
        at = self.at
        other = self.rule() if self.take("./;/, otherwise (,)") else None
        if other is None:
            self.back(at)
        return [t.While(test, tuple(then), tuple(other or ()))]

    @backtracks
    def _standing_condition(self, subject: Noun | None) -> t.Condition | None:
        start = self.at
        if self.take("unless"):
            test = self.condition()
            return test and negated(test)
        if test := self.opening_condition(True):
            return test
        if self.take(
            "(in/on/during) the (same) turn (that/when) it is/was played/summoned"
            "|(in/on/during) the turn (that) it enters/comes"
        ):
            if self.words[self.at - 1] in ("enters", "comes") and self.take("into") is not None:
                self.zone()
            noun = subject or self.this(start)
            return t.InState(noun.cards or t.Them(self.needed_name(noun.start)), "new") if noun.has_cards else None
        if self.take("while/when|as long as"):  # `while damaged`, `when attacking`
            if self.words[start] == "when" and subject and (test := self.condition()):
                return test
            noun = subject if subject and subject.has_cards else self.this(start)
            return (self.state_of(noun) if noun.cards else None) or self.quality(
                noun.cards or t.Them(self.needed_name(noun.start)), noun
            )
        return None

    @backtracks
    def _statements(self) -> Rules_ | None:
        found = self._statement()
        if found is None:
            return None
        subject, rules = found
        at = self.at
        self.take(",")
        if test := self._standing_condition(subject):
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

    def _narrowed(self, rules: Rules_, subject: Noun, test: t.Condition) -> Rules_ | None:
        """`Your Souls get +200 ATTACK while they are READY` is about those that are."""
        selects = [node for node in nodes(rules) if isinstance(node, t.Select) and node.filter.whose == subject.whose]
        if not selects or subject.parts:
            return None
        old = selects[0]
        return swapped(rules, old, t.Select(replace(old.filter, where=(*old.filter.where, test))))

    @backtracks
    def _statement(self) -> tuple[Noun, Rules_] | None:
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
            if subject.determiner == "first" and not self.take(_EACH_TURN):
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

    @backtracks
    def _occasion(self) -> tuple[list[t.Event], t.Condition | None] | None:
        """`Whenever … during your turn`, `At the start of your turn`, `The first time … each turn`."""
        if turn := self.turn_event():
            return ([turn[0]], None) if turn[1] not in ("next", "this") else None
        first = self.take("the first time")
        if not first and not self.take(_WHEN + "|if|on"):
            return None
        each_turn = self.take(_EACH_TURN) if first else ""
        events = self.events()
        if events is None:
            return None
        if self.words[self.at - 1] in ("opponent", "player") and not self.last("player"):
            # The rules may have these among their own words: `deals damage to a player`.
            self.mentions.append(Mention(self.at - 1, self.at, t.OPPONENT, "player"))
        first = first or self.take("for the first time")
        test = self.whose_turn()
        each_turn = each_turn or (self.take(_EACH_TURN) if first else "")
        if first:
            self.limit = "once a turn" if each_turn or test else "once a game"
        if test is None and self.words[self.at] in ("while", "and", "in", "during"):
            test = self.condition() if self.take("and") else self._standing_condition(None)
        return events, test

    @backtracks
    def _trigger(self) -> Rules_ | None:
        start, found = self.at, self._occasion()
        if found is None:
            return None
        lasts = self.duration() if self.lasts is not None else None
        self.lasts = lasts or self.lasts
        each = self._each_card()
        self.limit = self.once() or self.limit
        if not self.take(",|:|-") and self.words[self.at - 1] not in (",", ":", ")", "]") and self.words[start] == "if":
            return None
        self.limit = self.once() or self.limit
        outer, limit, self.lasts = self.lasts, self.limit, None
        steps = self.steps()
        self.lasts, self.limit = outer, self.once_more_said() or limit
        return steps and self._whenever(start, *found, [t.Repeat(each, tuple(steps))] if each else steps)  # type: ignore[return-value]

    def _each_card(self) -> t.Amount | None:
        """`Whenever you draw a card` is once for each card."""
        mention = self.last("number")
        return self.recall(mention) if mention and mention.unit and mention.plural is False else None

    def _whenever(
        self, start: int, events: list[t.Event], test: t.Condition | None, steps: list[t.Step]
    ) -> Rules_ | None:
        limit, self.limit = self.limit, None
        if limit and len(events) > 1:
            return self.refuse(start, "has a limit and several events", "give each event a sentence of its own")
        returns = (node.cards == THIS and node.to.zone == t.IN_PLAY for node in nodes(steps) if type(node) is t.Move)
        if limit and any(returns):
            return self.refuse(start, "has a limit, and a card that comes back is a new one", "take the limit out")
        if limit and isinstance(steps[0], t.Repeat) and isinstance(steps[0].times, t.ThatMany):
            steps = list(steps[0].steps)
        if limit and len(steps) == 1 and isinstance(steps[0], t.If) and not steps[0].otherwise:
            test, steps = all_of([*filter(None, [test]), steps[0].condition]), list(steps[0].then)
        if self.names and not self._all_give(events, steps):
            return self.refuse(
                start, "is pointed back to, and has several events", "give each event a sentence of its own"
            )
        if test:
            events = [replace(each, when=all_of([*filter(None, [each.when]), test])) for each in events]
        return [t.Whenever(event, tuple(steps), limit) for event in events]

    def _all_give(self, events: list[t.Event], steps: list[t.Step]) -> bool:
        needed = names_used(steps).intersection(names_given(events))
        return all(needed <= set(names_given(event)) for event in events)

    @backtracks
    def _on_arrival(self) -> Rules_ | None:
        """`This Soul enters play USED`, `… with 3 charge counters on it`."""
        start = self.at
        if {"enter", "enters", "come", "comes"}.isdisjoint(self.words[start : start + 9]):
            return None
        events = self.events()
        if not events or len(events) > 1 or events[0].verb != t.ENTERS_PLAY or not (card := self.last("cards")):
            return None
        noun, self.verb = Noun(start, self.at, self.recall(card), kinds=card.kinds), "get"
        steps = self.state_on_arrival(noun) or (self.put_marks(noun) if self.take("with") else None)
        self.take("on it/them")
        return [t.Whenever(events[0], tuple(steps))] if steps else None

    @backtracks
    def _steps_then_trigger(self) -> Rules_ | None:
        """`Draw a card at the end of your turn.`"""
        start = self.at
        if {"when", "whenever", "at", "time", "after", "turn"}.isdisjoint(self.words[start:]):
            return None
        steps = self.chain(trailing=False)
        who = self.previous[0].who if self.previous[0] else t.YOU
        is_more = not {"extra", "additional", "more"}.isdisjoint(self.words[start : self.at])
        if steps and is_more and who in (t.YOU, t.OPPONENT) and who and self.take("each/every/per turn"):
            return self._whenever(start, [t.Event(t.TURN_STARTS, (("player", who),))], None, steps)
        found = self._occasion() if steps and self.words[self.at] != "if" else None
        each = found and self._each_card()
        return (
            self._whenever(start, *found, [t.Repeat(each, tuple(steps))] if each else steps)
            if found and steps
            else None
        )

    @backtracks
    def _replacement(self) -> Rules_ | None:
        start = self.at
        if self.words[start] == "prevent":
            return self._prevention()
        first = self.take("the first time")
        if "would" not in self.words[start:] or not (first or self.take(_WHEN + "|if|the next time")):
            return None
        each_turn = self.take(_EACH_TURN) if first else ""
        events = self.events("would")
        if events is None:
            return None
        each, test = self._each_card(), self.whose_turn()
        each_turn = each_turn or (self.take(_EACH_TURN) if first else "")
        self.lasts = (self.duration() if self.lasts is not None else None) or self.lasts
        if first:
            self.limit = "once a turn" if each_turn else "once a game"
        if not self.take(",|:"):
            return None
        early, optional = self.take("instead (,)"), bool(self.take("you may/can"))
        early = early or self.take("instead")
        rules = self._adjustment(events) if not optional and not self.limit else None
        if rules is None:
            prevented = self.take(
                "prevent it/that|prevent that/the damage/loss/destruction|it is not (destroyed)|you do not"
            )
            outer, self.lasts = self.lasts, None
            steps = (self.chain() if self.take("(,) and") else []) if prevented else self.chain()
            self.lasts = outer
            if steps is None or not (self.take("instead") or early or prevented):
                return None
            steps = self.more_steps(steps + ((self.chain() or []) if self.take("and|, then") else []))
            body = (t.Repeat(each, tuple(steps)),) if each and steps else tuple(steps)
            limit, self.limit = self.once_more_said() or self.limit, None
            if (limit and len(events) > 1) or (self.names and not self._all_give(events, steps)):
                return None
            is_a_move = len(steps) == 1 and isinstance(steps[0], t.Move) and steps[0].to.zone != t.IN_PLAY
            if any(event.verb in (t.GOES_TO, t.LEAVES_PLAY) for event in events) and (optional or not is_a_move):
                return self.refuse(start, "can only send the card somewhere else", "say `would be destroyed`")
            if any(event.verb in (t.ENTERS_PLAY, t.TARGETED) for event in events):
                return None
            rules = [t.Instead(event, body, optional, limit) for event in events]
        return [t.While(test, tuple(rules))] if test else rules

    @backtracks
    def _adjustment(self, events: list[t.Event]) -> Rules_ | None:
        """`…, reduce it by 1`, `…, it deals double that damage instead`."""
        mention = self.last("number")
        if mention is None or mention.unit is None:
            return None
        old, new = self.recall(mention), None
        if word := self.take("reduce/increase it/that|reduce/increase that/the damage/amount/loss|prevent"):
            by = self.amount() if word == "prevent" or self.take("by") else None
            self.take("of it/that (damage)")
            new = by and (
                t.Arithmetic(old, "+", by)
                if "increase" in word
                else t.Arithmetic(t.Arithmetic(old, "-", by), "max", t.Number(0))
            )
        elif self.take("double it/that|double that/the damage/amount"):
            new = t.Arithmetic(t.Number(2), "*", old)
        else:
            self.take("it/you/they")
            if not all(
                self.lexicon.says(event.verb, self.lexicon.verbs.get(self.words[self.at], "")) for event in events
            ):
                return None
            self.at += 1
            new = self.amount()
            self.find(mention.unit)
            new = new and self.adjusted(new)
            new = t.Arithmetic(new, "*", old) if new and mention.plural is False else new
        self.take("instead")
        if new is None or self.words[self.at] not in ("", "."):
            return None
        keys = [[key for key, name in event.names if name == old.name] for event in events]
        return [t.Adjust(event, key[0], new) for event, key in zip(events, keys, strict=True)] if all(keys) else None

    @backtracks
    def _prevention(self) -> Rules_ | None:
        """`Prevent all damage that would be dealt to this minion.`"""
        start = self.at
        if not self.take("prevent all/any damage"):
            return None
        dealt = self.take("(that) (would) (be) dealt to|to")
        noun = self.anyone() if dealt or self.take("that") is not None else None
        if noun is None or not (dealt or self.take("would take")):
            return None
        found: list[Happening] = []
        for frame in self.lexicon.orders.get("take", ()):
            own = frame.subject
            if own and (noun.who if own.type == "player" else noun.has_cards) and "damage" in str(frame.parts):
                part = (
                    replace(noun, who=None) if own.type != "player" else Noun(noun.start, who=noun.who, has_cards=False)
                )
                found.append(Happening(frame.verb.key, frame.verb.parameters, "take", {own.name: part}, own.name))
        events = self.as_events(found, start, speaks=False)
        self.lasts = (self.duration() if self.lasts is not None else None) or self.lasts
        return [t.Cant(event) for event in events] if events else None

    @backtracks
    def passing_rule(self) -> list[t.Step] | None:
        """A trigger or a replacement that a step sets up for a time: `This turn, whenever…`, `The next time…`."""
        outer, limit = self.lasts, self.limit
        self.lasts, self.limit = self.duration() or _UNSAID, None
        self.take("," if self.lasts is not _UNSAID else "")
        once = self.sees("the next time")
        at, rules = self.at, self._replacement()
        if rules is None and once:
            self.at += 2
            self.words[self.at], word = "when", self.words[self.at]
            rules = self._trigger()
            self.words[at + 2] = word
        rules = rules or (self._trigger() if self.words[at] != "if" or self.lasts is not _UNSAID else None)
        lasts, self.lasts, self.limit = self.lasts, outer, limit
        picks = self.picks_since(at)
        if lasts is _UNSAID and once:
            lasts = t.PERMANENTLY
        if not rules or not lasts or lasts is _UNSAID:
            about = [node for node in nodes(rules or ()) if isinstance(node, t.Event)]
            if about and isinstance(rules[0], t.Whenever) and any(isinstance(v, t.Them) for _, v in about[0].arguments):  # type: ignore[index]
                return [*picks, t.Lasting(tuple(rules or ()), t.PERMANENTLY, once=self.words[at] == "when")]
            return self.refuse(at, "does not say for how long it holds", "add `this turn`", at + 1) if rules else None
        return [*picks, t.Lasting(tuple(rules), lasts, once)]

    def about_itself(self, rule: t.Rule) -> bool:
        """Whether a rule is about this card alone."""
        if isinstance(rule, t.While):
            return all(map(self.about_itself, rule.then + rule.otherwise))
        if isinstance(rule, t.Boost | t.Give):
            return rule.cards == THIS
        return not isinstance(rule, t.Manual) and any(value == THIS for _, value in rule.event.arguments)


#: While a passing rule is read, its duration may still come.
_UNSAID = t.Duration("named")
