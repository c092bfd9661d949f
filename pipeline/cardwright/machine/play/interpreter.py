"""The machine behind the interface that every game shares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, Self

from cardwright.content.model import Card, Deck, Game
from cardwright.diagnostics import Diagnostic, Problems, UserError
from cardwright.engine.decisions import Decision, Move, Play
from cardwright.engine.dice import Dice
from cardwright.engine.events import Event
from cardwright.engine.interpreter import Bot, Interpreter, Match, Outcome, Record, RulesFault
from cardwright.machine.bots import seats
from cardwright.machine.compiler import CompiledRules
from cardwright.machine.layout import BOX, Layout, starting_zones
from cardwright.machine.play.board import Board
from cardwright.machine.play.by_hand import TableChanges
from cardwright.machine.play.notation import decision_of, notation_of
from cardwright.machine.play.redealing import determinize
from cardwright.machine.play.refusals import why_not
from cardwright.machine.play.scenario_schema import ScenarioSchema
from cardwright.machine.play.scenario_state import Positions
from cardwright.machine.play.view import View, view_of
from cardwright.machine.runtime import course, moving
from cardwright.machine.runtime.compiled import Face
from cardwright.machine.runtime.manual import DONE
from cardwright.machine.runtime.state import MOST_CARDS, Fault, Option, State
from cardwright.machine.unread_fields import warn_of_unread_fields


class MachineMatch(Match):
    def __init__(self, interpreter: "MachineInterpreter", state: State) -> None:
        self.interpreter, self.state, self.players = interpreter, state, state.seating.size

    @property
    def turn(self) -> int:  # type: ignore[override]
        return self.state.turn

    @property
    def first(self) -> int:  # type: ignore[override]
        return max(self.state.first - 1, 0)

    @property
    def log(self) -> list[Event]:  # type: ignore[override]
        return self.state.log or []

    @property
    def outcome(self) -> Outcome | None:  # type: ignore[override]
        return self.state.outcome

    def play(self) -> Play[None]:
        if self.state.question is None:
            self.run()
        while question := self.state.question:
            decision = decision_of(self.state, question)
            if question.options[0] is DONE:
                decision.judgement, decision.by_hand = True, TableChanges(self.state, question.player, self.guarded)
            self.run(question.options[decision.moves.index((yield decision))])

    def stop_for_manual_effects(self) -> None:
        self.state.by_hand = True

    def run(self, answer: Option | None = None) -> None:
        """Answer the question, if one is waiting, and play on until `State.ask` stops. Raises RulesFault."""
        self.state.answer = answer
        self.guarded(course.run, self.state)

    def play_unwatched(
        self, bots: Sequence[tuple[str, Random]], record: Record, referee: Callable[[Decision], Decision] | None
    ) -> bool:
        interpreter = self.interpreter
        self.guarded(
            seats.play_unwatched, interpreter.rules, self.state, bots, record, interpreter.decision_cap, referee
        )
        return True

    def guarded(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call compiled rules, so that a fault in them names its line."""
        try:
            return function(*arguments)
        except (Fault, RecursionError) as error:
            deep = "these rules set each other off without end", "make sure that something stops them"
            cause, hint = error.args if isinstance(error, Fault) else deep
            span = self.interpreter.rules.module.span_of(error)
            place = span.place if span else self.interpreter.rules.symbols.origin.place()
            raise RulesFault(Diagnostic("error", "rules/fault", cause, place, hint)) from None

    def copy(self) -> Self:
        """It shares the dice, and keeps no log."""
        return type(self)(self.interpreter, self.state.copy())

    def determinize(self, seat: int, dice: Dice) -> Self:
        """A copy in which all that the seat cannot know is dealt afresh."""
        return type(self)(self.interpreter, determinize(self.state, seat + 1, dice))

    def view(self, seat: int) -> View:
        view: View = self.guarded(view_of, self.interpreter.rules, self.state, seat + 1)
        return view

    def board(self, seat: int) -> str:
        return self.interpreter.board.draw(self.view(seat))

    def observe(self) -> Mapping[str, Any]:
        return dict(self.guarded(self.interpreter.positions.observe, self.state))

    def position(self) -> Mapping[str, Any]:
        return self.interpreter.positions.position(self.state)

    def why_not(self, decision: Decision, move: Move) -> str | None:
        reason: str | None = self.guarded(why_not, self.interpreter.rules, self.state, decision, move)
        return reason

    def figures(self) -> Mapping[str, int]:
        rules = self.interpreter.rules
        return {
            label: self.guarded(rules.module[name], self.state, 1, 0, 1)
            for label, name in rules.checked.figures.items()
        }

    def card_uses(self) -> Iterable[tuple[str, int | None, Card]]:
        s = self.state
        uses = [(use, player - 1, face.card) for use, player, face in s.uses or ()]
        if s.program.layout.headings:  # what only holds has done its work by being in play
            played = [face for use, _, face in s.uses or () if use == "played"]
            in_play = [face for face, place in zip(s.printed, s.place, strict=True) if s.places[place].in_play]
            uses += [("fired", 0, face.card) for face in {*played, *in_play} if _only_holds(face)]
        return uses


