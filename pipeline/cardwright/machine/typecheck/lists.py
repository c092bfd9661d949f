"""What can follow the dot after a list: `where`, `total`, `most` and the rest."""

from collections.abc import Callable
from typing import NamedTuple

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Var
from cardwright.machine.syntax.tokens import Span
from cardwright.machine.typecheck.conversions import contents, convert, present, stored
from cardwright.machine.typecheck.reading import flattened, mapped


class Use(NamedTuple):
    """One use of a list's member."""

    items: Expr
    #: Stands for each entry in `body`, which is the entry itself if the use gives no formula.
    var: Var
    body: Expr
    number: Expr | None
    at: Span

    @property
    def none(self) -> Expr:
        return ir.zero_of(self.var.type)

    @property
    def passing(self) -> Expr:
        return ir.Each("where", self.var, self.items, contents(self.body), self.items.type)

    @property
    def keys(self) -> Expr:
        if self.body.type.item or self.body.type == ir.ZONE:
            raise self.at.error(
                "wrong-type", f"these cannot be told apart by {self.body.type}", "use a number or a word"
            )
        return mapped(self.items, self.var, stored(self.body))

    @property
    def numbers(self) -> Expr:
        if self.body.type == ir.list_of(ir.NUMBER):
            return flattened(self.items, self.var, self.body)
        return mapped(self.items, self.var, convert(self.body, ir.NUMBER, self.at))

    @property
    def one_number_each(self) -> Expr:
        return mapped(self.items, self.var, convert(self.body, ir.NUMBER, self.at))

    def lists(self, name: str, keys: Expr) -> Expr:
        least = () if self.number is None else (self.number,)
        return ir.op(name, ir.list_of(ir.list_of(self.var.type)), self.items, keys, *least)


def _each(use: Use) -> Expr:
    body = contents(use.body)
    if body.type.item:
        return ir.op("short", ir.list_of(body.type.item), flattened(use.items, use.var, body))
    return present(mapped(use.items, use.var, stored(body)))


def _cards(use: Use) -> Expr:
    if use.var.type != ir.SLOT:
        return convert(use.items, ir.CARDS, use.at)
    if isinstance(use.items, ir.Op) and use.items.name == "slots":
        return ir.Op("occupants", use.items.arguments, ir.Type("list", ir.CARD, zone=use.items.type.zone))
    return flattened(use.items, use.var, ir.op("alone", ir.CARDS, ir.op("occupant", ir.CARD, use.var)))


def _end(one: str, several: Callable[[Use, Expr], Expr]) -> Callable[[Use], Expr]:
    return lambda use: ir.op(one, use.var.type, use.items, use.none) if use.number is None else several(use, use.number)


def _take(use: Use, number: Expr) -> Expr:
    return ir.op("take", use.items.type, use.items, number)


def _top(use: Use, number: Expr) -> Expr:
    return ir.op("top_items", use.items.type, use.items, number)


def _distinct(use: Use) -> Expr:
    if use.body != use.var or use.var.type != ir.CARD:
        return ir.op("alike_apart", use.items.type, use.items, use.keys)
    return ir.op("distinct", use.items.type, use.items)


class ListMember(NamedTuple):
    #: What stands in its brackets: `f` for a formula, `n` for a number, `e` for an entry; a capital is optional.
    takes: str
    build: Callable[[Use], Expr]
    example: str = ""


LIST_MEMBERS = {
    "size": ListMember("", lambda use: ir.op("size", ir.NUMBER, use.items)),
    "cards": ListMember("", _cards),
    "first": ListMember("N", _end("first", _take), "(3)"),
    "bottom": ListMember("N", _end("first", _take), "(3)"),
    "last": ListMember("N", _end("last", _top), "(3)"),
    "top": ListMember("N", _end("last", _top), "(3)"),
    "at": ListMember("n", lambda use: ir.op("item_at", use.var.type, use.items, use.number or 0, use.none), "(2)"),
    "position_of": ListMember("e", lambda use: ir.op("position_of", ir.NUMBER, use.items, use.body), "(card)"),
    "random": ListMember("", lambda use: ir.op("random_item", use.var.type, use.items, use.none)),
    "reversed": ListMember("", lambda use: ir.op("reversed", use.items.type, use.items)),
    "where": ListMember("f", lambda use: use.passing, "(it.cost < 3)"),
    "any": ListMember(
        "f", lambda use: ir.Each("where", use.var, use.items, contents(use.body), ir.FLAG), "(it.cost < 3)"
    ),
    "all": ListMember(
        "f", lambda use: ir.negation(use._replace(body=ir.negation(contents(use.body))).passing), "(it.cost < 3)"
    ),
    "count": ListMember("f", lambda use: ir.op("size", ir.NUMBER, use.passing), "(it.cost < 3)"),
    "each": ListMember("f", _each, "(it.cost)"),
    "total": ListMember("F", lambda use: ir.op("sum", ir.NUMBER, use.numbers), "(it.cost)"),
    "highest": ListMember("F", lambda use: ir.op("highest", ir.NUMBER, use.numbers), "(it.cost)"),
    "lowest": ListMember("F", lambda use: ir.op("lowest", ir.NUMBER, use.numbers), "(it.cost)"),
    "most": ListMember("f", lambda use: ir.op("best", use.items.type, use.items, use.one_number_each, 1), "(it.cost)"),
    "least": ListMember("f", lambda use: ir.op("best", use.items.type, use.items, use.one_number_each, 0), "(it.cost)"),
    "sorted": ListMember("F", lambda use: ir.op("sorted_by", use.items.type, use.items, use.keys), "(it.cost)"),
    "distinct": ListMember("F", _distinct, "(it.suit)"),
    "groups": ListMember("f", lambda use: use.lists("groups", use.keys), "(it.suit)"),
    "sets": ListMember("fn", lambda use: use.lists("sets", use.keys), "(it.rank, 3)"),
    "runs": ListMember("fn", lambda use: use.lists("runs", use.one_number_each), "(it.rank, 3)"),
    "subsets": ListMember(
        "n", lambda use: ir.op("subsets", ir.list_of(ir.list_of(use.var.type)), use.items, use.number or 0), "(2)"
    ),
    "is_run": ListMember("F", lambda use: ir.op("is_run", ir.FLAG, use.one_number_each), "(it.rank)"),
    "all_same": ListMember(
        "F",
        lambda use: ir.op("<=", ir.FLAG, ir.op("size", ir.NUMBER, ir.op("unique", ir.INTERNAL, use.keys)), 1),
        "(it.suit)",
    ),
}
