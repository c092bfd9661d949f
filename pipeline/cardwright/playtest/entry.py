"""What may come to the table: a game whose cards are sound, and legal decks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.checking import load_checked
from cardwright.content.decks.reader import read_deck
from cardwright.content.discovery import content_files
from cardwright.content.model import Deck, Game
from cardwright.diagnostics import Problems, UserError
from cardwright.legality.decks import check_deck
from cardwright.playtest.schedule import Schedule


def playable_game(folder: Path, problems: Problems, named: Sequence[Path] = ()) -> Game | None:
    """None if it has errors, which are in `problems`."""
    errors = problems.errors
    game = load_checked(folder, problems, named)
    if game is None:
        return None
    if game.ruleset is None:
        hint = "write a rules.yaml beside game.yaml: `cardwright new FOLDER --like duel` gives one to start from"
        raise UserError(
            "playtest/no-interpreter", f"`{game.name}` has no rules to play by", game.origin.place("name"), hint
        )
    game.ruleset.check_rules(game, problems)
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


def earlier_schedule(schedule: Schedule, game: Game, problems: Problems) -> Schedule | None:
    """The same seats and seeds, for an earlier copy of the game. A deck that it lacks is taken as it is today."""
    files = [_earlier_file(deck, schedule.game, game) for deck in schedule.decks(range(len(schedule.entrants)))]
    decks = legal_decks(game, files, problems)
    if decks is None:
        return None
    entrants = [replace(entrant, deck=deck) for entrant, deck in zip(schedule.entrants, decks, strict=False)]
    return replace(schedule, game=game, entrants=tuple(entrants) or schedule.entrants)


def _earlier_file(deck: Deck, today: Game, earlier: Game) -> Path:
    """The same file, else the one that it was renamed from: gone today, and of the same name or mostly alike."""
    file = deck.file.resolve()
    if not file.is_relative_to(today.folder):
        return deck.file
    if (same := earlier.folder / file.relative_to(today.folder)).is_file():
        return same
    cards, likeness = Counter(card.id for card in deck.cards()), {}
    for path in content_files(earlier.folder, "decks"):
        is_gone = not (today.folder / path.relative_to(earlier.folder)).exists()
        if is_gone and (old := read_deck(earlier, path, Problems())):
            shared = cards & Counter(card.id for card in old.cards())
            likeness[path] = (old.name == deck.name) + shared.total() / max(1, cards.total())
    return max((path for path in likeness if likeness[path] >= 0.5), key=likeness.__getitem__, default=deck.file)
