"""Triggers: `Whenever …,`, `At the start of your turn,`, `The first time … each turn,` and their limits."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.afterthoughts import Afterthoughts
from cardwright.english.parser.reader import THIS, Mention, Noun, backtracks
from cardwright.english.parser.trees import all_of, names_given, names_used, negated, nodes

RuleList = list[t.Rule]
WHEN = "when/whenever/after|each/every time|any time"
EACH_TURN = "each/every/per turn|in/during a/each turn"


class Triggers(Afterthoughts):
    #: How often the rule that is being read may work.
    limit: t.Limit | None = None

    @backtracks
    def once(self) -> t.Limit | None:
        """`Once per turn,`"""
        opening = self.take("[|(")
        said = self.take("(only) once per/each/a/every turn/game/duel|once during each turn")
        if not said or (opening and not self.take("(.) ]|(.) )")):
            return None
        self.take(",|:|-")
        return "once a turn" if said.endswith("turn") else "once a game"

    @backtracks
    def once_more_said(self) -> t.Limit | None:
        """`This triggers only once each turn.`, as a sentence of its own."""
        self.take(".|,")
        opening = self.take("(")
        self.take(
            "this (effect/ability) (only) triggers/works/happens/activates"
            "|this (effect/ability) can (only) trigger/happen"
            "|this (effect/ability) can (only) be used/activated"
            "|(you) (can/may) (only) use/activate/do (this) (effect/ability)"
            "|limit"
        )
        limit = self.once()
        self.take("only")
        return limit if not opening or self.take("(.) )") else None

    @backtracks
    def standing_condition(self, subject: Noun | None) -> t.Condition | None:
        start = self.at
        if self.take("unless"):
            test = self.condition()
            return test and negated(test)
        if test := self.opening_condition(True):
            return test
        if self.take(
            "(in/on/during) the (same) turn (that/when) it is/was played/summoned"
            "|(in/on/during) the turn (that) it enters/comes"
        ):
            if self.words[self.at - 1] in ("enters", "comes") and self.take("into") is not None:
                self.zone()
            noun = subject or self.this(start)
            return t.InState(noun.cards or t.Them(self.needed_name(noun.start)), "new") if noun.has_cards else None
        if subject and subject.cards and self.words[start] == "against":  # `gets +500 ATTACK against Undead`
            self.words[start] = "battling"
            test, self.words[start] = self.state_of(subject), "against"
            return test
        if self.take("while/when|as long as"):  # `while damaged`, `when attacking`
            if self.words[start] == "when" and subject and (test := self.condition()):
                return test
            noun = subject if subject and subject.has_cards else self.this(start)
            if noun is not subject and self.anchor() == t.Host():  # `While defending, the equipped Soul has…`
                noun = Noun(start, self.at, t.Host(), kinds=self.lexicon.main)
            return (self.state_of(noun) if noun.cards else None) or self.quality(
                noun.cards or t.Them(self.needed_name(noun.start)), noun
            )
        return None

    @backtracks
    def _occasion(self) -> tuple[list[t.Event], t.Condition | None] | None:
        """`Whenever … during your turn`, `At the start of your turn`, `The first time … each turn`."""
        if turn := self.turn_event():
            return ([turn[0]], None) if turn[1] not in ("next", "this") else None
        first = self.take("the first time")
        if not first and not self.take(WHEN + "|if|on"):
            return None
        each_turn = self.take(EACH_TURN) if first else ""
        events = self.events()
        if events is None:
            return None
        if self.words[self.at - 1] in ("opponent", "player") and not self.last("player"):
            # The rules may have these among their own words: `deals damage to a player`.
            self.mentions.append(Mention(self.at - 1, self.at, t.OPPONENT, "player"))
        first = first or self.take("for the first time")
        test = self.whose_turn()
        each_turn = each_turn or (self.take(EACH_TURN) if first else "")
        if first:
            self.limit = "once a turn" if each_turn or test else "once a game"
        if test is None and self.words[self.at] in ("while", "and", "in", "during"):
            test = self.condition() if self.take("and") else self.standing_condition(None)
        return events, test

    @backtracks
    def trigger(self) -> RuleList | None:
        start, found = self.at, self._occasion()
        if found is None:
            return None
        lasts = self.duration() if self.lasts is not None else None
        self.lasts = lasts or self.lasts
        each = self.each_card()
        self.limit = self.once() or self.limit
        if not self.take(",|:|-") and self.words[self.at - 1] not in (",", ":", ")", "]") and self.words[start] == "if":
            return None
        self.limit = self.once() or self.limit
        outer, limit, self.lasts = self.lasts, self.limit, None
        steps = self.priced_steps()
        self.lasts, self.limit = outer, self.once_more_said() or limit
        return steps and self._whenever(start, *found, [t.Repeat(each, tuple(steps))] if each else steps)  # type: ignore[return-value]

    def each_card(self) -> t.Amount | None:
        """`Whenever you draw a card` is once for each card."""
        mention = self.last("number")
        return self.recall(mention) if mention and mention.unit and mention.plural is False else None

    def _whenever(
        self, start: int, events: list[t.Event], test: t.Condition | None, steps: list[t.Step]
    ) -> RuleList | None:
        limit, self.limit = self.limit, None
        if limit and len(events) > 1:
            return self.refuse(start, "has a limit and several events", "give each event a sentence of its own")
        returns = (node.cards == THIS and node.to.zone == t.IN_PLAY for node in nodes(steps) if type(node) is t.Move)
        if limit and any(returns):
            return self.refuse(start, "has a limit, and a card that comes back is a new one", "take the limit out")
        if limit and isinstance(steps[0], t.Repeat) and isinstance(steps[0].times, t.ThatMany):
            steps = list(steps[0].steps)
        if limit and len(steps) == 1 and isinstance(steps[0], t.If) and not steps[0].otherwise:
            test, steps = all_of([*filter(None, [test]), steps[0].condition]), list(steps[0].then)
        if self.names and not self.all_give(events, steps):
            return self.refuse(
                start, "is pointed back to, and has several events", "give each event a sentence of its own"
            )
        if test:
            events = [replace(each, when=all_of([*filter(None, [each.when]), test])) for each in events]
        return [t.Whenever(event, tuple(steps), limit) for event in events]

    def all_give(self, events: list[t.Event], steps: list[t.Step]) -> bool:
        needed = names_used(steps).intersection(names_given(events))
        return all(needed <= set(names_given(event)) for event in events)

    @backtracks
    def on_arrival(self) -> RuleList | None:
        """`This Soul enters play USED`, `… with 3 charge counters on it`."""
        start = self.at
        if {"enter", "enters", "come", "comes"}.isdisjoint(self.words[start : start + 9]):
            return None
        events = self.events()
        if not events or len(events) > 1 or events[0].verb != t.ENTERS_PLAY or not (card := self.last("cards")):
            return None
        noun, self.verb = Noun(start, self.at, self.recall(card), kinds=card.kinds), "get"
        steps = self.state_on_arrival(noun)
        return [t.Whenever(events[0], tuple(steps))] if steps else None

    @backtracks
    def on_contact(self) -> RuleList | None:
        """`Freeze any minion damaged by this minion.`, `Destroy any Soul that blocks this Soul.`"""
        start, verb = self.at, self.words[self.at]
        if self.words[start + 1] != "any" or verb not in self.lexicon.orders:
            return None
        self.at += 1
        noun = self.described(self.past_verbs())
        found = self.what_befell(replace(noun, who=None)) if noun else None
        events = found and self.as_events(found, start)
        about = next((each for each in self.mentions if each.start == start + 1 and each.sort == "cards"), None)
        if not events or not about or THIS not in nodes(events):
            return None
        self.verb = verb
        steps = self.order_about(verb, Noun(about.start, about.end, self.recall(about), kinds=about.kinds))
        return self._whenever(start, events, None, steps) if steps else None

    @backtracks
    def steps_then_trigger(self) -> RuleList | None:
        """`Draw a card at the end of your turn.`"""
        start = self.at
        if {"when", "whenever", "at", "time", "after", "turn"}.isdisjoint(self.words[start:]):
            return None
        steps = self.chain(trailing=False)
        who = self.previous[0].who if self.previous[0] else t.YOU
        is_more = not {"extra", "additional", "more"}.isdisjoint(self.words[start : self.at])
        if steps and is_more and who in (t.YOU, t.OPPONENT) and who and self.take("each/every/per turn"):
            return self._whenever(start, [t.Event(t.TURN_STARTS, (("player", who),))], None, steps)
        found = self._occasion() if steps and self.words[self.at] != "if" else None
        each = found and self.each_card()
        return (
            self._whenever(start, *found, [t.Repeat(each, tuple(steps))] if each else steps)
            if found and steps
            else None
        )
