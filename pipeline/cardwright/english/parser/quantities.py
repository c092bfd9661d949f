"""The number in one of the game's verbs: `2 more cards`, `damage equal to its Attack`, `half your Life`."""

from dataclasses import dataclass, field

from cardwright.english import tree as t
from cardwright.english.parser.granting import Granting
from cardwright.english.parser.lexicon import Blank
from cardwright.english.parser.reader import Mention, Noun, backtracks
from cardwright.english.vocabulary import Verb

#: These take so many things that `gain 2` says too little.
_NEED_A_UNIT = frozenset(("gain", "get", "lose", "pay", "take", "spend", "+", "recover", "regain", "receive", "suffer"))


@dataclass(slots=True)
class Order:
    verb: Verb
    given: dict[str, Noun | t.Amount | t.Place | str] = field(default_factory=dict)
    up_to: bool = False
    #: A number that is still to come, after `equal to`.
    awaited: str = ""
    #: The number is dealt out one at a time.
    split: bool = False


class Quantities(Granting):
    def number_for(self, order: Order, blank: Blank) -> bool:
        start, unit, name = self.at, blank.unit, blank.parameter.name
        amount: t.Amount | None
        if order.verb.takes_cards and (top := self._from_the_top(order)):
            order.given[name] = top
            return True
        if unit and not order.verb.takes_cards and self.verb in ("pay", "spend", "lose") and self.take("any amount of"):
            return self._any_amount(order, name)
        if unit and self.take("a number of|an amount of|as many/much") is not None and self.find(unit):
            if not self._is_the_players(start):
                return False
            amount = self.amount() if self.take("equal to") else None
            if amount is None:
                return self._up_to_a_number(order, name) or self._await(order, name)
            order.given[name] = amount
            return True
        self.back(start)
        if order.verb.takes_cards and self._up_to_a_number(order, name):
            return True
        order.up_to = bool(order.verb.takes_cards and self.take("up to"))
        if self.take("another|an additional/extra"):
            amount = (self.amount() if self.numbers[self.at] else None) or t.ONE
        elif self.take("all (of)"):
            amount = self.measure()
        else:
            amount = self.amount()
        if amount is None:
            return False
        self.take("target" if order.up_to else "")
        self.take("more/additional/extra")
        at = self.at
        if unit and not self.find(unit):
            said = not isinstance(amount, t.Number) and any(word in unit for word in self.words[start:at][-4:])
            if said and not any(isinstance(node, t.PlayerNumber | t.ThatMany) for node in t.walk(amount)):
                return False  # `Deal its damage` is not about the damage that it has taken
            if not said and (self.verb in _NEED_A_UNIT or not self._has_one_unit() or self.is_looking()):
                return False
        elif not self._is_the_players(start):
            return False
        if isinstance(amount, t.Number) and amount.value < 1:
            return bool(self.refuse(start, "is too few", "use a number from 1 up", start + 1))
        order.given[name] = self.adjusted(amount)
        at = self.at
        if order.verb.takes_cards and self.take("of/from|from the top of") and not self._is_own_deck(self.zone()):
            self.back(at)
        return True

    def _any_amount(self, order: Order, name: str) -> bool:
        """`Pay any amount of Life.`"""
        start, found = self.at, self.find(self.lexicon.player_numbers)
        if not found or self.doer != t.YOU or found[0].names[0].lower() not in order.verb.key.lower():
            return False
        order.given[name] = amount = t.ThatMany(self.needed_name(start))
        chosen = t.Remember(t.PlayerNumber(t.YOU, found[0].key), amount.name, chosen=True)
        self.mentions.append(Mention(start, self.at, chosen, "pick"))
        return True

    def _await(self, order: Order, name: str) -> bool:
        order.awaited = name
        return True

    def _has_one_unit(self) -> bool:
        frames = self.lexicon.orders[self.verb]
        return len({frame.verb.key.replace("{player}", "{card}") for frame in frames}) == 1

    def _is_the_players(self, start: int) -> bool:
        """A minion that says `Gain +2 Health` means its own, though a hero has Health too."""
        is_own = self.kind in self.lexicon.main and self.words[self.at - 1] in self.lexicon.card_numbers
        if not is_own or start != self.clause_start + (self.verb != "+") or self.verb not in ("gain", "get", "+"):
            return True
        number = self.lexicon.card_numbers[self.words[self.at - 1]].get(None)
        if not number or number[0].key not in self.vocabulary.kinds[self.kind].numbers:
            return True
        return self.words[start][0] != "+" and not self.fork()

    @backtracks
    def _up_to_a_number(self, order: Order, name: str) -> bool | None:
        """`Draw until you have 5 cards in hand.`"""
        if self.verb != "draw" or not self.take("until you/they have"):
            return None
        full = self.amount()
        if self.take("as many (cards) (in) (your) (hand) as|the same number of cards (in) (your) (hand) as"):
            who = self.player()
            self.take("has/does/do/have")
            full = t.Count(t.Select(t.Filter((), (self.lexicon.hand,), who))) if who else None
        if not full or not self.lexicon.hand:
            return None
        self.take("card/cards")
        self.take("in (your/their) hand")
        held = t.Count(t.Select(t.Filter((), (self.lexicon.hand,), self.again(self.doer))))
        order.given[name] = t.Arithmetic(t.Arithmetic(full, "-", held), "max", t.Number(0))
        return True

    def _is_own_deck(self, where: tuple[tuple[str, ...], t.Who | None] | None) -> bool:
        return where is not None and where[0] == (self.lexicon.deck,) and (where[1] is None or self.is_doer(where[1]))

    @backtracks
    def _from_the_top(self, order: Order) -> t.Amount | None:
        noun = self.noun() if self.sees("the top") else None
        top = noun and noun.cards
        if not isinstance(top, t.Top) or top.zone != self.lexicon.deck:
            return None
        if not self.is_doer(top.whose):
            if self.verb != "mill" or self.doer != t.YOU:
                return None
            order.given[order.verb.parameters[0].name] = Noun(self.at, who=top.whose, has_cards=False)
        return top.count

    def is_looking(self) -> bool:
        """Whether cards of the deck have been laid out, to be chosen from."""
        return any(each.role == "shown" and each.zone == self.lexicon.deck for each in self.mentions)
