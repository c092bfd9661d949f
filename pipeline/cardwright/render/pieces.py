"""What a job prints: which pieces, and how many of each."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from cardwright.content.model import CARD_KEYS, Card, Deck, Game
from cardwright.content.names import fold, slug
from cardwright.diagnostics import UserError, did_you_mean, listed
from cardwright.render.faces.templates.card_values import words_of, written

#: How many copies of each piece, in the order of printing.
Pieces = Mapping[Card, int]
MOST_PIECES = 50_000
_RANGE = re.compile(r"(-?\d+(?:\.\d+)?)?\.\.(-?\d+(?:\.\d+)?)?")


def listed_pieces(game: Game, deck: Deck | None) -> Pieces:
    """A deck's list, or `quantity` of each of the game's pieces, whether or not they are printed."""
    if deck is None:
        return {card: card.quantity for card in game.cards}
    copies: Counter[Card] = Counter()
    for entry in deck.entries:
        if entry.card:
            copies[entry.card] += entry.count
    return copies


def printed_pieces(game: Game, deck: Deck | None) -> Pieces:
    pieces = listed_pieces(game, deck)
    return {card: count for card, count in pieces.items() if count and game.kinds[card.kind].printed}


def only(pieces: Pieces, wanted: Iterable[str]) -> Pieces:
    """The pieces that have any of these names, ids, kinds or values. Raises UserError for a word that picks none."""
    chosen: set[Card] = set()
    for word in wanted:
        found = [card for card in pieces if fold(word) in map(fold, _handles(card))]
        if not found and "=" in word:
            found = _with_value(pieces, *(part.strip() for part in word.split("=", 1)))
        if not found:
            near = did_you_mean(word, (handle for card in pieces for handle in _handles(card)))
            hint = near or "give `--only` once for each, and see that its `quantity` is not 0"
            raise UserError("print/unknown-piece", f"no piece in this job has the name, id or kind `{word}`", hint=hint)
        chosen.update(found)
    return {card: count for card, count in pieces.items() if card in chosen}


def _with_value(cards: Iterable[Card], typed_field: str, wanted: str) -> list[Card]:
    """`wanted` is a value, one word of a list, a range such as `1..3`, or nothing for a field that is left out."""
    names = {name: None for card in cards for name in (*card.fields, *CARD_KEYS) if name != "back"}
    field = next((name for name in names if slug(name) == slug(typed_field)), None)
    if field is None:
        hint = did_you_mean(typed_field, names) or f"use {listed((f'`{name}`' for name in names), 'or')}"
        raise UserError("print/unknown-piece", f"no piece in this job has a field `{typed_field}`", hint=hint)
    values = {card: card.value(field) for card in cards if field in card.fields or field in CARD_KEYS}
    found = [card for card, value in values.items() if _matches(value, wanted)]
    if not found:
        known = dict.fromkeys(word for value in values.values() for word in words_of(value))
        hint = did_you_mean(wanted, known) or f"its values are {listed(f'`{word[:40]}`' for word in known) or 'empty'}"
        raise UserError("print/unknown-piece", f"no piece in this job has `{wanted}` as its `{field}`", hint=hint)
    return found


def _matches(value: object, wanted: str) -> bool:
    if isinstance(value, int | float) and (limits := _RANGE.fullmatch(wanted)):
        return float(limits[1] or "-inf") <= value <= float(limits[2] or "inf")
    words = (*words_of(value), written(value)) if isinstance(value, bool) else words_of(value)
    return fold(wanted) in map(fold, words or [""])


def check_amount(pieces: Pieces) -> None:
    """Refuse an empty job, and an absurd one before any work is done."""
    total = sum(pieces.values())
    if not total:
        hint = "a piece is left out if its `quantity` is 0 or its kind has `printed: false`"
        raise UserError("print/nothing", "there are no pieces to print", hint=hint)
    if total > MOST_PIECES:
        card = max(pieces, key=pieces.__getitem__)
        place = card.origin.place("quantity") if pieces[card] == card.quantity > 1 else None
        message = f"this job has {total:,} pieces, and the limit is {MOST_PIECES:,}"
        hint = f"`{card.name}` has the most copies, {pieces[card]:,}: lower that, or take a part with `--only`"
        raise UserError("print/too-many-pieces", message, place, hint)


def _handles(card: Card) -> tuple[str, ...]:
    return card.name, written(card.name), card.id, card.kind
