"""What the checks of all built-in sentences share. In each wording, `_` is a blank."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Stmt, Type, Var
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tree import Expression
from cardwright.machine.typecheck.conversions import convert, general
from cardwright.machine.typecheck.expressions import check, check_as
from cardwright.machine.typecheck.scope import Scope

Block = list[Stmt]
Check = TypeVar("Check", bound=Callable[..., Block])


class BuiltIn(NamedTuple):
    example: str
    check: Callable[..., Block]
    takes_block: bool


SENTENCES: dict[str, BuiltIn] = {}


def sentence(wording: str, example: str, takes_block: bool = False) -> Callable[[Check], Check]:
    def declare(method: Check) -> Check:
        SENTENCES[wording] = BuiltIn(example, method, takes_block)
        return method

    return declare


def chosen(type: Type) -> Expr:
    return ir.op("item", type, ir.op("answer", ir.INTERNAL), 1)


class SentenceChecker(ABC):
    def __init__(self, scope: Scope) -> None:
        self.scope, self.symbols = scope, scope.symbols
        #: `loop` or `hold`, for each block around the statement in hand.
        self.enclosing: list[str] = []
        self.has_just_spoken = False

    @abstractmethod
    def block(self, block: tuple[tree.Statement, ...]) -> tuple[Stmt, ...]: ...

    def bind(self, name: Expression, type: Type) -> Var:
        if not isinstance(name, tree.Name):
            raise name.at.error("syntax", "a new name should stand here", "write one word, such as `card`")
        self.scope.check_new(name)
        current = self.scope.names.get(name.name)
        if not isinstance(current, Var) or current.type != type:
            current = Var(self.symbols.name("v"), Type(type.name, type.item and general(type.item), type.words))
        self.scope.names[name.name] = current
        return current

    def _as(self, node: Expression, type: Type) -> Expr:
        return check_as(self.scope, node, type)

    @property
    def _aloud(self) -> Expr:
        return ir.Const(self.scope.narrated)

    def _place(self, node: Expression) -> Expr:
        place = check(self.scope, node)
        self.symbols.used.add(("filled", place.type.zone if place.type == ir.ZONE else "slots"))
        return place if place.type == ir.SLOT else convert(place, ir.ZONE, node.at)
