"""Checks the whole of a game's rules."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from cardwright.content.formats.document import Origin
from cardwright.content.model import Game
from cardwright.content.schema.validation import report
from cardwright.content.values import Invalid
from cardwright.diagnostics import Problems
from cardwright.english.vocabulary import Parameter, Phrase
from cardwright.machine import ir
from cardwright.machine.declarations import Rule, Verb
from cardwright.machine.ir import Expr, Function, Stmt, Type, Var
from cardwright.machine.layout import Layout
from cardwright.machine.phrases import parameter_endings, parameters_of, phrase_key, read_phrase, spellings
from cardwright.machine.syntax import tree
from cardwright.machine.syntax.statements import parse_procedure
from cardwright.machine.syntax.tokens import Span, words_of
from cardwright.machine.typecheck import reading
from cardwright.machine.typecheck.expressions import amount_demand, check_text, formula, verb_formula
from cardwright.machine.typecheck.legal_moves import listing_function
from cardwright.machine.typecheck.moves import Move, check_move, is_default, read_form
from cardwright.machine.typecheck.scope import PARAMETER_TYPES, Group, Procedure, Scope, Symbols
from cardwright.machine.typecheck.sentences import SENTENCES
from cardwright.machine.typecheck.statements import ProcedureChecker, speaks
from cardwright.machine.typecheck.strategies import Strategy, check_strategies

_CONTEXT = (ir.YOU, ir.THIS)
Block = tuple[tree.Statement, ...]


@dataclass
class CheckedRules:
    """The typed tree of a game's rules. Each string here is the name of one of `symbols.functions`."""

    symbols: Symbols
    stages: list[str] = field(default_factory=list)
    moves: dict[str, list[Move]] = field(default_factory=dict)
    #: `always`, `score` and `attachments_go_to`, if the rules have them.
    parts: dict[str, str] = field(default_factory=dict)
    figures: dict[str, str] = field(default_factory=dict)
    strategies: dict[str, Strategy] = field(default_factory=dict)
    #: Each number of a card, as it stands.
    numbers: dict[str, str] = field(default_factory=dict)


def check_rules(game: Game, layout: Layout, origin: Origin, problems: Problems) -> CheckedRules:
    """The result is whole only if no error is added to `problems`."""
    return _Rules(Symbols(game, layout, origin, problems)).check()


def _form(key: str, shown: str, phrase: Phrase) -> tree.Form:
    return tree.Form(key, shown, tuple(None if isinstance(p, Parameter) else tuple(map(words_of, p)) for p in phrase))


