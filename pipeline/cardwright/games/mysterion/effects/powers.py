"""Each card's effects, sorted once for the moments at which the rules look for them."""

from collections.abc import Sequence
from typing import Any

from cardwright.content.model import Card
from cardwright.games.mysterion.effects.entries import Ability, E, Effect, Use


class Powers:
    """Looks up a card's effects by their sort and by the foe, and keeps the answer."""

    def __init__(self) -> None:
        self._found: dict[tuple[Card | None, type, str | None], Any] = {}

    def of(self, card: Card | None, sort: type[E], foe_kind: str | None = None) -> Sequence[E]:
        """The card's entries of one sort; with `foe_kind`, those that hold against such a foe."""
        found: Sequence[E] | None = self._found.get((card, sort, foe_kind))
        if found is None:
            entries = (entry for entry in (card.effects if card else ()) if isinstance(entry, sort))
            found = tuple(entry for entry in entries if not foe_kind or entry.holds_against(foe_kind))
            self._found[card, sort, foe_kind] = found
        return found

    def when_used(self, card: Card, foe_kind: str) -> Sequence[Effect]:
        """What using a Script, or a Creature's ability, does."""
        return self.of(card, Use, foe_kind) if card.kind == "script" else self.of(card, Ability, foe_kind)
