"""What cards and players can't do, must do, pay and take: `can't be blocked`, `costs 1 less`, `takes 1 less damage`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.happenings import CARD, Happening
from cardwright.english.parser.lexicon import Blank
from cardwright.english.parser.reader import CANDIDATE, SUBJECT, Noun, backtracks
from cardwright.english.parser.traits import Trait, Traits
from cardwright.english.parser.trees import all_of, minus, negated, times
from cardwright.english.vocabulary import Quantity

_EACH_TURN = "each/per/a/every turn"
_OF_NUMBERS = frozenset(("'s", "its", "their", "of", "cost", "costs", "abilities"))
_FREE = "for free|at no cost|without paying/spending/using (any/its/the/their)"


class Conduct(Traits):
    @backtracks
    def conduct(self, subject: Noun) -> list[Trait] | None:
        if self.take("can/may/do/does/will not|can never|can no longer|is/are unable to"):
            return self._forbidden(subject)
        if self.sees("cost/costs") and subject.has_cards:
            self.at += 1
            return self.price(subject)
        if self.take("must|has/have to"):
            return self.surcharge(subject) or self._compelled(subject)
        if self.take("can/may"):
            return self._can_only(subject) or self._free(subject)
        if subject.has_cards and self.take(
            "is/are/becomes/become (also)|counts/count (also) as|is/are (also) treated as"
        ):
            return self._sort(subject)
        return (
            self._adjusted(subject)
            or self.surcharge(subject)
            or self._free(subject)
            or self._compelled(subject, "if able")
        )

    def _rules(self, found: list[Happening] | None, start: int, rule: type[t.Cant | t.Must]) -> list[Trait] | None:
        events = found and self.as_events(found, start, speaks=False)
        return [Trait(rule=rule(event), stands=True) for event in events] if events else None

    def _stand_ins(self, subject: Noun) -> list[Noun]:
        players = [Noun(subject.start, subject.end, who=subject.who, has_cards=False)] if subject.who else []
        return [self.as_subject(subject), *players] if subject.has_cards else players

    def _forbidden(self, subject: Noun) -> list[Trait] | None:
        start = self.at
        found = self._too_many(subject) if "than" in self.words[start : start + 4] else None
        if found:
            return found
        if subject.has_cards and self.take("use/activate (its/their/any) ability/abilities"):
            return self._no_abilities()
        said = self.predicate(self._stand_ins(subject)) or self._target_of(subject)
        if not said or not self.can_be_stopped(said, start):
            return None
        if self.take("except") and not self._all_but(said):
            return None
        limit = self.take(f"more than once/twice {_EACH_TURN}")
        traits = self._rules(said, start, t.Cant)
        return self._limited(traits, said, start, 2 if "twice" in limit else 1) if limit else traits

    def _no_abilities(self) -> list[Trait] | None:
        for price in self.lexicon.prices:
            if price.cost_to and "ability" in price.cost_to:
                card = next(each for each in self.vocabulary.verbs[price.cost_to].parameters if each.type == "card")
                return [Trait(rule=t.Cant(t.Event(price.cost_to, ((card.name, SUBJECT),))), stands=True)]
        return None

    @backtracks
    def _target_of(self, subject: Noun) -> list[Happening] | None:
        if not self.take("be the/a target") or not subject.has_cards:
            return None
        agent = self.agent() if self.sees("of") else None
        return [Happening(t.TARGETED, (CARD,), "target", {"card": self.as_subject(subject)}, "card", agent)]

    def can_be_stopped(self, found: list[Happening], start: int) -> bool:
        """A rule such as `{soul} destroys {other_soul}` only reports what the verb `destroy` has done already."""
        for each in found:
            frames = self.lexicon.frames.get(each.word, ())
            reports = any(
                frame.verb.key == each.verb and frame.subject and not frame.verb.imperative for frame in frames
            )
            if reports and any(frame.verb.imperative and not frame.subject for frame in frames):
                return bool(
                    self.refuse(start, "is over by the time that the rules tell of it", "leave out who does it")
                )
        return True

    def _limited(self, traits: list[Trait] | None, said: list[Happening], start: int, most: int) -> list[Trait] | None:
        count = self.how_often(said, start)
        rules = tuple(each.rule for each in traits or () if each.rule)
        return (
            [Trait(rule=t.While(t.Compare(count, ">=", t.Number(most)), rules), stands=True)]
            if count and rules
            else None
        )

    @backtracks
    def _too_many(self, subject: Noun, words: str = "more than") -> list[Trait] | None:
        """`can't play more than one Wits each turn`."""
        start = self.at
        self.at += 1
        most = self.numbers[self.at] if not words or self.take(words) else None
        self.at += 1
        noun = self.described(determined=False) if most and subject.who in (t.YOU, t.OPPONENT) else None
        if not noun or not most or not self.take(_EACH_TURN) or subject.has_cards:
            return None
        end, self.at = self.at, start
        said = self.happenings(noun, True, subject)
        self.at = end
        return self._limited(self._rules(said, start, t.Cant), said, start, most) if said else None

    def _all_but(self, said: list[Happening]) -> bool:
        """`except by Air Souls`: it is the rest that can't."""
        agent = self.agent() if self.sees("by") else None
        for each in said:
            unsaid = [p for p in each.parameters if p.name not in each.given and p.type == "card"]
            if agent is None or not unsaid or not (rest := self._rest_of(agent)):
                return False
            each.given[unsaid[0].name] = rest
        return True

    def _rest_of(self, noun: Noun) -> Noun | None:
        if not noun.where or noun.cards or noun.whose or noun.zones:
            return None
        return replace(noun, where=(negated(all_of(noun.where)),))

    @backtracks
    def _can_only(self, subject: Noun) -> list[Trait] | None:
        """`can only be blocked by Air Souls`, `can attack only once each turn`, `can only attack if…`."""
        start, only = self.at, self.take("only")
        if only and (found := self._too_many(subject, "")):
            return found
        said = self.predicate(self._stand_ins(subject))
        if not said or not (only or self.take("only")) or not self.can_be_stopped(said, start):
            return None
        if limit := self.take(f"once/twice {_EACH_TURN}"):
            return self._limited(self._rules(said, start, t.Cant), said, start, 2 if "twice" in limit else 1)
        test = self.whose_turn() or (self.condition() if self.take("if/while/when|as long as") else None)
        if test:
            rules = tuple(each.rule for each in self._rules(said, start, t.Cant) or () if each.rule)
            return [Trait(rule=t.While(negated(test), rules), stands=True)] if rules else None
        if not only and self._all_but(said):
            return self._rules(said, start, t.Cant)
        for each in said:
            others = [key for key, noun in each.given.items() if key != each.subject and isinstance(noun, Noun)]
            noun = each.given[others[0]] if len(others) == 1 else None
            if not isinstance(noun, Noun) or not (rest := self._rest_of(noun)):
                return None
            each.given[others[0]] = rest
        return self._rules(said, start, t.Cant)

    @backtracks
    def _compelled(self, subject: Noun, ending: str = "") -> list[Trait] | None:
        start = self.at
        if ending and "able" not in self.words[start : start + 9]:
            return None
        said = self.predicate(self._stand_ins(subject))
        lasts = self.duration(self.owner_of(subject)) if "able" in self.words else None
        self.take("each/every turn/combat")
        if not said or not (self.take("(,) if/when/whenever able/possible|if it/they can") or not ending):
            return None
        if not all(
            each.verb in self.vocabulary.verbs and self.vocabulary.verbs[each.verb].compellable for each in said
        ):
            return self.refuse(start, "is nothing that this game's rules can force", "") if subject.has_cards else None
        traits = self._rules(said, start, t.Must)
        return traits and [replace(each, duration=lasts) for each in traits]

    def _sort(self, subject: Noun) -> list[Trait] | None:
        """`is also a Beast`. Without `also` it might lose its other types, which nothing can make it do."""
        if stats := self.set_stats():
            return stats
        also = "also" in self.words[self.at - 3 : self.at] or self.words[self.at - 1] == "as"
        self.take("a/an")
        term = self.find(self.lexicon.terms)
        self.take("type")
        self.find(self.lexicon.kinds)
        also = bool(self.take("in addition to its/their other types|as well|too")) or also
        return [Trait(term=(term[0].field, term[0].word))] if term and also else None

    @backtracks
    def _adjusted(self, subject: Noun) -> list[Trait] | None:
        """`takes 1 less damage`, `deals double damage`, `takes no damage from spells`."""
        start, word = self.at, self.lexicon.verbs.get(self.words[self.at], "")
        if word not in self.lexicon.frames:
            return None
        self.at += 1
        extra = self.take("an additional/extra")
        number, signed = self.numbers[self.at], self.words[self.at][:1] == "+"
        self.at += number is not None
        how = (
            self.take("more/additional/extra/less/fewer") if number else self.take("double/no/half|twice as much/many")
        )
        if not (how or extra or signed) or (
            word in ("draw", "gain", "get") and (how or "more") in ("more", "additional", "extra")
        ):
            return None
        # What is left reads as an event: `takes damage`.
        self.at -= 1
        kept, self.words[self.at] = self.words[self.at], self.words[start]
        at = self.at
        said = self.predicate(self._stand_ins(subject))
        self.words[at] = kept
        source = self.agent() if said and self.take("from") else None
        if not said or not said[0].unit or (self.words[self.at - 1] == "from"):
            return None
        for each in said:
            unsaid = [p.name for p in each.parameters if p.name not in each.given and p.type == "card"]
            if source and unsaid:
                each.given[unsaid[0]] = source
            elif source:
                each.by = source
        self.needed_name(start)
        traits = []
        for event, each in zip(self.as_events(said, start, speaks=False) or (), said, strict=False):
            key = next(parameter.name for parameter in each.parameters if parameter.type == "number")
            old = t.ThatMany(dict(event.names)[key])
            new = {"double": times(t.Number(2), old), "half": t.Arithmetic(old, "/", t.Number(2))}.get(
                how.replace("twice as much", "double").replace("twice as many", "double")
            )
            if how in ("less", "fewer"):
                new = t.Arithmetic(t.Arithmetic(old, "-", t.Number(number or 0)), "max", t.Number(0))
            rule = (
                t.Cant(event)
                if how == "no"
                else t.Adjust(event, key, new or t.Arithmetic(old, "+", t.Number(number or 1)))
            )
            traits.append(Trait(rule=rule, stands=True))
        return traits or None

    @backtracks
    def price(self, subject: Noun, price: Quantity | None = None) -> list[Trait] | None:
        """What follows `costs`."""
        start = self.at
        found = self.price_change()
        if found is None:
            return None
        amount, how, unit = found
        at = self.at
        if price is None and self.take("to") and not (price := self.priced_verb()):
            self.back(at)
        # `1 less Life` is about the number that is called `Life Cost`.
        named = [
            each for each in self.vocabulary.quantities if each.names[0].lower().endswith(" cost") and not each.cost_to
        ]
        if (
            unit
            and (price or self.lexicon.play_price)
            and unit.key != (price or self.lexicon.play_price or unit).paid_in
        ):
            price = next((each for each in named if each.names[0].lower() == f"{unit.names[0].lower()} cost"), None)
        elif not price and not unit and named and self.fork():
            price = named[0]
        else:
            price = price or self.lexicon.play_price
        if price is None:
            return self.refuse(start, "is no price that this game has", "")
        anywhere = price is self.lexicon.play_price or not price.cost_to
        return [Trait(t.Change(price.key, amount, "set" if how == "set" else "add"), anywhere=anywhere)]

    @backtracks
    def price_change(self) -> tuple[t.Amount, str, Quantity | None] | None:
        """`1 less SP`, `an additional 2 mana`, `nothing`."""
        more = self.take("an additional/extra")
        if self.take("no/nothing"):
            amount: t.Amount | None = t.Number(0)
        else:
            more = more or ("more" if self.words[self.at][:1] in ("+", "-") else "")
            amount = self.amount() or (t.ONE if more else None)
        more = more or self.take("more/additional/extra/less/fewer")
        at = self.at
        unit = (
            None
            if self.sees(self.lexicon.card_numbers) and self.words[at + 1] == "cost"
            else self.find(self.lexicon.player_numbers)
        )
        more = more or self.take("more/less/extra")
        if amount is None:
            return None
        return minus(amount) if more in ("less", "fewer") else amount, "add" if more else "set", unit and unit[0]

    @backtracks
    def priced_verb(self) -> Quantity | None:
        """The price of the verb that stands here: `attack`, `flipping face-up`, `use its ability`."""
        word = self.lexicon.verbs.get(self.words[self.at], "")
        self.at += 1
        about_abilities = bool(self.take("(its/their/an/the) ability/abilities (of)"))
        for price in self.lexicon.prices:
            if self.lexicon.says(price.cost_to, word) and (not about_abilities or "ability" in (price.cost_to or "")):
                for frame in self.lexicon.frames[word]:
                    if frame.verb.key == price.cost_to and frame.parts and not isinstance(frame.parts[-1], Blank):
                        self.find(frame.parts[-1])
                return price
        return None

    @backtracks
    def _free(self, subject: Noun) -> list[Trait] | None:
        """`can attack without paying SP`."""
        self.take("be")
        price = self.priced_verb() if subject.has_cards else None
        said = self.take(_FREE) if price else ""
        unit = self.find(self.lexicon.player_numbers) if said.startswith("without") else None
        if not price or not said or (unit and unit[0].key != price.paid_in):
            return None
        if said.startswith("without") and not (self.take("cost/costs") or unit):
            return None
        return [Trait(t.Change(price.key, t.Number(0), "set"), anywhere=price is self.lexicon.play_price, stands=True)]

    @backtracks
    def surcharge(self, subject: Noun) -> list[Trait] | None:
        """`Your opponent pays 1 more SP to attack`."""
        found = self.price_change() if not subject.has_cards and self.take("pay/pays/spend/spends") else None
        price = self.priced_verb() if found and found[1] == "add" and self.take("to") else None
        if not found or not price or (found[2] and found[2].key != price.paid_in):
            return None
        self.take("with")
        noun = self.noun() or Noun(self.at, self.at, determiner="all")
        noun.whose = noun.whose or (None if noun.cards else subject.who)
        cards = self.group(noun, (t.ANYWHERE,))
        if isinstance(cards, t.Select) and price is self.lexicon.play_price:
            cards = t.Select(replace(cards.filter, zones=(t.ANYWHERE,)))
        elif isinstance(cards, t.Select):
            cards = t.Select(replace(cards.filter, kinds=cards.filter.kinds or self.lexicon.main))
        return [Trait(rule=t.Boost(cards, (t.Change(price.key, found[0]),)), stands=True)] if cards else None

    def is_about_a_number(self) -> bool:
        """A quick way to rule out `priced_thing` and `set_number`."""
        return not _OF_NUMBERS.isdisjoint(self.words[self.at : self.at + 14])

    @backtracks
    def priced_thing(self) -> tuple[Noun, list[Trait]] | None:
        """`Your opponent's attacks cost…`, `Readying this Soul costs…`, `It costs 1 more SP to attack with…`."""
        start, noun = self.at, None
        if self.take("it costs"):
            who = self.player()
            found = self.price_change()
            price = self.priced_verb() if found and self.take("to") else None
            self.take("with")
            noun = self.noun() or (Noun(start, self.at, determiner="all") if who else None)
            if not found or not price or not noun or (found[2] and found[2].key != price.paid_in):
                return None
            noun.whose = noun.whose or who
            change = t.Change(price.key, found[0], "set" if found[1] == "set" else "add")
            return self._all_of_them(noun), [Trait(change, anywhere=price is self.lexicon.play_price)]
        whose = self.possessive() or (t.OPPONENT if self.take("enemy/opposing") else None)
        if not whose or not self._is_priced():
            self.back(start)
            self.take("the/all")
            whose, noun = None, (None if self._is_priced() else self.possessor() or self.noun())
        price = self._priced_noun()
        if price and noun is None:
            self.take("of/with/by|made by")
            noun = self.noun() or Noun(start, self.at, determiner="all", whose=whose)
        traits = self.price(noun, price) if noun and price and self.take("cost/costs") else None
        if noun and price and "ability" in (price.cost_to or "") and self.take("can not be used/activated"):
            traits = self._no_abilities()
        return (self._all_of_them(noun), traits) if noun and traits else None

    def _all_of_them(self, noun: Noun) -> Noun:
        return replace(noun, count=None, determiner="all") if self.words[noun.start] in ("a", "an") else noun

    def _is_priced(self) -> bool:
        at = self.at
        found, self.at = self._priced_noun(), at
        return found is not None

    def _priced_noun(self) -> Quantity | None:
        if self.take("ability/abilities"):
            return next((price for price in self.lexicon.prices if "ability" in (price.cost_to or "")), None)
        return self.priced_verb() if self.words[self.at].endswith(("s", "ing")) or self.sees("attack") else None

    @backtracks
    def set_number(self) -> tuple[Noun, list[Trait]] | None:
        """`Its ATTACK becomes 0`, `This Soul's ATTACK is doubled`, `The Life Cost of your Wits is reduced by 1`."""
        found = self.numbers_of()
        if found is None:
            return None
        said = self.take(
            "is/are/becomes/become (always) (equal) (to)|is/are set/changed/reduced to|equals|is/are doubled/halved"
            "|is/are increased/raised/reduced/decreased/lowered by|increases/decreases by|can not"
        )
        traits = self.changed(found[1], said) if said and said != "can not" else None
        if traits and said.startswith(("is", "are")):
            traits = [replace(each, stands=not said.endswith(("ed", "by", "set to"))) for each in traits]
        return (found[0], traits) if traits else None

    @backtracks
    def numbers_of(self) -> tuple[Noun, list[Quantity]] | None:
        """`its ATTACK`, `the Attack and Health of a minion`."""
        noun = None if self.sees("the") and self.words[self.at + 1] in self.lexicon.card_numbers else self.possessor()
        if noun is None and not self.take("the"):
            return None
        numbers = [self.card_number()]
        if self.words[self.at] == "and" and self.words[self.at + 1] in self.lexicon.card_numbers:
            self.at += 1
            numbers.append(self.card_number())
        noun = noun or (self.noun() if self.take("of") else None)
        if noun is None or noun.who or not all(each and each.sort == "number" for each in numbers):
            return None
        self.introduce(noun)
        return noun, [each for each in numbers if each]

    def changed(self, numbers: list[Quantity], said: str) -> list[Trait] | None:
        """`said` is the verb and its preposition."""
        changes = []
        amount = None if "doubl" in said or "halv" in said else self.amount()
        way = self.take("more/less/higher/lower") if amount and "by" not in said else ""
        for number in numbers:
            own = t.NumberOf(CANDIDATE, number.key)
            if "doubl" in said:
                changes.append(t.Change(number.key, own))
            elif "halv" in said:
                changes.append(t.Change(number.key, t.Arithmetic(own, "/", t.Number(2)), "set"))
            elif amount is None:
                return None
            elif "by" in said or way:
                less = way in ("less", "lower") or any(word in said for word in ("reduc", "decreas", "lower"))
                changes.append(t.Change(number.key, minus(amount) if less else amount))
            else:
                changes.append(t.Change(number.key, amount, "set"))
        return [
            Trait(each, anywhere=number is self.lexicon.play_price)
            for each, number in zip(changes, numbers, strict=True)
        ]
