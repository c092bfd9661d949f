"""Parses formulas and sentences, by recursive descent."""

from collections.abc import Sequence
from difflib import get_close_matches

from cardwright.content.formats.document import Origin
from cardwright.diagnostics import UserError
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tokens import Span, Token, read_tokens
from cardwright.machine.syntax.tree import Expression, Form, Operation, Reading, Sentence

DEEPEST = 40
_LITERALS: dict[str, bool | None] = {"true": True, "false": False, "nothing": None}
_RESERVED = ("and", "or", "not", "if", "else", "in", "to", "when", "from")
_COMPARISONS = ("==", "=", "!=", "<", "<=", ">", ">=", "in")
#: Functions whose arguments, from this one on, are sentences.
_TAKES_SENTENCES = {"can": 0, "must": 0, "can_pay": 1}


def parse_formula(text: str, origin: Origin, forms: Sequence[Form], start: int = 0) -> Expression:
    tokens = read_tokens(text, origin, start)
    if not tokens:
        raise Span(origin, start).error("syntax", "this formula is empty", "write what it comes to")
    parser = ExpressionParser(tokens, forms)
    expression = parser.expression()
    parser.finish()
    return expression


class ExpressionParser:
    def __init__(self, tokens: list[Token], forms: Sequence[Form]) -> None:
        self.tokens = [*tokens, Token("end", "", tokens[-1].at)]
        self.index, self._forms, self._depth = 0, forms, 0
        #: What was found at each index in search of a sentence's blank, so that nested sentences are parsed once.
        self._blanks: dict[int, tuple[Expression, int] | UserError] = {}

    @property
    def token(self) -> Token:
        return self.tokens[self.index]

    def peek(self) -> Token:
        return self.tokens[min(self.index + 1, len(self.tokens) - 1)]

    def take(self, *words: str) -> Token | None:
        if not self.token.means(*words):
            return None
        self.index += 1
        return self.tokens[self.index - 1]

    def expect(self, word: str, example: str) -> None:
        if not self.take(word):
            raise self.unexpected(f"`{word}` should come here, as in `{example}`")

    def finish(self) -> None:
        if self.token.sort != "end":
            raise self.unexpected("take it out, or start a new line with it")

    def unexpected(self, hint: str) -> UserError:
        token = self.token
        message = "this line ends too soon" if token.sort == "end" else f"`{token.word}` makes no sense here"
        return token.at.error("syntax", message, hint)

    def since(self, start: Span) -> Span:
        return start.to(self.tokens[self.index - 1].at)

    def name(self) -> tree.Name:
        token = self.token
        if token.sort != "name" or token.word in _RESERVED or token.word in _LITERALS:
            raise self.unexpected("a name should come here")
        self.index += 1
        return tree.Name(token.at, token.word)

    def expression(self) -> Expression:
        start, depth = self.token.at, self._deeper()
        value = self._joined("or")
        if self.token.means("if") and not self.peek().means("possible"):
            self.index += 1
            condition = self._joined("or")
            self.expect("else", "2 if you.hand else 1")
            value = Operation(self.since(start), "if", (condition, value, self.expression()))
        self._depth = depth
        return value

    def _deeper(self) -> int:
        self._depth += 1
        if self._depth > DEEPEST:
            raise self.token.at.error("too-big", "this formula is too involved", "name its parts under `formulas`")
        return self._depth - 1

    def _joined(self, word: str) -> Expression:
        start, operands = self.token.at, list[Expression]()
        while not operands or self.take(word):
            operands.append(self._joined("and") if word == "or" else self._negation())
        return operands[0] if len(operands) == 1 else Operation(self.since(start), word, tuple(operands))

    def _negation(self) -> Expression:
        start, depth = self.token.at, self._depth
        if self.take("not"):
            self._deeper()
            operand = self._negation()
            self._depth = depth
            return Operation(self.since(start), "not", (operand,))
        left = self.span()
        negated = self.token.means("not") and self.peek().means("in") and self.take("not")
        if sign := self.take(*_COMPARISONS):
            right = self.span()
            left = Operation(self.since(start), "==" if sign.word == "=" else sign.word, (left, right))
        return Operation(left.at, "not", (left,)) if negated else left

    def span(self) -> Expression:
        """A sum, or the numbers from one to another."""
        start, first = self.token.at, self.sum()
        if self.token.means("to") and self.peek().sort != "text":
            self.index += 1
            last = self.sum()
            return Operation(self.since(start), "to", (first, last))
        return first

    def sum(self, signs: tuple[str, ...] = ("+", "-")) -> Expression:
        start, depth = self.token.at, self._depth
        value = self._term(signs)
        while sign := self.take(*signs):
            self._deeper()
            right = self._term(signs)
            value = Operation(self.since(start), sign.word.replace("%", "mod"), (value, right))
        self._depth = depth
        return value

    def _term(self, signs: tuple[str, ...]) -> Expression:
        return self.sum(("*", "/", "mod", "%")) if "+" in signs else self._member()

    def _member(self) -> Expression:
        start, depth = self.token.at, self._depth
        if self.take("-"):
            self._deeper()
            operand = self._member()
            self._depth = depth
            return Operation(self.since(start), "-", (tree.Literal(start, 0), operand))
        value = self._atom()
        while self.take("."):
            self._deeper()
            token = self.token
            if token.sort != "name":
                raise self.unexpected("a name should follow the dot, as in `you.hand`")
            self.index += 1
            value = tree.Member(token.at, value, token.word, self._arguments(token))
        self._depth = depth
        return value

    def _opens_arguments(self, name: Token) -> bool:
        """Only with no space between: in `draw (n + 1) cards`, `draw` is a word."""
        return self.token.means("(") and self.token.at.offset == (name.at.offset or 0) + name.at.length

    def _arguments(self, name: Token, first_sentence: int | None = None) -> tuple[Expression, ...]:
        if not self._opens_arguments(name):
            return ()
        self.index += 1
        arguments: list[Expression] = []
        while not self.take(")"):
            if arguments and not self.take(","):
                raise self.unexpected("a comma or a closing `)` should come here")
            is_sentence = first_sentence is not None and len(arguments) >= first_sentence
            arguments.append(self.sentence(",", ")") if is_sentence else self._argument())
        return tuple(arguments)

    def _argument(self) -> Expression:
        if not self.peek().means("->"):
            return self.expression()
        name = self.name()
        self.index += 1
        return tree.Lambda(name.at, name.name, self.expression())

    def _atom(self) -> Expression:
        token = self.token
        if token.sort in ("number", "text"):
            self.index += 1
            return tree.Literal(token.at, int(token.word) if token.sort == "number" else token.word)
        if self.take(*_LITERALS):
            return tree.Literal(token.at, _LITERALS[token.word])
        if token.means("no") and self.peek().means("card", "player", "word"):
            self.index += 2
            return tree.Name(self.since(token.at), f"no {self.tokens[self.index - 1].word}")
        if self.take("("):
            value = self.expression()
            self.expect(")", "(1 + 2) * 3")
            return value
        if self.take("["):
            items: list[Expression] = []
            while not self.take("]"):
                if items and not self.take(","):
                    raise self.unexpected("a comma or a closing `]` should come here")
                items.append(self.expression())
            return tree.ListOf(self.since(token.at), tuple(items))
        if token.sort != "name" or token.word in _RESERVED:
            raise self.unexpected("a value should come here: a name, a number, or words in quotes")
        name = self.name()
        if self._opens_arguments(token):
            return tree.Member(token.at, None, name.name, self._arguments(token, _TAKES_SENTENCES.get(name.name)))
        return name

    def sentence(self, *endings: str) -> Sentence:
        """Every reading of the words up to the end of the line, or to one of `endings`."""
        start, depth = self.index, self._deeper()
        readings: dict[int, list[Reading]] = {}
        said = {token.word for token in self.tokens[start:]}
        for form in self._forms:
            if not all(any(way[:1] and way[0] in said for way in part) for part in form.parts if part):
                continue
            self.index = start
            arguments = self._fill(form)
            if arguments is not None and (self.token.sort == "end" or self.token.means(*endings)):
                readings.setdefault(self.index, []).append(Reading(form, arguments))
        self._depth = depth
        if not readings:
            for form in self._forms:  # to find a mistake inside a blank, even if a word is wrong too
                self.index = start
                self._fill(form)
            raise self._no_reading(start)
        self.index = max(readings)
        return Sentence(self.since(self.tokens[start].at), tuple(readings[self.index]))

    def _fill(self, form: Form) -> tuple[Expression, ...] | None:
        arguments = []
        for part in form.parts:
            if part is None:
                blank = self._blank()
                if isinstance(blank, UserError):
                    return None
                arguments.append(blank[0])
                self.index = blank[1]
            elif not any(map(self._take_all, part)):
                return None
        return tuple(arguments)

    def _blank(self) -> tuple[Expression, int] | UserError:
        index, depth = self.index, self._depth
        if index not in self._blanks:
            try:
                # A range needs brackets in a sentence, where `to` is so common, unless it follows `from`.
                value = self.span() if self.tokens[index - 1].means("from") and self._is_range() else self.sum()
                self._blanks[index] = value, self.index
            except UserError as refusal:
                self._blanks[index], self._depth = refusal, depth
        return self._blanks[index]

    def _is_range(self) -> bool:
        return sum(token.means("to") for token in self.tokens[self.index :]) > 1

    def _take_all(self, words: tuple[str, ...]) -> bool:
        here = self.tokens[self.index : self.index + len(words)]
        if len(here) < len(words) or not all(token.means(word) for token, word in zip(here, words, strict=True)):
            return False
        self.index += len(words)
        return True

    def _no_reading(self, start: int) -> UserError:
        for index, found in sorted(self._blanks.items(), reverse=True):
            # A mistake inside a blank says more than that no wording fits.
            inside = isinstance(found, UserError) and found.diagnostic.place != self.tokens[index].at.place
            if index >= start and inside and isinstance(found, UserError):
                return found
        said = {token.word for token in self.tokens[start:] if token.sort == "name"}
        nearest = max(self._forms, key=lambda form: _likeness(form, said))
        hint = "say it under `rules` or `verbs`, or use `=` to set a value"
        hint = f"did you mean `{nearest.shown}`?" if _likeness(nearest, said) > 0 else hint
        at = self.tokens[start].at.to(self.tokens[-1].at)
        return at.error("unknown-sentence", "no rule, verb or built-in sentence has these words", hint)


def _likeness(form: Form, said: set[str]) -> float:
    """Long words that are there count for a form, and words that are missing count against it."""
    score = 0.0
    for part in filter(None, form.parts):
        words = [spelling[0] for spelling in part if spelling]
        if said.intersection(words):
            score += len(words[0])
        elif any(get_close_matches(word, said, n=1, cutoff=0.75) for word in words):
            score += len(words[0]) - 1
        else:
            score -= 2
    return score
