"""Which cards are new, gone or different, with their old and new values."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.render.changes import Looks, changed_sides
from cardwright.render.faces.templates.card_values import written
from cardwright.render.job import Advance


class Difference(NamedTuple):
    """A value as text, which is empty where there is none."""

    what: str
    before: str
    after: str


@dataclass(frozen=True)
class CardChange:
    """A new card has no `before`, and a removed one no `after`."""

    before: Card | None
    after: Card | None
    values: tuple[Difference, ...]
    #: The sides that look different, of `front` and `back`.
    sides: tuple[str, ...]

    @property
    def card(self) -> Card:
        card = self.after or self.before
        assert card
        return card


def differences(before: Mapping[str, str], after: Mapping[str, str]) -> tuple[Difference, ...]:
    every = (Difference(what, before.get(what, ""), after.get(what, "")) for what in {**after, **before})
    return tuple(each for each in every if each.before != each.after)


def card_changes(
    earlier: Looks, current: Looks, is_wanted: Callable[[Card], bool], advance: Advance
) -> Iterator[CardChange]:
    """In the order of the game's cards, and then the removed ones. Counts off one step for each current card."""
    former = _former_cards(earlier.game, current.game)
    for card in current.game.cards:
        old = former.get(card)
        if is_wanted(card) or (old and is_wanted(old)):
            values = differences(_values(earlier.game, old), _values(current.game, card))
            sides = changed_sides(earlier.of(old), current.of(card)) if old else ()
            if values or sides:
                yield CardChange(old, card, values, sides)
        advance(1)
    kept = set(former.values())
    for old in earlier.game.cards:
        if old not in kept and is_wanted(old):
            yield CardChange(old, None, differences(_values(earlier.game, old), {}), ())


def _former_cards(earlier: Game, game: Game) -> dict[Card, Card]:
    """What each card was: the one with its name, else its id, else all its other values, if there is just one such."""

    def substance(game: Game, card: Card) -> Hashable:
        values = {what: value for what, value in _values(game, card).items() if what not in ("name", "id")}
        return tuple(values.items()) if values.keys() - {"kind", "quantity"} else card

    keys: list[Callable[[Game, Card], Hashable]] = [
        lambda _, card: (fold(card.id), fold(card.name)),
        lambda _, card: fold(card.name),  # before the id alone, since a new card may have renumbered the rest
        lambda _, card: fold(card.id),
        substance,
    ]
    former: dict[Card, Card] = {}
    for key in keys:
        taken = set(former.values())
        old = _alone([(key(earlier, card), card) for card in earlier.cards if card not in taken])
        new = _alone([(key(game, card), card) for card in game.cards if card not in former])
        former |= {card: old[value] for value, card in new.items() if value in old}
    return former


def _alone(keyed: list[tuple[Hashable, Card]]) -> dict[Hashable, Card]:
    first, last = dict(reversed(keyed)), dict(keyed)
    return {key: card for key, card in first.items() if last[key] is card}


def _values(game: Game, card: Card | None) -> dict[str, str]:
    if card is None:
        return {}
    values = {"name": card.name, "id": card.id, "kind": card.kind, "quantity": card.quantity, **card.fields}
    if lines := game.rules_lines(card):
        values["effects"] = "\n".join(map(str, lines))
    values |= {"text": card.text, "flavor": card.flavor, "art": card.art, "icon": card.icon}
    texts = {what: text for what, value in values.items() if (text := as_text(value))}
    if card.back:
        back = _values(game, card.back)
        texts |= {
            f"{what} (back)": back.get(what, "none") for what in back | texts if back.get(what) != texts.get(what)
        }
    return texts


def as_text(value: object) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(map(as_text, value))
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {as_text(each)}" for key, each in value.items()) + "}"
    return "" if value is None else str(value) if isinstance(value, str) else written(value)
