"""Choices inside a move or an effect. Each leaves its option in `State.answer`, and is true if it has to wait."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardwright.machine.runtime.secrets import Message, detail, message, say
from cardwright.machine.runtime.state import Option, Prompt, State


class Blank(NamedTuple):
    """A part of a move that its option has a value for."""

    name: str
    type: str
    #: For a flag, the words that are written when it is true.
    words: str = ""


@dataclass(eq=False, slots=True)
class MoveForm:
    """How a move is written, and the function that makes it, which takes the state, `you` and the option."""

    parts: tuple[str | Blank, ...]
    run: Callable[..., Any] = bool
    blanks: list[Blank] = field(init=False)

    def __post_init__(self) -> None:
        self.write_as(self.parts)

    def write_as(self, parts: tuple[str | Blank, ...]) -> None:
        self.parts, self.blanks = parts, [part for part in parts if isinstance(part, Blank)]


#: `choose`, for each type. Among cards, a negative number is a player.
CHOOSE = {
    type: MoveForm(("choose", Blank(type, type)))
    for type in ("card", "player", "slot", "zone", "number", "word", "effect", "list of card")
}
ACCEPT, DECLINE = (MoveForm(("accept",)), True), (MoveForm(("decline",)), 0)
_DECLINES = message("{0} declines", "player")


def ask_whether(s: State, player: int, prompt: Prompt) -> bool:
    return s.ask(s, player, (ACCEPT, DECLINE), prompt)


def note_if_declined(s: State, player: int) -> None:
    if s.answer is DECLINE and s.log is not None:
        say(s, _DECLINES, (player,))


def prompted(s: State, words: Message, values: Sequence[Any], source: int) -> Prompt:
    """Only people read a prompt, so its blanks are not filled where there is no log."""
    if s.log is None:
        return Prompt(words.happening.words, ("…",) * len(values), None, False, source)
    details = [detail(s, type, value) for type, value in zip(words.types, values, strict=True)]
    return Prompt(words.happening.words, tuple(details), None, False, source)


def _ask(s: State, player: int, options: list[Option], up_to: bool, prompt: Prompt) -> bool:
    if up_to:
        options.append(DECLINE)
        prompt = Prompt(f"{prompt.words}, or decline", prompt.details, prompt.default, prompt.offer, prompt.source)
    return s.ask(s, player, options, prompt)


def choose_value(s: State, player: int, type: str, values: Sequence[Any], up_to: bool, prompt: Prompt) -> bool:
    form = CHOOSE[type]
    different = list(dict.fromkeys(map(tuple, values) if type.startswith("list") else values))
    if not different or (len(different) == 1 and not up_to):
        s.answer = form, different[0] if different else "" if type == "word" else () if type.startswith("list") else 0
        return False
    return _ask(s, player, [(form, value) for value in different], up_to, prompt)


def distinct(s: State, cards: Sequence[int]) -> list[int]:
    """One of each set of cards that are alike: the first, or in a pile the one nearest the top."""
    alike: dict[Any, int] = {}
    for card in cards:
        if card <= 0 or (place := s.places[s.place[card]]).in_play or s.face_down[card]:
            alike[card] = card
        elif place.zone.listing == "top first":
            alike[s.face[card], place] = card
        else:
            alike.setdefault((s.face[card], place), card)
    return list(alike.values())


def _are_printings(s: State, cards: Sequence[int]) -> bool:
    first = cards[0]
    if first < 0 or s.places[s.place[first]].in_play or s.face_down[first]:
        return len(cards) == 1
    face, place = s.face[first], s.place[first]
    for card in cards:
        if card <= 0 or s.place[card] != place:
            return False
        if (other := s.face[card]) is not face and (other.printing is not face.printing or other.card is face.card):
            return False
    return True


def _is_buried(s: State, card: int) -> bool:
    return card > 0 and not s.places[s.place[card]].seers


def choose_card(s: State, player: int, cards: Sequence[int], left: int, up_to: bool, prompt: Prompt) -> bool:
    """The next of `left` cards that are to be taken. No one is asked if it can only end one way."""
    form = CHOOSE["card"]
    if not cards:
        s.answer = form, 0
        return False
    different = distinct(s, cards)
    if not up_to and (len(cards) <= left or _are_printings(s, different)):
        s.answer = form, different[0]
        return False
    if _is_buried(s, different[0]) and all(_is_buried(s, card) for card in different):
        different.sort(key=lambda card: s.face[card].id)  # a deck's order is secret even from whoever searches it
    return _ask(s, player, [(form, card) for card in different], up_to, prompt)


def random_card(s: State, cards: Sequence[int], left: int) -> int:
    """A die is rolled only if it matters. Cards out of play count by id: a saved position may not keep their order."""
    if not cards:
        return 0
    different = distinct(s, cards)
    if len(cards) <= left or _are_printings(s, different):
        return different[0]
    if all(card > 0 and not s.places[s.place[card]].in_play for card in cards):
        rolled = sorted(cards, key=lambda card: s.face[card].id)[s.dice.roll(len(cards)) - 1]
        alike = (card for card in different if s.face[card] is s.face[rolled] and s.place[card] == s.place[rolled])
        return next(alike, rolled)
    return cards[s.dice.roll(len(cards)) - 1]
