"""What cards and players can't do, must do, pay and take: `can't be blocked`, `costs 1 less`, `takes 1 less damage`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.bounds import Bounds
from cardwright.english.parser.common_events import CARD, Happening
from cardwright.english.parser.prices import Prices
from cardwright.english.parser.reader import EACH, SUBJECT, Noun, backtracks
from cardwright.english.parser.traits import Trait
from cardwright.english.parser.trees import all_of, negated, times

_EACH_TURN = "each/per/a/every turn"


class Conduct(Prices):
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
            return self._can_only(subject) or self.for_free(subject)
        if subject.has_cards and self.take(
            "is/are/becomes/become (also)|counts/count (also) as|is/are (also) treated as"
        ):
            return self._sort(subject)
        return (
            self._adjusted(subject)
            or self.surcharge(subject)
            or self.for_free(subject)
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
        if subject.who == EACH and not subject.has_cards and "than" in self.words and self.vocabulary.most_players == 2:
            yours = self._forbidden(replace(subject, who=t.YOU))  # each has a count of their own
            self.back(start)
            theirs = self._forbidden(replace(subject, who=t.OPPONENT))
            return yours and theirs and yours + theirs
        found = self._too_many(subject) if "than" in self.words[start : start + 4] else None
        if found:
            return found
        if subject.has_cards and self.take("use/activate (its/their/any) ability/abilities"):
            return self.no_abilities()
        said = self.predicate(self._stand_ins(subject)) or self._target_of(subject)
        if said and subject.has_cards and said[0].by and not said[0].subject and not said[0].given:
            self.back(start)  # `It doesn't ready` is about what is done to it
            said = self.happenings(self.as_subject(subject), True)

        if not said or not self.can_be_stopped(said, start):
            return None
        self.take("again/anymore|any more")
        if any(isinstance(value, Bounds) and value.limits for value in said[0].given.values()):
            return self._capped(said, start)
        if self.take("except") and not self._all_but(said):
            return None
        if subject.has_cards and (fee := self._unless_paid(said)):
            return fee
        limit = self.take(f"more than once/twice {_EACH_TURN}")
        traits = self._rules(said, start, t.Cant)
        return self._limited(traits, said, start, 2 if "twice" in limit else 1) if limit else traits

    @backtracks
    def _unless_paid(self, said: list[Happening]) -> list[Trait] | None:
        """`can't attack unless its controller pays 1 more SP`."""
        price = next((each for each in self.lexicon.prices if each.cost_to == said[0].verb), None)
        payer = self.take("unless you/they pay/spend|unless its/their controller pays/spends")
        found = self.price_change() if payer and price and len(said) == 1 else None
        if not found or not price or found[1] != "add" or not found[2] or found[2].key != price.paid_in:
            return None
        return [Trait(t.Change(price.key, found[0]), stands=True)]

    def _capped(self, said: list[Happening], start: int) -> list[Trait] | None:
        """`can't take more than 2 damage at a time` lowers the damage, and does not prevent it."""
        each_turn = self.take(_EACH_TURN)
        self.take("at a time|at once|from a/any single/one source/attack/hit" if not each_turn else "")
        traits = []
        for each in said:
            key, bounds = next((key, value) for key, value in each.given.items() if isinstance(value, Bounds))
            (operator, least), name = bounds.limits[0], self.needed_name(start)
            del each.given[key]
            events = self.as_events([each], start, speaks=False)
            if operator != ">=" or not isinstance(least, t.Number) or not events or not name:
                return None
            most: t.Amount = t.Number(least.value - 1)
            if each_turn and SUBJECT in t.walk(events[0]):
                return None
            if each_turn:
                most = t.Arithmetic(most, "-", t.Times(replace(events[0], names=()), key))
            capped = t.Arithmetic(t.ThatMany(dict(events[0].names)[key]), "min", most)
            traits.append(Trait(rule=t.Adjust(events[0], key, capped), stands=True))
        return traits

    @backtracks
    def _target_of(self, subject: Noun) -> list[Happening] | None:
        if not self.take("be the/a target") or not subject.has_cards:
            return None
        agent = self.agent() if self.sees("of") else None
        return [Happening(t.TARGETED, (CARD,), "target", {"card": self.as_subject(subject)}, "card", agent)]

    def can_be_stopped(self, found: list[Happening], start: int) -> bool:
        """A rule such as `{soul} destroys {other_soul}` only reports what the verb `destroy` has done already."""
        for each in found:
            tests = (node for noun in each.given.values() if isinstance(noun, Noun) for node in t.walk(noun.where))
            if each.word in ("play", "summon") and any(
                isinstance(node, t.InState | t.Related | t.InSlot) for node in tests
            ):
                return bool(self.refuse(start, "is about what is settled only once the card has been played"))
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
