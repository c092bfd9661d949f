"""Checks words in quotes that have `{formulas}` in them."""

import re
from dataclasses import replace
from typing import NamedTuple

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Type
from cardwright.machine.layout import identifier
from cardwright.machine.runtime.secrets import message
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.expressions import parse_formula
from cardwright.machine.syntax.tokens import Span
from cardwright.machine.typecheck.conversions import contents, depth, stored
from cardwright.machine.typecheck.expressions import check
from cardwright.machine.typecheck.scope import Scope

_BLANK = re.compile(r"\{([^{}]*)\}|[{}]")
_MOST_LISTS_TOLD = 40


class Words(NamedTuple):
    """A `Message`, and the values for its blanks."""

    message: Expr
    values: Expr


def type_name(type: Type) -> str:
    return f"list of {type_name(type.item)}" if type.item else type.name


def escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def words(text: str, *values: Expr, secret: tuple[int, ...] = ()) -> Words:
    """`text` has `{0}`… for its values. Those at `secret` are pairs of a value and those who may know it."""
    types = [
        f"secret {type_name(ir.parts(value)[0].type)}" if index in secret else type_name(value.type)
        for index, value in enumerate(values)
    ]
    return Words(ir.Const(message(text, *types)), ir.pack(*values))


def saying(said: Words, also: int = 0) -> ir.Stmt:
    return ir.If(ir.op("logging", ir.FLAG), (ir.do("say", *said, also),))


def text_of(node: tree.Expression) -> str:
    if not isinstance(node, tree.Literal) or not isinstance(node.value, str):
        raise node.at.error("wrong-type", "words in quotes should stand here", 'write them as "{you} passes"')
    return node.value


def check_words(scope: Scope, node: tree.Expression, opening: str = "") -> Words:
    text, scope = text_of(node), replace(scope, acts=False)
    template, values, secret, end = escaped(opening), list[Expr](), list[int](), 0
    for found in _BLANK.finditer(text):
        at = Span(node.at.origin, (node.at.offset or 0) + 1 + found.start())
        if found[1] is None:
            hint = "write each formula as `{card}`; inside one, use the other sort of quotes"
            raise at.error("syntax", f"this `{found[0]}` has no partner", hint)
        inner = parse_formula(found[1], at.origin, scope.symbols.forms, (at.offset or 0) + 1)
        value = check(scope, inner)
        # `{you.hand}` means the cards, and `{card.zone}` the place.
        value = stored(value if value.type.zone is None else contents(value))
        if depth(value.type) > 2:
            raise inner.at.error("too-big", "these lists are nested too deeply to be told", "tell one of them")
        value = ir.op("take", value.type, value, _MOST_LISTS_TOLD) if depth(value.type) == 2 else value
        if (knowers := _knowers(scope, inner, value)) is not None:
            secret.append(len(values))
            value = ir.pack(value, knowers)
        template += f"{escaped(text[end : found.start()])}{{{len(values)}}}"
        values.append(value)
        end = found.end()
    return words(template + escaped(text[end:]), *values, secret=tuple(secret))


def _knowers(scope: Scope, node: tree.Expression, value: Expr) -> Expr | None:
    """Who may know a value, if it is part of a card or a counter that not everyone need see."""
    counters = scope.symbols.layout.counters
    if isinstance(node, tree.Name) and node.name not in scope.names:
        hidden = any(identifier(key) == node.name and each.seen != "open" for key, each in counters["table"].items())
        return ir.ZERO if hidden else None
    if not isinstance(node, tree.Member) or node.of is None:
        return None
    of = check(scope, node.of)
    if of.type not in (ir.CARD, ir.PLAYER):
        return None
    own = counters["card" if of.type == ir.CARD else "player"]
    seen = next((each.seen for key, each in own.items() if identifier(key) == node.name), "open")
    if seen != "open":
        player = ir.op("controller", ir.PLAYER, of) if of.type == ir.CARD else of
        return ir.op("bit", ir.NUMBER, player) if seen == "private" else ir.ZERO
    is_printed = (value.type.item or value.type) in (ir.NUMBER, ir.WORD, ir.FLAG)
    return ir.op("seers", ir.NUMBER, of) if of.type == ir.CARD and is_printed else None
