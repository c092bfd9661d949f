"""Numbers for all that a game declares, so that a state is flat lists and generated code holds no names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal

from cardwright.content.game.game_file import FieldSpec, GameFile
from cardwright.english import tree
from cardwright.english.vocabulary import Vocabulary
from cardwright.machine import declarations
from cardwright.machine.declarations import RulesFile
from cardwright.machine.game_words import card_numbers, plain, slot_names
from cardwright.machine.ir import CARD, FLAG, NUMBER, PLAYER, WORD, Type, list_of
from cardwright.machine.phrases import singular
from cardwright.machine.settings import read_scalar

NOWHERE, ATTACHED, BOX = 0, 1, 2
EVERYONE = -1
#: Hooks that belong to no event or number: abilities that can be used, lines that other cards give, changes to what
#: a card is, and whatever waits for a later turn.
ABILITIES, GIVING, CHANGES, PENDING = range(4)
BUILT_IN_EVENTS = {
    tree.TURN_STARTS: ("player",),
    tree.TURN_ENDS: ("player",),
    tree.ENTERS_PLAY: ("card",),
    tree.LEAVES_PLAY: ("card",),
    tree.GOES_TO: ("card", "zone", "from"),
    tree.TARGETED: ("card",),
}
TURN_STARTS, TURN_ENDS, ENTERS_PLAY, LEAVES_PLAY, GOES_TO, TARGETED = range(4, 4 + 2 * len(BUILT_IN_EVENTS), 2)
#: An event has two keys: its own, for all that can touch it, and the next, for just `can't` and `must`.
FORBIDDING = 1
Owner = Literal["table", "player", "card"]


@lru_cache(maxsize=4096)
def identifier(name: str) -> str:
    """A declared name, as procedures write it."""
    return re.sub(r"\W+", "_", name).lower()


@dataclass(eq=False)
class Zone:
    """A declared zone or row of slots. It is one place or more for the table, or for each player."""

    index: int
    key: str
    title: str
    shared: bool
    spec: declarations.Zone
    slots: tuple[str, ...] = ()
    base: int = 0

    @cached_property
    def listing(self) -> str:
        return self.spec.listing

    @property
    def width(self) -> int:
        return len(self.slots) or 1

    def first_place(self, player: int) -> int:
        return self.base if self.shared else self.base + player * self.width

    def places(self, player: int) -> range:
        return range(self.first_place(player), self.first_place(player) + self.width)

    def takes(self, kind: str) -> bool:
        return not self.spec.holds or kind in self.spec.holds


@dataclass(eq=False, slots=True)
class Place:
    index: int
    zone: Zone
    player: int
    name: str
    #: A bit for each player who sees its cards.
    seers: int
    in_play: bool
    is_slot: bool
    #: Whether a card can come and go with nothing else to see to.
    plain: bool
    beside: tuple[int, ...] = ()
    facing: int = 0


@dataclass(frozen=True, slots=True)
class Counter:
    key: str
    title: str
    #: In `State.values`, where a player's number is added to it; for a card's counter, in `State.counters`.
    index: int
    type: Type
    start: Any
    seen: str
    shown: bool


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    index: int
    #: None if the rules cannot read it.
    type: Type | None


@dataclass(eq=False)
class Layout:
    spec: GameFile
    rules: RulesFile
    settings: Mapping[str, Any]
    vocabulary: Vocabulary
    zones: list[Zone] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    #: Places from here on are slots.
    first_slot: int = 0
    values: list[Any] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.most_players = self.rules.players[1]
        self._lay_zones()
        owners: tuple[Owner, ...] = ("table", "player", "card")
        self.counters = {owner: self._counters(owner) for owner in owners}
        self.secret_counters = [
            (owner, each) for owner in owners[:2] for each in self.counters[owner].values() if each.seen != "open"
        ]
        self.fields = self._fields()
        self.headings = {key: index for index, key in enumerate(self.rules.headings)}
        events = (*BUILT_IN_EVENTS, *self.vocabulary.verbs)
        #: The key in `State.hooks` of each event, and of each number.
        self.events = {event: TURN_STARTS + 2 * index for index, event in enumerate(events)}
        first = TURN_STARTS + 2 * len(events)
        self.numbers = {name: first + index for index, name in enumerate(card_numbers(self.spec, self.rules))}
        self.hook_count = first + len(self.numbers)
        flags = dict.fromkeys(flag.lower() for heading in self.rules.headings.values() for flag in heading.flags)
        self.flag_bits = {flag: 1 << index for index, flag in enumerate(flags)}
        self.verb_bits = {key: 1 << index for index, key in enumerate(self.vocabulary.verbs)}

    def zone(self, key: str) -> Zone:
        """A player's, if the table has one of that name too."""
        return next(zone for zone in reversed(self.zones) if zone.key == key)

    @property
    def zones_in_play(self) -> list[Zone]:
        return [zone for zone in self.zones[BOX:] if zone.spec.in_play]

    def home_of(self, kind: str) -> Zone | None:
        """Where a card of this kind is when it is in play."""
        homes = sorted(self.zones_in_play, key=lambda zone: (zone.shared, not zone.spec.holds))
        return next((zone for zone in homes if zone.takes(kind)), None)

    def _lay_zones(self) -> None:
        self._add_zone("", True, declarations.Zone(seen="hidden"))
        self._add_zone(tree.ATTACHED, True, declarations.Zone(in_play=True))
        self._add_zone(tree.OUT_OF_THE_GAME, True, declarations.Zone())
        sides = ((self.rules.table, True), (self.rules.player, False))
        for side, shared in sides:
            for key, zone in side.zones.items():
                self._add_zone(key, shared, zone)
        self.first_slot = len(self.places)
        for side, shared in sides:
            for key, slots in side.slots.items():
                spec = declarations.Zone(
                    in_play=True, holds=slots.holds, called=slots.called or (plain(singular(key)),)
                )
                self._add_zone(key, shared, spec, slot_names(slots, self.settings))

    def _add_zone(self, key: str, shared: bool, spec: declarations.Zone, slots: tuple[str, ...] = ()) -> None:
        title = spec.called[0] if spec.called else plain(key)
        zone = Zone(len(self.zones), key, title, shared, spec, slots, len(self.places))
        self.zones.append(zone)
        # Each player's zone has a place for player 0 too, which stays empty, so that reading it needs no test.
        for player in [0] if shared else range(self.most_players + 1):
            seers = {"open": EVERYONE, "private": 1 << player, "hidden": 0}[spec.seen]
            is_plain = bool(key and (player or shared) and not spec.in_play and not spec.limit)
            for index, name in zip(zone.places(player), slots or (title,), strict=True):
                place = Place(index, zone, player, name, seers, spec.in_play, bool(slots), is_plain)
                if slots:
                    place.beside = tuple(other for other in (index - 1, index + 1) if other in zone.places(player))
                    if player and self.most_players == 2:
                        place.facing = index - zone.first_place(player) + zone.first_place(3 - player)
                self.places.append(place)

    def _counters(self, owner: Owner) -> dict[str, Counter]:
        counters = {}
        for position, (key, spec) in enumerate(getattr(self.rules, owner).counters.items()):
            type, start = counter_start(spec, self.settings) or (NUMBER, 0)
            title = spec.called[0] if spec.called else plain(key)
            counters[key] = Counter(
                key, title, position if owner == "card" else len(self.values), type, start, spec.seen, spec.shown
            )
            self.values += [start] * {"table": 1, "player": self.most_players + 1, "card": 0}[owner]
        return counters

    def _fields(self) -> dict[str, Field]:
        specs: dict[str, list[FieldSpec]] = {}
        for kind in self.spec.kinds.values():
            for key, spec in kind.fields.items():
                specs.setdefault(key, []).append(spec)
        return {key: Field(key, index, self._field_type(each)) for index, (key, each) in enumerate(specs.items())}

    def _field_type(self, specs: list[FieldSpec]) -> Type | None:
        allowed = [self.spec.words_of(spec) if spec.type in ("choice", "list") else None for spec in specs]
        known = None if None in allowed else tuple(dict.fromkeys(word for words in allowed for word in words or ()))
        word = Type("word", words=known)
        types = {"integer": NUMBER, "boolean": FLAG, "number": None, "list": list_of(word), "references": list_of(word)}
        found = {types.get(spec.type, word) for spec in specs}
        return found.pop() if len(found) == 1 else None


