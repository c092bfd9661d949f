"""Counters of players, and counters on cards: `Gain 2 coins`, `Put a doom counter on this Soul`."""

from typing import Literal

from cardwright.english import tree as t
from cardwright.english.parser.creating import Creating
from cardwright.english.parser.lexicon import Blank
from cardwright.english.parser.reader import Mention, Noun, backtracks
from cardwright.english.parser.tokens import words_of
from cardwright.english.vocabulary import Quantity


class Counters(Creating):
    def picked(self, noun: Noun | None) -> t.Cards | None:
        cards = self.select(noun) if noun and noun.has_cards and not (noun.who and noun.count) else None
        if noun and cards:
            self.introduce(noun)
        return cards

    @backtracks
    def change_counter(self, subject: Noun | None, who: t.Who | None = None) -> list[t.Step] | None:
        """`Gain 2 coins`, `+1 Action`, `Your opponent loses all their Armor`."""
        if subject and subject.has_cards:
            return None
        start, taking = self.at, self.verb in ("lose", "pay", "spend")
        every = self.take("all (of) (your/their)") if taking else ""
        amount = None if every else t.ONE if self.take("another|an additional/extra") else self.amount()
        self.take("more/additional/extra")
        found = self.find(self.lexicon.player_numbers)
        if (
            not found
            or found[0].sort != "counter"
            or (self.kind in self.lexicon.main and self._is_own_number(subject, who))
        ):
            return None
        if amount is None and not every:
            amount = self.amount() if self.take("equal to") else None
        if (amount is None and not every) or (isinstance(amount, t.Number) and amount.value < 1):
            return None
        self.for_this_turn(self.words[self.at - 1])
        of = None if found[0].of == "table" else who or self.doer
        if amount is None and of and self.words[self.at] not in ("", "if"):
            amount = t.ThatMany(self.needed_name(start))
            self.mentions.append(Mention(start, self.at, amount, "number"))
            had = t.Remember(t.PlayerNumber(self.again(of), found[0].key), amount.name)
            return [had, t.ChangeCounter(of, found[0].key, amount, "take")]
        if amount is None:
            return [t.ChangeCounter(of, found[0].key, t.Number(0), "set")]
        self.mentions.append(Mention(start, self.at, amount, "number"))
        return [t.ChangeCounter(of, found[0].key, amount, "take" if taking else "add")]

    def _is_own_number(self, subject: Noun | None, who: t.Who | None) -> bool:
        return not subject and not who and None in self.lexicon.card_numbers.get(self.words[self.at - 1], ())

    @backtracks
    def put_marks(self, subject: Noun | None) -> list[t.Step] | None:
        """`Put 2 doom counters on this Soul`, `Remove all of them`, `It gets a +1/+1 counter`."""
        start, taking = self.at, self.verb in ("remove", "lose")
        known = self.last("mark")
        every = self.take("all|them (all)|those/these/the" if known else "all") if taking else ""
        amount = None if every else t.ONE if self.take("another") else self.amount()
        mark = self.mark() or (self.same_mark() if self.verb == "remove" else None)
        if mark is None or not (amount or every) or (isinstance(amount, t.Number) and amount.value < 1):
            return None
        if subject and subject.has_cards:
            noun: Noun | None = subject
        elif self.take("from" if taking else "on/onto/to"):
            noun = self.objects()
        else:
            noun = self.this(self.at) if self.verb in ("gain", "get", "remove", "add") else None
            holder = self.last("cards")
            if taking and known and holder and holder.value:  # they come off the card that was said to have them
                noun = Noun(start, self.at, self.recall(holder), kinds=holder.kinds)
        cards = self.picked(noun)
        if noun is None or cards is None:
            return None
        if mark[0] == "plain" and taking:
            return self.refuse(start, "does not say which counters", "name them, as in `doom counters`")
        first: list[t.Step] = []
        if amount is None and noun.cards:
            name = self.needed_name(start, 1)
            first, amount = [t.Remember(self.marks(cards, mark[0]), name)], t.ThatMany(name)
        self.mentions.append(Mention(start, self.at, amount or t.ThatMany(-1), "number"))
        amount = amount or self.marks(self.once_more(noun), mark[0])
        if declared := self.declared_counter(mark[0]):
            return [*first, t.ChangeCounter(cards, declared, amount, "take" if taking else "add")]
        return [*first, t.ChangeMarks(cards, mark[0], amount, "take" if taking else "add", mark[1])]

    @backtracks
    def steal_points(self, subject: Noun | None) -> list[t.Step] | None:
        """`Steal 1 SP from your opponent` takes no more than they have."""
        start, amount = self.at, self.amount() if subject is None else None
        found = self.find(self.lexicon.player_numbers) if amount else None
        if not amount or not found or (self.take("from") and self.player() != t.OPPONENT):
            return None
        name, steps = self.needed_name(start), list[t.Step]()
        for verb, who in (("lose", t.OPPONENT), ("gain", t.YOU)):
            step = self._points(verb, who, found[0], t.ThatMany(name))
            if step is None:
                return None
            steps.append(step)
        return [t.Remember(t.Arithmetic(amount, "min", t.PlayerNumber(t.OPPONENT, found[0].key)), name), *steps]

    def _points(self, verb: str, who: t.Who, quantity: Quantity, amount: t.Amount) -> t.Step | None:
        for frame in self.lexicon.orders.get(verb, ()):
            blank = frame.parts[0] if len(frame.parts) == 1 and frame.subject else None
            if isinstance(blank, Blank) and blank.unit and words_of(quantity.names[0])[0] in blank.unit:
                given = ((each.name, who if each.type == "player" else amount) for each in frame.verb.parameters)
                return t.Act(frame.verb.key, tuple(given))
        how: Literal["add", "take"] = "add" if verb == "gain" else "take"
        return t.ChangeCounter(who, quantity.key, amount, how) if quantity.sort == "counter" else None
