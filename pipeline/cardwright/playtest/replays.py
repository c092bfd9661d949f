"""The folder of replays that a run keeps: one for each game that did not finish."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.diagnostics import Problems
from cardwright.engine.replay import Setup, replay_text
from cardwright.files import atomic_files
from cardwright.playtest.batches import Mishap
from cardwright.playtest.crashes import report_crash
from cardwright.playtest.plan import Plan

_OURS = re.compile(r"(game|earlier)-\d+\.yaml")
_MOST_NAMED = 12


@dataclass
class Replays:
    folder: Path
    _drafts: ExitStack
    _draft: Path | None = None
    #: How many of today's games are kept, and the names of the first few.
    kept: int = 0
    first: list[str] = field(default_factory=list)
    _crashes: dict[str, tuple[str, int]] = field(default_factory=dict)

    def keep(self, mishap: Mishap, plan: Plan, game_folder: Path) -> None:
        name = f"{'earlier' if mishap.earlier else 'game'}-{mishap.number}.yaml"
        lineup = plan.lineup(mishap.number)
        setup = Setup(plan.game, plan.game_seed(mishap.number), len(lineup), plan.decks(lineup))
        self._draft = self._draft or self._drafts.enter_context(atomic_files(self.folder))
        (self._draft / name).write_bytes(replay_text(setup, mishap.moves, game_folder, self.folder).encode())
        if not mishap.earlier:
            self.kept += 1
            self.first += [name][: _MOST_NAMED - len(self.first)]
        if mishap.crash:
            cause = (
                mishap.crash if mishap.crash in self._crashes or len(self._crashes) < _MOST_NAMED else "other errors"
            )
            example, games = self._crashes.get(cause, (name, 0))
            self._crashes[cause] = example, games + 1

    def report_crashes(self, problems: Problems) -> None:
        for cause, (name, games) in self._crashes.items():
            report_crash(cause, self.folder / name, problems, games)


@contextmanager
def replays_in(folder: Path) -> Iterator[Replays]:
    """If the block ends well, its replays take the place of an earlier run's. Other files there stay."""
    with ExitStack() as drafts:
        yield Replays(folder, drafts)
        for stale in folder.glob("*.yaml"):
            if _OURS.fullmatch(stale.name):
                stale.unlink()
