"""The typed tree for reading a state. The rules and the cards both use it."""

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Type
from cardwright.machine.layout import FORBIDDING, Counter, Zone
from cardwright.machine.typecheck.scope import Symbols


def plus(base: int, player: Expr, width: int = 1) -> Expr:
    if isinstance(player, ir.Const):
        return ir.Const(base + player.value * width, ir.NUMBER)
    return ir.op("+", ir.NUMBER, player if width == 1 else ir.op("*", ir.NUMBER, player, width), base)


def first_place(zone: Zone, player: Expr) -> Expr:
    type = ir.SLOT if zone.slots else Type("zone", zone=zone.index)
    place = ir.Const(zone.base) if zone.shared else plus(zone.base, player, zone.width)
    return ir.Const(place.value, type) if isinstance(place, ir.Const) else ir.Op("+", ir.parts(place), type)


def zone_value(zone: Zone, player: Expr) -> Expr:
    """A zone, or a list of slots."""
    if zone.slots:
        return ir.op("slots", Type("list", ir.SLOT, zone=zone.index), first_place(zone, player), zone.width)
    return first_place(zone, player)


def zone_cards(zone: Zone, player: Expr) -> Expr:
    type, place = Type("list", ir.CARD, zone=zone.index), first_place(zone, player)
    return ir.op("occupants", type, place, zone.width) if zone.slots else ir.op("cards_in", type, place)


def counter_index(counter: Counter, player: Expr | None) -> Expr:
    return ir.Const(counter.index, ir.NUMBER) if player is None else plus(counter.index, player)


def counter_value(counter: Counter, player: Expr | None) -> Expr:
    return ir.op("value", counter.type, counter_index(counter, player))


def in_play(card: Expr) -> Expr:
    return ir.op("place_in_play", ir.FLAG, ir.op("place", ir.ZONE, card))


def where(symbols: Symbols, items: Expr, var: ir.Var, test: Expr) -> Expr:
    return items if test == ir.TRUE else ir.Each("where", var, items, test, items.type)


def mapped(items: Expr, var: ir.Var, body: Expr) -> Expr:
    return ir.Each("map", var, items, body, ir.list_of(body.type))


def flattened(items: Expr, var: ir.Var, body: Expr) -> Expr:
    return ir.Each("flatten", var, items, body, body.type)


def allowed(symbols: Symbols, event: str, by: Expr, arguments: list[Expr], test: str = "forbidden") -> Expr:
    """Whether no card forbids an event; or with the test `compelled`, whether none demands it."""
    if not symbols.has_effects:
        return ir.TRUE
    key = symbols.layout.events[event]
    hooked = ir.op("hooked", ir.FLAG, key + FORBIDDING)
    return ir.negation(ir.all_of((hooked, ir.op(test, ir.FLAG, key, by, ir.pack(*arguments)))))


def settling(symbols: Symbols) -> list[ir.Stmt]:
    """Make the standing checks, and resolve what has been triggered."""
    if symbols.layout.rules.always:
        return [ir.call("settle")]
    if symbols.has_effects or ("sentence", "later") in symbols.used:
        return [ir.If(ir.op("unsettled", ir.FLAG), (ir.call("settle"),))]
    return []
