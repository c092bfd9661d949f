"""All that can be found wrong with a game's rules before they are played."""

from collections.abc import Iterator
from typing import Any

from cardwright.content.formats.document import Origin
from cardwright.content.model import Game
from cardwright.diagnostics import Diagnostic, Problems
from cardwright.english import tree
from cardwright.english.language import CardLanguage
from cardwright.machine import ir
from cardwright.machine.codegen.module import Module
from cardwright.machine.layout import BOX, Layout, starting_zones
from cardwright.machine.syntax.tokens import Span
from cardwright.machine.typecheck.moves import Move, Need, Pick
from cardwright.machine.typecheck.program import CheckedRules, check_rules


def check_all(game: Game, layout: Layout, origin: Origin, language: CardLanguage, problems: Problems) -> None:
    errors = problems.errors
    checked = check_rules(game, layout, origin, problems)
    if problems.errors == errors and checked.symbols.attempt(lambda: Module().add(checked.symbols.functions)):
        # Inherited rules are not this designer's to tidy.
        found = _Linter(game, checked, language).findings()
        problems.extend(each for each in found if each.place and each.place.file.parent == game.folder)


class _Linter:
    def __init__(self, game: Game, checked: CheckedRules, language: CardLanguage) -> None:
        self._checked, self._symbols, self._layout = checked, checked.symbols, checked.symbols.layout
        self._used, self._origin = self._symbols.used, self._symbols.origin
        effects = {effect for card in game.cards for effect in language.effects_of(card)} if self._has_own(game) else ()
        nodes = [node for effect in effects for node in tree.walk(effect)]
        #: Every key that a card mentions.
        self._said = {word for node in nodes for value in vars(node).values() for word in _words(value)}
        self._cards_may_end = any(isinstance(node, tree.Fate) for node in nodes)

    def _has_own(self, game: Game) -> bool:
        return any(game.folder.glob("rules.y*ml")) and len(game.cards) < 2_000

    def findings(self) -> Iterator[Diagnostic]:
        yield from self._unused()
        for name, group in self._symbols.groups.items():
            if ("group", name) not in self._used:
                hint = f"write `offer {name} to active` where they can be made"
                yield _warning("never-offered", f"the moves of `{name}` are never offered", Span(group.origin), hint)
            for move in self._checked.moves[name]:
                yield from self._never_possible(move)
        if ("sentence", "ending") not in self._used and not self._cards_may_end:
            at = Span(self._origin.at("turn" if self._layout.rules.turn else "play"))
            yield _warning(
                "no-ending", "nothing ends the game", at, "say when someone wins: `if you.score >= 10: you win`"
            )

    def _unused(self) -> Iterator[Diagnostic]:
        layout = self._layout
        for zone in layout.zones[BOX + 1 :]:
            if ("zone", zone.index) not in self._used and zone.key not in self._said and not self._is_home(zone.index):
                at = self._origin.at("table" if zone.shared else "player", "slots" if zone.slots else "zones", zone.key)
                yield _warning(
                    "unused", f"the zone `{zone.key}` is never used", Span(at), "move cards to it, or take it out"
                )
        for owner, counters in layout.counters.items():
            for key in counters:
                if (
                    not {(f"{owner} counter", key), (f"{owner} counter set", key)} & self._used
                    and key not in self._said
                ):
                    at = self._origin.at(owner, "counters", key)
                    yield _warning("unused", f"the counter `{key}` is never used", Span(at), "use it, or take it out")
        for key, procedure in self._symbols.procedures.items():
            if ("procedure", key) not in self._used and procedure.origin.steps[0] != "verbs":
                message = f"`{procedure.origin.steps[1]}` never happens"
                yield _warning(
                    "unused", message, Span(procedure.origin), "write it in a move or a phase, or take it out"
                )
        for key, heading in layout.rules.headings.items():
            if ("heading", key) not in self._used and heading.sort not in ("standing", "ability") and not heading.when:
                hint = f"write `trigger card.{key}` where it happens, or take it out"
                yield _warning("unused", f"no rule carries out `{key}`", Span(self._origin.at("headings", key)), hint)

    def _is_home(self, zone: int) -> bool:
        return self._layout.zones[zone].spec.in_play and bool(self._layout.headings)

    def _never_possible(self, move: Move) -> Iterator[Diagnostic]:
        layout, wording = self._layout, move.at.origin.steps[-1]
        required: dict[Any, Any] = {}
        for guard in move.guards:
            if isinstance(guard, Pick) and guard.var.type == ir.CARD and (index := guard.items.type.zone) is not None:
                if not self._may_fill(index):
                    message = f"`{wording}` can never be made: nothing puts a card in `{layout.zones[index].key}`"
                    yield _warning("never-possible", message, guard.at, "move cards there, in the setup or in a turn")
            elif isinstance(guard, Need) and not guard.if_possible and (why := self._never_met(guard.test, required)):
                yield _warning("never-possible", f"`{wording}` can never be made: {why}", guard.at, "change this line")

    def _may_fill(self, index: int) -> bool:
        zone, filled = self._layout.zones[index], {("filled", each) for each in (index, None, "slots")}
        started = zone in (each for each, _ in starting_zones(self._layout))
        return index == BOX or started or bool(filled & self._used) or zone.key in self._said or self._is_home(index)

    def _never_met(self, test: ir.Expr, required: dict[Any, Any]) -> str | None:
        """`required` has the constant that each value has had to equal so far."""
        if test == ir.FALSE and not self._layout.settings:
            return "this is never true"
        if isinstance(test, ir.Op) and test.name == "and":
            return next(filter(None, (self._never_met(each, required) for each in test.arguments)), None)
        if not isinstance(test, ir.Op):
            return None
        if test.name == "==" and isinstance(wanted := test.arguments[1], ir.Const):
            is_at_odds = required.setdefault(test.arguments[0], wanted.value) != wanted.value
            return "this and an earlier `need` cannot both be true" if is_at_odds else None
        return self._stuck_counter(test)

    def _stuck_counter(self, test: ir.Op) -> str | None:
        """A counter that nothing sets, tested against what it does not start as."""
        value, bound = (*test.arguments, None)[:2] if test.name in (">", ">=") else (test, ir.Const(0))
        if not isinstance(value, ir.Op) or value.name != "value" or not isinstance(bound, ir.Const):
            return None
        indexes = [node.value for node in ir.nodes(value.arguments[0]) if isinstance(node, ir.Const)]
        for owner in ("table", "player"):
            for key, counter in self._layout.counters[owner].items():
                is_this = indexes == [counter.index] and isinstance(counter.start, int)
                if is_this and (f"{owner} counter set", key) not in self._used and key not in self._said:
                    met = counter.start >= bound.value if test.name == ">=" else counter.start > bound.value
                    return None if met else f"nothing changes `{key}`"
        return None


def _words(value: object) -> tuple[str, ...]:
    values = value if isinstance(value, tuple) else (value,)
    return tuple(each for each in values if isinstance(each, str))


def _warning(code: str, message: str, at: Span, hint: str) -> Diagnostic:
    return Diagnostic("warning", f"rules/{code}", message, at.place, hint)
