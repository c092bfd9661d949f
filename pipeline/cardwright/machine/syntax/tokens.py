"""Text to lines of tokens, nested by their indentation."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardwright.content.formats.document import Origin
from cardwright.diagnostics import Place, UserError

MOST_TOKENS, MOST_CHARACTERS = 500, 50_000
_TOKEN = re.compile(
    r"""(?P<space>[^\S\n]+|\#[^\n]*)|(?P<newline>\n)
    |(?P<text>"[^"\n]*"|'[^'\n]*'|“[^”\n]*”|‘[^’\n]*’)
    |(?P<number>[0-9]+(?![\w.]\d|\w))|(?P<name>\w+(?:['’]\w+)*)
    |(?P<sign>==|!=|<>|<=|>=|\+=|-=|->|\S)""",
    re.VERBOSE,
)
_SAME = {"<>": "!=", "−": "-", "–": "-", "×": "*", "≤": "<=", "≥": ">=", "≠": "!="}


class Span(NamedTuple):
    """A stretch of a value in rules.yaml, or with no `offset` its key."""

    origin: Origin
    offset: int | None = None
    length: int = 1

    @property
    def place(self) -> Place:
        return self.origin.place(key=self.offset is None, offset=self.offset, length=self.length)

    def to(self, end: "Span") -> "Span":
        if self.offset is None or end.offset is None:
            return self
        return self._replace(length=max(1, end.offset + end.length - self.offset))

    def error(self, code: str, message: str, hint: str | None = None) -> UserError:
        return UserError(f"rules/{code}", message, self.place, hint)


class Token(NamedTuple):
    sort: Literal["name", "number", "text", "sign", "end"]
    #: In lower case for a name, and without its quotes for a text.
    word: str
    at: Span

    def means(self, *words: str) -> bool:
        return self.sort != "text" and self.word in words


@dataclass
class Line:
    """One statement, and the lines that are indented under it."""

    tokens: list[Token]
    indent: int
    block: list["Line"] = field(default_factory=list)


def read_tokens(text: str, origin: Origin, start: int = 0) -> list[Token]:
    """All of a text as one line. `start` is where it stands in the value at `origin`."""
    return _capped([token for line in _physical_lines(text, origin, start) for token in line.tokens])


def read_lines(text: str, origin: Origin) -> list[Line]:
    top = Line([], -1)
    open_lines = [top]
    for line in _logical_lines(text, origin):
        while line.indent <= open_lines[-1].indent:
            open_lines.pop()
        parent = open_lines[-1]
        if parent.block and parent.block[0].indent != line.indent:
            raise line.tokens[0].at.error("syntax", "this line is indented unlike those before it", "line them up")
        parent.block.append(line)
        open_lines.append(line)
    return top.block


def _logical_lines(text: str, origin: Origin) -> list[Line]:
    """A line goes on while a bracket is open, after a comma, and where the next starts with `and` or `or`."""
    lines: list[Line] = []
    depth = 0
    for line in _physical_lines(text, origin, 0):
        if lines and (depth > 0 or lines[-1].tokens[-1].means(",") or line.tokens[0].means("and", "or")):
            lines[-1].tokens += line.tokens
        else:
            lines.append(line)
            depth = 0
        _capped(lines[-1].tokens)
        depth += sum(token.means("(", "[") - token.means(")", "]") for token in line.tokens)
    return lines


def _physical_lines(text: str, origin: Origin, start: int) -> list[Line]:
    if len(text) > MOST_CHARACTERS:
        message = f"this runs to more than {MOST_CHARACTERS:,} characters"
        raise Span(origin).error("too-big", message, "split it into several rules")
    lines: list[Line] = []
    line_start, fresh = 0, True
    for found in _TOKEN.finditer(text):
        sort, word = found.lastgroup, found[0]
        if sort == "newline":
            line_start, fresh = found.end(), True
        elif sort != "space":
            if fresh:
                lines.append(Line([], len(text[line_start : found.start()].expandtabs(4))))
                fresh = False
            lines[-1].tokens.append(_token(sort, word, Span(origin, start + found.start(), len(word))))
    return lines


def _token(sort: str | None, word: str, at: Span) -> Token:
    if sort == "text":
        return Token("text", word[1:-1], at._replace(length=len(word)))
    if sort == "number":
        if len(word) > 12:
            raise at.error("too-big", "this number is too large", "use one of at most 12 digits")
        return Token("number", word, at)
    if word in "\"'“‘":
        raise at.error("syntax", "this quote is never closed", "close it on the same line")
    return Token("name", word.lower(), at) if sort == "name" else Token("sign", _SAME.get(word, word), at)


def _capped(tokens: list[Token]) -> list[Token]:
    if len(tokens) > MOST_TOKENS:
        message = f"this line has more than {MOST_TOKENS} words and signs"
        raise tokens[0].at.error("too-big", message, "close its brackets, or give parts of it names under `formulas`")
    return tokens


def words_of(text: str) -> tuple[str, ...]:
    """A word of a rule's wording, as the tokens that stand for it in a procedure: `face-up` is three."""
    return tuple(found[0].lower() for found in _TOKEN.finditer(text) if found.lastgroup not in ("space", "newline"))
