"""The values of the typed tree, as Python expressions.

Formulas are written out wherever they are used, so the same value comes up again and again. One that has certainly
been worked out already, with nothing changed since, is read from a variable. Each loop over a list becomes a small
function, which stops as soon as it has its answer.
"""

import re
from collections.abc import Hashable, Iterable
from itertools import count
from typing import NamedTuple, Protocol, TypeAlias

from cardwright.machine import ir
from cardwright.machine.codegen.primitives import IN_ORDER, OF_TWO, PRIMITIVES, READING, VARIADIC
from cardwright.machine.ir import Expr

_LONGEST_EXPRESSION = 100_000
#: Not worth a variable; or fuel, which is spent each time.
_NEVER_KEPT = {"not", "bool", "tuple", "tick", "charged"}
#: A value stands between these marks until it is known whether it is read again.
_MARKS = re.compile(r"«(c\d+) | (c\d+)»")
#: For each way to use a loop: how it starts, what it does with an entry, and how it ends.
_LOOPS = {
    "any": ("", "if {body}: return True", "return False"),
    "count": ("found = 0", "if {body}: found += 1", "return found"),
    "where": ("found = []", "if {body}: found.append({entry})", "return found"),
    "sum": ("found = 0", "found += {body}", "return found"),
    "map": ("found = []", "found.append({body})", "return found"),
    "flatten": ("found = []", "found += {body}", "return found"),
}
_FUSED = {("size", "where"): "count", ("sum", "map"): "sum"}


class TooInvolved(Exception):
    """The code would be more than Python compiles."""


class Names(Protocol):
    """Each gives the name under which the code will find something."""

    def constant(self, value: object) -> str: ...

    def loop(self, source: str) -> str:
        """`source` is all of a function from its parameters on."""


class _Facts(NamedTuple):
    #: The same for values that are written alike.
    key: int
    variables: frozenset[str]
    #: Whether it changes nothing, and rolls no die.
    only_reads: bool


#: By key: the variable that holds a value, and the variables that it was worked out from.
Known: TypeAlias = dict[int, tuple[str, frozenset[str]]]


def common(one: Known, other: Known) -> Known:
    return {key: held for key, held in one.items() if other.get(key) is held}


