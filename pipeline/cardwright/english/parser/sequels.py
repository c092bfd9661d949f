"""Sentences that go on from the one before: `If you do`, `Otherwise`, `… instead`, `Repeat this`."""

from collections.abc import Callable
from dataclasses import replace

from cardwright.english import tree as t
from cardwright.english.parser.reader import backtracks
from cardwright.english.parser.sentences import Sentences
from cardwright.english.parser.trees import names_given, names_used, rebuilt

Steps = list[t.Step]


class Sequels(Sentences):
    def steps(self) -> Steps | None:
        first = self.chain()
        return None if first is None else self.more_steps(first)

    def priced_steps(self) -> list[t.Step] | None:
        """Outside an ability, `Discard a card: Draw 2 cards` and `Discard a card to draw 2` do the one if the other."""
        first = self.chain()
        if first is None:
            return None
        at = self.at
        if first and self.take(":|to") and (then := self.steps()):
            return [t.Pay(tuple(first), tuple(then), optional=False)]
        self.back(at)
        return self.more_steps(first)

    def more_steps(self, last: Steps) -> Steps:
        """`last` is the sentence that has been read."""
        before: Steps = []
        while self.words[self.at]:
            at = self.at
            self.lasts = None
            stop = self.take(".") or (self.words[at - 1] in ('"', ")") and self.words[at - 2] == ".")
            if not self.words[self.at]:
                self.at = at
                break
            self.take("" if stop else "(,/;) and|,/;")
            if changed := self._sequel(last) if self.at > at or stop else None:
                last = changed
                continue
            self.take("then (,)|also (,)|afterwards/afterward/next/finally ,|after that ,")
            more = self.chain() if stop else None
            if more is None or not self.at_sentence_end():
                self.back(at)
                break
            if nested := self.names and _inside(last, more):
                last = nested
            else:
                before, last = before + last, more
        return before + last

    def at_sentence_end(self) -> bool:
        word = self.words[self.at]
        return word in ("", ".", ")", ";", ",", "•", "(", '"', "and") or self.words[self.at - 2] == "."

    @backtracks
    def _sequel(self, last: Steps) -> Steps | None:
        if not last:
            return None
        start = self.at
        if said := self.take(
            "if/when you/they do (not/so)|if you/they can not|if that player does (not)|if your opponent does (not)"
            "|if you/they did (not)"
        ):
            self.take(", (then)|then")
            if then := self.chain():
                changed = _changed(last, lambda step: _outcome(step, then, said.endswith("not")))
                return changed or _as_cost(last, then, said)
            self.back(start)
        if self.take("otherwise|if not|else"):
            self.take(",")
            steps = self.chain()
            self.take("instead")
            found = steps and _changed(last, lambda step: _otherwise(step, steps))
            return found or self.refuse(
                start, "does not follow a sentence that starts with `If`", "put the condition first", start + 1
            )
        if self.take("you may choose (a) new target/targets for the/that copy|you may choose (a) new target/targets"):
            # A copy is carried out anew, so it makes its own choices anyway.
            return last if isinstance(last[-1], t.Act) and self.lexicon.says(last[-1].verb, "copy") else None
        return self._repeat(last) or self._instead(last)

    @backtracks
    def _repeat(self, last: Steps) -> Steps | None:
        if not self.take("(then) repeat (this/that) (process/effect)|do this/it/that"):
            return None
        count = self.for_each()
        if count is None:
            number = 2 if self.take("twice") else self.numbers[self.at]
            self.at += self.words[self.at - 1] != "twice" and number is not None
            said = self.take("more time/times|again|once (more)") or (number and self.take("more"))
            count = t.Number(number or 1) if said or (number is None and self.at_sentence_end()) else None
        return [t.Repeat(t.Arithmetic(t.ONE, "+", count), tuple(last))] if count else None

    @backtracks
    def _instead(self, last: Steps) -> Steps | None:
        """`Deal 2 damage to a minion. If you control a Beast, deal 4 instead.`"""
        end = next(at for at in range(self.at, len(self.words)) if self.words[at] in ("", "."))
        if "instead" not in self.words[self.at : end]:
            return None
        self.needed_name(0)
        test = self.opening_condition(False)
        if test and not self.take(",|:"):
            return None
        early = self.take("instead")
        self.lasts = getattr(last[-1], "duration", None)
        steps = self._other_number(last) or self._other_size(last) or self.chain(trailing=False)
        self.lasts = None
        if not steps or not (early or self.take("instead")):
            return None
        at = self.at
        more = self.chain(trailing=False) if test and self.take("(,) and|, then") else None
        if more is None:
            self.back(at)
        steps += more or []
        test = test or self.opening_condition(False)
        if test is None:
            return None
        ordered = self.picked_first(last, names_used((test, *steps)))
        first = len(ordered) - len(last)
        chosen = [step for step in ordered[first:] if isinstance(step, t.Choose)]
        usual = tuple(step for step in ordered[first:] if not isinstance(step, t.Choose))
        if (ordered != last and not first) or any(isinstance(step, t.Pay | t.If) for step in usual):
            return None
        return [*ordered[:first], *chosen, t.If(test, tuple(steps), usual)]

    @backtracks
    def _other_number(self, last: Steps) -> Steps | None:
        """The same step, with all but its number left unsaid."""
        act = last[-1]
        self.take("it/this")
        verb = self.lexicon.verbs.get(self.words[self.at], "")
        if not isinstance(act, t.Act) or not self.lexicon.says(act.verb, verb) or len(last) > 1:
            return None
        self.at += 1
        amount = self.amount()
        for frame in self.lexicon.frames[verb]:
            for part in frame.parts if frame.verb.key == act.verb else ():
                if isinstance(part, tuple) and part.unit:
                    self.find(part.unit)
        keys = [key for key, value in act.arguments if isinstance(value, t.Amount)]
        if not amount or len(keys) != 1 or not (self.sees("instead") or self.words[self.at] in ("", ".")):
            return None
        arguments = {key: self._as_spoken_of(value) for key, value in act.arguments}
        return [replace(act, arguments=tuple((arguments | {keys[0]: amount}).items()))]

    @backtracks
    def _other_size(self, last: Steps) -> Steps | None:
        """`summon two instead`, `give it +4 instead`."""
        step, creates = last[-1], self.take("summon/create")
        noun = self.reference() if not creates and self.take("give") else None
        number = self.numbers[self.at]
        if not number or len(last) > 1 or self.words[self.at + 1] != "instead":
            return None
        self.at += 1
        if creates and isinstance(step, t.Create):
            return [replace(step, count=t.Number(number))]
        if noun and noun.cards and isinstance(step, t.Modify) and len(step.changes) == 1:
            return [t.Modify(noun.cards, (replace(step.changes[0], amount=t.Number(number)),), step.duration)]
        return None

    def _as_spoken_of(self, value: t.Argument) -> t.Argument:
        """What the condition has pointed to is picked before it is tested, and not again."""
        if not isinstance(value, t.Select) or value.players:
            return value
        them = t.Them(value.name)
        return them if any(each.role == "pronoun" and each.value == them for each in self.mentions) else value


