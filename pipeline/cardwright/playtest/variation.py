"""`simulate --vary`: one number or setting over a range. Every value plays the same seeds, so games pair up."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cardwright.content.model import Card, Game
from cardwright.engine.interpreter import Interpreter, interpreter_of
from cardwright.playtest.changes import Change, PairSums, add_pair, compare, measure_order, measures
from cardwright.playtest.one_game import Unfinished, play_game
from cardwright.playtest.replays import Replays, replays_in
from cardwright.playtest.schedule import Schedule
from cardwright.playtest.simulation import Simulation
from cardwright.playtest.statistics import Difference, Rate, mean_of
from cardwright.playtest.workers import Workers, play_batches


class Variation(NamedTuple):
    """What is varied, and the schedule for each of its values."""

    name: str
    values: Sequence[str]
    schedules: Sequence[Schedule]
    #: Which value the game has now, if it is among them. The others are compared with it, else with the first.
    current: int | None
    #: The names of the entrants whose decks hold the card.
    holders: Sequence[str] = ()
    is_setting: bool = False

    @property
    def base(self) -> int:
        return self.current or 0


class Point(NamedTuple):
    #: None if no game gave it.
    level: Rate | Difference | None
    #: From the base value, over the same seeds. None for that value itself.
    change: Change | None


class Curve(NamedTuple):
    """One measure, at each value."""

    group: str
    label: str
    points: list[Point]

    @property
    def is_share(self) -> bool:
        return self.group != "mean"


@dataclass(frozen=True, slots=True)
class VariationResult:
    simulation: Simulation
    variation: Variation
    totals: Counter[str]
    curves: list[Curve]
    replays: Replays


def with_card(schedule: Schedule, card: Card, key: str, value: object) -> Schedule:
    """The schedule with a field or the quantity changed, in every printing of the card."""

    def changed(face: Card) -> Card:
        back = face.back and (changed(face.back) if face.back.value(key) == face.value(key) else face.back)
        if key in face.fields:
            return replace(face, fields={**face.fields, key: value}, back=back)
        assert key == "quantity" and isinstance(value, int)
        return replace(face, quantity=value, back=back)

    printings = [one for one in schedule.game.cards if one.is_printing_of(card)] if key in card.fields else [card]
    new = {one: changed(one) for one in printings}
    entrants = []
    for entrant in schedule.entrants:
        if deck := entrant.deck:
            lines = (replace(line, card=new[line.card]) if line.card in new else line for line in deck.entries)
            deck = replace(deck, entries=tuple(lines))
        entrants.append(replace(entrant, deck=deck))
    game: Game = replace(schedule.game, cards=tuple(new.get(one, one) for one in schedule.game.cards))
    return replace(schedule, game=game, entrants=tuple(entrants))


@dataclass(slots=True)
class _Sums:
    """For one value: each measure by itself, and paired with the base value."""

    totals: Counter[str] = field(default_factory=Counter)
    alone: PairSums = field(default_factory=Counter)
    paired: PairSums = field(default_factory=Counter)
    unfinished: list[Unfinished] = field(default_factory=list)


@dataclass(frozen=True)
class _VariationJob:
    variation: Variation

    @cached_property
    def _interpreters(self) -> list[Interpreter]:
        return [interpreter_of(schedule.game) for schedule in self.variation.schedules]

    def play(self, numbers: range) -> list[_Sums]:
        versions = [
            (one, rules, _Sums()) for one, rules in zip(self.variation.schedules, self._interpreters, strict=True)
        ]
        for number in numbers:
            measured = []
            for schedule, interpreter, sums in versions:
                played = play_game(interpreter, schedule.setup(number), schedule.bots(number))
                sums.totals.update(played.totals())
                if not played.outcome:
                    sums.unfinished.append(played.unfinished(number))
                measured.append(measures(played, schedule, number, interpreter))
            for (*_, sums), own in zip(versions, measured, strict=True):
                add_pair(sums.alone, dict.fromkeys(own, 0), own)
                add_pair(sums.paired, measured[self.variation.base], own)
        return [sums for *_, sums in versions]


def vary(
    simulation: Simulation, variation: Variation, workers: Workers, advance: Callable[[int], None]
) -> VariationResult:
    whole, totals = [_Sums() for _ in variation.values], Counter[str]()
    with replays_in(simulation.page, simulation.schedule.game) as replays:
        for games, _, batch in play_batches(_VariationJob(variation), simulation.games, workers):
            for sums, part in zip(whole, batch, strict=True):
                sums.alone.update(part.alone)
                sums.paired.update(part.paired)
                totals.update(part.totals)
            lost = sorted((game.number, index, game) for index, part in enumerate(batch) for game in part.unfinished)
            for number, index, game in lost:
                is_as_saved = variation.is_setting or index == variation.current
                note = (
                    "" if is_as_saved else f"Set {variation.name} to {variation.values[index]} before you replay this."
                )
                setup = variation.schedules[index].setup(number)
                replays.keep(game._replace(number=index * simulation.games + number), setup, note=note)
            advance(games)
    return VariationResult(simulation, variation, totals, _curves(whole, variation.base), replays)


def _curves(whole: list[_Sums], base: int) -> list[Curve]:
    others = max(1, len(whole) - 1)
    changes = [{(one.is_share, one.label): one for one in compare(sums.paired, others)} for sums in whole]
    changes[base] = {}
    curves = []
    for group, label in sorted({key[:2] for sums in whole for key in sums.alone}, key=measure_order):
        points = []
        for sums, changed in zip(whole, changes, strict=True):
            games, total, squares = (sums.alone[group, label, part] for part in ("pairs", "change", "squares"))
            level = None if not games else mean_of(games, total, squares) if group == "mean" else Rate(total, games)
            points.append(Point(level, changed.get((group != "mean", label))))
        curves.append(Curve(group, label, points))
    return curves
