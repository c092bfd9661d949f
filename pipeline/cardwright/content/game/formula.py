"""The formulas of deck rules, such as `2 * floor(count(main) / 5) + 2`, from text to a tree."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from cardwright.content.values import Invalid, unknown

_MOST_TOKENS = 200
_MOST_BRACKETS = 20
_TOKEN = re.compile(
    r"""(?P<number>\d{1,15}(?:\.\d+)?)|(?P<name>[^\W\d]\w*(?:\.[^\W\d]\w*)?)|(?P<word>"[^"]*"|'[^']*')|[<>!=]=|\S"""
)
_SPELLINGS = {"×": "*", "÷": "/", "−": "-", "==": "=", "≠": "!=", "≤": "<=", "≥": ">="}
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
#: The fewest and the most values that each takes, and an example.
_FUNCTIONS = {
    "count": (1, 2, "count(main, cost > 3)"),
    "sum": (2, 2, "sum(main, cost)"),
    "if": (3, 3, "if(rare, 2, 1)"),
    "floor": (1, 1, "floor(cost / 2)"),
    "ceil": (1, 1, "ceil(cost / 2)"),
    "min": (2, _MOST_TOKENS, "min(cost, 5)"),
    "max": (2, _MOST_TOKENS, "max(cost, 0)"),
}


class Node(NamedTuple):
    """A value, or an operator or function (which is `text`) with the values that it works on."""

    sort: Literal["number", "word", "name", "operator"]
    text: str
    #: Where it starts in the formula.
    offset: int
    operands: tuple["Node", ...] = ()

    def walk(self) -> list["Node"]:
        return [self, *(node for operand in self.operands for node in operand.walk())]


@lru_cache(maxsize=256)
def parse_formula(text: str) -> Node:
    """Raises Invalid."""
    tokens = list(_TOKEN.finditer(text))
    if len(tokens) > _MOST_TOKENS:
        raise Invalid(f"this formula has more than the limit of {_MOST_TOKENS} words and signs", "shorten it")
    return _Parser(text, tokens).whole()


class _Parser:
    """One method for each strength of operator, weakest first."""

    def __init__(self, text: str, tokens: list[re.Match[str]]) -> None:
        self._text, self._tokens, self._at, self._depth = text, tokens, 0, 0

    def whole(self) -> Node:
        node = self._either()
        if self._next:
            raise self._expected("a sign such as `+` or `*`")
        return node

    def _either(self) -> Node:
        return self._chain(("or",), self._both)

    def _both(self) -> Node:
        return self._chain(("and",), self._negation)

    def _negation(self) -> Node:
        offset = self._offset
        return Node("operator", "not", offset, (self._negation(),)) if self._take("not") else self._comparison()

    def _comparison(self) -> Node:
        left, offset = self._sum(), self._offset
        return Node("operator", sign, offset, (left, self._sum())) if (sign := self._take(*COMPARISONS)) else left

    def _sum(self) -> Node:
        return self._chain(("+", "-"), self._product)

    def _product(self) -> Node:
        return self._chain(("*", "/"), self._value)

    def _chain(self, signs: tuple[str, ...], operand: Callable[[], Node]) -> Node:
        node, offset = operand(), self._offset
        while sign := self._take(*signs):
            node, offset = Node("operator", sign, offset, (node, operand())), self._offset
        return node

    def _value(self) -> Node:
        offset, text = self._offset, self._next
        if self._take("-"):
            return Node("operator", "-", offset, (Node("number", "0", offset), self._value()))
        if self._take("("):
            return self._bracketed(several=False)[0]
        sort = self._tokens[self._at].lastgroup if text else None
        if sort is None or text in ("and", "or", "not"):
            raise self._expected("a number or a field")
        self._at += 1
        if sort == "name":
            return self._call(text, offset) if self._take("(") else Node("name", text, offset)
        return Node("word", text[1:-1], offset) if sort == "word" else Node("number", text, offset)

    def _call(self, name: str, offset: int) -> Node:
        if name not in _FUNCTIONS:
            raise unknown("a function", name, _FUNCTIONS, offset=offset, length=len(name))
        fewest, most, example = _FUNCTIONS[name]
        operands = self._bracketed(several=True)
        if not fewest <= len(operands) <= most:
            message = f"`{name}` is given too {'few' if len(operands) < fewest else 'many'} values"
            raise Invalid(message, f"write it as in `{example}`", offset=offset, length=len(name))
        return Node("operator", name, offset, tuple(operands))

    def _bracketed(self, several: bool) -> list[Node]:
        self._depth += 1
        if self._depth > _MOST_BRACKETS:
            raise Invalid(f"this formula nests deeper than the limit of {_MOST_BRACKETS} brackets", "shorten it")
        nodes = [self._either()]
        while several and self._take(","):
            nodes.append(self._either())
        if not self._take(")"):
            raise self._expected("`)`")
        self._depth -= 1
        return nodes

    @property
    def _next(self) -> str:
        token = self._tokens[self._at][0] if self._at < len(self._tokens) else ""
        return _SPELLINGS.get(token, token)

    @property
    def _offset(self) -> int:
        return self._tokens[self._at].start() if self._at < len(self._tokens) else len(self._text)

    def _take(self, *signs: str) -> str | None:
        if (sign := self._next) not in signs:
            return None
        self._at += 1
        return sign

    def _expected(self, what: str) -> Invalid:
        if self._next:
            return Invalid(f"`{self._next}` is not expected here", f"write {what} before it", offset=self._offset)
        hint = "if it stands inside braces and has a comma, put it in quotes"
        return Invalid(f"this formula ends where {what} is expected", hint, offset=self._offset)
