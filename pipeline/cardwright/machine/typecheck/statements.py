"""Checks procedures."""

from collections.abc import Iterator
from functools import partial

from cardwright.diagnostics import UserError
from cardwright.machine import ir
from cardwright.machine.ir import Expr, Stmt, Type, Var
from cardwright.machine.layout import Counter, Owner
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.tokens import Span
from cardwright.machine.typecheck import members, reading
from cardwright.machine.typecheck.conversions import contents, fits_empty, general, is_empty, stored
from cardwright.machine.typecheck.expressions import check, check_as, check_list, check_test, formula, procedure_call
from cardwright.machine.typecheck.messages import escaped, saying, words
from cardwright.machine.typecheck.scope import Scope, declared
from cardwright.machine.typecheck.sentences import SENTENCES, Sentences

_MOST_NESTED_LOOPS = 8
_ACTS_ON_NOTHING = ("tick", "say", "tell")


def sentences_in(block: tuple[tree.Statement, ...]) -> Iterator[tree.Sentence]:
    for statement in block:
        if isinstance(statement, tree.Sentence | tree.Later):
            yield statement if isinstance(statement, tree.Sentence) else statement.sentence
        yield from sentences_in((*getattr(statement, "block", ()), *getattr(statement, "otherwise", ())))


def speaks(block: tuple[tree.Statement, ...]) -> bool:
    keys = (reading.form.key for sentence in sentences_in(block) for reading in sentence.readings)
    return any(key in ("say _", "announce _", "tell _ _") for key in keys)


