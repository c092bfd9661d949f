"""Conditions: `you control another Fire Soul`, `it is a Wits`, `you have less Life than your opponent`."""

from dataclasses import replace
from itertools import pairwise

from cardwright.english import tree as t
from cardwright.english.parser.bounds import COMPARATIVES, LESS, Bounds
from cardwright.english.parser.declared import Declared
from cardwright.english.parser.history import SPANS
from cardwright.english.parser.reader import EACH, SUBJECT, THIS, Noun, backtracks
from cardwright.english.parser.trees import all_of, any_of, negated

_SOME, _NONE = Bounds(((">=", t.ONE),)), Bounds((("<=", t.Number(0)),))


class Conditions(Declared):
    @backtracks
    def condition(self) -> t.Condition | None:
        outer = self.doer, self.verb, self.clause_start
        tests: list[t.Condition] = []
        joint = ""
        while True:
            at = self.at
            word = self.take(joint + " (if)" if joint else "and/or (if)").split(" ")[0] if tests else ""
            if tests and not word:
                break
            self.verb, self.clause_start = "", self.at
            test = self._test()
            self.doer = outer[0]
            if test is None:
                self.back(at)
                break
            tests.append(test)
            joint = word
        self.doer, self.verb, self.clause_start = outer
        return (any_of if joint == "or" else all_of)(tests) if tests else None

    @backtracks
    def _test(self) -> t.Condition | None:
        if self.take("there is/are"):
            return self.existence(None)
        return (
            self.whose_turn()
            or self._of_room()
            or self._of_some_of_them()
            or self.state_of(Noun(self.at, self.at, who=t.YOU, has_cards=False))
            or self._of_a_player()
            or self._of_an_amount()
            or self._of_a_zone()
            or self._of_cards()
            or self._of_so_many()
            or self.declared(None)
        )

    @backtracks
    def _of_room(self) -> t.Condition | None:
        """`your board is full`, `all three of your lanes are occupied`, `you have an empty lane`."""
        start, lexicon = self.at, self.lexicon
        if said := self.take("you have/control a/an/no empty/open/free"):
            return (
                (_NONE if " no " in said else _SOME).of(t.EmptySlots(lexicon.home))[0]
                if self.find(lexicon.slot_words)
                else None
            )
        if self.take("you have/control a") and self.find(lexicon.kinds) and self.take("in each/every (of) (your)"):
            return _NONE.of(t.EmptySlots(lexicon.home))[0] if self.find(lexicon.slot_words) else None
        self.at = start
        named = self.take("(all) (three/3) (of) your") and (self.find(lexicon.slot_words) or self.find(lexicon.in_play))
        return (
            _NONE.of(t.EmptySlots(lexicon.home))[0]
            if named and lexicon.home and self.take("is/are full/occupied/filled")
            else None
        )

    @backtracks
    def _of_some_of_them(self) -> t.Condition | None:
        """`2 or more of them are Souls`, `any die`, `this kills a minion`."""
        start = self.at
        if self.take("any (of) (them) die/dies") or (
            self.take("this/that kills/destroys a/the/that/any") and self.find(self.lexicon.kinds)
        ):
            dead = self.dead_of_the_damaged()
            return _SOME.of(dead)[0] if dead else None
        self.at = start
        if "them" not in self.words[start : start + 6]:
            return None
        word = self.take("any/none/neither/either")
        bounds = (_NONE if word[0] == "n" else _SOME) if word else self.bounds()
        group = self.reference() if bounds and self.take("of") else None
        test = self.said_of(t.Candidate(), group) if group and group.cards else None
        if not bounds or not group or not test:
            return None
        return all_of(_at_least(bounds).of(t.Count(t.Select(t.Filter(among=group.cards, where=(test,))))))

    @backtracks
    def _of_a_player(self) -> t.Condition | None:
        subject = self.players_noun()
        if subject is None or subject.who is None:
            return None
        who = subject.who
        if test := self.declared(subject) or self._has_happened(subject):
            return test
        if isinstance(who, t.Players) and (who.which in ("each", "any", "opponents") or who.name):
            return self.refuse(
                subject.start, "is several players, and this is tested once", "say it of `you` or of `your opponent`"
            )
        self.doer = who if who != t.YOU else self.doer
        denied = self.take("do/does/did not")
        verb = self.take("control/controls/controlled/have/has|is/are (not) holding")
        test = self._controls(who) if verb.startswith("control") else None
        test = test or (self.existence(who, verb) if verb and verb != "controlled" else None)
        return negated(test) if test and (denied or "not" in verb) else test

    @backtracks
    def _controls(self, who: t.Who) -> t.Condition | None:
        """`you controlled it`, `you control none`."""
        if self.take("none"):
            last = self.last("cards")
            is_plain = last and last.kinds and self.words[last.end - 2] in ("a", "an", "any", "more")
            return _NONE.of(t.Count(t.Select(t.Filter(last.kinds, whose=who))))[0] if last and is_plain else None
        noun = self.reference() if self.sees("it/that") else None
        return t.Fits(noun.cards, t.Filter(whose=who)) if noun and noun.cards else None

    @backtracks
    def existence(self, who: t.Who | None, verb: str = "") -> t.Condition | None:
        """From `2 or more Souls` on."""
        comparative = self.take(COMPARATIVES) if self.words[self.at + 1] != "than" else ""
        is_a_bound = comparative or (self.words[self.at + 2] == "than" and self.words[self.at] == "no")
        word = "" if is_a_bound else self.take("no/any/another/target/only|another target|the most/fewest/least")
        bounds = _NONE if word == "no" else None if word or comparative else self.bounds()
        self.take("unspent/unused")
        at = self.at
        if who and not self.sees(self.lexicon.kinds) and (found := self.find(self.lexicon.player_numbers)):
            if bounds and bounds.bare and found[0].sort == "counter" and not self.sees("or " + COMPARATIVES):
                bounds = _at_least(bounds)
            bounds = bounds and self.or_so(bounds)
            self.take("left/remaining")
            left = self.player_number(who, found[0])
            other = self._than(who, word) if comparative or word.startswith("the") else None
            if other:
                return _comparison(left, comparative or word, self.player_number(other, found[0]))
            return None if comparative or word not in ("", "no", "any") else all_of((bounds or _SOME).of(left))
        self.back(at)
        self.take("of")
        noun = self.described(determined=self.sees("your/their/the/opponent"))
        if noun is None or noun.who or (not bounds and not word and not comparative and noun.plural is False):
            return None
        noun.other |= word.startswith("another")
        if verb.endswith("holding"):
            noun.zones = (self.lexicon.hand,)
        if who and noun.any_card and not noun.zones and not noun.where and not verb.startswith("control"):
            return self.refuse(at, "does not say where", "say `cards in hand`")
        if who and noun.whose in (None, EACH):
            noun.whose = who
        if who and noun.whose != who:
            return self.refuse(at, "belongs to another player", "say `there are`")
        if not (cards := self.group(noun)):
            return None
        is_picked_from = noun.plural and ("of", "them") in pairwise(self.words[self.at :])
        self.mention(noun, cards if noun.unique or is_picked_from else None)
        if word == "only":
            return self._only(noun, cards)
        if who and (comparative or word.startswith("the")):
            other = self._than(who, word)
            theirs = other and self.group(replace(noun, whose=other))
            return _comparison(t.Count(cards), comparative or word, t.Count(theirs)) if theirs else None
        test = all_of(_at_least(self.or_so(bounds or _SOME)).of(t.Count(cards)))
        at = self.at
        if (joint := self.take("and/or")) and self.sees("a/an/another/no") and (more := self.existence(who, verb)):
            return (all_of if joint == "and" else any_of)([test, more])
        self.back(at)
        return None if comparative else test

    def _only(self, noun: Noun, cards: t.Cards) -> t.Condition | None:
        every = self.group(replace(noun, where=(), kinds=noun.kinds if noun.where else ()))
        same = every and t.Compare(t.Count(cards), "==", t.Count(every))
        return t.AllOf((t.Compare(t.Count(cards), ">=", t.ONE), same)) if same else None

    def _than(self, who: t.Who, word: str) -> t.Who | None:
        if word.startswith("the"):
            rival = t.OPPONENT if who == t.YOU else t.YOU if who == t.OPPONENT else None
            return rival if self.vocabulary.most_players <= 2 else None
        self.doer = t.YOU
        other = self.player() if self.take("than") else None
        self.take("do/does/have/has/control/controls")
        return other if other != EACH else None

    @backtracks
    def _of_an_amount(self) -> t.Condition | None:
        left = self.amount() if self.numbers[self.at] is None else None
        verb = self.take("is/are/was (not)|equals/becomes/reaches|is reduced to|drops/falls to") if left else ""
        bounds = self.bounds() if verb else None
        if left is None or bounds is None:
            return None
        at = self.at
        if bounds.bare and verb.endswith(("to", "reaches")) and bounds.limits[0][1] != t.Number(0):
            bounds = Bounds((("<=" if verb.endswith("to") else ">=", bounds.limits[0][1]),))
        if self.words[at] in ("yours", "theirs"):
            return None
        return t.Not(all_of(bounds.of(left))) if verb.endswith("not") else all_of(bounds.of(left))

    @backtracks
    def _of_a_zone(self) -> t.Condition | None:
        """`your hand is empty`, `your deck has no Wits`, `the opposing lane is empty`."""
        if self.lexicon.slots and (slot := self.slot()):
            said = self.take("is (not) empty/occupied")
            if not said or slot[0] != "facing" or isinstance(slot[1], str):
                return None
            there = t.Count(t.Select(t.Filter(self.lexicon.main, where=(t.Related(t.Candidate(), "facing", slot[1]),))))
            return (_NONE if ("not" in said) == ("occupied" in said) else _SOME).of(there)[0]
        where = self.zone()
        if where is None:
            return None
        zones, whose = () if where[0] == (t.IN_PLAY,) else where[0], None if where[1] == EACH else where[1]
        if said := self.take("is (not) empty"):
            cards = t.Select(t.Filter(() if zones else self.lexicon.main, zones, whose))
            return (_SOME if "not" in said else _NONE).of(t.Count(cards))[0]
        bounds = (_NONE if self.take("no") else self.bounds()) if self.take("has/contains/holds") else None
        noun = self.described(determined=False) if bounds else None
        found = self.group(replace(noun, zones=where[0], whose=whose)) if noun and not noun.zones else None
        self.take("in it|left")
        return all_of(_at_least(bounds).of(t.Count(found))) if found and bounds else None

    @backtracks
    def _of_cards(self) -> t.Condition | None:
        noun = self.noun()
        if noun is None or noun.who or noun.count not in (None, t.ONE):
            return None
        if noun.cards in (THIS, t.Host()):
            self.mention(noun, noun.cards)
        test = self.declared(noun) or self._has_happened(noun)
        if test:
            return test
        cards = self.group(noun)
        if cards is None or isinstance(cards, t.Top):
            return self._top_card(noun, cards) if cards else None
        if not noun.cards:
            self.mention(noun, cards if noun.unique else None)
        if noun.cards or noun.unique:
            return self.said_of(cards, noun) if noun.plural is not True else self._all_fit(cards, noun)
        # `a Soul you control is READY`, `all your Souls are READY`, `a Wits is in your Abyss`
        at = self.at
        if self.take("is/are") and not noun.zones and self.sees("in/on") and self.modifier(noun):
            found = self.group(noun)
            return _SOME.of(t.Count(found))[0] if found else None
        self.back(at)
        if noun.determiner == "all" or noun.plural:
            return self._all_fit(cards, noun)
        test = self.said_of(t.Candidate(), noun)
        return test and _SOME.of(t.Count(t.Select(t.Filter(among=cards, where=(test,)))))[0]

    def _top_card(self, noun: Noun, cards: t.Top) -> t.Condition | None:
        self.mention(noun, replace(cards, name=0))
        return self.said_of(replace(cards, name=0), noun) if cards.count == t.ONE else None

    def _all_fit(self, cards: t.Cards, noun: Noun) -> t.Condition | None:
        test = self.said_of(t.Candidate(), noun)
        misfits = test and t.Select(t.Filter(among=cards, where=(negated(test),)))
        return t.AllOf((*_SOME.of(t.Count(cards)), *_NONE.of(t.Count(misfits)))) if misfits else None

    @backtracks
    def _of_so_many(self) -> t.Condition | None:
        """`2 or more Souls were destroyed this turn`, `no Souls are in play`."""
        start = self.at
        bounds = _NONE if self.take("no") else self.bounds()
        noun = self.described(determined=False) if bounds else None
        if not bounds or not noun or noun.who:
            return None
        at = self.at
        if self.take("is/are") and self.sees("in/on") and self.modifier(noun):
            cards = self.group(noun)
            return all_of(_at_least(bounds).of(t.Count(cards))) if cards else None
        self.back(at)
        found = self.predicate([noun])
        count = self.span(self.how_often(found, start)) if found and self.sees(SPANS) else None
        return all_of(_at_least(bounds).of(count)) if count else None

    @backtracks
    def _has_happened(self, subject: Noun) -> t.Condition | None:
        """`you played a Wits this turn`, `this Soul was destroyed in combat`."""
        start, words = self.at, self.words
        is_past = (words[start] == "was" and subject.cards == THIS) or self.is_turn_over()
        if {"turn", "game"}.isdisjoint(words[start : start + 14]) and not is_past:
            return None
        denied = self.take("did/has/have/was/were not (yet)")
        self.take("has/have (already)|already")
        bounds = _NONE if denied else _SOME
        at = self.at
        found = self.predicate([subject], voice=denied.startswith("w"))
        if not (found and (self.sees(SPANS) or (is_past and self.sees(",")))) and not subject.has_cards:
            # `you have played 2 or more Wits this turn`
            self.back(at)
            self.at += 1
            some = _NONE if self.take("no") else self.bounds()
            noun = self.described(determined=False) if some and not denied else None
            end = self.at
            self.at = at
            found = self.happenings(noun, True, subject) if noun else None
            self.at, bounds = end, _at_least(some or _SOME)
        if not found or not (self.sees(SPANS) or is_past):
            return None
        self.take("this turn")
        is_earlier = self.sees(SPANS)
        for each in found:  # `you have drawn 3 or more cards this turn` is about them all together
            for key, value in list(each.given.items()):
                if isinstance(value, Bounds) and value.limits and len(found) == 1 and not denied:
                    del each.given[key]
                    events = self.as_events(found, start, speaks=False)
                    total: t.Amount | None = t.Times(events[0], key) if events else None
                    total = self.span(total) if total and is_earlier else total
                    return all_of(_at_least(value).of(total)) if total else None
        if (
            not is_earlier
            and subject.cards
            and subject.cards != SUBJECT
            and (found[0].verb == t.ENTERS_PLAY or found[0].word == "summon")
        ):
            return (negated if denied else lambda test: test)(t.InState(subject.cards, "new"))
        count = self.how_often(found, start)
        count = self.span(count) if is_earlier else count
        return all_of(bounds.of(count)) if count else None


def _at_least(bounds: Bounds) -> Bounds:
    """Whoever controls three Souls controls two."""
    return Bounds(((">=", bounds.limits[0][1]),)) if bounds.bare and bounds.limits[0][1] != t.Number(0) else bounds


def _comparison(left: t.Amount, word: str, right: t.Amount) -> t.Condition:
    return t.Compare(left, "<" if word in LESS or word.endswith(("fewest", "least")) else ">", right)
