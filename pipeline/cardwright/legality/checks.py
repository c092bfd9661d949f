"""What each key of a rule checks. Every function yields the ways in which a card pool breaks one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any, NamedTuple

from cardwright.content.game.deck_rules import Bounds, Copies, Each, FieldBounds, Filter, Rule, Sum
from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.diagnostics import Label, Place, counted, listed
from cardwright.legality import wording
from cardwright.legality.card_pool import INFINITY, CardPool, Limits, PoolLine, SelectedLines, total
from cardwright.legality.card_values import is_value, values_of
from cardwright.legality.fields import allowed_words
from cardwright.legality.formula_check import field_names
from cardwright.legality.formulas import Copy
from cardwright.legality.wording import figure, quoted, shown


class Violation(NamedTuple):
    message: str
    hint: str
    #: The lines that cause it, the one most at fault first.
    labels: Sequence[Label] = ()


@dataclass(frozen=True)
class Scope:
    """One rule, and the lines that it looks at."""

    pool: CardPool
    rule: Rule
    picked: SelectedLines

    @property
    def title(self) -> str:
        sections = self.rule.sections
        return f"the {quoted(sections)} section" if len(sections) == 1 else self.pool.title

    @property
    def within(self) -> str:
        """What `title` leaves unsaid."""
        return f" in {quoted(self.rule.sections)}" if len(self.rule.sections) > 1 else ""

    @property
    def header(self) -> Place | None:
        return next(filter(None, map(self.pool.headers.get, self.rule.sections)), None)

    @property
    def doubt(self) -> float:
        """How many more cards there may be, for a check that has to know what they are."""
        return self.picked.doubt + self.picked.nameless

    def cards(self, number: float) -> str:
        return f"{figure(number)} {wording.cards(self.pool, self.rule.where, number)}"


def _labels(lines: Iterable[PoolLine], text: Callable[[PoolLine], str]) -> list[Label]:
    return [Label(line.place, text(line)) for line in lines]


def _copies(line: PoolLine) -> str:
    return counted(line.copies, "copy", "copies")


def _mend(number: float, limits: Limits, things: Callable[[float], str]) -> str:
    short = number < limits.low
    return f"add {things(limits.low - number)}" if short else f"take out {things(number - limits.high)}"


def _by_name(lines: Iterable[PoolLine]) -> list[list[PoolLine]]:
    named: dict[str, list[PoolLine]] = {}
    for line in lines:
        named.setdefault(fold(line.card.name), []).append(line)
    return list(named.values())


def _by_value(lines: Iterable[PoolLine], field: str) -> dict[Any, list[PoolLine]]:
    spellings: dict[Any, Any] = {}
    groups: dict[Any, list[PoolLine]] = {}
    for line in lines:
        for key, value in {fold(v) if isinstance(v, str) else v: v for v in values_of(line.card, field)}.items():
            groups.setdefault(spellings.setdefault(key, value), []).append(line)
    return groups


def count(scope: Scope, bounds: Bounds) -> Iterator[Violation]:
    limits, picked = scope.pool.limits(bounds), scope.picked
    if scope.rule.each:
        yield from _count_each(scope, scope.rule.each, limits)
    elif limits.rule_out(picked.total, picked.doubt):
        message = f"{scope.title} has {scope.cards(picked.total)}{scope.within}, and must have {wording.bounds(limits)}"
        at_fault = picked.lines if scope.rule.where and picked.total > limits.high else []
        yield Violation(message, _mend(picked.total, limits, scope.cards), _labels(reversed(at_fault), _copies))


def _count_each(scope: Scope, each: Each, limits: Limits) -> Iterator[Violation]:
    groups = _by_value(scope.picked.lines, each.field)
    if words := each.values or allowed_words(scope.pool.game, each.field, scope.rule):
        groups = {word: [held for v in groups if is_value(word, v) for held in groups[v]] for word in words}
    for value, lines in groups.items():
        number, which = total(lines), f"with {each.field} `{shown(value)}`"
        if limits.rule_out(number, scope.doubt):
            message = f"{scope.title} has {scope.cards(number)} {which}, and must have {wording.bounds(limits)}"
            yield Violation(message, f"{_mend(number, limits, scope.cards)} {which}", _labels(reversed(lines), _copies))


def copies(scope: Scope, limit: Copies) -> Iterator[Violation]:
    for lines in _by_name(scope.picked.lines):
        # Where cards of one name give different limits, the strictest holds.
        most = min(max(scope.pool.numbers(limit, Copy(line.card, total(lines))), default=INFINITY) for line in lines)
        if (number := total(lines)) > most:
            name = lines[0].card.name
            message = f"{scope.title} has {counted(number, 'copy', 'copies')} of `{name}`{scope.within}"
            hint = f"take out {figure(number - most)} of them"
            yield Violation(f"{message}, and may have at most {figure(most)}", hint, _labels(reversed(lines), _copies))


def repeated(scope: Scope, bounds: Bounds) -> Iterator[Violation]:
    limits = scope.pool.limits(bounds)
    groups = [lines for lines in _by_name(scope.picked.lines) if total(lines) > 1]
    if limits.rule_out(len(groups), scope.doubt):
        message = f"{scope.title} has more than one copy of {scope.cards(len(groups))}{scope.within}"
        hint = _mend(len(groups), limits, lambda number: f"the further copies of {scope.cards(number)}")
        labels = _labels((line for lines in reversed(groups) for line in lines), _copies)
        yield Violation(f"{message}, and must repeat {wording.bounds(limits)}", hint, labels)


def exclusive(scope: Scope, filters: Sequence[Filter]) -> Iterator[Violation]:
    pool = scope.pool
    groups = [(f, lines) for f in filters if (lines := [h for h in scope.picked.lines if pool.matches(h.card, f)])]
    if len(groups) < 2:
        return
    names = [wording.group(pool, f) for f, _ in groups[:-1]] + [wording.cards(pool, groups[-1][0])]
    groups.sort(key=lambda group: total(group[1]))
    some = [f"the {total(lines):,} {wording.cards(pool, f, total(lines))}" for f, lines in groups]
    labels = [Label(line.place, wording.group(pool, f)) for f, lines in groups for line in lines]
    if len(groups) == 2:
        yield Violation(f"{scope.title} cannot hold both {listed(names)}", f"take out {listed(some, 'or')}", labels)
    else:
        yield Violation(f"{scope.title} cannot mix {listed(names)}", f"keep only {listed(some, 'or')}", labels)


def distinct(scope: Scope, bounds: FieldBounds) -> Iterator[Violation]:
    limits = scope.pool.limits(bounds)
    groups = sorted(_by_value(scope.picked.lines, bounds.field).items(), key=lambda group: total(group[1]))
    if not limits.rule_out(len(groups), INFINITY if scope.doubt else 0):
        return
    found = f" ({quoted(value for value, _ in groups)})" if groups else ""
    among = f" among its {wording.cards(scope.pool, scope.rule.where)}" if scope.rule.where else ""
    message = f"{scope.title} has {counted(len(groups), 'different value')} of {bounds.field}{found}{among}"
    message += f"{scope.within}, and must have {wording.bounds(limits)}"
    if len(groups) < limits.low:
        yield Violation(message, f"add {scope.pool.noun}s with other values of {bounds.field}")
    else:
        rarest = groups[: len(groups) - int(limits.high)]
        hint = f"take out the {scope.pool.noun}s with {bounds.field} {quoted((v for v, _ in rarest), 'or')}"
        yield Violation(message, hint, [Label(line.place, shown(value)) for value, lines in rarest for line in lines])


def sum_(scope: Scope, bounds: Sum) -> Iterator[Violation]:
    limits = scope.pool.limits(bounds)
    parts = [(number, line) for number, line in _worth(scope, bounds) if number]
    amount = round(fsum(number * line.copies for number, line in parts), 9)  # so that 0.1 + 0.2 is within 0.3
    if not limits.rule_out(amount, INFINITY if scope.doubt else 0):
        return
    of = f"the {wording.cards(scope.pool, scope.rule.where)} in " if scope.rule.where else ""
    what = bounds.field if bounds.field in field_names(scope.pool.game) else f"`{scope.rule.id}`"
    message = f"{what} adds up to {figure(amount)} over {of}{scope.title}{scope.within}"
    hint = _mend(amount, limits, lambda number: f"{scope.pool.noun}s worth {figure(number)}")
    parts.sort(key=lambda part: -part[0] * part[1].copies)
    labels = [Label(line.place, f"{line.copies:,} × {figure(number)}") for number, line in parts]
    yield Violation(f"{message}, and must be {wording.bounds(limits)}", hint, labels if amount > limits.high else ())


def _worth(scope: Scope, bounds: Sum) -> Iterator[tuple[float, PoolLine]]:
    """What one copy on each line adds. Where a name counts once, the printing that is worth most stands for it."""
    for lines in _by_name(scope.picked.lines):
        worth = [(scope.pool.calculator.number(bounds.field, Copy(line.card, total(lines))), line) for line in lines]
        if bounds.per == "name":
            number, line = max(worth, key=lambda part: part[0])
            worth = [(number, line._replace(copies=1))]
        yield from worth


def require(scope: Scope, choices: Filter) -> Iterator[Violation]:
    pool = scope.pool
    for lines in _by_name(line for line in scope.picked.lines if not pool.matches(line.card, choices)):
        subject = f"{wording.cards(pool, scope.rule.where)} in {scope.title}{scope.within}"
        message = f"`{lines[0].card.name}` is not allowed: {subject} must be {wording.cards(pool, choices)}"
        yield Violation(message, "change it, or take it out", [Label(line.place) for line in lines])


def ban(scope: Scope, choices: Filter) -> Iterator[Violation]:
    pool = scope.pool
    for lines in _by_name(line for line in scope.picked.lines if pool.matches(line.card, choices)):
        card = lines[0].card
        cause = next(keys for keys in choices if pool.matches(card, (keys,)))
        why = "" if cause.keys() <= {"name", "id"} else f", like all {wording.cards(pool, (cause,))}"
        message = f"`{card.name}` is banned from {scope.title}{scope.within}{why}"
        yield Violation(message, "take it out", [Label(line.place) for line in lines])


def connected(scope: Scope, field: str) -> Iterator[Violation]:
    if scope.doubt:  # a piece that could not be read may be the link
        return
    islands = sorted(_islands(scope.pool.game, scope.picked.lines, field), key=len, reverse=True)
    for island in islands[1:]:
        mainland = islands[0][0].card.name
        message = f"{quoted(line.card.name for line in island)} cannot be reached from `{mainland}` along {field}"
        hint = f"add a connected {scope.pool.noun}, such as `{mainland}`, to the {field} of `{island[0].card.name}`"
        yield Violation(message, hint, [Label(line.place, "cut off") for line in island])


def _islands(game: Game, lines: Sequence[PoolLine], field: str) -> Iterator[list[PoolLine]]:
    """The groups of pieces that are linked to one another, whichever end names the link."""
    unseen = {line.card: line for line in lines}
    links: dict[Any, list[Any]] = {card: [] for card in unseen}
    for card in unseen:
        for other in (other for name in values_of(card, field) for other in game.candidates(name) if other in links):
            links[card].append(other)
            links[other].append(card)
    while unseen:
        island = [unseen.pop(next(iter(unseen)))]
        for line in island:
            island.extend(unseen.pop(other) for other in links[line.card] if other in unseen)
        yield island


#: By the key of a rule, whose value each takes.
CHECKS: dict[str, Callable[[Scope, Any], Iterator[Violation]]] = {
    check.__name__.rstrip("_"): check
    for check in (count, copies, repeated, exclusive, distinct, sum_, require, ban, connected)
}