class ProcedureChecker(Sentences):
    """Checks the statements of one procedure. What is wrong goes to the problems, a statement at a time."""

    def __init__(self, scope: Scope) -> None:
        super().__init__(scope)
        self._set: dict[str, Span] = {}

    def procedure(self, block: tuple[tree.Statement, ...]) -> tuple[Stmt, ...]:
        self.scope.acts, self.scope.narrated = True, not speaks(block)
        errors = self.symbols.problems.errors
        checked = self.block(block)
        self.symbols.attempt(partial(_check_one_type_each, checked))
        for name, at in self._set.items():
            if name not in self.scope.read and errors == self.symbols.problems.errors:
                hint = "take it out; or if a counter is meant, check its spelling and say whose it is"
                self.symbols.problems.warning("rules/unused", f"`{name}` is set and never read", at.place, hint)
        return checked

    def block(self, block: tuple[tree.Statement, ...]) -> tuple[Stmt, ...]:
        checked: list[Stmt] = []
        for index, statement in enumerate(block):
            checked.append(ir.At(statement.at))
            self.has_just_spoken = index > 0 and speaks(block[index - 1 : index])
            if not self.symbols.attempt(partial(self._add, checked, statement)):
                target = getattr(statement, "target", None)
                if isinstance(target, tree.Name) and target.name not in members.table_members(self.scope, formula):
                    self.scope.names.setdefault(target.name, None)
        return tuple(checked)

    def _add(self, checked: list[Stmt], statement: tree.Statement) -> None:
        scope = self.scope
        match statement:
            case tree.Assign():
                checked += self._assign(statement)
            case tree.If(_, condition, block, otherwise):
                checked.append(ir.If(check_test(scope, condition), self.block(block), self.block(otherwise)))
            case tree.For(at, name, items, block):
                values, item = check_list(scope, items)
                checked.append(ir.For(self.bind(name, item), values, self.loop(at, block)))
            case tree.Repeat():
                checked.append(self._repeat(statement))
            case tree.Later(_, sentence):
                key, arguments = procedure_call(scope, sentence)
                function = Var(self.symbols.procedures[key].function, ir.INTERNAL)
                checked.append(ir.do("enqueue", function, ir.pack(ir.YOU, ir.THIS, *arguments)))
            case tree.Sentence():
                checked += self._sentence(statement)
            case _:
                raise self._misplaced(statement.at)

    @staticmethod
    def _misplaced(at: Span) -> UserError:
        hint = 'put it before the move does anything; for a choice in mid-move, write `you choose card from … to "…"`'
        return at.error("not-here", "`pick`, `need` and checks stand only at the start of a move", hint)

    def loop(self, at: Span, block: tuple[tree.Statement, ...]) -> tuple[Stmt, ...]:
        if self.enclosing.count("loop") >= _MOST_NESTED_LOOPS:
            raise at.error("too-big", "loops are nested too deeply here", "move the inner ones to a rule of their own")
        self.enclosing.append("loop")
        checked = self.block(block)
        self.enclosing.pop()
        return checked

    def _repeat(self, node: tree.Repeat) -> Stmt:
        if node.times is not None:
            times = check_as(self.scope, node.times, ir.NUMBER)
            times = times if isinstance(times, ir.Const) else ir.op("bounded", ir.NUMBER, times)
            rounds = ir.op("range", ir.INTERNAL, times)
            return ir.For(self.symbols.temporary(ir.NUMBER), rounds, self.loop(node.at, node.block))
        errors = self.symbols.problems.errors
        condition = ir.TRUE if node.condition is None else check_test(self.scope, node.condition)
        block = self.loop(node.at, node.block)
        if errors == self.symbols.problems.errors and not _may_end(condition, block):
            hint = "change what it tests inside it, or leave it with `break`"
            raise node.at.error("endless-loop", "once this loop starts, nothing can end it", hint)
        return ir.While(condition, block)

    def _sentence(self, node: tree.Sentence) -> list[Stmt]:
        refusals: list[UserError] = []
        for each in node.readings:
            procedure, built_in = self.symbols.procedures.get(each.form.key), SENTENCES.get(each.form.key)
            try:
                if procedure and procedure.is_check:
                    raise self._misplaced(node.at)
                if node.block and not (built_in and built_in.takes_block):
                    raise node.at.error("syntax", "nothing can stand under this", "take out the `:`")
                if built_in:
                    return built_in.check(self, node, *each.arguments)
                key, arguments = procedure_call(self.scope, tree.Sentence(node.at, (each,)))
                return [ir.Call(ir.Apply(self.symbols.procedures[key].function, (ir.YOU, ir.THIS, *arguments)))]
            except UserError as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def _assign(self, node: tree.Assign) -> list[Stmt]:
        target, scope, counters = node.target, self.scope, self.symbols.layout.counters
        if isinstance(target, tree.Name) and target.name not in scope.names:
            if key := declared(counters["table"], target.name):
                return self._set_counter(node, "table", counters["table"][key], None)
            if target.name in ("active", "next_player"):
                return [ir.do(f"set_{target.name}", self._new_value(node, ir.PLAYER))]
        if isinstance(target, tree.Name):
            return [self._set_local(node, target)]
        if isinstance(target, tree.Member) and target.of is not None:
            of = check(scope, target.of)
            if contents(of).type in (ir.PLAYERS, ir.CARDS):
                return self._assign_to_each(node, target, contents(of))
            owner: Owner = "player" if of.type == ir.PLAYER else "card"
            if of.type in (ir.PLAYER, ir.CARD) and (key := declared(counters[owner], target.name)):
                return self._set_counter(node, owner, counters[owner][key], of)
            if of.type == ir.CARD and target.name == "face_down":
                return [ir.do("turn_face", of, self._new_value(node, ir.FLAG))]
        check(scope, target)
        hint = "declare a counter; for a card's number, write `change card.attack by 1 this turn`; for a zone, `move`"
        raise target.at.error("not-here", "this cannot be set", hint)

    def _assign_to_each(self, node: tree.Assign, target: tree.Member, holders: Expr) -> list[Stmt]:
        """`you.team.score += 1`. The value is worked out once, before any of them changes."""
        each, value = self.symbols.temporary(holders.type.item or ir.CARD), stored(check(self.scope, node.value))
        kept = value if isinstance(value, ir.Const) else self.symbols.temporary(value.type)
        # Names that no designer can write.
        self.scope.names |= {"(each)": each, "(value)": kept}
        written = node.value if kept is value else tree.Name(node.value.at, "(value)")
        one = tree.Member(target.at, tree.Name(target.at, "(each)"), target.name)
        try:
            setting = self._assign(tree.Assign(node.at, one, node.operator, written))
        finally:
            del self.scope.names["(each)"], self.scope.names["(value)"]
        keeping = [ir.Let(kept, value)] if isinstance(kept, Var) else []
        return [*keeping, ir.For(each, holders, tuple(setting))]

    def _new_value(self, node: tree.Assign, type: Type) -> Expr:
        value = node.value
        if node.operator != "=":
            value = tree.Operation(node.value.at, node.operator[0], (node.target, node.value))
        return _bounded(check_as(self.scope, value, type))

    def _set_local(self, node: tree.Assign, target: tree.Name) -> Stmt:
        current = self.scope.names.get(target.name)
        if current is None and target.name in members.table_members(self.scope, formula):
            hint = "to put cards in a zone, `move` them; for a value of your own, use another name"
            raise target.at.error("not-here", f"`{target.name}` cannot be set", hint)
        self._set.setdefault(target.name, target.at) if current is None else None
        if isinstance(current, Var) and not is_empty(current.type):
            return ir.Let(current, self._new_value(node, current.type))
        source = node.value
        if node.operator != "=":
            source = tree.Operation(node.value.at, node.operator[0], (target, self._as_list(node.value, current)))
        value = _bounded(stored(contents(check(self.scope, source))))
        if is_empty(value.type) and not isinstance(value, ir.Const):
            raise node.value.at.error("wrong-type", "there is no telling what this holds", "write `nothing` or `[]`")
        if isinstance(current, Var):  # it has been only empty so far, and now shows what it holds
            if not fits_empty(current.type, value.type):
                message = f"`{target.name}` began as {current.type}, and this is {value.type}"
                raise node.value.at.error("wrong-type", message, "start it as 0, false, `no word` or `[]`")
            var = self.scope.names[target.name] = Var(current.name, general(value.type))
            return ir.Let(var, value)
        return ir.Let(self.bind(target, value.type), value)

    def _as_list(self, node: tree.Expression, current: Expr | None) -> tree.Expression:
        is_single = current is not None and current.type.item and not contents(check(self.scope, node)).type.item
        return tree.ListOf(node.at, (node,)) if is_single else node

    def _set_counter(self, node: tree.Assign, owner: Owner, counter: Counter, of: Expr | None) -> list[Stmt]:
        self.symbols.used.add((f"{owner} counter set", counter.key))
        value = self._new_value(node, counter.type)
        if of is None:
            setting: list[Stmt] = [ir.do("set_value", counter.index, value)]
            said = words(f"{escaped(counter.title)} is now {{0}}", reading.counter_value(counter, None))
        else:
            holder = self.symbols.temporary(of.type)
            is_player = owner == "player"
            place = (reading.counter_index(counter, holder),) if is_player else (holder, counter.index)
            change = ir.do("set_value" if is_player else "set_counter", *place, value)
            setting = [ir.Let(holder, of), ir.If(holder, (change,))]
            said = words(f"{{0}}'s {escaped(counter.title)}: {{1}}", holder, reading.counter_value(counter, holder))
        if not (self.scope.narrated and owner != "card" and counter.seen == "open" and counter.shown):
            return setting
        before = self.symbols.temporary(counter.type)
        current = reading.counter_value(counter, None if of is None else holder)
        telling = ir.If(ir.op("!=", ir.FLAG, before, current), (saying(said),))
        return [*setting[:-1], ir.Let(before, current), setting[-1], telling]


