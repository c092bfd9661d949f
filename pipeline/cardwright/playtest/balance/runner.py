"""Plays the stages of a study on the workers, and keeps what they have in common."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from cardwright.playtest.balance.trials import Observation, Trials
from cardwright.playtest.bots import derived_seed
from cardwright.playtest.replays import Replays
from cardwright.playtest.workers import Workers, play_batches

_MOST_REPLAYS = 12


@dataclass
class Runner:
    workers: Workers
    advance: Callable[[int], None]
    replays: Replays
    seed: int
    totals: Counter[str] = field(default_factory=Counter)
    #: By card id, as in `Observed`.
    chances: Counter[str] = field(default_factory=Counter)
    uses: Counter[str] = field(default_factory=Counter)
    fired: set[str] = field(default_factory=set)
    _stages: int = 0

    def fresh_seed(self) -> int:
        """For one stage: no two play the same games."""
        self._stages += 1
        return derived_seed(self.seed, self._stages)

    def play(self, trials: Trials, games: int, *, count_plays: bool = False) -> Iterator[Observation]:
        """In the order of their numbers, however many workers there are."""
        before = self.totals["games"]
        for played, _, batch in play_batches(trials, games, self.workers, block=trials.block):
            self.totals.update(batch.totals)
            self.fired |= batch.fired
            if count_plays:
                self.chances.update(batch.chances)
                self.uses.update(batch.uses)
            for game in batch.unfinished:
                if (game.crash or self.replays.kept < _MOST_REPLAYS) and (setup := trials.setup(game.number)):
                    self.replays.keep(game._replace(number=before + game.number), setup)
            yield from batch.games
            self.advance(played)


def shares(games: int, parts: list[float]) -> list[int]:
    """Whole numbers in these proportions that add up to `games`."""
    ends = [round(games * sum(parts[:end]) / sum(parts)) for end in range(len(parts) + 1)]
    return [end - start for start, end in pairwise(ends)]
