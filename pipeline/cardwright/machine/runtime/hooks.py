"""Standing rules and modifiers: putting them in force, reading numbers through them, and ending them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import compress, filterfalse
from typing import Any

from cardwright.machine.layout import CHANGES, GIVING, GOES_TO, NOWHERE, PENDING
from cardwright.machine.runtime.compiled import Face, Line, Rule
from cardwright.machine.runtime.state import Fault, Hook, State, Until

MOST_HOOKS, LARGEST = 2_000, 10**15
#: Modifiers of one card. Their data is an amount; for `CHANGED`, what has become of the card.
ADD, SET, CHANGED = Rule("add", (), only_own=True), Rule("set", (), only_own=True), Rule("changed", ())
RECORD = Rule("record", ())
FOR_GOOD = Until("permanently")


def number(s: State, card: int, key: int, printed: int) -> int:
    """A card's number as it stands. Modifiers add up, and take it no lower than 0."""
    if not s.place[card]:
        return printed
    value = printed
    for hook in s.hooks[key]:
        rule, source = hook.rule, hook.card
        if rule.only_own and source != card:
            continue
        if rule is ADD:
            value += hook.data
        elif rule is SET:
            value = hook.data
        else:
            you = hook.you or s.controller[source]
            if you == s.controller[card] or not rule.only_yours:
                value = rule.run(s, you, source, hook.data, card, value)
    return value if value > 0 else min(printed, 0)


def add_hook(s: State, key: int, hook: Hook) -> None:
    if hook.until and hook.until.kind == "during next turn":
        key, hook = PENDING, replace(hook, data=(key, hook))
    hooks = s.hooks[key]
    if len(hooks) >= MOST_HOOKS:
        raise Fault(f"more than {MOST_HOOKS:,} modifiers are in force", "look for an effect that repeats itself")
    # A modifier comes before every standing rule, so that setting a number does not undo what others give.
    index = sum([each.rule in (ADD, SET) for each in hooks]) if hook.rule in (ADD, SET) else len(hooks)
    s.hooks[key] = (*hooks[:index], hook, *hooks[index:])
    if _is_timed(hook) and key not in s.timed:
        s.timed += (key,)
    s.giving |= key == GIVING
    s.careful |= key == GOES_TO


def _is_timed(hook: Hook) -> bool:
    return hook.until is not None and hook.until.kind != "permanently"


def keys_in_use(s: State) -> Iterator[int]:
    return compress(range(len(s.hooks)), s.hooks)


def remove_hooks(s: State, ends: Callable[[Hook], Any], keys: Iterable[int] | None = None) -> list[Hook]:
    """Gives the changes to cards that were among them."""
    changes: list[Hook] = []
    hooks = s.hooks
    for key in keys_in_use(s) if keys is None else keys:
        if key == CHANGES:
            changes = [hook for hook in hooks[key] if ends(hook)]
        hooks[key] = tuple(filterfalse(ends, hooks[key]))
        if key in s.timed and not any(map(_is_timed, hooks[key])):
            s.timed = tuple(filter(key.__ne__, s.timed))
    return changes


def rules_at_work(s: State, card: int) -> tuple[Rule, ...]:
    place = s.place[card]
    return () if place == NOWHERE else s.face[card].standing if s.places[place].in_play else s.face[card].roaming


def register(s: State, card: int) -> None:
    """Put in force the rules that a card has where it now is."""
    for rule in rules_at_work(s, card):
        for key in rule.keys:
            add_hook(s, key, Hook(rule, card))


def unregister(s: State, card: int) -> None:
    if rules := rules_at_work(s, card):
        remove_hooks(s, lambda hook: hook.card == card and not hook.until, {key for each in rules for key in each.keys})


def start_counting(s: State, face: Face) -> None:
    """What has happened this turn is kept only for the events that some card asks about."""
    for line in face.lines:
        for key in line.counts:
            if not any(hook.rule is RECORD for hook in s.hooks[key]):
                add_hook(s, key, Hook(RECORD, 0, 1, (), FOR_GOOD))


