"""Two versions of a game. Both play the same seeds, so each game is compared with its twin."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cardwright.engine.interpreter import Interpreter
from cardwright.playtest.one_game import PlayedGame
from cardwright.playtest.schedule import Schedule
from cardwright.playtest.statistics import Difference, paired_difference

#: What one game measured, by group and label. The groups are shown in this order; only `mean` holds no shares.
Measures: TypeAlias = dict[tuple[str, str], int]
_GROUPS = ("entrant", "share", "mean")
#: Sums over pairs of games, by group, label and what is summed.
PairSums: TypeAlias = Counter[tuple[str, str, str]]


@dataclass(frozen=True, slots=True)
class Change:
    label: str
    is_share: bool
    before: float
    now: float
    difference: Difference
    #: Whether it is more than chance would explain, among so many measures.
    clear: bool

    @property
    def side(self) -> int:
        """1 for a clear rise, -1 for a clear fall, else 0."""
        return self.clear * (1 if self.difference.value > 0 else -1)


@dataclass(frozen=True, slots=True)
class Comparison:
    ref: str
    #: What differs in the content, in words.
    edits: Sequence[str]
    changes: list[Change]


def measures(game: PlayedGame, schedule: Schedule, number: int, interpreter: Interpreter) -> Measures:
    match = game.match
    if not match or not game.outcome:
        return {("share", "games finished"): 0}
    winners = game.outcome.winners
    found: Measures = {("share", "games finished"): 1, ("share", "games won"): bool(winners)}
    if not interpreter.cooperative:
        if winners:
            found["share", "first player wins"] = match.first in winners
        if len(schedule.entrants) > 1:
            for seat, entrant in enumerate(schedule.lineup(number)):
                found["entrant", f"{schedule.entrants[entrant].name} wins"] = seat in winners
    found["mean", f"{interpreter.turn_noun}s"] = match.turn
    return found | {("mean", label): count for label, count in match.figures().items()}


def add_pair(sums: PairSums, before: Measures, now: Measures) -> None:
    for key in before.keys() & now.keys():
        group, label = key
        change = now[key] - before[key]
        for part, amount in ("pairs", 1), ("before", before[key]), ("change", change), ("squares", change * change):
            sums[group, label, part] += amount


def measure_order(key: tuple[str, str]) -> tuple[int, str]:
    return _GROUPS.index(key[0]), key[1]


def compare(sums: PairSums, versions: int = 1) -> list[Change]:
    """`versions` is how many are being compared with the same earlier one: each is another chance of a false alarm."""
    keys = sorted({key[:2] for key in sums}, key=measure_order)
    changes = []
    for group, label in keys:
        pairs, before, change, squares = (sums[group, label, part] for part in ("pairs", "before", "change", "squares"))
        difference = paired_difference(pairs, change, squares)
        clear = difference.stands_out(len(keys) * versions)
        changes.append(Change(label, group != "mean", before / pairs, (before + change) / pairs, difference, clear))
    return changes
