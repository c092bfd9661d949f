"""The best decks, as files that every other command reads."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardwright.content.formats.yaml_writer import dump
from cardwright.content.model import Card, Deck, Game
from cardwright.content.values import FORMAT
from cardwright.diagnostics import UserError
from cardwright.files import all_or_nothing

_OURS = re.compile(r"best-\d+\.yaml")


def write_decks(game: Game, decks: Sequence[Deck], folder: Path) -> list[Path]:
    """They take the place of an earlier run's. Other files there stay."""
    paths = [folder / f"best-{number}.yaml" for number in range(1, len(decks) + 1)]
    with all_or_nothing(folder) as changes:
        for stale in folder.glob("*.yaml"):
            if _OURS.fullmatch(stale.name):
                changes.remove(stale)
        for deck, path in zip(decks, paths, strict=True):
            changes.write(path, _deck_text(game, deck))
    return paths


def _deck_text(game: Game, deck: Deck) -> str:
    sections: dict[str, dict[str, int]] = {section: {} for section in game.sections}
    for entry in deck.entries:
        if entry.card:
            lines, word = sections[entry.section], reference(game, entry.card)
            lines[word] = lines.get(word, 0) + entry.count
    return dump({"format": FORMAT, "name": deck.name} | {name: lines for name, lines in sections.items() if lines})


def reference(game: Game, card: Card) -> str:
    """Its name, unless that could mean another card."""
    with suppress(UserError):
        if game.card(card.name).is_printing_of(card):
            return card.name
    return card.id
