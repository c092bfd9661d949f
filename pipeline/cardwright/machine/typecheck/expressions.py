"""Checks formulas."""

from dataclasses import replace
from itertools import islice

from cardwright.content.formats.document import Origin
from cardwright.diagnostics import UserError
from cardwright.machine import ir
from cardwright.machine.ir import Expr, Type
from cardwright.machine.phrases import own_words
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.expressions import parse_formula
from cardwright.machine.syntax.habits import LIST_HINTS, NAME_HINTS
from cardwright.machine.syntax.tokens import Span
from cardwright.machine.typecheck import members, reading
from cardwright.machine.typecheck.conversions import (
    common,
    contents,
    convert,
    depth,
    general,
    present,
    stored,
)
from cardwright.machine.typecheck.lists import LIST_MEMBERS, Use
from cardwright.machine.typecheck.operators import binary, spelt
from cardwright.machine.typecheck.scope import PARAMETER_TYPES, AlreadyReported, Scope, Symbols, unknown_name

_INLINED_SIZE, _MOST_OPEN_FORMULAS = 30, 12
_LARGEST_VALUE, _DEEPEST_LIST = 2_000, 3
_NONE = {"no card": ir.CARD, "no player": ir.PLAYER, "no word": ir.WORD}
#: Each with an example of what it takes.
FUNCTIONS = {"min": "n, 3", "max": "n, 3", "abs": "n", "roll": "6", "printed": "card.cost", "can_pay": "card.cost"}
FUNCTIONS |= dict.fromkeys(("can", "must"), "you draw 1 card")


def check(scope: Scope, node: tree.Expression) -> Expr:
    """Raises UserError or AlreadyReported."""
    match node:
        case tree.Literal(_, None):
            return ir.Const(0, ir.NOTHING)
        case tree.Literal(_, value):
            return ir.Const(
                value, ir.FLAG if isinstance(value, bool) else ir.NUMBER if isinstance(value, int) else ir.WORD
            )
        case tree.Name():
            return _name(scope, node)
        case tree.ListOf():
            return _capped(present(_list(scope, node)), node.at)
        case tree.Member(_, None):
            return _function(scope, node)
        case tree.Member(_, of) if of is not None:
            return _capped(_member(scope, node, check(scope, of)), node.at)
        case tree.Operation():
            return _operation(scope, node)
    raise node.at.error("syntax", "`->` makes no sense here", "use it as in `players.where(one -> one.hand)`")


def _capped(value: Expr, at: Span) -> Expr:
    """Some members use their list twice, so a chain of them doubles at each dot."""
    if next(islice(ir.nodes(value), _LARGEST_VALUE, None), None):
        raise at.error("too-big", "this formula is too involved", "name its parts under `formulas`")
    if depth(value.type) > _DEEPEST_LIST:
        raise at.error("too-big", "these lists are nested too deeply", "join the inner ones with `.each(it)`")
    return value


def check_as(scope: Scope, node: tree.Expression, wanted: Type) -> Expr:
    return convert(spelt(scope, node, check(scope, node), wanted), wanted, node.at)


def check_test(scope: Scope, node: tree.Expression) -> Expr:
    """Anything can be tested: it is true unless it is false, 0, nothing or empty."""
    return contents(check(scope, node))


def check_list(scope: Scope, node: tree.Expression) -> tuple[Expr, Type]:
    """A list, and the type of its entries."""
    items = contents(check(scope, node))
    if items.type.item is None or items.type.item == ir.NOTHING:
        raise node.at.error("wrong-type", f"this is {items.type}, and a list is needed", "name a zone, or a list")
    return items, items.type.item


def check_text(symbols: Symbols, text: str, origin: Origin, names: dict[str, Expr], wanted: Type | None) -> Expr:
    """A formula that is a whole value of rules.yaml. With the type FLAG, it is only fit to be tested."""
    scope, node = Scope(symbols, dict(names)), parse_formula(text, origin, symbols.forms)
    if wanted is None:
        return stored(check(scope, node))
    return check_test(scope, node) if wanted == ir.FLAG else check_as(scope, node, wanted)


def formula(scope: Scope, owner: str, key: str, subject: Expr) -> Expr:
    """The value of a declared formula: a small one stands in its place, and any other is a call."""
    symbols = scope.symbols
    symbols.used.add((f"{owner} formula", key))
    if (owner, key) not in symbols.formulas:
        _declare_formula(symbols, owner, key)
    found = symbols.formulas[owner, key]
    if found is None:
        at = Span(_formula_origin(symbols, owner, key))
        raise at.error("circle", f"`{key}` is worked out from itself", "base it on counters, fields or other formulas")
    if isinstance(found, AlreadyReported):
        raise AlreadyReported
    var, value, function = found
    inside = [node for node, _ in zip(ir.nodes(value), range(_INLINED_SIZE + 1), strict=False)]
    is_cheap = sum(1 for _ in zip(ir.nodes(subject), range(6), strict=False)) < 6 or inside.count(var) <= 1
    if len(inside) <= _INLINED_SIZE and is_cheap and not (scope.acts and _rolls(subject)):
        return ir.substitute(value, {var.name: subject})
    return ir.Apply(function, (ir.YOU, ir.THIS, subject), value.type)


