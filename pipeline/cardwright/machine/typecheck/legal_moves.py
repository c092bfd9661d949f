"""From the guards of moves, the functions that list the legal ones and that say why another is refused."""

from typing import NamedTuple

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Function, Stmt, Var
from cardwright.machine.runtime.values import LONGEST
from cardwright.machine.typecheck.messages import Words
from cardwright.machine.typecheck.moves import WRITTEN, Guard, Let, Move, Need, Pick
from cardwright.machine.typecheck.scope import Symbols

_OPTIONS = Var("options", ir.INTERNAL)


class _Level(NamedTuple):
    """A pick, and the guards that can be tested as soon as it is made."""

    pick: Pick | None
    guards: list[Let | Need]


def listing_function(symbols: Symbols, name: str, moves: list[Move]) -> Function:
    body: list[Stmt] = [ir.Let(ir.THIS, ir.NO_CARD), ir.Let(_OPTIONS, ir.op("new_list", ir.INTERNAL))]
    for move in moves:
        adding: tuple[Stmt, ...] = (ir.do("append", _OPTIONS, _option(move)),)
        for level in reversed(_levels(move.guards)):
            adding = _level(symbols, level, adding)
        body += [ir.At(move.at), *adding]
    # One list has a cap of its own, and so only several picks can make too many moves.
    widest = max(moves, key=lambda move: len(move.blanks), default=None)
    if widest and len(widest.blanks) > 1:
        too_many = ir.op(">", ir.FLAG, ir.op("size", ir.NUMBER, _OPTIONS), LONGEST)
        body += [ir.At(widest.at), ir.If(too_many, (ir.do("too_many_moves"),))]
    return Function(name, (ir.YOU,), (*_fused(body), ir.Return(_OPTIONS)))


def _option(move: Move) -> Expr:
    return ir.pack(ir.Const(move.form), *move.blanks) if move.blanks else ir.Const((move.form,))


def _fused(body: list[Stmt]) -> list[Stmt]:
    """Moves that pick from the same list, one after another, share one loop over it."""
    fused: list[Stmt] = []
    for statement in body:
        before = fused[-2] if len(fused) > 1 and isinstance(fused[-1], ir.At) else None
        if isinstance(statement, ir.For) and isinstance(before, ir.For) and before.items == statement.items:
            at = fused.pop()
            block = (*before.block, at, ir.Let(statement.var, before.var), *statement.block)
            fused[-1] = ir.For(before.var, before.items, block)
        else:
            fused.append(statement)
    return fused


def _without_lets(guards: list[Guard]) -> list[Guard]:
    values: dict[str, Expr] = {}
    plain: list[Guard] = []
    for guard in guards:
        if isinstance(guard, Let):
            values[guard.var.name] = ir.substitute(guard.value, values)
            if sum(1 for _ in zip(ir.nodes(values[guard.var.name]), range(2000), strict=False)) == 2000:
                raise guard.at.error("too-big", "this is too involved", "give it a name under `formulas`")
            plain.append(guard)
        elif isinstance(guard, Need):
            plain.append(guard._replace(test=ir.substitute(guard.test, values), when=ir.substitute(guard.when, values)))
        else:
            plain.append(guard)
    return plain


def _levels(guards: list[Guard]) -> list[_Level]:
    """Each test is made as early as it can be, and flags are picked last."""
    if any(isinstance(guard, Need) and guard.if_possible for guard in guards):
        guards = _without_lets(guards)
    flags = [guard for guard in guards if isinstance(guard, Pick) and guard.var.type == ir.FLAG]
    levels, level_of = [_Level(None, [])], dict[str, int]()

    def open_level(pick: Pick) -> None:
        level_of[pick.var.name] = len(levels)
        levels.append(_Level(pick, []))

    for guard in guards[len(flags) :]:
        values = (
            [guard.items]
            if isinstance(guard, Pick)
            else [guard.value]
            if isinstance(guard, Let)
            else [guard.test, guard.when]
        )
        names = {name for value in values for name in ir.variables(value)}
        for flag in flags:
            if flag.var.name in names and flag.var.name not in level_of:
                open_level(flag)
        level = max((level_of.get(name, 0) for name in names), default=0)
        if isinstance(guard, Pick):
            open_level(guard)
        elif isinstance(guard, Let):
            level_of[guard.var.name] = level
            levels[level].guards.append(guard)
        elif level or not guard.if_possible:
            levels[level].guards.append(guard)
    for flag in flags:
        if flag.var.name not in level_of:
            open_level(flag)
    return levels


def _guarded(guards: list[Let | Need], block: tuple[Stmt, ...]) -> tuple[Stmt, ...]:
    for guard in reversed(guards):
        if isinstance(guard, Let):
            block = (ir.Let(guard.var, guard.value), *block)
        elif len(block) == 1 and isinstance(block[0], ir.If):
            block = (ir.If(ir.all_of((guard.test, block[0].condition)), block[0].block),)
        else:
            block = (ir.If(guard.test, block),)
    return block


