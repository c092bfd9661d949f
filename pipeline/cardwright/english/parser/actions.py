"""The other things that can be done in any game: counters, control, attaching, choosing, winning."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.counters import Counters
from cardwright.english.parser.reader import CANDIDATE, EACH, THIS, Mention, Noun, backtracks
from cardwright.english.parser.selections import NOT_THIS
from cardwright.english.parser.traits import Trait


class Actions(Counters):
    @backtracks
    def give(self, subject: Noun | None) -> list[t.Step] | None:
        start = self.at
        if subject and subject.has_cards and not subject.cards:
            return None
        if who := self.player():
            outer, self.verb, self.doer = self.doer, "gain", who
            noun = Noun(start, self.at, who=who, has_cards=False)
            steps = self.order("gain", noun) or self.change_counter(noun, who)
            self.doer = outer
            if steps or not self.take("control of"):
                return steps
            cards = self.picked(self.noun())
            return [t.TakeControl(cards, self.duration() or t.PERMANENTLY, who)] if cards else None
        if self.take("control of"):
            cards = self.picked(self.noun())
            who = self.player() if cards and self.take("to") else None
            return [t.TakeControl(cards, self.duration() or t.PERMANENTLY, who)] if cards and who else None
        given = self.objects() or self.chosen()
        if given and given.has_cards:
            self.introduce(given)
            if steps := self.put_marks(given):
                return steps
            traits = self.traits(given, "give")
            if traits and (steps := self._or_else(given, traits)):
                return steps
        self.back(start)
        return self._give_to()

    def _or_else(self, noun: Noun, traits: list[Trait]) -> list[t.Step] | None:
        """`Give a minion +2 Attack or Taunt.`"""
        at = self.at
        others = self.traits(noun, "give") if self.take("or") else None
        if others is None:
            self.back(at)
            return self.as_steps(noun, traits)
        cards, chosen = self.select(noun), replace(noun, cards=self.once_more(noun), count=None)
        for each in traits:
            each.duration = each.duration or others[-1].duration
        first, second = self.as_steps(chosen, traits), self.as_steps(chosen, others)
        if not (cards and first and second):
            return None
        return [*([] if noun.cards else [t.Choose(cards)]), t.Modes((tuple(first), tuple(second)))]

    def _give_to(self) -> list[t.Step] | None:
        """`Give +1/+1 to your minions.`"""
        traits = self.traits(Noun(self.at, kinds=self.lexicon.main), "give")
        noun = self.objects() if traits and self.take("to") else None
        if not traits or not noun:
            return None
        self.introduce(noun)
        self.suffixes(traits, noun, False)
        return self.as_steps(noun, traits)

    @backtracks
    def change_number(self, subject: Noun | None) -> list[t.Step] | None:
        """`Double its ATTACK`, `Set a minion's Health to 1`, `Reduce its cost by 2`, `Swap its Attack and Health`."""
        start, verb = self.at, self.verb
        if subject and subject.has_cards:
            return None
        who = self.possessive()
        self.take("remaining/current" if who else "")
        if who and (counter := self.find(self.lexicon.player_numbers)) and counter[0].sort == "counter":
            amount = (
                self.player_number(who, counter[0]) if verb == "double" else self.amount() if self.take("to") else None
            )
            return (
                [t.ChangeCounter(who, counter[0].key, amount, "add" if verb == "double" else "set")] if amount else None
            )
        self.back(start)
        found = self.numbers_of()
        if found is None:
            return None
        noun, numbers = found
        traits: list[Trait] | None = None
        if verb in ("swap", "switch", "exchange"):
            pairs = zip(numbers, reversed(numbers), strict=True) if len(numbers) == 2 else ()
            traits = [Trait(t.Change(own.key, self.as_it_stands(CANDIDATE, other), "set")) for own, other in pairs]
        elif verb in ("double", "halve"):
            traits = self.changed(numbers, verb)
        elif word := self.take("to|equal to|to be equal to" if verb in ("set", "change", "make") else "by/to"):
            traits = self.changed(numbers, f"{verb} by" if word == "by" else "to")
        if not traits:
            return None
        self.suffixes(traits, noun, False)
        return self.as_steps(noun, traits)

    @backtracks
    def silence(self, subject: Noun | None) -> list[t.Step] | None:
        """`Silence a minion`, `Negate the effects of a Soul`, `Remove Taunt from a minion`."""
        keyword = None
        if (
            self.verb == "silence"
            or self.take("(all) (the) effects/abilities/effect of/from")
            or (self.verb == "remove" and (keyword := self.keyword_name()) and self.take("from"))
        ):
            noun = self.objects()
        else:
            noun = self.possessor()
            noun = noun if self.take("effects/abilities/effect") else None
        if noun is None or (subject and subject.has_cards):
            return None
        if self.verb != "silence":
            traits = [Trait(loses=keyword or "")]
            self.introduce(noun)
            self.suffixes(traits, noun, False)
            return self.as_steps(noun, traits)
        cards = self.picked(noun)
        return [t.Remove(cards, self.duration() or self.lasts or t.PERMANENTLY, modifiers=True)] if cards else None

    @backtracks
    def take_control(self, subject: Noun | None) -> list[t.Step] | None:
        if (self.verb != "steal" and not self.take("control of")) or (subject and subject.has_cards):
            return None
        noun = self.objects()
        if noun and noun.zones and noun.zones != (t.IN_PLAY,):
            cards = self.picked(noun) if self.verb == "steal" and self.lexicon.hand and not noun.cards else None
            return [t.Move(cards, t.Place(self.lexicon.hand, self.again(self.doer)))] if cards else None
        doer, self.doer = self.doer, self.doer if noun and not noun.cards else t.YOU
        cards, self.doer = self.picked(noun), doer
        return (
            [t.TakeControl(cards, self.duration() or self.lasts or t.PERMANENTLY, self.again(doer))] if cards else None
        )

    @backtracks
    def attach(self, subject: Noun | None) -> list[t.Step] | None:
        noun = subject if subject and subject.has_cards else self.this(self.at) if self.sees("to") else self.noun()
        if noun is None or not self.lexicon.can_attach or not self.take("to/onto/with"):
            return None
        is_reversed = self.words[self.at - 1] == "with"
        self.introduce(noun)
        host = self.noun()
        if host is None:
            return None
        noun, host = (host, noun) if is_reversed else (noun, host)
        if (
            self.verb == "move"
            and not noun.attachment
            and not (noun.cards == THIS and self.kind not in self.lexicon.main)
        ):
            return None
        if not host.cards and not host.unique and host.count != t.ONE:
            return self.refuse(host.start, "is more than one card", "a card is attached to one other", host.end)
        if noun.cards == THIS and not host.cards:
            if host.whose == t.OPPONENT and host.other and not self.names:
                host.other = False
            host.where = (NOT_THIS, *host.where) if host.whose != t.OPPONENT and not host.other else host.where
        if self.verb == "move" or (noun.cards == THIS and self.attached):
            host.where += (t.Not(t.Related(CANDIDATE, "is", t.Host())),) * (noun.cards == THIS and host.other)
        cards, to = self.select(noun), self.picked(host)
        searched = [t.Shuffle(self.lexicon.deck)] if noun.zones == (self.lexicon.deck,) and not noun.cards else []
        return [t.Attach(cards, to), *searched] if cards and to else None

    @backtracks
    def swap(self, subject: Noun | None) -> list[t.Step] | None:
        """`Swap this Soul with an adjacent Soul`, `Exchange control of A and B`, `Swap the lanes of 2 Souls`."""
        start = self.at
        self.take("the")
        about = self.take("places/positions/position/control") or (self.find(self.lexicon.slot_words) and "slots")
        if not about or not (self.take("of") or self.sees("with")):
            self.back(start)
        first = subject if subject and subject.has_cards else self.this(start) if self.sees("with") else self.noun()
        if first is None or first.who or first.zones not in ((), (t.IN_PLAY,)):
            return None
        if first.count == t.Number(2) and not first.up_to:
            first.count = t.ONE
            self.take("controlled by the same player|on the same side" if about != "control" else "")
            one = self.picked(first)
            if not isinstance(one, t.Select):
                return None
            # Control is exchanged across the table, and places on one side of it.
            side = t.Fits(CANDIDATE, t.Filter(whose=t.Controller(self.once_more(first))))
            same = () if first.whose else (t.Not(side) if about == "control" else side,)
            where = (*one.filter.where, *same, t.Not(t.Related(CANDIDATE, "is", self.once_more(first))))
            name = self.needed_name(first.start, 2)
            self.mention(replace(first, plural=True), t.Both((self.once_more(first), t.Them(name))))
            return [t.Swap(one, t.Select(replace(one.filter, where=where), t.ONE, name=name))]
        one = self.picked(first)
        second = self.noun() if self.take("with/and") else None
        if not one or not second or second.zones not in ((), (t.IN_PLAY,)) or first.plural:
            return None
        if not second.cards and second.determiner != "some" and not second.unique:
            return None
        if about != "control" and not second.cards and not second.whose and not second.unique:
            second.whose = first.whose or (t.YOU if first.cards == THIS else None)
        other = self.picked(second)
        return [t.Swap(one, other)] if other else None

    @backtracks
    def choose(self, subject: Noun | None) -> list[t.Step] | None:
        start = self.at
        if subject and subject.has_cards:
            return None
        if self.sees("a/an/target") and (who := self.player()):
            return [t.Choose(who)] if getattr(who, "name", 0) else []
        noun = self.objects()
        if noun is None or noun.who:
            return None
        self.among_those_shown(noun)
        if noun.any_card and not (noun.kinds or noun.zones or noun.among or noun.whose or noun.where):
            return self.refuse(start, "does not say where it is", "say `in your hand`, or `in play`")
        if noun.cards and not isinstance(noun.cards, t.Top):
            self.introduce(noun)
            return []
        cards = self.picked(noun)
        return [t.Choose(cards)] if cards else None

    @backtracks
    def fate(self, subject: Noun | None) -> list[t.Step] | None:
        if subject and subject.has_cards:
            return None
        if self.verb in ("win", "lose") and (
            self.take("the game/duel") or (subject and self.words[self.at] in ("", "."))
        ):
            return [t.Fate(self.doer, "wins" if self.verb == "win" else "loses")]
        if self.verb in ("take", "get", "gain") and self.take("an extra/additional turn|another turn"):
            self.take("after this one/turn")
            return [t.Fate(self.doer, "takes an extra turn")]
        who = self.possessive() if self.verb == "skip" else None
        return [t.Fate(who, "skips a turn")] if who and self.take("next turn") else None

    @backtracks
    def roll(self, subject: Noun | None) -> list[t.Step] | None:
        start = self.at
        sides = 6 if self.take("a/1/one die/dice|a six sided die") else 0
        if (
            not sides
            and self.take("a") is not None
            and self.words[self.at][:1] == "d"
            and self.words[self.at][1:4].isdecimal()
        ):
            sides = int(self.words[self.at][1:4]) if len(self.words[self.at]) < 5 else 0
            self.at += 1
        if self.verb in ("flip", "toss"):
            sides = 2 if self.at == start + 1 and self.take("coin") else 0
        if sides < 2 or subject:
            return None
        name = self.needed_name(start)
        self.mentions.append(
            Mention(start, self.at, t.ThatMany(name), "number", "coin" if self.verb != "roll" else "die")
        )
        return [t.Remember(t.Roll(sides), name)]

    @backtracks
    def run(self, subject: Noun | None) -> list[t.Step] | None:
        """`Trigger a friendly minion's Deathrattle`, `Activate the ON PLAY effect of another Soul`."""
        start = self.at
        heading = self.find(self.lexicon.headings) if self.take("the") else None
        if heading:
            self.take("effect/effects/ability/abilities")
            noun = self.noun() if self.take("of") else None
        else:
            self.back(start)
            noun = self.possessor()
            heading = self.find(self.lexicon.headings)
            self.take("effect/effects/ability/abilities")
        cards = self.picked(noun) if heading and heading.sort == "effect" and subject is None else None
        if heading and heading.gone and self.verb == "copy":
            return self.refuse(start, "may be gained, or carried out now", "say `trigger`")
        return [t.Run(cards, heading.key)] if cards else None

    def is_everyone(self, who: t.Who | None) -> bool:
        return who == EACH or who == t.Players("opponents")
