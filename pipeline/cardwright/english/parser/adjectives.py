"""What stands before a noun: `enemy`, `adjacent`, `Fire or Water`, `non-token`, `face-down`."""

from typing import Literal

from cardwright.english import tree as t
from cardwright.english.parser.players import Players
from cardwright.english.parser.reader import CANDIDATE, Mention, Noun, backtracks
from cardwright.english.parser.trees import any_of

_HIGHEST = ("highest", "most", "greatest", "largest", "strongest", "biggest")
WORN = ("attached", "equipped", "grafted")


def extreme(word: str) -> Literal["highest", "lowest"]:
    return "highest" if word in _HIGHEST else "lowest"


class Adjectives(Players):
    def qualifier(self, noun: Noun) -> bool:
        start, word = self.at, self.words[self.at]
        self.at += 1
        if word in ("opposite", "facing") or (word == "opposing" and noun.determiner == "the" and self.lexicon.slots):
            noun.unique = True
            return bool(self.lexicon.slots) and self.relate(noun, "facing", self.anchor())
        if word in ("enemy", "opposing", "opponent"):
            self.mentions.append(Mention(start, self.at, t.OPPONENT, "player"))
            return self.own(noun, t.OPPONENT, start)
        if word in ("friendly", "allied"):
            return self.own(noun, t.YOU, start)
        if word in ("adjacent", "neighboring", "neighbouring"):
            return self.relate(noun, "beside", self.anchor())
        if word in ("leftmost", "rightmost"):
            noun.extreme, noun.determiner = (
                ("lowest" if word == "leftmost" else "highest", t.POSITION),
                noun.determiner or "the",
            )
            return not self.sees("and/or")
        if word in ("strongest", "weakest"):
            numbers = self.vocabulary.stats or (
                self.lexicon.main and self.vocabulary.kinds[self.lexicon.main[0]].numbers
            )
            noun.extreme = (extreme(word), numbers[0]) if numbers else None
            return bool(numbers)
        if word in ("highest", "lowest", "most", "cheapest"):
            priced = word == "cheapest" or self.take("expensive")
            found = (
                self.lexicon.card_numbers.get("cost", {}).get(None) if priced else self.find(self.lexicon.card_numbers)
            )
            noun.extreme = (extreme(word), found[0].key) if found else None
            if found and not noun.determiner:
                noun.determiner = "the"
            return bool(found)
        if word in WORN:
            noun.attachment = True
            return self.lexicon.can_attach and not (word == "equipped" and self.sees(self.lexicon.kinds))
        noun.other |= word in ("other", "different")
        noun.random |= word == "random"
        return True

    def own(self, noun: Noun, whose: t.Who, start: int) -> bool:
        if noun.whose not in (None, whose):
            return bool(self.refuse(start, "cannot go with the owner that is named before it", "take one of them out"))
        noun.whose = whose
        return True

    def relate(self, noun: Noun, relation: Literal["beside", "facing", "attached to"], other: t.Cards | None) -> bool:
        if other is None:
            return bool(self.refuse(noun.start, "does not say next to which card", "choose a card first, and say `it`"))
        noun.where += (t.Related(CANDIDATE, relation, other),)
        return True

    @backtracks
    def adjectives(
        self, cards: t.Cards, noun: Noun, measures: bool = False
    ) -> tuple[t.Condition, bool | None, bool] | None:
        """`Fire or Water`: the test, whether its last word is plural, and whether that word can be a noun."""
        found = self._adjective(cards, noun, measures)
        if found is None:
            return None
        tests, at = [found[0]], self.at
        while self.words[self.at] in ("or", "and", ",", "/"):
            joint = self.take(", or|, and|and / or|or|and|,|/")
            more = self._adjective(cards, noun, False)
            # `Destroy an Undead and ready this Soul`
            if more is None or (not more[2] and not self.sees(self.lexicon.kinds) and joint != "or"):
                break
            if (
                "and" in joint
                and "or" not in joint
                and (noun.count or cards != CANDIDATE or (found[1] and not more[1]))
            ):
                break
            tests.append(more[0])
            if joint != ",":
                if "and" in joint and noun.determiner and self._starts_a_clause():
                    tests.pop()
                    break
                return any_of(tests), more[1], more[2]
        self.back(at) if self.at != at else None
        return found

    def _starts_a_clause(self) -> bool:
        """In `Destroy all Undead and Familiars gain…`, a verb of their own follows the second ones."""
        rest = self.words[self.at :]
        end = next(index for index, word in enumerate(rest) if word in ("", ".", ",", "and", ";", "then"))
        verbs = ("gain", "get", "lose", "have", "become")
        return bool(self.verb) and any(self.lexicon.verbs.get(word) in verbs for word in rest[:end])

    def _adjective(self, cards: t.Cards, noun: Noun, measures: bool) -> tuple[t.Condition, bool | None, bool] | None:
        lexicon, start, word = self.lexicon, self.at, self.words[self.at]
        if word in lexicon.terms and (found := self.find(lexicon.terms)):
            self.take("type")
            noun.attachment |= word in lexicon.attachments and self.words[start - 1] != "non"
            return t.HasTerm(cards, found[0].field, found[0].word), found[1], True
        if word in lexicon.adjectives and (key := self.find(lexicon.adjectives)):
            only, kind = lexicon.kinds_described(key), self.lexicon.kinds.get(self.words[self.at])
            named = self.find(lexicon.kinds) if kind and cards == CANDIDATE else None
            kinds = (named[0],) if named else noun.kinds or lexicon.main
            self.at = start
            self.find(lexicon.adjectives)
            if only and not set(only) & set(kinds):
                return self.refuse(start, f"is said only of a {self.noun_for(only)}", "name the zone that they are in")
            noun.unique |= word.endswith("ing")
            return t.Described(cards, key), False, False
        if word[:2] == "un" and (key := lexicon.adjectives.get(word[2:], {}).get(None)):
            self.at += 1
            return t.Not(t.Described(cards, key)), False, False
        if word == "face" and (face := self.take("face up/down")):
            down = t.InState(cards, "face-down")
            return (down if face == "face down" else t.Not(down)), False, False
        if word == "non":
            self.at += 1
            if self.take("token"):
                return t.Not(t.InState(cards, "token")), False, False
            if kind := self.find(lexicon.kinds):
                return t.Not(t.Fits(cards, t.Filter((kind[0],)))), kind[1], False
            inner = self._adjective(cards, noun, False)
            return inner and (t.Not(inner[0]), inner[1], inner[2])
        if word == "token" and self.words[start + 1] in lexicon.kinds:
            self.at += 1
            return t.InState(cards, "token"), False, False
        if cards != CANDIDATE:
            return None
        if measures and (number := self.numbers[start]) is not None and word[0] not in "+-a":
            self.at += 1
            if (measure := self.find(lexicon.card_numbers)) and self._noun_follows():
                return t.Compare(t.NumberOf(cards, measure[0].key), "==", t.Number(number)), False, False
        elif word in lexicon.keywords and (keyword := self.keyword_name()) and self._noun_follows():
            return t.Has(cards, "keyword", keyword), False, False
        elif word in lexicon.headings and (heading := self.find(lexicon.headings)) and self._noun_follows():
            return t.Has(cards, "heading", heading.key), False, False
        self.at = start
        return None

    def _noun_follows(self) -> bool:
        word = self.words[self.at]
        return (
            word in self.lexicon.kinds or word in self.lexicon.terms or word in ("card", "cards", "enemy", "friendly")
        )
