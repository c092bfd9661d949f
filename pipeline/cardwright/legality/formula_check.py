"""What the names in a formula mean, and the faults that would make it give a wrong number."""

from collections.abc import Callable, Iterable
from typing import Literal

from cardwright.content.game.formula import COMPARISONS, Node, parse_formula
from cardwright.content.model import CARD_KEYS, Game
from cardwright.content.names import slug
from cardwright.content.values import Invalid, unknown
from cardwright.legality.fields import field_specs

#: Every card, where a section or a kind could stand.
ALL = "deck"
#: The card in hand, from inside a `count` or a `sum` over others.
THIS = "this"
COPIES = "copies"
AGGREGATES = ("count", "sum")

_Type = Literal["number", "words"]


def field_names(game: Game) -> list[str]:
    return list(dict.fromkeys([*(name for kind in game.kinds.values() for name in kind.fields), *CARD_KEYS]))


def declared(word: str, names: Iterable[str]) -> str | None:
    """The name that a word means. A formula has `_` for the hyphens and spaces of a name."""
    names = list(names)
    return word if word in names else next((name for name in names if slug(name) == slug(word)), None)


def formula_of(game: Game, text: str) -> Node:
    """A field's own name is that field, whatever signs it holds. Raises Invalid."""
    return Node("name", text, 0) if text in field_names(game) else parse_formula(text)


class FormulaCheck:
    """`check_word` raises Invalid if a field cannot hold a word."""

    def __init__(self, game: Game, groups: Iterable[str], check_word: Callable[[str, str], None]) -> None:
        self._game, self._groups, self._check_word = game, [*groups, ALL], check_word
        self._fields = field_names(game)
        self._has_card = self._in_aggregate = False

    def check(self, text: str, *, has_card: bool) -> None:
        """Raises Invalid for the first fault. `has_card` is whether it is worked out for each card."""
        self._has_card, self._in_aggregate = has_card, False
        self._number(formula_of(self._game, text))

    def _number(self, node: Node) -> None:
        if self._type(node) != "number":
            hint = f'compare it with a word, as in `{node.text if node.sort == "name" else "kind"} = "word"`'
            raise _at(node, Invalid(f"`{node.text}` is not a number", hint, code="bad-rule"))

    def _type(self, node: Node) -> _Type:
        if node.sort == "name":
            field = self._field(node)
            types = {spec.type for spec in field_specs(self._game, field)}
            is_number = types & {"integer", "number", "boolean"} or (not types and field in (COPIES, "quantity"))
            return "number" if is_number else "words"
        if node.sort != "operator":
            return "words" if node.sort == "word" else "number"
        if node.text in AGGREGATES:
            self._aggregate(node)
        elif node.text in COMPARISONS[:2]:
            self._equality(node)
        else:
            for operand in node.operands:
                self._number(operand)
        return "number"

    def _equality(self, node: Node) -> None:
        types = {self._type(operand) for operand in node.operands}
        name, word = sorted(node.operands, key=lambda operand: operand.sort == "word")
        if name.sort == "name" and word.sort == "word":
            try:
                self._check_word(self._field(name), word.text)
            except Invalid as fault:
                raise _at(word, fault) from None
        elif len(types) > 1:
            raise _at(node, Invalid("this compares a number with words", "put a word in quotes", code="bad-rule"))

    def _aggregate(self, node: Node) -> None:
        if self._in_aggregate:
            message = f"`{node.text}` cannot stand inside a `count` or a `sum`"
            raise _at(node, Invalid(message, "use a `sum` rule, whose `field` may hold one", code="bad-rule"))
        group, *operands = node.operands
        self._group(group, group.text)
        self._in_aggregate = True
        for operand in operands:
            self._number(operand)
        self._in_aggregate = False

    def _group(self, node: Node, word: str) -> None:
        if not declared(word, self._groups):
            raise _at(node, unknown("a section or a kind", word, self._groups, code="unknown-section"))

    def _field(self, node: Node) -> str:
        owner, _, word = ("", "", node.text) if node.text in self._fields else node.text.rpartition(".")
        if owner not in ("", THIS):
            self._group(node, owner)
        elif not (self._has_card or (self._in_aggregate and not owner)):
            message = f"this does not say which card's `{word}` to use"
            hint = f"put its section or kind first, as in `{self._groups[0]}.{word}`, or write `sum({ALL}, {word})`"
            raise _at(node, Invalid(message, hint, code="bad-rule"))
        if field := declared(word, [*self._fields, COPIES]):
            return field
        fault = unknown("a field of any kind", word, self._fields, code="unknown-field")
        if any(declared(word, words) for words in (self._game.kinds, *self._game.spec.terms.values())):
            fault.hint = f'put a word in quotes: `"{word}"`'
        raise _at(node, fault)


def _at(node: Node, fault: Invalid) -> Invalid:
    fault.offset, fault.length = node.offset, len(node.text) + 2 * (node.sort == "word")
    return fault
