"""What a card is and what it has, whether a noun or a condition says it: `READY`, `less ATTACK than this Soul`."""

from cardwright.english import tree as t
from cardwright.english.parser.adjectives import extreme
from cardwright.english.parser.bounds import COMPARATIVES, LESS, Bounds, compared
from cardwright.english.parser.history import History
from cardwright.english.parser.nouns import EXTREMES
from cardwright.english.parser.reader import CANDIDATE, EACH, Noun, X, backtracks
from cardwright.english.parser.trees import all_of, any_of, negated, swapped
from cardwright.english.vocabulary import Quantity


class Features(History):
    @backtracks
    def relative_clause(self, noun: Noun) -> list[t.Condition] | None:
        """What follows `that`."""
        at = self.at
        if self.words[at] in ("has", "have") and not (
            self.words[at + 1] in self.lexicon.verbs and "turn" in self.words
        ):
            self.at += 1
            return self.feature(CANDIDATE, noun)
        if killer := self._destroyed_it(noun):
            return [killer]
        test = self.has_done(noun) if self.tells_of_a_time() or self.is_turn_over() else None
        test = test or self.said_of(CANDIDATE, noun)
        return [test] if test else None

    def tells_of_a_time(self) -> bool:
        return not {"turn", "game"}.isdisjoint(self.words[self.at : self.at + 8])

    def modifier(self, noun: Noun) -> bool | None:
        """`destroyed this turn` goes without its `that was`, where cards are taken and not counted."""
        found = super().modifier(noun)
        is_short = not found and noun.determiner and self.verb and self.sees("destroyed/discarded/milled/sacrificed")
        if is_short and (test := self.has_done(noun, passive=True)):
            noun.where += (test,)
            return True
        return found

    @backtracks
    def _destroyed_it(self, noun: Noun) -> t.Condition | None:
        """`the Soul that destroyed it`, whether in a fight or by an effect."""
        victim = self.reference() if self.take("destroyed/killed/defeated") else None
        if victim is None or victim.cards is None or noun.determiner != "the":
            return None
        tests: list[t.Condition] = []
        for verb in dict.fromkeys(frame.verb for frame in self.lexicon.frames.get("destroy", ())):
            names = [each.name for each in verb.parameters if each.type in ("card", "cards")]
            if len(names) == 2 or (names and verb.imperative):
                given = tuple(zip(names, (CANDIDATE, victim.cards)[-len(names) :], strict=True))
                event = t.Event(verb.key, given, CANDIDATE if len(names) == 1 else None)
                tests.append(t.Compare(t.Times(event), ">=", t.ONE))
        noun.unique = True
        return any_of(tests) if tests else None

    @backtracks
    def said_of(self, cards: t.Cards, noun: Noun) -> t.Condition | None:
        """From the verb on: `is a Wits`, `has Taunt`, `costs 2 or less`."""
        self.take("already" if self.looks_back else "")
        denied = self.take("do/does/did not")
        test: t.Condition | None
        if self.take("is/are/was/were"):
            denied = self.take("not")
            self.take("still/also/already" if self.looks_back else "still/also")
            test = self.quality(cards, noun)
        elif self.take("shares/share a/an/its/their"):
            test = self._sharing(cards, "with")
        else:
            tests = self.feature(cards, noun) if self.take("has/have/had") or self.sees("cost/costs") else None
            test = all_of(tests) if tests else None
        return negated(test) if test and denied else test

    @backtracks
    def quality(self, cards: t.Cards, noun: Noun) -> t.Condition | None:
        start = self.at
        if self.take("your/the only"):
            other = self.described(determined=False)
            if other and self.words[start] == "your":
                other.whose = t.YOU
            group = other and self.group(other)
            return t.Compare(t.Count(group), "==", t.ONE) if group else None
        if self.sees("a/an/another") or self.sees(self.lexicon.kinds):
            return self._sorts(cards)
        if found := self.adjectives(cards, Noun(start, kinds=noun.kinds)):
            at = self.at
            if self.sees(self.lexicon.kinds):
                self.back(start)
                return self._sorts(cards)
            if self.take("and") and (more := self.adjectives(cards, Noun(start, kinds=noun.kinds))):
                return t.AllOf((found[0], more[0]))
            self.back(at)
            return found[0]
        if slot := self.in_slot(cards):
            return slot
        if self.take("in/on") and (where := self.zone()):
            return t.Fits(cards, t.Filter(zones=where[0], whose=None if where[1] == EACH else where[1]))
        self.back(start)
        if word := self.take("yours/friendly|under your control"):
            return t.Fits(cards, t.Filter(whose=t.YOU))
        if (word := self.take("equipped/attached/grafted")) and not self.sees("to/onto") and self.lexicon.can_attach:
            if self.take("with"):
                return self._carried(cards)
            is_worn = word != "equipped" or (bool(noun.kinds) and noun.kinds[0] not in self.lexicon.main)
            return t.Fits(cards, t.Filter(zones=(t.ATTACHED,))) if is_worn else t.InState(cards, "carrying")
        self.back(start)
        holder = Noun(start, kinds=noun.kinds)
        if self.sees("adjacent/next/beside/opposite/facing/across/named/attached/equipped/grafted") and self.modifier(
            holder
        ):
            return t.Fits(cards, t.Filter(where=holder.where))
        return None

    def _sorts(self, cards: t.Cards) -> t.Condition | None:
        """`a Fire Soul or a Wits`."""
        tests: list[t.Condition] = []
        while True:
            at = self.at
            other = self.described() if not tests or self.take("or") else None
            found = other and not other.who and self.filter_of(other, (t.ANYWHERE,))
            if not found:
                self.back(at)
                return any_of(tests) if tests else None
            tests.append(t.Fits(cards, found))

    @backtracks
    def feature(self, cards: t.Cards, noun: Noun) -> list[t.Condition] | None:
        """What follows `with` or `has`."""
        return self._measured(cards, noun) or self._marked(cards) or self._possessed(cards)

    @backtracks
    def _measured(self, cards: t.Cards, noun: Noun) -> list[t.Condition] | None:
        start = self.at
        if self.take("costs/costing|cost"):
            self.at -= 1
            self.words[start], word = "cost", self.words[start]
            number = self.card_number(noun.kinds)
            self.words[start] = word
            return self._bounded(cards, noun, number) if number else None
        if self.take("the same") and (number := self.card_number(noun.kinds)) and self.take("as"):
            return self._against(cards, noun, number, "==")
        self.back(start)
        if cards != CANDIDATE and (most := self.take("the " + EXTREMES)) and (number := self.card_number(noun.kinds)):
            rivals = self.noun() if self.take("among/of") else Noun(start, determiner="all")
            self.take("in play")
            group = rivals and self.group(rivals)
            best = group and t.NumberOf(group, number.key, extreme(most[4:]))
            return [t.Compare(t.NumberOf(cards, number.key), "==", best)] if best else None
        self.back(start)
        self.take("a/an/no" if self.words[start] != "no" else "")
        if (parity := self.take("odd/even")) and (number := self.card_number(noun.kinds)):
            value, two = self.as_it_stands(cards, number), t.Number(2)
            lower = t.Arithmetic(t.Arithmetic(value, "/", two), "*", two)
            return self._tests(cards, noun, number, Bounds((("!=" if parity == "odd" else "==", lower),)))
        self.at -= bool(parity)
        or_equal = self.take("equal or|the same or")
        if (word := self.take(COMPARATIVES)) and (number := self.card_number(noun.kinds)):
            operator = compared(f"{word} equal" if or_equal else word, X)[0]
            if self.take("than"):
                return self._against(cards, noun, number, operator)
            other = self.last("cards")  # `Sacrifice a Soul. Destroy a Soul with less ATTACK.`
            rival = other and other.value and t.NumberOf(self.recall(other), number.key)
            return [t.Compare(t.NumberOf(cards, number.key), operator, rival)] if rival else None
        self.back(start)
        self.take("a/an")
        printed = self.take("printed/original/base")
        if (number := self.card_number()) and (tests := self._bounded(cards, noun, number)):
            value = self.as_it_stands(cards, number)
            return (
                [swapped(test, value, t.NumberOf(cards, number.key, printed=True)) for test in tests]
                if printed
                else tests
            )
        self.back(start)
        bounds = self.bounds() or (Bounds((("==", t.Number(0)),)) if self.take("no") else None)
        number = self.card_number() if bounds else None
        if not bounds or not number or self.sees("counter/counters"):
            return None
        return self._tests(cards, noun, number, self.or_so(bounds))

    def _bounded(self, cards: t.Cards, noun: Noun, number: Quantity) -> list[t.Condition] | None:
        self.take("of/is")
        at = self.at
        if (word := self.take(f"{COMPARATIVES} than (or equal to)|equal to")) and not self.sees("its/their"):
            operator = (
                "==" if word == "equal to" else ("<" if word.split()[0] in LESS else ">") + "=" * ("equal" in word)
            )
            if tests := self._against(cards, noun, number, operator):
                return tests
        self.back(at)
        bounds = self.bounds()
        if bounds and number.paid_in:
            at, unit = self.at, self.find(self.lexicon.player_numbers)
            self.at = self.at if unit and unit[0].key == number.paid_in else at
        bounds = bounds and (self._relative(bounds, number) or self.or_so(bounds))
        return self._tests(cards, noun, number, bounds) if bounds else None

    @backtracks
    def _relative(self, bounds: Bounds, number: Quantity) -> Bounds | None:
        """What follows `up to 2` in `costing up to 2 more than it`."""
        word = self.take("more/less than") if len(bounds.limits) == 1 else ""
        other = self.noun() if word else None
        fixed = other and self.fixed(other)
        if not fixed:
            return None
        if self.take("'s") and self.sees(self.lexicon.card_numbers) and self.card_number() != number:
            return None
        (operator, gap), theirs = bounds.limits[0], t.NumberOf(fixed, number.key)
        if word == "more than":
            return Bounds(((operator, t.Arithmetic(theirs, "+", gap)),))
        limit = t.Arithmetic(theirs, "-", gap)
        if operator == "<=":
            return Bounds(((">=", limit), ("<", theirs)))
        return Bounds((("==" if operator == "==" else "<=", limit),)) if operator in ("==", ">=") else None

    @backtracks
    def _against(self, cards: t.Cards, noun: Noun, number: Quantity, operator: str) -> list[t.Condition] | None:
        """`… than this Soul`, `… than this Soul's`, `… than its ATTACK`."""
        at = self.at
        right = self.measure()
        if right is None:
            self.take("that of")
            other = self.noun() if self.numbers[at] is None else None
            fixed = other and self.fixed(other)
            right = self.as_it_stands(fixed, number) if fixed else None
            self.take("'s|has|does")
        return self._tests(cards, noun, number, Bounds(((operator, right),))) if right else None  # type: ignore[arg-type]

    def _tests(self, cards: t.Cards, noun: Noun, number: Quantity, bounds: Bounds) -> list[t.Condition]:
        having = tuple(kind.key for kind in self.vocabulary.kinds.values() if number.key in kind.numbers)
        if cards == CANDIDATE and not noun.kinds and len(having) == 1:
            noun.kinds = having  # a card with no ATTACK does not have `500 or less`
        return bounds.of(self.as_it_stands(cards, number))

    @backtracks
    def _marked(self, cards: t.Cards) -> list[t.Condition] | None:
        none = self.take("no")
        bounds = None if none or self.take("any") else self.bounds()
        mark = self.mark() or (self.same_mark() if bounds or none else None)
        if mark is None or mark[0] == "plain":
            return None
        self.take("on it/them")
        if bounds is None or bounds.bare:
            bounds = Bounds((("<=", t.Number(0)) if none else (">=", bounds.limits[0][1] if bounds else t.ONE),))
        return bounds.of(self.marks(cards, mark[0]))

    @backtracks
    def _possessed(self, cards: t.Cards) -> list[t.Condition] | None:
        start = self.at
        if self.take("no effects/effect/abilities/text"):
            return [t.InState(cards, "plain")]
        if self.take("the same|a different"):
            test = self._sharing(cards, "as/than/from")
            return [negated(test) if self.words[start] == "a" else test] if test else None
        if carried := self._carried(cards):
            return [carried]
        tests: list[t.Condition] = []
        while True:
            at = self.at
            if tests and not self.take("or"):
                return [any_of(tests)]
            self.take("a/an/the")
            if keyword := self.keyword_name():
                tests.append(t.Has(cards, "keyword", keyword))
            elif heading := self.find(self.lexicon.headings):
                self.take("effect/effects/ability/abilities")
                tests.append(t.Has(cards, "heading", heading.key))
            elif (term := self.find(self.lexicon.terms)) and self.take("type"):
                tests.append(t.HasTerm(cards, term[0].field, term[0].word))
            else:
                self.back(at)
                return [any_of(tests)] if tests else None

    @backtracks
    def _carried(self, cards: t.Cards) -> t.Condition | None:
        """`an ITEM attached to it`."""
        none = self.take("no")
        stop = {word: {None: True} for word in ("attached", "equipped", "grafted", "on")}
        noun = self.described(stop) if self.lexicon.can_attach else None  # type: ignore[arg-type]
        said = self.take("attached/equipped/grafted (to/onto) (it/them)|on it")
        if noun is None or not (noun.attachment or said) or noun.count not in (None, t.ONE):
            return None
        if noun.where or noun.kinds:
            hosts = t.Host(t.Select(t.Filter(noun.kinds, (t.ATTACHED,), noun.whose, None, noun.where)))
            test: t.Condition = t.Related(cards, "is", hosts)
        else:
            test = t.InState(cards, "carrying")
        return t.Not(test) if none else test

    @backtracks
    def _sharing(self, cards: t.Cards, joint: str) -> t.Condition | None:
        field = self.field_named()
        if field is None and not self.take("name"):
            return None
        if self.take(joint):
            noun = self.noun()
            other = noun and self.group(noun)
        else:
            last = self.last("cards")
            other = self.recall(last) if last and last.value else None
        return t.Related(cards, "sharing", other, field) if other else None
