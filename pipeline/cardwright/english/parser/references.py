"""Words that point to cards: `this Soul`, `it`, `that card`, `the host`, `the attacker`, `the rest`."""

from cardwright.english import tree as t
from cardwright.english.parser.reader import THIS, Mention, Noun, Reader, backtracks
from cardwright.english.parser.tokens import words_of

REFERENCE_WORDS = frozenset(
    ("this", "it", "itself", "them", "they", "that", "those", "these", "the", "its", "host", "equipped", "attached")
) | {"enchanted", "grafted", "both", "me"}
#: An attached card does none of these, so they are said of the card that it has become a part of.
_OF_A_HOST = frozenset(("has", "gets", "gains", "attacks", "blocks", "defends", "destroys"))
#: None of these is done to a card that has just been destroyed.
_FOR_THE_LIVING = frozenset(("ready", "untap", "give", "heal", "restore", "fully", "flip", "turn", "destroy", "make"))
#: After `When this Soul blocks a Soul,` these are done to the other card.
_HOSTILE = frozenset(("destroy", "freeze", "silence", "send", "exile", "banish", "deal", "steal", "take", "negate"))


class References(Reader):
    def mention(self, noun: Noun, value: t.Cards | None, role: str = "", zone: str = "") -> None:
        zone = zone or (noun.zones[0] if len(noun.zones) == 1 else "")
        self.mentions.append(
            Mention(noun.start, self.at, value, "cards", role, noun.kinds, noun.plural, zone, self.verb)
        )

    def last(self, sort: str) -> Mention | None:
        return next((each for each in reversed(self.mentions) if each.sort == sort), None)

    def this(self, start: int) -> Noun:
        return Noun(start, self.at, THIS, kinds=(self.kind,))

    def anchor(self) -> t.Cards | None:
        """The card that `adjacent` and `opposite` are about, where no other is named."""
        if self.moving:
            return self.moving
        picked = next(
            (each for each in reversed(self.mentions) if each.role == "picked" and each.sort == "cards"), None
        )
        if picked and picked.end >= self.clause_start - 8 and self.verb == "deal" and picked.value:
            cards: t.Cards = self.recall(picked)  # `Deal 5 damage to a minion and 2 to adjacent ones`
            return cards
        if self.attached or (self.kind not in self.lexicon.staying and self.lexicon.can_attach and self._has_host()):
            return t.Host()
        if not self.lexicon.main or self.kind in self.lexicon.main:
            return THIS
        return self.pronoun(False) if self.last("cards") else None

    def _has_host(self) -> bool:
        return "equipped" in self.words or "host" in self.words

    def own_name(self) -> Noun | None:
        start = self.at
        if self.words[start][:1].isalnum() and self.words[start] in self.name.casefold():
            for name in (self.name, self.name.partition(",")[0]):
                words = words_of(name)
                if words and tuple(self.words[start : start + len(words)]) == words:
                    self.at += len(words)
                    return self.this(start)
        return None

    @backtracks
    def reference(self) -> Noun | None:
        start, word = self.at, self.words[self.at]
        if word in ("this", "me"):
            self.at += 1
            kind = self.find(self.lexicon.kinds)
            if kind and self.attached and kind[0] != self.kind and kind[0] in self.lexicon.main:
                return self.refuse(start, "is not what this card is", f"say `the equipped {self.noun_for()}`")
            if kind and self.attached and kind[0] in self.lexicon.main and self.words[self.at] in _OF_A_HOST:
                return Noun(start, self.at, t.Host(), kinds=self.lexicon.main)
            if not (self.take("card/token/one") or kind or self.find(self.lexicon.attachments)) and (
                self.sees("turn/way/game/effect/ability") or self.sees(self.lexicon.slot_words)
            ):
                return None
            return self.this(start)
        if word in ("it", "itself", "them", "they"):
            self.at += 1
            noun = self._pointed(start, self._antecedent(word in ("them", "they"), start))
            self.take("all/both/each" if word in ("them", "they") else "")
            return noun
        if self.take("its/their neighbors/neighbours"):
            end, self.at = self.at, start + 1
            cards, self.at = self.pronoun(word == "their"), end
            where = (t.Related(t.Candidate(), "beside", cards),) if cards else ()
            return (
                Noun(start, end, kinds=self.lexicon.main, where=where, determiner="all", plural=True) if cards else None
            )
        return self._host() or self._definite() or self._pair(start)

    def pronoun(self, plural: bool) -> t.Cards | None:
        """What the word that has just been taken, such as `its`, stands for."""
        noun = self._pointed(self.at - 1, self._antecedent(plural, self.at - 1))
        return noun.cards if noun else None

    def possessive_pronoun(self) -> Noun | None:
        start = self.at
        word = self.take("its/their")
        noun = self._pointed(start, self._antecedent(word == "their", start)) if word else None
        if noun is None and word:
            self.back(start)
        return noun

    def _pointed(self, start: int, mention: Mention | None) -> Noun | None:
        if mention is None or mention.value is None:
            word = self.words[start]
            hint = f"name the card, as in `this {self.noun_for()}`, or choose one first"
            return None if word in ("they", "their") else self.refuse(start, "does not point back to any card", hint)
        cards = self.recall(mention)
        zones = (mention.zone,) if mention.zone else ()
        self.mentions.append(mention._replace(start=start, end=self.at, role="pronoun"))
        return Noun(start, self.at, cards, kinds=mention.kinds, zones=zones, plural=mention.plural)

    def _antecedent(self, plural: bool, start: int) -> Mention | None:
        fitting: list[Mention] = []
        vague = False
        for each in reversed(self.mentions):
            if each.sort != "cards" or each.role == "unsaid" or each.plural is (not plural):
                continue
            if each.value is None:
                vague = True
            elif not self.names or all(each.value != other.value for other in fitting):
                fitting.append(each)
        if not fitting:
            is_itself = not plural and not vague and (self.kind in self.lexicon.staying or self.attached)
            return Mention(start, start, THIS, "cards", kinds=(self.kind,)) if is_itself and not self.attached else None
        last = fitting[0]
        if len(fitting) == 1:
            return last
        before = fitting[1]
        if {last.role, before.role} == {"subject", "object"}:
            return self._one_of_an_event(*((before, last) if before.role == "subject" else (last, before)), start)
        if last.role == "subject" and before.value == THIS and before.zone and start == self.clause_start:
            return before if self.fork() else last
        if last.role == "agent" and before.role == "subject":
            is_effect = last.kinds and not set(last.kinds) & set(self.lexicon.staying)
            if is_effect or not last.kinds:
                return last if self.takes_from_the_table() or self.words[start + 1] == "controller" else before
            return self._one_of_an_event(before, last, start)
        if last.start < self.clause_start or self.words[start] == "itself":
            return last
        # The nearest card is in this very clause.
        if last.role == "pronoun" or self.words[start + 1] in ("owner", "controller"):
            return last
        if last.value == THIS:
            return last if self.words[start] == "its" and last.role == "doer" else before
        if self.words[start] == "its" and (last.role == "doer" or before.value == THIS):
            return last
        return before if self.fork() else last

    def _one_of_an_event(self, subject: Mention, other: Mention, start: int) -> Mention:
        """`it`, after an event with two cards in it."""
        word, after = self.words[start], self.words[start + 1 : start + 3]
        is_a_kill = subject.verb in ("destroy", "kill", "defeat") and subject.did != other.did
        lives = self.verb in _FOR_THE_LIVING or self.words[start - 2] == "counter" or after == ["becomes", "ready"]
        if is_a_kill and word == "it" and lives:
            return subject if subject.did else other
        if word == "it" and start == self.clause_start and after[0] != "is":
            harmed = after[0] in ("loses", "can", "becomes", "takes", "has") or after[1].startswith("-")
            if not harmed:
                return subject
        elif subject.value == THIS and (word == "its" or self.verb in _HOSTILE) and subject.start < other.start:
            return other
        elif other.value == THIS and (word == "its" or self.verb in _HOSTILE) and subject.start < other.start:
            return subject
        return subject if self.fork() else other

    @backtracks
    def _host(self) -> Noun | None:
        start, kinds = self.at, self.lexicon.kinds
        if self.take("(the/its) host"):
            self.find(kinds)
        elif self.take("(the) equipped/attached/enchanted/grafted"):
            found = self.find(kinds)
            if (found[1] or found[0] not in self.lexicon.main) if found else not self.take("card"):
                return None
        elif self.take("the") and self.find(kinds) and self.take("(that) this|it"):
            self.take("card") or self.find(kinds) or self.find(self.lexicon.attachments)
            if not self.take("is attached/equipped/grafted to/onto"):
                return None
        else:
            return None
        return Noun(start, self.at, t.Host(), kinds=self.lexicon.main)

    def _definite(self) -> Noun | None:
        start = self.at
        if self.take("the rest|the other/others|the remaining cards/card|the other cards/card"):
            group = next((each for each in reversed(self.mentions) if each.role == "shown"), None)
            if group and not self.sees(self.lexicon.kinds) and not self.sees("player"):
                self.take("of them|of the/those cards")
                rest = t.Rest(self.recall(group).name)
                return Noun(start, self.at, rest, zones=(group.zone,) if group.zone else (), plural=True)
            kept = self.last("cards")
            if kept and kept.verb == "choose" and kept.kinds and self.words[self.at - 1] in ("rest", "others"):
                said = self.words[kept.start + 2 : kept.end]
                if said == ["they", "control"] and self.doer != t.YOU:  # `…and sacrifices the rest`
                    where = (t.Not(t.Related(t.Candidate(), "is", self.recall(kept))),)
                    return Noun(start, self.at, None, kinds=kept.kinds, whose=self.doer, where=where, determiner="all")
            self.back(start)
        word = self.take("that/those/these/the/both")
        if not word:
            return None
        cards = [each for each in reversed(self.mentions) if each.sort == "cards" and each.value is not None]
        if found := self._by_deed(cards):
            return self._pointed(start, found[0]) if found[0] else self._described_by_deed(start, found[1])
        verb = self.lexicon.verbs.get(self.words[self.at], "") if self.words[self.at] not in self.lexicon.kinds else ""
        if self.take("chosen/target/targeted/selected/same/other"):
            verb = ""
        elif verb and verb != self.words[self.at]:
            did = self.words[self.at].endswith("ing")
            cards = [each for each in cards if each.verb == verb and each.did == did]
            self.at += 1
        elif word != "the":
            self.take("enemy/friendly")
        term = self.find(self.lexicon.terms)
        kind = self.find(self.lexicon.kinds)
        head = self.take("card/cards/token/tokens/copy/copies/one/character/enemy")
        if not (kind or head or term or self.words[self.at - 1] == "target"):
            return None
        if word == "the" and self.words[self.at] in ("with", "opposite", "facing", "across", "that", "next"):
            return None
        if word == "the" and self.words[self.at] == "in" and not self.takes_from_the_table():
            return None
        plural = head.endswith("s") if head else (kind or term or (0, False))[1]
        if kind and kind[0] not in self.lexicon.staying and self.takes_from_the_table():
            cards = [each for each in cards if each.kinds and each.verb != self.verb]
        for each in cards:
            if each.value != THIS and (not kind or not each.kinds or kind[0] in each.kinds):
                if each.plural and not each.kinds and (term or kind) and plural is not False and word == "the":
                    # `Reveal 3 cards. Put the Beasts into your hand.`
                    wanted = (t.HasTerm(t.Candidate(), term[0].field, term[0].word),) if term else ()
                    some = Noun(start, self.at, among=self.recall(each), where=wanted, determiner="all", plural=True)
                    some.kinds, some.zones = (kind[0],) if kind else (), (each.zone,) if each.zone else ()
                    return some
                if plural is None or each.plural is None or each.plural == plural:
                    return self._pointed(start, each)
        if kind and word in ("the", "that") and self.at == start + 2 + bool(head):
            return Noun(start, self.at, kinds=(kind[0],), determiner="the")
        return None

    def _pair(self, start: int) -> Noun | None:
        """`both Souls`: the two that have been spoken of, or this one and the other."""
        self.back(start)
        if not self.take("both (of) (them)"):
            return None
        if not self.find(self.lexicon.kinds) and not self.take("cards") and self.words[self.at] not in ("", ".", "to"):
            return None
        self.needed_name(start)
        spoken = (each for each in self.mentions if each.sort == "cards" and each.value and each.plural is not True)
        cards = dict.fromkeys(each.value for each in spoken if each.role != "unsaid")
        if len(cards) == 1 and self.kind in self.lexicon.main and not self.attached:
            cards[THIS] = None
        if not cards and self.lexicon.slots and self.kind in self.lexicon.main and not self.attached:
            facing = t.Select(t.Filter(self.lexicon.main, where=(t.Related(t.Candidate(), "facing", THIS),)))
            cards = dict.fromkeys((THIS, facing))
        return (
            Noun(start, self.at, t.Both(tuple(cards)), kinds=self.lexicon.main, plural=True)
            if len(cards) == 2
            else None
        )

    def takes_from_the_table(self) -> bool:
        """In `negate that Wits`, it is the one that is waiting, and no card that was drawn or discarded."""
        zones = (self.vocabulary.zones.get(z) for f in self.lexicon.orders.get(self.verb, ()) for z in f.verb.zones[:1])
        return any(zone and zone.shared for zone in zones)

    def _by_deed(self, cards: list[Mention]) -> tuple[Mention | None, str] | None:
        """`the attacker` is the subject of an event that says `attacks`, or else the card that is `attacking`."""
        word = self.words[self.at]
        verb = self.lexicon.verbs.get(word[:-2] + "ing") if word.endswith("er") else None
        if word == "defender" or self.words[self.at : self.at + 2] == ["attack", "target"]:
            found = next((each for each in cards if each.verb == "attack" and not each.did), None)
            if found:
                self.at += 1 + (word == "attack")
                return found, ""
        if not verb or word in self.lexicon.kinds or word in self.lexicon.terms or word in ("controller", "player"):
            return None
        self.at += 1
        adjective = self.lexicon.adjectives.get(word[:-2] + "ing", {}).get(None, "")
        found = next((each for each in cards if each.verb == verb and each.did), None)
        return found, adjective

    def _described_by_deed(self, start: int, adjective: str) -> Noun | None:
        if not adjective:
            return self.refuse(start, "does not point back to any card", "name the card in a `Whenever` first")
        where = (t.Described(t.Candidate(), adjective),)
        return Noun(start, self.at, kinds=self.lexicon.main, where=where, determiner="the", unique=True)
