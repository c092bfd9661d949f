"""What people can do to the table while a `manual` effect waits for them."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from sys import intern
from typing import Any, NamedTuple

from cardwright.diagnostics import UserError, listed
from cardwright.engine.decisions import ByHand, Move, seat_name
from cardwright.machine import ir
from cardwright.machine.layout import Counter
from cardwright.machine.play.table_names import TableNames, plain, refusal, spelt
from cardwright.machine.runtime import hooks, moving
from cardwright.machine.runtime.secrets import message, place_name, say, show_aloud, turn_face
from cardwright.machine.runtime.state import State, Until

_FORMS = {
    "move": "move CARD to [bottom of] PLACE",
    "set": "set COUNTER to VALUE",
    "change": "change COUNTER by N",
    "shuffle": "shuffle PLACE",
    "reveal": "reveal CARDS",
    "look": "look at CARDS",
}
_LONGEST = 300
_SHUFFLED, _STAYS = message("{0} is shuffled", "zone"), message("{0} stays where it is", "card")
_PUT = message("a card is put {0} of {1}", "word", "zone")
_CHANGED = message("{0}{1}", "word", "word")
_CARD_CHANGED = message("{0}: {1}", "placed card", "word")


class _Change(NamedTuple):
    #: As a replay keeps it.
    words: Move
    make: Callable[[], None]


class _Value(NamedTuple):
    """What follows a counter's name."""

    text: str
    #: Whether it is added to what is there.
    adds: bool


class TableChanges(ByHand):
    forms = tuple(_FORMS.values())

    def __init__(self, s: State, player: int, guarded: Callable[..., Any]) -> None:
        self._s, self._player, self._guarded = s, player, guarded

    def read(self, text: str) -> Move:
        return _Reader(self._s, self._player).change(text).words

    def carry_out(self, move: Move) -> None:
        self._guarded(_Reader(self._s, self._player).change(spelt(move, ids=True)).make)


