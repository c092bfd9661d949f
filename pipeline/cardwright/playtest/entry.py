"""What may come to the table: a game whose cards are sound, and legal decks."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.checking import load_checked
from cardwright.content.decks import read_deck
from cardwright.content.model import Deck, Game
from cardwright.diagnostics import Problems, Refusal
from cardwright.legality.decks import check_deck
from cardwright.playtest.plan import Plan


def playable_game(folder: Path, problems: Problems, named: Sequence[Path] = ()) -> Game | None:
    """None if it has errors, which are in `problems`."""
    errors = problems.errors
    game = load_checked(folder, problems, named)
    if game is None:
        return None
    if game.ruleset is None:
        hint = "name an interpreter under `rules:`, or extend a game that has one; checking and printing need none"
        raise Refusal(
            "playtest/no-interpreter", f"`{game.name}` has no rules to play by", game.origin.place("name"), hint
        )
    return game if problems.errors == errors else None


def legal_decks(game: Game, paths: Sequence[Path], problems: Problems) -> list[Deck] | None:
    """None if any is unreadable or illegal, with the reasons in `problems`."""
    errors = problems.errors
    decks = {}
    for path in dict.fromkeys(paths):
        if deck := read_deck(game, path, problems):
            check_deck(game, deck, problems)
            decks[path] = deck
    return [decks[path] for path in paths] if problems.errors == errors else None


def earlier_plan(plan: Plan, game: Game, problems: Problems) -> Plan | None:
    """The same seats and seeds, for an earlier copy of the game. A deck that it lacks is taken as it is today."""

    def earlier_file(deck: Deck) -> Path:
        file = deck.file.resolve()
        if (
            file.is_relative_to(plan.game.folder)
            and (old := game.folder / file.relative_to(plan.game.folder)).is_file()
        ):
            return old
        return deck.file

    decks = legal_decks(game, [earlier_file(deck) for deck in plan.decks(range(len(plan.entrants)))], problems)
    if decks is None:
        return None
    entrants = [replace(entrant, deck=deck) for entrant, deck in zip(plan.entrants, decks, strict=False)]
    return replace(plan, game=game, entrants=tuple(entrants) or plan.entrants)
