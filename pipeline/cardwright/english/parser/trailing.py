"""What follows a clause: `for each`, `if`, `unless`, `at the end of the turn`, `where X is`."""

from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.clauses import Clauses
from cardwright.english.parser.reader import EACH_IN_TURN, Noun, X, backtracks
from cardwright.english.parser.trees import multiplied, names_used, negated, nodes, swapped

_CONDITIONS = "(only) if|while|as long as|provided (that)"


class Trailing(Clauses):
    #: The last `for each` that followed a clause, and where it ended.
    factor: tuple[int, t.Amount] = (-1, t.ONE)

    @backtracks
    def _plus_for_each(self, step: t.Step) -> t.Step | None:
        """`Deal 1 damage to a minion, plus 1 for each Beast you control.`"""
        extra = self.term() if self.take("(,) plus (an) (additional/extra)") else None
        numbers = [(key, value) for key, value in getattr(step, "arguments", ()) if isinstance(value, t.Amount)]
        if not extra or not isinstance(step, t.Act) or len(numbers) != 1:
            return None
        self.take("more/additional/extra")
        for frame in self.lexicon.orders.get(self.verb, ()):
            for part in frame.parts if frame.verb.key == step.verb else ():
                if isinstance(part, tuple) and part.unit:
                    self.find(part.unit)
        if not (factor := self.for_each()):
            return None
        total = t.Arithmetic(numbers[0][1], "+", t.Arithmetic(extra, "*", factor))
        return replace(step, arguments=tuple((dict(step.arguments) | {numbers[0][0]: total}).items()))

    def after_the_verb(self, steps: list[t.Step]) -> list[t.Step]:
        """`for each Soul`, `twice`, `where X is…`."""
        word = self.words[self.at]
        if word in ("for", "per") and steps and (factor := self.for_each()):
            steps, self.factor = self.so_many_times(steps, factor), (self.at, factor)
        elif word in (",", "plus") and len(steps) == 1 and (more := self._plus_for_each(steps[0])):
            steps = [more]
        elif word == "twice" or (self.words[self.at + 1] == "times" and self.numbers[self.at]):
            count = 2 if word == "twice" else self.numbers[self.at] or 1
            self.at += 1 if word == "twice" else 2
            steps = [t.Repeat(t.Number(count), tuple(steps))]
        if self.words[self.at] in (",", "(", "up", "to") and len(steps) == 1 and (capped := self._at_most(steps[0])):
            steps = [capped]
        return self.with_x(steps)

    @backtracks
    def _at_most(self, step: t.Step) -> t.Step | None:
        """`Draw a card for each Beast you control (max 3).`"""
        numbers = [(key, value) for key, value in getattr(step, "arguments", ()) if isinstance(value, t.Amount)]
        if not isinstance(step, t.Act) or len(numbers) != 1 or isinstance(numbers[0][1], t.Number):
            return None
        most = self.cap()
        capped = {numbers[0][0]: t.Arithmetic(numbers[0][1], "min", most)} if most else {}
        return replace(step, arguments=tuple((dict(step.arguments) | capped).items())) if most else None

    def with_x(self, value: list) -> list:  # type: ignore[type-arg]
        at = self.at
        if self.words[at] in (",", "where", "(") and (said := self.take("(,) where x is/equals (equal) (to)|( x is")):
            amount = self.amount()
            if amount and (said[0] != "(" or self.take(")")) and X in nodes(value):
                return swapped(value, X, amount)
            self.back(at)
        return value

    def so_many_times(self, steps: list[t.Step], factor: t.Amount) -> list[t.Step]:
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
        return found and self.delayed(found, steps)

    @backtracks
    def _next_turn(self, steps: list[t.Step]) -> tuple[t.Event, str] | None:
        """`Gain 1 SP next turn` is done as that player's turn starts."""
        subject = self.previous[0]
        whose = (self.possessive() if self.take("on/during") else None) or (subject.who if subject else t.YOU)
        if not whose or whose not in (t.YOU, t.OPPONENT) or not self.take("next turn") or not is_for_players(steps):
            return None
        return t.Event(t.TURN_STARTS, (("player", whose),)), "next"

    def delayed(self, when: tuple[t.Event, str], steps: list[t.Step]) -> list[t.Step] | None:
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


def is_for_players(steps: list[t.Step]) -> bool:
    simple = all(isinstance(step, t.Act | t.ChangeCounter) for step in steps)
    return simple and not any(isinstance(node, t.Cards) for node in nodes(steps))
