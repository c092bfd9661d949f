"""Parses procedures."""

from collections.abc import Sequence
from dataclasses import replace

from cardwright.content.formats.document import Origin
from cardwright.diagnostics import UserError
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.expressions import ExpressionParser
from cardwright.machine.syntax.habits import line_hint
from cardwright.machine.syntax.tokens import Line, Span, read_lines
from cardwright.machine.syntax.tree import Form, Statement

DEEPEST_BLOCK = 24
Block = tuple[Statement, ...]


def parse_procedure(text: str, origin: Origin, forms: Sequence[Form]) -> Block:
    try:
        return _Procedure(text, forms).block(read_lines(text, origin), 0)
    except UserError as refusal:
        found, line = refusal.diagnostic, text.strip()
        if "\n" in line or Span(origin, 0).place.line == Span(origin, len(line) - 1).place.line:
            raise
        hint = "YAML has joined these lines into one: if they are several steps, put `|` after the key"
        raise UserError(found.code, found.message, found.place, f"{found.hint}\n{hint}") from None


def _advised(refusal: UserError, line: Line) -> UserError:
    found = refusal.diagnostic
    is_here = found.place and found.place.line == line.tokens[0].at.place.line
    hint = is_here and found.code != "rules/too-big" and line_hint(line.tokens)
    return UserError(found.code, found.message, found.place, hint) if hint else refusal


class _Procedure:
    def __init__(self, text: str, forms: Sequence[Form]) -> None:
        self._text, self._forms = text, forms

    def block(self, lines: list[Line], depth: int) -> Block:
        statements: list[Statement] = []
        waiting = lines[::-1]
        while waiting:
            line = waiting.pop()
            try:
                statements.append(self._with_else(ExpressionParser(line.tokens, self._forms), line, waiting, depth))
            except UserError as refusal:
                raise _advised(refusal, line) from None
        return tuple(statements)

    def _with_else(self, parser: ExpressionParser, line: Line, waiting: list[Line], depth: int) -> Statement:
        statement = self._statement(parser, line, depth)
        if not waiting or not waiting[-1].tokens[0].means("else", "elif", "otherwise"):
            return statement
        line = waiting.pop()
        parser = ExpressionParser(line.tokens, self._forms)
        if not isinstance(statement, tree.If | tree.Sentence) or not statement.block:
            raise parser.unexpected("`else` follows an `if` or an `ask`, and is indented as far as that is")
        if not parser.token.means("elif"):
            parser.index += 1
        if parser.token.means("if", "elif"):
            return replace(statement, otherwise=(self._with_else(parser, line, waiting, depth + 1),))
        return replace(statement, otherwise=self._body(parser, line, depth))

    def _statement(self, parser: ExpressionParser, line: Line, depth: int) -> Statement:
        start = parser.token.at
        if depth > DEEPEST_BLOCK:
            raise start.error("too-big", "this is nested too deeply", "move part of it to a rule of its own")
        if parser.token.means("else", "otherwise"):
            raise parser.unexpected("`else` follows an `if` or an `ask`, and is indented as far as that is")
        if parser.take("if", "elif"):
            return tree.If(start, parser.expression(), self._body(parser, line, depth))
        if parser.take("while"):
            return tree.Repeat(start, None, parser.expression(), self._body(parser, line, depth))
        if parser.take("for"):
            if parser.token.means("each") and not parser.peek().means("in"):
                parser.index += 1
            name = parser.name()
            parser.expect("in", "for card in you.hand:")
            return tree.For(start, name, parser.expression(), self._body(parser, line, depth))
        if parser.take("repeat"):
            times = None if parser.token.means(":") else parser.expression()
            parser.take("times")
            return tree.Repeat(start, times, None, self._body(parser, line, depth))
        statement = self._simple(parser)
        if isinstance(statement, tree.Sentence) and parser.token.means(":"):
            return replace(statement, block=self._body(parser, line, depth))
        parser.finish()
        if line.block:
            hint = "indent it as far as the line above, or end that line with `:`"
            raise line.block[0].tokens[0].at.error("syntax", "this line is indented too far", hint)
        return statement

    def _body(self, parser: ExpressionParser, line: Line, depth: int) -> Block:
        parser.expect(":", 'if you.hand: say "…"')
        if parser.token.sort != "end":
            return (self._statement(parser, line, depth + 1),)
        if not line.block:
            raise parser.token.at.error("syntax", "nothing follows this `:`", "indent the lines that belong to it")
        return self.block(line.block, depth + 1)

    def _simple(self, parser: ExpressionParser) -> Statement:
        start = parser.token.at
        if parser.take("pick"):
            name = parser.name()
            parser.expect("from", "pick card from you.hand")
            return tree.Pick(start, name, parser.expression(), self._reason(parser))
        if parser.take("need"):
            return self._need(parser)
        if parser.take("later"):
            return tree.Later(start, parser.sentence())
        if self._is_assignment(parser):
            target = parser.sum()
            sign = parser.take("=", "+=", "-=")
            if sign is None:
                raise parser.unexpected("write it as `you.score += 1`")
            return tree.Assign(start, target, sign.word, parser.expression())
        return parser.sentence(":")

    @staticmethod
    def _is_assignment(parser: ExpressionParser) -> bool:
        depth = 0
        for token in parser.tokens[parser.index :]:
            depth += token.means("(", "[") - token.means(")", "]")
            if not depth and token.means("=", "+=", "-=", ":"):
                return not token.means(":")
        return False

    def _need(self, parser: ExpressionParser) -> tree.Need:
        start = parser.token.at
        condition = parser.expression()
        at = parser.since(start)
        written = " ".join(self._text[at.offset or 0 :][: at.length].split())
        if if_possible := bool(parser.take("if")):
            parser.expect("possible", "need card.suit == led if possible")
        when = parser.expression() if parser.take("when") else None
        return tree.Need(at, condition, if_possible, when, self._reason(parser), written)

    @staticmethod
    def _reason(parser: ExpressionParser) -> tree.Literal | None:
        if not parser.take(",") and not parser.token.means("else"):
            return None
        parser.expect("else", ', else "the reason"')
        token = parser.token
        if token.sort != "text":
            raise parser.unexpected("give the reason in quotes")
        parser.index += 1
        return tree.Literal(token.at, token.word)
