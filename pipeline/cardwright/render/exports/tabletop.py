"""A saved object for Tabletop Simulator, and the sheets of pictures that it refers to."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from cardwright.content.model import Card, Deck, Game
from cardwright.render.exports.backs import kinds_with_varied_backs
from cardwright.render.exports.data import rules_text
from cardwright.render.faces.assets import digest
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.job import Advance, Progress
from cardwright.render.pictures import Shot, png, take
from cardwright.render.pieces import Pieces
from cardwright.render.sheets.lattice import Cut
from cardwright.render.sheets.plan import Side

_MOST_COLUMNS, _MOST_ROWS = 10, 7
#: The last slot is what other players see of a card in a hand.
_PER_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1
_MOST_PIXELS = 4096
_DPI = 300
_GROUND = (40, 40, 40)
_SHAPES = {"rectangle": 0, "hexagon": 3, "circle": 4}
#: A card of this height has scale 1, and is about this many of the table's units high.
_CARD_HEIGHT, _CARD_UNITS = 88 * MM, 3.1


@dataclass
class _Pile:
    """Pieces that are one stack on the table: they have one size, and backs that are alike or from one template."""

    cut: Cut
    two_faced: bool
    #: Whether each piece has a back of its own, which a two-faced one always has.
    unique_backs: bool
    copies: dict[Card, int] = field(default_factory=dict)


class Tabletop:
    def __init__(self, game: Game, renderer: FaceRenderer, folder: Path, stem: str, base_url: str) -> None:
        self._game, self._renderer, self._folder, self._stem = game, renderer, folder, stem
        self._base_url = base_url.rstrip("/")
        self._sheets = 0

    def write(self, pieces: Pieces, deck: Deck | None, progress: Progress) -> None:
        """Write `<stem>.json` and its pictures."""
        title = deck.name if deck else self._game.name
        objects, x = [], 0.0
        with progress(len(pieces), "Exporting") as advance:
            piles = self._piles(pieces)
            for pile in piles:
                kinds = ", ".join(dict.fromkeys(card.kind for card in pile.copies))
                width = pile.cut.width / _CARD_HEIGHT * _CARD_UNITS
                objects.append(self._object(pile, f"{title}: {kinds}" if piles[1:] else title, x + width / 2, advance))
                x += width + 1
        note = "\n".join(filter(None, (self._game.spec.notice, self._renderer.credit)))
        saved = {"SaveName": title, "Note": note, "ObjectStates": objects}
        (self._folder / f"{self._stem}.json").write_bytes(json.dumps(saved, ensure_ascii=False, indent=2).encode())

    def _piles(self, pieces: Pieces) -> list[_Pile]:
        piles: dict[object, _Pile] = {}
        kinds = self._game.kinds
        varied = {kinds[kind].back for kind in kinds_with_varied_backs(self._game, pieces)}
        for card, count in pieces.items():
            cut, template = Cut.of(kinds[card.kind]), kinds[card.kind].back
            if card.back:
                back = "two-faced", card.kind
            elif template and template in varied:
                back = "template", template
            else:
                back = "look", self._renderer.back(card).fingerprint
            piles.setdefault((cut, back), _Pile(cut, bool(card.back), back[0] != "look")).copies[card] = count
        return list(piles.values())

    def _object(self, pile: _Pile, name: str, x: float, advance: Advance) -> dict[str, Any]:
        scale = round(pile.cut.height / _CARD_HEIGHT, 3)
        stacked = sum(pile.copies.values()) > 1
        transform = {
            "posX": round(x, 3),
            "posY": 1,
            "posZ": 0,
            "rotX": 0,
            "rotY": 180,
            "rotZ": 180 if stacked and not pile.two_faced else 0,
            "scaleX": scale,
            "scaleY": 1,
            "scaleZ": scale,
        }
        # A face-down piece hides its name and text, which is wrong where both faces are public.
        shared: dict[str, Any] = {"Transform": transform, "HideWhenFaceDown": not pile.two_faced}
        cards = [card | shared for card in self._cards(pile, advance)]
        if not stacked:
            return cards[0] | {"Name": "CardCustom"}
        return {
            "Name": "DeckCustom",
            **shared,
            "Nickname": name,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }

    def _cards(self, pile: _Pile, advance: Advance) -> Iterator[dict[str, Any]]:
        distinct = list(pile.copies)
        for start in range(0, len(distinct), _PER_SHEET):
            cards = distinct[start : start + _PER_SHEET]
            self._sheets += 1
            sheet = self._write_sheet(pile, cards)
            for slot, card in enumerate(cards):
                described = {
                    "Name": "Card",
                    "Nickname": card.name,
                    "Description": "\n".join(filter(None, (rules_text(self._game, card), card.text))),
                    "CardID": self._sheets * 100 + slot,
                    "CustomDeck": {str(self._sheets): sheet},
                }
                yield from [described] * pile.copies[card]
            advance(len(cards))

    def _write_sheet(self, pile: _Pile, cards: list[Card]) -> dict[str, Any]:
        # A lone piece, such as a board, has its whole picture to itself.
        grid = (1, 1) if len(cards) == 1 else _grid(len(cards) + 1)
        backs, back_grid = (cards, grid) if pile.unique_backs else (cards[:1], (1, 1))
        return {
            "FaceURL": self._write_picture("fronts", pile.cut, [Side(card) for card in cards], grid),
            "BackURL": self._write_picture("backs", pile.cut, [Side(card, back=True) for card in backs], back_grid),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": not pile.two_faced or len(cards) == 1,
            "UniqueBack": pile.unique_backs,
            "Type": _SHAPES[pile.cut.shape],
        }

    def _write_picture(self, what: str, cut: Cut, sides: list[Side], grid: tuple[int, int]) -> str:
        """Returns its URL."""
        columns, rows = grid
        scale = min(_DPI / 72, _MOST_PIXELS // columns / cut.width, _MOST_PIXELS // rows / cut.height)
        width, height = round(cut.width * scale), round(cut.height * scale)
        sheet = Image.new("RGB", (columns * width, rows * height), _GROUND)
        for slot, picture in enumerate(take(Shot(side.face(self._renderer), (width, height), scale) for side in sides)):
            mask = picture if picture.mode == "RGBA" else None
            sheet.paste(picture, (slot % columns * width, slot // columns * height), mask)
        # The game keeps a picture for good under its address, so a sheet that looks different needs another name.
        look = digest(b"%d " % sheet.width + sheet.tobytes())[:10]
        name = f"{self._stem}_{self._sheets}-{what}-{look}.png"
        (self._folder / name).write_bytes(png(sheet, scale * 72))
        return f"{self._base_url}/{quote(name)}"


def _grid(slots: int) -> tuple[int, int]:
    """Columns and rows, at least two of each, that give a sheet of cards about as wide as it is high."""
    columns = min(_MOST_COLUMNS, max(2, math.ceil(math.sqrt(slots * _MOST_COLUMNS / _MOST_ROWS))))
    return columns, max(2, math.ceil(slots / columns))