def _check_one_type_each(block: tuple[Stmt, ...]) -> None:
    """A name that starts as `nothing` or `[]` is taken for whatever each line needs, and the lines must agree."""
    types: dict[str, Type] = {}
    at = None
    for statement in ir.statements(block):
        at = statement.span if isinstance(statement, ir.At) else at
        value = ir.expression_of(statement)
        for var in (getattr(statement, "var", None), *(ir.nodes(value) if value else ())):
            if isinstance(var, Var) and var.name.startswith("v") and not is_empty(var.type):
                first = types.setdefault(var.name, var.type)
                if at and first != var.type:
                    raise at.error("wrong-type", f"one name is used as {first}, and as {var.type}", "use two names")


def _bounded(value: Expr) -> Expr:
    """Only adding what is not a constant can make a number grow quickly."""

    def is_tame(node: Expr) -> bool:
        if not isinstance(node, ir.Op) or node.name not in ("+", "-", "*"):
            return True
        return node.name != "*" and any(isinstance(each, ir.Const) for each in node.arguments)

    return (
        value if value.type != ir.NUMBER or all(map(is_tame, ir.nodes(value))) else ir.op("bounded", ir.NUMBER, value)
    )


def _may_end(condition: Expr, block: tuple[Stmt, ...]) -> bool:
    """Whether a loop does anything that could stop it, or change what it tests."""
    tested = ir.variables(condition)
    reads_state = any(not isinstance(node, ir.Const | Var) and _reads_state(node) for node in ir.nodes(condition))
    if any(isinstance(node, ir.Op) and node.name in ("roll", "random_item") for node in ir.nodes(condition)):
        return True
    for statement in ir.statements(block):
        action = statement.action if isinstance(statement, ir.Do) else None
        name = action.name if isinstance(action, ir.Op) else None
        if isinstance(statement, ir.Call | ir.Break | ir.Return) or name in ("finish", "lose", "jump"):
            return True
        if isinstance(statement, ir.Let) and statement.var.name in tested:
            return True
        if name and reads_state and name not in _ACTS_ON_NOTHING:
            return True
    return condition == ir.FALSE


def _reads_state(node: Expr) -> bool:
    return not isinstance(node, ir.Op) or node.name not in (
        "+",
        "-",
        "*",
        "<",
        "<=",
        ">",
        ">=",
        "==",
        "not",
        "and",
        "or",
    )
