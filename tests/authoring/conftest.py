from dataclasses import dataclass
from pathlib import Path

import pytest

from cardwright.content.cards.data import card_data
from cardwright.content.loading import load_game
from cardwright.diagnostics import Problems


@dataclass
class Imported:
    """An import's report, and the game in `game/` as it then loads."""

    exit_code: int
    diagnostics: list
    summary: dict
    game: object = None

    @property
    def codes(self):
        return [diagnostic["code"].removeprefix("import/") for diagnostic in self.diagnostics]

    @property
    def messages(self):
        return [diagnostic["message"] for diagnostic in self.diagnostics]

    @property
    def cards(self):
        return {card.id: card_data(self.game, card) for card in self.game.cards}

    def column(self, key):
        return [card.get(key) for card in self.cards.values()]

    def field(self, name, kind="card"):
        return self.game.kinds[kind].fields[name].model_dump(exclude_defaults=True)


@pytest.fixture
def imported(cli):
    """Import text, bytes or (given None) a file that is there. Whatever imports must load without errors."""

    def run(content, *options, file="cards.csv"):
        if content is not None:
            Path(file).write_bytes(content if isinstance(content, bytes) else content.encode())
        result = cli.json("import", file, "--into", "game", *options)
        if result.exit_code:
            return Imported(result.exit_code, result.diagnostics, result.summary)
        problems = Problems()
        game = load_game(Path("game"), problems)
        assert [problem.message for problem in problems if problem.severity == "error"] == []
        return Imported(0, result.diagnostics, result.summary, game)

    return run


@pytest.fixture
def snapshot(tmp_path):
    return lambda: {path: path.read_bytes() for path in (tmp_path / "game").rglob("*") if path.is_file()}