def _rolls(value: Expr) -> bool:
    return any(isinstance(node, ir.Op) and node.name in ("roll", "random_item") for node in ir.nodes(value))


def _formula_origin(symbols: Symbols, owner: str, key: str) -> Origin:
    return symbols.origin.at(*(("card", "numbers") if owner == "number" else (owner, "formulas")), key)


def _declare_formula(symbols: Symbols, owner: str, key: str) -> None:
    rules, origin = symbols.layout.rules, _formula_origin(symbols, owner, key).as_written("is")
    if sum(found is None for found in symbols.formulas.values()) >= _MOST_OPEN_FORMULAS:
        raise Span(origin).error("too-big", "formulas rest on each other too deeply", "declare this one earlier")
    text = rules.card.numbers[key].formula if owner == "number" else getattr(rules, owner).formulas[key].formula
    name = "card" if owner == "number" else owner
    var = symbols.temporary(ir.CARD if name == "card" else ir.PLAYER)
    symbols.formulas[owner, key] = None

    def declare() -> None:
        names: dict[str, Expr] = {} if owner == "table" else {name: var}
        value = check_text(symbols, text or "", origin, names, ir.NUMBER if owner == "number" else None)
        if owner != "number" and getattr(rules, owner).formulas[key].called and value.type != ir.NUMBER:
            message = f"this is {value.type}, and only a formula that is a number can have `called`"
            raise Span(origin, 0).error("wrong-type", message, "take `called` out")
        if isinstance(value, ir.Op) and value.name == "bool":  # whoever stores it will see to that
            value = value.arguments[0]
        function = ir.Function(symbols.name("f"), (ir.YOU, ir.THIS, var), (ir.At(Span(origin, 0)), ir.Return(value)))
        symbols.functions.append(function)
        symbols.formulas[owner, key] = var, value, function.name

    if not symbols.attempt(declare):
        symbols.formulas[owner, key] = AlreadyReported()


def _name(scope: Scope, node: tree.Name) -> Expr:
    if node.name in _NONE:
        return ir.zero_of(_NONE[node.name])
    if node.name in scope.names:
        scope.read.add(node.name)
        value = scope.names[node.name]
        if value is None:
            raise AlreadyReported
        return value
    table = members.table_members(scope, formula)
    if node.name in table:
        return table[node.name]()
    hint = f"set it first, declare it, or for a word put it in quotes: '{node.name}'"
    if node.name in members.player_members(scope, ir.YOU, formula):
        raise node.at.error("unknown-name", f"each player has their own `{node.name}`", f"say whose: `you.{node.name}`")
    if node.name in members.card_members(scope, ir.THIS, formula):
        whose = "it" if "it" in scope.names else "card"
        raise node.at.error("unknown-name", f"each card has its own `{node.name}`", f"say which: `{whose}.{node.name}`")
    if node.name in NAME_HINTS:
        raise node.at.error("unknown-name", f"`{node.name}` is not known here", NAME_HINTS[node.name])
    raise unknown_name(node.at, "known here", node.name, [*scope.names, *table], hint)


def _list(scope: Scope, node: tree.ListOf) -> Expr:
    items = [check(scope, item) for item in node.items]
    kept = items if all(item.type == ir.ZONE for item in items) else map(contents, items)
    type = next((general(item.type) for item in kept if item.type != ir.NOTHING), ir.NOTHING)
    values = [convert(item, type, each.at) for item, each in zip(items, node.items, strict=True)]
    if all(isinstance(value, ir.Const) for value in values):
        return ir.Const(tuple(value.value for value in values if isinstance(value, ir.Const)), ir.list_of(type))
    return ir.pack(*values, type=ir.list_of(type))


