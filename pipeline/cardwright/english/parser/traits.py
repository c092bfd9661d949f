"""What cards get, have, lose, cost and can't do. The same words make a step, or a rule that stands."""

from dataclasses import dataclass, replace

from cardwright.english import tree as t
from cardwright.english.parser.conditions import Conditions
from cardwright.english.parser.reader import CANDIDATE, SUBJECT, Noun, X, backtracks
from cardwright.english.parser.trees import minus, times
from cardwright.english.vocabulary import Quantity

_GETTING = "gain/gains/get/gets/have/has/lose/loses/receive/receives"


@dataclass(slots=True)
class Trait:
    change: t.Change | None = None
    effects: tuple[t.Effect, ...] = ()
    term: tuple[str, str] | None = None
    #: A keyword, or with no word all the card's lines.
    loses: str | None = None
    #: About `SUBJECT`.
    rule: t.Rule | None = None
    duration: t.Duration | None = None
    is_counted: bool = False
    #: It is about what a card costs before it is in play.
    anywhere: bool = False
    #: Its words sound like a rule that stands, so as a step it has to say how long it lasts.
    stands: bool = False


class Traits(Conditions):
    @backtracks
    def traits(self, subject: Noun, verb: str = "", standing: bool = False) -> list[Trait] | None:
        """From the verb on, or after `give` and its object."""
        found: list[Trait] = []
        given, lasts = verb == "give", None
        while True:
            at = self.at
            if found and not self.take(", and|and|,|, but|but"):
                break
            lasts = t.PERMANENTLY if not standing and self.take("permanently") else lasts
            self.take("also/each")
            may_go_on = not given or (bool(found) and not self.vocabulary.default_duration and not found[-1].duration)
            said = self.take(_GETTING) if may_go_on else ""
            verb = self.lexicon.verbs.get(said, said) or verb
            more = self._possessions(subject, verb) if verb else None
            if more is None and not said and not given:
                more, verb = self.conduct(subject), ""
            if more is None or (found and not said and self.words[self.at] in ("gain", "gains", "get", "gets")):
                self.back(at)
                break
            for each in more:
                each.stands |= verb == "have"
            found += more
            self.suffixes(found, subject, standing or (lasts is not None and len(found) == len(more)))
            for each in more:
                each.duration = each.duration or lasts
        return found or None

    def conduct(self, subject: Noun) -> list[Trait] | None:
        raise NotImplementedError

    def suffixes(self, found: list[Trait], subject: Noun, standing: bool) -> None:
        """`for each Soul`, `this turn` and `to a minimum of 1`, in any order. Each covers all that has none yet."""
        while True:
            at = self.at
            changes = [each for each in found if each.change and each.change.how == "add" and not each.is_counted]
            if changes and found[-1].change and (factor := self.for_each()):
                step = found[-1].change.amount
                most = self.cap() if len(changes) == 1 and isinstance(step, t.Number) and step.value > 0 else None
                for each in changes:
                    assert each.change
                    total = times(each.change.amount, factor)
                    if most and isinstance(step, t.Number):  # a limit below one step is on what is counted
                        is_total = most.value >= step.value
                        total = t.Arithmetic(total, "min", most if is_total else times(step, most))
                    each.change, each.is_counted = replace(each.change, amount=total), True
                continue
            if found[-1].change and (least := self._least()) is not None:
                found[-1].change = replace(found[-1].change, least=least)
                continue
            if standing or found[-1].duration:
                return
            comma = self.take(",")
            lasts = self.duration(self.owner_of(subject))
            if lasts is None or (comma and self.words[self.at] == "," and self.vocabulary.default_duration):
                self.back(at)
                return
            for each in found:
                each.duration = each.duration or lasts

    def owner_of(self, subject: Noun) -> t.Who | None:
        if not subject.has_cards or subject.whose:
            return subject.whose or subject.who
        if "next" not in self.words or subject.parts:
            return None
        if subject.cards or subject.count == t.ONE or subject.unique:
            return (
                t.YOU
                if subject.cards == t.This()
                else t.Controller(subject.cards or t.Them(self.needed_name(subject.start)))
            )
        return None

    @backtracks
    def _least(self) -> int | None:
        if self.words[self.at] not in (",", "(", "but", "to"):
            return None
        opening = self.take(",|(")
        said = self.take("(but) not/never (less/lower) than|(but) not/never below|(to) (a) minimum (of)|min")
        number = self.numbers[self.at]
        self.at += 1
        return number if said and number is not None and number >= 0 and (opening != "(" or self.take(")")) else None

    @backtracks
    def _possessions(self, subject: Noun, verb: str) -> list[Trait] | None:
        if not subject.has_cards:
            return None
        if verb == "have" and (stats := self.set_stats()):
            return stats
        if changes := self._changes(subject, verb):
            return [Trait(change) for change in changes]
        kind = subject.kinds[0] if subject.kinds else self.lexicon.main[0] if self.lexicon.main else self.kind
        if verb == "lose" or (verb == "have" and self.sees("no")):
            if self.take("(all) (of) (its/their) (other) effects/abilities/text|no effects/abilities"):
                self.take("and effects/abilities")
                return [Trait(loses="")]
            keyword = self.keyword_name()
            return [Trait(loses=keyword)] if keyword else None
        self.take("the following (effect/ability) :|the effect/ability (:)|:")
        if effects := self.quoted_line(kind) or self.keyword(kind):
            return [Trait(effects=effects)]
        term = self.find(self.lexicon.terms) if self.take("the") else None
        return [Trait(term=(term[0].field, term[0].word))] if term and self.take("type") else None

    @backtracks
    def set_stats(self) -> list[Trait] | None:
        """`1/1`, `base power and toughness 1/1`."""
        if self.take("base") and not (self.card_number() and self.take("and") and self.card_number()):
            return None
        self.take("a/an" if self.words[self.at + 2] == "/" else "")
        first, second = self.words[self.at], self.words[self.at + 2]
        if self.words[self.at + 1] != "/" or not (first.isdecimal() and second.isdecimal() and self.vocabulary.stats):
            return None
        self.at += 3
        numbers = zip(self.vocabulary.stats, (int(first), int(second)), strict=False)
        return [Trait(t.Change(key, t.Number(value), "set")) for key, value in numbers]

    @backtracks
    def _changes(self, subject: Noun, verb: str) -> list[t.Change] | None:
        start, stats = self.at, self.vocabulary.stats
        kinds = subject.kinds if subject.cards != t.This() or self.kind in self.lexicon.main else ()
        if number := self.card_number(kinds):  # `ATTACK equal to its Life Cost`
            numbers = [number]
            if self.words[self.at] == "and" and self.words[self.at + 2] == "equal":
                self.at += 1
                numbers += filter(None, [self.card_number(kinds)])
            amount = self.amount() if self.take("equal to") else None
            if amount is None or number.sort != "number" or not self._has(subject, number):
                return None
            amount = minus(amount) if verb == "lose" else amount
            return [t.Change(each.key, amount, "set" if verb == "have" else "add") for each in numbers]
        if self.take("double/twice (its/their)") and (number := self.card_number(kinds)):
            return [t.Change(number.key, t.NumberOf(CANDIDATE, number.key))] if verb == "have" else None
        self.back(start)
        if verb in ("gain", "give") and (source := self.possessor()) and (cards := self.fixed(source)):
            # `Destroy a minion and gain its Attack and Health.`
            taken = [self.card_number(kinds)]
            if self.words[self.at] == "and" and self.words[self.at + 1] in self.lexicon.card_numbers:
                self.at += 1
                taken.append(self.card_number(kinds))
            return [t.Change(each.key, t.NumberOf(cards, each.key)) for each in taken if each] if all(taken) else None
        self.back(start)
        if verb == "have" and self.take("no") and (number := self.card_number(kinds)):
            return [t.Change(number.key, t.Number(0), "set")] if number.sort == "number" else None
        self.back(start)
        extra = self.take("an additional/extra")
        first, signed = self._signed()
        if first and self.take("/"):
            second, _ = self._signed()
            if not second or len(stats) != 2 or not signed or verb == "lose":
                return None
            pairs = zip(stats, (first, second), strict=True)
            return [t.Change(key, amount) for key, amount in pairs if amount != t.Number(0)] or None
        more = self.take("more/additional/extra/less/fewer")
        number = self.card_number(kinds) if first else None
        if not first or not number or number.sort != "number" or self.sees("counter/counters"):
            return None
        if not self._has(subject, number):
            return None
        if verb == "lose" and signed:
            return self.refuse(start, "cannot have a sign after `loses`", "take the sign out, or say `gets`")
        if verb == "have" and not (signed or more or extra):
            if first != t.Number(0) and self.fork():
                return [t.Change(number.key, first)]
            return [t.Change(number.key, first, "set")]
        return [t.Change(number.key, minus(first) if verb == "lose" or more in ("less", "fewer") else first)]

    def _has(self, subject: Noun, number: Quantity) -> bool:
        """`They lose 2 Life` is not said of Souls, though Life cards have a number of that name."""
        if subject.kinds or not any(self.words[self.at - 1] == name for name in self.lexicon.player_numbers):
            return True
        return any(number.key in self.vocabulary.kinds[kind].numbers for kind in self.lexicon.main)

    def _signed(self) -> tuple[t.Amount | None, bool]:
        if sign := self.take("+/- x"):
            return (X if sign[0] == "+" else minus(X)), True
        signed = self.words[self.at][:1] in ("+", "-")
        if (number := self.numbers[self.at]) is not None:
            self.at += 1
            return t.Number(number), signed
        return (self.amount() if self.sees("x|that much/many") else None), False

    def as_subject(self, subject: Noun) -> Noun:
        """A stand-in for cards, in a rule that will be given to them or made about them."""
        return Noun(subject.start, subject.end, SUBJECT, kinds=subject.kinds) if subject.has_cards else subject
