"""What a job prints: which pieces, and how many of each."""

from collections import Counter
from collections.abc import Iterable, Mapping

from cardwright.content.model import Card, Deck, Game
from cardwright.content.names import fold
from cardwright.diagnostics import Refusal, did_you_mean
from cardwright.render.faces.templates.card_values import written

#: How many copies of each piece, in the order of printing.
Pieces = Mapping[Card, int]
MOST_PIECES = 50_000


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
    """The pieces that have any of these names, ids or kinds. Raises Refusal for a word that picks none."""
    chosen: set[Card] = set()
    for word in wanted:
        found = [card for card in pieces if fold(word) in map(fold, _handles(card))]
        if not found:
            near = did_you_mean(word, (handle for card in pieces for handle in _handles(card)))
            hint = near or "give `--only` once for each, and see that its `quantity` is not 0"
            raise Refusal("print/unknown-piece", f"no piece in this job has the name, id or kind `{word}`", hint=hint)
        chosen.update(found)
    return {card: count for card, count in pieces.items() if card in chosen}


def check_amount(pieces: Pieces) -> None:
    """Refuse an empty job, and an absurd one before any work is done."""
    total = sum(pieces.values())
    if not total:
        hint = "a piece is left out if its `quantity` is 0 or its kind has `printed: false`"
        raise Refusal("print/nothing", "there are no pieces to print", hint=hint)
    if total > MOST_PIECES:
        card = max(pieces, key=pieces.__getitem__)
        place = card.origin.place("quantity") if pieces[card] == card.quantity > 1 else None
        message = f"this job has {total:,} pieces, and the limit is {MOST_PIECES:,}"
        hint = f"`{card.name}` has the most copies, {pieces[card]:,}: lower that, or take a part with `--only`"
        raise Refusal("print/too-many-pieces", message, place, hint)


def _handles(card: Card) -> tuple[str, ...]:
    return card.name, written(card.name), card.id, card.kind
