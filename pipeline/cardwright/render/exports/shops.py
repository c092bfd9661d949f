"""What print-on-demand shops ask for, and how a face sits on a shop's page or picture."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems, listed
from cardwright.render.faces.face import Face
from cardwright.render.faces.geometry import MM, Point
from cardwright.render.pictures import Shot, check_pixels
from cardwright.render.sheets.lattice import Cut

INCH = 72
#: The ink limit where no shop gives one, in per cent. Every press can take it.
USUAL_INK_LIMIT = 240
#: A card this close to one of a shop's sizes is made on that stock.
_NEARLY = 1 * MM


@dataclass(frozen=True)
class Shop:
    name: str
    #: In points.
    bleed: float
    #: The width and height of its finished cards, in inches.
    stocks: tuple[Point, ...]
    #: Whether its PDF is PDF/X-1a, and whether each card's back comes before its front.
    cmyk: bool = False
    back_first: bool = False

    def stock(self, cut: Cut) -> Point | None:
        """The nearest of its sizes, in points and lying as the piece does, if any is near."""
        stocks = [(short * INCH, long * INCH) for short, long in self.stocks]
        if cut.width > cut.height:
            stocks = [(long, short) for short, long in stocks]
        gap, nearest = min((max(abs(w - cut.width), abs(h - cut.height)), (w, h)) for w, h in stocks)
        return nearest if gap <= _NEARLY and cut.shape == "rectangle" else None


_POKER, _BRIDGE, _TAROT, _MINI, _SQUARE = (2.5, 3.5), (2.25, 3.5), (2.75, 4.75), (1.75, 2.5), (3.5, 3.5)
#: 63 × 88 mm, as the shops round it.
_EURO_POKER = (2.48, 3.46)
SHOPS = {
    "drivethrucards": Shop(
        "DriveThruCards", INCH / 8, (_POKER, _EURO_POKER, _BRIDGE, _TAROT, (1.625, 2.5)), cmyk=True, back_first=True
    ),
    "thegamecrafter": Shop("The Game Crafter", INCH / 8, (_POKER, _BRIDGE, _TAROT, _MINI, _SQUARE, (1.25, 1.75))),
    "makeplayingcards": Shop("MakePlayingCards", INCH * 0.12, (_POKER, _EURO_POKER, _BRIDGE, _TAROT, _MINI)),
}


@dataclass(frozen=True)
class Framing:
    """A face is centred on the shop's nearest stock, unstretched, and a wide one is turned upright."""

    dpi: int
    bleed: float
    shop: Shop | None = None

    def trim(self, face: Face) -> Point:
        """The size that is cut out, before any turn."""
        return (self.shop and self.shop.stock(Cut(face.width, face.height, face.shape))) or (face.width, face.height)

    def turn(self, face: Face, *, back: bool) -> int:
        """Degrees anticlockwise. A back turns the other way, so that its top lies behind the front's."""
        is_wide = self.shop and face.shape == "rectangle" and face.width > face.height
        return (-90 if back else 90) if is_wide else 0

    def shot(self, face: Face) -> Shot:
        width, height = (max(1, round((length + 2 * self.bleed) * self.dpi / 72)) for length in self.trim(face))
        return Shot(face, (width, height), self.dpi / 72, self.bleed)

    def check_pixels(self, game: Game, cards: Iterable[Card]) -> None:
        for card in cards:
            cut = Cut.of(game.kinds[card.kind])
            width, height = ((length + 2 * self.bleed) * self.dpi / 72 for length in cut[:2])
            check_pixels(width, height, f"`{card.name}`")


def warn_of_sizes(shop: Shop, game: Game, cards: Iterable[Card], problems: Problems) -> None:
    """A shop takes one PDF for each size of card, and only in the sizes that it cuts."""
    stocks: dict[tuple[float, ...], str] = {}
    for kind in dict.fromkeys(card.kind for card in cards):
        if stock := shop.stock(Cut.of(game.kinds[kind])):
            stocks.setdefault(tuple(sorted(stock)), kind)
        else:
            sizes = listed((f"{w * INCH / MM:.1f} × {h * INCH / MM:.1f}" for w, h in shop.stocks), "or")
            message = f"`{kind}` is not a card of a size that is known for {shop.name}, so it keeps its own size"
            hint = f"compare it with the shop's template, or give it a `size` of {sizes} mm"
            problems.warning("export/shop-size", message, game.origin.place("kinds", kind, key=True), hint)
    if len(stocks) > 1:
        message = f"{listed(f'`{kind}`' for kind in stocks.values())} differ in size, and a shop's deck has one size"
        problems.warning("export/shop-size", message, hint="export each size by itself, with `--only` and its kind")
