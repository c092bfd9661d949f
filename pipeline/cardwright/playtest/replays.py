"""The folder of replays that a run keeps: one for each game that did not finish, and for each loop."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.content.model import Game
from cardwright.diagnostics import Problems
from cardwright.engine.replay import Setup, replay_text
from cardwright.files import atomic_files
from cardwright.playtest.crashes import Crash, report_crash
from cardwright.playtest.one_game import Unfinished

_OURS = re.compile(r"(game|earlier|loop)-\d+\.yaml")
_MOST_NAMED = 12


@dataclass
class Replays:
    folder: Path
    _game_folder: Path
    _drafts: ExitStack
    _draft: Path | None = None
    #: How many of today's games are kept, and the names of the first few.
    kept: int = 0
    first: list[str] = field(default_factory=list)
    _crashes: dict[Crash, tuple[str, int]] = field(default_factory=dict)

    def write(self, name: str, setup: Setup, moves: Sequence[str], note: str) -> None:
        self._draft = self._draft or self._drafts.enter_context(atomic_files(self.folder))
        comment = f"# {' '.join(note.split())}\n" if note else ""
        text = comment + replay_text(setup, moves, self._game_folder, self.folder)
        (self._draft / name).write_bytes(text.encode())

    def keep(self, game: Unfinished, setup: Setup, *, earlier: bool = False, note: str = "") -> None:
        name = f"{'earlier' if earlier else 'game'}-{game.number}.yaml"
        self.write(name, setup, game.moves, note)
        if not earlier:
            self.kept += 1
            self.first += [name][: _MOST_NAMED - len(self.first)]
        if game.crash:
            cause = game.crash if game.crash in self._crashes or len(self._crashes) < _MOST_NAMED else "other errors"
            example, games = self._crashes.get(cause, (name, 0))
            self._crashes[cause] = example, games + 1

    def report_crashes(self, problems: Problems) -> None:
        for cause, (name, games) in self._crashes.items():
            report_crash(cause, self.folder / name, problems, games)


@contextmanager
def replays_in(page: Path, game: Game) -> Iterator[Replays]:
    """A folder beside the page. If the block ends well, its replays replace an earlier run's. Other files stay."""
    folder = page.with_name(f"{page.stem}-replays")
    with ExitStack() as drafts:
        yield Replays(folder, game.folder, drafts)
        for stale in folder.glob("*.yaml"):
            if _OURS.fullmatch(stale.name):
                stale.unlink()
