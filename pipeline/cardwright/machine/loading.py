"""Reads rules.yaml, laid over those of the games that it extends."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from pathlib import Path
from typing import Any

from cardwright.content.formats.document import Document, Origin, Patchwork, Steps
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.game.game_file import GameFile
from cardwright.content.schema.validation import report, validate
from cardwright.content.values import Format, Invalid, unknown
from cardwright.diagnostics import Problems
from cardwright.machine.declarations import RulesFile, Side
from cardwright.machine.game_words import card_numbers, slot_names
from cardwright.machine.layout import counter_start, identifier

MOST_DECLARATIONS, MOST_CHARACTERS = 500, 150_000
#: The key that a declaration's short form stands for, by the section that it is in.
_SHORT = {
    **dict.fromkeys(("rules", "verbs"), "do"),
    **dict.fromkeys(("formulas", "numbers", "adjectives", "conditions"), "is"),
    "settings": "default",
    "zones": "seen",
    "slots": "named",
    "counters": "starts",
    "headings": "prints",
}
_SCENARIO_KEYS = ("turn", "active", "phase", "players", "out", "winner", "ending", "box", "attached", "you", "this")
_KEYWORDS = ("and", "or", "not", "if", "else", "in", "to", "when", "from", "true", "false", "nothing", "it")
_BUILT_IN = {
    "table": (*_SCENARIO_KEYS, *_KEYWORDS, "next_player", "player_count", *(f"p{seat}" for seat in range(1, 10))),
    "player": (),
    "card": ("card", "face", "owner", "controller", "counters", "attached", "new", "keywords", "this_turn", "lasting"),
}


def read_rules(files: Sequence[Path], spec: GameFile, problems: Problems) -> tuple[RulesFile, Origin] | None:
    """`files` are nearest first. A part of one replaces the part of that name in those after it; `null` deletes it."""
    data: dict[str, Any] = {}
    origin: Origin | None = None
    for file in reversed(files):
        document = read_yaml(file, problems)
        if document is None or not _is_known_format(document, problems):
            return None
        parts: dict[Steps, Origin] = {}
        if document.data and ("play" in document.data or "turn" in document.data):
            data.pop("turn" if "play" in document.data else "play", None)
        data = _merged(data, origin or document.origin, document.data or {}, document.origin, (), parts)
        origin = Origin(Patchwork(parts))
    assert origin
    rules = validate(RulesFile, _with_terms(data, spec.terms), origin, problems, "rules")
    return (rules, origin) if rules else None


def _with_terms(data: Any, terms: Mapping[str, Sequence[str]], depth: int = 4) -> Any:
    """`one_of: suits` stands for the words of that term."""
    if not isinstance(data, dict) or not depth:
        return data
    named = data.get("one_of")
    if depth <= 2 and isinstance(named, str) and named in terms:
        return data | {"one_of": list(terms[named])}
    return {key: _with_terms(value, terms, depth - 1) for key, value in data.items()}


def _is_known_format(document: Document, problems: Problems) -> bool:
    if document.data is not None and not isinstance(document.data, dict):
        hint = "start it with `players: 2`; `cardwright new FOLDER --like duel` gives a whole example"
        problems.error("rules/bad-value", "rules.yaml must be `key: value` lines", document.origin.place(), hint)
        return False
    number = (document.data or {}).get("format")
    return number is None or bool(validate(Format, number, document.origin.at("format"), problems, "rules"))


def _merged(
    old: Any, old_origin: Origin, new: Any, new_origin: Origin, steps: Steps, parts: dict[Steps, Origin]
) -> Any:
    parts[steps] = new_origin
    short = _SHORT.get(str(steps[-2])) if len(steps) > 1 and steps[0] not in ("moves", "names") else None
    short = "main" if steps in (("turn",), ("play",)) else short
    if short and old is not None and isinstance(old, dict) != isinstance(new, dict) and short != "main":
        # One of the two is in its short form, and so is about just that key.
        if isinstance(old, dict):
            parts |= {(*steps, key): old_origin.at(key) for key in old} | {(*steps, short): new_origin}
            return old | {short: new}
        parts[*steps, short] = old_origin
        parts |= {(*steps, key): new_origin.at(key) for key in new}
        return {short: old} | new
    if not isinstance(new, dict):
        return new
    merged = dict(old) if isinstance(old, dict) else {}
    parts |= {(*steps, key): old_origin.at(key) for key in merged}
    for key, value in new.items():
        if value is None and (key in merged or not steps):
            merged.pop(key, None)
        else:
            merged[key] = _merged(merged.get(key), old_origin.at(key), value, new_origin.at(key), (*steps, key), parts)
            if value is None and steps[0] in ("rules", "verbs", "checks"):
                merged[key] = ""
    return merged


def check_declarations(
    spec: GameFile, rules: RulesFile, settings: dict[str, Any], origin: Origin, problems: Problems
) -> None:
    for fault in _faults(spec, rules, settings):
        report(fault, origin, problems, "rules")


def _faults(spec: GameFile, rules: RulesFile, settings: dict[str, Any]) -> Iterator[Invalid]:
    holders = (rules.table, rules.player, rules.card)
    sections: list[Sized] = [part for holder in (rules, *holders) for _, part in holder if isinstance(part, dict)]
    sections += rules.moves.values()
    if sum(map(len, sections)) > MOST_DECLARATIONS:
        yield Invalid(f"the rules have more than {MOST_DECLARATIONS:,} parts", "leave some out", code="too-big")
        return
    if len(rules.model_dump_json(exclude_defaults=True, warnings=False)) > MOST_CHARACTERS:
        yield Invalid(f"the rules run to more than {MOST_CHARACTERS:,} characters", "shorten them", code="too-big")
        return
    for owner in ("table", "player", "card"):
        yield from _twins(rules, owner, settings)
        for name, counter in getattr(rules, owner).counters.items():
            if counter_start(counter, settings) is None:
                hint = "give a number or a setting, true or false, `no card`, `no player`, `no word` or `{one_of: […]}`"
                yield Invalid(f"there is no telling what `{name}` starts as", hint, at=(owner, "counters", name))
    yield from _lone_words(spec, rules)
    for owner, side in (("table", rules.table), ("player", rules.player)):
        yield from _zone_faults(spec, side, owner, settings)
    for name, heading in rules.headings.items():
        yield from _unknown_kinds(spec, heading.kinds, ("headings", name, "kinds"))
    for name, number in rules.card.numbers.items():
        if not number.formula and not any(name in kind.fields for kind in spec.kinds.values()):
            hint = "add the field in game.yaml, or say what it starts from: `is: 1`"
            yield Invalid(f"no kind of card has the field `{name}`", hint, at=("card", "numbers", name), on_key=True)
    for index, name in enumerate(rules.names.stats):
        if name not in card_numbers(spec, rules):
            yield unknown(
                "a card's number", name, card_numbers(spec, rules), code="unknown-name", at=("names", "stats", index)
            )


def _lone_words(spec: GameFile, rules: RulesFile) -> Iterator[Invalid]:
    """A `one_of` with a single word was meant to name a term."""
    lists: dict[Steps, tuple[str, ...]] = {("settings", name): each.one_of for name, each in rules.settings.items()}
    for owner in ("table", "player", "card"):
        lists |= {(owner, "counters", name): each.one_of for name, each in getattr(rules, owner).counters.items()}
    for steps, words in lists.items():
        if len(words) == 1 and words not in map(tuple, spec.terms.values()):
            fault = unknown(
                "one of the game's `terms`", words[0], spec.terms, code="unknown-name", at=(*steps, "one_of")
            )
            fault.hint = fault.hint or "list two words or more"
            yield fault


def _twins(rules: RulesFile, owner: str, settings: dict[str, Any]) -> Iterator[Invalid]:
    holder = getattr(rules, owner)
    taken = dict.fromkeys(_BUILT_IN[owner], "a built-in name")
    taken |= dict.fromkeys(map(identifier, rules.settings), "a setting") if owner == "table" else {}
    taken |= dict.fromkeys(map(identifier, rules.headings), "a heading") if owner == "card" else {}
    for part in ("zones", "slots", "counters", "numbers", "formulas"):
        for name, declared in getattr(holder, part, {}).items():
            names = (
                [name]
                if part != "slots"
                else slot_names(declared, settings)
                if owner == "table"
                else [name, *slot_names(declared, settings)]
            )
            for each in names:
                if what := taken.get(identifier(each)):
                    yield Invalid(
                        f"`{each}` is {what} already",
                        "give one of them another name",
                        code="same-name",
                        at=(owner, part, name),
                        on_key=True,
                    )
                taken[identifier(each)] = f"one of the {owner}'s {part}"


def _zone_faults(spec: GameFile, side: Side, owner: str, settings: dict[str, Any]) -> Iterator[Invalid]:
    sources = ["all", *spec.kinds, *((spec.deck and spec.deck.sections) or ("main",))]
    for name, zone in side.zones.items():
        yield from _unknown_kinds(spec, zone.holds, (owner, "zones", name, "holds"))
        for source in zone.starts_with:
            if source not in sources and source != "main":
                at = (owner, "zones", name, "starts_with")
                yield unknown("a section of the deck, or a kind", source, sources, code="unknown-name", at=at)
    for name, slots in side.slots.items():
        yield from _unknown_kinds(spec, slots.holds, (owner, "slots", name, "holds"))
        if not 1 <= len(set(slot_names(slots, settings))) == len(slot_names(slots, settings)) <= 24:
            hint = "list 1 to 24 different names, or name a setting that is a list"
            yield Invalid(f"there is no telling what the slots of `{name}` are", hint, at=(owner, "slots", name))


def _unknown_kinds(spec: GameFile, kinds: tuple[str, ...], at: Steps) -> Iterator[Invalid]:
    for kind in kinds:
        if kind not in spec.kinds:
            yield unknown("a kind in this game", kind, spec.kinds, code="unknown-name", at=at)
