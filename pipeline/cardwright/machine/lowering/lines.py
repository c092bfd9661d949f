"""Compiles a card's effects to lines, and its standing rules to hooks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from cardwright.content.model import Card
from cardwright.english import tree
from cardwright.machine import ir, layout
from cardwright.machine.codegen.module import Module
from cardwright.machine.ir import Expr, Stmt, Var
from cardwright.machine.lowering.steps import Steps
from cardwright.machine.lowering.values import compare, keyword_name, one, several
from cardwright.machine.runtime.compiled import Line, Rule
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.expressions import check_text
from cardwright.machine.typecheck.scope import Symbols

_DATA, _BY, _ARGUMENTS = Var("data", ir.INTERNAL), Var("by", ir.CARD), Var("arguments", ir.INTERNAL)
_CARD, _VALUE = Var("card", ir.CARD), Var("value", ir.NUMBER)
#: What each run of an effect is charged, so that effects which set each other off are stopped.
_EFFECT_STEPS = 50


@dataclass(frozen=True)
class _Setting:
    """Where a rule stands: in a card's effect, or with None loose on the table."""

    effect: tree.Effect | None
    granted: bool = False
    conditions: tuple[tree.Condition, ...] = ()
    #: What it remembers, by name.
    captured: tuple[tuple[int, ir.Type], ...] = ()


