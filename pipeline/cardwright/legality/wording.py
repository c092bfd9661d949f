"""Filters and bounds in words."""

from collections.abc import Iterable, Iterator
from typing import Any

from cardwright.content.game.deck_rules import Filter, Match
from cardwright.content.model import Card
from cardwright.diagnostics import listed
from cardwright.legality.card_pool import INFINITY, CardPool, Limits

_COUNTED_WORDS = 6


def figure(number: float) -> str:
    """`1,200`, `2.5`."""
    return f"{number:,}" if isinstance(number, int) else f"{number:,.12g}"


def shown(value: Any) -> str:
    """A field's value as a designer would write it."""
    if isinstance(value, Card):  # a back
        return value.name
    return str(value).lower() if isinstance(value, bool) else figure(value) if isinstance(value, float) else str(value)


def quoted(values: Iterable[Any], joint: str = "and") -> str:
    return listed((f"`{shown(value)}`" for value in values), joint, _COUNTED_WORDS)


def bounds(limits: Limits) -> str:
    """`exactly 39`, `at least 60`, `40 to 60`."""
    low, high = limits
    if low == high:
        return f"exactly {figure(low)}"
    if high == INFINITY:
        return f"at least {figure(low)}"
    return f"at most {figure(high)}" if low == -INFINITY else f"{figure(low)} to {figure(high)}"


def cards(pool: CardPool, choices: Filter | None, number: float = 2) -> str:
    """What a filter picks, to follow `number`: `DARK cards`, `plot card with `cost` at least 3`."""
    noun = pool.noun if number == 1 else f"{pool.noun}s"
    return " or ".join(_phrase(pool, keys, noun) for keys in choices or ({},))


def group(pool: CardPool, choices: Filter) -> str:
    """What a filter picks, with no noun where it can do without: `DARK`."""
    return cards(pool, choices).removesuffix(f" {pool.noun}s")


def _phrase(pool: CardPool, keys: dict[str, Match], noun: str) -> str:
    terms, kinds, clauses = [], [], list[str]()
    for name, match in keys.items():
        words = match.any if match.model_fields_set == {"any"} and isinstance(match.any, tuple) else None
        if words and name == "kind":
            kinds.append(quoted(words, "or"))
        elif words and _is_term(pool, name):
            terms.append(listed((word.upper() for word in words), "or", _COUNTED_WORDS))
        else:
            clauses.extend(_clauses(pool, name, match))
    return " ".join([*terms, *kinds, noun]) + (f" with {listed(clauses)}" if clauses else "")


def _is_term(pool: CardPool, name: str) -> bool:
    fields = (kind.fields[name] for kind in pool.game.kinds.values() if name in kind.fields)
    return any(field.type in ("choice", "list") for field in fields)


def _clauses(pool: CardPool, name: str, match: Match) -> Iterator[str]:
    for words, before, joint in (
        (match.any, "", "or"),
        (match.all, "", "and"),
        (match.only, "only ", "or"),
        (match.none, "not ", "or"),
    ):
        if words is not None:
            yield f"{name} {before}{quoted(pool.words(words), joint) or 'nothing'}"
    if match.present is not None:
        yield f"`{name}` given" if match.present else f"no `{name}`"
    if match.min is not None or match.max is not None:
        yield f"{name} {bounds(pool.limits(match))}"