def modify(s: State, card: int, key: int, amount: int, sets: bool, until: Until) -> None:
    if card <= 0 or not s.place[card]:
        return
    if abs(amount) > LARGEST:
        raise Fault("a number has grown too large", "look for an effect that repeats itself")
    if not s.places[s.place[card]].in_play:  # it is now unlike its copies
        s.face[card] = s.face[card].copy()
    hooks = s.hooks[key]
    own = [index for index, hook in enumerate(hooks) if hook.card == card and hook.rule in (ADD, SET)]
    if not sets and own and (last := hooks[own[-1]]).rule is ADD and last.until == until:
        s.hooks[key] = (*hooks[: own[-1]], replace(last, data=last.data + amount), *hooks[own[-1] + 1 :])
    else:
        add_hook(s, key, Hook(SET if sets else ADD, card, 0, amount, until))


def change_card(s: State, card: int, change: tuple[str, Any], until: Until) -> None:
    """`change` is `gains` lines, `terms`, `loses` a keyword or with None all lines, or `becomes` a face."""
    if card > 0 and s.place[card]:
        add_hook(s, CHANGES, Hook(CHANGED, card, 0, change, until))
        rebuild(s, card)


def strip(s: State, card: int) -> None:
    """Take away every modifier and counter that a card has been given."""
    remove_hooks(s, lambda hook: hook.card == card and hook.until and not hook.you and not _is_kept(hook))
    s.marks = {key: count for key, count in s.marks.items() if key[0] != card}


def _is_kept(hook: Hook) -> bool:
    return hook.rule is CHANGED and hook.data[0] in ("becomes", "control")


def rebuild(s: State, card: int) -> None:
    """Work out a card's face afresh, from what is printed and all that has been done to it."""
    base = s.printed[card]
    lines: tuple[Line, ...] = base.lines
    terms: tuple[tuple[str, str], ...] = ()
    for what, value in (*(hook.data for hook in s.hooks[CHANGES] if hook.card == card), *s.given.get(card, ())):
        if what == "becomes":
            base, lines, terms = value, value.lines, ()
        elif what == "gains":
            lines += tuple(
                line for line in value if not (line.keyword and line.effect in [each.effect for each in lines])
            )
        elif what == "terms":
            terms += value
        elif what == "repeats":
            under = tuple(dict.fromkeys(line for line in lines if line.effect.heading == value[0]))
            lines = lines + under * (value[1] - 1) if value[1] else tuple(line for line in lines if line not in under)
        elif what == "loses":
            lines = tuple(line for line in lines if value is not None and line.keyword != value)
    face = s.program.faces.derived(base, lines, terms)
    if face is not s.face[card]:
        unregister(s, card)
        s.face[card] = face
        register(s, card)
        start_counting(s, face)


def refresh_given(s: State) -> None:
    """Bring up to date the lines that cards have because of others: `Your other minions have Taunt`."""
    given: dict[int, tuple[Any, ...]] = {}
    for hook in s.hooks[GIVING]:
        cards, changes = hook.rule.run(s, hook.you or s.controller[hook.card], hook.card, hook.data)
        for card in cards:
            given[card] = (*given.get(card, ()), *changes)
    before, s.given, s.giving = s.given, given, bool(given or s.hooks[GIVING])
    for card in sorted(before.keys() | given.keys()):
        if s.place[card] and before.get(card) != given.get(card):
            rebuild(s, card)


def freeze_numbers(s: State, card: int) -> None:
    """A card that is about to leave play keeps the numbers that it last had."""
    face = s.face[card]
    for key, slot in s.program.printed_numbers:
        if s.hooks[key] and (value := number(s, card, key, printed := getattr(face, slot))) != printed:
            face = s.program.faces.with_number(face, slot, value)
    s.face[card] = face


def add_rules(s: State, rules: tuple[Rule, ...], you: int, this: int, data: tuple[Any, ...], until: Until) -> None:
    for rule in rules:
        for key in rule.keys:
            add_hook(s, key, Hook(rule, this, you, data, until))


def lasting(s: State, kind: str, whose: Any) -> Until:
    return Until(kind, whose, s.turn if "next turn" in kind else 0)


def change_marks(s: State, card: int, mark: str, amount: int, each: tuple[tuple[int, int], ...]) -> None:
    """`each` has the key of each number that such a counter changes, and by how much."""
    if card > 0 and s.place[card]:
        before = s.marks.get((card, mark), 0)
        after = min(max(0, before + amount), LARGEST)
        s.marks = s.marks | {(card, mark): after}
        for key, by in each:
            modify(s, card, key, by * (after - before), False, FOR_GOOD)


def lose_keyword(s: State, card: int, keyword: str) -> None:
    if keyword in s.face[card].keywords:
        change_card(s, card, ("loses", keyword), FOR_GOOD)
