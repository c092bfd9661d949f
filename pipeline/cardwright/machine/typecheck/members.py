"""What can follow a dot: of a player, a card, a slot or an effect; and what the table has."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Type
from cardwright.machine.layout import BOX, Counter, Owner, identifier
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.scope import Scope

Members = dict[str, Callable[[], Expr]]


class Formulas(Protocol):
    def __call__(self, scope: Scope, owner: str, key: str, subject: Expr) -> Expr: ...


def _side(scope: Scope, owner: Owner, player: Expr, formula: Formulas) -> Members:
    symbols, layout = scope.symbols, scope.symbols.layout

    def noted(sort: str, key: object, value: Expr) -> Expr:
        symbols.used.add((sort, key))
        return value

    def read(counter: Counter) -> Expr:
        value = reading.counter_value(counter, None if owner == "table" else player)
        return noted(f"{owner} counter", counter.key, value)

    members: Members = {}
    for zone in layout.zones[BOX:]:
        if zone.shared == (owner == "table"):
            members[zone.key] = lambda zone=zone: noted("zone", zone.index, reading.zone_value(zone, player))  # type: ignore[misc]
    for key, counter in layout.counters[owner].items():
        members[key] = partial(read, counter)
    for key in getattr(layout.rules, owner).formulas:
        members[key] = lambda key=key: formula(scope, owner, key, player)  # type: ignore[misc]
    return members


def _constant(value: Expr) -> Callable[[], Expr]:
    return lambda: value


def _named(members: Members) -> Members:
    return {identifier(key): member for key, member in members.items()}


def table_members(scope: Scope, formula: Formulas) -> Members:
    layout = scope.symbols.layout
    values: dict[str, Expr] = {key: _words(words) for key, words in layout.spec.terms.items()}
    values |= {f"p{seat}": _seat(seat, layout.rules.players[0]) for seat in range(1, layout.most_players + 1)}
    values |= {
        "you": ir.YOU,
        "this": ir.THIS,
        "players": ir.op("players", ir.PLAYERS),
        "turn": ir.op("turn", ir.NUMBER),
    }
    values |= {name: ir.op(name, ir.PLAYER) for name in ("active", "next_player")}
    values["player_count"] = ir.op("player_count", ir.NUMBER)
    for key, value in layout.settings.items():
        word = Type("word", words=layout.rules.settings[key].one_of)
        type = ir.FLAG if isinstance(value, bool) else ir.NUMBER if isinstance(value, int) else word
        values[key] = _words(value) if isinstance(value, tuple) else ir.Const(value, type)
    return _named({key: _constant(value) for key, value in values.items()} | _side(scope, "table", ir.ZERO, formula))


def _seat(seat: int, fewest: int) -> Expr:
    """No one, in a game with too few players to have that seat."""
    is_taken = ir.op(">=", ir.FLAG, ir.op("player_count", ir.NUMBER), seat)
    return ir.Const(seat, ir.PLAYER) if seat <= fewest else ir.op("if", ir.PLAYER, is_taken, seat, 0)


def _words(words: tuple[str, ...]) -> Expr:
    return ir.Const(words, ir.list_of(Type("word", words=words)))


def player_members(scope: Scope, player: Expr, formula: Formulas) -> Members:
    other = scope.symbols.temporary(ir.PLAYER)

    def others(name: str) -> Expr:
        return ir.Each("where", other, ir.op(name, ir.PLAYERS, player), ir.op("!=", ir.FLAG, other, player), ir.PLAYERS)

    values: dict[str, Expr] = {name: ir.op(name, ir.PLAYER, player) for name in ("next", "previous", "opponent")}
    values |= {name: ir.op(name, ir.PLAYERS, player) for name in ("onwards", "team", "opponents")}
    values |= {
        "others": others("onwards"),
        "partner": ir.op("first", ir.PLAYER, others("team"), 0),
        "is_in": ir.op("in", ir.FLAG, player, ir.op("players", ir.PLAYERS)),
        "seat": ir.op("+", ir.NUMBER, player, 0),
        "abilities": ir.op("abilities", ir.EFFECTS, player),
    }
    return _named({key: _constant(value) for key, value in values.items()} | _side(scope, "player", player, formula))


def card_number(scope: Scope, card: Expr, key: str, formula: Formulas) -> Expr:
    symbols, layout = scope.symbols, scope.symbols.layout
    declared, field = layout.rules.card.numbers.get(key), layout.fields.get(key)
    symbols.used.add(("field", key))
    if declared and declared.formula:
        printed = formula(scope, "number", key, card)
    else:
        printed = ir.op("field", ir.NUMBER, card, field.index) if field and field.type == ir.NUMBER else ir.ZERO
    if scope.printed or not symbols.numbers_change:
        return printed
    return ir.op("changed_number", ir.NUMBER, card, layout.numbers[key], printed)


def card_members(scope: Scope, card: Expr, formula: Formulas) -> Members:
    """What the rules declare comes before what is built in, and that before a field: a set may add any field."""
    symbols, layout = scope.symbols, scope.symbols.layout

    def noted(sort: str, key: str, value: Expr) -> Callable[[], Expr]:
        return lambda: symbols.used.add((sort, key)) or value  # type: ignore[func-returns-value]

    def number(key: str) -> Callable[[], Expr]:
        return lambda: card_number(scope, card, key, formula)

    members: Members = {}
    for key, field in layout.fields.items():
        if field.type:
            plain = noted("field", key, ir.op("field", field.type, card, field.index))
            members[key] = number(key) if field.type == ir.NUMBER else plain
    members = _named(members) | {name: _constant(value) for name, value in _built_in(scope, card).items()}
    for keyword in layout.vocabulary.keywords:
        name = " ".join(word for word in keyword.pattern.lower().split() if "{" not in word)
        has = ir.op("in", ir.FLAG, ir.Const(name, ir.WORD), ir.op("keywords", ir.INTERNAL, card))
        if keyword.built_in or identifier(name) not in members:
            members[identifier(name)] = _constant(has)
    declared: Members = {key: number(key) for key in layout.rules.card.numbers}
    for key, index in layout.headings.items():
        is_number = layout.rules.headings[key].sort == "number"
        read = ("heading_numbers", ir.list_of(ir.NUMBER)) if is_number else ("effects", ir.EFFECTS)
        declared[key] = noted("heading", key, ir.op(*read, card, index))
    for key, counter in layout.counters["card"].items():
        declared[key] = noted("card counter", key, ir.op("counter", counter.type, card, counter.index))
    for key in layout.rules.card.formulas:
        declared[key] = lambda key=key: formula(scope, "card", key, card)  # type: ignore[misc]
    return members | _named(declared)


def _built_in(scope: Scope, card: Expr) -> dict[str, Expr]:
    game = scope.symbols.game
    names = tuple(each.name for each in game.cards) if game.whole and 0 < len(game.cards) < 1000 else None
    return {
        "name": ir.op("name", Type("word", words=names), card),
        "id": ir.op("id", ir.WORD, card),
        "kind": ir.op("kind", Type("word", words=tuple(scope.symbols.layout.spec.kinds)), card),
        **{name: ir.op(name, ir.PLAYER, card) for name in ("owner", "controller")},
        **{name: ir.op(name, ir.FLAG, card) for name in ("face_down", "is_new")},
        **{name: ir.op(name, ir.CARD, card) for name in ("host", "now")},
        "is_token": ir.op("token", ir.FLAG, card),
        "in_play": reading.in_play(card),
        "slot": ir.op("slot_of", ir.SLOT, card),
        "zone": ir.op("zone_of", ir.ZONE, card),
        "attached": ir.op("attached", ir.CARDS, card),
        "neighbours": ir.op("neighbours", ir.CARDS, card),
    }


def slot_members(slot: Expr) -> Members:
    values = {
        "card": ir.op("occupant", ir.CARD, slot),
        "facing": ir.op("facing", ir.SLOT, slot),
        "beside": ir.op("beside", ir.list_of(ir.SLOT), slot),
        "name": ir.op("slot_name", ir.WORD, slot),
        "player": ir.op("place_player", ir.PLAYER, slot),
    }
    return {name: _constant(value) for name, value in values.items()}


def zone_members(zone: Expr) -> Members:
    values = {
        "name": ir.op("place_name", ir.WORD, zone),
        "is_full": ir.negation(ir.op("has_room", ir.FLAG, zone)),
        "player": ir.op("place_player", ir.PLAYER, zone),
    }
    return {name: _constant(value) for name, value in values.items()}


def effect_members(scope: Scope, effect: Expr) -> Members:
    values: dict[str, Expr] = {"card": ir.op("item", ir.CARD, effect, 1)}
    for flag, bit in scope.symbols.layout.flag_bits.items():
        values[identifier(flag)] = ir.op("&", ir.FLAG, ir.op("line_flags", ir.NUMBER, effect), bit)
    return {name: _constant(value) for name, value in values.items()}
