"""Boxes and transforms on the page: in points, with y upwards."""

from math import cos, radians, sin
from typing import NamedTuple

MM = 72 / 25.4
#: How far whatever touches the cut is drawn beyond it.
MOST_BLEED = 10 * MM
Point = tuple[float, float]


def numbers(*values: float) -> str:
    """As PDF operands, to a hundredth of a point."""
    return " ".join([f"{value:.2f}" for value in values])


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.top), (self.x, self.top)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def centred(self, width: float, height: float) -> "Box":
        """A box of another size with the same middle."""
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)


class Move(NamedTuple):
    """A turn by `degrees` clockwise about a point, and then a shift."""

    degrees: float = 0
    about: Point = (0, 0)
    shift: Point = (0, 0)

    def __call__(self, point: Point) -> Point:
        across, up = point[0] - self.about[0], point[1] - self.about[1]
        c, s = cos(radians(self.degrees)), sin(radians(self.degrees))
        return self.about[0] + self.shift[0] + across * c + up * s, self.about[1] + self.shift[1] - across * s + up * c

    def __str__(self) -> str:
        """As a PDF operator."""
        c, s = cos(radians(self.degrees)), sin(radians(self.degrees))
        return f"{c:.5f} {-s:.5f} {s:.5f} {c:.5f} {numbers(*self((0, 0)))} cm"


def placed(x: float, y: float, scale: float, flip: bool = False) -> str:
    """The PDF operator that puts the origin at a point, and scales about it."""
    return f"{-scale if flip else scale:.4f} 0 0 {scale:.4f} {x:.2f} {y:.2f} cm"
