"""Where a value of one type may stand for another."""

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Type
from cardwright.machine.syntax.tokens import Span

_MAY_BE_NOTHING = (ir.CARD, ir.PLAYER, ir.SLOT, ir.ZONE, ir.WORD)
_ADVICE = {
    (ir.CARDS, ir.CARD): "pick one of them, as with `.first`",
    (ir.ZONE, ir.CARD): "pick one of its cards, as with `.top`",
    (ir.PLAYERS, ir.PLAYER): "pick one of them, as with `.first`, or go through them with `for player in …:`",
    (ir.CARDS, ir.NUMBER): "count them with `.size`",
    (ir.ZONE, ir.NUMBER): "count its cards with `.size`",
    (ir.SLOT, ir.CARD): "add `.card`",
    (ir.FLAG, ir.NUMBER): "write `1 if … else 0`",
    (ir.CARD, ir.PLAYER): "add `.controller` or `.owner`",
    (ir.WORD, ir.NUMBER): "to rank words, use their places in a list: `suits.position_of(card.suit)`",
    (ir.CARD, ir.NUMBER): "name one of its numbers, as in `card.rank`",
    (ir.PLAYER, ir.ZONE): "name one of their zones, as in `you.hand`",
    (ir.CARDS, ir.ZONE): "name the zone itself: a list only says which cards were there",
}


def contents(value: Expr) -> Expr:
    """A zone stands for its cards."""
    if value.type != ir.ZONE:
        return value
    return ir.Op("cards_in", (value,), Type("list", ir.CARD, zone=value.type.zone))


def present(items: Expr) -> Expr:
    """A list never has `nothing` in it."""
    if items.type.item not in (ir.CARD, ir.PLAYER, ir.SLOT, ir.ZONE):
        return items
    if isinstance(items, ir.Const):
        return ir.Const(tuple(filter(None, items.value)), items.type)
    entry = ir.Var("entry", items.type.item)
    return ir.Each("where", entry, items, entry, items.type)


def is_empty(type: Type) -> bool:
    """`nothing` or `[]`, which do not say what they might hold."""
    return ir.NOTHING in (type, type.item)


def fits_empty(empty: Type, type: Type) -> bool:
    """Whether a name that starts as `nothing` or `[]` can come to hold this."""
    return bool(type.item) if empty.item else type in (ir.CARD, ir.PLAYER, ir.SLOT, ir.ZONE, ir.NOTHING)


def converted(value: Expr, wanted: Type) -> Expr | None:
    if value.type == wanted:
        return value
    if isinstance(value, ir.Var) and is_empty(value.type) and fits_empty(value.type, wanted):
        return ir.Var(value.name, general(wanted))  # by now, in a loop, it may hold something
    if wanted.item:
        value = contents(value)
        if value.type in (wanted, ir.list_of(ir.NOTHING), ir.NOTHING):
            return value if value.type == wanted else ir.zero_of(wanted)
        if value.type == wanted.item:
            return ir.op("alone", wanted, value) if value.type in _MAY_BE_NOTHING else ir.pack(value, type=wanted)
    return ir.zero_of(wanted) if value.type == ir.NOTHING and wanted in _MAY_BE_NOTHING else None


def convert(value: Expr, wanted: Type, at: Span) -> Expr:
    result = converted(value, wanted)
    if result is None:
        hint = _ADVICE.get((value.type, wanted), f"put {wanted} here")
        raise at.error("wrong-type", f"this is {value.type}, and {wanted} is needed", hint)
    return stored(result)


def stored(value: Expr) -> Expr:
    """`and` and `or` give one of their operands, which is enough only where it is tested at once."""
    if value.type == ir.FLAG and not (isinstance(value, ir.Const | ir.Var)):
        return ir.op("bool", ir.FLAG, value)
    return value


def common(first: Expr, second: Expr, at: Span) -> tuple[Expr, Expr]:
    """The two, as one type."""
    for wanted in (first.type, second.type):
        if not wanted.item or (contents(first).type.item and contents(second).type.item):
            one, other = converted(first, wanted), converted(second, wanted)
            if one is not None and other is not None:
                return stored(one), stored(other)
    hint = _ADVICE.get((first.type, second.type)) or _ADVICE.get((second.type, first.type)) or "make them alike"
    raise at.error("wrong-type", f"one side of this is {first.type}, and the other is {second.type}", hint)


def depth(type: Type) -> int:
    """How many lists it is, one inside another."""
    return 1 + depth(type.item) if type.item else 0


def general(type: Type) -> Type:
    """Without what is known of one value of it."""
    return Type(type.name, type.item and general(type.item))
