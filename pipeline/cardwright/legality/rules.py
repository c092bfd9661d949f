"""Applying rules to a card pool."""

from collections.abc import Iterable, Iterator

from cardwright.content.game.deck_rules import Condition, Rule
from cardwright.diagnostics import Diagnostic, Label, Problems
from cardwright.legality.card_pool import INFINITY, CardPool, Limits
from cardwright.legality.card_values import UnknownValue
from cardwright.legality.checks import CHECKS, Scope
from cardwright.legality.rule_check import LocatedRule, is_sound


def apply_rules(rules: Iterable[LocatedRule], pool: CardPool, problems: Problems) -> None:
    """Report every violation. A rule that has a fault of its own is passed over: `check_rules` reports that."""
    for located in rules:
        if is_sound(pool.game, located):
            try:
                problems.extend(list(_violations(located, pool)))
            except UnknownValue:
                continue
            except ArithmeticError as error:
                fault = "divides by zero" if isinstance(error, ZeroDivisionError) else "gives too large a number"
                message = f"the rule `{located.rule.id}` {fault} for {pool.title}"
                hint = "guard the formula with `if`, as in `if(cost > 0, 10 / cost, 0)`"
                labels = [Label(pool.place, pool.title)] if pool.place else []
                problems.error("game/bad-rule", message, pool.game.origin.place(*located.path, "id"), hint, labels)


def _violations(located: LocatedRule, pool: CardPool) -> Iterator[Diagnostic]:
    rule = located.rule
    if not _applies(rule, pool):
        return
    scope = Scope(pool, rule, pool.pick(rule))
    causes = [Label(line.place, "brings in this rule") for c in rule.when for line in pool.pick(c).lines[:1]]
    for key, check in CHECKS.items():
        if (argument := getattr(rule, key)) is None:
            continue
        for message, hint, labels in check(scope, argument):
            place = labels[0].place if labels else scope.header or pool.place
            place = place or pool.game.origin.place(*located.path, key, key=True)
            shown = (*causes, *labels)
            yield Diagnostic("error", f"{located.path[0]}/{rule.id}", message, place, rule.hint or hint, shown)


def _applies(rule: Rule, pool: CardPool) -> bool:
    """Only if it surely does: a misspelt line may be the very card that lifts the rule."""
    return all(_holds(c, pool) is True for c in rule.when) and all(_holds(c, pool) is False for c in rule.unless)


def _holds(condition: Condition, pool: CardPool) -> bool | None:
    """None if that depends on lines that have errors."""
    picked = pool.pick(condition)
    limits = pool.limits(condition.count) if condition.count else Limits(1, INFINITY)
    if limits.rule_out(picked.total, picked.doubt):
        return False
    return True if limits.low <= picked.total and picked.total + picked.doubt <= limits.high else None
