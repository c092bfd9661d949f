"""The point of a picture that cropping keeps in sight."""

import re

from cardwright.content.values import Invalid
from cardwright.render.faces.geometry import Box, Point

_ACROSS, _DOWN = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}
_SHARE = re.compile(r"(100|\d\d?(?:\.\d+)?)%", re.ASCII)


def read_focus(text: str) -> Point:
    """`top left` or `30% 20%`, as shares of the width and height from the top left. Raises Invalid."""
    words = text.lower().replace(",", " ").split()
    shares = [float(found[1]) / 100 for word in words if (found := _SHARE.fullmatch(word))]
    if len(shares) == len(words) == 2:
        return shares[0], shares[1]
    across, down = ([side[word] for word in words if word in side] for side in (_ACROSS, _DOWN))
    if len(across) > 1 or len(down) > 1 or not {*_ACROSS, *_DOWN, "center", "middle"}.issuperset(words):
        hint = "write `top`, `bottom`, `left` or `right`, or how far across and down the point is, as in `30% 20%`"
        raise Invalid(f"`{text}` is not a point of a picture", hint, code="bad-focus")
    return (*across, 0.5)[0], (*down, 0.5)[0]


def focused(window: Box, width: float, height: float, focus: Point) -> Box:
    """Where a picture goes so that its focus is as near the window's middle as can be."""
    x, y = window.middle
    left = _between(x - focus[0] * width, window.x, window.right - width)
    low = _between(y - (1 - focus[1]) * height, window.y, window.top - height)
    return Box(left, low, width, height)


def _between(value: float, one: float, other: float) -> float:
    return sorted((value, one, other))[1]
