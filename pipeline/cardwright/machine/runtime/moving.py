"""The one way in which a card moves."""

from collections.abc import Sequence
from functools import partial

from cardwright.machine import layout
from cardwright.machine.layout import ATTACHED, BOX, CHANGES, ENTERS_PLAY, GOES_TO, LEAVES_PLAY, NOWHERE, Place
from cardwright.machine.runtime import events, hooks
from cardwright.machine.runtime.compiled import Face
from cardwright.machine.runtime.secrets import forget, lose_track, message, say, seers, show
from cardwright.machine.runtime.state import Departure, Fault, Hook, State, Until, last_place, now

_GOES = message("{0} goes from {1} to {2}", "list of card", "zone", "zone")
_GO = message("{0} go from {1} to {2}", "list of card", "zone", "zone")
_NO_ROOM = message("there is no room for {0} in {1}", "card", "zone")
_LOSES_HOST = message("{0}'s {1} has lost its host, and goes to {2}", "player", "card", "zone")
_ATTACHES = message("{0}'s {1} has {2} attached to it", "player", "card", "card")
_CREATES = message("{0} is created in {1}", "card", "zone")


def move(s: State, card: int, to: int, by: int = 0) -> None:
    source, target = s.places[s.place[card]], s.places[to]
    if s.careful or not (source.plain and target.plain):
        _move_carefully(s, card, target, by)
        return
    piles = s.piles
    piles[source.index] = rest = piles[source.index][:]
    rest.remove(card)
    piles[to] = [*piles[to], card]
    s.place[card] = to
    s.moved += 1
    if target.player:
        _take(s, card, source, target)


def _take(s: State, card: int, source: Place, target: Place) -> None:
    s.controller[card] = target.player
    if not source.player and not (s.owner[card] and s.program.uses_decks):
        s.owner[card] = target.player
    if not source.seers and target.seers > 0 and s.uses is not None:
        s.uses.append(("drawn", target.player, s.printed[card]))


def move_all(s: State, cards: Sequence[int], to: int, by: int = 0) -> None:
    place, target = s.place, s.places[to]
    if len(cards) > 2 and target.plain and not s.careful:  # a deal or a trick: all from one pile
        source = s.places[place[cards[0]]]
        pile = s.piles[source.index] if source.plain and source is not target else []
        if pile == cards or pile[: -len(cards) - 1 : -1] == cards:
            s.piles[source.index], s.piles[to] = pile[: -len(cards)], [*s.piles[to], *cards]
            s.moved += len(cards)
            for card in cards:
                place[card] = to
                if target.player:
                    _take(s, card, source, target)
            return
    for card in cards:
        move(s, card, to, by)


def move_aloud(s: State, cards: Sequence[int], to: int, by: int = 0, also: int = 0) -> None:
    """With a line in the log for each place that cards come from. Whoever saw one at either end is told its name."""
    if s.log is None:
        move_all(s, cards, to, by)
        return
    groups: dict[tuple[int, int, int], list[int]] = {}
    for card in filter(None, [now(s, card) for card in cards]):
        source, saw = s.place[card], seers(s, card)
        move(s, card, to, by)
        went = s.went[card]
        if (target := went.target if went else s.place[card]) != source:
            groups.setdefault((source, target, saw | also), []).append(card)
    for (source, target, saw), moved in groups.items():
        say(s, _GO if len(moved) > 1 else _GOES, (moved, source, target), saw)


def has_room(s: State, to: int) -> bool:
    place = s.places[to]
    return not s.occupant[to] if place.is_slot else len(s.piles[to]) < (place.zone.spec.limit or 1 << 30)


def _move_carefully(s: State, card: int, target: Place, by: int, host: int = 0) -> None:
    card = now(s, card)
    if not card:
        return
    source = s.places[s.place[card]]
    if target.index == NOWHERE or not (target.player or target.zone.shared):
        raise Fault("a card is moved to a zone of no one's", "check that there is a player, or a slot, before this")
    leaves = source.in_play and (not target.in_play or (target.index == ATTACHED) != (source.index == ATTACHED))
    listening: list[tuple[int, list[Hook]]] = []
    if s.hooks[GOES_TO] or (leaves and s.hooks[LEAVES_PLAY]):
        if (redirected := _redirected(s, card, source, target, by, leaves)) is None:
            return
        target, leaves = redirected, source.in_play and (leaves or not redirected.in_play)
        listening = [(key, events.listeners(s, key)) for key in (GOES_TO, LEAVES_PLAY)[: 1 + leaves]]
    if target is not source and not (target.plain or has_room(s, target.index)):
        say(s, _NO_ROOM, (card, target.index))
        return
    arrives = _transfer(s, card, source, target, leaves, host)
    for key, each in listening:
        events.notify(s, key, each, by, (card, target.index, source.index) if key == GOES_TO else (card,))
    if target.in_play and not source.in_play and target.index != ATTACHED:
        events.announce(s, ENTERS_PLAY, by, (arrives,))
    if leaves and card in s.attached:
        _drop_attachments(s, card, target.index)
    if s.giving and target.in_play:
        hooks.refresh_given(s)


