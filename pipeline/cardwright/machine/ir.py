"""The typed tree that rules and cards both become. Cards, players and places are integers in it, with 0 for none."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from cardwright.machine.syntax.tokens import Span


@dataclass(frozen=True, slots=True)
class Type:
    name: str
    #: What a list holds.
    item: Type | None = None
    #: For a word, all that it may be, if that is known.
    words: tuple[str, ...] | None = field(default=None, compare=False)
    #: For a zone, its number in the layout, if that is known.
    zone: int | None = field(default=None, compare=False)

    def __str__(self) -> str:
        if self.item:
            return f"a list of {self.item.name}s" if self.item != NOTHING else "an empty list"
        return {"flag": "true or false", "nothing": "nothing", "effect": "an effect"}.get(self.name, f"a {self.name}")


NUMBER, FLAG, WORD, CARD, PLAYER = Type("number"), Type("flag"), Type("word"), Type("card"), Type("player")
ZONE, SLOT, EFFECT, NOTHING = Type("zone"), Type("slot"), Type("effect"), Type("nothing")
#: A value that only the machine handles.
INTERNAL = Type("internal")


def list_of(item: Type) -> Type:
    return Type("list", item)


CARDS, PLAYERS, EFFECTS = list_of(CARD), list_of(PLAYER), list_of(EFFECT)


@dataclass(frozen=True, slots=True)
class Const:
    value: Any
    type: Type = INTERNAL


@dataclass(frozen=True, slots=True)
class Var:
    #: Made by the compiler, never a designer's.
    name: str
    type: Type


@dataclass(frozen=True, slots=True)
class Op:
    """One of `codegen.primitives`, or else a function of the run time, which is handed the state first."""

    name: str
    arguments: tuple[Expr, ...]
    type: Type


@dataclass(frozen=True, slots=True)
class Each:
    """`where`, `map` or `flatten` over a list."""

    name: str
    var: Var
    items: Expr
    body: Expr
    type: Type


@dataclass(frozen=True, slots=True)
class Apply:
    """A call of a compiled function, by its name."""

    function: str
    arguments: tuple[Expr, ...]
    type: Type = FLAG


Expr: TypeAlias = Const | Var | Op | Each | Apply
TRUE, FALSE, ZERO, ONE = Const(True, FLAG), Const(False, FLAG), Const(0, NUMBER), Const(1, NUMBER)
NO_CARD, NO_CARDS = Const(0, CARD), Const((), CARDS)
#: The player who is acting, and the card whose effect this is.
YOU, THIS = Var("you", PLAYER), Var("this", CARD)


@dataclass(frozen=True, slots=True)
class Let:
    var: Var
    value: Expr


@dataclass(frozen=True, slots=True)
class Do:
    action: Expr


@dataclass(frozen=True, slots=True)
class Call:
    """Something that may stop at a decision. It is then true, and the caller saves its place."""

    action: Expr


@dataclass(frozen=True, slots=True)
class If:
    condition: Expr
    block: tuple[Stmt, ...]
    otherwise: tuple[Stmt, ...] = ()


@dataclass(frozen=True, slots=True)
class For:
    var: Var
    items: Expr
    block: tuple[Stmt, ...]


@dataclass(frozen=True, slots=True)
class While:
    condition: Expr
    block: tuple[Stmt, ...]


@dataclass(frozen=True, slots=True)
class Break:
    pass


@dataclass(frozen=True, slots=True)
class Return:
    value: Expr = FALSE


@dataclass(frozen=True, slots=True)
class At:
    """What follows comes from this line of the rules."""

    span: Span


Stmt: TypeAlias = Let | Do | Call | If | For | While | Break | Return | At


@dataclass(frozen=True, slots=True)
class Function:
    name: str
    parameters: tuple[Var, ...]
    block: tuple[Stmt, ...]


def op(name: str, type: Type, *arguments: Expr | int) -> Op:
    return Op(name, tuple(Const(each, NUMBER) if isinstance(each, int) else each for each in arguments), type)


def do(name: str, *arguments: Expr | int) -> Do:
    return Do(op(name, INTERNAL, *arguments))


def call(name: str, *arguments: Expr | int) -> Call:
    return Call(op(name, FLAG, *arguments))


def pack(*values: Expr | int, type: Type = INTERNAL) -> Op:
    return op("tuple", type, *values)


def zero_of(type: Type) -> Const:
    return Const(() if type.item else "" if type == WORD else False if type == FLAG else 0, type)


def negation(value: Expr) -> Expr:
    return Const(not value.value, FLAG) if isinstance(value, Const) else op("not", FLAG, value)


def all_of(values: Iterable[Expr]) -> Expr:
    return _joined("and", values, TRUE, FALSE)


def any_of(values: Iterable[Expr]) -> Expr:
    return _joined("or", values, FALSE, TRUE)


def _joined(name: str, values: Iterable[Expr], neutral: Const, decisive: Const) -> Expr:
    kept = []
    for value in values:
        if not isinstance(value, Const):
            kept.append(value)
        elif bool(value.value) == decisive.value:
            return decisive
    return neutral if not kept else kept[0] if len(kept) == 1 else op(name, FLAG, *kept)


def parts(value: Expr) -> tuple[Expr, ...]:
    if isinstance(value, Op | Apply):
        return value.arguments
    return (value.items, value.body) if isinstance(value, Each) else ()


def nodes(value: Expr) -> Iterator[Expr]:
    waiting = [value]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += parts(node)


def variables(value: Expr) -> set[str]:
    return {node.name for node in nodes(value) if isinstance(node, Var)}


def rewrite(value: Expr, change: Callable[[Expr], Expr | None]) -> Expr:
    """With each outermost part that `change` has a replacement for replaced."""
    if (changed := change(value)) is not None:
        return changed
    if isinstance(value, Op | Apply):
        return replace(value, arguments=tuple(rewrite(each, change) for each in value.arguments))
    if isinstance(value, Each):
        return replace(value, items=rewrite(value.items, change), body=rewrite(value.body, change))
    return value


def substitute(value: Expr, values: dict[str, Expr]) -> Expr:
    return rewrite(value, lambda node: values.get(node.name) if isinstance(node, Var) else None)


def blocks(statement: Stmt) -> tuple[tuple[Stmt, ...], ...]:
    if isinstance(statement, If):
        return statement.block, statement.otherwise
    return (statement.block,) if isinstance(statement, For | While) else ()


def statements(block: Iterable[Stmt]) -> Iterator[Stmt]:
    """These and all inside them."""
    for statement in block:
        yield statement
        for inner in blocks(statement):
            yield from statements(inner)


def expression_of(statement: Stmt) -> Expr | None:
    match statement:
        case Let(value=value) | Return(value) | Do(value) | Call(value) | If(value) | While(value) | For(items=value):
            return value
    return None
