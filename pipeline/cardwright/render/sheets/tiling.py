"""A piece that is larger than a page, split into parts that overlap."""

import math
from dataclasses import dataclass
from string import ascii_uppercase

from cardwright.render.faces.geometry import MM
from cardwright.render.sheets.lattice import Cut
from cardwright.render.sheets.paper import TOLERANCE, Area, Setup, Slot

#: How much of the piece two neighbouring parts both show. Their seam runs down the middle of it.
OVERLAP = 10 * MM
#: The strip at the head of each page that says which part it is.
KEY_HEIGHT = 13 * MM


@dataclass(frozen=True)
class Part:
    """One page's share of a piece. Rows count from the top."""

    cut: Cut
    column: int
    row: int
    columns: int
    rows: int
    #: The part of the page on which the piece shows.
    window: Area
    #: Where the whole piece lies; most of it is off the page.
    slot: Slot

    @property
    def name(self) -> str:
        return part_name(self.column, self.row)

    @property
    def kept(self) -> Area:
        """What shows of the window once the parts are joined: up to each seam."""
        left, bottom, right, top = self.window
        half = OVERLAP / 2
        return Area(
            left + half * (self.column > 0),
            bottom + half * (self.row < self.rows - 1),
            right - half * (self.column < self.columns - 1),
            top - half * (self.row > 0),
        )


def part_name(column: int, row: int) -> str:
    return f"{ascii_uppercase[column]}{row + 1}"


def parts(cut: Cut, setup: Setup, footer: float) -> list[Part]:
    """Equal parts on the fewest pages, in reading order."""
    room = setup.printable.less("bottom", footer).less("top", KEY_HEIGHT)
    width, height = cut.width + 2 * setup.bleed, cut.height + 2 * setup.bleed
    ways = [_split(cut, room, width, height, 0), _split(cut, room, height, width, 90)]
    return min(ways, key=len)


def _split(cut: Cut, room: Area, width: float, height: float, angle: int) -> list[Part]:
    columns, step_x = _steps(width, room.width)
    rows, step_y = _steps(height, room.height)
    left = room.left + (room.width - step_x - OVERLAP) / 2
    top = room.top - (room.height - step_y - OVERLAP) / 2
    window = Area(left, top - step_y - OVERLAP, left + step_x + OVERLAP, top)
    x, y = left + width / 2, top - height / 2
    return [
        Part(cut, column, row, columns, rows, window, Slot(x - column * step_x, y + row * step_y, angle))
        for row in range(rows)
        for column in range(columns)
    ]


def _steps(length: float, room: float) -> tuple[int, float]:
    """How many pages `length` takes, and how far it moves from each to the next."""
    count = max(1, math.ceil((length - OVERLAP - TOLERANCE) / (room - OVERLAP)))
    return count, (length - OVERLAP) / count
