"""The page, and the choices of a print job. Lengths are in points, from the page's lower left corner.

Every page is upright and pieces are turned on it, so that one duplex setting is right for a whole file.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, Self

from cardwright.render.faces.geometry import MM, Point

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
#: What home printers cannot reach at each edge.
MARGIN = 6.35 * MM
#: The bleed that print shops ask for: 1/8 in.
USUAL_BLEED_MM = 3.175
#: Lets nine poker cards fill Letter's printable height exactly, whatever the rounding.
TOLERANCE = 1e-6

Layout = Literal["fronts", "duplex", "gutterfold"]
Flip = Literal["long", "short"]
Edge = Literal["bottom", "left", "top", "right"]


class Area(NamedTuple):
    """A part of the page, by its edges."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def less(self, edge: Edge, depth: float) -> Self:
        """What remains when a strip is taken off one edge."""
        inwards = depth if edge in ("left", "bottom") else -depth
        return self._replace(**{edge: getattr(self, edge) + inwards})


class Slot(NamedTuple):
    """Where a face goes: its centre, and how far it is turned anticlockwise, in degrees."""

    x: float
    y: float
    angle: int = 0


class Mirror(Enum):
    """How the sheet is turned over or folded."""

    COLUMNS = "about its upright centre line"
    ROWS = "about its level centre line"

    def behind(self, slot: Slot, page: Point) -> Slot:
        """The slot that ends up behind `slot`, with its top at the same end of the piece."""
        if self is Mirror.COLUMNS:
            return Slot(page[0] - slot.x, slot.y, -slot.angle % 360)
        return Slot(slot.x, page[1] - slot.y, (180 - slot.angle) % 360)


@dataclass(frozen=True)
class Setup:
    """How a job is laid on paper."""

    paper: str = "a4"
    layout: Layout = "fronts"
    #: The edge about which the printer turns a duplex sheet over.
    flip: Flip = "long"
    bleed: float = 0.0
    #: How far duplex backs move to the right and up, on their own side of the sheet.
    offset: Point = (0.0, 0.0)

    @property
    def page(self) -> Point:
        return PAPERS[self.paper]

    @property
    def printable(self) -> Area:
        return Area(0, 0, *self.page).grown(-MARGIN)

    def overleaf(self, slot: Slot) -> Slot:
        """The slot on the back of a duplex sheet that lies behind `slot`."""
        x, y, angle = (Mirror.COLUMNS if self.flip == "long" else Mirror.ROWS).behind(slot, self.page)
        return Slot(x + self.offset[0], y + self.offset[1], angle)