def _level(symbols: Symbols, level: _Level, inner: tuple[Stmt, ...]) -> tuple[Stmt, ...]:
    pick, guards = level
    if pick is None:
        return _guarded(guards, inner)
    opening: list[Stmt] = []
    items, zone = pick.items, pick.items.type.zone
    if any(isinstance(guard, Need) and guard.if_possible for guard in guards):
        items = symbols.temporary(items.type)
        opening.append(ir.Let(items, pick.items))
        opening += [
            each for need in guards if isinstance(need, Need) for each in _narrowing(symbols, pick, items, need)
        ]
        guards = [guard for guard in guards if isinstance(guard, Let)]
    if pick.var.type == ir.CARD and symbols.has_copies and zone is not None:
        spec = symbols.layout.zones[zone].spec
        if not spec.in_play and spec.seen != "hidden":
            inner = _once_for_each_face(symbols, pick, opening, inner)
    elif pick.var.type == ir.CARD and symbols.has_copies:
        items = ir.op("distinct", ir.CARDS, items)
    elif pick.var.type == ir.CARDS:
        items = ir.op("distinct_lists", items.type, items)
    elif pick.var.type in (ir.NUMBER, ir.WORD, ir.PLAYER, ir.CARD) and not _has_no_repeats(pick.items):
        items = ir.op("unique", items.type, items)
    return (*opening, ir.For(pick.var, items, _guarded(guards, inner)))


def _has_no_repeats(items: Expr) -> bool:
    return isinstance(items, ir.Op) and items.name in ("cards_in", "players", "opponents", "onwards", "numbers_between")


def _once_for_each_face(symbols: Symbols, pick: Pick, opening: list[Stmt], inner: tuple[Stmt, ...]) -> tuple[Stmt, ...]:
    """Copies of a card share their moves, unless the player cannot see that they are copies."""
    seen, face = symbols.temporary(ir.INTERNAL), symbols.temporary(ir.INTERNAL)
    opening.insert(0, ir.Let(seen, ir.Const(())))
    key: Expr = ir.op("face", ir.INTERNAL, pick.var)
    zone = ir.parts(pick.items)[0] if isinstance(pick.items, ir.Op) and pick.items.name == "cards_in" else None
    if zone is None or ir.parts(zone)[:1] != (ir.YOU,):
        key = ir.op("likeness", ir.INTERNAL, ir.YOU, pick.var)
    noting = ir.Let(seen, ir.op("+", ir.INTERNAL, seen, ir.pack(face)))
    return ir.Let(face, key), ir.If(ir.negation(ir.op("in", ir.FLAG, face, seen)), (noting, *inner))


def _narrowing(symbols: Symbols, pick: Pick, candidates: Var, need: Need) -> list[Stmt]:
    """Keep the candidates that meet a need; if it is only `if possible`, all of them when none does."""
    test, when = need.test, need.when
    if pick.var.name in ir.variables(when):
        test, when = ir.any_of((ir.negation(when), test)), ir.TRUE
    hoisted: list[Stmt] = []

    def hoist(node: Expr) -> Expr | None:
        if isinstance(node, ir.Each):  # its body has a variable of its own
            return node if pick.var.name in ir.variables(node) else _let(symbols, hoisted, node)
        is_invariant = isinstance(node, ir.Op | ir.Apply) and pick.var.name not in ir.variables(node)
        return _let(symbols, hoisted, node) if is_invariant else None

    passing: Expr = ir.Each("where", pick.var, candidates, ir.rewrite(test, hoist), candidates.type)
    if need.if_possible:
        passing = ir.op("or", candidates.type, passing, candidates)
    return [ir.If(when, (*hoisted, ir.Let(candidates, passing)))]


def _let(symbols: Symbols, block: list[Stmt], value: Expr) -> Expr:
    var = symbols.temporary(value.type)
    block.append(ir.Let(var, value))
    return var


def refusal_function(symbols: Symbols, move: Move) -> Function:
    """Takes `you` and what was written. It gives how far the move got and the reason, which is None for a pick that
    has none of its own; or nothing, if the move is legal."""
    body: list[Stmt] = [ir.Let(ir.THIS, ir.NO_CARD)]
    has_soft = any(isinstance(guard, Need) and guard.if_possible for guard in move.guards)
    levels = _levels(move.guards) if has_soft else []
    guards = [each for level in levels for each in (level.pick, *level.guards) if each] if has_soft else move.guards
    narrowed: tuple[Pick, Var] | None = None

    def refusing(test: Expr, step: int, reason: Words | None, blank: int = 0) -> Stmt:
        result = ir.pack(step, blank, *(reason or (ir.Const(None), ir.Const(None))))
        return ir.If(ir.negation(test), (ir.Return(result),))

    for step, guard in enumerate(guards):
        if isinstance(guard, Pick):
            narrowed, blank = (guard, symbols.temporary(guard.items.type)), move.blanks.index(guard.var)
            body += [
                ir.Let(narrowed[1], guard.items),
                ir.Let(guard.written, ir.op("written", ir.WORD, WRITTEN, blank)),
                ir.Let(guard.var, ir.op("resolve", guard.var.type, WRITTEN, blank, narrowed[1])),
                refusing(ir.negation(ir.op("is", ir.FLAG, guard.var, ir.Const(None))), step, guard.reason, blank),
            ]
        elif isinstance(guard, Let):
            body.append(ir.Let(guard.var, guard.value))
        elif has_soft and narrowed:
            body += _narrowing(symbols, *narrowed, guard)
            body.append(refusing(ir.op("in", ir.FLAG, narrowed[0].var, narrowed[1]), step, guard.reason))
        else:
            body.append(refusing(guard.test, step, guard.reason))
    return Function(symbols.name("w"), (ir.YOU, WRITTEN), (*body, ir.Return(ir.Const(None))))
