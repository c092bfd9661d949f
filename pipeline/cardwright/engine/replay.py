"""Replay files: how a match was set up, and every answer given. That reproduces it exactly."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from cardwright.content.discovery import bundled_games, game_folder, game_reference
from cardwright.content.formats.document import Document
from cardwright.content.formats.yaml_writer import Inline, Lines, dump
from cardwright.content.model import Context, Deck, Game
from cardwright.content.schema.validation import report, validate
from cardwright.content.values import FORMAT, Format, Invalid, Model
from cardwright.diagnostics import Problems, UserError
from cardwright.engine.decisions import Move
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import Interpreter, interpreter_of
from cardwright.engine.notation import find_move, split_seat, why_illegal
from cardwright.engine.scenario_file import Start
from cardwright.engine.table import Table

_CHANGED = "this file, the cards or the rules have changed since it was saved; use the versions that were played"


class Undone(Model):
    """Moves that were made and then taken back."""

    after: Annotated[int, Field(ge=0)]
    """How many of the replay's `moves` came before."""
    moves: tuple[str, ...]
    """They are only shown, and have no effect on the match."""


class ReplayFile(Start):
    """A match, move by move."""

    format: Format
    """The version of the file format: 1."""
    game: str
    """A bundled game's name, or the path of the game's folder from this file, starting with `.`."""
    players: int
    """How many play."""
    rulings: dict[str, Any] | None = None
    """The options that it was played with."""
    moves: tuple[str, ...] = ()
    """Every answer, in order, each starting with its seat."""
    by_hand: bool = False
    """Whether play stopped at `manual` words. `moves` then has what people did about them, and their `done`."""
    undone: tuple[Undone, ...] = ()
    """What was taken back with `undo`."""


@dataclass(frozen=True, slots=True)
class Setup:
    """All that comes before the first move. The game carries the rulings."""

    game: Game
    seed: int
    players: int
    decks: Sequence[Deck]
    #: Whether play stops for people to carry out `manual` words.
    by_hand: bool = False

    def table(self, interpreter: Interpreter, moves: Iterable[Move] = (), dice: Dice | None = None) -> Table:
        """A new match, with `moves` made."""
        match = interpreter.start(dice or Dice(self.seed), self.players, self.decks)
        if self.by_hand:
            match.stop_for_manual_effects()
        table = Table(match)
        for move in moves:
            table.answer(move)
        return table

    def start_data(self) -> dict[str, Any]:
        """What a `Start` reads back."""
        data = {"seed": self.seed, "players": self.players}
        return data | {"decks": [_deck_data(deck) for deck in self.decks]} if self.decks else data


@dataclass(frozen=True, slots=True)
class Replay:
    setup: Setup
    #: They all can be made. If the rules crashed, it was on the move after them.
    moves: Sequence[Move]
    crash: Exception | None = None
    undone: Sequence[Undone] = ()

    def for_people(self, interpreter: Interpreter) -> "Replay":
        """The same match, stopping at `manual` words from here on. Those that were passed over get their `done`."""
        game = self.setup.game
        assert game.ruleset
        can_stop = interpreter.can_stop_for_manual_effects and any(map(game.ruleset.is_manual, game.cards))
        if self.setup.by_hand or not can_stop:
            return self
        setup = replace(self.setup, by_hand=True)
        if not self.moves:
            return replace(self, setup=setup)
        table = setup.table(interpreter)
        for move in self.moves:
            while table.decision and table.decision.by_hand:
                table.answer(table.decision.moves[0])
            table.answer(move)
        return replace(self, setup=setup, moves=[move for _, move in table.moves])


def _deck_data(deck: Deck) -> dict[str, list[str]]:
    def lines(section: str) -> list[str]:
        return [f"{len(list(copies))} {card.id}" for card, copies in groupby(deck.cards(section))]

    return {section: lines(section) for section in dict.fromkeys(entry.section for entry in deck.entries)}


def replay_text(setup: Setup, moves: Iterable[str], game: Path, folder: Path, undone: Iterable[Undone] = ()) -> str:
    """The text of a replay that will lie in `folder`, of the game in the folder `game`."""
    rulings = Inline(setup.game.rulings.model_dump(mode="json"))
    head = {"format": FORMAT, "game": game_reference(game, folder), "rulings": rulings}
    head |= {"by_hand": True} if setup.by_hand else {}
    taken_back = [{"after": each.after, "moves": Lines(each.moves)} for each in undone]
    return dump(head | setup.start_data() | {"moves": Lines(moves)} | ({"undone": taken_back} if taken_back else {}))


def replayed_game(document: Document) -> Path:
    """The folder of the game that a replay names. Raises UserError."""
    name = document.data.get("game") if isinstance(document.data, dict) else None
    if not isinstance(name, str):
        hint = "give a file that `cardwright play` or `cardwright simulate` saved"
        raise UserError("replay/no-game", "this is not a replay: it names no `game`", document.origin.place(), hint)
    folder = bundled_games().get(name) or game_folder(document.file.resolve().parent / name)
    if folder is None:
        hint = "say where the game is with --game"
        raise UserError("replay/no-game", f"there is no game at `{name}`", document.origin.place("game"), hint)
    return folder


def read_replay(document: Document, game: Game, problems: Problems) -> Replay | None:
    """Read a replay and play it through. None if it does not fit the game, with the reason in `problems`."""
    assert game.ruleset
    origin, context = document.origin, Context(game)
    file = validate(ReplayFile, document.data, origin, problems, "replay", context)
    if file is None:
        return None
    options = game.spec.rulings | (file.rulings or {})
    rulings = validate(game.ruleset.rulings, options, origin.at("rulings"), problems, "replay", context)
    if rulings is None:
        return None
    game = replace(game, rulings=rulings)
    interpreter = interpreter_of(game)
    try:
        setup = Setup(game, file.seed, *file.seating(interpreter, document.file), file.by_hand)
        return replace(_follow(setup, interpreter, file.moves), undone=file.undone)
    except Invalid as invalid:
        report(invalid, origin, problems, "replay")
        return None


def _follow(setup: Setup, interpreter: Interpreter, texts: Sequence[str]) -> Replay:
    moves: list[Move] = []
    try:
        table = setup.table(interpreter)
        for index, text in enumerate(texts):
            move = _meant(text, table, interpreter, setup.game, index)
            table.answer(move)
            moves.append(move)
    except (Invalid, UserError):
        raise
    except Exception as crash:
        return Replay(setup, moves, crash)
    return Replay(setup, moves)


def _meant(text: str, table: Table, interpreter: Interpreter, game: Game, index: int) -> Move:
    decision = table.decision
    if decision and (move := find_move(text, decision, game)):
        return move
    seat, words = split_seat(text)
    if decision and decision.by_hand and seat in (None, decision.seat):
        try:
            return decision.by_hand.read(words)
        except UserError as refusal:
            reason = refusal.diagnostic.message
    else:
        reason = why_illegal(text, decision, table.match, interpreter, game) if decision else "the game is over"
    raise Invalid(f"`{text}` cannot be played here: {reason}", _CHANGED, code="illegal-move", at=("moves", index))