class _Rules:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols, self._rules, self._origin = symbols, symbols.layout.rules, symbols.origin
        self._checked = CheckedRules(symbols)

    def check(self) -> CheckedRules:
        symbols, rules = self._symbols, self._rules
        self._survey()
        declared = list(self._declare_procedures())
        for key, text in declared:
            procedure = symbols.procedures[key]
            at = procedure.origin if procedure.is_check else procedure.origin.as_written("do")
            symbols.procedures[key] = procedure._replace(block=self._parse(text, at))
        symbols.phases = {name: stage for stage, name in enumerate(rules.phases, 2 if rules.turn else 1)}
        blocks = {name: self._declare_group(name, moves) for name, moves in rules.moves.items()}
        self._check_formulas()
        for key, _ in declared:
            if not symbols.procedures[key].is_check:
                symbols.attempt(partial(self._check_procedure, key))
        for name, moves in blocks.items():
            self._check_group(name, moves)
        self._check_stages()
        self._check_parts()
        all_moves = [move for group in self._checked.moves.values() for move in group]
        if len(all_moves) == sum(map(len, rules.moves.values())):  # or a mistake in a move would be reported twice
            self._checked.strategies = check_strategies(symbols, all_moves)
        return self._checked

    def _survey(self) -> None:
        """What code can be left out of this game."""
        symbols, rules = self._symbols, self._rules
        texts = [rules.setup, rules.always, *rules.phases.values()]
        texts += [text or "" for moves in rules.moves.values() for text in moves.values()]
        texts += [rule.do for rule in (*rules.rules.values(), *rules.verbs.values())]
        said = {word.lower() for text in texts for word in re.findall(r"\b(?:change|create|later)\b", text, re.I)}
        symbols.used |= {("sentence", word) for word in said}
        symbols.numbers_change = symbols.has_effects or "change" in said
        several = any(card.quantity > 1 for card in symbols.game.cards)
        symbols.has_copies = symbols.has_effects or "create" in said or several or symbols.game.spec.deck is not None

    def _parse(self, text: str, origin: Origin) -> Block:
        parsed: list[tree.Statement] = []
        self._symbols.attempt(lambda: parsed.extend(parse_procedure(text, origin, self._symbols.forms)))
        return tuple(parsed)

    def _declare_procedures(self) -> Iterator[tuple[str, str]]:
        """Gives the key and the text of each."""
        symbols, rules = self._symbols, self._rules
        endings = parameter_endings(symbols.layout.spec, rules)
        checks = {text: Rule(do=body) for text, body in rules.checks.items()}
        sections: dict[str, Mapping[str, Rule]] = {"verbs": rules.verbs, "rules": rules.rules, "checks": checks}
        for section, declared in sections.items():
            for text, rule in declared.items():
                origin = self._origin.at(section, text)
                try:
                    phrase = read_phrase(text, endings)
                    key = phrase_key(phrase)
                    if key in symbols.procedures:
                        raise Invalid(f"another rule has the words of `{text}`", "reword it", code="same-words")
                except Invalid as invalid:
                    invalid.on_key, invalid.offset = True, None
                    report(invalid, origin, symbols.problems, "rules")
                    continue
                is_check = section == "checks"
                symbols.procedures[key] = Procedure(symbols.name("p"), parameters_of(phrase), origin, (), is_check)
                symbols.forms.append(_form(key, text, phrase))
                yield key, rule.do
        blank = Parameter("_", "word")
        for wording, built_in in SENTENCES.items():
            phrase = tuple(blank if word == "_" else spellings(word) for word in wording.split())
            symbols.forms.append(_form(wording, built_in.example, phrase))

    def _declare_group(self, name: str, moves: Mapping[str, str | None]) -> list[tuple[Origin, Block]]:
        symbols = self._symbols
        group = symbols.groups[name] = Group(symbols.name("g"), self._origin.at("moves", name))
        blocks = []

        def declare(text: str, body: str) -> None:
            origin = group.origin.at(text)
            form, block = read_form(text, Span(origin)), self._parse(body, origin)
            if is_default(block):
                if group.default:
                    raise Span(origin).error("not-here", "this group has a `default` move already", "keep one")
                group.default, group.default_acts = form, len(block) > 1
            group.forms.append(form)
            blocks.append((origin, block))

        for text, body in moves.items():
            symbols.attempt(partial(declare, text, body or ""))
        return blocks

    def _check_formulas(self) -> None:
        symbols, rules = self._symbols, self._rules
        keys = [(owner, key) for owner in ("card", "player", "table") for key in getattr(rules, owner).formulas]
        keys += [("number", key) for key, number in rules.card.numbers.items() if number.formula]
        for owner, key in keys:
            symbols.attempt(partial(formula, Scope(symbols), owner, key, ir.ZERO))
        symbols.used -= {(f"{owner} formula", key) for owner, key in keys}

    def _add(self, prefix: str, parameters: tuple[Var, ...], *block: Stmt) -> str:
        function = Function(self._symbols.name(prefix), (*_CONTEXT, *parameters), block)
        self._symbols.functions.append(function)
        return function.name

    def _check_procedure(self, key: str) -> None:
        symbols = self._symbols
        procedure = symbols.procedures[key]
        parameters = [Var(symbols.name("v"), PARAMETER_TYPES[each.type]) for each in procedure.parameters]
        scope = Scope(
            symbols, {each.name.lower(): var for each, var in zip(procedure.parameters, parameters, strict=True)}
        )
        block = ProcedureChecker(scope).procedure(procedure.block)
        verb = self._rules.verbs.get(str(procedure.origin.steps[1])) if procedure.origin.steps[0] == "verbs" else None
        gate = self._gate(key, verb, [*parameters]) if verb else ()
        if symbols.has_effects:
            # When a card has a say, the run time calls a second copy, which also tells what its arguments came to.
            telling = ir.do("set_answer", ir.pack(*parameters))
            body = Var(self._add("b", tuple(parameters), *_before_returns(block, telling), telling), ir.INTERNAL)
            types = [var.type for var in parameters]
            several = ir.Const(types.index(ir.CARDS) if ir.CARDS in types else None)
            amounts = ir.Const(tuple(index for index, type in enumerate(types) if type == ir.NUMBER and verb))
            event = symbols.layout.events.get(key, 0)
            happens = ir.op("happens", ir.INTERNAL, event, body, several, amounts)
            happening = ir.Return(ir.op("happen", ir.FLAG, *_CONTEXT, happens, ir.pack(*parameters)))
            gate += (ir.If(ir.op("hooked", ir.FLAG, event), (happening,)),)
        symbols.functions.append(Function(procedure.function, (*_CONTEXT, *parameters), (*gate, *block)))

    def _gate(self, key: str, verb: Verb, parameters: list[Expr]) -> tuple[Stmt, ...]:
        """A verb that would change nothing does not happen. The rest of what describes it is checked here too."""
        symbols = self._symbols
        singly = [symbols.temporary(ir.CARD) if each.type == ir.CARDS else each for each in parameters]
        amount_demand(symbols, key, singly)
        parts: tuple[tuple[str, str | None, Type], ...] = (
            ("where", verb.where, ir.FLAG),
            ("adds_to", verb.adds_to, ir.ZONE),
            ("changes", verb.changes, ir.FLAG),
        )
        values = {part: verb_formula(symbols, key, part, text, singly, type) for part, text, type in parts if text}
        if "changes" not in values or singly != parameters:
            return ()
        return (ir.If(ir.negation(values["changes"]), (ir.Return(),)),)

    def _check_group(self, name: str, blocks: list[tuple[Origin, Block]]) -> None:
        symbols, group = self._symbols, self._symbols.groups[name]
        moves = self._checked.moves[name] = []
        for form, (origin, block) in zip(group.forms, blocks, strict=True):
            symbols.attempt(lambda: moves.append(check_move(symbols, form, origin, block)))  # noqa: B023
        symbols.functions += [move.function for move in moves]
        listed = [move for move in moves if move.form is not group.default]
        symbols.attempt(lambda: symbols.functions.append(listing_function(symbols, group.function, listed)))

    def _procedure(self, text: str, origin: Origin) -> tuple[tuple[Stmt, ...], bool]:
        """With whether it says anything."""
        block = self._parse(text, origin)
        return ProcedureChecker(Scope(self._symbols)).procedure(block), speaks(block)

    def _check_stages(self) -> None:
        rules, settling = self._rules, reading.settling(self._symbols)
        course = self._origin.at("turn" if rules.turn else "play")
        setup, _ = self._procedure(rules.setup, self._origin.at("setup"))
        phases = [self._procedure(text, course.as_written(name)) for name, text in rules.phases.items()]
        # Each stage starts by settling, since the one before it may have been left early.
        stages = [setup, *((*settling, *block) for block, _ in phases)]
        at = ir.At(Span(course))
        if rules.turn:
            if _says_when_triggers_resolve(next(iter(rules.phases.values()))):
                stages[1] = phases[0][0]
            stages.insert(1, (at, *settling, ir.do("start_turn", ir.YOU, ir.Const(not phases[0][1]))))
            stages.append((at, *settling, ir.do("end_turn"), *settling, ir.do("pass_turn")))
        else:
            stages.append((at, *settling, ir.do("ran_out")))
        self._checked.stages = [self._add("stage", (), *block) for block in stages]

    def _check_parts(self) -> None:
        symbols, rules, origin, checked = self._symbols, self._rules, self._origin, self._checked
        player, card = symbols.temporary(ir.PLAYER), symbols.temporary(ir.CARD)

        def declare(into: dict[str, str], key: str, text: str, at: Origin, subject: Var, type: Type) -> None:
            name = "card" if subject is card else "player"
            names: dict[str, Expr] = {} if into is checked.figures else {name: subject}
            value = check_text(symbols, text, at, names, type)
            into[key] = self._add("f", (subject,), ir.At(Span(at, 0)), ir.Return(value))

        if rules.always:
            checked.parts["always"] = self._add("always", (), *self._procedure(rules.always, origin.at("always"))[0])
        if rules.score:
            symbols.attempt(
                partial(declare, checked.parts, "score", rules.score, origin.at("score"), player, ir.NUMBER)
            )
        if text := rules.card.attachments_go_to:
            at = origin.at("card", "attachments_go_to")
            symbols.attempt(partial(declare, checked.parts, "attachments_go_to", text, at, card, ir.ZONE))
        for label, text in rules.figures.items():
            symbols.attempt(
                partial(declare, checked.figures, label, text, origin.at("figures", label), player, ir.NUMBER)
            )
        for key, heading in rules.headings.items():
            if heading.holds:
                at = origin.at("headings", key, "holds")
                symbols.attempt(partial(check_text, symbols, heading.holds, at, {"card": card}, ir.FLAG))
        for key, adjective in rules.adjectives.items():
            at = origin.at("adjectives", key).as_written("is")
            symbols.attempt(partial(check_text, symbols, adjective.formula, at, {"card": card}, ir.FLAG))
        for key, phrases in symbols.layout.vocabulary.conditions.items():
            values = [symbols.temporary(PARAMETER_TYPES[each.type]) for each in parameters_of(phrases[0])]
            symbols.attempt(partial(condition_value, symbols, key, [*values]))