class ExpressionWriter:
    """For one function, whose expressions must be asked for in the order in which they run."""

    def __init__(self, names: Names) -> None:
        self._names, self._numbers = names, count()
        self._keys: dict[Hashable, int] = {}
        self._facts_by_id: dict[int, tuple[Expr, _Facts]] = {}
        self._read_again: set[str] = set()
        #: It is replaced and never changed, so that a branch can be undone.
        self.known: Known = {}

    def finished(self, text: str) -> str:
        """To be asked when all of the function has been written."""

        def unmarked(mark: re.Match[str]) -> str:
            return "" if (mark[1] or mark[2]) not in self._read_again else f"({mark[1]} := " if mark[1] else ")"

        return _MARKS.sub(unmarked, text)

    def forget(self, variable: ir.Var) -> None:
        self.known = {key: held for key, held in self.known.items() if variable.name not in held[1]}

    def forget_changes(self, statements: Iterable[ir.Stmt]) -> None:
        """Forget all that these may change."""
        for statement in statements:
            if not self.known:
                return
            if isinstance(statement, ir.Let | ir.For):
                self.forget(statement.var)
            if value := ir.expression_of(statement):
                self._forget_changes_by(value)

    def _forget_changes_by(self, value: Expr) -> None:
        match value:
            case ir.Op("append", (ir.Var() as items, entry)) if self._facts(entry).only_reads:
                self.forget(items)
            case _ if not self._facts(value).only_reads:
                self.known = {}

    def value(self, value: Expr) -> str:
        if isinstance(value, ir.Var):
            return value.name
        if isinstance(value, ir.Const):
            is_plain = value.value is None or type(value.value) in (int, bool) or value.value == ()
            return repr(value.value) if is_plain else self._names.constant(value.value)
        facts = self._facts(value)
        is_kept = facts.only_reads and not (
            isinstance(value, ir.Op) and (value.name in _NEVER_KEPT or not value.arguments)
        )
        if is_kept and facts.key in self.known:
            return self._recalled(facts.key)
        text = self._worked_out(value)
        if len(text) > _LONGEST_EXPRESSION:
            raise TooInvolved
        if not facts.only_reads:
            self._forget_changes_by(value)
        return self._kept(text, facts.key, facts) if is_kept else text

    def test(self, value: Expr) -> tuple[str, Known, Known]:
        """For a value of which only the truth matters. It also gives what is known if it is true, and if not."""
        match value:
            case ir.Op("bool", (inner,)):
                return self.test(inner)
            case ir.Op("not", (inner,)):
                text, if_true, if_false = self.test(inner)
                return f"(not {text})", if_false, if_true
            case ir.Op("and" | "or" as name, operands) if operands:
                return self._chain(name, operands)
            case ir.Op("if", (condition, one, other)):
                text = self._either(condition, one, other, testing=True)
            case ir.Each("where") if (facts := self._facts(value)).only_reads:
                key = self._key(("any", facts.key))
                text = self._recalled(key) if key in self.known else self._kept(self._loop("any", value), key, facts)
            case _:
                text = self.value(value)
        return text, self.known, self.known

    def _recalled(self, key: int) -> str:
        self._read_again.add(self.known[key][0])
        return self.known[key][0]

    def _kept(self, text: str, key: int, facts: _Facts) -> str:
        name = self._variable()
        self.known = self.known | {key: (name, facts.variables)}
        return f"«{name} {text} {name}»"

    def _variable(self) -> str:
        return f"c{next(self._numbers)}"

    def _worked_out(self, value: ir.Op | ir.Each | ir.Apply) -> str:
        match value:
            case ir.Each(name):
                return self._loop(name, value)
            case ir.Op(name, (ir.Each(sort) as loop,)) if (name, sort) in _FUSED:
                return self._loop(_FUSED[name, sort], loop)
            case ir.Op("not"):
                return self.test(value)[0]
            case ir.Op("bool"):
                return f"(True if {self.test(value)[0]} else False)"
            case ir.Op("if", (condition, one, other)):
                return self._either(condition, one, other, testing=False)
            case ir.Op("and" | "or" as name, (first, *others)):
                texts, after_first = [self.value(first)], self.known
                texts += map(self.value, others)
                self.known = common(after_first, self.known)
                return f"({f' {name} '.join(texts)})"
            case ir.Op(name, (_, _)) if name in OF_TWO:
                return OF_TWO[name].format(*map(self.value, value.arguments), a=self._variable(), b=self._variable())
            case ir.Op(name, arguments) if name in VARIADIC:
                opening, closing = VARIADIC[name]
                return opening + ", ".join(map(self.value, arguments)) + closing if arguments else "()"
            case ir.Op(name, arguments) if name in PRIMITIVES:
                texts = list(map(self.value, arguments)) if name in IN_ORDER else self._apart(value)
                return PRIMITIVES[name].format(*texts, a=self._variable())
        function = value.name if isinstance(value, ir.Op) else value.function
        return f"{function}({', '.join(('s', *map(self.value, ir.parts(value))))})"

    def _apart(self, value: ir.Op) -> list[str]:
        """Arguments that may be worked out in any order, or not at all."""
        if not all(self._facts(each).only_reads for each in value.arguments):
            self.known = {}
        before, texts = self.known, []
        for argument in value.arguments:
            texts.append(self.value(argument))
            self.known = before
        return texts

    def _chain(self, name: str, operands: tuple[Expr, ...]) -> tuple[str, Known, Known]:
        texts: list[str] = []
        cut_short: Known = {}
        for operand in operands:
            text, if_true, if_false = self.test(operand)
            self.known, stops = (if_true, if_false) if name == "and" else (if_false, if_true)
            cut_short = common(cut_short, stops) if texts else stops
            texts.append(text)
        whole, text = self.known, f"({f' {name} '.join(texts)})"
        if len(text) > _LONGEST_EXPRESSION:
            raise TooInvolved
        self.known = common(cut_short, whole)
        return (text, whole, cut_short) if name == "and" else (text, cut_short, whole)

    def _either(self, condition: Expr, one: Expr, other: Expr, testing: bool) -> str:
        test, *starts = self.test(condition)
        texts, ends = [], []
        for branch, self.known in zip((one, other), starts, strict=True):
            texts.append(self.test(branch)[0] if testing else self.value(branch))
            ends.append(self.known)
        self.known = common(*ends)
        if len(test) + sum(map(len, texts)) > _LONGEST_EXPRESSION:
            raise TooInvolved
        return f"({texts[0]} if {test} else {texts[1]})"

    def _loop(self, sort: str, loop: ir.Each) -> str:
        items, entry = self.value(loop.items), loop.var.name
        outer = ["s", *sorted(self._facts(loop.body).variables - {entry})]
        inner = ExpressionWriter(self._names)
        start, step, end = _LOOPS[sort]
        step = step.format(
            body=inner.test(loop.body)[0] if loop.name == "where" else inner.value(loop.body), entry=entry
        )
        source = f"({', '.join(outer)}, items):\n {start}\n for {entry} in items:\n  {inner.finished(step)}\n {end}"
        return f"{self._names.loop(source)}({', '.join(outer)}, {items})"

    def _key(self, shape: Hashable) -> int:
        return self._keys.setdefault(shape, len(self._keys))

    def _facts(self, value: Expr) -> _Facts:
        if id(value) not in self._facts_by_id:
            self._facts_by_id[id(value)] = value, self._examined(value)  # holding the value keeps its id its own
        return self._facts_by_id[id(value)][1]

    def _examined(self, value: Expr) -> _Facts:
        if isinstance(value, ir.Var | ir.Const):
            variables = frozenset([value.name] if isinstance(value, ir.Var) else ())
            return _Facts(self._key(self.value(value)), variables, True)
        parts = [self._facts(part) for part in ir.parts(value)]
        keys, only_reads = [part.key for part in parts], all(part.only_reads for part in parts)
        if isinstance(value, ir.Each):
            variables = parts[0].variables | (parts[1].variables - {value.var.name})
            return _Facts(self._key((value.name, value.var.name, *keys)), variables, only_reads)
        name = value.name if isinstance(value, ir.Op) else value.function
        variables = frozenset().union(*[part.variables for part in parts])
        return _Facts(self._key((name, *keys)), variables, only_reads and isinstance(value, ir.Op) and name in READING)
