"""A seat's view, drawn for a terminal of 80 columns."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest
from textwrap import wrap

from cardwright.content.model import Card
from cardwright.engine.decisions import seat_name
from cardwright.machine.layout import Layout, Zone
from cardwright.machine.play.view import CardView, SideView, View, ZoneView

_WIDTH, _LONGEST_LISTING = 79, 6
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Board:
    """A game may word the parts its own way, by replacing the public methods."""

    def __init__(self, layout: Layout, rules_text: Callable[[Card], str]) -> None:
        self._layout, self.rules_text = layout, lru_cache(maxsize=1024)(rules_text)
        self._titles = {each.key: each.names[0] for each in layout.vocabulary.quantities if each.of == "card"}
        self._terms = {(term.field, term.word): term.names[0] for term in layout.vocabulary.terms}

    def draw(self, view: View) -> str:
        you = view.players[view.seat]
        others = [*view.players[view.seat + 1 :], *view.players[: view.seat]]
        lines = [self._title(view)]
        for side in others:
            lines += self._side(side, view)
        lines += self._rows([*others, view.table, you])
        lines += self._side(view.table, view) + self._side(you, view)
        lines += _listing("Now", self.now(view))
        in_play = (card for side in (*others, view.table, you) for card in _in_play(side))
        playing = [card.card for card in in_play if card.card and self.is_at_work(card)]
        lines += [
            "",
            *self.notes(view),
            *_listing("In play", [self._with_rules(card) for card in dict.fromkeys(playing) if self.rules_text(card)]),
        ]
        for zone in you.zones:
            if self.is_read_in_full(zone):
                lines += _listing(f"Your {zone.zone.title}", self._described(zone))
        for zone in view.table.zones:
            if self._is_market(zone):
                lines += _listing(zone.zone.title.capitalize(), self._described(zone))
        return "\n".join(lines).rstrip()

    def now(self, view: View) -> list[str]:
        """What is in the middle of happening."""
        return [self._with_rules(view.asking)] if view.asking else []

    def notes(self, view: View) -> list[str]:
        """Lines that may scroll out of sight in a short terminal."""
        return []

    def values(self, side: SideView) -> Iterable[str]:
        return (f"{title} {value}".strip() for title, value in side.values)

    def pile(self, zone: ZoneView) -> Iterable[str]:
        return wrapped(f"{zone.zone.title}: {self.briefly(zone)}", 2, 4)

    def is_at_work(self, card: CardView) -> bool:
        """Whether the text of a card in play is worth showing."""
        return True

    def is_read_in_full(self, zone: ZoneView) -> bool:
        """Whether one of the seat's own zones is listed with its cards' texts."""
        return zone.zone.spec.seen == "private"

    def _title(self, view: View) -> str:
        if view.phase is None:
            return "Setup"
        phase = (
            f" ({view.phase.replace('_', ' ')})" if view.phase != "main" and len(self._layout.rules.phases) > 1 else ""
        )
        # Under `play:`, the rules need not keep `active` up to date.
        who = "" if self._layout.rules.play else f": {seat_name(view.active)} to play"
        return f"Turn {view.turn}{who}{phase}" if view.turn else view.phase.capitalize()

    @staticmethod
    def _is_market(zone: ZoneView) -> bool:
        """Cards laid out on the table to be picked from, which players need to read."""
        spec = zone.zone.spec
        return spec.seen == "open" and spec.listing == "none" and not spec.in_play and zone.zone.shared

    def _side(self, side: SideView, view: View) -> list[str]:
        facts = list(self.values(side))
        piles = [zone for zone in side.zones if not zone.zone.slots and (zone.size or side.seat is not None)]
        facts += [f"{zone.zone.title} {zone.size}" for zone in piles if not zone.zone.spec.in_play]
        who = "you" if side.seat == view.seat else "out" if side.out else self._relation(side, view)
        name = "Table" if side.seat is None else f"{seat_name(side.seat)} ({who})"
        lines = list(wrapped("  ".join((name, *map(_unbroken, facts))), 0, 2)) if facts or side.seat is not None else []
        for zone in piles:
            is_listed_below = (self.is_read_in_full(zone) and side.seat == view.seat) or self._is_market(zone)
            if zone.cards and not is_listed_below:
                lines += self.pile(zone)
        return lines

    def _relation(self, side: SideView, view: View) -> str:
        teams = self._layout.rules.teams
        return "partner" if teams and side.seat is not None and (side.seat - view.seat) % teams == 0 else "opponent"

    def briefly(self, zone: ZoneView) -> str:
        cards = [card for card in zone.cards if card]
        in_play = zone.zone.spec.in_play
        names = [self._in_short(card, in_play) for card in cards]
        if in_play or len(names) <= _LONGEST_LISTING or zone.zone.spec.listing == "as added":
            return ("seen " if len(cards) < zone.size else "") + ", ".join(names)
        latest = names[:3] if zone.zone.spec.listing == "top first" else names[:-4:-1]
        return f"{', '.join(latest)} and {len(names) - 3} more"

    def _in_short(self, card: CardView, with_numbers: bool) -> str:
        facts = [*(self.numbers(card) if with_numbers else ()), *card.state]
        facts += [f"+ {each.card.name if each.card else '?'}" for each in card.attached]
        return (card.card.name if card.card else "?") + (f" ({', '.join(facts)})" if facts else "")

    def numbers(self, card: CardView) -> list[str]:
        return [f"{value} {self._titles[key]}" for key, value in card.numbers]

    def _words(self, card: Card) -> list[str]:
        values = ((key, value if isinstance(value, tuple) else (value,)) for key, value in card.fields.items())
        return [self._terms[key, word] for key, words in values for word in words if (key, word) in self._terms]

    def _with_rules(self, card: Card) -> str:
        return f"{card.name}: {self.rules_text(card)}"

    def _described(self, zone: ZoneView) -> list[str]:
        lines = []
        cards = [card for card in zone.cards if card]
        plain = all(view.card and not self.rules_text(view.card) for view in cards)
        for view, copies in Counter(sorted(cards, key=_pack_order) if plain else cards).items():
            card, kinds = view.card, self._layout.vocabulary.kinds
            words = [word for word in self._words(card) if not _is_in_name(word, card)] if card else []
            kind = [kinds[card.kind].names[0]] if card and len(kinds) > 1 else []
            facts = ", ".join(filter(None, (" ".join((*words, *kind)), *self.numbers(view), *view.state)))
            parts = (
                copies > 1 and f"{copies}x",
                card.name if card else "?",
                facts and f"({facts})",
                card and self.rules_text(card),
            )
            lines.append(" ".join(part for part in parts if isinstance(part, str) and part))
        # Cards with no text are known by their names, so they share lines.
        return (
            [", ".join(_unbroken(line.partition(" (")[0]) for line in lines)]
            if plain and len(lines) > _LONGEST_LISTING
            else lines
        )

    def _rows(self, sides: list[SideView]) -> list[str]:
        lines: list[str] = []
        last: Zone | None = None
        for side in sides:
            for zone in side.zones:
                if slots := zone.zone.slots:
                    cell = max((_WIDTH - 1) // len(slots) - 3, 4)
                    lines += [_rule(slots, cell)] if zone.zone is not last else []
                    for row in zip_longest(*(self._cell(card, cell) for card in zone.cards), fillvalue=""):
                        lines.append("| " + " | ".join(_fitted(text, cell) for text in row) + " |")
                    lines.append(_rule([""] * len(slots), cell))
                    last = zone.zone
        return lines

    def _cell(self, card: CardView | None, width: int) -> list[str]:
        if card is None:
            return [""]
        known = [card.card.name, *self.numbers(card), " ".join(self._words(card.card))] if card.card else ["?"]
        if len(known) > 3 and len(joined := ", ".join(known[1:-1])) <= width:
            known[1:-1] = [joined]
        attached = [f"+ {each.card.name if each.card else '?'}" for each in card.attached]
        return list(filter(None, (*known, ", ".join(card.state), *attached)))


def _in_play(side: SideView) -> Iterator[CardView]:
    for zone in side.zones:
        for card in filter(None, zone.cards) if zone.zone.spec.in_play else ():
            yield from (card, *card.attached)


def _pack_order(view: CardView) -> tuple[str, int]:
    place = view.card.origin.place() if view.card else None
    return (place.file.name, place.line or 0) if place else ("", 0)


def _unbroken(text: str) -> str:
    return text.replace(" ", _NO_BREAK) if len(text) < _WIDTH // 2 else text


def _is_in_name(word: str, card: Card) -> bool:
    """`Hearts` goes without saying for the Queen of Hearts."""
    return f" {word.lower()} " in f" {card.name.lower()} "


def _rule(titles: Iterable[str], cell: int) -> str:
    return "+" + "+".join((f" {title[:cell]} " if title else "").center(cell + 2, "-") for title in titles) + "+"


def _fitted(text: str, cell: int) -> str:
    return (text if len(text) <= cell else text[: cell - 1] + "…").ljust(cell)


@lru_cache(maxsize=1024)
def wrapped(text: str, indent: int, hanging: int) -> tuple[str, ...]:
    lines = wrap(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * hanging)
    return tuple(line.replace(_NO_BREAK, " ") for line in lines)


def _listing(title: str, items: list[str]) -> list[str]:
    lines = [line for item in items for line in wrapped(item, 2, 6)]
    return [f"{title}:", *lines] if lines else []
