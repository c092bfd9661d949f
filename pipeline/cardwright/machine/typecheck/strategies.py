"""Checks `strategies`. A line is a move as it is written, then a `highest` or `lowest` formula, then an `if`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardwright.content.formats.document import Origin
from cardwright.content.names import fold
from cardwright.diagnostics import UserError, listed
from cardwright.machine import ir
from cardwright.machine.ir import Expr, Type
from cardwright.machine.runtime.choices import ACCEPT, CHOOSE, DECLINE, Blank, MoveForm
from cardwright.machine.syntax.expressions import parse_formula
from cardwright.machine.syntax.tokens import Span, read_tokens
from cardwright.machine.typecheck.expressions import check_as, check_test
from cardwright.machine.typecheck.moves import Move
from cardwright.machine.typecheck.scope import Scope, Symbols, unknown_name

_TAKEN = ("random", "greedy", "search", "person")
_CLAUSES = ("highest", "lowest", "if")
_CHOICES = {"card": ir.CARD, "player": ir.PLAYER, "number": ir.NUMBER, "word": ir.WORD, "slot": ir.SLOT}
_WORD = re.compile(r"\{[^{}]*\}|\S+")


class Preference(NamedTuple):
    """What one line says of one form of move. Its functions take `you`, `this` and the value of each blank."""

    form: MoveForm
    #: What blanks must hold: the index of each in an option, its type, and a folded name, a number or True.
    wanted: tuple[tuple[int, str, str | int], ...]
    condition: str | None
    #: The move for which it is highest is preferred.
    rank: str | None


#: For each line, its preference for each form that it fits.
Strategy = tuple[tuple[Preference, ...], ...]


class _Reading(NamedTuple):
    """The first `used` words of a line, as a move."""

    form: MoveForm
    types: Sequence[Type]
    used: int
    wanted: tuple[tuple[int, str, str | int], ...]
    names: Mapping[str, int]


def check_strategies(symbols: Symbols, moves: Sequence[Move]) -> dict[str, Strategy]:
    forms: dict[MoveForm, Sequence[Type]] = {move.form: [var.type for var in move.blanks] for move in moves}
    forms |= {CHOOSE[name]: [type] for name, type in _CHOICES.items()} | {ACCEPT[0]: [], DECLINE[0]: []}
    strategies = {}
    for name, texts in symbols.layout.rules.strategies.items():
        origin, lines = symbols.origin.at("strategies", name), list[tuple[Preference, ...]]()
        if fold(name).partition(":")[0] in _TAKEN:
            refusal = Span(origin).error("same-words", f"`{name}` is the name of a built-in bot", "choose another")
            symbols.problems.add(refusal.diagnostic)
        for index, text in enumerate(texts):
            for found in re.finditer(r"\S.*", text):
                line = _Line(symbols, origin.as_written(index), found[0], found.start())
                symbols.attempt(lambda: lines.append(line.check(forms)))  # noqa: B023
        strategies[name] = tuple(lines)
    return strategies


class _Line:
    def __init__(self, symbols: Symbols, origin: Origin, text: str, start: int) -> None:
        self._symbols, self._origin, self._text, self._start = symbols, origin, text, start
        self._words = list(_WORD.finditer(text))
        self._said = [fold(word[0]) for word in self._words]
        self._cards = {fold(each): fold(card.name) for card in symbols.game.cards for each in (card.id, card.name)}
        #: The mistakes of the forms that did not fit, each after so many words that did.
        self._mistakes: list[tuple[int, UserError]] = []

    def check(self, forms: Mapping[MoveForm, Sequence[Type]]) -> tuple[Preference, ...]:
        own = [form for form in forms if fold(str(form.parts[0])) == self._said[0]]
        if not own:
            verbs = dict.fromkeys(str(form.parts[0]) for form in forms)
            raise unknown_name(self._at(0), "the first word of a move", self._words[0][0], verbs)
        preferences = []
        for form in own:
            with suppress(_Unfit):
                reading = self._read(form, forms[form])
                try:
                    preferences.append(self._preference(reading))
                except UserError as refusal:
                    self._mistakes.append((len(self._words), refusal))
        # A card may be in a file that was not read, or have been dropped from the game whose rules these are.
        is_sure = self._symbols.game.whole and self._at(0).place.file.parent == self._symbols.game.folder
        if not preferences and is_sure:
            raise max(self._mistakes, key=lambda mistake: mistake[0])[1]
        return tuple(preferences)

    def _at(self, first: int, end: int = 0) -> Span:
        words = self._words[first : end or first + 1]
        return Span(self._origin, self._start + words[0].start(), words[-1].end() - words[0].start())

    def _unfit(self, used: int, refusal: UserError) -> "_Unfit":
        self._mistakes.append((used, refusal))
        return _Unfit()

    def _read(self, form: MoveForm, types: Sequence[Type]) -> _Reading:
        said, used, blank = self._said, 1, 0
        wanted: list[tuple[int, str, str | int]] = []
        names: dict[str, int] = {}
        for part in form.parts[1:]:
            if used == len(said) or (said[used] in _CLAUSES and not self._card_at(used)):
                break
            if isinstance(part, str):
                if said[used] != fold(part):
                    break
                used += 1
                continue
            blank += 1
            if named := re.fullmatch(r"\{\s*([^\W\d]\w*)\s*\}", self._words[used][0]):
                name = named[1].lower()
                if form in CHOOSE.values() and name != part.type:
                    choices = listed((f"`{{{each}}}`" for each in _CHOICES), "or")
                    raise self._unfit(
                        used, self._at(used).error("unknown-name", "say what is chosen", f"use {choices}")
                    )
                names[name], used = blank, used + 1
            elif part.type != "flag" or said[used : used + len(part.words.split())] == fold(part.words).split():
                value, size = self._value(part, types[blank - 1], used)
                wanted.append((blank, part.type, value))
                used += size
        if used < len(said) and said[used] not in _CLAUSES:
            shown = " ".join(part if isinstance(part, str) else f"{{{part.name}}}" for part in form.parts)
            hint = f"the move is `{shown}`; after it may come `highest`, `lowest` or `if`, with a formula"
            raise self._unfit(
                used, self._at(used).error("syntax", f"`{self._words[used][0]}` makes no sense here", hint)
            )
        return _Reading(form, types, used, tuple(wanted), names)

    def _card_at(self, used: int) -> tuple[str, int] | None:
        """The longest name of a card that starts at this word, and its number of words."""
        for end in range(len(self._words), used, -1):
            text = self._text[self._words[used].start() : self._words[end - 1].end()]
            if name := self._cards.get(fold(text)) or self._cards.get(fold(text.strip("\"'"))):
                return name, end - used
        return None

    def _value(self, blank: Blank, type: Type, used: int) -> tuple[str | int, int]:
        """What is written in a blank, and its number of words."""
        word, layout = self._said[used], self._symbols.layout
        end = next((index for index in range(used + 1, len(self._said)) if self._said[index] in _CLAUSES), 0)
        if blank.type == "flag":
            return True, len(blank.words.split())
        if blank.type in ("card", "effect"):
            if found := self._card_at(used):
                return found
            end, cards = end or len(self._said), [card.name for card in self._symbols.game.cards]
            written = " ".join(each[0] for each in self._words[used:end])
            raise self._unfit(used, unknown_name(self._at(used, end), "a card of this game", written, cards))
        if blank.type == "number" and re.fullmatch(r"-?[0-9]{1,12}", word):
            return int(word), 1
        known = {
            "player": ["you", "opponent", *(f"p{seat + 1}" for seat in range(layout.most_players))],
            "slot": [place.name for place in layout.places if place.is_slot],
            "zone": [place.name for place in layout.places if place.name and not place.is_slot],
            "word": type.words or [each for terms in layout.spec.terms.values() for each in terms],
        }.get(blank.type, [])
        for each in sorted(known, key=len, reverse=True):
            if self._said[used : used + len(each.split())] == fold(each).split():
                return fold(each), len(each.split())
        if blank.type == "word" and (found := self._card_at(used)):
            return found
        if blank.type == "word" and not type.words and self._words[used][0][0] in "\"'":
            return fold(self._words[used][0].strip("\"'")), 1
        hint = f"write `{{{blank.name}}}` for any, or put a word in quotes"
        raise self._unfit(used, unknown_name(self._at(used), f"a {blank.type}", self._words[used][0], known, hint))

    def _preference(self, reading: _Reading) -> Preference:
        symbols = self._symbols
        blanks = [symbols.temporary(type) for type in reading.types]
        values: dict[str, Expr] = {}
        for clause, start, end in self._clauses(reading.used):
            node = parse_formula(self._text[start:end], self._origin, symbols.forms, self._start + start)
            scope = Scope(symbols, {name: blanks[index - 1] for name, index in reading.names.items()})
            if clause == "if":
                values["if"] = check_test(scope, node)
            else:
                number = check_as(scope, node, ir.NUMBER)
                values["rank"] = number if clause == "highest" else ir.op("negative", ir.NUMBER, number)
        functions = {}
        for key, value in values.items():
            functions[key], block = symbols.name("f"), (ir.At(self._at(0)), ir.Return(value))
            symbols.functions.append(ir.Function(functions[key], (ir.YOU, ir.THIS, *blanks), block))
        return Preference(reading.form, reading.wanted, functions.get("if"), functions.get("rank"))

    def _clauses(self, used: int) -> Iterator[tuple[str, int, int]]:
        """The word of each clause, and where its formula starts and ends."""
        if used == len(self._words):
            return
        first, start, end = self._said[used], self._words[used].end(), len(self._text)
        if first != "if":
            elses = 0
            for token in reversed(read_tokens(self._text[start:], self._origin, self._start + start)):
                elses += token.means("else") - token.means("if")
                if elses < 0:  # this `if` is no part of `a if b else c`
                    end = (token.at.offset or 0) - self._start
                    yield "if", end + len("if"), len(self._text)
                    break
        yield first, start, end


class _Unfit(Exception):
    """The line is not about this form of move."""
