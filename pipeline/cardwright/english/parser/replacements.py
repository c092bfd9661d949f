"""Replacements, such as `If … would …, … instead`, and the rules that a step sets up for a time."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.common_events import Happening
from cardwright.english.parser.reader import Noun, backtracks
from cardwright.english.parser.tokens import PATTERNS
from cardwright.english.parser.trees import all_of, nodes
from cardwright.english.parser.triggers import EACH_TURN, WHEN, RuleList, Triggers


class Replacements(Triggers):
    @backtracks
    def replacement(self) -> RuleList | None:
        start = self.at
        if self.words[start] in ("prevent", "reduce", "double", "damage") or self.sees("all damage"):
            return self._prevention()
        first = self.take("the first time")
        if "would" not in self.words[start:] or not (first or self.take(WHEN + "|if|the next time")):
            return None
        each_turn = self.take(EACH_TURN) if first else ""
        events = self.events("would")
        if events is None:
            return None
        each = self.each_card()
        test = self.whose_turn() or (self.condition() if self.take("while") else None)
        each_turn = each_turn or (self.take(EACH_TURN) if first else "")
        self.lasts = (self.duration() if self.lasts is not None else None) or self.lasts
        if first:
            self.limit = "once a turn" if each_turn else "once a game"
        if not self.take(",|:"):
            return None
        early, optional = self.take("instead (,)"), bool(self.take("you may/can"))
        early = early or self.take("instead")
        rules = self._adjustment(events) if not optional and not self.limit else None
        if rules is None:
            prevented = self.take(
                "prevent it/that|prevent that/the damage/loss/destruction|it is not (destroyed)|you do not"
            )
            outer, self.lasts = self.lasts, None
            steps = (self.chain() if self.take("(,) and") else []) if prevented else self.chain()
            self.lasts = outer
            if steps is None or not (self.take("instead") or early or prevented):
                return None
            steps = self.more_steps(steps + ((self.chain() or []) if self.take("and|, then") else []))
            self.lasts = outer
            body = (t.Repeat(each, tuple(steps)),) if each and steps else tuple(steps)
            limit, self.limit = self.once_more_said() or self.limit, None
            if (limit and len(events) > 1) or (self.names and not self.all_give(events, steps)):
                return None
            is_a_move = len(steps) == 1 and isinstance(steps[0], t.Move) and steps[0].to.zone != t.IN_PLAY
            if any(event.verb in (t.GOES_TO, t.LEAVES_PLAY) for event in events) and (optional or not is_a_move):
                return self.refuse(start, "can only send the card somewhere else", "say `would be destroyed`")
            if any(event.verb in (t.ENTERS_PLAY, t.TARGETED) for event in events):
                return None
            price = (
                self._what_it_takes(steps[0]) if steps and (optional or isinstance(steps[0], t.ChangeMarks)) else None
            )
            if price:
                events = [replace(each, when=all_of([*filter(None, [each.when]), price])) for each in events]
            rules = [t.Instead(event, body, optional, limit) for event in events]
        return [t.While(test, tuple(rules))] if test else rules

    @backtracks
    def those_that_would(self) -> RuleList | None:
        """`Cards that would be sent to your Abyss are sent to the Dust instead.`"""
        start = self.at
        noun = self.noun(PATTERNS["that/which would"]) if "would" in self.words else None
        found = self.predicate([noun]) if noun and self.take("that/which would") else None
        events = found and self.as_events(found, start)
        about = self.last("cards")
        if not events or not about or events[0].verb in (t.ENTERS_PLAY, t.TARGETED):
            return None
        cards = Noun(about.start, about.end, self.recall(about), kinds=about.kinds)
        steps = self.done_by(cards)
        if not steps or not self.take("instead") or len(steps) > 1 or not isinstance(steps[0], t.Move):
            return None
        return [t.Instead(event, tuple(steps)) for event in events] if steps[0].to.zone != t.IN_PLAY else None

    def _what_it_takes(self, step: t.Step) -> t.Condition | None:
        """`You may discard a card instead` is for those who have one."""
        if isinstance(step, t.ChangeMarks) and step.how == "take":
            return t.Compare(t.Marks(step.on, step.mark), ">=", step.amount)
        if isinstance(step, t.ChangeCounter) and step.how == "take" and step.of == t.YOU:
            return t.Compare(t.PlayerNumber(t.YOU, step.counter), ">=", step.amount)
        for value in [step.cards] if isinstance(step, t.Move) else dict(getattr(step, "arguments", ())).values():
            if isinstance(value, t.Select) and value.count and not value.up_to:
                self.needed_name(0)
                return t.Compare(t.Count(t.Select(self.in_full.get(value.name, value).filter)), ">=", value.count)
            if isinstance(value, t.Amount) and isinstance(step, t.Act) and self.lexicon.says(step.verb, "pay"):
                unit = self.lexicon.player_numbers.get(step.verb.rpartition(" ")[2], {}).get(None)
                return t.Compare(t.PlayerNumber(t.YOU, unit[0].key), ">=", value) if unit else None
        return None

    @backtracks
    def _adjustment(self, events: list[t.Event]) -> RuleList | None:
        """`…, reduce it by 1`, `…, it deals double that damage instead`."""
        mention = self.last("number")
        if mention is None or mention.unit is None:
            return None
        old, new = self.recall(mention), None
        if word := self.take("reduce/increase it/that|reduce/increase that/the damage/amount/loss|prevent"):
            by = self.amount() if word == "prevent" or self.take("by") else None
            self.take("of it/that (damage)")
            new = by and (
                t.Arithmetic(old, "+", by)
                if "increase" in word
                else t.Arithmetic(t.Arithmetic(old, "-", by), "max", t.Number(0))
            )
        elif self.take("double it/that|double that/the damage/amount"):
            new = t.Arithmetic(t.Number(2), "*", old)
        else:
            self.take("it/you/they")
            if not all(
                self.lexicon.says(event.verb, self.lexicon.verbs.get(self.words[self.at], "")) for event in events
            ):
                return None
            self.at += 1
            new = self.amount()
            self.find(mention.unit)
            new = new and self.adjusted(new)
            new = t.Arithmetic(new, "*", old) if new and mention.plural is False else new
        self.take("instead")
        if new is None or self.words[self.at] not in ("", "."):
            return None
        keys = [[key for key, name in event.names if name == old.name] for event in events]
        return [t.Adjust(event, key[0], new) for event, key in zip(events, keys, strict=True)] if all(keys) else None

    @backtracks
    def _prevention(self) -> RuleList | None:
        """`Prevent all damage that would be dealt to this minion.`"""
        start = self.at
        if not self.take("(prevent/reduce/double) (all/any/the) damage"):
            return None
        dealt = self.take("(that) (would) (be) dealt to|to|taken by")
        noun = self.anyone() if dealt or self.take("that") is not None else None
        if noun is None or not (dealt or self.take("(would) take/takes")):
            return None
        found: list[Happening] = []
        for frame in self.lexicon.orders.get("take", ()):
            own = frame.subject
            if own and (noun.who if own.type == "player" else noun.has_cards) and "damage" in str(frame.parts):
                part = (
                    replace(noun, who=None) if own.type != "player" else Noun(noun.start, who=noun.who, has_cards=False)
                )
                found.append(Happening(frame.verb.key, frame.verb.parameters, "take", {own.name: part}, own.name))
        how = self.words[start] if self.words[start] not in ("all", "damage") else ""
        how = how or self.take("is reduced/doubled/prevented").removeprefix("is ")
        by = self.amount() if how.startswith("reduce") and self.take("by") else None
        self.needed_name(start)
        events = self.as_events(found, start, speaks=False)
        self.lasts = (self.duration() if self.lasts is not None else None) or self.lasts
        if not events or not (by or how.startswith(("prevent", "double"))):
            return None
        if how.startswith("prevent"):
            return [t.Cant(event) for event in events]
        keys = [next(p.name for p in each.parameters if p.type == "number") for each in found]
        return [
            t.Adjust(
                event, key, t.Arithmetic(t.ThatMany(dict(event.names)[key]), "-" if by else "*", by or t.Number(2))
            )
            for event, key in zip(events, keys, strict=True)
        ]

    @backtracks
    def passing_rule(self) -> list[t.Step] | None:
        """A trigger or a replacement that a step sets up for a time: `This turn, whenever…`, `The next time…`."""
        outer, limit = self.lasts, self.limit
        self.lasts, self.limit = self.duration() or _UNSAID, None
        self.take("," if self.lasts is not _UNSAID else "")
        once = self.sees("the next time")
        at, rules = self.at, self.replacement()
        if rules is None and once:
            self.at += 2
            self.words[self.at], word = "when", self.words[self.at]
            rules = self.trigger()
            self.words[at + 2] = word
        rules = rules or (self.trigger() if self.words[at] != "if" or self.lasts is not _UNSAID else None)
        lasts, self.lasts, self.limit = self.lasts, outer, limit
        picks = self.picks_since(at)
        if lasts is _UNSAID and once:
            lasts = t.PERMANENTLY
        if not rules or not lasts or lasts is _UNSAID:
            about = [node for node in nodes(rules or ()) if isinstance(node, t.Event)]
            if about and isinstance(rules[0], t.Whenever) and any(isinstance(v, t.Them) for _, v in about[0].arguments):  # type: ignore[index]
                return [*picks, t.Lasting(tuple(rules or ()), t.PERMANENTLY, once=self.words[at] == "when")]
            return self.refuse(at, "does not say for how long it holds", "add `this turn`", at + 1) if rules else None
        return [*picks, t.Lasting(tuple(rules), lasts, once)]


#: While a passing rule is read, its duration may still come.
_UNSAID = t.Duration("named")
