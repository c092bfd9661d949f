"""What a player calls the cards and places on the table. No name gives away a card that they cannot see."""

import re
from collections import Counter
from collections.abc import Iterator

from cardwright.content.model import Card
from cardwright.content.names import fold
from cardwright.diagnostics import UserError, did_you_mean, listed
from cardwright.engine.decisions import Move, seat_name
from cardwright.machine.layout import ATTACHED, BOX, Place
from cardwright.machine.play.notation import ordinal
from cardwright.machine.runtime.choices import distinct
from cardwright.machine.runtime.secrets import seers
from cardwright.machine.runtime.state import State


def spelt(words: Move, ids: bool = False) -> str:
    return " ".join((word.id if ids else word.name) if isinstance(word, Card) else str(word) for word in words)


def plain(text: str) -> str:
    return fold(text.replace('"', ""))


def refusal(message: str, hint: str | None = None) -> UserError:
    return UserError("playtest/by-hand", message, hint=hint)


class TableNames:
    """For one moment: any change to the table calls for new names."""

    def __init__(self, s: State, player: int) -> None:
        self._s, self._player = s, player
        self._places: dict[str, tuple[Move, Place]] = {}
        self._cards: dict[str, dict[int, Move]] = {}
        #: For each card, a name that is its alone.
        self._exact: dict[int, Move] = {}
        for place in s.places[ATTACHED:]:
            if place.zone.shared or 0 < place.player <= s.seating.size:
                if place.index != ATTACHED:
                    self._places |= {plain(spelt(way)): (way, place) for way in self._place_ways(place)}
                self._name_cards(place)

    def sees(self, card: int) -> bool:
        return bool(seers(self._s, card) >> self._player & 1)

    def with_seat(self, player: int, words: Move) -> list[Move]:
        """One's own seat goes without saying."""
        return [(seat_name(player - 1), *words), *[words] * (player == self._player)] if player else [words]

    def _place_ways(self, place: Place) -> list[Move]:
        zone = place.zone
        names = [place.name] if place.is_slot else [place.name, *zone.spec.called, zone.key]
        return [
            way for name in (["box"] if place.index == BOX else names) for way in self.with_seat(place.player, (name,))
        ]

    def _name_cards(self, place: Place) -> None:
        copies: Counter[str] = Counter()
        for position, card in enumerate(self._s.cards_at(place.index), 1):
            copies[self._s.face[card].name] += self.sees(card)
            ways = list(self._card_ways(place, card, position, copies[self._s.face[card].name]))
            self._exact[card] = ways[0]
            for way in ways:
                for text in {spelt(way), spelt(way, ids=True)}:
                    self._cards.setdefault(plain(text), {})[card] = way

    def _card_ways(self, place: Place, card: int, position: int, copy: int) -> Iterator[Move]:
        s = self._s
        wheres: list[Move] = [("attached",)] if place.index == ATTACHED else self._place_ways(place)
        if place.is_slot:
            yield from wheres
        if self.sees(card):
            name = s.face[card].card
            yield from ((*where, name, *more) for more in ((ordinal(copy),), ()) for where in wheres)
            yield from ((name,), *self.with_seat(s.controller[card], (name,))[:1])
        if not place.is_slot:
            yield from ((*where, position) for where in wheres)
            ends = [end for end, at in (("top", len(s.piles[place.index])), ("bottom", 1)) if at == position]
            yield from ((end, "of", *where) for end in ends for where in wheres)

    def place(self, text: str) -> tuple[Move, Place]:
        """Raises UserError."""
        if text in self._places:
            return self._places[text]
        own = [place for _, place in self._places.values() if place.player in (0, self._player)]
        names = listed(dict.fromkeys(spelt(self._place_ways(place)[0][-1:]) for place in own), most=30)
        raise refusal(f"`{text}` is not a place", f"there are {names}; put the seat before another player's")

    def card(self, text: str) -> tuple[Move, int]:
        """Raises UserError, in the same words for a hidden card as for one that is not there."""
        ways = self._cards.get(text, {})
        cards = distinct(self._s, list(ways))
        if len(cards) > 1:
            exact = (f"`{spelt(self._exact[card]).removesuffix(' 1st' * self._is_alone(card))}`" for card in cards)
            raise refusal(f"`{text}` could be several cards", f"write {listed(exact, 'or')}")
        if not cards:
            seen = {self._s.face[card].name for card in self._exact if self.sees(card)}
            hint = (
                did_you_mean(text, sorted(seen)) or "name a hidden card by its place, as in `top of ZONE` or `ZONE 2`"
            )
            raise refusal(f"{seat_name(self._player - 1)} sees no card called `{text}`", hint)
        return ways[cards[0]], cards[0]

    def cards(self, text: str) -> tuple[Move, list[int]]:
        """One card, `top 3 of` a place, or all that is there. Raises UserError."""
        s, top = self._s, re.fullmatch("(?:the )?top ([0-9]{1,4}) of (.*)", text)
        if not top and text not in self._places:
            words, card = self.card(text)
            return words, [card]
        words, place = self.place(top[2] if top else text)
        cards = s.cards_at(place.index)[::-1][: int(top[1]) if top else None]
        if not cards:
            raise refusal(f"there are no cards at `{text}`")
        if top:
            return ("top", int(top[1]), "of", *words), cards
        return words, sorted(cards, key=lambda card: s.face[card].id)

    def _is_alone(self, card: int) -> bool:
        return plain(spelt((*self._exact[card][:-1], "2nd"))) not in self._cards
