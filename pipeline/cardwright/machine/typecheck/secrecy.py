"""Who may know what a formula comes to, going by what it reads."""

from functools import lru_cache

from cardwright.machine import ir
from cardwright.machine.ir import Expr, Var
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.scope import Symbols

_LEVELS = ("open", "private", "hidden")


@lru_cache(maxsize=256)
def formula_seen(symbols: Symbols, owner: str, key: str) -> str:
    """`private` if all the secrets that it reads are its own player's. Everyone knows the size of a zone."""
    formulas = {found[2]: found for found in symbols.formulas.values() if isinstance(found, tuple)}
    layout, levels = symbols.layout, dict[str, int]()

    def of_formula(function: str) -> int:
        if function not in levels:
            subject, value, _ = formulas[function]
            levels[function] = level(value, subject)
        return levels[function]

    def level(value: Expr, subject: Var) -> int:
        if isinstance(value, ir.Op) and value.name == "size" and getattr(value.arguments[0], "name", "") == "cards_in":
            return 0
        own = 0
        if isinstance(value, ir.Apply):
            own, is_subjects = of_formula(value.function), value.arguments[-1] == subject
        elif isinstance(value, ir.Op) and value.name == "cards_in":
            zone = None if value.type.zone is None else layout.zones[value.type.zone]
            own = _LEVELS.index(zone.spec.seen if zone else "hidden")
            is_subjects = bool(zone and not zone.shared and value == reading.zone_cards(zone, subject))
        elif isinstance(value, ir.Op) and value.name == "value":
            index = value.arguments[0]
            side, base = ("table", index) if isinstance(index, ir.Const) else ("player", ir.parts(index)[-1])
            counters = [*layout.counters["table"].values(), *layout.counters["player"].values()]
            counter = [each for each in counters if isinstance(base, ir.Const) and each.index <= base.value][-1]
            own, is_subjects = _LEVELS.index(counter.seen), side == "player" and ir.parts(index)[0] == subject
        if own and not is_subjects:
            return 2
        return max((own, *(level(part, subject) for part in ir.parts(value))))

    found = symbols.formulas[owner, key]
    assert isinstance(found, tuple)
    return _LEVELS[of_formula(found[2])]
