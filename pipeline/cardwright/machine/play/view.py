"""What one seat may know, as a snapshot."""

from typing import Any, NamedTuple

from cardwright.content.model import Card
from cardwright.engine.decisions import seat_name
from cardwright.machine import ir
from cardwright.machine.compiler import CompiledRules
from cardwright.machine.layout import BOX, Counter, Owner, Zone
from cardwright.machine.runtime.secrets import seers
from cardwright.machine.runtime.state import State
from cardwright.machine.typecheck.secrecy import formula_seen


class CardView(NamedTuple):
    #: None, with no numbers, for a card that the seat does not see.
    card: Card | None
    numbers: tuple[tuple[str, int], ...]
    #: Its counters, and whatever else is so of it, in words.
    state: tuple[str, ...]
    attached: tuple["CardView", ...]


class ZoneView(NamedTuple):
    zone: Zone
    size: int
    #: Top first in a pile; one for each slot, or None, in a row of them. In a hidden zone, those that have been shown.
    cards: tuple[CardView | None, ...]


class SideView(NamedTuple):
    #: None for the table.
    seat: int | None
    out: bool
    #: Counters and formulas, by title, in words.
    values: tuple[tuple[str, str], ...]
    zones: tuple[ZoneView, ...]


class View(NamedTuple):
    seat: int
    turn: int
    active: int
    #: None during the setup.
    phase: str | None
    table: SideView
    players: tuple[SideView, ...]
    #: The card whose effect is asking, if one is.
    asking: Card | None


def view_of(rules: CompiledRules, s: State, player: int) -> View:
    viewer = _Viewer(rules, s, player)
    phase = next((name for name, stage in rules.symbols.phases.items() if stage == s.stage), None)
    source = s.question.prompt.source if s.question else 0
    asking = s.face[source].card if source and viewer.sees(source) else None
    sides = tuple(viewer.side(each) for each in range(s.seating.size + 1))
    return View(player - 1, s.turn, s.active - 1, phase, sides[0], sides[1:], asking)


class _Viewer(NamedTuple):
    rules: CompiledRules
    s: State
    player: int

    def sees(self, card: int) -> bool:
        return bool(seers(self.s, card) >> self.player & 1)

    def side(self, player: int) -> SideView:
        s, layout = self.s, self.rules.layout
        owner: Owner = "player" if player else "table"
        zones = tuple(self._zone(zone, player) for zone in layout.zones[BOX + 1 :] if zone.shared == (not player))
        # A formula may count cards that lie face-down before the game begins.
        formulas = getattr(layout.rules, owner).formulas.items() if s.stage else ()
        values = [(each.called[0], self._formula(owner, key, player)) for key, each in formulas if each.called]
        for counter in layout.counters[owner].values():
            known = counter.seen == "open" or (counter.seen == "private" and player == self.player)
            value = s.values[counter.index + player]
            if counter.shown and (not known or value or counter.type == ir.NUMBER):
                values.append((counter.title, self._word(counter, value) if known else "?"))
        return SideView(player - 1 if player else None, player not in (0, *s.seating.players), tuple(values), zones)

    def _formula(self, owner: Owner, key: str, player: int) -> str:
        seen = formula_seen(self.rules.symbols, owner, key)
        is_known = seen == "open" or (seen == "private" and player == self.player) or self.s.outcome
        return str(self.rules.reader(owner, key)(self.s, player)) if is_known else "?"

    def _word(self, counter: Counter, value: Any) -> str:
        if counter.type == ir.CARD:
            place = self.s.places[self.s.place[value]]
            name: str = self.s.face[value].name if self.sees(value) else "a card"
            return f"{name} ({place.name})" if place.is_slot else name
        return seat_name(value - 1) if counter.type == ir.PLAYER else "" if value is True else str(value)

    def _zone(self, zone: Zone, player: int) -> ZoneView:
        s = self.s
        if zone.slots:
            row = [s.occupant[place] for place in zone.places(player)]
            return ZoneView(zone, sum(map(bool, row)), tuple(self._card(card) if card else None for card in row))
        place = s.places[zone.first_place(player)]
        pile = s.piles[place.index]
        cards = pile[::-1] if zone.spec.listing == "top first" else pile
        if not place.seers >> self.player & 1:
            cards = [card for card in cards if card in s.known and self.sees(card)] if s.known else []
            cards = cards if zone.spec.listing == "top first" else sorted(cards, key=lambda card: s.face[card].id)
        return ZoneView(zone, len(pile), tuple(map(self._card, cards)))

    def _card(self, card: int) -> CardView:
        s, rules = self.s, self.rules
        face, known = s.face[card], self.sees(card)
        keys = [key for key in rules.layout.numbers if key in face.card.fields] if known else []
        numbers = tuple([(key, rules.reader("number", key)(s, card)) for key in keys])
        layout, place = rules.layout, s.places[s.place[card]]
        state = []
        for counter in layout.counters["card"].values():
            value = s.counters[counter.index][card]
            is_news = value != counter.start or (place.is_slot and counter.type.words)
            if counter.seen == "open" and counter.shown and is_news:
                word = self._word(counter, value)
                state.append(word.upper() if counter.type.words else f"{counter.title} {word}".strip())
        state += ["face-down"] * s.face_down[card]
        state += [f"{mark} ×{count}" for (each, mark), count in s.marks.items() if each == card and count]
        state += sorted(face.keywords - s.printed[card].keywords) if known else []
        state += [f"no {word}" for word in sorted(s.printed[card].keywords - face.keywords)] if known else []
        if place.zone.shared and place.zone.spec.listing == "as added" and s.controller[card]:
            state.append(seat_name(s.controller[card] - 1))
        return CardView(
            face.card if known else None, numbers, tuple(state), tuple(map(self._card, s.attached.get(card, ())))
        )