def _member(scope: Scope, node: tree.Member, of: Expr) -> Expr:
    if _rolls(of) and not of.type.item:
        raise node.at.error("syntax", "chance would decide this more than once", "give it a name first, with `=`")
    if node.name == "says" and of.type in (ir.EFFECT, ir.EFFECTS):
        return _says(scope, node, of)
    known: members.Members = {}
    if of.type in (ir.PLAYER, ir.CARD):
        known = (members.player_members if of.type == ir.PLAYER else members.card_members)(scope, of, formula)
    elif of.type in (ir.SLOT, ir.ZONE):
        known = members.slot_members(of) if of.type == ir.SLOT else members.zone_members(of)
    elif of.type == ir.EFFECT:
        known = members.effect_members(scope, of)
    if node.name in known:
        if node.arguments:
            raise node.at.error("syntax", f"`{node.name}` takes nothing in brackets", "take them out")
        return known[node.name]()
    items = contents(of)
    if items.type.item and items.type.item != ir.NOTHING and node.name in LIST_MEMBERS:
        return _list_member(scope, node, items, items.type.item)
    names = [*known, *(LIST_MEMBERS if items.type.item else ())]
    hint = f"for each entry, write `.each(it.{node.name})`" if items.type.item else None
    if ir.NOTHING in (of.type, of.type.item):
        hint = "start it as `no card` or `no player`, or a list as `[]` and add to it first"
    elif items.type.item and node.name in LIST_HINTS:
        raise node.at.error("unknown-name", f"`{node.name}` is not something that a list has", LIST_HINTS[node.name])
    if of.type == ir.CARD and node.name in scope.symbols.layout.fields:
        hint = "the rules read a field only if it has one type in every kind, and for a number that is `integer`"
    raise unknown_name(node.at, f"something that {of.type} has", node.name, names, hint)


def _list_member(scope: Scope, node: tree.Member, items: Expr, item: Type) -> Expr:
    takes, build, example = LIST_MEMBERS[node.name]
    if not sum(letter.islower() for letter in takes) <= len(node.arguments) <= len(takes):
        hint = f"write `.{node.name}{example}`" + ", or `.size` for all of them" * (node.name == "count")
        raise node.at.error("syntax", f"this is not how `{node.name}` is used", hint)
    if node.name == "random":
        _must_act(scope, node)
    var = scope.symbols.temporary(item)
    use = Use(items, var, var, None, node.at)
    for letter, argument in zip(takes.lower(), node.arguments, strict=False):
        if letter == "n":
            use = use._replace(number=check_as(scope, argument, ir.NUMBER))
        elif letter == "e":
            use = use._replace(body=check_as(scope, argument, item))
        else:
            name, body = (argument.name, argument.body) if isinstance(argument, tree.Lambda) else ("it", argument)
            use = use._replace(body=check(scope.within(name, var), body), at=body.at)
    if _rolls(items):
        raise node.at.error("syntax", "chance would decide this more than once", "give it a name first, with `=`")
    return build(use)


def _says(scope: Scope, node: tree.Member, of: Expr) -> Expr:
    layout, bits = scope.symbols.layout, 0
    verbs = {key: own_words(verb.phrases[0]) for key, verb in layout.vocabulary.verbs.items() if verb.imperative}
    for argument in node.arguments or [node]:
        if not isinstance(argument, tree.Literal):
            raise argument.at.error("syntax", "`says` takes the words of verbs", "write `.says('draw card')`")
        words = scope.symbols.spelling(argument, verbs.values())
        bits |= sum(layout.verb_bits[key] for key, own in verbs.items() if own == words)
    if isinstance(of, ir.Op) and of.name == "effects":
        return ir.op("&", ir.FLAG, ir.Op("heading_verbs", of.arguments, ir.NUMBER), bits)
    var = of if of.type == ir.EFFECT else scope.symbols.temporary(ir.EFFECT)
    test = ir.op("&", ir.FLAG, ir.op("line_verbs", ir.NUMBER, var), bits)
    return ir.Each("where", var, of, test, ir.FLAG) if isinstance(var, ir.Var) and var is not of else test


def _must_act(scope: Scope, node: tree.Member) -> None:
    if not scope.acts:
        hint = "do it in a procedure, and keep the result in a counter"
        raise node.at.error("not-here", "chance cannot decide a formula, or whether a move is legal", hint)


def _function(scope: Scope, node: tree.Member) -> Expr:
    name, arguments = node.name, node.arguments
    if name in LIST_HINTS and (name not in FUNCTIONS or len(arguments) == 1):
        raise node.at.error("unknown-name", f"`{name}` is not a function of a list", LIST_HINTS[name])
    if name not in FUNCTIONS:
        hint = f"write it after a list, as in `you.hand.{name}`" if name in LIST_MEMBERS else None
        raise unknown_name(node.at, "a function", name, FUNCTIONS, hint)
    if not arguments or (len(arguments) < 2 if name in ("min", "max") else len(arguments) > 1 and name != "can_pay"):
        wanted = "two numbers or more" if name in ("min", "max") else "one thing"
        raise node.at.error("syntax", f"`{name}` takes {wanted} in its brackets", f"write `{name}({FUNCTIONS[name]})`")
    if name == "printed":
        return check_as(replace(scope, printed=True), arguments[0], ir.NUMBER)
    if name in ("can", "must"):
        key, values = procedure_call(scope, arguments[0], lists_as_cards=True)
        unhindered = reading.allowed(scope.symbols, key, ir.THIS, values, "forbidden" if name == "can" else "compelled")
        return unhindered if name == "can" else ir.negation(unhindered)
    if name == "can_pay":
        also = [_demand(scope, argument) for argument in arguments[1:]]
        effects = check_as(scope, arguments[0], ir.EFFECTS)
        test = ir.op("can_pay", ir.FLAG, effects, ir.pack(*also))
        return test if also else ir.any_of((ir.negation(effects), test))
    numbers = [check_as(scope, argument, ir.NUMBER) for argument in arguments]
    if name == "roll":
        _must_act(scope, node)
        return ir.op("roll", ir.NUMBER, numbers[0], ir.Const(scope.narrated))
    return ir.op("abs", ir.NUMBER, *numbers) if name == "abs" else ir.op(f"{name}_of", ir.NUMBER, *numbers)