def _changed(steps: Steps | tuple[t.Step, ...], change: Callable[[t.Step], t.Step | None]) -> Steps | None:
    """With a change to the last step, or else to the last step inside that one."""
    if not steps:
        return None
    last = steps[-1]
    new = change(last)
    if new is None and isinstance(last, t.If | t.Pay):
        branch = "otherwise" if last.otherwise else "then"
        inner = _changed(getattr(last, branch), change)
        new = replace(last, **{branch: tuple(inner)}) if inner else None  # type: ignore[arg-type]
    elif new is None and isinstance(last, t.ForEach) and (inner := _changed(last.steps, change)):
        new = replace(last, steps=tuple(inner))
    return [*steps[:-1], new] if new else None


def _outcome(step: t.Step, steps: Steps, denied: bool) -> t.Step | None:
    if not isinstance(step, t.Pay):
        return None
    if not step.cost:
        step = replace(step, cost=step.then, then=())
    if denied:
        return replace(step, otherwise=step.otherwise + tuple(steps))
    return replace(step, then=step.then + tuple(steps))


def _as_cost(last: Steps | tuple[t.Step, ...], steps: Steps, said: str) -> Steps:
    """`Sacrifice a Soul. If you do, …`"""
    if isinstance(inner := last[-1], t.If) and not inner.otherwise:
        return [*last[:-1], replace(inner, then=tuple(_as_cost(inner.then, steps, said)))]
    first = len(last) - 1 - (isinstance(last[-1], t.Shuffle) and len(last) > 1)
    then, otherwise = ((), tuple(steps)) if said.endswith("not") else (tuple(steps), ())
    return [*last[:first], t.Pay(tuple(last[first:]), then, otherwise, optional=False)]


def _otherwise(step: t.Step, steps: Steps) -> t.Step | None:
    if isinstance(step, t.Pay) and not step.cost and not any(isinstance(each, t.If) for each in step.then[-1:]):
        return _outcome(step, steps, True)
    if isinstance(step, t.Pay) and (not step.cost or isinstance(step.then[-1] if step.then else None, t.If)):
        return None
    return replace(step, otherwise=tuple(steps)) if isinstance(step, t.If | t.Pay) and not step.otherwise else None


def _inside(last: Steps, more: Steps) -> Steps | None:
    """A sentence about what an `if` or a `may` has picked happens only if that did."""
    step = last[-1] if last else None
    used = names_used(rebuilt(more, lambda node: t.ONE if isinstance(node, t.Not) else node))  # `another` needs no card
    if not isinstance(step, t.If | t.Pay) or not used or used.isdisjoint(names_given(step)):
        return None
    branch = "otherwise" if used.intersection(names_given(step.otherwise)) else "then"
    old = list(getattr(step, branch))
    return [*last[:-1], replace(step, **{branch: tuple(_inside(old, more) or old + more)})]  # type: ignore[arg-type]
