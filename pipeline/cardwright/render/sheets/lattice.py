"""Rows of equal pieces: abutting for rectangles, nested like a honeycomb for round and hexagonal ones."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.content.game_file import Kind
from cardwright.render.faces.geometry import MM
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
    cell_width: float
    cell_height: float
    #: The step from row to row. If it is less than a cell, every second row is shifted by half a cell.
    row_step: float

    @property
    def shift(self) -> float:
        return self.cell_width / 2 if self.row_step < self.cell_height else 0

    def rows(self, room: Area) -> list[int]:
        """How many pieces each row holds in `room`, from the top."""
        count = math.floor((room.height - self.cell_height + TOLERANCE) / self.row_step) + 1
        rows = [math.floor((room.width - row % 2 * self.shift + TOLERANCE) / self.cell_width) for row in range(count)]
        return rows if all(size > 0 for size in rows) else []

    def capacity(self, room: Area) -> int:
        return sum(self.rows(room))

    def extent(self, rows: list[int]) -> tuple[float, float]:
        """The width and height that `rows` take."""
        width = max(size * self.cell_width + row % 2 * self.shift for row, size in enumerate(rows))
        return width, self.cell_height + (len(rows) - 1) * self.row_step

    def slots(self, rows: list[int], left: float, top: float) -> Iterator[Slot]:
        for row, size in enumerate(rows):
            y = top - self.cell_height / 2 - row * self.row_step
            for column in range(size):
                yield Slot(left + row % 2 * self.shift + (column + 0.5) * self.cell_width, y, 90 * self.turned)


def lattices(cut: Cut, bleed: float) -> Iterator[Lattice]:
    """Every way to repeat `cut`, the plainest first."""
    if cut.shape == "rectangle":
        width, height = cut.width + 2 * bleed, cut.height + 2 * bleed
    else:
        scale = 1 + (bleed + _SCISSORS / 2) / _inradius(cut)
        width, height = cut.width * scale, cut.height * scale
    for turned, across, down in ((False, width, height), (True, height, width)):
        yield Lattice(cut, turned, across, down, down)
        if cut.shape == "circle":
            yield Lattice(cut, turned, across, down, down * math.sqrt(3) / 2)
        elif cut.shape == "hexagon" and turned != _stands_on_a_point(cut):
            yield Lattice(cut, turned, across, down, down * 3 / 4)


def _stands_on_a_point(cut: Cut) -> bool:
    return cut.height > cut.width


def _inradius(cut: Cut) -> float:
    """From the centre to the nearest edge. Scaling by `1 + d / inradius` moves every edge out by at least d."""
    short, long = sorted((cut.width / 2, cut.height / 2))
    return short if cut.shape == "circle" else min(short, short * long / math.hypot(short, long / 2))