class _Reader:
    def __init__(self, s: State, player: int) -> None:
        self._s, self._names, self._layout = s, TableNames(s, player), s.program.layout
        self._player = player

    def change(self, text: str) -> _Change:
        verb, _, rest = plain(text)[:_LONGEST].partition(" ")
        if verb not in _FORMS:
            forms = listed((f"`{form}`" for form in (*_FORMS.values(), "done")), "or")
            raise refusal(f"`{verb}` cannot be done by hand", f"write {forms}")
        if rest and verb == "shuffle":
            return self._shuffle(rest)
        if rest and verb in ("reveal", "look"):
            words, cards = self._names.cards(rest.removeprefix("at ") if verb == "look" else rest)
            said, to = (("look", "at"), [self._player]) if verb == "look" else (("reveal",), None)
            return _Change((*said, *words), partial(show_aloud, self._s, cards, to, True))
        fault = None
        # A card's name may have `to` or `by` in it.
        for joint in re.finditer(" by " if verb == "change" else " to ", rest):
            first, second = rest[: joint.start()], rest[joint.end() :]
            try:
                return (
                    self._move(first, second) if verb == "move" else self._set(first, _Value(second, verb == "change"))
                )
            except UserError as refused:
                fault = refused
        raise fault or refusal(f"write `{_FORMS[verb]}`")

    def _shuffle(self, text: str) -> _Change:
        words, place = self._names.place(text)
        if place.is_slot:
            raise refusal(f"{place_name(self._s, place.index)} holds one card, and cannot be shuffled")

        def make() -> None:
            moving.shuffle(self._s, place.index)
            say(self._s, _SHUFFLED, (place.index,))

        return _Change(("shuffle", *words), make)

    def _move(self, what: str, where: str) -> _Change:
        s, end = self._s, re.match("(?:the )?(?:(bottom|top) of )?(?:the )?", where)
        assert end
        (card_words, card), (place_words, place) = self._names.card(what), self._names.place(where[end.end() :])
        name, holds, under = place_name(s, place.index), place.zone.spec.holds, end[1] == "bottom" and not place.is_slot
        if holds and not self._names.sees(card):  # or a refusal would tell its kind
            raise refusal(f"{name} takes only some kinds of card", "`reveal` the card first")
        if not place.zone.takes(s.face[card].kind):
            raise refusal(f"{s.face[card].name} is not of a kind that belongs in {name}")
        if s.place[card] != place.index and not moving.has_room(s, place.index):
            raise refusal(f"there is no room in {name}")

        def make() -> None:
            told = len(s.log or ())
            if under:
                moving.move_to_bottom(s, [card], place.index, aloud=True)
            else:
                moving.move_aloud(s, [card], place.index)
            if told == len(s.log or ()) and s.place[card] != place.index:
                say(s, _STAYS, (card,))
            elif under or told == len(s.log or ()):
                say(s, _PUT, ("at the bottom" if under else "on top", place.index))

        return _Change(("move", *card_words, "to", *("bottom", "of") * under, *place_words), make)

    def _set(self, what: str, value: _Value) -> _Change:
        words, make = self._side_counter(what, value) or self._card_counter(what, value)
        joined = ("change", *words, "by") if value.adds else ("set", *words, "to")
        return _Change((*joined, value.text), make)

    def _side_counters(self) -> Iterator[tuple[int, Counter, tuple[str, ...]]]:
        rules, counters = self._layout.rules, self._layout.counters
        for player in range(self._s.seating.size + 1):
            for key, counter in counters["player" if player else "table"].items():
                yield (
                    player,
                    counter,
                    (counter.title, key, *(rules.player if player else rules.table).counters[key].called),
                )

    def _side_counter(self, what: str, value: _Value) -> _Change | None:
        s = self._s
        named = (
            (words, player, counter)
            for player, counter, names in self._side_counters()
            for name in names
            for words in self._names.with_seat(player, (name,))
        )
        found = next((each for each in named if plain(spelt(each[0])) == what), None)
        if found is None:
            return None
        words, player, counter = found
        new = self._new(counter, s.values[counter.index + player], value)

        def make() -> None:
            s.values[counter.index + player] = new
            say(s, _CHANGED, (f"{seat_name(player - 1)}'s " * bool(player), _told(counter, new)))

        return _Change(words, make)

    def _card_counter(self, what: str, value: _Value) -> _Change:
        layout = self._layout
        setters: dict[str, Callable[[int, _Value], Callable[[], str]]] = {"face": self._face}
        for counter in layout.counters["card"].values():
            setters[counter.title] = partial(self._counter_on_card, counter)
        for each in layout.vocabulary.quantities:
            if each.of == "card" and each.key in layout.numbers:
                setters[each.names[0]] = partial(self._number, each.key, each.names[0])
        title = max((title for title in setters if what.endswith(f" {plain(title)}")), key=len, default=None)
        if title is None:
            sides = dict.fromkeys(f"{'SEAT ' * bool(player)}{each.title}" for player, each, _ in self._side_counters())
            known = listed((*sides, *(f"CARD {title}" for title in setters)), most=40)
            raise refusal(f"`{what}` is not a counter", f"there are {known}")
        words, card = self._names.card(what.removesuffix(f" {plain(title)}"))
        change = setters[title](card, value)
        return _Change((*words, title), lambda: say(self._s, _CARD_CHANGED, (card, change())))

    # Each of the next three gives a function that makes the change, and returns the words for the log.

    def _face(self, card: int, value: _Value) -> Callable[[], str]:
        if value.adds or value.text not in ("up", "down") or not self._s.places[self._s.place[card]].in_play:
            raise refusal("the face of a card in play is set to `up` or `down`")

        def change() -> str:
            turn_face(self._s, card, value.text == "down")
            return f"it is turned face-{value.text}"

        return change

    def _counter_on_card(self, counter: Counter, card: int, value: _Value) -> Callable[[], str]:
        values = self._s.counters[counter.index]
        new = self._new(counter, values[card], value)

        def change() -> str:
            values[card] = new
            return _told(counter, new)

        return change

    def _number(self, key: str, title: str, card: int, value: _Value) -> Callable[[], str]:
        text = value.text.removesuffix(" this turn")
        amount, lasts = _whole_number(text), "permanently" if text == value.text else "this turn"
        if not self._s.places[self._s.place[card]].in_play:
            raise refusal("only a card in play can have its numbers changed")

        def change() -> str:
            hooks.modify(self._s, card, self._layout.numbers[key], amount, not value.adds, Until(lasts))
            return f"{amount:+} {title} {lasts}" if value.adds else f"its {title} is {amount} {lasts}"

        return change

    def _new(self, counter: Counter, old: Any, value: _Value) -> Any:
        if counter.type == ir.NUMBER:
            return _whole_number(value.text) + (old if value.adds else 0)
        if value.adds:
            raise refusal(f"{counter.title} is not a number", f"write `{_FORMS['set']}`")
        if counter.type == ir.WORD and not counter.type.words:
            terms = (word for words in self._layout.spec.terms.values() for word in words)
            return intern(next((word for word in terms if plain(word) == value.text), value.text))
        allowed: dict[str, Any] = {"none": 0}
        if counter.type.words:
            allowed = {plain(word): word for word in counter.type.words}
        elif counter.type == ir.FLAG:
            allowed = {"true": True, "false": False}
        elif counter.type == ir.PLAYER:
            allowed |= {seat_name(seat): seat + 1 for seat in range(self._s.seating.size)}
        elif value.text != "none":
            return self._names.card(value.text)[1]
        if value.text not in allowed:
            raise refusal(f"{counter.title} cannot be `{value.text}`", f"use {listed(allowed, 'or')}")
        return allowed[value.text]


def _whole_number(text: str) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,9}", text):
        raise refusal(f"`{text}` is not a whole number of up to 9 digits")
    return int(text)


def _told(counter: Counter, value: Any) -> str:
    if counter.seen != "open" or counter.type == ir.CARD:
        return f"{counter.title} is changed"
    if counter.type == ir.PLAYER:
        value = seat_name(value - 1) if value else "no one"
    return f"{counter.title} is now {str(value).lower() if counter.type == ir.FLAG else value}"
