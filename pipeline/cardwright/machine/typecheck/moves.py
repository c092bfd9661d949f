"""Checks moves. Their opening `pick` and `need` lines give the legal moves, and why another is refused."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeGuard

from cardwright.content.formats.document import Origin
from cardwright.machine import ir
from cardwright.machine.ir import Expr, Function, Stmt, Var
from cardwright.machine.layout import identifier
from cardwright.machine.runtime.choices import CHOOSE, Blank, MoveForm
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tokens import Span
from cardwright.machine.typecheck.conversions import contents, stored
from cardwright.machine.typecheck.expressions import check, check_as, check_list, check_test
from cardwright.machine.typecheck.messages import Words, check_words, escaped, saying, type_name, words
from cardwright.machine.typecheck.scope import PARAMETER_TYPES, AlreadyReported, Procedure, Scope, Symbols
from cardwright.machine.typecheck.statements import ProcedureChecker, sentences_in, speaks

_PART = re.compile(r"\{\s*([^\W\d]\w*)\s*\}|\[([^\[\]{}]+)\]|([^\s{}\[\]]+)|(\S)")
_MOST_GUARDS, _MOST_BLANKS = 80, 6
#: Stands for what a player wrote, in the function that explains a refusal.
WRITTEN = Var("written", ir.INTERNAL)


@dataclass
class Pick:
    at: Span
    var: Var
    items: Expr
    reason: Words | None
    #: The words that stand for it in `reason`, when nothing that was written is among the items.
    written: Var


class Let(NamedTuple):
    at: Span
    var: Var
    value: Expr


class Need(NamedTuple):
    at: Span
    test: Expr
    reason: Words
    #: It gives way if no candidate meets it, and is asked only `when` that holds.
    if_possible: bool = False
    when: Expr = ir.TRUE


Guard = Pick | Let | Need


class Move(NamedTuple):
    form: MoveForm
    at: Span
    guards: list[Guard]
    #: The variable for each of the form's blanks.
    blanks: list[Var]
    function: Function


def read_form(text: str, at: Span) -> MoveForm:
    """The types of its blanks are not known yet."""
    parts: list[str | Blank] = []
    for found in _PART.finditer(text):
        if found[4]:
            raise at.error("syntax", f"`{found[4]}` makes no sense here", "write a move like `play {card} [face-down]`")
        flag = " ".join((found[2] or "").split())
        name = (found[1] or re.sub(r"\W+", "_", flag)).lower()
        word = found[3] if parts else found[3] and found[3].lower()  # in help, capitals stand for blanks
        parts.append(word or Blank(name, "flag" if flag else "", flag))
    form = MoveForm(tuple(parts))
    if not parts or not isinstance(parts[0], str):
        raise at.error("syntax", "a move starts with a word", "write it like `play {card}`")
    if len({blank.name for blank in form.blanks}) < len(form.blanks) or len(form.blanks) > _MOST_BLANKS:
        raise at.error("syntax", f"a move has at most {_MOST_BLANKS} blanks, each with its own name", "rename them")
    return form


def is_default(block: tuple[tree.Statement, ...]) -> bool:
    return bool(block) and isinstance(block[0], tree.Sentence) and block[0].readings[0].form.key == "default"


def check_move(symbols: Symbols, form: MoveForm, origin: Origin, block: tuple[tree.Statement, ...]) -> Move:
    at, scope, opening = Span(origin), Scope(symbols), _Opening(symbols)
    flags = {blank.name: Var(symbols.name("t"), ir.FLAG) for blank in form.blanks if blank.words}
    scope.names |= flags
    size = max((index for index, each in enumerate(block, 1) if opening.is_guard(each)), default=0)
    errors = symbols.problems.errors
    opening.add(scope, block[:size], ir.TRUE)
    if symbols.problems.errors > errors:
        raise AlreadyReported
    yes_or_no = ir.Const((False, True), ir.list_of(ir.FLAG))
    guards: list[Guard] = [*(Pick(at, var, yes_or_no, None, var) for var in flags.values()), *opening.guards]
    blanks = _blanks(form, scope, guards, at)
    if is_default(block) and (guards or blanks):
        raise at.error("not-here", "a `default` move is always possible", "take out its blanks and what it needs")
    option, rest = Var("option", ir.INTERNAL), block[max(size, is_default(block)) :]
    body: list[Stmt] = [ir.Let(ir.THIS, ir.NO_CARD)]
    body += [ir.Let(var, ir.op("item", var.type, option, index)) for index, var in enumerate(blanks, 1)]
    body += [ir.Let(guard.var, guard.value) for guard in guards if isinstance(guard, Let)]
    body += [each for guard in guards if isinstance(guard, Pick) for each in _counted_as_played(symbols, guard)]
    checked = ProcedureChecker(scope).procedure(rest)
    if not speaks(rest) and not any(speaks(each.block) for each in _called(symbols, rest)) and not is_default(block):
        body.append(saying(_announcement(form, blanks, _sets_a_secret(symbols, rest), _laid_open(symbols, checked))))
    return Move(form, at, guards, blanks, Function(symbols.name("m"), (ir.YOU, option), (*body, *checked)))


def _called(symbols: Symbols, block: tuple[tree.Statement, ...]) -> list[Procedure]:
    keys = (reading.form.key for sentence in sentences_in(block) for reading in sentence.readings)
    return [symbols.procedures[key] for key in keys if key in symbols.procedures]


def _blanks(form: MoveForm, scope: Scope, guards: list[Guard], at: Span) -> list[Var]:
    picks = {guard.var: guard for guard in guards if isinstance(guard, Pick)}
    found = []
    for blank in form.blanks:
        var = scope.names.get(blank.name)
        if not isinstance(var, Var) or picks.pop(var, None) is None:
            hint = f"start the move with `pick {blank.name} from …`"
            raise at.error("unknown-name", f"nothing says what `{{{blank.name}}}` can be", hint)
        found.append(var)
    for pick in picks.values():
        hint = 'put it in the move\'s wording, in braces; or write `you choose … from … to "…"`'
        raise pick.at.error("not-here", "this is picked, and the move's wording has no blank for it", hint)
    types = iter(type_name(var.type) for var in found)
    form.write_as(tuple(part._replace(type=next(types)) if isinstance(part, Blank) else part for part in form.parts))
    return found


def _counted_as_played(symbols: Symbols, pick: Pick) -> list[Stmt]:
    noting, zone = ir.do("note_played", ir.YOU, pick.var), pick.items.type.zone
    if pick.var.type != ir.CARD or (zone is not None and symbols.layout.zones[zone].spec.seen != "private"):
        return []
    return [
        noting
        if zone is not None
        else ir.If(ir.op("is_private", ir.FLAG, ir.op("place", ir.ZONE, pick.var)), (noting,))
    ]


def _sets_a_secret(symbols: Symbols, block: tuple[tree.Statement, ...]) -> bool:
    """Itself, or by a rule that it uses."""
    counters = (each for side in symbols.layout.counters.values() for each in side.values())
    secrets = {identifier(each.key) for each in counters if each.seen != "open"}
    waiting, reached = list(block) if secrets else [], set[str]()
    for statement in waiting:
        if isinstance(statement, tree.Assign) and getattr(statement.target, "name", None) in secrets:
            return True
        waiting += (*getattr(statement, "block", ()), *getattr(statement, "otherwise", ()))
        for procedure in _called(symbols, (statement,)):
            waiting += () if procedure.function in reached else procedure.block
            reached.add(procedure.function)
    return False


def _laid_open(symbols: Symbols, body: tuple[Stmt, ...]) -> set[str]:
    """The names of the cards that a move always puts face-up where everyone sees them."""
    actions = [each.action for each in body if isinstance(each, ir.Do) and isinstance(each.action, ir.Op)]
    inside = [each.action for each in ir.statements(body) if isinstance(each, ir.Do)]
    if any(isinstance(each, ir.Op) and each.name == "turn_face" for each in inside):
        return set()
    moved = (each.arguments[:2] for each in actions if each.name == "move_aloud")
    zones = symbols.layout.zones
    laid = (cards for cards, to in moved if to.type.zone is not None and zones[to.type.zone].spec.seen == "open")
    return {each.name for cards in laid for each in (cards, *ir.parts(cards)[:1]) if _is_plainly(each, cards)}


def _is_plainly(name: Expr, cards: Expr) -> TypeGuard[Var]:
    return isinstance(name, Var) and (name is cards or (isinstance(cards, ir.Op) and cards.name == "alone"))


def _announcement(form: MoveForm, blanks: list[Var], sealed: bool, laid_open: set[str]) -> Words:
    """A move that says nothing is told as it was written. If it sets a secret counter, its blanks are secret too."""
    text, values, unused = "{0}:", list[Expr]([ir.YOU]), iter(blanks)
    for part in form.parts:
        if isinstance(part, str):
            text += f" {escaped(part)}"
            continue
        text += f"{'' if part.words else ' '}{{{len(values)}}}"
        value: Expr = next(unused)
        if isinstance(value, Var) and value.name in laid_open:
            card = Var("card", ir.CARD) if value.type.item else value
            name = ir.op("name", ir.WORD, card)
            value = ir.Each("map", card, value, name, ir.list_of(ir.WORD)) if value.type.item else name
        value = ir.op("if", ir.WORD, value, ir.Const(f" {part.words}"), ir.Const("")) if part.words else value
        values.append(ir.pack(value, ir.op("bit", ir.NUMBER, ir.YOU)) if sealed else value)
    return words(text, *values, secret=tuple(range(1, len(values))) if sealed else ())


class _Opening:
    """Gathers a move's guards. A check is written out in its place."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self.guards: list[Guard] = []
        self._open_checks: list[Procedure] = []
        self._lines = 0

    def is_guard(self, statement: tree.Statement) -> bool:
        if isinstance(statement, tree.If):
            return any(map(self.is_guard, (*statement.block, *statement.otherwise)))
        return isinstance(statement, tree.Pick | tree.Need) or self._check_of(statement) is not None

    def _check_of(self, statement: tree.Statement) -> tuple[Procedure, tree.Reading] | None:
        for each in statement.readings if isinstance(statement, tree.Sentence) else ():
            if (procedure := self._symbols.procedures.get(each.form.key)) and procedure.is_check:
                self._symbols.used.add(("procedure", each.form.key))
                return procedure, each
        return None

    def add(self, scope: Scope, block: tuple[tree.Statement, ...], when: Expr) -> None:
        for statement in block:
            self._lines += 1
            if len(self.guards) > _MOST_GUARDS or self._lines > 2 * _MOST_GUARDS:
                raise statement.at.error("too-big", "this move has too many conditions", "join some in a formula")
            if not self._symbols.attempt(partial(self._add, scope, statement, when)):
                name = getattr(statement, "name", None) or getattr(statement, "target", None)
                if isinstance(name, tree.Name):
                    scope.names[name.name] = None

    def _add(self, scope: Scope, statement: tree.Statement, when: Expr) -> None:
        match statement:
            case tree.Pick() if when == ir.TRUE:
                self._pick(scope, statement)
            case tree.Need():
                self._need(scope, statement, when)
            case tree.Assign(at, tree.Name(_, name), "=", value) if name not in scope.names and self._is_free(name):
                scope.names[name] = self._let(at, stored(contents(check(scope, value))))
            case tree.If(at, condition, block, otherwise):
                test = check_test(scope, condition)
                self.add(scope, block, ir.all_of((when, test)))
                self.add(scope, otherwise, ir.all_of((when, ir.negation(test))))
            case _ if found := self._check_of(statement):
                self._write_out(scope, *found, statement.at, when)
            case _:
                hint = "put it after the last `pick` or `need`; a `pick` cannot stand under an `if`"
                raise statement.at.error("not-here", "this comes before the move is known to be legal", hint)

    def _is_free(self, name: str) -> bool:
        return name not in ("active", "next_player", *map(str.lower, self._symbols.layout.counters["table"]))

    def _let(self, at: Span, value: Expr) -> Var:
        var = self._symbols.temporary(value.type)
        self.guards.append(Let(at, var, value))
        return var

    def _pick(self, scope: Scope, node: tree.Pick) -> None:
        scope.check_new(node.name)
        items, type = check_list(scope, node.items)
        if type_name(type) not in CHOOSE:
            raise node.items.at.error(
                "wrong-type", f"{type} cannot be picked", "pick a card, a player, a number or a word"
            )
        written = self._symbols.temporary(ir.WORD)
        reason = check_words(scope.within(node.name.name, written), node.reason) if node.reason else None
        var = scope.names[node.name.name] = self._symbols.temporary(type)
        self.guards.append(Pick(node.at, var, items, reason, written))

    def _need(self, scope: Scope, node: tree.Need, when: Expr) -> None:
        test = check_test(scope, node.condition)
        when = when if node.when is None else ir.all_of((when, check_test(scope, node.when)))
        reason = check_words(scope, node.reason) if node.reason else words(f"it needs `{escaped(node.written)}`")
        if node.if_possible:
            self.guards.append(Need(node.at, test, reason, True, when))
        else:
            self.guards.append(Need(node.at, ir.any_of((ir.negation(when), test)), reason))

    def _write_out(self, scope: Scope, procedure: Procedure, call: tree.Reading, at: Span, when: Expr) -> None:
        if procedure in self._open_checks or len(self._open_checks) > 8:
            raise at.error("circle", "this check rests on itself", "write its lines out")
        inner, results = replace(scope, names={}), {}
        for parameter, argument in zip(procedure.parameters, call.arguments, strict=True):
            name = parameter.name.lower()
            if isinstance(argument, tree.Name) and argument.name not in scope.names and _sets(procedure.block, name):
                results[argument.name] = name
            else:
                value = check_as(scope, argument, PARAMETER_TYPES[parameter.type])
                inner.names[name] = value if isinstance(value, ir.Const | Var) else self._let(at, value)
        self._open_checks.append(procedure)
        self.add(inner, procedure.block, when)
        self._open_checks.pop()
        scope.names |= {outer: inner.names.get(name) for outer, name in results.items()}


def _sets(block: tuple[tree.Statement, ...], name: str) -> bool:
    targets = (each.name if isinstance(each, tree.Pick) else getattr(each, "target", None) for each in block)
    return any(isinstance(target, tree.Name) and target.name == name for target in targets)
