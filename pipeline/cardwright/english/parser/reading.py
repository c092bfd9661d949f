"""Reads a line from end to end, as often as it takes to know that it has one meaning."""

from dataclasses import replace
from typing import NamedTuple

from cardwright.english import tree as t
from cardwright.english.parser.idioms import plainly
from cardwright.english.parser.lexicon import Lexicon
from cardwright.english.parser.lines import Lines
from cardwright.english.parser.reader import NeedsNames, Objection, Tangled, X
from cardwright.english.parser.tokens import LARGEST, Tokens, tokens_of
from cardwright.english.parser.trees import all_of, depth, names_given, names_used, nodes, rebuilt

LONGEST, DEEPEST = 2000, 9
#: Where one of these stands, something is likely to point back.
_POINTING = frozenset(("it", "its", "them", "those", "rest"))


class Source(NamedTuple):
    """What is to be read. With no `kind`, it is the text of a keyword, as steps alone."""

    lexicon: Lexicon
    text: str
    kind: str
    name: str = ""
    heading: str | None = None
    within: tuple[str, ...] = ()
    #: Whether it is only the opening of a trigger: `Whenever this attacks`.
    is_occasion: bool = False


class Failure(NamedTuple):
    tokens: Tokens
    #: The word at which the line stops making sense.
    stop: int = 0
    objection: Objection | None = None
    readings: tuple[tuple[t.Effect, ...], ...] = ()

    def summary(self, text: str) -> str:
        spans = self.tokens.spans
        if self.readings:
            return "it could mean two things"
        if self.objection:
            about = spans[self.objection.start : self.objection.end]
            return f"`{text[about[0][0] : about[-1][1]]}` {self.objection.why}" if about else f"it {self.objection.why}"
        return (
            f"it stops making sense at `{text[slice(*spans[self.stop])]}`"
            if self.stop < len(spans)
            else "it ends too soon"
        )


class LineReader(Lines):
    def inner_line(self, text: str, kind: str, within: str) -> tuple[t.Effect, ...] | str:
        source = Source(self.lexicon, text, kind or self.kind, self.name, None if kind else "", (*self.within, within))
        key = ("inner", *source[1:4], str(source.heading), *source.within)
        if key not in self.lexicon.known:
            self.retreats += 500
            found = read(source)
            if isinstance(found, Failure):
                return found.summary(text)
            self.lexicon.known[key] = found
        return self.lexicon.known[key]

    def occasion_alone(self) -> list[t.Effect] | None:
        """Triggers that have no steps yet."""
        found = self._occasion()
        self.take(".")
        if found is None or self.words[self.at]:
            return None
        events, test = found
        events = [replace(each, when=all_of([*filter(None, [each.when]), test])) if test else each for each in events]
        return [self.finished(t.Effect("", rules=tuple(t.Whenever(event, (), self.limit) for event in events)))]

    def whole(self, heading: str | None) -> list[t.Effect] | None:
        if heading is None:
            return self.line()
        if heading:
            return self.under(self.vocabulary.headings[heading])
        steps = self.steps()
        self.take(".")
        return [self.finished(t.Effect("", tuple(steps)))] if steps and not self.words[self.at] else None


def read(source: Source) -> tuple[t.Effect, ...] | Failure:
    tokens = plainly(tokens_of(source.text[: LONGEST + 1]))
    count = len(tokens.words)

    def refusal(start: int, end: int, why: str, hint: str) -> Failure:
        return Failure(tokens, start, Objection(start, end, count, why, hint))

    if len(source.text) > LONGEST:
        return refusal(0, 1, f"starts words that run to more than {LONGEST:,} characters", "shorten them")
    for at, number in enumerate(tokens.numbers):
        if number and abs(number) > LARGEST:
            return refusal(at, at + 1, "is too large", f"use a number up to {LARGEST:,}")
    try:
        reader, effects = _once(source, tokens, -1)
        if effects is None:
            stop = min(max(reader.furthest, reader.at), count)
            is_relevant = reader.objection and reader.objection.reach >= stop - 1
            return Failure(tokens, stop, reader.objection if is_relevant else None)
        for fork in [each.start for each in reader.mentions if each.sort == "fork"][:4]:
            other = _once(source, tokens, fork)[1]
            if other is not None and other != effects:
                return Failure(tokens, min(fork, count) - 1, readings=(effects, other))
    except (Tangled, RecursionError):
        return refusal(0, count, "is too tangled to be read", "split it into shorter sentences")
    if count > 24 and depth(effects) > DEEPEST:
        return refusal(
            0, count, f"has steps that are nested more than {DEEPEST - 1} deep", "split the effect into several"
        )
    if "x" in tokens.words and X in t.walk(effects):
        at = tokens.words.index("x")
        return refusal(at, at + 1, "is not given a value", "add `, where X is the number of …`")
    if "or" in tokens.words and any(_has_a_choice_of_costs(source, effect) for effect in effects):
        at = tokens.words.index("or")
        return refusal(at, at + 1, "gives a choice of costs, which no game can check", "give one cost")
    if reader.names and not all(map(_is_whole, effects)):
        return refusal(0, count, "points back to something that may not be there", "name the cards in each sentence")
    return effects


def _has_a_choice_of_costs(source: Source, effect: t.Effect) -> bool:
    heading = source.lexicon.vocabulary.headings.get(effect.heading)
    costs = [*effect.cost, *(effect.steps if heading and heading.sort == "cost" else ())]
    costs += [step for node in nodes(effect) if isinstance(node, t.Pay) for step in node.cost]
    return any(isinstance(step, t.Modes) or (isinstance(step, t.Pay) and bool(step.otherwise)) for step in costs)


def _is_a_loop(node: t.Node) -> bool:
    if type(node) is t.Act:
        return any(getattr(value, "which", "") in ("each", "opponents") for _, value in node.arguments[:1])
    return type(node) in (t.ForEach, t.Repeat)


def _is_whole(effect: t.Effect) -> bool:
    """Whether all that it points back to has been named."""
    used = names_used(effect)
    for loop in filter(_is_a_loop, nodes(effect) if used else ()):  # it would keep only what its last round has picked
        outside = names_used(rebuilt(effect, lambda node: t.ONE if node == loop else node))  # noqa: B023
        if not outside.isdisjoint(names_given(loop)):
            return False
    return not used or used <= set(names_given(effect))


def _once(source: Source, tokens: Tokens, second_reading: int) -> tuple[LineReader, tuple[t.Effect, ...] | None]:
    names = int(not _POINTING.isdisjoint(tokens.words))
    while True:
        reader = LineReader(source.lexicon, source.text, tokens, source.kind, source.name)
        reader.names, reader.second_reading, reader.within = names * 8, second_reading, source.within
        try:
            effects = reader.occasion_alone() if source.is_occasion else reader.whole(source.heading)
        except NeedsNames:
            names = 1
        else:
            return reader, None if effects is None else tuple(effects)
