"""From a scenario's `given` to a state, and from a state back to a `given` or to what `then` can ask."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardwright.content.formats.document import Steps
from cardwright.content.model import Card
from cardwright.content.values import Invalid, Model
from cardwright.diagnostics import listed
from cardwright.engine.decisions import seat_name
from cardwright.engine.dice import Dice
from cardwright.machine import ir
from cardwright.machine.compiler import CompiledRules
from cardwright.machine.layout import ATTACHED, BOX, Counter, Owner, Zone
from cardwright.machine.play.scenario_schema import said
from cardwright.machine.runtime import course, hooks, moving
from cardwright.machine.runtime.state import Fault, State, Until

#: A scenario of a game with turns is in mid-game, unless it says otherwise.
USUAL_TURN = 3


class Positions:
    """A game with keys of its own reads and writes them in a subclass."""

    def __init__(self, rules: CompiledRules) -> None:
        self.rules, self.layout = rules, rules.layout

    def _zones(self, player: int) -> Iterator[Zone]:
        return (zone for zone in self.layout.zones[BOX:] if zone.shared == (not player))

    # From `given`

    def arrange(self, given: Model, dice: Dice) -> State:
        """Raises Invalid."""
        keys, (fewest, most) = said(given), self.layout.rules.players
        named = [seat for seat in range(1, most + 1) if f"p{seat}" in keys or keys.get("active") == f"p{seat}"]
        players = keys.get("players", max(fewest, *named, 0))
        if not max(fewest, *named, 0) <= players <= most:
            raise Invalid(f"this position is not for {players} players", "change `players`", at=("players",))
        s = State(self.rules.program, players, dice)
        s.turn = keys.get("turn", USUAL_TURN if self.layout.rules.turn else 0)
        s.active = int(keys.get("active", "p1")[1:])
        s.first = (s.active - max(s.turn, 1)) % players + 1
        sides = [keys, *(said(keys.get(f"p{player}")) for player in range(1, players + 1))]
        try:
            for player, side in enumerate(sides):
                self._arrange_zones(s, player, side)
        except Fault as fault:
            raise Invalid(*fault.args) from None
        for player, side in enumerate(sides):
            self.arrange_side(s, player, side)
        course.knock_out(s, [seat + 1 for seat in keys.get("out", ())], aloud=False)
        if s.giving:
            hooks.refresh_given(s)
        s.stack = [(course.run_stages, (self.rules.symbols.phases[keys.get("phase") or self.rules.first_phase],))]
        return s

    def arrange_side(self, s: State, player: int, keys: Mapping[str, Any]) -> None:
        """The counters of a player, or with 0 of the table. Every card is in its place by now."""
        for key, counter in self.layout.counters["player" if player else "table"].items():
            if key in keys:
                s.values[counter.index + player] = self._value(s, counter, keys[key], (*_seat(player), key))

    def _arrange_zones(self, s: State, player: int, keys: Mapping[str, Any]) -> None:
        for zone in self._zones(player):
            for key, place in zip(zone.slots or (zone.key,), zone.places(player), strict=True):
                entries = (keys[key],) if zone.slots and key in keys else keys.get(key, ())
                if len(entries) > (zone.spec.limit or len(entries)):
                    raise Invalid(f"only {zone.spec.limit} cards fit here", "take some out", at=(*_seat(player), key))
                for entry in reversed(entries) if zone.spec.listing == "top first" else entries:
                    self._arrange_card(s, entry, place, player, (*_seat(player), key))

    def _arrange_card(self, s: State, entry: Any, place: int, player: int, at: Steps, host: int = 0) -> None:
        keys: dict[str, Any] = {"card": entry} if isinstance(entry, Card) else said(entry)
        if "card" not in keys:
            raise Invalid("this does not say which `card` it is", "add `card:` and its name", code="missing-key", at=at)
        zone, definition = s.places[place].zone, keys["card"]
        if not zone.takes(definition.kind):
            kinds = listed((self.layout.vocabulary.kinds[kind].names[0] for kind in zone.spec.holds), "or")
            raise Invalid(
                f"`{definition.name}` is a {definition.kind} card", f"only a {kinds} can be here", at=(*at, "card")
            )
        controller = keys.get("controller", player - 1) + 1
        (card,) = moving.deal(s, (s.program.faces.of(definition),), place, keys.get("owner", controller - 1) + 1, host)
        if max(controller, s.owner[card]) > s.seating.size:
            raise Invalid("this names a seat that is not in the game", "raise `players`", at=at)
        s.controller[card] = player if player and not host else controller
        s.face_down[card], s.since[card] = keys.get("face") == "down", s.turn if keys.get("new") else -1
        s.marks = s.marks | {(card, mark): count for mark, count in keys.get("counters", {}).items()}
        for key, counter in self.layout.counters["card"].items():
            if key in keys:
                s.counters[counter.index][card] = self._value(s, counter, keys[key], (*at, key))
        for key, kind in (("this_turn", "this turn"), ("lasting", "permanently")):
            for number, amount in said(keys.get(key)).items():
                hooks.modify(s, card, self.layout.numbers[number], amount, False, Until(kind))
        for key, owner in (("attached", player), ("enemy_attached", s.seating.opponent[player])):
            for each in keys.get(key, ()):
                self._arrange_card(s, each, ATTACHED, owner, (*at, key), card)

    @staticmethod
    def _value(s: State, counter: Counter, value: Any, at: Steps) -> Any:
        if counter.type == ir.PLAYER and value >= s.seating.size:
            raise Invalid("this names a seat that is not in the game", "raise `players`", at=at)
        if counter.type != ir.CARD:
            return value + 1 if counter.type == ir.PLAYER else value
        copies = [card for card in range(1, len(s.face)) if s.face[card].card.is_printing_of(value)]
        if not copies:
            raise Invalid(f"`{value.name}` is nowhere in this position", "put it in a zone too", at=at)
        return max(copies, key=lambda card: s.places[s.place[card]].in_play)

    # To `then`, and to `given`

    def observe(self, s: State) -> dict[str, Any]:
        outcome = s.outcome
        winner = "none" if outcome is None else ", ".join(map(seat_name, outcome.winners)) or "draw"
        seen = self._course(s) | {"winner": winner}
        seen |= {"ending": outcome.ending} if outcome else {}
        return seen | self._sides(s, given=False) | {"out": self._out(s)}

    def position(self, s: State) -> dict[str, Any]:
        given = self._course(s)
        given |= {"players": s.seating.size} if self.layout.rules.players[0] < s.seating.size else {}
        given |= {"out": out} if (out := self._out(s)) else {}
        if given.get("phase") == self.rules.first_phase:
            del given["phase"]
        return given | self._sides(s, given=True)

    def _course(self, s: State) -> dict[str, Any]:
        phase = next((name for name, stage in self.rules.symbols.phases.items() if stage == s.stage), None)
        return {"turn": s.turn, "active": seat_name(s.active - 1)} | ({"phase": phase} if phase else {})

    @staticmethod
    def _out(s: State) -> list[str]:
        return [seat_name(seat) for seat in range(s.seating.size) if seat + 1 not in s.seating.players]

    def _sides(self, s: State, given: bool) -> dict[str, Any]:
        seats = {seat_name(seat): self.side(s, seat + 1, given) for seat in range(s.seating.size)}
        return self.side(s, 0, given) | seats

    def side(self, s: State, player: int, given: bool) -> dict[str, Any]:
        """As a `given`, it leaves out what goes without saying."""
        owner: Owner = "player" if player else "table"
        values = {key: s.values[counter.index + player] for key, counter in self.layout.counters[owner].items()}
        keys = self._counters(s, owner, player, values, given)
        for zone in self._zones(player):
            for key, place in zip(zone.slots or (zone.key,), zone.places(player), strict=True):
                cards = [self._card(s, card, given) for card in s.cards_at(place)]
                cards = cards[::-1] if zone.spec.listing == "top first" else cards
                if cards or not given:
                    keys[key] = (cards[0] if cards else None) if zone.slots else cards
        return keys

    def _counters(self, s: State, owner: Owner, subject: int, values: dict[str, Any], given: bool) -> dict[str, Any]:
        keys = {}
        for key, counter in self.layout.counters[owner].items():
            value = values[key]
            if not given or value != counter.start:
                card = s.face[value].card if counter.type == ir.CARD and value else None
                seat = seat_name(value - 1) if counter.type == ir.PLAYER and value else None
                keys[key] = card or seat if counter.type in (ir.CARD, ir.PLAYER) else value
        formulas = {} if given else getattr(self.layout.rules, owner).formulas
        return keys | {key: self.rules.reader(owner, key)(s, subject) for key, each in formulas.items() if each.called}

    def _card(self, s: State, card: int, given: bool) -> Any:
        """Just the card, if there is nothing more to say of it."""
        place, definition = s.places[s.place[card]], s.face[card].card
        values = {key: s.counters[counter.index][card] for key, counter in self.layout.counters["card"].items()}
        in_full = place.in_play and not given
        keys = self._counters(s, "card", card, values, given=not in_full)
        keys |= {"face": "down" if s.face_down[card] else "up"} if in_full or s.face_down[card] else {}
        seats = {"owner": s.owner[card], "controller": s.controller[card]}
        is_telling = place.in_play or place.zone.spec.listing == "as added"
        usual = {"owner": s.controller[card], "controller": place.player}
        keys |= {
            key: seat_name(seat - 1)
            for key, seat in seats.items()
            if seat and is_telling and (in_full or seat != usual[key])
        }
        if marks := {mark: count for (each, mark), count in s.marks.items() if each == card and count}:
            keys["counters"] = marks
        if place.in_play:
            keys |= self._given_state(s, card) if given else self._seen_state(s, card) | {"counters": _Marks(marks)}
        return {"card": definition, **keys} if keys else definition

    def _seen_state(self, s: State, card: int) -> dict[str, Any]:
        face, declared = s.face[card], self.layout.rules.card.numbers
        numbers = [
            key for key in self.layout.numbers if key in face.card.fields or (key in declared and declared[key].formula)
        ]
        keys: dict[str, Any] = {key: self.rules.reader("number", key)(s, card) for key in numbers}
        return keys | {
            "attached": [s.face[each].card for each in s.attached.get(card, ())],
            "keywords": sorted(face.keywords),
        }

    def _given_state(self, s: State, card: int) -> dict[str, Any]:
        keys: dict[str, Any] = {"new": True} if s.since[card] == s.turn else {}
        for each in s.attached.get(card, ()):
            key = "attached" if s.controller[each] == s.controller[card] else "enemy_attached"
            keys.setdefault(key, []).append(s.face[each].card)
        for number, index in self.layout.numbers.items():
            for hook in s.hooks[index]:
                if hook.rule is hooks.ADD and hook.card == card and hook.until:
                    changes = keys.setdefault("this_turn" if hook.until.kind == "this turn" else "lasting", {})
                    changes[number] = changes.get(number, 0) + hook.data
        return keys


class _Marks(dict[str, int]):
    """A card has none of a counter that it has never had."""

    def get(self, key: str, default: Any = 0) -> Any:
        return super().get(key, default)


def _seat(player: int) -> Sequence[str]:
    return (seat_name(player - 1),) if player else ()