class LineCompiler:
    def __init__(self, symbols: Symbols, module: Module, token_card: Callable[[tree.Token], Card]) -> None:
        self._symbols, self._layout, self._module, self.token_card = symbols, symbols.layout, module, token_card
        self._lines: dict[tuple[tree.Effect, bool], Line] = {}
        #: The events that are counted by the line in hand.
        self._counts: set[int] = set()

    def lines(self, effects: tuple[tree.Effect, ...], granted: bool = False) -> tuple[Line, ...]:
        """All that stands under a heading of costs is one cost."""
        merged: list[tree.Effect] = []
        for effect in effects:
            heading = self._layout.rules.headings.get(effect.heading)
            costs = [index for index, each in enumerate(merged) if each.heading == effect.heading]
            if heading and heading.sort == "cost" and costs:
                merged[costs[0]] = replace(merged[costs[0]], steps=merged[costs[0]].steps + effect.steps)
            else:
                merged.append(effect)
        lines: list[Line] = []
        for effect in merged:
            if (effect, granted) not in self._lines:
                self._lines[effect, granted] = self._line(effect, granted)
            line = self._lines[effect, granted]
            lines.append(self._line(effect, granted) if line in lines else line)  # each has its own `once a turn`
        return tuple(lines)

    def granted(self, effects: tuple[tree.Effect, ...]) -> tuple[Line, ...]:
        return self.lines(effects, granted=True)

    def floating(self, rules: tuple[tree.Rule, ...], names: dict[int, ir.Type], once: bool) -> tuple[Rule, ...]:
        compiled = tuple(self._rules(rules, _Setting(None, captured=tuple(names.items()))))
        for rule in compiled:
            rule.once = once
        return compiled

    def _function(self, steps: Steps, *parameters: Var, result: Expr | None = None) -> Callable[..., Any]:
        block: tuple[Stmt, ...] = (*steps.block, *(() if result is None else (ir.Return(result),)))
        if result is None:
            block = (ir.do("tick", _EFFECT_STEPS), *block)
        function = ir.Function(self._symbols.name("e"), (ir.YOU, ir.THIS, *parameters), block)
        self._counts |= steps.counts
        self._module.add([function])
        return self._module[function.name]

    def _line(self, effect: tree.Effect, granted: bool) -> Line:
        heading = self._layout.rules.headings.get(effect.heading)
        line = Line(effect, heading.prints[0] if heading and heading.prints else "")
        line.keyword = effect.keyword and keyword_name(effect.keyword)
        line.flags = sum(self._layout.flag_bits.get(flag.lower(), 0) for flag in set(effect.flags))
        line.zone = (
            None if effect.zone in (None, tree.IN_PLAY, tree.ANYWHERE) else self._layout.zone(effect.zone or "").index
        )
        outer, self._counts = self._counts, set()
        is_cost = heading is not None and heading.sort == "cost"
        self._compile_steps(line, effect.steps if is_cost else effect.cost, () if is_cost else effect.steps, is_cost)
        if effect.only_if:
            steps = Steps(self._symbols, self, ())
            line.usable = self._function(steps, result=steps.condition(effect.only_if))
        rules = list(self._rules((*effect.rules, *self._triggers(effect)), _Setting(effect, granted)))
        if heading and heading.sort == "ability":
            rules.append(Rule("ability", (layout.ABILITIES,), roams=line.zone is not None))
        for rule in rules:
            rule.line = line
        line.rules, line.counts = tuple(rules), tuple(self._counts)
        self._counts |= outer
        return line

    def _triggers(self, effect: tree.Effect) -> tuple[tree.Rule, ...]:
        """A heading that has a `when` is short for `Whenever …,`."""
        heading = self._layout.vocabulary.headings.get(effect.heading)
        if not (heading and heading.when):
            return ()
        from cardwright.english.parser import parse_occasions  # cards that hold no words need not wait for it

        return tuple(replace(each, steps=effect.steps) for each in parse_occasions(heading, self._layout.vocabulary))

    def _compile_steps(self, line: Line, cost: tuple[tree.Step, ...], do: tuple[tree.Step, ...], spares: bool) -> None:
        paid: dict[int, Expr] = {}
        if cost:
            asking, paying = Steps(self._symbols, self, cost), Steps(self._symbols, self, cost)
            asking.spares_this = paying.spares_this = spares
            line.demands = self._function(asking, result=asking.demands(cost))
            paying.pay(cost)
            pointers = (node for node in tree.walk(do) if isinstance(node, tree.Them | tree.ThatPlayer | tree.ThatMany))
            if paid := {node.name: paying.names[node.name] for node in pointers if node.name in paying.names}:
                paying.block.append(ir.do("note_payment", ir.THIS, ir.Const(line), ir.pack(*paid.values())))
            line.pay = self._function(paying)
        steps, heading = Steps(self._symbols, self, do), self._layout.rules.headings.get(line.effect.heading)
        steps.follows_this = bool(heading and heading.card_is == "gone")
        if paid:
            nothing = ir.Const(tuple(ir.zero_of(value.type).value for value in paid.values()))
            data = steps.let(ir.op("payment", ir.INTERNAL, ir.THIS, ir.Const(line), nothing))
            steps.names = {
                name: ir.op("item", value.type, data, index) for index, (name, value) in enumerate(paid.items())
            }
        if do:
            steps.steps(do)
        line.run, line.verbs = self._function(steps) if do else _nothing, steps.verbs

    def _steps(self, setting: _Setting, whole: object = ()) -> Steps:
        steps = Steps(self._symbols, self, whole)
        steps.names = {name: ir.op("item", type, _DATA, index) for index, (name, type) in enumerate(setting.captured)}
        return steps

    def _holding(self, steps: Steps, setting: _Setting, own: bool = False, roams: bool = False) -> Expr:
        """Whether a rule is at work. One about the card itself (`own`) needs no more than that card."""
        effect, at_work = setting.effect, ir.all_of(())
        if effect and effect.zone not in (None, tree.IN_PLAY):
            at_work = steps.in_zones(ir.THIS, steps.zones((effect.zone or "",), ()))
        elif effect and not own:
            heading = self._layout.rules.headings.get(effect.heading)
            at_work = ir.negation(ir.op("face_down", ir.FLAG, ir.THIS)) if not setting.granted else ir.TRUE
            if heading and heading.holds and not setting.granted:
                origin = self._symbols.origin.at("headings", effect.heading, "holds")
                at_work = check_text(self._symbols, heading.holds, origin, {"card": ir.THIS}, ir.FLAG)
            at_work = ir.any_of((ir.negation(reading.in_play(ir.THIS)), at_work)) if roams else at_work
        return ir.all_of((at_work, *map(steps.condition, setting.conditions)))

    def _rules(self, rules: tuple[tree.Rule, ...], setting: _Setting) -> Iterator[Rule]:
        elsewhere = bool(setting.effect and setting.effect.zone not in (None, tree.IN_PLAY))
        for rule in rules:
            compiled: list[Rule] = []
            if isinstance(rule, tree.While):
                for condition, inner in ((rule.condition, rule.then), (tree.Not(rule.condition), rule.otherwise)):
                    compiled += self._rules(inner, replace(setting, conditions=(*setting.conditions, condition)))
            elif isinstance(rule, tree.Boost):
                compiled += [self._boost(rule.cards, change, setting) for change in rule.changes]
            elif isinstance(rule, tree.Give):
                compiled.append(self._give(rule, setting))
            elif not isinstance(rule, tree.Manual):
                compiled.append(self._about_event(rule, setting))
            for each in compiled:
                each.roams |= elsewhere
                yield each

    def _boost(self, cards: tree.Cards, change: tree.Change, setting: _Setting) -> Rule:
        steps = self._steps(setting)
        steps.printed = True
        number = self._layout.rules.card.numbers.get(change.number)
        roams = cards == tree.This() and bool(
            number and number.cost_to and number.cost_to.startswith(("play", "buy", "cast"))
        )
        with steps.about(_CARD):
            amount = steps.amount(change.amount)
        if change.how == "add":
            amount = ir.op("+", ir.NUMBER, _VALUE, amount)
            floor = ir.op("min_of", ir.NUMBER, _VALUE, change.least)
            amount = ir.op("max_of", ir.NUMBER, amount, floor) if change.least else amount
        applies = ir.all_of((steps.is_among(_CARD, cards, ()), self._holding(steps, setting, roams=roams)))
        run = self._function(steps, _DATA, _CARD, _VALUE, result=ir.op("if", ir.NUMBER, applies, amount, _VALUE))
        rule = Rule("boost", (self._layout.numbers[change.number],), run=run, roams=roams)
        whose = cards.filter.whose if isinstance(cards, tree.Select) else None
        rule.only_own, rule.only_yours = cards == tree.This(), whose is not None and steps.players(whose) == ir.YOU
        return rule

    def _give(self, rule: tree.Give, setting: _Setting) -> Rule:
        steps = self._steps(setting)
        changes = [("loses", None)] * rule.loses + [("gains", self.granted(rule.effects)), ("terms", rule.terms)]
        changes += [("repeats", each) for each in rule.repeats]
        cards = ir.op("if", ir.CARDS, self._holding(steps, setting), several(steps.cards(rule.cards)), ir.NO_CARDS)
        return Rule(
            "give", (layout.GIVING,), run=self._function(steps, _DATA, result=ir.pack(cards, ir.Const(tuple(changes))))
        )

    def _happens_outside_play(self, event: tree.Event) -> bool:
        """Whether the event may find this very card elsewhere than in play."""
        own = [name for name, pattern in event.arguments if pattern == tree.This()]
        verb = self._layout.vocabulary.verbs.get(event.verb)
        if not own or verb is None:
            return bool(own) and event.verb == tree.GOES_TO
        if verb.zones:
            return not all(self._layout.zone(zone).spec.in_play for zone in verb.zones)
        return any(each.name in own and each.of is None for each in verb.parameters)

    def _about_event(
        self, node: tree.Cant | tree.Must | tree.Instead | tree.Adjust | tree.Whenever, setting: _Setting
    ) -> Rule:
        event, key = node.event, self._layout.events[node.event.verb]
        roams = self._happens_outside_play(event)
        own = isinstance(node, tree.Whenever) and any(pattern == tree.This() for _, pattern in event.arguments)
        holding, testing = self._steps(setting), self._steps(setting)
        applies = testing.matches(event, _BY, _ARGUMENTS)
        if own and setting.effect and not setting.granted:  # a card that lies face-down must not give itself away
            applies = ir.all_of(
                (applies, ir.negation(ir.all_of((ir.op("face_down", ir.FLAG, ir.THIS), reading.in_play(ir.THIS)))))
            )
        keys = (key, key + layout.FORBIDDING) if isinstance(node, tree.Cant) else (key + isinstance(node, tree.Must),)
        rule = Rule(type(node).__name__.lower(), keys, roams=roams, limit=getattr(node, "limit", None))
        rule.limit = rule.limit or (
            setting.effect.limit if setting.effect and isinstance(node, tree.Whenever | tree.Instead) else None
        )
        rule.holds = self._function(holding, _DATA, result=self._holding(holding, setting, own, roams))
        rule.applies = self._function(testing, _DATA, _BY, _ARGUMENTS, result=applies)
        if not isinstance(node, tree.Cant | tree.Must):
            steps = self._steps(setting, node)
            steps.follows_this = True
            result = self._outcome(steps, node, rule, steps.name_event(event, _BY, _ARGUMENTS))
            rule.run = self._function(steps, _DATA, _BY, _ARGUMENTS, result=result)
        return rule

    def _outcome(
        self, steps: Steps, node: tree.Instead | tree.Adjust | tree.Whenever, rule: Rule, values: dict[str, Expr]
    ) -> Expr | None:
        """What the rule's function gives, or None if it carries out steps."""
        if isinstance(node, tree.Adjust):
            amount = ir.op("max_of", ir.NUMBER, steps.amount(node.to), 0)
            return ir.op("set_item", ir.INTERNAL, _ARGUMENTS, list(values).index(node.parameter), amount)
        if isinstance(node, tree.Instead):
            rule.optional = node.optional
            move = (
                node.steps[0] if len(node.steps) == 1 and node.event.verb in (tree.GOES_TO, tree.LEAVES_PLAY) else None
            )
            if (
                isinstance(move, tree.Move)
                and _moves_the_same_card(node.event, move)
                and not steps.goes_into_play(move.to)
            ):
                rule.sort, card = "redirect", values["card"]
                player = one(steps.players(move.to.whose)) if move.to.whose else ir.op("owner", ir.PLAYER, card)
                player = ir.op("if", ir.PLAYER, compare(">", player, 0), player, ir.YOU)
                return reading.first_place(self._layout.zone(move.to.zone), player)
        steps.steps(node.steps)
        return None


def _moves_the_same_card(event: tree.Event, move: tree.Move) -> bool:
    pattern = dict(event.arguments).get("card")
    names = {dict(event.names).get("card"), getattr(pattern, "name", None)}
    return move.cards == pattern or (isinstance(move.cards, tree.Them) and move.cards.name in names)


def _nothing(*_: object) -> bool:
    return False
