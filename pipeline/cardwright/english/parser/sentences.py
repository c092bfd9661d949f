"""How clauses make sentences, and sentences make an effect.

A `may` or an `if` reaches to the end of its sentence, unless brackets stop it sooner.
"""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.clauses import Clauses
from cardwright.english.parser.reader import EACH_IN_TURN, Mention, Noun, X, backtracks
from cardwright.english.parser.trees import multiplied, names_given, names_used, negated, nodes, swapped

JOINTS = ",|then|and (then)|, then (,)|, and (then)|; (then)|, but|but"
_CONDITIONS = "(only) if|while|as long as|provided (that)"


class Sentences(Clauses):
    @backtracks
    def chain(self, trailing: bool = True) -> list[t.Step] | None:
        """The rest of a sentence. Without `trailing`, an `if` or a time that follows its last clause is left."""
        steps: list[t.Step] = []
        joint, at, clauses = "", self.at, 0
        while True:
            more = self._opening() if self.words[self.at] in _OPENINGS else None
            if more is not None:
                return steps + more
            more = self.clause(joint)
            if more is None:
                self.back(at)
                return steps if clauses else None
            more, clauses = self._alternatives(more), clauses + 1
            if trailing and self.words[self.at] in _TRAILING and self.words[self.at : self.at + 2] != [",", "then"]:
                at = self.at
                both = joint in ("and", ",", ", and") and self.trailing(more, look=True) and self.fork()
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

    def after_the_verb(self, steps: list[t.Step]) -> list[t.Step]:
        """`for each Soul`, `twice`, `where X is…`."""
        word = self.words[self.at]
        if word in ("for", "per") and steps and (factor := self.for_each()):
            steps = self._for_each(steps, factor)
        elif word == "twice" or (self.words[self.at + 1] == "times" and self.numbers[self.at]):
            count = 2 if word == "twice" else self.numbers[self.at] or 1
            self.at += 1 if word == "twice" else 2
            steps = [t.Repeat(t.Number(count), tuple(steps))]
        return self.with_x(steps)

    def with_x(self, value: list) -> list:  # type: ignore[type-arg]
        at = self.at
        if self.words[at] in (",", "where", "(") and (said := self.take("(,) where x is/equals (equal) (to)|( x is")):
            amount = self.amount()
            if amount and (said[0] != "(" or self.take(")")) and X in nodes(value):
                return swapped(value, X, amount)
            self.back(at)
        return value

    def _for_each(self, steps: list[t.Step], factor: t.Amount) -> list[t.Step]:
        one = multiplied(steps[0], factor) if len(steps) == 1 else None
        return [one or t.Repeat(factor, tuple(steps))]

    def trailing(self, steps: list[t.Step], look: bool = False) -> list[t.Step]:
        """With the `if`, `unless` or `at the end of the turn` that follows. With `look`, nothing if there is none."""
        at = self.at
        changed = self._unless(steps) or self._only_if(steps) or self._later(steps)
        if look:
            self.back(at)
        return changed or ([] if look else steps)

    @backtracks
    def _only_if(self, steps: list[t.Step]) -> list[t.Step] | None:
        self.take(", but|but")
        test = self.opening_condition(False)
        return self.guarded(steps, test) if test else None

    def guarded(self, steps: list[t.Step], test: t.Condition) -> list[t.Step]:
        ordered = self.picked_first(steps, names_used(test)) if self.names else steps
        if len(ordered) == len(steps) and ordered != steps and isinstance(loop := ordered[0], t.ForEach):
            return [replace(loop, steps=(t.If(test, loop.steps),))]
        first = len(ordered) - len(steps)
        return [*ordered[:first], t.If(test, tuple(ordered[first:]))]

    @backtracks
    def opening_condition(self, standing: bool) -> t.Condition | None:
        start, word = self.at, self.take(_CONDITIONS)
        if not word:
            return self.state_of(Noun(start, who=t.YOU, has_cards=False)) or self.whose_turn()
        test = self._chance() or self.condition()
        if test and "if" not in word and not standing and not isinstance(test, t.Holds):
            return self.refuse(start, "promises what lasts, and this is tested once", "say `if`", start + 1)
        return test

    @backtracks
    def _chance(self) -> t.Condition | None:
        """`heads`, `you roll 4 or more`."""
        mention = self.last("number")
        if mention is None or mention.role not in ("coin", "die"):
            return None
        if mention.role == "coin":
            side = self.take(
                "(it) (is/lands/comes) (up/on) heads/tails|the result is heads/tails|you win/lose (the) flip"
            )
            return (
                t.Compare(mention.value, "==", t.Number(1 if "heads" in side or "win" in side else 2)) if side else None
            )
        bounds = self.bounds() if self.take("you roll/rolled (a)|it is (a)|the result is (a)") else None
        return bounds and (t.AllOf(tuple(tests)) if len(tests := bounds.of(mention.value)) > 1 else tests[0])

    @backtracks
    def _unless(self, steps: list[t.Step]) -> list[t.Step] | None:
        if not self.take("(,) unless"):
            return None
        if test := self.condition():
            return self.guarded(steps, negated(test))
        subject = self.previous[0]
        is_each = subject is not None and self.is_everyone(subject.who) and self.sees("they|that player")
        if is_each:
            self.at += 1 if self.words[self.at] == "they" else 2
        who = EACH_IN_TURN if is_each else self.player()
        if who is None or self.is_everyone(who):
            return None
        name, doer = self.needed_name(self.at, 6) if is_each else 0, self.doer
        cost = self.done_by(Noun(self.at, self.at, who=who, has_cards=False), True)
        self.doer = doer
        if not cost:
            return None
        if is_each and subject and subject.who:
            each = swapped(t.Pay(tuple(cost), (), tuple(steps), who), subject.who, who)
            plain = not any(isinstance(step, t.ForEach) for step in steps)
            return [t.ForEach(subject.who, name, (swapped(each, who, t.ThatPlayer(name)),))] if plain else None
        ordered = self.picked_first(steps, names_used((who, *cost))) if self.names else steps
        first = len(ordered) - len(steps)
        if ordered != steps and not first and isinstance(loop := ordered[0], t.ForEach):
            return [replace(loop, steps=(t.Pay(tuple(cost), (), loop.steps, who),))]
        return [*ordered[:first], t.Pay(tuple(cost), (), tuple(ordered[first:]), who)]

    @backtracks
    def _later(self, steps: list[t.Step]) -> list[t.Step] | None:
        found = self.turn_event() or self._next_turn(steps)
        return found and self._delayed(found, steps)

    @backtracks
    def _next_turn(self, steps: list[t.Step]) -> tuple[t.Event, str] | None:
        """`Gain 1 SP next turn` is done as that player's turn starts."""
        subject = self.previous[0]
        whose = (self.possessive() if self.take("on/during") else None) or (subject.who if subject else t.YOU)
        if not whose or whose not in (t.YOU, t.OPPONENT) or not self.take("next turn") or not _is_for_players(steps):
            return None
        return t.Event(t.TURN_STARTS, (("player", whose),)), "next"

    def _delayed(self, when: tuple[t.Event, str], steps: list[t.Step]) -> list[t.Step] | None:
        event, which = when
        # `the attacker` and `target Soul` are settled now, and not when the time comes.
        settled = [
            each for each in self.mentions if each.role == "picked" and self.words[each.start] in ("the", "target")
        ]
        names = {self.recall(each).name for each in settled if isinstance(each.value, t.Them)}
        ordered = self.picked_first(steps, names)
        picks, steps = ordered[: len(ordered) - len(steps)], ordered[len(ordered) - len(steps) :]
        if which in ("each", "every"):
            return [*picks, t.Lasting((t.Whenever(event, tuple(steps)),), self.lasts)] if self.lasts else None
        whose = dict(event.arguments).get("player")
        lasts = t.PERMANENTLY if event.verb in (t.TURN_STARTS, t.TURN_ENDS) else t.THIS_TURN
        if which == "next" and event.verb == t.TURN_ENDS and "turn" in self.words:
            if not isinstance(whose, t.Who):
                return None
            lasts = t.Duration("during next turn", whose)
        return [*picks, t.Lasting((t.Whenever(event, tuple(steps)),), lasts, once=True)]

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
            return self._delayed((t.Event(t.TURN_STARTS, (("player", t.YOU),)), "next"), steps) if steps and _is_for_players(steps) else None
        steps = self.chain() if found and self.take(",|:") else None
        return self._delayed(found, steps) if found and steps else None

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
        return self._for_each(steps, factor) if len(steps) == 1 or not all(scaled) else [t.Repeat(factor, tuple(steps))]

    @backtracks
    def _modes(self) -> list[t.Step] | None:
        who = t.YOU if self.words[self.at] == "choose" else self.player()
        if who is None or self.is_everyone(who) or not self.take("choose/chooses|may choose"):
            return None
        up_to = bool(self.take("up to")) or self.words[self.at - 2] == "may"
        count = self.numbers[self.at] if self.words[self.at] not in ("a", "an") else None
        self.at += 1
        if not count or not (0 < count < 9):
            return None
        both = self.take("or both/more")
        self.take("(of) (the/these) (following) (effect/effects/options)")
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


def _is_for_players(steps: list[t.Step]) -> bool:
    simple = all(isinstance(step, t.Act | t.ChangeCounter) for step in steps)
    return simple and not any(isinstance(node, t.Cards) for node in nodes(steps))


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
