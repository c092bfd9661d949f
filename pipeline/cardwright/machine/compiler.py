"""From a game's rules to a program: check them, generate the code, and tie it to the run time."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from cardwright.content.formats.document import Origin
from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems, UserError
from cardwright.english.language import CardLanguage
from cardwright.machine import ir
from cardwright.machine.codegen.module import Module
from cardwright.machine.faces import FaceMaker
from cardwright.machine.layout import Layout, starting_zones
from cardwright.machine.lowering.lines import LineCompiler
from cardwright.machine.runtime.choices import MoveForm
from cardwright.machine.runtime.compiled import Line, Program
from cardwright.machine.runtime.state import State
from cardwright.machine.typecheck.expressions import formula
from cardwright.machine.typecheck.legal_moves import refusal_function
from cardwright.machine.typecheck.members import card_number
from cardwright.machine.typecheck.program import check_rules
from cardwright.machine.typecheck.scope import Scope

Reader = Callable[[State, int], Any]


class CompiledRules:
    def __init__(self, game: Game, layout: Layout, origin: Origin, language: CardLanguage) -> None:
        """Raises UserError, with the first mistake in the rules."""
        problems = Problems()
        self.layout, self._language = layout, language
        self.checked = checked = check_rules(game, layout, origin, problems)
        for found in problems:
            if found.severity == "error":
                raise UserError(found.code, found.message, found.place, found.hint)
        self.symbols, self.module = checked.symbols, Module()
        self.module.add(self.symbols.functions)
        self.moves = {move.form: move for moves in checked.moves.values() for move in moves}
        for form, move in self.moves.items():
            form.run = self.module[move.function.name]
        self._lines = LineCompiler(self.symbols, self.module, partial(language.token_card, game))
        self._refusals: dict[MoveForm, Callable[..., Any]] = {}
        self._readers: dict[tuple[str, str], Reader] = {}
        parts = {name: self.module[function] for name, function in checked.parts.items()}
        fields = ((key, layout.fields.get(name)) for name, key in layout.numbers.items())
        self.program = Program(
            layout,
            FaceMaker(layout, self._lines_of),
            any(not zone.shared and (game.spec.deck or "main" in sources) for zone, sources in starting_zones(layout)),
            [self.module[stage] for stage in checked.stages],
            parts.get("always"),
            parts.get("attachments_go_to"),
            tuple((key, f"f{field.index}") for key, field in fields if field),
        )

    def _lines_of(self, card: Card) -> tuple[Line, ...]:
        try:
            return self._lines.lines(self._language.effects_of(card))
        except UserError as refusal:
            found = refusal.diagnostic
            raise UserError(
                found.code, found.message, found.place or card.origin.place("effects"), found.hint
            ) from None

    def function(self, value: ir.Expr, *parameters: ir.Var) -> Callable[..., Any]:
        """A formula's typed tree, as a function of the state, `you`, `this` and its parameters."""
        function = ir.Function(self.symbols.name("f"), (ir.YOU, ir.THIS, *parameters), (ir.Return(value),))
        self.module.add([function])
        return self.module[function.name]

    def reader(self, owner: str, key: str) -> Reader:
        """Reads a `number` of a card, or a formula of a `card`, a `player` or the `table`."""
        if (owner, key) not in self._readers:
            scope, subject = Scope(self.symbols), self.symbols.temporary(ir.CARD)
            value = (
                card_number(scope, subject, key, formula) if owner == "number" else formula(scope, owner, key, subject)
            )
            function = self.function(value, subject)
            self._readers[owner, key] = lambda s, each: function(s, s.active, 0, each)
        return self._readers[owner, key]

    @cached_property
    def score(self) -> Callable[[State, int, int, int], int] | None:
        """Takes the state, the player, 0 and the player again."""
        return self.module[self.checked.parts["score"]] if "score" in self.checked.parts else None

    @cached_property
    def first_phase(self) -> str:
        """Where a scenario starts: in the first phase that offers a move."""
        functions = {function.name: function for function in self.symbols.functions}
        offers = {group.function for group in self.symbols.groups.values()}

        def reaches(name: str, seen: set[str]) -> bool:
            values = filter(None, map(ir.expression_of, ir.statements(functions[name].block)))
            called = {
                node.function for value in values for node in ir.nodes(value) if isinstance(node, ir.Apply)
            } - seen
            seen |= called
            return bool(called & offers) or any(reaches(each, seen) for each in called)

        phases = self.symbols.phases
        return next(
            (name for name, stage in phases.items() if reaches(self.checked.stages[stage], set())), next(iter(phases))
        )

    def refusal(self, form: MoveForm) -> Callable[..., Any]:
        """See `refusal_function`."""
        if form not in self._refusals:
            function = refusal_function(self.symbols, self.moves[form])
            self.module.add([function])
            self._refusals[form] = self.module[function.name]
        return self._refusals[form]
