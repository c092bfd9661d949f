"""One function of the typed tree, as lines of Python.

A function that may stop at a decision is written twice. The first runs straight through; when a call of its own
stops, it saves its variables and the number of that call. The second, compiled only if it is needed, takes those
up again: `pc` is that number while it finds its way back to the call, and 0 from then on.
"""

from cardwright.machine import ir
from cardwright.machine.codegen.expressions import ExpressionWriter, Names, common
from cardwright.machine.ir import Expr, Function, Stmt
from cardwright.machine.syntax.tokens import Span

#: A line of Python, and the line of the rules that it comes from.
SourceLine = tuple[str, Span | None]


def has_calls(block: tuple[Stmt, ...]) -> bool:
    return any(isinstance(statement, ir.Call) for statement in ir.statements(block))


class FunctionWriter:
    def __init__(self, function: Function, names: Names) -> None:
        self._function, self._values = function, ExpressionWriter(names)
        self._value = self._values.value
        self._lines: list[SourceLine] = []
        self.span: Span | None = None
        self._calls = self._loops = 0
        inside = list(ir.statements(function.block))
        own = {each.var.name: each.var for each in inside if isinstance(each, ir.Let | ir.For)}
        self._locals = [var for var in own.values() if var not in function.parameters]
        loops = sum(isinstance(each, ir.For) and has_calls(each.block) for each in inside)
        self._counters = [f"{letter}{index}" for index in range(loops) for letter in "il"]
        self._saved = ", ".join([var.name for var in (*function.parameters, *self._locals)] + self._counters)

    def straight(self) -> list[SourceLine]:
        function = self._function
        self._line(0, f"def {function.name}({', '.join(('s', *(var.name for var in function.parameters)))}):")
        calls = has_calls(function.block)
        self._initialise([var for var in self._locals if calls or var.name.startswith("v")], calls)
        self._block(function.block, 1, last=True)
        return self._finished()

    def resuming(self) -> list[SourceLine]:
        self._line(0, f"def resume(s, pc, {self._saved}):")
        self._seek(self._function.block, 1, last=True)
        return self._finished()

    def _finished(self) -> list[SourceLine]:
        return [(self._values.finished(text), span) for text, span in self._lines]

    def _initialise(self, variables: list[ir.Var], calls: bool) -> None:
        """A variable that no line has set yet is empty."""
        groups: dict[str, list[str]] = {"0": self._counters[:] if calls else []}
        for var in variables:
            groups.setdefault(self._value(ir.zero_of(var.type)), []).append(var.name)
        for zero, names in groups.items():
            if names:
                self._line(1, f"{' = '.join(names)} = {zero}")

    def _line(self, depth: int, text: str) -> None:
        self._lines.append((" " * depth + text, self.span))

    def _block(self, block: tuple[Stmt, ...], depth: int, last: bool = False) -> None:
        count = len(self._lines)
        for index, statement in enumerate(block, 1):
            self._statement(statement, depth, last and index == len(block))
        if len(self._lines) == count:
            self._line(depth, "pass")

    def _statement(self, statement: Stmt, depth: int, last: bool) -> None:
        match statement:
            case ir.At(span):
                self.span = span
            case ir.Let(var, value):
                self._line(depth, f"{var.name} = {self._value(value)}")
                self._values.forget(var)
            case ir.Do(action):
                self._line(depth, self._value(action))
            case ir.Call(action):
                self._call(action, depth, last)
            case ir.Return(value):
                self._line(depth, f"return {self._value(value)}")
            case ir.Break():
                self._line(depth, "break")
            case ir.If(condition, block, otherwise):
                test, self._values.known, if_false = self._values.test(condition)
                self._line(depth, f"if {test}:")
                self._block(block, depth + 1, last)
                after_block, self._values.known = self._values.known, if_false
                if otherwise:
                    self._line(depth, "else:")
                    self._block(otherwise, depth + 1, last)
                self._values.known = common(after_block, self._values.known)
            case ir.While(condition, block):
                self._line(depth, f"while {self._test_afresh(condition)}:")
                self._block(block, depth + 1)
                self._values.known = {}
            case ir.For(var, items, block) if has_calls(block):
                index, kept = self._next_loop()
                self._line(depth, f"{kept} = {self._value(items)}; {index} = -1")
                self._line(depth, f"for {var.name} in {kept}:")
                self._line(depth + 1, f"{index} += 1")
                self._rounds(statement, depth + 1)
            case ir.For(var, items, block):
                self._line(depth, f"for {var.name} in {self._value(items)}:")
                self._rounds(statement, depth + 1)

    def _rounds(self, loop: ir.For, depth: int) -> None:
        self._values.forget_changes(ir.statements((loop,)))
        in_every_round = self._values.known
        self._block(loop.block, depth)
        self._values.known = in_every_round

    def _test_afresh(self, condition: Expr) -> str:
        """For a place that can be reached in more than one way."""
        self._values.known = {}
        text, self._values.known = self._values.test(condition)[0], {}
        return text

    def _next_loop(self) -> tuple[str, str]:
        self._loops += 1
        return f"i{self._loops - 1}", f"l{self._loops - 1}"

    def _call(self, action: Expr, depth: int, last: bool) -> None:
        self._calls += 1
        if last:  # there is nothing to come back to
            self._line(depth, f"return {self._value(action)}")
            return
        self._line(depth, f"if {self._value(action)}:")
        self._line(depth + 1, f"s.unwound.append((resumers[{self._function.name!r}], ({self._calls}, {self._saved})))")
        self._line(depth + 1, "return True")
        self._values.known = {}

    def _within(self, block: tuple[Stmt, ...]) -> str:
        """Whether `pc` is one of the calls in a block that comes next."""
        count = sum(isinstance(statement, ir.Call) for statement in ir.statements(block))
        return f"{self._calls} < pc <= {self._calls + count}"

    def _seek(self, block: tuple[Stmt, ...], depth: int, last: bool = False) -> None:
        self._line(depth, "pass")
        for index, statement in enumerate(block, 1):
            is_last, self._values.known = last and index == len(block), {}
            if isinstance(statement, ir.At):
                self.span = statement.span
            elif has_calls((statement,)) and not isinstance(statement, ir.Call):
                self._seek_inside(statement, depth, is_last)
            else:
                self._line(depth, "if not pc:")
                self._statement(statement, depth + 1, is_last)
                if isinstance(statement, ir.Call):
                    self._line(depth, f"elif pc == {self._calls}: pc = 0")

    def _seek_inside(self, statement: Stmt, depth: int, last: bool) -> None:
        match statement:
            case ir.If(condition, block, otherwise):
                self._line(depth, f"if {self._within(block)} if pc else {self._test_afresh(condition)}:")
                self._seek(block, depth + 1, last)
                self._line(depth, f"elif not pc or {self._within(otherwise)}:")
                self._seek(otherwise, depth + 1, last)
            case ir.While(condition, block):
                self._line(depth, f"while {self._within(block)} if pc else {self._test_afresh(condition)}:")
                self._seek(block, depth + 1)
            case ir.For(var, items, block):
                index, kept = self._next_loop()
                self._line(depth, f"if not pc: {kept} = {self._value(items)}; {index} = 0")
                self._line(
                    depth, f"for {index} in range({index}, len({kept})) if not pc or {self._within(block)} else ():"
                )
                self._line(depth + 1, f"if not pc: {var.name} = {kept}[{index}]")
                self._seek(block, depth + 1)
