"""Where a game keeps its translations, and the names that they give its cards."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from cardwright.content.formats.po_file import read_po
from cardwright.content.model import Card, Game
from cardwright.content.names import fold, language_code
from cardwright.diagnostics import Problems
from cardwright.files import follow_links

FOLDER = "translations"


def po_files(folder: Path) -> list[Path]:
    """Every PO file of the game in `folder`, whatever its name."""
    files = (folder / FOLDER).iterdir() if follow_links(folder / FOLDER).is_dir() else ()
    return sorted(file for file in files if file.suffix.lower() == ".po" and not file.name.startswith("."))


def po_file(folder: Path, language: str) -> Path | None:
    return next((file for file in po_files(folder) if language_code(file.stem) == language), None)


def languages(game: Game) -> list[str]:
    """The codes of the game's translations, and of those of the games that it extends."""
    return sorted({code for folder in game.folders for file in po_files(folder) if (code := language_code(file.stem))})


def card_context(context: str, card_id: str) -> str:
    """The context of an entry that is for one card alone, where cards that share words need different translations."""
    return f"{context}:{card_id}"


@lru_cache(maxsize=1)
def with_translated_names(game: Game) -> Game:
    """The game, with its cards also known by their translated names. Faults in those are left to `check`."""
    aliases: dict[str, dict[Card, None]] = {}
    for name, card in _translated_names(game):
        aliases.setdefault(fold(name), {})[card] = None
    return replace(game, aliases={name: tuple(cards) for name, cards in aliases.items()}) if aliases else game


def _translated_names(game: Game) -> Iterator[tuple[str, Card]]:
    for language in languages(game):
        names: dict[tuple[str, str], str] = {}
        for folder in reversed(game.folders):
            file = po_file(folder, language)
            for entry in (file and read_po(file, Problems())) or ():
                if entry.text.strip() and not entry.fuzzy and not entry.obsolete:
                    names[entry.context, entry.source] = entry.text
        for card in sorted(game.cards, key=lambda card: fold(card.id)):
            if name := names.get((card_context("name", card.id), card.name)) or names.get(("name", card.name)):
                yield name, card
