"""Checks the signs that stand between two values."""

from collections.abc import Iterator

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Type
from cardwright.machine.syntax import tree
from cardwright.machine.typecheck.conversions import common, contents, convert, converted, general
from cardwright.machine.typecheck.scope import Scope


def spelt(scope: Scope, node: tree.Expression, value: Expr, other: Type) -> Expr:
    """Words in quotes, as they are declared for what they are set against."""
    words = (other.item or other).words
    literals = node.items if isinstance(node, tree.ListOf) else (node,)
    if not words or not isinstance(value, ir.Const) or (value.type.item or value.type) != ir.WORD:
        return value
    found = tuple(scope.symbols.spelling(each, words) for each in literals if isinstance(each, tree.Literal))
    if len(found) != len(literals):
        return value
    return ir.Const(found if isinstance(node, tree.ListOf) else found[0], value.type)


def binary(scope: Scope, node: tree.Operation, left: Expr, right: Expr) -> Expr:
    sign, operands = node.operator, node.operands
    if sign != "+":  # which may add a new word, as in `suits + 'no trumps'`
        left, right = spelt(scope, operands[0], left, right.type), spelt(scope, operands[1], right, left.type)
    if sign in ("==", "!="):
        same = _equal(*common(left, right, node.at))
        return same if sign == "==" else ir.negation(same)
    if sign == "in":
        return _membership(left, right, node)
    if sign in "+-" and (items := next(_lists(left, right), None)):
        first, second = convert(left, items, operands[0].at), convert(right, items, operands[1].at)
        if sign == "-":
            return ir.op("without", items, first, second)
        return ir.op("short", items, ir.op("join", items, first, second))
    return _arithmetic(sign, convert(left, ir.NUMBER, operands[0].at), convert(right, ir.NUMBER, operands[1].at))


def _lists(*values: Expr) -> Iterator[Type]:
    types = (contents(value).type for value in values)
    return (general(type) for type in types if type.item and type.item != ir.NOTHING)


def _equal(left: Expr, right: Expr) -> Expr:
    if isinstance(left, ir.Const) and isinstance(right, ir.Const):
        return ir.Const(left.value == right.value, ir.FLAG)
    return ir.op("same_items" if left.type.item else "==", ir.FLAG, left, right)


def _membership(item: Expr, among: Expr, node: tree.Operation) -> Expr:
    if among.type == ir.ZONE and item.type == ir.CARD:
        return ir.op("==", ir.FLAG, ir.op("place", ir.ZONE, item), among)
    items = contents(among)
    if items.type.item == ir.NOTHING:
        items = convert(items, ir.list_of(item.type), node.at)
    entry = converted(item, items.type.item) if items.type.item else None
    if entry is None or entry.type.item:
        message = f"{item.type} is never in {among.type}"
        raise node.at.error("wrong-type", message, "put one thing before `in`, and a list of such things after it")
    return ir.op("in", ir.FLAG, entry, items)


def _arithmetic(sign: str, left: Expr, right: Expr) -> Expr:
    if sign == "to":
        return ir.op("numbers_between", ir.list_of(ir.NUMBER), left, right)
    if sign in ("/", "mod"):
        by_constant = isinstance(right, ir.Const) and right.value > 0
        name = {"/": "//", "mod": "%"} if by_constant else {"/": "divide", "mod": "remainder"}
        return ir.op(name[sign], ir.NUMBER, left, right)
    if sign == "-" and left == ir.ZERO and isinstance(right, ir.Const):
        return ir.Const(-right.value, ir.NUMBER)
    value = ir.op(sign, ir.NUMBER if sign in "+-*" else ir.FLAG, left, right)
    is_small = any(isinstance(each, ir.Const) and abs(each.value) <= 1000 for each in (left, right))
    inside = (node for each in (left, right) for node in ir.nodes(each))
    is_safe = sign != "*" or (is_small and not any(isinstance(n, ir.Apply) or _is_product(n) for n in inside))
    return value if is_safe else ir.op("bounded", ir.NUMBER, value)


def _is_product(value: Expr) -> bool:
    return isinstance(value, ir.Op) and value.name == "*"
