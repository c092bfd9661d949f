"""Noun phrases: `up to 2 other enemy Fire Souls with 500 or less ATTACK`."""

from cardwright.english import tree as t
from cardwright.english.parser.adjectives import WORN, Adjectives
from cardwright.english.parser.inflection import singular
from cardwright.english.parser.reader import CANDIDATE, EACH, THIS, Noun, backtracks
from cardwright.english.parser.references import REFERENCE_WORDS
from cardwright.english.parser.tokens import Phrases

EXTREMES = "highest/most/greatest/largest/lowest/least/smallest/fewest"
_QUALIFIERS = frozenset(
    [
        "enemy",
        "opposing",
        "opponent",
        "friendly",
        "allied",
        "other",
        "different",
        "random",
        "target",
        "adjacent",
        "neighboring",
        "neighbouring",
        "opposite",
        "facing",
        "attached",
        "equipped",
        "grafted",
        "strongest",
        "weakest",
        "highest",
        "lowest",
        "most",
        "cheapest",
        "leftmost",
        "rightmost",
    ]
)


class Nouns(Adjectives):
    def noun(self, stop: Phrases | None = None) -> Noun | None:
        """Cards, or cards and players. It ends before any words of `stop`."""
        start = self.at
        named = self.own_name() if self.name else None
        after_name, self.at = self.at, start
        noun = self.reference() if self.words[start] in REFERENCE_WORDS else None
        if noun is None or noun.determiner == "the":
            after, self.at = self.at, start
            described = self._top() or self.described(stop)
            if described and self.at > after:
                noun = described
            else:
                self.back(after if noun else start)
        if named and (noun is None or after_name > self.at or (after_name == self.at and not noun.determiner)):
            self.back(start)
            self.at = after_name
            return named
        return noun

    @backtracks
    def _top(self) -> Noun | None:
        """`the top 3 cards of your deck`, `2 cards from the top of your deck`."""
        start, words = self.at, self.words
        if "top" not in words[start : start + 6] and "bottom" not in words[start : start + 6]:
            return None
        if end := self.take("the top/bottom"):
            count = t.ONE if self.sees("card") else self.amount() if self.numbers[self.at] or self.sees("x") else None
            if not self.take("card/cards") or not count:
                return None
            where = self.zone() if self.take("of/from/in|from the top of") else ((self.lexicon.deck,), self.doer)
        else:
            count = self.amount() if self.numbers[start] or self.sees("that many|x") else None
            if not count or not self.take("card/cards"):
                return None
            end = self.take("from/off (of) (the) top/bottom of")
            where = self.zone() if end else None
        zone = where and len(where[0]) == 1 and self.vocabulary.zones.get(where[0][0])
        if not where or not zone:
            return None
        if not zone.pile and zone.seen == "private":
            return self.refuse(start, "has no top or bottom", f"say `a card from your {zone.names[0]}`")
        top = t.Top(count, zone.key, where[1] or t.YOU, "bottom" in end, name=self.name_at(start))
        return Noun(start, self.at, top, zones=where[0], whose=where[1], plural=count != t.ONE or where[1] == EACH)

    @backtracks
    def described(self, stop: Phrases | None = None, determined: bool = True) -> Noun | None:
        noun = Noun(self.at)
        if determined and not self._determiner(noun):
            return None
        if self.take("(other) copy/copies of this (card)"):
            self.find(self.lexicon.kinds)
            noun.where, noun.kinds = (t.Related(CANDIDATE, "sharing", THIS),), (self.kind,)
            noun.plural, noun.other = (
                "copies" in self.words[noun.start : self.at],
                noun.other or "other" in self.words[noun.start : self.at],
            )
        elif noun.among is None and not self._head(noun) and not self._headless(noun):
            return None
        while self.words[self.at] not in ("", ".", ",") and not (stop and self.sees(stop)) and self.modifier(noun):
            pass
        noun.end = self.at
        if noun.random and (noun.up_to or noun.chooser):
            return self.refuse(noun.start, "is both chosen and random", "take one of them out")
        if noun.random and not noun.count:
            return None
        if noun.determiner == "the" and noun.extreme:
            noun.count = None if noun.plural else t.ONE
        if noun.among and noun.plural and self.words[noun.start] == "any" and noun.count == t.ONE:
            noun.count, noun.determiner = None, "all"  # `Discard any spells drawn`
        if noun.count == t.ONE:
            is_plural = noun.plural and (noun.kinds or noun.any_card)
            if is_plural and self.words[noun.start] in ("target", "any") and self.words[noun.start + 1] != "one":
                name = self.noun_for(noun.kinds)
                return self.refuse(noun.start, "does not say how many", f"say `a {name}`, or `all` and its plural")
            noun.plural = False
        elif noun.count or noun.up_to:
            noun.plural = True
        elif noun.determiner == "all" or noun.unique:
            noun.plural = None
        return noun

    def _determiner(self, noun: Noun) -> bool:
        start, word = self.at, self.words[self.at]
        number = self.numbers[start]
        if number is not None and self._is_a_measure(start + 1) and word not in ("a", "an"):
            return True  # `1-Cost minions`
        if number == 1 and not self.verb and {"once", "first"}.intersection(self.words) and self.take("one/1 or more"):
            noun.determiner = "some"  # with a limit, it is all one whether the cards come together or apart
        elif number is not None:
            if number < 1:
                self.at += 1
                return bool(self.refuse(start, "is too few", "use a number from 1 up"))
            self.at += 1
            noun.determiner, noun.count = "some", t.Number(number)
            self.take("single/additional/extra/more")
        elif word == "both" and not {"next", "adjacent", "beside", "neighboring"}.isdisjoint(
            self.words[start : start + 3]
        ):
            self.at += 1
            noun.determiner = "all"
        elif self.take("any more/other/further") if "not" in self.words[:start] else False:
            noun.determiner, noun.other = "all", self.words[start + 1] == "other"
        elif word in ("all", "each", "every"):
            self.at += 1
            noun.determiner = "all"
            self.take("the|of the")
        elif self.take("any number of|as many"):
            noun.determiner, noun.up_to = "some", True
        elif word == "any" and self.sees("any of them/those"):
            self.at += 1
            noun.determiner, noun.up_to = "some", True
        elif word in ("target", "another", "any"):
            self.at += 1
            self.take("one")
            noun.determiner, noun.count, noun.other = "some", t.ONE, word == "another"
        elif self.take("up to") or word == "x" or self.sees("that many|twice that many|the same number of"):
            noun.determiner, noun.up_to, noun.count = "some", word == "up", self.amount()
            if noun.count is None or (isinstance(noun.count, t.Number) and noun.count.value < 1):
                return False
        elif found := self.take("the/your next/first|your/their second/third"):
            noun.determiner = "next" if "next" in found else "first"
            noun.whose = t.YOU if word == "your" and not self.verb and self.clause_start == start else None
            return True
        self.take("target" if noun.count and self.words[self.at + 1] == "of" else "")
        if self.sees("of your/their choice"):
            return True
        partitive = noun.determiner and (self.take("of") or self.words[self.at - 1] == "of")
        if partitive and self.sees("its neighbors/neighbours") and (beside := self.reference()):
            noun.among = t.Select(t.Filter(beside.kinds, where=beside.where))
            return True
        if partitive and self.sees("them/those/these/the") and (group := self._group()):
            noun.among, noun.kinds, noun.zones = group.cards, group.kinds, group.zones
            return True
        if whose := self.possessive():
            noun.whose = whose
        elif not noun.determiner and self.take("the"):
            noun.determiner = "the"
        return True

    @backtracks
    def _group(self) -> Noun | None:
        group = self.reference()
        return group if group and group.cards else None

    def _is_a_measure(self, at: int) -> bool:
        return self.words[at] in self.lexicon.card_numbers and self.words[at] not in self.lexicon.kinds

    def _headless(self, noun: Noun) -> bool:
        """`Discard 2`, `put one into your hand`, `any target`."""
        before = self.words[self.at - 1]
        own = any(frame.subject and frame.subject.type == "player" for frame in self.lexicon.orders.get(self.verb, ()))
        if before == "target" and noun.count and self.at > noun.start + 1 and not own:
            return self._characters(noun)
        if noun.determiner != "some" or noun.where or noun.whose or before in ("of", "any"):
            return False
        if before in ("a", "an", "target") and not own:
            return False
        noun.any_card = True
        return self.words[self.at] in ("", ".", ",", ";", ":", ")", "and", "then", "at", "of", "to", "into", "in") or (
            self.words[self.at] in ("on", "from", "for", "per", "if", "chosen", "back", "while", "during", "as")
        )

    def _head(self, noun: Noun) -> bool:
        """The adjectives, and the noun itself."""
        lexicon, words = self.lexicon, self.words
        # The last term, which may be the noun itself: where it ends, whether it is plural, and the tests so far.
        last: tuple[int, bool | None, tuple[t.Condition, ...]] | None = None
        while True:
            word, at = words[self.at], self.at
            if word == "of" and noun.where and last is None and self.words[at + 1] in ("your", "the", "opponent"):
                self.at += 1
                noun.whose = self.possessive()
            elif word in _QUALIFIERS and word not in lexicon.terms and last is None:
                if word == "opponent" and words[at + 1] not in lexicon.kinds:
                    break
                if not self.qualifier(noun):
                    self.at = at
                    break
            elif word in lexicon.kinds and self._kinds(noun):
                return True
            elif tests := self.adjectives(CANDIDATE, noun, measures=last is None):
                noun.where += (tests[0],)
                last = (self.at, tests[1], noun.where) if tests[2] else last
                if tests[2] and tests[1]:
                    at = self.at
                    if self._kinds(noun) or self._other_head(noun):
                        return True
                    self.at = at
                    break
            else:
                break
        if self._other_head(noun):
            return True
        if last:
            self.back(last[0])
            noun.plural, noun.where = last[1] or None, last[2]
            return True
        if words[self.at - 1] == "enemy" and self.at > noun.start:
            return self._characters(noun)
        return self._name_in_a_supply(noun)

    def _name_in_a_supply(self, noun: Noun) -> bool:
        """`Gain a Debt`. Capitals make a card's name only in a game whose verbs take cards from a shared pile."""
        zones = self.vocabulary.zones
        sources = (zones.get(key) for verb in self.vocabulary.verbs.values() for key in verb.zones[:1])
        if not noun.count or not any(zone and zone.shared and not zone.in_play for zone in sources):
            return False
        title = None if self.sees(self.lexicon.player_numbers) else self.title()
        if title:
            noun.where += (t.Has(CANDIDATE, "name", title if noun.count == t.ONE else singular(title)),)
            noun.any_card = True
        return bool(title)

    def title(self) -> str | None:
        raise NotImplementedError

    def _kinds(self, noun: Noun) -> bool:
        while found := self.find(self.lexicon.kinds):
            noun.kinds, noun.plural = (*noun.kinds, found[0]), found[1]
            noun.attachment &= found[0] not in self.lexicon.main or self.words[self.at - 2] in WORN
            if word := self.take("card/cards/token/tokens"):
                noun.plural = word.endswith("s")
                noun.where += (t.InState(CANDIDATE, "token"),) * word.startswith("token")
            at = self.at
            if self.take("or") and self.find(self.lexicon.heroes) and self.words[self.at] != "'s":
                noun.who = noun.whose or EACH
                return True
            self.at = at
            if not (self.take("or") and self.sees(self.lexicon.kinds)):
                self.at = at
                return True
        return False

    def _other_head(self, noun: Noun) -> bool:
        if self.take("targets"):
            noun.plural, noun.kinds, noun.who = True, self.lexicon.main, noun.whose or EACH
            return True
        word = self.take(
            "card/cards/permanent/permanents/token/tokens/character/characters/enemies/ally/allies"
            "/attachment/attachments/equipment/ones"
        )
        noun.plural = word.endswith("s") if word else noun.plural
        if word.startswith(("enem", "all")):
            noun.whose = t.OPPONENT if word == "enemies" else t.YOU
        if word.startswith(("char", "enem")):
            return self._characters(noun)
        if word.startswith("token"):
            noun.where += (t.InState(CANDIDATE, "token"),)
        elif word.startswith(("att", "equ")) or (not word and (found := self.find(self.lexicon.attachments))):
            noun.attachment, noun.plural = True, noun.plural if word else found[1]
            return self.lexicon.can_attach
        noun.any_card = word.startswith(("card", "perm"))
        return bool(word)

    def _characters(self, noun: Noun) -> bool:
        """Players are among them only in a game that has a word for a player in the fray, such as `hero`."""
        noun.kinds = self.lexicon.main
        if self.vocabulary.player_names or self.words[self.at - 1] == "target":
            noun.who = self.opponents() if noun.whose == t.OPPONENT else noun.whose or EACH
        return True

    def modifier(self, noun: Noun) -> bool | None:
        """Takes one thing that is said after a noun."""
        raise NotImplementedError

    def is_elsewhere(self, noun: Noun) -> bool:
        """Whether `other` is about an earlier card alone, as this card could not be one of them."""
        return noun.cards != THIS and self.kind not in (noun.kinds or self.lexicon.main)
