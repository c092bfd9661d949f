"""Rows of equal pieces: abutting for rectangles, nested like a honeycomb for round and hexagonal ones."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.content.game.game_file import Kind
from cardwright.render.faces.geometry import MM, Point
from cardwright.render.sheets.paper import TOLERANCE, Area, Slot

#: Room for scissors between pieces that cannot share a straight cut.
_SCISSORS = 1.5 * MM


class Cut(NamedTuple):
    """The size and shape of a finished piece."""

    width: float
    height: float
    shape: str

    @classmethod
    def of(cls, kind: Kind) -> "Cut":
        return cls(kind.size[0] * MM, kind.size[1] * MM, kind.shape)


@dataclass(frozen=True)
class Lattice:
    """One way to repeat a piece. A cell is the piece with its bleed and its share of any gap."""

    cut: Cut
    turned: bool
    #: A cell's size along its row, and across it.
    along: float
    across: float
    #: The step from row to row. If it is less than a cell, every second row is shifted by half a cell.
    step: float
    #: Whether the rows run down the page.
    downwards: bool = False

    def rows(self, room: Area) -> list[int]:
        """How many pieces each row holds in `room`."""
        length, depth = self._swapped(room.width, room.height)
        count = math.floor((depth - self.across + TOLERANCE) / self.step) + 1
        rows = [math.floor((length - self._shift(row) + TOLERANCE) / self.along) for row in range(count)]
        return rows if all(size > 0 for size in rows) else []

    def capacity(self, room: Area) -> int:
        return sum(self.rows(room))

    def extent(self, rows: list[int]) -> Point:
        """The width and height that `rows` take."""
        length = max(self._shift(row) + size * self.along for row, size in enumerate(rows))
        return self._swapped(length, self.across + (len(rows) - 1) * self.step)

    def slots(self, rows: list[int], left: float, top: float) -> Iterator[Slot]:
        for row, size in enumerate(rows):
            for cell in range(size):
                x, y = self._swapped(self._shift(row) + (cell + 0.5) * self.along, self.across / 2 + row * self.step)
                yield Slot(left + x, top - y, 90 * self.turned)

    def _shift(self, row: int) -> float:
        return self.along / 2 if row % 2 and self.step < self.across else 0

    def _swapped(self, first: float, second: float) -> Point:
        """Between the page's axes and the rows'."""
        return (second, first) if self.downwards else (first, second)


def lattices(cut: Cut, bleed: float) -> Iterator[Lattice]:
    """Every way to repeat `cut`, the plainest first."""
    if cut.shape == "rectangle":
        width, height = cut.width + 2 * bleed, cut.height + 2 * bleed
    else:
        scale = 1 + (bleed + _SCISSORS / 2) / _inradius(cut)
        width, height = cut.width * scale, cut.height * scale
    for turned, wide, high in ((False, width, height), (True, height, width)):
        yield Lattice(cut, turned, wide, high, high)
        # A hexagon nests only in the direction of its points, and has them at top and bottom if it is taller than wide.
        points_up = (cut.height > cut.width) != turned
        nesting = math.sqrt(3) / 2 if cut.shape == "circle" else 3 / 4
        if cut.shape == "circle" or (cut.shape == "hexagon" and points_up):
            yield Lattice(cut, turned, wide, high, high * nesting)
        if cut.shape == "circle" or (cut.shape == "hexagon" and not points_up):
            yield Lattice(cut, turned, high, wide, wide * nesting, downwards=True)


def _inradius(cut: Cut) -> float:
    """From the centre to the nearest edge. Scaling by `1 + d / inradius` moves every edge out by at least d."""
    short, long = sorted((cut.width / 2, cut.height / 2))
    return short if cut.shape == "circle" else min(short, short * long / math.hypot(short, long / 2))
