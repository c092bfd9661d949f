"""One run of `simulate`, from its schedule to its findings."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardwright.engine.interpreter import Interpreter, interpreter_of
from cardwright.playtest.changes import Comparison, add_pair, compare, measures
from cardwright.playtest.findings import Findings, find
from cardwright.playtest.loops import Loop, in_unfinished, keep_loops
from cardwright.playtest.one_game import Unfinished, play_game
from cardwright.playtest.replays import Replays, replays_in
from cardwright.playtest.report import wording
from cardwright.playtest.schedule import Schedule
from cardwright.playtest.tally import Tally
from cardwright.playtest.workers import Workers, play_batches

#: So many unfinished games are searched for loops.
_MOST_SEARCHED = 20


class Earlier(NamedTuple):
    """The same schedule, on the content of a git ref."""

    ref: str
    schedule: Schedule
    #: What has changed in the content since, in words.
    edits: Sequence[str]


@dataclass(frozen=True, slots=True)
class Simulation:
    """What was asked for."""

    schedule: Schedule
    games: int
    #: The rulings that differ from the game's own, as they were given.
    rulings: Mapping[str, str]
    earlier: Earlier | None
    page: Path

    @property
    def setting(self) -> str:
        bots = (entrant.bot for entrant in self.schedule.entrants)
        return wording.setting(self.games, bots, self.schedule.seed, self.rulings)


@dataclass(frozen=True, slots=True)
class SimulationResult:
    """All that the report is made from."""

    simulation: Simulation
    interpreter: Interpreter
    totals: Counter[str]
    findings: Findings
    comparison: Comparison | None
    replays: Replays
    #: Those that unfinished games were caught in.
    loops: Sequence[Loop] = ()


@dataclass(slots=True)
class Tallied:
    tally: Tally = field(default_factory=Tally)
    unfinished: list[Unfinished] = field(default_factory=list)
    unfinished_earlier: list[Unfinished] = field(default_factory=list)


@dataclass(frozen=True)
class SimulationJob:
    schedule: Schedule
    earlier: Schedule | None = None

    @cached_property
    def _interpreters(self) -> list[Interpreter]:
        return [interpreter_of(schedule.game) for schedule in (self.schedule, self.earlier) if schedule]

    def play(self, numbers: range) -> Tallied:
        schedule, interpreter, batch = self.schedule, self._interpreters[0], Tallied()
        tally = batch.tally
        for number in numbers:
            played = play_game(interpreter, schedule.setup(number), schedule.bots(number))
            tally.add(played, schedule.lineup(number), interpreter)
            if not played.outcome:
                batch.unfinished.append(played.unfinished(number))
            if self.earlier:
                before = play_game(self._interpreters[1], self.earlier.setup(number), schedule.bots(number))
                if not before.outcome:
                    batch.unfinished_earlier.append(before.unfinished(number))
                add_pair(tally.pairs, *(measures(one, schedule, number, interpreter) for one in (before, played)))
        return batch


def simulate(simulation: Simulation, workers: Workers, advance: Callable[[int], None]) -> SimulationResult:
    schedule, earlier, tally = simulation.schedule, simulation.earlier, Tally()
    job = SimulationJob(schedule, earlier.schedule if earlier else None)
    interpreter, sightings = interpreter_of(schedule.game), []
    with replays_in(simulation.page, schedule.game) as replays:
        for games, _, batch in play_batches(job, simulation.games, workers):
            tally.merge(batch.tally)
            for game in batch.unfinished:
                replays.keep(game, schedule.setup(game.number))
                if replays.kept <= _MOST_SEARCHED:
                    sightings.append(in_unfinished(interpreter, schedule.setup(game.number), game.answers))
            for game in batch.unfinished_earlier:
                assert earlier
                replays.keep(game, earlier.schedule.setup(game.number), earlier=True)
            advance(games)
        loops = keep_loops(interpreter, filter(None, sightings), replays)
    comparison = Comparison(earlier.ref, earlier.edits, compare(tally.pairs)) if earlier else None
    findings = find(schedule, interpreter, tally)
    return SimulationResult(simulation, interpreter, tally.totals, findings, comparison, replays, loops)
