"""How clauses make sentences, and sentences make an effect.

A `may` or an `if` reaches to the end of its sentence, unless brackets stop it sooner.
"""

from cardwright.english import tree as t
from cardwright.english.parser.reader import Mention, Noun, backtracks
from cardwright.english.parser.trailing import Trailing, is_for_players
from cardwright.english.parser.trees import multiplied, names_given, names_used, swapped

JOINTS = ",|then|and (then)|, then (,)|, and (then)|; (then)|, but|but"


class Sentences(Trailing):
    @backtracks
    def chain(self, trailing: bool = True) -> list[t.Step] | None:
        """The rest of a sentence. Without `trailing`, an `if` or a time that follows its last clause is left."""
        steps: list[t.Step] = []
        joint, at, clauses, counted = "", self.at, 0, False
        while True:
            more = self._opening() if self.words[self.at] in _OPENINGS else None
            if more is not None:
                return steps + more
            first = self.at
            more = self.clause(joint)
            if more is None:
                self.back(at)
                return steps if clauses else None
            has_no_verb = self.words[first][:1] == "+" or self.numbers[first] is not None
            if self.factor[0] == self.at and steps and has_no_verb and self.previous[0] is None and not counted:
                # `+1 Card and +1 Armor per card discarded`: the two are one phrase, unless a comma parts them.
                steps = self.so_many_times(steps, self.factor[1]) if joint == "and" or self.fork() else steps
            counted = counted or self.factor[0] == self.at
            more, clauses = self._alternatives(more), clauses + 1
            if trailing and self.words[self.at] in _TRAILING and self.words[self.at : self.at + 2] != [",", "then"]:
                at = self.at
                # In `It gains Charge and dies at the end of the turn`, the gift would be of no use by then.
                is_given = (
                    self.words[at] == "at" and steps and isinstance(steps[-1], t.Grant | t.Modify | t.TakeControl)
                )
                both = (
                    joint in ("and", ",", ", and") and not is_given and self.trailing(more, look=True) and self.fork()
                )
                self.at = at
                steps, more = ([], steps + more) if both else (steps, more)
                more = self.trailing(more)
            steps = self._together(steps, more) if self.names and steps else steps + more
            at = self.at
            joint = self.take(JOINTS) or ("and" if self.words[at][:1] == "+" and self.verb == "+" else "")
            if not joint:
                return steps

    def _together(self, steps: list[t.Step], more: list[t.Step]) -> list[t.Step]:
        """In `Each player discards their hand, then draws that many cards`, each has a number of their own."""
        subject = self.previous[0]
        if not subject or not subject.who or not self.is_everyone(subject.who):
            return steps + more
        if names_used(more).isdisjoint(names_given(steps[-1])):
            return steps + more
        player, body = t.ThatPlayer(self.name_at(self.at, 5)), list[t.Step]()
        for step in (steps[-1], *more):
            if isinstance(step, t.ForEach) and step.of == subject.who:
                body += swapped(step.steps, t.ThatPlayer(step.name), player)
            elif isinstance(step, t.Act) and step.arguments[0][1] == subject.who:
                body.append(swapped(step, subject.who, player))
            else:
                return steps + more
        return [*steps[:-1], t.ForEach(subject.who, player.name, tuple(body))]

    def _alternatives(self, steps: list[t.Step]) -> list[t.Step]:
        """`Draw a card or gain 2 Life.`"""
        modes, (subject, verb, _), known = [tuple(steps)], self.previous, len(self.mentions)
        while self.words[self.at] in ("or", ","):
            at = self.at
            more = self.clause("and") if self.take("(,) or") else None
            if not more or (subject and self.is_everyone(subject.who)):
                self.back(at)
                break
            modes.append(tuple(more))
        who = self.again(subject.who) if len(modes) > 1 and subject and subject.who and not subject.has_cards else t.YOU
        if len(modes) == 1:
            return steps
        # Later words cannot point back into what may not have been chosen.
        self.mentions[known:] = [each for each in self.mentions[known:] if each.sort in ("fork", "pick")]
        self.mentions = [each for each in self.mentions if each.sort != "number" or each.unit]
        if len(modes) == 2 and self.lexicon.verbs.get(verb) in ("pay", "discard", "sacrifice", "spend"):
            return [t.Pay(modes[0], (), modes[1], who)]  # one who cannot do the first has no choice
        return [t.Modes(tuple(modes), who=who)]

    @backtracks
    def _opening(self) -> list[t.Step] | None:
        """What reaches to the end of its sentence."""
        for read in _OPENINGS[self.words[self.at]]:
            if (steps := read(self)) is not None:
                self.previous = None, "", False
                return steps
        return None

    @backtracks
    def _if(self) -> list[t.Step] | None:
        test = self.opening_condition(False)
        joint = self.take(",|:|then|, then (,)|; (then)") if test else ""
        steps = self.chain() if joint else None
        return [t.If(test, tuple(steps))] if test and steps else None

    @backtracks
    def _delay(self) -> list[t.Step] | None:
        found = self.turn_event()
        if found is None and self.take("next turn ,|on/during your next turn ,"):
            steps = self.chain()
            return (
                self.delayed((t.Event(t.TURN_STARTS, (("player", t.YOU),)), "next"), steps)
                if steps and is_for_players(steps)
                else None
            )
        steps = self.chain() if found and self.take(",|:") else None
        return self.delayed(found, steps) if found and steps else None

    @backtracks
    def _may(self) -> list[t.Step] | None:
        start = self.at
        if "may" not in self.words[start + 1 : start + 7] and self.words[start + 1] != "can":
            return None
        who = self.player()
        word = self.take(
            "may/can (also/then) (choose) (to)" if self.words[self.at + 2] == "to" else "may/can (also/then)"
        )
        if who is None or not word or self.sees("not/only"):
            return None
        if word.endswith("choose"):
            self.at -= 1
        each, outer = self.is_everyone(who), self.doer
        name = self.needed_name(start, 6) if each else 0
        asked = t.ThatPlayer(name) if each else who
        self.doer = self.again(asked)
        if each:
            self.mentions.append(Mention(start, self.at, asked, "player"))
        steps = self._offer(asked, word.startswith("can"))
        self.doer = outer
        return [t.ForEach(who, name, tuple(steps))] if each and steps else steps

    def _offer(self, who: t.Who, semicolon_ends_cost: bool) -> list[t.Step] | None:
        start = self.at
        steps = self.clause() if semicolon_ends_cost else None
        if not steps or self.words[self.at] != ";" or isinstance(steps[-1], t.Choose):
            self.back(start)
            steps = self.chain(trailing=False)
        if not steps:
            return None
        at = self.at
        if self.take("to|:|;|in order to") and (then := self.chain()):
            return [t.Pay(tuple(steps), tuple(then), who=who)]
        self.back(at)
        if self.take("by") and self.words[self.at].endswith("ing"):
            self.at += 1
            cost = self._verb_phrase(self.lexicon.verbs.get(self.words[self.at - 1], ""), None)
            return [t.Pay(tuple(cost), tuple(steps), who=who)] if cost else None
        self.back(at)
        return self.trailing([t.Pay((), tuple(steps), who=who)])

    @backtracks
    def _each(self) -> list[t.Step] | None:
        """`For each Undead in your Abyss, …`"""
        start = self.at
        factor = self.for_each()
        if factor is None or not self.take(JOINTS):
            return None
        name = self.name_at(start)
        if (
            isinstance(factor, t.Count) and "it" in self.words[self.at :] + self.words[self.at :][:0]
        ) or "its" in self.words[self.at :]:
            self.mention(Noun(start), t.Them(name))
        steps = self.chain()
        if not steps:
            return None
        if name and isinstance(factor, t.Count) and name in names_used(steps):
            return [t.ForEach(factor.of, name, tuple(steps))]
        scaled = [multiplied(step, factor) for step in steps]
        return (
            self.so_many_times(steps, factor)
            if len(steps) == 1 or not all(scaled)
            else [t.Repeat(factor, tuple(steps))]
        )

    @backtracks
    def _modes(self) -> list[t.Step] | None:
        who = t.YOU if self.words[self.at] == "choose" else self.player()
        if who is None or self.is_everyone(who) or not self.take("choose/chooses|may choose"):
            return None
        up_to = bool(self.take("up to")) or self.words[self.at - 2] == "may"
        count = self.numbers[self.at] if self.words[self.at] not in ("a", "an") else None
        count, self.at = (1, self.at) if self.sees(":|-") else (count, self.at + 1)
        if not count or not (0 < count < 9):
            return None
        both = self.take("or both/more")
        self.take("(of) (the/these) (following) (effect/effects/options)")
        self.take(", the choices must be different|( the choices must be different )|different options/effects")
        random = bool(self.take("at random"))
        if not self.take(":|-|.|,") and not self.sees("•"):
            return None
        modes: list[tuple[t.Step, ...]] = []
        known = len(self.mentions)
        bullets = self.words[self.at] if self.words[self.at] in ("•", "-") else ""
        while True:
            at = self.at
            parted = self.take((bullets and f"(./;/,) (or) {bullets}") or "(./;/,) or|;|.|,|/")
            self.take("either" if not modes else "")
            steps = self._mode(bool(bullets)) if parted or not modes else None
            if steps is None:
                self.back(at)
                break
            del self.mentions[known:]
            modes += steps[0].modes if len(steps) == 1 and isinstance(steps[0], t.Modes) else [tuple(steps)]
        if len(modes) < 2 or count > len(modes) or both:
            return None
        return [t.Modes(tuple(modes), count, up_to, who, random)]

    def _mode(self, bulleted: bool) -> list[t.Step] | None:
        """A `;` or the comma of a list ends it."""
        start = self.at
        end = next(at for at in range(start, len(self.words)) if self.words[at] in ("", ";", "•"))
        rest = self.words[start:end]
        if not bulleted and self.words[end] != ";" and ";" not in self.words[:start]:
            ors = [at for at in range(start, end) if self.words[at : at + 2] == [",", "or"]]
            commas = [at for at in range(start, ors[0] + 1) if self.words[at] == ","] if ors else []
            end = next((at for at in commas if self.words[at + 1] not in ("then", "and") and rest[0] != "if"), end)
        kept, self.words[end] = self.words[end], ""
        try:
            return self.steps() if bulleted or kept == ";" else self.chain()
        finally:
            self.words[end] = kept

    @backtracks
    def _either(self) -> list[t.Step] | None:
        self.at += 1
        steps = self.chain()
        return steps if steps and isinstance(steps[0], t.Modes) else None

    def _passing(self) -> list[t.Step] | None:
        return self.passing_rule()


_S = Sentences
_OPENINGS = {
    **dict.fromkeys(("you", "each", "target", "its", "that", "they", "any", "an"), (_S._may,)),
    **dict.fromkeys(("when", "whenever", "this", "until", "prevent", "every"), (_S._passing,)),
    **dict.fromkeys(("while", "as", "in", "only"), (_S._if,)),
    "each": (_S._may, _S._passing),
    "you": (_S._may, _S._modes),
    "your": (_S._may, _S._modes),
    "the": (_S._may, _S._passing),
    "if": (_S._if, _S._passing),
    "during": (_S._if, _S._delay, _S._passing),
    "after": (_S._delay, _S._passing),
    "at": (_S._delay,),
    "on": (_S._delay,),
    "next": (_S._delay,),
    "for": (_S._each, _S._passing),
    "per": (_S._each,),
    "choose": (_S._modes,),
    "either": (_S._either,),
}
_TRAILING = frozenset(("if", "unless", "while", "as", "at", "in", "during", ",", "but", "only", "on", "after", "next"))
