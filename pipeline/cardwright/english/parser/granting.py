"""Makes steps of what cards get for a time, and rules of what they have for as long as a card is at work."""

from dataclasses import replace
from itertools import groupby

from cardwright.english import tree as t
from cardwright.english.parser.inflection import with_s
from cardwright.english.parser.reader import CANDIDATE, SUBJECT, THIS, Noun
from cardwright.english.parser.traits import Trait
from cardwright.english.parser.trees import nodes, swapped
from cardwright.english.parser.waivers import Waivers


class Granting(Waivers):
    def as_rules(self, subject: Noun, traits: list[Trait]) -> list[t.Rule] | None:
        if subject.count or subject.up_to:
            if not (subject.extreme and subject.determiner == "the"):
                plural = with_s(self.noun_for(subject.kinds))
                return self.refuse(
                    subject.start, "has no moment at which to be chosen", f"say `{plural} you control`", subject.end
                )
            subject = replace(subject, count=None, unique=True)
        if subject.determiner in ("next", "first"):
            return None
        rules: list[t.Rule] = []
        own = [each for each in traits if not each.rule]
        if own:
            cards = self._affected(subject, any(each.anywhere for each in own))
            if cards is None:
                return None
            if changes := self._changes_in(subject, own):
                rules.append(t.Boost(cards, changes))
            if any(each.loses for each in own):
                return self.refuse(
                    subject.start, "cannot lose one keyword for as long as a rule holds", "say `lose all effects`"
                )
            effects, terms = _given(own)
            if any(each.loses == "" for each in own):
                rules.append(t.Give(cards, loses=True))
            if effects or terms:
                rules.append(t.Give(cards, effects, terms))
        for rule in (each.rule for each in traits if each.rule):
            if subject.has_cards:
                home = (t.ANYWHERE,) if subject.any_card or self._is_played(rule) or not self._stays(subject) else None
                cards = self._affected(replace(subject, who=None), False, home)
                if cards is None:
                    return None
                rule = swapped(rule, SUBJECT, cards)
            rules.append(rule)
        return rules

    def _stays(self, subject: Noun) -> bool:
        return not subject.kinds or any(kind in self.lexicon.staying for kind in subject.kinds) or subject.attachment

    def _is_played(self, rule: t.Rule) -> bool:
        price = self.lexicon.play_price
        return any(isinstance(node, t.Event) and price and node.verb == price.cost_to for node in nodes(rule))

    def _affected(self, subject: Noun, anywhere: bool, home: tuple[str, ...] | None = None) -> t.Cards | None:
        if subject.parts:
            parts = [self._affected(part, anywhere, home) for part in subject.parts]
            return t.Both(tuple(filter(None, parts))) if all(parts) else None
        if subject.cards:
            return subject.cards
        if not (subject.unique or subject.determiner == "all" or subject.plural is not False):
            name = self.noun_for(subject.kinds)
            return self.refuse(
                subject.start, "does not say how many", f"say `each {name}` or `this {name}`", subject.end
            )
        if subject.count or subject.up_to:
            return None
        unplaced = not subject.zones and (subject.played or not self._stays(subject) or anywhere)
        if (unplaced and not home) or (anywhere and subject.zones == (t.IN_PLAY,) and not self._stays(subject)):
            cards = self.group(subject, (t.ANYWHERE,))
            return t.Select(replace(cards.filter, zones=(t.ANYWHERE,))) if isinstance(cards, t.Select) else cards
        return self.group(subject, home)

    def _changes_in(self, subject: Noun, traits: list[Trait]) -> tuple[t.Change, ...]:
        changes = tuple(each.change for each in traits if each.change)
        changes = tuple(each for each in changes if each.how == "set" or not _is_nothing(each.amount)) or changes
        if len(changes) > 1:
            order = [each.key for each in self.vocabulary.quantities]
            changes = tuple(sorted(changes, key=lambda change: order.index(change.number)))
        if self.names and not subject.cards and not subject.parts:
            return swapped(changes, t.Them(self.name_at(subject.start)), CANDIDATE)
        return changes

    def as_steps(self, subject: Noun, traits: list[Trait]) -> list[t.Step] | None:
        for each in traits:
            each.duration = each.duration or self.lasts or self._usual_duration(subject, each)
            if each.duration is None:
                return self.refuse(
                    self.clause_start, "does not say how long it lasts", "add `this turn` or `permanently`"
                )
        if subject.determiner == "next":
            return self._for_the_next(subject, traits)
        picked = bool(subject.cards or subject.count or subject.up_to or subject.unique or subject.parts)
        steps: list[t.Step] = []
        for (lasts, is_rule), group in groupby(traits, lambda each: (each.duration, bool(each.rule))):
            some = list(group)
            assert lasts
            is_for_all = lasts == t.PERMANENTLY and "game" in self.words and subject.plural is not False
            if not picked and (is_rule or is_for_all or not subject.has_cards or self._is_about_costs(subject, some)):
                rules = self.as_rules(subject, some)
                more: list[t.Step] | None = [t.Lasting(tuple(rules), lasts)] if rules else None
            else:
                more = self._give(subject, some, lasts, bool(steps))
            if more is None:
                return None
            steps += more
        return steps

    def _is_about_costs(self, subject: Noun, traits: list[Trait]) -> bool:
        """Such a change is also for cards that come later."""
        prices = [price.key for price in self.lexicon.prices]
        priced = any(each.anywhere or (each.change and each.change.number in prices) for each in traits)
        return subject.played or (subject.zones in ((), (t.IN_PLAY,)) and (priced or not self._stays(subject)))

    def _usual_duration(self, subject: Noun, trait: Trait) -> t.Duration | None:
        usual = self.vocabulary.default_duration
        made = (each for each in self.mentions if each.verb in ("create", "summon") and each.role == "picked")
        if trait.rule and subject.cards and any(each.value == subject.cards for each in made):
            return t.PERMANENTLY  # `Summon two tokens. They can't defend.`
        is_named = subject.cards not in (None, THIS) or subject.count is not None
        is_named = is_named or (subject.cards == THIS and self.verb in ("reduce", "increase") and self.clause_start > 0)
        if usual is None or (trait.stands and not is_named) or (trait.anywhere and not (subject.zones or is_named)):
            return None
        return t.Duration(usual)

    def _give(self, subject: Noun, traits: list[Trait], lasts: t.Duration, again: bool) -> list[t.Step] | None:
        first = self.select(replace(subject, who=None))
        if first is None or (subject.who and any(each.rule for each in traits)):
            return None
        steps: list[t.Step] = []

        def cards() -> t.Cards:
            assert first
            return self.once_more(subject) if steps or again else first

        if any(each.loses == "" for each in traits):
            steps.append(t.Remove(cards(), lasts))
        steps += [t.Remove(cards(), lasts, each.loses) for each in traits[:1] if each.loses]
        for each in traits[1:]:
            if each.loses:
                steps.append(t.Remove(cards(), lasts, each.loses))
        if changes := self._changes_in(subject, traits):
            steps.append(t.Modify(cards(), changes, lasts))
        effects, terms = _given(traits)
        rules = tuple(each.rule for each in traits if each.rule)
        # In a line that is granted, `you` and `this` would be said from the other card's side.
        heading = self.lexicon.heading("standing", subject.kinds[0] if subject.kinds else self.kind)
        if (
            rules
            and heading
            and (first == THIS or not any(isinstance(node, t.Players | t.This) for node in nodes(rules)))
        ):
            own = swapped(rules, SUBJECT, THIS)
            effects, rules = (*effects, self.finished(t.Effect(heading.key, rules=own))), ()
        if effects or terms:
            steps.append(t.Grant(cards(), effects, lasts, terms))
        if rules:
            steps += [t.Choose(first)] if not (steps or again or subject.cards) else []
            steps.append(t.Lasting(swapped(rules, SUBJECT, self.once_more(subject)), lasts))
        return steps

    def once_more(self, noun: Noun) -> t.Cards:
        """The cards that have been picked for a noun."""
        if noun.parts:
            return t.Both(tuple(map(self.once_more, noun.parts)))
        return noun.cards if noun.cards and not isinstance(noun.cards, t.Top) else t.Them(self.needed_name(noun.start))

    def _for_the_next(self, subject: Noun, traits: list[Trait]) -> list[t.Step] | None:
        """`The next Wits you play this turn costs 1 less` holds until one more has been played."""
        found = self.until_one_is_played(subject, traits)
        if found is None or any(each.duration != t.THIS_TURN for each in traits):
            return None
        name = self.needed_name(subject.start, 1)
        rule = t.While(t.Compare(found[0], "==", t.ThatMany(name)), found[1])
        return [t.Remember(found[0], name), t.Lasting((rule,), t.THIS_TURN)]

    def until_one_is_played(self, subject: Noun, traits: list[Trait]) -> tuple[t.Amount, tuple[t.Rule, ...]] | None:
        """How many such cards have been played this turn, and the rules about their costs."""
        price = self.lexicon.play_price
        every = replace(subject, determiner="all", played=True)
        costs = all(each.change and (each.anywhere or not self._stays(subject)) for each in traits)
        rules = self.as_rules(every, traits) if price and costs and subject.whose else None
        cards = self.group(replace(every, whose=None), (t.ANYWHERE,))
        if not rules or not cards or not price or not price.cost_to or not subject.whose:
            return None
        parameters = self.vocabulary.verbs[price.cost_to].parameters
        arguments = tuple((each.name, subject.whose if each.type == "player" else cards) for each in parameters)
        return t.Times(t.Event(price.cost_to, arguments)), tuple(rules)

    def finished(self, effect: t.Effect) -> t.Effect:
        raise NotImplementedError


def _given(traits: list[Trait]) -> tuple[tuple[t.Effect, ...], tuple[tuple[str, str], ...]]:
    return tuple(effect for each in traits for effect in each.effects), tuple(each.term for each in traits if each.term)


def _is_nothing(amount: t.Amount) -> bool:
    is_counted = isinstance(amount, t.Arithmetic) and amount.operator == "*" and amount.left == t.Number(0)
    return is_counted or amount == t.Number(0)