def condition_value(symbols: Symbols, key: str, values: list[Expr]) -> Expr:
    """One of the game's `conditions`, for these arguments."""
    layout = symbols.layout
    text, wording = list(layout.rules.conditions.items())[list(layout.vocabulary.conditions).index(key)]
    parameters = parameters_of(layout.vocabulary.conditions[key][0])
    names = {each.name.lower(): value for each, value in zip(parameters, values, strict=True)}
    return check_text(symbols, wording.formula, symbols.origin.at("conditions", text).as_written("is"), names, ir.FLAG)


def _before_returns(block: tuple[Stmt, ...], first: Stmt) -> tuple[Stmt, ...]:
    changed: list[Stmt] = []
    for statement in block:
        if isinstance(statement, ir.Return):
            changed.append(first)
        elif isinstance(statement, ir.If):
            statement = ir.If(statement.condition, *(_before_returns(each, first) for each in ir.blocks(statement)))
        elif isinstance(statement, ir.For | ir.While):
            statement = replace(statement, block=_before_returns(statement.block, first))
        changed.append(statement)
    return tuple(changed)


def _says_when_triggers_resolve(phase: str) -> bool:
    """Then what a turn's start triggers waits for that line, so that a refill does not wipe out what it gives."""
    before, *after = re.split(r"(?im)^resolve triggers\b", phase, maxsplit=1)
    return bool(after) and not re.search(r"(?i)\boffer\b", before)
