"""What is said after a noun: `you control`, `in your Abyss`, `with 2 or more ATTACK`, `next to this Soul`."""

from cardwright.english import tree as t
from cardwright.english.parser.adjectives import extreme
from cardwright.english.parser.nouns import EXTREMES, Nouns
from cardwright.english.parser.players import PLAYER_WORDS
from cardwright.english.parser.reader import CANDIDATE, CHOSEN, Noun, backtracks


class Modifiers(Nouns):
    @backtracks
    def modifier(self, noun: Noun) -> bool | None:
        word = self.words[self.at]
        if word in ("in", "from", "on", "among"):
            return (
                self._among(noun)
                or self._in_zone(noun)
                or self._in_slot(noun)
                or self._in_state(noun)
                or self._to_one_side(noun)
            )
        if word in ("with", "without", "and", "whose", "costing"):
            return self._with(noun)
        if word == "of" and self.choice and self.take("of that|of the chosen/named/declared"):
            noun.where += (t.HasTerm(CANDIDATE, self.choice, CHOSEN),)
            return self.field_named() == self.choice or None
        if word in ("of", "at", "chosen", "randomly"):
            return self._chosen(noun) or (self._with(noun) if word == "of" else None)
        if word in PLAYER_WORDS or word in ("under", "controlled", "which"):
            found = self._controlled(noun) or self._done_by_them(noun)
            if found or word not in ("that", "which"):
                return found
            self.at += 1
            tests = self.relative_clause(noun)
            noun.where += tuple(tests or ())
            return True if tests is not None else None
        if word == "equal" and not noun.determiner and noun.plural and self.take("equal to"):
            noun.determiner, noun.count = "some", self.amount()
            return True if noun.count else None
        if self.take("named/called"):
            title = self.title()
            noun.where += (t.Has(CANDIDATE, "name", title),) if title else ()
            return True if title else None
        if self.take("other than|except (for)|besides"):
            other = self.noun()
            if other is None or other.count or other.who:
                return None
            fits = t.Fits(CANDIDATE, t.Filter(other.kinds, other.zones, other.whose, None, other.where))
            noun.where += (t.Not(t.Related(CANDIDATE, "is", other.cards) if other.cards else fits),)
            return True
        return self._next_to(noun) or self._this_way(noun) or self._to_one_side(noun)

    @backtracks
    def title(self) -> str | None:
        """A card's name: in quotes, or words with capitals."""
        start = self.at
        if self.take('"'):
            while self.words[self.at] not in ('"', ""):
                self.at += 1
            return (self.written(start + 1, self.at - 1) or None) if self.take('"') else None
        while self.is_capitalised(self.at) or (
            self.at > start and self.words[self.at] in ("of", "the") and self.is_capitalised(self.at + 1)
        ):
            self.at += 1
        return self.written(start, self.at) if self.at > start and not self.text.isupper() else None

    def field_named(self) -> str | None:
        """`type`, `tribe`."""
        word, fields = self.words[self.at], dict.fromkeys(term.field for term in self.vocabulary.terms)
        field = next((each for each in fields if word in (each, each.removesuffix("s"))), None)
        field = next(iter(fields)) if word == "type" and len(fields) == 1 else field
        self.at += field is not None
        return field

    def is_capitalised(self, at: int) -> bool:
        return at < len(self.spans) and self.text[self.spans[at][0]].isupper()

    @backtracks
    def _controlled(self, noun: Noun) -> bool | None:
        start, who = self.at, None
        if self.take("under"):
            who = self.possessive()
            who = who if self.take("control") else None
        elif self.take("controlled by"):
            who = self.player()
        else:
            self.take("that/which")
            who = self.player()
            if who and self.take("play/plays/cast/casts/summon/summons"):
                noun.played = True
                return self.own(noun, who, start) or None
            if who and self.takes_from_the_table() and self.take("(has/have) (just) played/cast/activated"):
                return self.own(noun, who, start) or None
            if who and self.take("do/does not control"):
                who = t.OPPONENT if who == t.YOU else t.YOU if who == t.OPPONENT else None
            elif who and not noun.zones and self.words[self.at + 1] in ("in", "on", ".", "") and self.take("have/has"):
                return self.own(noun, who, start) or None
            elif not self.take("control/controls"):
                return None
        if who is None or noun.zones not in ((), (t.IN_PLAY,)):
            return None
        noun.zones = (t.IN_PLAY,)
        return self.own(noun, who, start) or None

    @backtracks
    def _among(self, noun: Noun) -> bool | None:
        if noun.among or not (self.take("(from) among") or (self.take("from/in") and self.sees("it/them/those"))):
            return None
        if self.words[self.at] == "it":  # `Look at your opponent's hand, and choose a card from it.`
            self.at += 1
            noun.among = self.pronoun(True)
            return True if noun.among else None
        group = self.noun()
        if group and group.cards and not isinstance(group.cards, t.Top):
            noun.among, noun.zones = group.cards, group.zones
            return True
        return None

    @backtracks
    def _in_zone(self, noun: Noun) -> bool | None:
        start = self.at
        self.at += 1
        found = self.zone()
        if found is None or noun.among or noun.zones not in ((), found[0]):
            return None
        noun.zones = found[0]
        if found[1] is None or (noun.whose and self.words[start + 1] not in ("your", "their")):
            return True
        return self.own(noun, found[1], start) or None

    @backtracks
    def _in_state(self, noun: Noun) -> bool | None:
        key = self.find(self.lexicon.adjectives) if noun.zones in ((), (t.IN_PLAY,)) else None
        noun.where += (t.Described(CANDIDATE, key),) if key else ()
        return True if key else None

    @backtracks
    def _in_slot(self, noun: Noun) -> bool | None:
        test = self.in_slot(CANDIDATE) if noun.zones in ((), (t.IN_PLAY,)) else None
        if test is None:
            return None
        if isinstance(test, t.Related) and test.relation == "beside" and noun.whose == t.OPPONENT:
            return self.refuse(noun.start, "cannot be next to a card on the other side", "name a card on their side")
        noun.where += (test,)
        noun.unique |= (isinstance(test, t.Related) and test.relation == "facing") or (
            (noun.whose is not None or isinstance(test, t.AllOf)) and not isinstance(test, t.Related | t.Not)
        )
        return True

    @backtracks
    def in_slot(self, cards: t.Cards) -> t.Condition | None:
        """`in the opposing lane`, `in the same lane as it`, `in the center lane`."""
        if not self.lexicon.slots or not self.take("in/on"):
            return None
        at, slots = self.at, self.lexicon.slot_words
        if self.take("another|(the/any) other|a different") and self.find(slots) and (own := self.anchor()):
            return t.Not(t.AnyOf((t.Related(cards, "is", own), t.Related(cards, "facing", own))))
        self.back(at)
        if (whose := self.possessive()) and (name := self.find(self.lexicon.slot_names)) and self.find(slots):
            return t.AllOf((t.InSlot(cards, name), t.Fits(cards, t.Filter(whose=whose))))
        self.back(at)
        found = self.slot()
        if found is None:
            return None
        relation, other = found
        if isinstance(other, str):
            return t.InSlot(cards, other)
        if relation == "same":
            return t.AnyOf((t.Related(cards, "is", other), t.Related(cards, "facing", other)))
        return t.Related(cards, "beside" if relation == "beside" else "facing", other)

    @backtracks
    def slot(self) -> tuple[str, t.Cards | str] | None:
        """A slot's name, or how it lies to a card."""
        slots = self.lexicon.slot_words
        if self.choice == "slot" and self.take("that/one|the chosen|a (single)"):
            found = self.find(slots)
            self.take("of your choice")
            return ("named", CHOSEN) if found else None
        if self.take("its/that"):
            other = self.pronoun(False)
            return ("same", other) if other and self.find(slots) else None
        start = self.at
        if self.sees("this/the") and (noun := self.reference()) and noun.cards and self.take("'s") and self.find(slots):
            return "same", noun.cards
        self.back(start)
        self.take("the/a/an/each/either/both")
        if name := self.find(self.lexicon.slot_names):
            return ("named", name) if self.find(slots) else None
        self.take("empty/open/free")
        word = self.take("this/same/opposing/opposite/facing/adjacent/neighboring/neighbouring")
        self.take("empty/open/free")
        if not self.find(slots):
            return None
        at = self.at
        after = self.take("as|opposite (to/of)|facing|across from|adjacent to|next to|beside")
        other = None
        if after and (noun := self.noun()):
            other = self.fixed(noun)
        elif not after.startswith(("opp", "fac")):
            self.at, after = at, ""
        word = word or after
        other = other or self.anchor()
        if not word or not other:
            return None
        return ("same" if word in ("this", "same") else "facing" if word[:2] in ("op", "fa", "ac") else "beside"), other

    @backtracks
    def _next_to(self, noun: Noun) -> bool | None:
        word = self.take(
            "adjacent to|next to|beside|(directly) opposite (to/of)|facing|(directly) across from|in front of"
            "|attached/equipped/grafted to/onto"
        )
        if not word:
            return None
        other = self.noun()
        if other is None:
            cards = self.anchor() if word.endswith("opposite") else None
        elif other.cards or other.unique or (other.count and (self.words[other.start] == "target" or not noun.count)):
            cards = self.fixed(other)
        else:
            cards = t.Select(t.Filter(other.kinds or self.lexicon.main, (), other.whose, None, other.where))
        if cards is None or (other and isinstance(cards, t.Select) and (other.other or other.extreme or other.random)):
            return None
        if word.startswith(("attached", "equipped", "grafted")):
            noun.attachment = True
            return self.relate(noun, "attached to", cards)
        beside = word.startswith(("adjacent", "next", "beside"))
        noun.unique |= not beside
        return (
            (beside or self.lexicon.slots is not None) and self.relate(noun, "beside" if beside else "facing", cards)
        ) or None

    @backtracks
    def _to_one_side(self, noun: Noun) -> bool | None:
        """`to the left of this`, `on its right`. `the minion` there is the nearest one."""
        said = self.take("to/on the/its left/right")
        other = self.noun() if said and self.take("of") else None
        cards = other.cards if other else self.anchor() if said and self.words[self.at - 1] != "of" else None
        if not cards or not (self.lexicon.slots or {"deathrattle", "dies"}.isdisjoint(self.words)):
            return None
        place, theirs = (t.NumberOf(each, t.POSITION) for each in (CANDIDATE, cards))
        noun.unique |= noun.determiner == "the" and not noun.plural
        row = (
            t.Related(CANDIDATE, "beside", cards)
            if noun.unique
            else t.Fits(CANDIDATE, t.Filter(whose=t.Controller(cards)))
        )
        noun.where += (row, t.Compare(place, "<" if said.endswith("left") else ">", theirs))
        return True

    @backtracks
    def _this_way(self, noun: Noun) -> bool | None:
        """`discarded this way`."""
        verb = self.lexicon.verbs.get(self.words[self.at])
        if not verb or self.words[self.at + 1] not in ("this", "by", "", ".", ",", "in", "back", "away"):
            return None
        done = next((each for each in reversed(self.mentions) if each.sort == "cards" and each.verb == verb), None)
        self.at += 1
        self.take("(back) in|back/away" if verb == "shuffle" else "")
        if (
            done is None
            or done.value is None
            or not (self.take("this way|by this effect") or self.sees(".|,") or not self.words[self.at])
        ):
            return None
        noun.among = self.recall(done)
        return True

    @backtracks
    def _done_by_them(self, noun: Noun) -> bool | None:
        """`you discarded`, `that was destroyed this way`."""
        said = self.take("(that) you/they (have/just)|that was/were")
        is_past = self.words[self.at] != self.lexicon.verbs.get(self.words[self.at])
        return self._this_way(noun) if said and is_past else None

    @backtracks
    def _chosen(self, noun: Noun) -> bool | None:
        if self.take("(chosen) at random|(chosen) randomly"):
            noun.random = True
            return True
        who = self.possessive() if self.take("of") else None
        if who is None or not self.take("choice/choosing"):
            return None
        noun.chooser = who
        return True

    @backtracks
    def _with(self, noun: Noun) -> bool | None:
        word = self.words[self.at]
        self.at += word != "costing"
        if word == "with" and (most := self.take("the " + EXTREMES)):
            found = self.find(self.lexicon.card_numbers)
            noun.extreme = (extreme(most[4:]), found[0].key) if found else None
            return True if found else None
        if word == "of" and not self.sees("the same|cost") and not self.sees(self.lexicon.card_numbers):
            return None
        if word == "and":  # only a second number goes on from here: `and a Life Cost of 2`
            at = self.at
            self.take("a/an")
            named, self.at = self.sees(self.lexicon.card_numbers), at
            if not named and not (noun.where and self.words[at][:1].isdigit() and "or" in self.words[at : at + 4]):
                return None
        tests = self.feature(CANDIDATE, noun)
        if tests is None:
            return None
        noun.where += (t.Not(tests[0]),) if word == "without" and len(tests) == 1 else tuple(tests)
        return True if word != "without" or len(tests) == 1 else None
