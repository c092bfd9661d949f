"""Amounts: `2`, `that many plus one`, `its Life Cost`, `the number of Souls you control`, `3 or more`."""

from typing import Literal

from cardwright.english import tree as t
from cardwright.english.parser.adjectives import extreme
from cardwright.english.parser.nouns import EXTREMES
from cardwright.english.parser.reader import EACH, THIS, Mention, Noun, X, backtracks
from cardwright.english.parser.selections import Selections
from cardwright.english.parser.trees import times
from cardwright.english.vocabulary import Quantity

Operator = Literal["<", "<=", "==", "!=", ">=", ">"]


class Amounts(Selections):
    @backtracks
    def amount(self) -> t.Amount | None:
        total = self.term()
        return total and self.adjusted(total)

    def adjusted(self, total: t.Amount) -> t.Amount:
        """With any `plus one` that follows."""
        while self.words[self.at] in ("plus", "minus", "times", "x", "×", "multiplied", "divided"):
            at, word = self.at, self.take("plus/minus/times/x/×|multiplied by|divided by")
            right = self.term() if word else None
            if right is None or right == t.Number(0):
                self.back(at)
                break
            if word == "divided by":
                total = t.Arithmetic(total, self._rounding(), right)
            else:
                total = t.Arithmetic(total, "+" if word == "plus" else "-" if word == "minus" else "*", right)
        return total

    def _rounding(self) -> Literal["/", "/ rounded up"]:
        said = self.take("(,) rounded/rounding up/down|( rounded/round up/down )")
        return "/ rounded up" if "up" in said else "/"

    @backtracks
    def term(self) -> t.Amount | None:
        start, number = self.at, self.numbers[self.at]
        if number is not None and not self.sees("a number of"):
            self.at += 1
            return t.Number(number)
        if self.take("x"):
            return X
        if self.take(
            "that many/much|that number/amount (of)|the same number/amount (of)|the result|the number rolled"
        ) or self.take("the amount/number spent/paid/removed/discarded (this) (way)"):
            return self.that_many(start)
        if word := self.take("twice/double/triple|half (of)"):
            inner = self.term()
            if inner and word.startswith("half"):
                return t.Arithmetic(inner, self._rounding(), t.Number(2))
            return inner and times(t.Number(3 if word == "triple" else 2), inner)
        if self.take("the (total) number/amount of"):
            return self._event_number() or self._just_done() or self.counted()
        if self.take("the difference between"):
            left, right = self.term(), self.term() if self.take("and") else None
            if left and right:
                return t.Arithmetic(t.Arithmetic(left, "-", right), "max", t.Arithmetic(right, "-", left))
            return None
        return self.measure() or (self._event_number() if self.take("the/that") else None)

    @backtracks
    def _event_number(self) -> t.Amount | None:
        """`the damage dealt`, after an event that has such a number."""
        mention = self.last("number")
        if mention is None or not mention.unit or not self.find(mention.unit):
            return None
        self.take("it/you/they")
        self.at += self.words[self.at] in self.lexicon.verbs and self.words[self.at] not in self.lexicon.frames
        self.take("this way")
        amount: t.Amount = self.recall(mention)
        return amount

    def that_many(self, start: int) -> t.Amount | None:
        for each in reversed(self.mentions):
            if each.sort == "number":
                amount: t.Amount = self.recall(each)
                return amount
            if each.sort == "cards" and each.plural is not False and each.value and each.start < self.clause_start:
                return t.Count(self.recall(each))
        return self.refuse(start, "does not point back to any number", "give a number")

    @backtracks
    def measure(self) -> t.Amount | None:
        """`its ATTACK`, `the highest ATTACK among Souls you control`, `your Life`."""
        lexicon, start = self.lexicon, self.at
        if who := self.possessive():
            self.take("current/remaining/unspent")
            if found := self.find(lexicon.player_numbers):
                return self.player_number(who, found[0])
            if self.take("hand size") and lexicon.hand:
                return t.Count(t.Select(t.Filter((), (lexicon.hand,), who)))
            self.back(start)
        if self.take("the"):
            over = self.take(EXTREMES + "/total/combined")
            printed = self.take("printed/original/base")
            if (number := self.card_number()) and self.take("of/among"):
                noun = self.noun()
                if noun is None or not (over or noun.plural is not True):
                    return None
                if not (cards := self.fixed(noun) if noun.count else self.group(noun)):
                    return None
                self._spoken_of(noun)
                how = "total" if over in ("", "total", "combined") else extreme(over)
                return t.NumberOf(cards, number.key, how, bool(printed))
            self.back(start + 1)
            if (found := self.find(lexicon.player_numbers)) and found[0].of == "table":
                return t.PlayerNumber(None, found[0].key)
            self.back(start)
        noun = self.possessor()
        printed = self.take("printed/original/base")
        self.take("current/total/combined")
        number = self.card_number(noun.kinds) if noun else None
        if not noun or not number:
            return None
        cards = self.fixed(noun) or (self.group(noun) if noun.extreme else None)
        over_all: Literal["total", "highest"] = "highest" if noun.extreme else "total"
        key = number.key if printed else self.lexicon.current.get(number.key, number.key)
        return t.NumberOf(cards, key, over_all, bool(printed)) if cards else None

    @backtracks
    def possessor(self) -> Noun | None:
        """`its`, `that Soul's`."""
        if self.words[self.at] in ("its", "their"):
            return self.possessive_pronoun()
        if "'s" not in self.words[self.at + 1 : self.at + 9]:
            return None
        noun = self.noun()
        if noun is None or not self.take("'s"):
            return None
        self._spoken_of(noun)
        return noun

    def _spoken_of(self, noun: Noun) -> None:
        if noun.cards == THIS or isinstance(noun.cards, t.Host):
            self.mention(noun, noun.cards)

    def as_it_stands(self, cards: t.Cards, number: Quantity) -> t.NumberOf:
        return t.NumberOf(cards, self.lexicon.current.get(number.key, number.key))

    def player_number(self, who: t.Who, quantity: Quantity) -> t.Amount:
        return t.PlayerNumber(None if quantity.of == "table" else who, quantity.key)

    @backtracks
    def card_number(self, kinds: tuple[str, ...] = ()) -> Quantity | None:
        """One that cards of these kinds have. Where one number alone has `cost` in its name, that is `cost`."""
        found = self.find(self.lexicon.card_numbers)
        number: Quantity | None = found and found[0]
        if number is None and self.take("cost"):
            costs = [each for each in self.vocabulary.quantities if "cost" in each.names[0].lower().split()]
            number = costs[0] if len(costs) == 1 else None
        if number is None or number.sort != "number":
            return number
        known = self.vocabulary.kinds
        return (
            number
            if not kinds or any(kind not in known or number.key in known[kind].numbers for kind in kinds)
            else None
        )

    @backtracks
    def for_each(self) -> t.Amount | None:
        if not self.take("for each/every|per"):
            return None
        number = self.numbers[self.at]
        self.at += number is not None and number > 0
        count = self._just_done() or self.counted()
        if count is None:
            return None
        if self.take("beyond/after the first"):
            count = t.Arithmetic(t.Arithmetic(count, "-", t.ONE), "max", t.Number(0))
        return t.Arithmetic(count, "/", t.Number(number)) if number and number > 1 else count

    @backtracks
    def cap(self) -> t.Number | None:
        """`(max 3)`, `, up to a maximum of +600`."""
        bracket = self.take("(|,") == "("
        most = self.numbers[self.at] if self.take("(up) to a maximum/max of|max/maximum (of/:)|up to") else None
        self.at += 1
        self.find(self.lexicon.card_numbers)
        ends = self.take(")") if bracket else self.words[self.at] in ("", ".")
        return t.Number(most) if most and most > 0 and ends else None

    @backtracks
    def _just_done(self) -> t.Amount | None:
        """`counter removed this way`, `mana spent`, and the nothing that follows a bare `for each`."""
        start = self.at
        earlier = [each for each in self.mentions if each.end <= self.clause_start and each.value]
        if self.words[start] in ("", ".") and self.words[start - 1] == "each":
            cards = [each for each in earlier if each.sort == "cards" and each.plural is not False]
            return t.Count(self.recall(cards[-1])) if cards else None
        if slain := self._slain():
            return slain
        numbers = [each for each in earlier if each.sort == "number"]
        if numbers and numbers[-1].unit and self.find(numbers[-1].unit):
            said = self.take("(you/they) lost/gained/healed/dealt/taken/restored (this) (way)")
            if said and not said.endswith("this"):
                return self.recall(numbers[-1])  # type: ignore[no-any-return]
            self.at = start
        if not numbers or not (self.mark() or self.find(self.lexicon.player_numbers)):
            return None
        if not self.take("(you) removed/spent/paid (this) (way)") or self.words[self.at - 1] == "this":
            return None
        return self.recall(numbers[-1])  # type: ignore[no-any-return]

    @backtracks
    def _slain(self) -> t.Amount | None:
        """`for each one that dies`."""
        self.take("one") or self.find(self.lexicon.kinds)
        said = self.take("(that) dies/died/die (this) (way)|(that) (is/was) killed/destroyed (this) (way)")
        return self.dead_of_the_damaged() if said and not said.endswith("this") else None

    def dead_of_the_damaged(self) -> t.Amount | None:
        """How many an earlier clause's damage has killed, where the rules say when a card `is dead`."""
        damaged = [each for each in self.mentions if each.sort == "cards" and each.verb == "deal" and not each.did]
        damaged = [each for each in damaged if each.end <= self.clause_start and each.value not in (None, THIS)]
        frames = self.lexicon.conditions.get("be", ()) if damaged else ()
        dead = next((f for f in frames if f.parts and isinstance(f.parts[0], dict) and "dead" in f.parts[0]), None)
        if not dead or not dead.subject or damaged[-1].role in ("subject", "object"):
            return None
        test = t.Holds(dead.verb.key, ((dead.subject.name, t.Candidate()),))
        return t.Count(t.Select(t.Filter(among=self.recall(damaged[-1]), where=(test,))))

    @backtracks
    def counted(self) -> t.Amount | None:
        """What follows `for each` or `the number of`."""
        start, lexicon = self.at, self.lexicon
        if found := self.marks_on() or self.empty_slots():
            return found
        unspent = self.take("unspent/remaining/unused")
        if not self.sees(lexicon.kinds) and (quantity := self.find(lexicon.player_numbers)):
            who = self.player()
            if (who and self.take("have/has (left/remaining)")) or quantity[0].of == "table" or (unspent and not who):
                return self.player_number(who or t.YOU, quantity[0])
        self.back(start)
        if number := self.card_number():
            noun = self.noun() if number.sort == "number" or self.take("on") else None
            if noun and noun.cards and (number.sort != "number" or self.take("has")):
                return t.NumberOf(noun.cards, number.key)
        self.back(start)
        if happened := self.times_it_happened():
            return happened
        self.take("of")
        noun = self.reference() if self.sees("them/those") else None
        noun = noun or self.described(determined=self.sees("your/their/the/his"))
        if noun is None or (noun.who and not noun.where):
            return None
        cards = self.group(noun)
        if cards and self.sees("for each/every"):
            return None
        return t.Count(cards) if cards else None

    def times_it_happened(self) -> t.Amount | None:
        raise NotImplementedError

    @backtracks
    def mark(self) -> tuple[str, tuple[tuple[str, int], ...]] | None:
        """The name of a counter, and what each one adds: `doom counter`, `+1/+1 counters`."""
        start, words = self.at, self.words
        end = next((at for at in range(start, start + 6) if words[at] in ("counter", "counters", "")), start)
        if not words[end] or words[end] not in ("counter", "counters"):
            return None
        each: tuple[tuple[str, int], ...] = ()
        first, stats = self.numbers[start], self.vocabulary.stats
        if first is not None and words[start][0] in "+-":
            self.at += 1
            if self.take("/") and (second := self.numbers[self.at]) is not None and stats:
                self.at += 1
                each, name = tuple(zip(stats, (first, second), strict=False)), f"{first:+}/{second:+}"
            elif number := self.card_number():
                each, name = ((number.key, first),), f"{first:+} {number.names[0]}"
            if self.at != end or not each:
                return None
        elif end - start > 2 or not all(word.isalpha() and word not in _NO_NAMES for word in words[start:end]):
            return None
        else:
            name = " ".join(words[start:end]) or "plain"
        self.at = end + 1
        if name == "plain" and (named := self.last("mark")):
            return named.value  # type: ignore[no-any-return]
        self.mentions.append(Mention(start, self.at, (name, each), "mark"))
        return name, each

    def same_mark(self) -> tuple[str, tuple[tuple[str, int], ...]] | None:
        """The counter that was last named, where its name is left out: `if it has 3 or more`, `remove one`."""
        mention = self.last("mark")
        if mention and (
            self.take("counter/counters|of them") or self.words[self.at] in ("", ".", ",", "to", "and", ":")
        ):
            return mention.value  # type: ignore[no-any-return]
        return None

    def marks(self, cards: t.Cards, name: str) -> t.Amount:
        declared = self.declared_counter(name)
        return t.NumberOf(cards, declared) if declared else t.Marks(cards, name)

    def declared_counter(self, name: str) -> str | None:
        counters = (each for each in self.vocabulary.quantities if each.of == "card" and each.sort == "counter")
        return next((each.key for each in counters if name in map(str.lower, each.names)), None)

    @backtracks
    def marks_on(self) -> t.Amount | None:
        mark = self.mark()
        if mark is None or mark[0] == "plain":
            return None
        noun = self.noun() if self.take("on") else None
        cards = noun and self.group(noun)
        return self.marks(cards, mark[0]) if cards else None

    @backtracks
    def empty_slots(self) -> t.Amount | None:
        whose = self.possessive() if self.take("of") else None
        found = self.find(self.lexicon.slot_words) if self.take("empty/open/free/unoccupied") else None
        if not found:
            return None
        at = self.at
        if whose is None and not ((whose := self.player()) and self.take("control/controls/have/has")):
            self.back(at)
            where = self.zone() if self.take("on/in") else None
            if where is None:
                self.back(at)
            whose = where and where[1]
        return t.EmptySlots(found[0].key, whose or EACH)


_NO_NAMES = frozenset(
    ("a", "an", "the", "all", "each", "of", "on", "and", "or", "no", "that", "this", "it", "with", "more", "less", "to")
) | {"those", "its", "any", "many", "for", "you", "your", "not", "if", "then", "from", "unless"}
