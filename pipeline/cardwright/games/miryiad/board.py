"""The board in the rulebook's terms, and short enough that both sides fit 24 lines beside the moves."""

from collections.abc import Iterable

from cardwright.engine.decisions import seat_name
from cardwright.machine.play.board import Board, wrapped
from cardwright.machine.play.view import CardView, SideView, View, ZoneView

_TOLD_UNDER_NOW = ("attacker", "defender", "answering", "attack negated", "in combat")
_PILES = ("abyss", "dust")


def _life_left(card: CardView) -> int:
    damage = sum(int(word.removeprefix("damage ")) for word in card.state if word.startswith("damage "))
    return dict(card.numbers).get("life", 0) - damage


class MiryiadBoard(Board):
    def values(self, side: SideView) -> Iterable[str]:
        for title, value in side.values:
            if side.seat is not None or title not in _TOLD_UNDER_NOW:
                yield "FINAL STAND" if (title, value) == ("Life", "0") else f"{title} {value}".strip()

    def pile(self, zone: ZoneView) -> Iterable[str]:
        if zone.zone.key == "life":
            return wrapped(" > ".join(map(self._life_card, filter(None, zone.cards))), 2, 2)
        return () if zone.zone.key in (*_PILES, "waiting") else super().pile(zone)

    def _life_card(self, card: CardView) -> str:
        if card.card is None:
            return "?"
        state = [f"({word.lower()})" for word in card.state if not word.startswith("damage ") and word != "face-down"]
        return " ".join((card.card.name, f"{_life_left(card)}/{dict(card.numbers).get('life', 0)}", *state))

    def numbers(self, card: CardView) -> list[str]:
        named = zip(card.numbers, super().numbers(card), strict=True)
        return [f"cost {value}" if key == "life_cost" else words for (key, value), words in named]

    def is_at_work(self, card: CardView) -> bool:
        return not (card.card and card.card.kind == "life") or _life_left(card) > 0

    def is_read_in_full(self, zone: ZoneView) -> bool:
        return zone.zone.key != "dust" and super().is_read_in_full(zone)

    def now(self, view: View) -> list[str]:
        values, lines = dict(view.table.values), []
        if attacker := values.get("attacker"):
            defended = f", and {values['defender']} defends" if "defender" in values else ""
            negated = "; the attack is negated" * ("attack negated" in values)
            lines.append(f"{seat_name(view.active)}'s {attacker} attacks{defended}{negated}")
        waiting = [card for zone in view.table.zones if zone.zone.key == "waiting" for card in zone.cards if card]
        for card in waiting:
            if card.card and card.card is not view.asking:
                lines.append(f"{card.state[-1]}'s {card.card.name} waits. {self.rules_text(card.card)}")
        return lines + super().now(view)

    def notes(self, view: View) -> list[str]:
        piles = [(side.seat or 0, zone) for side in view.players for zone in side.zones if zone.zone.key in _PILES]
        return [
            line
            for seat, zone in piles
            if zone.cards
            for line in wrapped(f"{seat_name(seat)}'s {zone.zone.title}: {self.briefly(zone)}", 0, 2)
        ]