def _redirected(s: State, card: int, source: Place, target: Place, by: int, leaves: bool) -> Place | None:
    """Where the card goes, once cards have had their say. None if it stays."""
    cases = ((GOES_TO, (card, target.index, source.index)), (LEAVES_PLAY, (card,)))
    for key, arguments in cases[: 1 + leaves]:
        if events.forbidden(s, key, by, arguments):
            return None
        for hook in events.in_force(s, key, "redirect", by, arguments):
            events.use_up(s, hook)
            to: int = hook.rule.run(s, hook.you or s.controller[hook.card], hook.card, hook.data, by, arguments)
            return s.places[to]
        for hook in events.in_force(s, key, "instead", by, arguments):  # a move cannot wait for a decision
            events.use_up(s, hook)
            events.enqueue(s, events.run_hook, (hook, hook.you or s.controller[hook.card], by, arguments))
            return None
    return target


def _transfer(s: State, card: int, source: Place, target: Place, leaves: bool, host: int) -> int:
    """Gives the card that arrives, which is a new one if this leaves play."""
    changes_rules = source.in_play != target.in_play or leaves
    if leaves:
        hooks.freeze_numbers(s, card)
    elif changes_rules and s.face[card].roaming:
        hooks.unregister(s, card)
    company = (s.host.get(card, 0), () if source.is_slot else neighbours(s, card)) if leaves else (0, ())
    _lift(s, card, source)
    if leaves:
        card, target = _retire(s, card, source, target, *company)
    put(s, card, target.index, host)
    if target.player:
        _take(s, card, source, target)
    if target.in_play and (changes_rules or source.player != target.player):
        s.since[card] = s.turn
    if changes_rules and s.face[card].standing:
        hooks.register(s, card)
    if s.known:
        lose_track(s, card, source.index)
    s.moved += 1
    return card


def _lift(s: State, card: int, source: Place) -> None:
    if source.is_slot:
        s.occupant[source.index] = 0
        return
    s.piles[source.index] = left = s.piles[source.index][:]
    left.remove(card)
    if source.index == ATTACHED:
        host = s.host[card]
        rest = tuple(other for other in s.attached[host] if other != card)
        s.attached = {key: cards for key, cards in (s.attached | {host: rest}).items() if cards}
        s.host = {key: value for key, value in s.host.items() if key != card}


def put(s: State, card: int, to: int, host: int = 0) -> None:
    """List a card at a place, with nothing else seen to."""
    s.place[card] = to
    if s.places[to].is_slot:
        s.occupant[to] = card
    else:
        s.piles[to] = [*s.piles[to], card]
    if to == ATTACHED:
        s.attached, s.host = s.attached | {host: (*s.attached.get(host, ()), card)}, s.host | {card: host}


def _retire(s: State, card: int, source: Place, target: Place, host: int, beside: Sequence[int]) -> tuple[int, Place]:
    """The old card keeps its last state, for whatever still speaks of it. A token leaves the game."""
    face = s.printed[card]
    if face.token and not target.in_play:
        target = s.places[BOX]
    new = s.add_card(face, s.owner[card], s.controller[card], target.index)
    s.place[card], s.went[card] = NOWHERE, Departure(new, source.index, target.index, host, beside)
    if card in s.pool:
        s.pool = s.pool | {new: s.pool[card]}
    for key in hooks.keys_in_use(s):
        for hook in s.hooks[key]:
            if hook.card == card or (hook.until and hook.until.whose == card):
                undo(s, hooks.remove_hooks(s, partial(_ends_with, card), (key,)))
                break
    return new, target


def _ends_with(card: int, hook: Hook) -> bool:
    until = hook.until
    return (hook.card == card and not hook.you) or bool(until and until[:2] == ("while this is in play", card))


def undo(s: State, changes: Sequence[Hook]) -> None:
    """Changes to cards have ended."""
    for hook in reversed(changes):
        if s.place[hook.card]:
            if hook.data[0] == "control":
                _send_back(s, hook.card, *hook.data[1])
            else:
                hooks.rebuild(s, hook.card)


def _send_back(s: State, card: int, player: int, place: int) -> None:
    if room := [each for each in (place, *s.places[place].zone.places(player)) if has_room(s, each)]:
        move_aloud(s, [card], room[0])


def take_control(s: State, card: int, to: int, until: Until) -> None:
    before = s.controller[card], s.place[card]
    move_aloud(s, [card], to)
    if s.place[card] == to and until.kind != "permanently":
        hooks.add_hook(s, CHANGES, Hook(hooks.CHANGED, card, 0, ("control", before), until))


def _drop_attachments(s: State, host: int, target: int) -> None:
    for card in s.attached[host]:
        rule = s.program.attachments_go_to
        to = rule(s, s.controller[card], card, card) if rule else BOX if s.places[target].in_play else target
        say(s, _LOSES_HOST, (s.controller[card], card, to))
        move(s, card, to)