def _only_holds(face: Face) -> bool:
    passive = any(rule.sort not in ("ability", "whenever", "instead") for rule in face.standing)
    return passive or any(not (line.effect.steps or line.effect.rules) for line in face.lines)


class MachineInterpreter(Interpreter):
    schema_type, positions_type, board_type = ScenarioSchema, Positions, Board
    can_stop_for_manual_effects = True

    def __init__(self, game: Game, rulings: Any) -> None:
        ruleset: Any = game.ruleset
        self.game = game
        self.layout: Layout = ruleset.layout(rulings)
        self.rules = CompiledRules(game, self.layout, ruleset.origin, ruleset.language)
        self._read_by_rules, self._language = frozenset(self.rules.symbols.used), ruleset.language
        fewest, most = self.layout.rules.players
        self.players = range(fewest, most + 1)
        self.uses_decks, self.cooperative = self.rules.program.uses_decks, self.layout.rules.teams == 1
        self.bots = (*Interpreter.bots, "search", *self.rules.checked.strategies)
        self.notation = notation_of(self.layout, list(self.rules.moves))
        self.positions = self.positions_type(self.rules)
        self._starting = starting_zones(self.layout)

    @cached_property
    def given(self) -> Any:  # type: ignore[override]
        return self.schema_type(self.layout).given()

    @cached_property
    def then(self) -> Any:  # type: ignore[override]
        return self.schema_type(self.layout).then()

    @cached_property
    def board(self) -> Board:
        def rules_text(card: Card) -> str:
            lines = [" ".join(str(line).split()) for line in (*self.game.rules_lines(card), card.text) if line]
            # On paper, lines such as `+1 Card` are parted by a line break alone.
            return " ".join([*(f"{line};" if line[-1:].isalnum() else line for line in lines[:-1]), *lines[-1:]])

        return self.board_type(self.layout, rules_text)

    def _zone_for(self, card: Card, section: str | None, shared: bool) -> Any:
        """Where a card starts: a zone that asks for its kind comes before one that asks for its section."""
        for wanted in (card.kind, section, "all"):
            for zone, sources in self._starting:
                if zone.shared == shared and wanted in sources:
                    return zone
        return None

    @cached_property
    def _pack(self) -> dict[Any, list[Face]]:
        """The game's own cards, by the zone that they start in; with None, the box."""
        cards = [card for card in self.game.cards if not card.token]
        cards = [card for card in cards if self._zone_for(card, None, True)] if self.uses_decks else cards
        if (count := sum(card.quantity for card in cards)) > MOST_CARDS // 2:
            place = max(cards, key=lambda card: card.quantity).origin.place("quantity")
            message = f"the game has {count:,} cards, and the rules take at most {MOST_CARDS // 2:,}"
            raise UserError("game/unplayable", message, place, "lower `quantity`")
        pack: dict[Any, list[Face]] = {}
        for card in cards:
            zone = self._zone_for(card, None, True) or self._zone_for(card, None, False)
            pack.setdefault(zone, []).extend([self.rules.program.faces.of(card)] * card.quantity)
        return pack

    def start(self, dice: Dice, players: int, decks: Sequence[Deck]) -> MachineMatch:
        s = State(self.rules.program, players, dice)
        s.stack = [(course.run_stages, (0,))]
        match = MachineMatch(self, s)
        match.guarded(self._deal, s, decks)
        return match

    def _deal(self, s: State, decks: Sequence[Deck]) -> None:
        for zone, faces in self._pack.items():
            for player in [0] if zone is None or zone.shared else s.seating.players:
                moving.deal(s, faces, zone.first_place(player) if zone else BOX, player)
        face_of = s.program.faces.of
        for player, deck in enumerate(decks, 1):
            piles: dict[Any, list[Face]] = {}
            for entry in deck.entries:
                if entry.card and (zone := self._zone_for(entry.card, entry.section, False)):
                    piles.setdefault(zone, []).extend([face_of(entry.card)] * min(entry.count, MOST_CARDS))
            for zone, faces in piles.items():
                moving.deal(s, faces, zone.first_place(player), player)

    def arrange(self, given: Any, dice: Dice) -> MachineMatch:
        return MachineMatch(self, self.positions.arrange(given, dice))

    def warn_of_unread_fields(self, problems: Problems) -> None:
        warn_of_unread_fields(self.game, self._read_by_rules, self._language, problems)

    def greedy(self, random: Random) -> Bot:
        return self.bot("greedy", random)

    def bot(self, name: str, random: Random) -> Bot:
        return seats.in_words(seats.chooser(self.rules, name, random))

    def cards_in_play(self, decks: Sequence[Deck]) -> Iterable[Card]:
        own = [face.card for faces in self._pack.values() for face in faces]
        return dict.fromkeys((*own, *(card for deck in decks for card in deck.cards())))
