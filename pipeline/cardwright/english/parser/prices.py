"""Changes of price and of number: `costs 1 less to play`, `Your opponent's attacks cost…`, `Its ATTACK becomes 0`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.lexicon import Blank
from cardwright.english.parser.reader import CANDIDATE, SUBJECT, Noun, backtracks
from cardwright.english.parser.traits import Trait, Traits
from cardwright.english.parser.trees import minus
from cardwright.english.vocabulary import Quantity

_OF_NUMBERS = frozenset(("'s", "its", "their", "of", "cost", "costs", "abilities"))
_FREE = "for free|at no cost|without paying/spending/using (any/its/the/their)"


class Prices(Traits):
    def no_abilities(self) -> list[Trait] | None:
        for price in self.lexicon.prices:
            if price.cost_to and "ability" in price.cost_to:
                card = next(each for each in self.vocabulary.verbs[price.cost_to].parameters if each.type == "card")
                return [Trait(rule=t.Cant(t.Event(price.cost_to, ((card.name, SUBJECT),))), stands=True)]
        return None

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
        if self.at > at and self.words[self.at] == "with" and self.words[self.at + 1] in ("", "."):
            self.at += 1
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
    def free_of_charge(self) -> bool | None:
        """`for free`, `without paying its SP cost`."""
        said = self.take(_FREE + "|for 0")
        if not said or said in ("for free", "at no cost"):
            return bool(said) or None
        unit = self.find(self.lexicon.player_numbers)
        if unit and not any(unit[0].key == price.paid_in for price in self.lexicon.prices):
            return None
        return bool(self.take("cost/costs") or unit) or None

    @backtracks
    def for_free(self, subject: Noun) -> list[Trait] | None:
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
        self.in_a_slot(noun)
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
            traits = self.no_abilities()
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
        if "by" in said and "reduc" in said and self.words[self.at + 1] in ("", ".", "until", "this", "for"):
            said = "halve" if self.take("half") else said
        amount = None if "doubl" in said or "halv" in said else self.amount()
        if amount is None and "doubl" not in said and "halv" not in said and len(numbers) == 1:
            other = self.possessor() if "by" not in said else None  # `becomes equal to that Soul's`
            cards = other and self.fixed(other)
            amount = self.as_it_stands(cards, numbers[0]) if cards else None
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
