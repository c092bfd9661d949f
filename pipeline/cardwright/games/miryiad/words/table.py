"""The grammar's LALR table, and the machine that follows it.

lark builds the table, which takes longer than all the rest of a small `check`, so a copy is kept in table.json.
After a change to the grammar the copy is not used until it is written again:

    python -m cardwright.games.miryiad.words.table
"""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from cardwright.games.miryiad.words.grammar import PRODUCTIONS, TERMINALS, TYPE, Terminal, Word

END = "$END"
STARTS = ("steps", "ability")
KEPT = Path(__file__).with_name("table.json")
#: For each symbol that can come next, the state that it leads to, or `~n` to reduce by production `n` first.
State = dict[str, int]


class Grammar(NamedTuple):
    #: The symbols of each production. Quoted words have become terminals whose names start with `_`.
    bodies: list[list[str]]
    terminals: dict[str, Terminal]
    #: All of it in lark's notation.
    text: str


@cache
def grammar() -> Grammar:
    quoted: dict[str, str] = {}
    bodies = [
        re.sub('"([^"]+)"', lambda words: quoted.setdefault(words[1], f"_W{len(quoted)}"), rule.body).split()
        for rule in PRODUCTIONS
    ]
    rules: dict[str, list[str]] = {}
    for number, (rule, body) in enumerate(zip(PRODUCTIONS, bodies, strict=True)):
        rules.setdefault(rule.head, []).append(f"{' '.join(body)} -> p{number}")
    terminals = TERMINALS | {name: Terminal(spellings) for spellings, name in quoted.items()}
    text = "".join(f"{head}: {' | '.join(each)}\n" for head, each in rules.items())
    return Grammar(bodies, terminals, f"{text}%declare {TYPE} {' '.join(terminals)}")


def build(text: str) -> list[State]:
    """The states, those of `STARTS` first. Being strict, lark refuses a grammar in which any text has two readings."""
    from lark import Lark
    from lark.lexer import Lexer
    from lark.parsers.lalr_analysis import Shift

    class Unused(Lexer):
        """Which phrase stands next depends on what can, so `phrases` finds them, and lark reads nothing."""

        def __init__(self, configuration: Any) -> None:
            pass

        def lex(self, *state: Any) -> Any:
            return ()

    lark: Any = Lark(text, parser="lalr", lexer=Unused, start=list(STARTS), strict=True)
    table = lark.parser.parser.parser.parse_table
    # lark's own numbers differ from run to run.
    order, states = [table.start_states[start] for start in STARTS], []
    for theirs in order:
        state = {END: 0} if theirs in table.end_states.values() else {}
        for symbol, (action, then) in sorted(table.states[theirs].items()):
            if action is Shift and then not in order:
                order.append(then)
            state[str(symbol)] = order.index(then) if action is Shift else ~int(then.alias[1:])
        states.append(state)
    return states


def as_kept(text: str) -> str:
    """What table.json should hold."""
    lines = ",\n".join(json.dumps(state, separators=(",", ":")) for state in build(text))
    return f'{{"grammar": {crc32(text.encode())}, "states": [\n{lines}\n]}}\n'


@cache
def states() -> list[State]:
    kept, text = json.loads(KEPT.read_bytes()), grammar().text
    return kept["states"] if kept["grammar"] == crc32(text.encode()) else build(text)


class Machine:
    """Is fed a word at a time, and works out the meaning of each production as it ends."""

    def __init__(self, start: str) -> None:
        self._states, self._bodies = states(), grammar().bodies
        self._stack = [STARTS.index(start)]
        self.meanings: list[Any] = []

    def takes(self, terminal: str) -> bool:
        """Whether it can come next. A state alone cannot tell, as it is shared by places where other things can."""
        stack = self._stack
        while (action := self._states[stack[-1]].get(terminal)) is not None:
            if action >= 0:
                return True
            stack = self._reduced(stack, ~action)
        return False

    def accepted(self) -> set[str]:
        return {symbol for symbol in self._states[self._stack[-1]] if not symbol.islower() and self.takes(symbol)}

    def feed(self, word: Word) -> None:
        """Take a word that can come next."""
        while (action := self._states[self._stack[-1]][word.type]) < 0:
            body = self._bodies[~action]
            start = len(self.meanings) - len(body)
            parts = [part for symbol, part in zip(body, self.meanings[start:], strict=True) if symbol[0] != "_"]
            self.meanings[start:] = [PRODUCTIONS[~action].meaning(*parts)]
            self._stack = self._reduced(self._stack, ~action)
        self._stack.append(action)
        self.meanings.append(word)

    def _reduced(self, stack: list[int], production: int) -> list[int]:
        below = stack[: len(stack) - len(self._bodies[production])]
        below.append(self._states[below[-1]][PRODUCTIONS[production].head])
        return below


if __name__ == "__main__":
    KEPT.write_bytes(as_kept(grammar().text).encode())
