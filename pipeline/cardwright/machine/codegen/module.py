"""Compiles functions into one namespace, and knows which line of the rules each line of code came from."""

from collections.abc import Callable
from inspect import isfunction
from traceback import walk_tb
from types import FunctionType
from typing import Any

from cardwright.diagnostics import UserError
from cardwright.machine.codegen.expressions import TooInvolved
from cardwright.machine.codegen.fuel import Meter
from cardwright.machine.codegen.functions import FunctionWriter, SourceLine
from cardwright.machine.ir import Function
from cardwright.machine.runtime import choices, costs, course, events, hooks, manual, moving, secrets, state, values
from cardwright.machine.syntax.tokens import Span

_BUILT_IN = (abs, bool, dict, filter, len, list, max, min, range, set, sum, tuple)
_RUN_TIME = {
    name: value
    for module in (choices, costs, course, events, hooks, manual, moving, secrets, state, values)
    for name, value in vars(module).items()
    if isfunction(value) and value.__module__ == module.__name__ and not name.startswith("_")
}


class _Resumers(dict[str, Callable[..., Any]]):
    def __init__(self, compile_one: Callable[[str], Callable[..., Any]]) -> None:
        self._compile = compile_one

    def __missing__(self, name: str) -> Callable[..., Any]:
        self[name] = self._compile(name)
        return self[name]


class Module:
    def __init__(self) -> None:
        self._names: dict[str, Any] = {"__builtins__": {each.__name__: each for each in _BUILT_IN}, **_RUN_TIME}
        self._names |= {"Happens": events.Happens, "resumers": _Resumers(self._resumer)}
        self._constants: dict[Any, str] = {}
        self._loops: dict[str, str] = {}
        self._functions: dict[str, Function] = {}
        self._spans: dict[str, list[Span | None]] = {}
        self._meter = Meter()

    def __getitem__(self, name: str) -> Callable[..., Any]:
        function: Callable[..., Any] = self._names[name]
        return function

    def __contains__(self, name: str) -> bool:
        return name in self._functions

    def add(self, functions: list[Function]) -> None:
        """Raises UserError for one that is too involved for Python."""
        for function in self._meter.metered(functions):
            self._functions[function.name] = function
            self._names[function.name] = self._compile(function, FunctionWriter.straight)

    def span_of(self, error: BaseException) -> Span | None:
        """The line of the rules that was running when `error` was raised."""
        found = None
        for frame, line in walk_tb(error.__traceback__):
            if spans := self._spans.get(frame.f_code.co_filename):
                found = spans[line - 1] or found
        return found

    def _resumer(self, name: str) -> Callable[..., Any]:
        return self._compile(self._functions[name], FunctionWriter.resuming)

    def _compile(self, function: Function, write: Callable[[FunctionWriter], list[SourceLine]]) -> FunctionType:
        writer, file = FunctionWriter(function, self), f"<rules {function.name} {write.__name__}>"
        try:
            lines = write(writer)
            code = compile("\n".join(text for text, _ in lines), file, "exec")
        except (TooInvolved, SyntaxError, RecursionError, MemoryError):
            place, hint = writer.span and writer.span.place, "split it into smaller rules and formulas"
            raise UserError("rules/too-big", "this is too involved to be compiled", place, hint) from None
        self._spans[file] = [span for _, span in lines]
        defined: dict[str, FunctionType] = {}
        exec(code, self._names, defined)
        return defined.popitem()[1]

    def loop(self, source: str) -> str:
        if source not in self._loops:
            name = f"loop{len(self._loops)}"
            exec(compile(f"def {name}{source}", f"<rules {name}>", "exec"), self._names)
            self._loops[source] = name
        return self._loops[source]

    def constant(self, value: object) -> str:
        key = value if isinstance(value, str) else id(value)
        if key not in self._constants:
            name = self._constants[key] = f"K{len(self._constants)}"
            self._names[name] = value
        return self._constants[key]