def attach(s: State, card: int, host: int, by: int = 0, aloud: bool = False) -> None:
    carried = host
    while carried and carried != card:
        carried = s.host.get(carried, 0)
    if card and not carried and s.place[host]:
        _move_carefully(s, card, s.places[ATTACHED], by, host)
        if aloud and s.host.get(now(s, card)) == host:
            say(s, _ATTACHES, (s.controller[host], host, now(s, card)))


def move_to_bottom(s: State, cards: Sequence[int], to: int, by: int = 0, aloud: bool = False) -> None:
    present = [now(s, card) for card in cards]
    (move_aloud if aloud else move_all)(s, present, to, by)
    for card in present:
        if not s.places[to].is_slot and s.place[card := now(s, card)] == to:
            s.piles[to] = [card, *filter(card.__ne__, s.piles[to])]


def swap(s: State, first: int, second: int) -> None:
    here, there = s.places[s.place[first]], s.places[s.place[second]]
    if first != second and here.in_play and there.in_play and ATTACHED not in (here.index, there.index):
        _lift(s, first, here)
        _lift(s, second, there)
        for card, source, target in ((first, here, there), (second, there, here)):
            put(s, card, target.index)
            if target.player and target.player != source.player:
                s.controller[card], s.since[card] = target.player, s.turn
            say(s, _GOES, ([card], source.index, target.index))
        s.moved += 1


def shuffle(s: State, place: int) -> None:
    pile = s.piles[place] = s.piles[place][:]
    s.dice.shuffle(pile)
    if s.known:
        forget(s, pile)
    if not s.places[place].player:
        s.pool = s.pool | dict.fromkeys(pile, place)


def deal(s: State, faces: Sequence[Face], to: int, owner: int, host: int = 0) -> range:
    """New cards, at a place. Nothing triggers."""
    cards = s.add_cards(faces, owner, to)
    if s.places[to].in_play:
        for card in cards:
            put(s, card, to, host)
    else:
        s.piles[to] = [*s.piles[to], *cards]
    for card, face in zip(cards, faces, strict=True) if s.program.layout.headings else ():
        if face.lines:
            hooks.register(s, card)
            hooks.start_counting(s, face)
    return cards


def create(s: State, face: Face, to: int, owner: int, aloud: bool = True) -> int:
    """A card from outside the game, or 0 if there is no room for it."""
    if not to or not has_room(s, to):
        return 0
    (card,) = deal(s, (face,), BOX, s.places[to].player or owner)
    move(s, card, to)
    if aloud:
        say(s, _CREATES, (card, to))
    return card


def free_places(s: State, zone: int, player: int) -> list[int]:
    return [place for place in s.program.layout.zones[zone].places(player) if has_room(s, place)]


def homes(s: State, kind: str, player: int) -> list[int]:
    """The places in play that have room for a player's card of this kind."""
    zone = s.program.layout.home_of(kind)
    return free_places(s, zone.index, player) if zone else []


def slot_of(s: State, card: int) -> int:
    """The slot that a card is in, or was in when it left play."""
    place = s.place[card] or last_place(s, card)
    return place if place >= len(s.piles) else 0


def neighbours(s: State, card: int) -> list[int]:
    """The cards in the slots beside a card's, or next to it in its zone."""
    place = s.places[last_place(s, card)]
    if place.is_slot:
        return [s.occupant[slot] for slot in place.beside if s.occupant[slot]]
    if went := s.went[card]:
        return list(went.neighbours)
    row = s.piles[place.index]
    index = row.index(card) if card in row and place.index != layout.ATTACHED else None
    return [] if index is None else row[max(index - 1, 0) : index] + row[index + 1 : index + 2]


def position_in_row(s: State, card: int) -> int:
    """It grows from left to right. A card that has left a row without slots has none, which is -1."""
    place = s.places[last_place(s, card)]
    if place.is_slot:
        return place.index
    row = s.piles[place.index]
    return row.index(card) if card in row else -1


def zone_of(s: State, card: int) -> int:
    """The zone that a card is in; none if it is in a slot."""
    return s.place[card] if s.place[card] < len(s.piles) else 0


def send(s: State, card: int, to: int, by: int, to_bottom: bool, revealed: bool) -> None:
    """A move that a card's effect makes, and the log tells of."""
    if revealed:
        show(s, [card], s.seating.players)
    if to_bottom:
        move_to_bottom(s, [card], to, by, aloud=True)
    else:
        move_aloud(s, [card], to, by)
    if revealed and not s.face_down[card]:
        show(s, [now(s, card)], s.seating.players)


def room_in(s: State, zone: int, player: int) -> int:
    spec, free = s.program.layout.zones[zone].spec, free_places(s, zone, player)
    return spec.limit - len(s.piles[free[0]]) if spec.limit and free else len(free)


def places_near(s: State, places: Sequence[int], relation: str, cards: Sequence[int]) -> list[int]:
    """Those that are the `same` as the slot of one of the cards, `beside` it or `facing` it, on either side."""
    slots = [s.places[slot_of(s, s.host.get(card, card))] for card in cards]
    columns = {index for slot in slots for index in (slot.beside if relation == "beside" else (slot.index,))}
    return [place for place in places if place in columns or s.places[place].facing in columns - {0}]
