"""Makes loops and calls pay for their steps, so that rules which never end are stopped. Cheap ones go free."""

from collections.abc import Mapping
from dataclasses import replace

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Function, Stmt

#: What a list is taken to hold where it is not measured. Players, slots and effects are few by declaration.
_USUAL_LENGTH, _FEW = 30, 6
_FREE_BODY, _FREE_CALL, _LEAST_ROUND, _PAID = 60, 2_000, 40, 10
_STEPS = dict.fromkeys(("shuffle", "move_all", "move_aloud", "move_to_bottom", "show_aloud"), _USUAL_LENGTH)


class Meter:
    """Knows how many steps each function may take without paying."""

    def __init__(self) -> None:
        self._steps: dict[str, int] = {}
        self._waiting: dict[str, Function] = {}
        self._open: set[str] = set()
        self._recursive: set[str] = set()
        self._done: dict[str, Function] = {}

    def metered(self, functions: list[Function]) -> list[Function]:
        self._waiting = {function.name: function for function in functions}
        for function in functions:
            self._steps_of(function.name)
        return [self._done.pop(function.name) for function in functions]

    def _steps_of(self, name: str) -> int:
        if name in self._open or (name in self._waiting and len(self._open) > 12):
            self._recursive.add(name)
        elif function := self._waiting.pop(name, None):
            self._open.add(name)
            block, steps = self._block(function.block, looping=False)
            self._open.remove(name)
            if name in self._recursive or steps > _FREE_CALL:
                block, steps = (ir.do("tick", max(steps, _LEAST_ROUND)), *block), _PAID
            self._done[name], self._steps[name] = replace(function, block=block), steps
        return self._steps.get(name, _PAID)

    def _block(self, block: tuple[Stmt, ...], looping: bool) -> tuple[tuple[Stmt, ...], int]:
        metered = [self._statement(statement, looping) for statement in block]
        return tuple(statement for statement, _ in metered), sum(steps for _, steps in metered)

    def _statement(self, statement: Stmt, looping: bool) -> tuple[Stmt, int]:
        match statement:
            case ir.While(condition, block):
                (condition, test), (block, steps) = self._value(condition, True), self._block(block, True)
                return ir.While(condition, (ir.do("tick", max(test + steps, _LEAST_ROUND)), *block)), test
            case ir.For(var, items, block):
                block, steps = self._block(block, looping or not _is_few(items))
                items, steps = self._loop(items, steps, looping)
                return ir.For(var, items, block), steps
            case ir.If(condition, block, otherwise):
                condition, test = self._value(condition, looping)
                (block, steps), (otherwise, others) = self._block(block, looping), self._block(otherwise, looping)
                return ir.If(condition, block, otherwise), test + max(steps, others)
            case ir.Let(var, value):
                value, steps = self._value(value, looping)
                return ir.Let(var, value), steps
            case ir.Do(value) | ir.Call(value) | ir.Return(value):
                value, steps = self._value(value, looping)
                return type(statement)(value), steps
        return statement, 0

    def _value(self, value: Expr, looping: bool) -> tuple[Expr, int]:
        if isinstance(value, ir.Each):
            body, steps = self._value(value.body, looping or not _is_few(value.items))
            if value.name == "flatten" and not _is_few(value.items):
                body = ir.op("charged", body.type, body, 1)
            items, steps = self._loop(value.items, steps, looping)
            return replace(value, items=items, body=body), steps
        if isinstance(value, ir.Op | ir.Apply):
            arguments = [self._value(argument, looping) for argument in value.arguments]
            own = self._steps_of(value.function) if isinstance(value, ir.Apply) else _STEPS.get(value.name, 1)
            return replace(value, arguments=tuple(each for each, _ in arguments)), own + sum(n for _, n in arguments)
        return value, 0

    def _loop(self, items: Expr, body: int, looping: bool) -> tuple[Expr, int]:
        few = _is_few(items)
        items, steps = self._value(items, looping)
        unbounded = isinstance(items, ir.Op) and items.name == "range"
        if body <= _FREE_CALL // _FEW if few else not (looping or unbounded or body > _FREE_BODY):
            return items, steps + (body + 1) * (_FEW if few else _USUAL_LENGTH)
        return ir.op("charged", items.type, items, body + 1), steps + _PAID


_SHORT: Mapping[str, None] = dict.fromkeys(("players", "onwards", "opponents", "team", "slots", "occupants", "beside"))


def _is_few(items: Expr) -> bool:
    if isinstance(items, ir.Const):
        return len(items.value) <= _FEW
    return isinstance(items, ir.Op) and items.name in _SHORT
