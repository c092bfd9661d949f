"""Working out a formula for a deck, or for one of its cards."""

import math
import operator
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardwright.content.game.formula import Node
from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.legality.card_values import UnknownValue, is_value, values_of
from cardwright.legality.formula_check import AGGREGATES, COPIES, THIS, declared, field_names, formula_of

_PLACES = 9  # so that 0.1 + 0.2 is 0.3
_ARITHMETIC: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
}

#: Each card of a section or a kind, with its copies. Raises UnknownValue while lines that have errors leave a doubt.
Group = Callable[[str], Sequence[tuple[Card, int]]]


class Copy(NamedTuple):
    """A card, and how many of its name there are among those that are being looked at."""

    card: Card
    copies: int


def with_copies(lines: Sequence[tuple[Card, int]]) -> list[Copy]:
    totals = Counter[str]()
    for card, copies in lines:
        totals[fold(card.name)] += copies
    return [Copy(card, totals[fold(card.name)]) for card, _ in lines]


class Calculator:
    """For one deck, and formulas that have been checked. Raises UnknownValue, and ArithmeticError."""

    def __init__(self, game: Game, group: Group) -> None:
        self._game, self._group = game, group
        self._fields = [*field_names(game), COPIES]
        self._known: dict[object, Any] = {}

    def number(self, formula: str, card: Copy | None = None) -> float:
        return self._number(self._once(formula, lambda: formula_of(self._game, formula)), card, card)

    def _once(self, key: object, work_out: Callable[[], Any]) -> Any:
        if key not in self._known:
            self._known[key] = work_out()
        return self._known[key]

    def _number(self, node: Node, card: Copy | None, this: Copy | None) -> float:
        """True is 1. A field that is left out, or holds a word such as X, is 0."""
        return float(
            max((value for value in self._values(node, card, this) if isinstance(value, int | float)), default=0)
        )

    def _values(self, node: Node, card: Copy | None, this: Copy | None) -> tuple[Any, ...]:
        if node.sort == "name":
            return self._named(node.text, card, this)
        if node.sort != "operator":
            return (node.text if node.sort == "word" else float(node.text),)
        result = self._operate(node, card, this)
        if not math.isfinite(result):
            raise OverflowError
        return (result,)

    def _operate(self, node: Node, card: Copy | None, this: Copy | None) -> float:
        if node.text in AGGREGATES:  # worked out once for each value of the card's that it uses
            used = (each.text for each in node.walk() if each.sort == "name" and each.text.startswith(f"{THIS}."))
            return float(
                self._once((node, *(self._named(name, None, this) for name in used)), lambda: self._add_up(node, this))
            )
        if node.text in ("=", "!="):
            left, right = (self._values(operand, card, this) for operand in node.operands)
            return any(is_value(a, b) or is_value(b, a) for a in left for b in right) == (node.text == "=")
        numbers = (round(self._number(operand, card, this), _PLACES) for operand in node.operands)
        if node.text in ("and", "or"):
            return all(numbers) if node.text == "and" else any(numbers)
        if node.text == "if":
            return self._number(node.operands[1 if next(numbers) else 2], card, this)
        if node.text in ("*", "/"):  # rounding a third would lose what multiplying brings back
            return _ARITHMETIC[node.text](*(self._number(operand, card, this) for operand in node.operands))
        return _ARITHMETIC[node.text](*numbers)

    def _add_up(self, node: Node, this: Copy | None) -> float:
        group, *operands = node.operands
        lines = self._group(group.text)
        numbers = (self._number(operands[0], card, this) if operands else 1 for card in with_copies(lines))
        weights = map(bool, numbers) if node.text == "count" else numbers
        return math.fsum(weight * copies for weight, (_, copies) in zip(weights, lines, strict=True))

    def _named(self, name: str, card: Copy | None, this: Copy | None) -> tuple[Any, ...]:
        owner, _, word = ("", "", name) if name in self._fields else name.rpartition(".")
        field = self._once(("field", word), lambda: declared(word, self._fields))
        if own := {"": card, THIS: this}.get(owner):
            return _field(own, field)
        leaders = self._once(("leaders", owner), lambda: with_copies(self._group(owner)))
        if not leaders:
            raise UnknownValue
        return tuple(
            self._once(("leaders", owner, field), lambda: {v for each in leaders for v in _field(each, field)})
        )


def _field(copy: Copy, name: str) -> tuple[Any, ...]:
    return (copy.copies,) if name == COPIES and name not in copy.card.fields else values_of(copy.card, name)
