"""Abilities: their costs, their limits, and the zones that they work from."""

import re
from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.keywords import Keywords
from cardwright.english.parser.reader import CANDIDATE, THIS, Noun, backtracks
from cardwright.english.parser.selections import NOT_THIS
from cardwright.english.parser.trees import all_of
from cardwright.english.vocabulary import Heading

Effects = list[t.Effect]
_TOLL = re.compile(r"\b(must|pays|additional|extra|(?<!or )(more|less|fewer))\b")


class Abilities(Keywords):
    @backtracks
    def response(self) -> tuple[t.Condition, list[t.Step]] | None:
        """`When an enemy Soul attacks, destroy it`, on what is used in answer: when it can be, and what it does."""
        if not self.take("when") or not self.needed_name(self.at) or "equipped" in self.words:
            return None
        events, card = self.events(), self.last("cards")
        given = events[0].arguments if events and len(events) == 1 and not (events[0].when or events[0].by) else ()
        cards = [value for _, value in given if isinstance(value, t.Cards)]
        if len(cards) != 1 or not isinstance(cards[0], t.Select) or not card or not isinstance(card.value, t.Them):
            return None
        players = [value for _, value in given if isinstance(value, t.Who)]
        found = replace(cards[0].filter, whose=cards[0].filter.whose or next(iter(players), None))
        doing = (
            self.lexicon.adjectives.get("attacking" if "attack" in events[0].verb.split()[-1:] else "", {})
            if events
            else {}
        )
        waiting = [z.key for z in self.vocabulary.zones.values() if z.shared and z.in_play and z.holds == found.kinds]
        if None in doing:
            found = replace(
                found, kinds=found.kinds or self.lexicon.main, where=(*found.where, t.Described(CANDIDATE, doing[None]))
            )
        elif waiting and card.verb in ("play", "cast", "activate"):
            found = replace(found, zones=(waiting[0],), where=(*found.where, NOT_THIS))
        else:
            return None
        steps = self.steps() if self.take(",|:") else None
        is_there = t.Compare(t.Count(t.Select(found)), ">=", t.ONE)
        return (
            (is_there, [t.If(is_there, (t.Choose(t.Select(found, name=card.value.name)), *steps))]) if steps else None
        )

    @backtracks
    def from_a_zone(self) -> str | None:
        """`While this card is in your Abyss,`"""
        if not self.take("while/if|as long as"):
            return None
        noun = self.noun() if not self.sees("in") else self.this(self.at)
        where = self.zone() if noun and noun.cards == THIS and self.take("(is) in") else None
        if not noun or where is None or len(where[0]) > 1 or where[0][0] == t.IN_PLAY or not self.take(",|:"):
            return None
        self.mention(noun, THIS, zone=where[0][0])
        return where[0][0]

    @backtracks
    def as_ability(self) -> Effects | None:
        """Without its heading, an ability shows itself by a cost, a limit, or `you may`."""
        heading = self.lexicon.heading("ability", self.kind)
        found = self.ability(heading, ()) if heading else None
        effect = found[0] if found else None
        shows = effect and (
            effect.cost or effect.limit or effect.zone or effect.only_if or isinstance(effect.steps[0], t.Pay)
        )
        if effect and not effect.cost and self._is_a_paid_play(effect):
            return self.refuse(0, "would be played for nothing", "say `for free`, or give it a cost", self.at)
        if effect and effect.cost and self._is_a_toll():
            hint = "say what changes its price, as in `Enemy cards cost 1 more`, or write it under `manual`"
            return self.refuse(0, "puts a price on a move, and is not an ability", hint, self.at)
        return found if shows else None

    def _is_a_toll(self) -> bool:
        """`You pay 1 extra SP to ready a Soul` has the shape of a cost and its effect."""
        price = " ".join(self.words).partition(" to ")[0]
        return ":" not in self.words and bool(_TOLL.search(price))

    def _is_a_paid_play(self, effect: t.Effect) -> bool:
        """`You may play this from your graveyard` is leave to play it at its price, which no ability can give."""
        offer = effect.steps[0]
        first = offer.then[0] if isinstance(offer, t.Pay) and not offer.cost and offer.then else None
        plays = isinstance(first, t.Act) and self.lexicon.says(first.verb, "play")
        return plays and {"free", "without"}.isdisjoint(self.words)

    @backtracks
    def ability(self, heading: Heading, flags: tuple[str, ...]) -> Effects | None:
        limit, zone, tests = self.limit, None, list[t.Condition]()
        self.limit = None
        while self.words[self.at] in ("once", "[", "(", "while", "if", "as", "during", "only"):
            at = self.at
            limit, zone = self.once() or limit, self.from_a_zone() or zone
            if self.at == at and (turn := self.whose_turn()) and self.take(",|:"):
                tests.append(turn)
            elif self.at == at or self.words[self.at - 1] in ("turn", "turns"):
                self.back(at)
                break
        answer = self.response() if flags or heading.flags else None
        tests += answer[:1] if answer else ()
        cost, steps = ([], answer[1]) if answer else self._cost_and_steps()
        while steps:
            at = self.at
            if again := self.once_more_said():
                limit = again
            elif self.take("(.) (you) (can/may) (only) activate/use (this) (ability/effect) (only)") and (
                test := self.opening_condition(True)
            ):
                tests.append(test)
            else:
                self.back(at)
                zone = zone or self.zone_of_itself()
                only_if = all_of(tests) if tests else None
                return [
                    t.Effect(
                        heading.key, tuple(steps), tuple(cost), flags=flags, limit=limit, zone=zone, only_if=only_if
                    )
                ]
        return None

    def zone_of_itself(self) -> str | None:
        """An ability that takes this card from some zone works from there."""
        own = [each.zone for each in self.mentions if each.value == THIS and each.role == "from"]
        return own[0] if own else None

    def _cost_and_steps(self) -> tuple[list[t.Step], list[t.Step] | None]:
        start = self.at
        if self.take("( cost :"):
            cost = self._bare_price() or self.steps()
            self.take(".")
            return cost or [], self.steps() if cost and self.take(")") else None
        price = self._bare_price() or []
        if price and self.take(":"):
            return price, self.steps()
        if price and not self.take(",|and"):
            self.back(start)
            price = []
        first = self.chain()
        at = self.at
        if first and self.take(":|to") and (steps := self.steps()):
            return price + first, steps
        self.back(at)
        return [], None if price or first is None else self.more_steps(first)

    @backtracks
    def _bare_price(self) -> list[t.Step] | None:
        """`2 mana:` is `Pay 2 mana:`, and so is `(2):`."""
        number, price = self.numbers[self.at], self.lexicon.play_price
        if not number or number < 1 or self.words[self.at] in ("a", "an") or self.words[self.at][0] == "+":
            return None
        if self.words[self.at + 1] in (":", ","):
            paid = [
                each
                for each in self.vocabulary.quantities
                if price and each.key == price.paid_in and each.of == "player"
            ]
            self.at += 1
            return [t.ChangeCounter(t.YOU, paid[0].key, t.Number(number), "take")] if paid else None
        you = Noun(self.at, who=t.YOU, has_cards=False)
        self.verb = "pay"
        return self.order("pay", you) or self.change_counter(you)
