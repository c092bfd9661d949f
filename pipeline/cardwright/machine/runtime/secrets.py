"""Who sees which card, and the log that keeps to that."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cardwright.engine.decisions import seat_name
from cardwright.engine.events import Happening, Secret
from cardwright.machine.layout import EVERYONE
from cardwright.machine.runtime.state import State, last_place


class Message(NamedTuple):
    """Words with blanks, and the type of each blank."""

    happening: Happening
    types: tuple[str, ...]


def message(words: str, *types: str) -> Message:
    return Message(Happening(words), types)


_REVEALED = message("revealed: {0}", "list of card")
_SHOWN = message("shown to {0}: {1}", "list of player", "list of card")


def seers(s: State, card: int) -> int:
    """A bit for each player who can tell which card this is."""
    bits = s.places[last_place(s, card)].seers
    if s.face_down[card]:
        bits &= 1 << s.controller[card]
    went = s.went[card]
    return bits | s.known.get(card, 0) | (s.places[went.target].seers if went else 0)


def show(s: State, cards: Iterable[int], players: Iterable[int]) -> None:
    bits = sum({1 << player for player in players})
    if shown := {card: s.known.get(card, 0) | bits for card in cards if card > 0 and bits & ~seers(s, card)}:
        s.known, s.careful = s.known | shown, True


def forget(s: State, cards: Iterable[int], bits: int = EVERYONE) -> None:
    lost = set(cards)
    kept = {card: seen & ~bits if card in lost else seen for card, seen in s.known.items()}
    s.known = {card: seen for card, seen in kept.items() if seen}


def lose_track(s: State, card: int, source: int) -> None:
    """A card has left a hand. Whoever cannot see where it went no longer knows which cards stayed."""
    place = s.places[source]
    if place.is_slot or place.zone.spec.listing != "none":
        return
    watching = s.places[s.place[card]].seers & (1 << s.controller[card] if s.face_down[card] else EVERYONE)
    stayed, was_known = s.piles[source], s.known.get(card, 0)
    for other in stayed:  # a copy that leaves in the open may be the very one that was seen
        if s.face[other] is s.face[card] and (bits := s.known.get(other, 0) & ~was_known):
            forget(s, [other], bits)
            was_known |= bits
    forget(s, [card])
    forget(s, stayed, ~watching)
    if not stayed:
        show(s, [card], [player for player in s.seating.players if was_known >> player & 1])


def turn_face(s: State, card: int, down: bool) -> None:
    if card:
        s.face_down[card] = bool(down)
        if down and s.known:  # it may have come from a hand a moment ago
            forget(s, [other for other in s.known if s.controller[other] == s.controller[card]])


def disguise(s: State, card: int) -> str:
    """What a card is to those who do not see it."""
    place = s.places[last_place(s, card)]
    if not s.face_down[card] or not place.in_play:
        return "a card"
    holds, kinds = place.zone.spec.holds, s.program.layout.vocabulary.kinds
    return f"a face-down {kinds[holds[0]].names[0] if len(holds) == 1 and holds[0] in kinds else 'card'}"


def place_name(s: State, index: int) -> str:
    """`p1's hand`, `the trick`, `p2's left lane`."""
    place = s.places[index]
    name = f"{place.name} {place.zone.title}" if place.is_slot else place.name
    return f"{seat_name(place.player - 1)}'s {name}" if place.player else f"the {name}"


def detail(s: State, type: str, value: Any, also: int = 0) -> Any:
    """A value as the log keeps it. `also` has a bit for each player who is told what they may not see."""
    if type.startswith("list of "):
        return [detail(s, type.removeprefix("list of "), each, also) for each in value] or "nothing"
    if type.startswith("secret "):  # a value, and who may know it
        return Secret(detail(s, type.removeprefix("secret "), value[0], also), (value[1] | also) >> 1, "?")
    if type == "placed card":
        place = s.places[last_place(s, value)]
        owner, slot = (
            f"{seat_name(s.controller[value] - 1)}'s " * bool(s.controller[value]),
            f" ({place.name})" * place.is_slot,
        )
        return Secret(
            f"{owner}{s.face[value].name}{slot}", (seers(s, value) | also) >> 1, f"{owner}{disguise(s, value)}{slot}"
        )
    if type == "effect":
        type, value = "card", value and value[1]
    if type == "card" and value < 0:
        type, value = "player", -value
    if type in ("card", "player", "slot", "zone") and not value:
        return "no one" if type == "player" else "nothing"
    if type == "card":
        return Secret(s.face[value].card, (seers(s, value) | also) >> 1, disguise(s, value))
    if type == "player":
        return seat_name(value - 1)
    if type in ("slot", "zone"):
        return s.places[value].name if type == "slot" else place_name(s, value)
    return ("yes" if value else "no") if type == "flag" else value


def say(s: State, words: Message, values: Sequence[Any] = (), also: int = 0) -> None:
    if s.log is not None:
        details = [detail(s, type, value, also) for type, value in zip(words.types, values, strict=True)]
        s.log.append((words.happening, None, *details))


def tell(s: State, players: Iterable[int], words: Message, values: Sequence[Any]) -> None:
    """A line of which the others learn only that there was one."""
    for player in players if s.log is not None else ():
        details = [detail(s, type, value, 1 << player) for type, value in zip(words.types, values, strict=True)]
        if s.log is not None:
            s.log.append((Happening(words.happening.words, "{seat} is told something"), player - 1, *details))


def show_aloud(s: State, cards: Sequence[int], players: Sequence[int] | None, aloud: bool) -> None:
    """With None, to everyone."""
    show(s, cards, range(1, s.seating.size + 1) if players is None else players)
    if aloud and cards:
        say(s, *((_REVEALED, (cards,)) if players is None else (_SHOWN, (players, cards))))


def likeness(s: State, player: int, card: int) -> object:
    """The same for cards that a player can see to be copies."""
    return s.face[card] if seers(s, card) >> player & 1 else card