def counter_start(spec: declarations.Counter, settings: Mapping[str, Any]) -> tuple[Type, Any] | None:
    """A counter's type, and what it starts as. None if its declaration says neither."""
    if spec.one_of:
        start = spec.starts or spec.one_of[0]
        start = "" if start == "no word" else start
        return (Type("word", words=spec.one_of), start) if start in ("", *spec.one_of) else None
    text = "0" if spec.starts is None else spec.starts.strip()
    empty = {"no card": (CARD, 0), "no player": (PLAYER, 0), "no word": (WORD, "")}.get(text.lower())
    value = settings.get(text, read_scalar(text))
    return empty or ((FLAG if isinstance(value, bool) else NUMBER, value) if isinstance(value, int) else None)


def starting_zones(layout: Layout) -> list[tuple[Zone, tuple[str, ...]]]:
    """The zones that have cards before the setup, each with the sections or kinds that it takes.

    If none says, `deck` does: a player's takes their decklist, and the table's takes the game's own cards.
    """
    zones = [(zone, zone.spec.starts_with) for zone in layout.zones if zone.spec.starts_with]
    if not zones:
        decks = [zone for zone in layout.zones if zone.key == "deck" and (zone.shared or layout.spec.deck)]
        return [(zone, ("all",)) for zone in decks[-1:]]
    sections = tuple((layout.spec.deck and layout.spec.deck.sections) or ("main",))
    # A game may have given its main section another name.
    return [
        (zone, (*sources, sections[0]) if "main" in sources and "main" not in sections else sources)
        for zone, sources in zones
    ]
