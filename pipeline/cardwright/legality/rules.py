"""Applying rules to a holding."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from cardwright.content.deck_rules import Condition, Rule
from cardwright.diagnostics import Diagnostic, Label, Problems
from cardwright.legality.checks import CHECKS, Scope
from cardwright.legality.holding import INFINITY, Holding, Limits, NoLeader
from cardwright.legality.rule_check import Written, is_sound


def apply_rules(rules: Iterable[Written], holding: Holding, problems: Problems) -> None:
    """Report every violation. A rule that has a fault of its own is passed over: `check_rules` reports that."""
    for written in rules:
        if is_sound(holding.game, written):
            with suppress(NoLeader):
                problems.extend(list(_violations(written, holding)))


def _violations(written: Written, holding: Holding) -> Iterator[Diagnostic]:
    rule = written.rule
    if not _applies(rule, holding):
        return
    scope = Scope(holding, rule, holding.pick(rule))
    causes = [Label(line.place, "brings in this rule") for c in rule.when for line in holding.pick(c).lines[:1]]
    for key, check in CHECKS.items():
        if (argument := getattr(rule, key)) is None:
            continue
        for message, hint, labels in check(scope, argument):
            place = labels[0].place if labels else scope.header or holding.place
            place = place or holding.game.origin.place(*written.path, key, key=True)
            shown = (*causes, *labels)
            yield Diagnostic("error", f"{written.path[0]}/{rule.id}", message, place, rule.hint or hint, shown)


def _applies(rule: Rule, holding: Holding) -> bool:
    """Only if it surely does: a misspelt line may be the very card that lifts the rule."""
    return all(_holds(c, holding) is True for c in rule.when) and all(_holds(c, holding) is False for c in rule.unless)


def _holds(condition: Condition, holding: Holding) -> bool | None:
    """None if that depends on lines that have errors."""
    picked = holding.pick(condition)
    limits = holding.limits(condition.count) if condition.count else Limits(1, INFINITY)
    if limits.rule_out(picked.total, picked.doubt):
        return False
    return True if limits.low <= picked.total and picked.total + picked.doubt <= limits.high else None
