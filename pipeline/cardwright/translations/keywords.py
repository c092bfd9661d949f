"""A game's own keywords. `Scavenge {n}` is translated once, and then serves `Scavenge 1` and `Scavenge 2` alike."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardwright.content.model import Game

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Use(NamedTuple):
    """A keyword or its reminder text, as one card prints it."""

    context: str
    pattern: str
    values: Mapping[str, str]

    def filled(self, pattern: str) -> str:
        return PLACEHOLDER.sub(lambda found: self.values.get(found[1], found[0]), pattern)


class Keywords:
    def __init__(self, game: Game) -> None:
        self.reminders: Mapping[str, str] = getattr(game.spec, "keywords", {})

    def find(self, text: str) -> Use | None:
        return None
