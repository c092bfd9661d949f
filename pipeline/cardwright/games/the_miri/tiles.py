"""The row of Conflict Tiles, whose faces carry the limits."""

from typing import NamedTuple

from cardwright.content.model import Card, Game
from cardwright.diagnostics import UserError

#: How many tiles show their Miri face at the start.
STARTING_MIRI_TILES = 2


class Tile(NamedTuple):
    influences: int  # on the Miri face
    hand: int  # on the Ichor face


def check_sides(tile: Card) -> None:
    """Raises UserError unless the tile can be turned from one force to the other."""
    if not tile.back or {tile.fields["side"], tile.back.fields["side"]} != {"miri", "ichor"}:
        message = f"`{tile.name}` needs one `miri` face and one `ichor` face"
        hint = "give it `side: miri`, and `back: {side: ichor}`"
        raise UserError("card/tile-sides", message, tile.origin.place("side"), hint)


def read_tiles(game: Game) -> tuple[Tile, ...]:
    """The tiles in order. Raises UserError if they make no row to play on."""
    pieces = [card for card in game.cards if card.kind == "tile" and card.quantity]
    numbered = {card.fields["number"]: card for card in pieces}
    numbers = range(1, len(pieces) + 1)
    if len(pieces) <= STARTING_MIRI_TILES or numbered.keys() != set(numbers):
        message = f"the rules need {STARTING_MIRI_TILES + 1} or more Conflict Tiles, numbered from 1 with no gap"
        hint = "give each piece of kind `tile` its own `number`"
        raise UserError("game/unplayable", message, game.origin.place("kinds", "tile", key=True), hint)
    return tuple(_read_tile(numbered[number]) for number in numbers)


def _read_tile(tile: Card) -> Tile:
    check_sides(tile)
    faces = {face.fields["side"]: face.fields for face in (tile, tile.back) if face}
    return Tile(faces["miri"]["influences"], faces["ichor"]["hand"])
