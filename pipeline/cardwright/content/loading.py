"""A folder to a Game."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardwright.content.cards.reader import CardReader
from cardwright.content.cards.rules_in_text import warn_of_rules_in_text
from cardwright.content.discovery import content_files, outside_card_files, warn_of_strays
from cardwright.content.game.definition import load_definition
from cardwright.content.model import Game
from cardwright.diagnostics import Problems


def load_game(folder: Path, problems: Problems, named: Sequence[Path] = ()) -> Game | None:
    """The game in `folder`, with every card that could be read. None if its game.yaml is unusable.

    `named` are paths from the command line. They are no strays, and cards among them join the game's own.
    """
    game = load_definition(folder, problems)
    if game is None:
        return None
    schemas = {game.folder / kind.house_rules for kind in game.kinds.values() if kind.house_rules}
    outside = outside_card_files(game.folder, named)
    warn_of_strays(game.folder, problems, {*schemas, *named, *outside})
    reader = CardReader(game, problems)
    with _collector_paused():
        for path in content_files(game.folder, "cards") + outside:
            reader.read(path)
        game = reader.finish()
        if ruleset := game.ruleset:
            if tokens := ruleset.tokens(game):
                game = replace(game, cards=game.cards + tokens)
            ruleset.check(game, problems)
            warn_of_rules_in_text(game, ruleset, problems)
    return game


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many objects and next to no garbage, so collecting would only walk them again and again."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()
