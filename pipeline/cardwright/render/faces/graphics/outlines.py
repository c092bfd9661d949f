"""The named shapes, as PDF path operators."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, hypot, pi, sin

from cardwright.render.faces.geometry import MM, Box, Point, numbers
from cardwright.render.faces.graphics.svg_path import trace

#: How far along its tangent the control point of a quarter circle lies.
_ROUND = 0.5523
_SAFE_ZONE, _SAFE_SHARE = 3.175 * MM, 0.05
_SHIELD = "M.5 0Q.75 .1 1 .1V.52C1 .78 .74 .92 .5 1C.26 .92 0 .78 0 .52V.1Q.25 .1 .5 0Z"


def polygon(points: Iterable[Point]) -> str:
    return " ".join(f"{numbers(x, y)} {'l' if index else 'm'}" for index, (x, y) in enumerate(points)) + " h"


def _rounded(box: Box, across: float, up: float) -> str:
    left, low, right, top = box.x, box.y, box.right, box.top
    near_x, near_y = across * (1 - _ROUND), up * (1 - _ROUND)
    return (
        f"{numbers(left + across, low)} m {numbers(right - across, low)} l "
        f"{numbers(right - near_x, low, right, low + near_y, right, low + up)} c {numbers(right, top - up)} l "
        f"{numbers(right, top - near_y, right - near_x, top, right - across, top)} c {numbers(left + across, top)} l "
        f"{numbers(left + near_x, top, left, top - near_y, left, top - up)} c {numbers(left, low + up)} l "
        f"{numbers(left, low + near_y, left + near_x, low, left + across, low)} c h"
    )


def disc(x: float, y: float, radius: float) -> str:
    return _rounded(Box(x, y, 0, 0).grown(radius), radius, radius)


def hexagon(box: Box) -> list[Point]:
    """Its corners, anticlockwise. It stands on a point if the box is taller than wide."""
    shares = [(0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5)]
    if box.height > box.width:
        shares = [(up, across) for across, up in reversed(shares)]
    return [(box.x + across * box.width, box.y + up * box.height) for across, up in shares]


def star(box: Box, points: int = 5, waist: float = 0.45) -> list[Point]:
    x, y = box.middle
    rays = ((step * pi / points, waist / 2 if step % 2 else 0.5) for step in range(2 * points))
    return [(x + sin(angle) * reach * box.width, y + cos(angle) * reach * box.height) for angle, reach in rays]


@lru_cache(maxsize=1024)
def outline(shape: str, box: Box, radius: float = 0) -> str:
    x, y = box.middle
    match shape:
        case "circle":
            return disc(x, y, min(box.width, box.height) / 2)
        case "ellipse":
            return _rounded(box, box.width / 2, box.height / 2)
        case "hexagon":
            return polygon(hexagon(box))
        case "diamond":
            return polygon([(x, box.y), (box.right, y), (x, box.top), (box.x, y)])
        case "star":
            return polygon(star(box))
        case "shield":
            return trace(_SHIELD, box.x, box.top, box.width, box.height)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius) if radius else f"{numbers(*box)} re"


def _normals(corners: Sequence[Point]) -> list[Point]:
    """The outward direction of the side that starts at each corner."""
    sides = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(corners, [*corners[1:], corners[0]], strict=True)]
    return [(up / hypot(across, up), -across / hypot(across, up)) for across, up in sides]


@lru_cache(maxsize=256)
def cut_line(shape: str, width: float, height: float, bleed: float = 0) -> str:
    """The edge of a piece whose lower left is at the origin, moved out by `bleed`."""
    box = Box(0, 0, width, height)
    if shape != "hexagon":
        return outline("ellipse" if shape == "circle" else shape, box.grown(bleed))
    corners = hexagon(box)
    normals = _normals(corners)
    moved = []
    for (x, y), a, b in zip(corners, [normals[-1], *normals[:-1]], normals, strict=True):
        reach = bleed / (1 + a[0] * b[0] + a[1] * b[1])
        moved.append((x + (a[0] + b[0]) * reach, y + (a[1] + b[1]) * reach))
    return polygon(moved)


def safe_margin(width: float, height: float) -> float:
    """How far inside the cut text should stay: 1/8 in, or less on a small piece."""
    return min(_SAFE_ZONE, _SAFE_SHARE * min(width, height))


def clearance(shape: str, width: float, height: float, point: Point) -> float:
    """How far inside the cut a point lies."""
    x, y = point
    if shape == "circle":
        return (1 - hypot(2 * x / width - 1, 2 * y / height - 1)) * min(width, height) / 2
    if shape == "hexagon":
        corners = hexagon(Box(0, 0, width, height))
        return min((c[0] - x) * n[0] + (c[1] - y) * n[1] for c, n in zip(corners, _normals(corners), strict=True))
    return min(x, y, width - x, height - y)
