"""What formulas do with numbers and lists. Each has a cap, since rules may come from a stranger."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice, product
from typing import Any

from cardwright.machine.runtime.course import WATCHED, tick, watch
from cardwright.machine.runtime.hooks import LARGEST
from cardwright.machine.runtime.secrets import message, say
from cardwright.machine.runtime.state import MOST_CARDS, Fault, State

LONGEST = MOST_CARDS
Items = Sequence[Any]
_ROLLS = message("a d{0} shows {1}", "number", "number")


def bounded(s: State, number: int) -> int:
    if -LARGEST <= number <= LARGEST:
        return number
    raise Fault("a number has grown too large", f"keep numbers within {LARGEST:,}")


def short(s: State, items: Items) -> Items:
    if len(items) > LONGEST:
        raise Fault(f"a list has grown to more than {LONGEST:,} entries", "narrow it down first")
    return items


def too_many_moves(s: State) -> None:
    hint = "narrow its `pick` lines, or ask for a part of it afterwards with `chooses`"
    raise Fault(f"a player has more than {LONGEST:,} moves to choose from", hint)


def divide(s: State, number: int, by: int) -> int:
    return number // by if by else 0


def remainder(s: State, number: int, by: int) -> int:
    return number % by if by else 0


def numbers_between(s: State, first: int, last: int) -> Items:
    return short(s, range(first, min(last, first + LONGEST) + 1))


def roll(s: State, sides: int, aloud: bool) -> int:
    rolled = s.dice.roll(sides) if sides > 1 else 1
    if aloud:
        say(s, _ROLLS, (sides, rolled))
    return rolled


def random_item(s: State, items: Items, none: Any) -> Any:
    return items[roll(s, len(items), False) - 1] if items else none


def item_at(s: State, items: Items, position: int, none: Any) -> Any:
    return items[position - 1] if 1 <= position <= len(items) else none


def position_of(s: State, items: Items, item: Any) -> int:
    return items.index(item) + 1 if item in items else 0


def top_items(s: State, items: Items, count: int) -> Items:
    return items[: -count - 1 : -1] if count > 0 else ()


def without(s: State, items: Items, others: Items) -> Items:
    if len(items) * len(others) > 2_000:
        tick(s, len(items) * len(others) // 10)
    if items and not isinstance(items[0], int | str):
        items, others = _plain(items), _plain(others)
    return [item for item in items if item not in others]


def best(s: State, items: Items, keys: Items, highest: bool) -> Items:
    extreme = (max if highest else min)(keys, default=0)
    return [item for item, key in zip(items, keys, strict=True) if key == extreme]


def sorted_by(s: State, items: Items, keys: Items) -> Items:
    return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]


def groups(s: State, items: Items, keys: Items) -> list[list[Any]]:
    found: dict[Any, list[Any]] = {}
    for item, key in zip(items, keys, strict=True):
        found.setdefault(key, []).append(item)
    return list(found.values())


def _collected(s: State, found: Any) -> Items:
    lists = short(s, list(islice(found, LONGEST + 1)))
    tick(s, sum(map(len, lists)))
    return lists


def subsets(s: State, items: Items, size: int) -> Items:
    tick(s, len(items))
    if size > 100 and len(items) > size:
        short(s, range(LONGEST + 1))
    return _collected(s, combinations(items, size)) if 0 <= size <= len(items) else []


def sets(s: State, items: Items, keys: Items, least: int) -> Items:
    """Every choice of at least so many that have the same key."""
    alike = groups(s, items, keys)
    sizes = ((group, size) for group in alike for size in range(max(least, 1), len(group) + 1))
    return _collected(s, (each for group, size in sizes for each in subsets(s, group, size)))


def runs(s: State, items: Items, keys: Items, least: int) -> Items:
    """Every choice of at least so many whose keys go up by one, in that order."""
    by_key: dict[int, list[Any]] = {}
    for item, key in zip(items, keys, strict=True):
        by_key.setdefault(key, []).append(item)

    def starting_at(first: int) -> Any:
        rows: list[list[Any]] = []
        while first + len(rows) in by_key:
            rows.append(by_key[first + len(rows)])
            tick(s, len(rows))
            if len(rows) >= least:
                yield from product(*rows)

    return _collected(s, (run for first in sorted(by_key) for run in starting_at(first)))


def is_run(s: State, keys: Items) -> bool:
    return bool(keys) and len(set(keys)) == len(keys) == max(keys) - min(keys) + 1


def same_items(s: State, first: Items, second: Items) -> bool:
    return _plain(first) == _plain(second)


def _plain(items: Items) -> list[Any]:
    """A list may be held as a tuple or a range, and so may those inside it."""
    return list(items) if not items or isinstance(items[0], int | str) else [tuple(each) for each in items]


def distinct_lists(s: State, lists: Items) -> Items:
    """One of each set of lists whose cards are alike."""
    alike: dict[Any, Any] = {}
    for cards in lists:
        tick(s, len(cards))
        parts = (card if s.places[s.place[card]].in_play else (s.face[card], s.place[card]) for card in cards)
        alike.setdefault(frozenset(Counter(parts).items()), tuple(cards))
    return list(alike.values())


def charged(s: State, items: Items, steps: int) -> Items:
    """A list that is about to be gone through, at so many steps for each entry."""
    s.fuel -= (cost := len(items) * steps)
    if s.fuel < WATCHED:
        watch(s, cost)
    return items


def chosen_first(s: State, items: Items, chosen: Items) -> Items:
    """Those that were chosen, in the order in which they stood."""
    return [item for item in items if item in chosen]


def alike_apart(s: State, items: Items, keys: Items) -> Items:
    """The first with each key."""
    return [group[0] for group in groups(s, items, keys)]


def up_to_first(s: State, items: Items, fitting: Items, count: int) -> Items:
    """All as far as the `count`th that fits."""
    return items[: items.index(fitting[count - 1]) + 1] if 0 < count <= len(fitting) else items


def players_among(s: State, targets: Items) -> Items:
    return [-target for target in targets if target < 0]


def player_of(s: State, card: int, owner: bool) -> int:
    return -card if card < 0 else (s.owner if owner else s.controller)[card]


def is_named(s: State, card: int, name: str) -> bool:
    return s.face[card].name.casefold() == name.casefold()
