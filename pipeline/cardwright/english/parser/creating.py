"""Tokens and copies: `Summon two 1/1 Wolves with Rush`, `Create a copy of it`, `Transform a minion into a 0/1 Frog`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.inflection import singular
from cardwright.english.parser.looking import Looking
from cardwright.english.parser.reader import EACH, Noun, X, backtracks
from cardwright.english.parser.selections import CLAUSE_ENDS

_NO_NAMES = CLAUSE_ENDS | frozenset(
    [
        "with",
        "that",
        "from",
        "into",
        "onto",
        "under",
        "named",
        "called",
        "a",
        "an",
        "the",
        "of",
        "each",
        "every",
        "all",
        "another",
        "other",
        "random",
        "enemy",
        "friendly",
        "copy",
        "copies",
        "card",
        "cards",
        "face",
        "target",
        "your",
        "their",
        "its",
        "it",
        "this",
        "counter",
        "counters",
    ]
)


class Creating(Looking):
    @backtracks
    def create(self, subject: Noun | None) -> list[t.Step] | None:
        start = self.at
        if subject and subject.has_cards:
            return None
        count = t.ONE if self.take("another") else self.amount()
        if count is None or (isinstance(count, t.Number) and count.value < 1):
            return None
        at, stats = self.at, self._token_numbers()
        if not self.sees("copy/copies"):
            self.back(at)
            stats = ()
        is_x = self.words[self.at : self.at + 3] == ["x", "/", "x"]
        what = self._sized_by_x(count != t.ONE) if is_x else self._copy_of() or self.token(count != t.ONE)
        if what is None:
            return None
        kinds = (what.kind,) if isinstance(what, t.Token) and what.kind else ()
        noun = Noun(start, self.at, kinds=kinds, plural=count != t.ONE)
        if self.lexicon.slots and count == t.ONE and self.take("in/into each/every/all (of) (your)"):
            empty = self.empty_slots()
            if not isinstance(empty, t.EmptySlots) or empty.whose not in (t.YOU, EACH):
                return None
            count, self.verb = t.EmptySlots(empty.zone), "create"
        to = self.destination(noun)
        if to is None and self.verb not in ("create", "summon"):
            return None
        place = to.place if to else self.manner(t.Place(t.IN_PLAY))
        if isinstance(what, t.Token) and what.kind and self.sees("with"):
            what = self._token_has(what)
        if place.whose is None and self.doer != t.YOU:
            place = replace(place, whose=self.again(self.doer))
        if what is None:
            return None
        self.introduce(noun, "picked", place.zone)
        step = t.Create(what, replace(place, whose=None) if place.whose == t.YOU else place, count, self.name_at(start))
        changes = tuple(t.Change(key, t.Number(value), "set") for key, value in stats)
        changes = tuple(t.Change(key, X, "set") for key in self.vocabulary.stats) if is_x else changes
        resized = [t.Modify(self.once_more(noun), changes, t.PERMANENTLY)] if changes else []
        return [step, *resized, *self.state_on_arrival(noun)]

    def _sized_by_x(self, plural: bool) -> t.Token | None:
        """An `X/X` token is printed as a 1/1, and given its size as it is made."""
        place = slice(self.at, self.at + 3)
        self.words[place], self.numbers[place] = ["1", "/", "1"], [1, None, 1]
        token = self.token(plural)
        self.words[place], self.numbers[place] = ["x", "/", "x"], [None] * 3
        return token

    @backtracks
    def copy_to(self, subject: Noun | None) -> list[t.Step] | None:
        """`Copy a card in your opponent's hand and add it to your hand.`"""
        start, noun = self.at, self.noun() if subject is None else None
        cards = self.select(noun) if noun and not noun.who else None
        if not noun or not cards or not self.take("and/, (then) add/put/shuffle it/them|and add/put the copy/copies"):
            return None
        self.verb = "shuffle" if "shuffle" in self.words[self.at - 2 : self.at] else "put"
        to = self.destination(noun)
        self.introduce(Noun(start + 1, self.at, plural=noun.plural), "picked", to.place.zone if to else "")
        return [t.Create(cards, to.place, name=self.name_at(start + 1))] if to else None

    @backtracks
    def _copy_of(self) -> t.Cards | None:
        if not self.take("(token/exact) copy/copies of|token/tokens that is/are (a) copy/copies of"):
            return None
        noun = self.noun()
        cards = noun and not noun.who and self.select(noun)
        if noun and cards:
            self.introduce(noun)
        return cards or None

    @backtracks
    def token(self, plural: bool) -> t.Token | None:
        """`1/1 Wolf with Rush`, `300 ATTACK Skeleton token`, or the name of a token card."""
        lexicon, words = self.lexicon, self.words
        numbers = self._token_numbers()
        start, terms, kind = self.at, [], None
        title = self.title() if self.sees('"') else None
        while title is None and self.at < start + 5 and words[self.at] not in _NO_NAMES and words[self.at].isalpha():
            if words[self.at] in lexicon.kinds or words[self.at] in ("token", "tokens"):
                break
            at = self.at
            if term := self.find(lexicon.terms):
                terms.append((term[0].field, term[0].word))
            elif self.is_capitalised(at) or (at == start and (numbers or words[at + 1] in ("token", "tokens"))):
                if self.sees(lexicon.adjectives) and words[at + 1] not in CLAUSE_ENDS and not self._is_titled(at):
                    return None
                self.at += 1
            else:
                break
        named, is_only_terms = self.written(start, self.at), len(terms) == self.at - start
        if found := self.find(lexicon.kinds):
            kind = found[0]
        is_token = self.take("token/tokens")
        if title is None:
            title = singular(named) if plural and not (found or is_token) else named
            title = title if not title.islower() else title.title()
        title = title[:-6] if title.lower().endswith(" token") else title
        if not numbers and self.words[self.at] == "(" and self.words[self.at + 1] in lexicon.terms:
            self.at += 1  # `(Fire/ATTACK 300/Life Cost 0)`
            while term := self.find(lexicon.terms):
                terms.append((term[0].field, term[0].word))
                self.take("(type) ,|type /|/")
            numbers = self._token_numbers()
            if not numbers or not self.take(")"):
                return None
        numbers = numbers or self._token_numbers(bracketed=True)
        if self.take("named/called"):
            title = self.title() or ""
            is_only_terms = False
        token: t.Token | None = t.Token(title, None, numbers, tuple(dict.fromkeys(terms)))
        if token and self.sees("with|that has/have"):
            token = self._token_has(token)
        if token is None:
            return None
        if not token.numbers:
            is_a_name = (
                title and (is_token or not (is_only_terms or kind)) and not token.effects and not self.sees("from")
            )
            return t.Token(title) if is_a_name else None
        kind = kind or next((key for key in (*lexicon.main, *self.vocabulary.kinds) if self._has_all(key, token)), None)
        if kind is None or not self._has_all(kind, token) or not (title or is_token or found) or self.sees("from"):
            return None
        if (
            not is_token
            and (is_only_terms or not title)
            and not (self.verb in ("create", "transform", "become") or self._has_stats())
        ):
            return None
        return replace(token, title=title or self.noun_for((kind,)).title(), kind=kind)

    def _is_titled(self, at: int) -> bool:
        """`Damaged Golem` is a name, and `USED Skeleton` is not."""
        return self.written(at, at + 1).istitle() and self.is_capitalised(at + 1)

    def _has_stats(self) -> bool:
        return "/" in self.words[: self.at]

    def _has_all(self, kind: str, token: t.Token) -> bool:
        return all(key in self.vocabulary.kinds[kind].numbers for key, _ in token.numbers)

    def _token_numbers(self, bracketed: bool = False) -> tuple[tuple[str, int], ...]:
        start, numbers = self.at, list[tuple[str, int]]()
        if bracketed and not self.take("("):
            return ()
        while more := self._token_number():
            numbers += more
            self.take(",|/|and")
        if bracketed and not self.take(")"):
            self.back(start)
            return ()
        return tuple(numbers)

    @backtracks
    def _token_number(self) -> list[tuple[str, int]] | None:
        """`1/1`, `300 ATTACK`, `a Life Cost of 0`."""
        first = self.numbers[self.at] if self.words[self.at][:1].isdigit() else None
        if first is None:
            none = self.take("no")
            self.take("a/an")
            number = self.card_number()
            self.take("of|:")
            first = 0 if none else self.numbers[self.at]
            self.at += not none
            return [(number.key, first)] if number and first is not None and first >= 0 else None
        self.at += 1
        if self.words[self.at] == "/" and (second := self.numbers[self.at + 1]) is not None and second >= 0:
            self.at += 2
            return list(zip(self.vocabulary.stats, (first, second), strict=False)) or None
        number = self.card_number()
        return [(number.key, first)] if number and not self.sees("or") else None

    @backtracks
    def _token_has(self, token: t.Token) -> t.Token | None:
        self.take("with|that has/have")
        kind, first = token.kind or (self.lexicon.main[0] if self.lexicon.main else self.kind), self.at
        while True:
            at = self.at
            if at > first and not self.take(", and|and|,"):
                return token
            if numbers := self._token_number():
                token = replace(token, numbers=(*token.numbers, *numbers))
            elif effects := self.quoted_line(kind) or self.keyword(kind):
                token = replace(token, effects=token.effects + effects)
            elif not self.take("no (other) text/effects/effect/abilities"):
                self.back(at)
                return token if at > first else None

    @backtracks
    def transform(self, subject: Noun | None) -> list[t.Step] | None:
        """`Transform A into B`, `A becomes a copy of B`."""
        if self.verb == "become" or (subject and subject.has_cards) or self.sees("into"):
            noun = subject or self.this(self.at)
        elif not (noun := self.objects()):  # type: ignore[assignment]
            return None
        cards = self.select(noun) if noun.has_cards and not noun.who else None
        if cards is None or (self.verb != "become" and not self.take("into")):
            return None
        self.introduce(noun)
        one = self.take("a/an")
        what = self._copy_of() or self.token(not one)
        if what is None or (isinstance(what, t.Token) and not what.kind and not one):
            return None
        if isinstance(what, t.Select) and what.count != t.ONE and not what.filter.where:
            return None
        return [t.Become(cards, what, self.duration() or self.lasts or t.PERMANENTLY)]