def procedure_call(scope: Scope, node: tree.Expression, lists_as_cards: bool = False) -> tuple[str, list[Expr]]:
    """The key of the rule or verb that a sentence means, and its arguments."""
    assert isinstance(node, tree.Sentence)
    refusals: list[UserError] = []
    for form, arguments in node.readings:
        procedure = scope.symbols.procedures.get(form.key)
        if procedure and not procedure.is_check:
            types = [PARAMETER_TYPES[parameter.type] for parameter in procedure.parameters]
            types = [ir.CARD if lists_as_cards and type == ir.CARDS else type for type in types]
            try:
                values = [check_as(scope, *pair) for pair in zip(arguments, types, strict=True)]
            except UserError as refusal:
                refusals.append(refusal)
            else:
                scope.symbols.used.add(("procedure", form.key))
                return form.key, values
    hint = "only what is declared under `rules` or `verbs` can stand here"
    raise refusals[0] if refusals else node.at.error("not-here", "this is not one of the game's own rules", hint)


def out_of(symbols: Symbols, key: str, values: list[Expr]) -> tuple[Expr, Expr] | None:
    """What a verb takes its number from, and what tells that from the other things that a cost may want."""
    procedure = symbols.procedures[key]
    text = getattr(symbols.layout.rules.verbs.get(str(procedure.origin.steps[-1])), "out_of", None)
    if not text or procedure.origin.steps[0] != "verbs":
        return None
    source = verb_formula(symbols, key, "out_of", text, values, None)
    players = [value for value in values if value.type == ir.PLAYER]
    return source, ir.pack(ir.Const(text.rpartition(".")[2].strip(), ir.WORD), *players)


def verb_formula(symbols: Symbols, key: str, part: str, text: str, values: list[Expr], wanted: Type | None) -> Expr:
    """One of the formulas that describe a verb, for these arguments."""
    procedure = symbols.procedures[key]
    names = {parameter.name.lower(): value for parameter, value in zip(procedure.parameters, values, strict=True)}
    return check_text(symbols, text, procedure.origin.at(part), names, wanted)


def amount_demand(symbols: Symbols, key: str, values: list[Expr]) -> Expr | None:
    """What a verb that takes an amount asks of a cost."""
    numbers = [value for value in values if value.type == ir.NUMBER]
    found = out_of(symbols, key, values)
    if not found or not numbers:
        return None
    source = contents(found[0])
    available = ir.op("size", ir.NUMBER, source) if source.type.item else source
    available = convert(available, ir.NUMBER, Span(symbols.procedures[key].origin.at("out_of"), 0))
    return ir.pack(ir.Const("amount"), found[1], numbers[0], available)


def _demand(scope: Scope, node: tree.Expression) -> Expr:
    demand = amount_demand(scope.symbols, *procedure_call(scope, node))
    if demand is None:
        raise node.at.error("not-here", "this takes no amount of anything", "use a verb that has `out_of`")
    return demand


def _operation(scope: Scope, node: tree.Operation) -> Expr:
    sign, operands = node.operator, node.operands
    if sign == "not":
        return ir.negation(check_test(scope, operands[0]))
    if sign in ("and", "or"):
        values = [check_test(scope, operand) for operand in operands]
        if (
            sign == "or"
            and values[0].type in (ir.CARD, ir.PLAYER, ir.SLOT)
            and len({each.type for each in values}) == 1
        ):
            return ir.op("or", values[0].type, *values)
        joined = ir.all_of(values) if sign == "and" else ir.any_of(values)
        return joined if joined.type == ir.FLAG else ir.op("bool", ir.FLAG, joined)
    if sign == "if":
        test = check_test(scope, operands[0])
        one, other = common(check(scope, operands[1]), check(scope, operands[2]), node.at)
        return ir.op("if", general(one.type), test, one, other)
    left, right = (check(scope, operand) for operand in operands)
    return binary(scope, node, left, right)
