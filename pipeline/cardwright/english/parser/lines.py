"""Whole lines: headings, abilities and their costs, and which heading a line without one goes under."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.abilities import Abilities, Effects
from cardwright.english.parser.reader import THIS, backtracks
from cardwright.english.parser.trees import negated, renamed
from cardwright.english.vocabulary import Heading

_AS_A_COST = "as an additional/extra cost"


class Lines(Abilities):
    def finished(self, effect: t.Effect) -> t.Effect:
        return renamed(effect) if self.names else effect

    def line(self, standing: Heading | None = None) -> Effects | None:
        """All of the words. Rules go under `standing`, if one is given."""
        effects: Effects = []
        while self.words[self.at]:
            # What an earlier effect has picked is forgotten, but an `it` may be meant for it, and not for this card.
            self.mentions = [
                each._replace(value=None, role="picked") if each.role == "picked" and each.sort == "cards" else each
                for each in self.mentions
                if each.sort in ("fork", "mark") or each.value == t.Host() or each.role == "picked"
            ]
            self.limit, self.lasts, self.attached = None, None, bool(standing and standing.attached)
            more = self._keywords() or self._headed(standing) or self._unheaded(standing) or self.own_keyword()
            if not more or self.picks_since(0):
                return None
            last = effects[-1] if effects else None
            if (
                last
                and _plain_rules(last)
                and _plain_rules(more[0])
                and (last.heading, last.zone) == (more[0].heading, more[0].zone)
            ):
                effects[-1], more = replace(last, rules=last.rules + more[0].rules), more[1:]
            effects += more
            at = self.at
            parted = (
                self.take(".|,|;") or self.words[at - 2] == "." or (more[-1:] and (more[-1].keyword or more[-1].number))
            )
            if self.words[self.at] and not parted and "\n" not in self.text[self.spans[at - 1][1] : self.spans[at][0]]:
                return None
        return [each if each.keyword else self.finished(each) for each in effects] or None

    def under(self, heading: Heading) -> Effects | None:
        if heading.sort == "standing":
            return self.line(heading)
        start = self.at
        if self.find(self.lexicon.headings) and self.take(":"):
            return self.refuse(start, "is a heading, and this entry has one already", "take it out")
        self.at = start
        effects = self._body(heading, ())
        self.take(".")
        return (
            [self.finished(each) for each in effects]
            if effects and not self.words[self.at] and not self.picks_since(0)
            else None
        )

    @backtracks
    def _keywords(self) -> Effects | None:
        bracket = self.take("[")
        found = self.keyword(self.kind)
        if found is None or (bracket and not self.take("]")):
            return None
        at = self.at
        if self.take("and") and not self.sees(":") and (more := self._keywords()):
            return [*found, *more]
        self.back(at)
        word = self.words[at]
        ends = word in ("", ".", ",", ";", "[") or self.is_capitalised(at) or self.words[at - 1] == ")"
        return list(found) if ends and word not in self.lexicon.kinds else None

    @backtracks
    def _heading(self) -> tuple[Heading, tuple[str, ...]] | None:
        bracket, flags = self.take("["), []
        while flag := self.find(self.lexicon.flags):
            flags.append(flag)
            self.take("] [")
        heading: Heading | None = self.find(self.lexicon.headings)
        if heading is None and flags:  # `QUICK:` is short for `QUICK ABILITY:`
            heading = next((each for each in self.vocabulary.headings.values() if flags[0] in each.flags), None)
            heading = heading if heading and (not heading.kinds or self.kind in heading.kinds) else None
        if heading is None or heading.sort == "number" or not set(flags) <= set(heading.flags):
            return None
        return (heading, tuple(flags)) if not bracket or self.take("]") else None

    @backtracks
    def _headed(self, standing: Heading | None) -> Effects | None:
        headings = [self._heading()]
        while headings[-1] and (self.take("and|or|/|,") or self.sees("[")):
            at = self.at
            if not (more := self._heading()):
                self.at = at - (self.words[at - 1] != "]")
                break
            headings.append(more)
        self.limit = self.once() if headings[0] and self.words[self.at] == "(" else None
        if not headings[0] or not (self.take(":|-|,") or self.words[self.at - 1] in ("]", ":")):
            return None
        start, effects, limit = self.at, [], self.limit
        for heading, flags in filter(None, headings):
            self.back(start)
            self.limit = limit
            body = self._body(heading, flags)
            if body is None:
                return None
            effects += body
        return effects

    @backtracks
    def _body(self, heading: Heading, flags: tuple[str, ...]) -> Effects | None:
        self.attached = heading.attached
        if heading.sort == "standing":
            return self._keywords() or self._standing(heading) or self.as_ability()
        if heading.sort == "ability":
            return self.ability(heading, flags)
        if heading.sort == "number":
            return None
        start, standing = self.at, self.lexicon.heading("standing", self.kind)
        if not heading.names[0] and standing and (answer := self.response()):
            only_then = t.Effect(standing.key, rules=self._unless_so(answer[0]), zone=t.ANYWHERE)
            return [only_then, t.Effect(heading.key, tuple(answer[1]))]
        if heading.gone and standing and (waiver := self._own_toll()):
            return [t.Effect(standing.key, rules=(waiver,))]
        limit = self.once() or self.limit
        cost = self._extra_cost() or self._restriction() if heading.sort == "effect" and not heading.names[0] else None
        if cost and not self.take("."):
            return None
        steps = self.priced_steps()
        limit = self.once_more_said() or limit
        if steps and not cost and not heading.names[0] and self.words[self.at] == ".":
            self.at += 1
            cost = self._restriction()
            self.at -= cost is None
        if not steps:
            return [cost] if cost and not self.words[self.at] else None
        if limit and not heading.names[0]:
            return self.refuse(start, "has a limit, and is played only once", "take the limit out")
        return [*filter(None, [cost]), t.Effect(heading.key, tuple(steps), flags=flags, limit=limit)]

    @backtracks
    def _own_toll(self) -> t.Rule | None:
        """`WHEN DESTROYED: You lose no Life for this Soul` has to be at work before the loss."""
        start, found = self.at, self.toll_change() if self.take("you") else None
        noun = self.noun() if found and self.take("for/from") else None
        is_own = noun.cards == THIS if noun else found and not (found[1] or 0) > 0
        return (
            self.toll_rule(found[0], THIS, found[1], start)
            if found and is_own and self.words[self.at] in ("", ".")
            else None
        )

    @backtracks
    def _extra_cost(self) -> t.Effect | None:
        heading = self.lexicon.heading("cost", self.kind)
        said = self.take(_AS_A_COST)
        if self.take("to play/cast/summon/activate"):
            noun = self.noun()
            said = said or "to play" if noun and noun.cards == THIS else ""
        if not heading or not said or not self.take(",|:"):
            return None
        self.take("you must")
        steps = self.chain()
        return t.Effect(heading.key, tuple(steps)) if steps else None

    @backtracks
    def _unheaded(self, standing: Heading | None) -> Effects | None:
        lexicon = self.lexicon
        if cost := self._extra_cost():
            return [cost]
        effect = None if standing else lexicon.heading("effect", self.kind, printed=False)
        if effect and not self._is_about_a_host():
            start, found = self.at, self._body(effect, ())
            if found and self.at_sentence_end():
                return found
            self.back(start)
        heading = standing or lexicon.heading("standing", self.kind)
        start, found = self.at, self._standing(heading) if heading else None
        if found and self.at_sentence_end():
            return found
        self.back(start)
        if found := self.as_ability():
            return found
        self._needs_a_heading()
        return None

    def _is_about_a_host(self) -> bool:
        """Whether a line is for the time that its card is attached, though it could also be read as steps."""
        if not self.lexicon.can_attach:
            return False
        if self.sees("at/during"):
            return not {"next", "this"}.intersection(self.words[: self.at + 8]) and not self.sees(
                "at the end of (the) turn"
            )
        return self.sees("(the) equipped/host/attached/enchanted") and "turn" not in self.words

    def _needs_a_heading(self) -> None:
        start = self.at
        if self.steps() and self.words[self.at] in ("", "."):
            usable = (each for each in self.vocabulary.headings.values() if not each.kinds or self.kind in each.kinds)
            names = sorted(
                (each.names[0] for each in usable if each.sort in ("effect", "ability") and each.names[0]),
                key=lambda name: "play" not in name.lower(),
            )
            hint = f"start it with a heading, such as `{names[0]}:`, or with `Whenever …,`" if names else ""
            self.at += 1
            self.refuse(start, "does not say when it happens", hint, self.at - 1)

    @backtracks
    def _standing(self, heading: Heading) -> Effects | None:
        start = self.at
        zone = self.from_a_zone()
        rules = self._only_if_played() or self.rule()
        if not rules or self.limit:
            return None
        lexicon, is_own = self.lexicon, all(map(self.about_itself, rules))
        zone = zone or (None if is_own else self.zone_of_itself() or _zone_tested(rules))
        if zone is None and is_own and not self.attached and self._is_about_its_cost(rules):
            zone = t.ANYWHERE
        if (
            zone is None
            and not is_own
            and self.kind not in lexicon.staying
            and not lexicon.can_attach
            and lexicon.staying
        ):
            hint = "say how long it holds, as in `this turn`"
            return self.refuse(
                start, f"would never hold, as a {self.noun_for((self.kind,))} does not stay in play", hint
            )
        return [t.Effect(heading.key, rules=tuple(rules), zone=zone)]

    def _is_about_its_cost(self, rules: list[t.Rule]) -> bool:
        price = self.lexicon.play_price
        for node in t.walk(tuple(rules)):
            if isinstance(node, t.Boost) and self.kind not in self.lexicon.staying:
                return True
            if isinstance(node, t.Change) and price and node.number == price.key:
                return True
            if isinstance(node, t.Cant) and price and node.event.verb == price.cost_to:
                return True
            if isinstance(node, t.Whenever):
                return False
        return False

    def _restriction(self) -> t.Effect | None:
        heading = self.lexicon.heading("standing", self.kind)
        rules = self._only_if_played() if heading else None
        return t.Effect(heading.key, rules=tuple(rules), zone=t.ANYWHERE) if heading and rules else None

    @backtracks
    def _only_if_played(self) -> list[t.Rule] | None:
        """`Play this only if you control a Beast.`"""
        price = self.lexicon.play_price
        if not price or not price.cost_to or not self.take("(you) (can/may) (only) play/cast/activate/use"):
            return None
        noun = self.noun()
        self.take("only")
        if "only" not in self.words[: self.at] or (noun and noun.cards != THIS):
            return None
        test = self.opening_condition(True) or (self.condition() if self.take("when") else None)
        return list(self._unless_so(test)) if test else None

    def _unless_so(self, test: t.Condition) -> tuple[t.Rule, ...]:
        """This card can't be played."""
        verb = self.vocabulary.verbs.get((self.lexicon.play_price and self.lexicon.play_price.cost_to) or "")
        cards = [each.name for each in verb.parameters if each.type == "card"] if verb else []
        return (t.While(negated(test), (t.Cant(t.Event(verb.key, ((cards[0], THIS),))),)),) if verb and cards else ()


def _plain_rules(effect: t.Effect) -> bool:
    return bool(effect.rules) and not effect.keyword


def _zone_tested(rules: list[t.Rule]) -> str | None:
    """`At the start of your turn, if this card is in your Abyss, …` has to work from there."""
    for node in t.walk(tuple(rules)):
        if isinstance(node, t.Fits) and node.cards == THIS and len(node.filter.zones) == 1:
            return node.filter.zones[0] if node.filter.zones[0] not in (t.IN_PLAY, t.ATTACHED) else None
    return None
