"""Names for output files, made from users' words."""

import re
import unicodedata
from pathlib import Path

from cardwright.content.model import Deck, Game
from cardwright.content.names import slug

_MOST_BYTES = 100
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def safe_stem(words: str) -> str:
    """Lower-case letters, digits and hyphens, which every file system and URL can hold."""
    stem = slug(words).encode()[:_MOST_BYTES].decode(errors="ignore").strip("-") or "piece"
    return f"{stem}-piece" if _WINDOWS_DEVICES.fullmatch(stem) else stem


class Stems:
    """Hands out safe stems, no two of which a file system could take for the same."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def new(self, words: str) -> str:
        stem = safe_stem(words)
        key = unicodedata.normalize("NFD", stem.upper()).casefold()
        self._uses[key] = self._uses.get(key, 0) + 1
        # No safe stem holds an underscore, so a numbered one cannot take another's name.
        return stem if self._uses[key] == 1 else f"{stem}_{self._uses[key]}"


def in_language(stem: str, game: Game) -> str:
    """So that the files of one language never replace those of another."""
    return f"{stem}-{safe_stem(game.language)}" if game.language else stem


def subject_stem(game: Game, deck: Deck | None) -> str:
    """`all` for a whole game; for a deck, `deck-` and its path below the game's decks."""
    if deck is None:
        return "all"
    file, decks = deck.file.resolve(), game.folder / "decks"
    path = file.relative_to(decks) if file.is_relative_to(decks) else Path(deck.file.name)
    return safe_stem(f"deck {path.with_suffix('')}")
