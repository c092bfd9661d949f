"""Today's content against earlier content. Both play the same seeds, so each game is compared with its twin."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from cardwright.content.card_data import card_data
from cardwright.content.model import Deck, Game
from cardwright.engine.interpreter import Interpreter, Match
from cardwright.playtest.plan import Plan
from cardwright.playtest.statistics import Difference, paired_difference
from cardwright.playtest.tally import Tally

#: What one game measured, by group and label. The groups are shown in this order; only `mean` holds no shares.
Measures: TypeAlias = dict[tuple[str, str], int]
_GROUPS = ("entrant", "share", "mean")
#: What has no part in play.
_LOOKS = ("art", "icon", "flavor")


@dataclass(frozen=True, slots=True)
class Change:
    label: str
    is_share: bool
    before: float
    now: float
    difference: Difference
    #: Whether it is more than chance would explain, among so many measures.
    clear: bool


@dataclass(frozen=True, slots=True)
class Comparison:
    ref: str
    #: What differs in the content, in words.
    edits: list[str]
    changes: list[Change]


def measures(match: Match | None, plan: Plan, number: int, interpreter: Interpreter) -> Measures:
    """`match` is None for a game that did not finish."""
    if not match or not match.outcome:
        return {("share", "games finished"): 0}
    winners = match.outcome.winners
    found: Measures = {("share", "games finished"): 1, ("share", "games won"): bool(winners)}
    if not interpreter.cooperative:
        if winners:
            found["share", "first player wins"] = match.first in winners
        if len(plan.entrants) > 1:
            for seat, entrant in enumerate(plan.lineup(number)):
                found["entrant", f"{plan.entrants[entrant].name} wins"] = seat in winners
    found["mean", f"{interpreter.turn_noun}s"] = match.turn
    return found | {("mean", label): count for label, count in match.figures().items()}


def add_pair(tally: Tally, before: Measures, now: Measures) -> None:
    for key in before.keys() & now.keys():
        group, label = key
        change = now[key] - before[key]
        for part, amount in ("pairs", 1), ("before", before[key]), ("change", change), ("squares", change * change):
            tally.pairs[group, label, part] += amount


def compare(ref: str, earlier: Plan, plan: Plan, tally: Tally) -> Comparison:
    keys = sorted({key[:2] for key in tally.pairs}, key=lambda key: (_GROUPS.index(key[0]), key[1]))
    changes = []
    for group, label in keys:
        pairs, before, change, squares = (
            tally.pairs[group, label, part] for part in ("pairs", "before", "change", "squares")
        )
        difference = paired_difference(pairs, change, squares)
        clear = difference.stands_out(len(keys))
        changes.append(Change(label, group != "mean", before / pairs, (before + change) / pairs, difference, clear))
    return Comparison(ref, _edits(earlier, plan), changes)


def _edits(earlier: Plan, plan: Plan) -> list[str]:
    old, new = earlier.game.rulings.model_dump(mode="json"), plan.game.rulings.model_dump(mode="json")
    edits = [f"ruling {name}: {old.get(name)} to {value}" for name, value in new.items() if old.get(name) != value]
    edits += _card_edits(earlier.game, plan.game)
    for before, now in zip(earlier.entrants, plan.entrants, strict=True):
        if before.deck and now.deck and (swaps := _deck_edits(before.deck, now.deck)):
            edits.append(f"{now.name}: {', '.join(swaps)}")
    return edits


def _card_edits(earlier: Game, game: Game) -> list[str]:
    old: dict[str, Mapping[str, object]] = {card.id: card_data(earlier, card) for card in earlier.cards}
    edits = []
    for card in game.cards:
        before, now = old.pop(card.id, None), card_data(game, card)
        if before is None:
            edits.append(f"{card.name}: new")
        elif keys := [key for key in {**before, **now} if key not in _LOOKS and before.get(key) != now.get(key)]:
            edits.append(f"{card.name}: {', '.join(_edit(key, before.get(key), now.get(key)) for key in keys)}")
    return edits + [f"{data['name']}: removed" for data in old.values()]


def _edit(key: str, before: object, now: object) -> str:
    return f"{key} {before} to {now}" if isinstance(before, int) and isinstance(now, int) else f"{key} changed"


def _deck_edits(before: Deck, now: Deck) -> list[str]:
    counts = Counter(card.name for card in now.cards())
    counts.subtract(card.name for card in before.cards())
    return [f"{count:+} {name}" for name, count in counts.items() if count]
