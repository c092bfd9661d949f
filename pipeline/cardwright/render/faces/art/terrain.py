"""The land in generated pictures: strips of skyline, in a space where the picture is about 100 high."""

from collections.abc import Callable, Iterator
from functools import cache
from math import pi, sin
from random import Random

from cardwright.render.faces.geometry import Point

#: A strip runs this far to each side of the origin; its ground is at 0.
REACH = 260
_DEEP = 400


def _points(points: Iterator[Point] | list[Point]) -> str:
    return " ".join(f"{x:.1f} {y:.1f} l" for x, y in points)


def _spans(luck: Random, least: float, most: float) -> Iterator[tuple[float, float]]:
    """The left and the width of stretches that cover the strip."""
    x = float(-REACH)
    while x < REACH:
        yield x, (width := luck.uniform(least, most))
        x += width


def _curve(x: float, y: float, to_x: float, to_y: float, ease: tuple[float, float] = (0.45, 0.45)) -> str:
    return (
        f"{x + (to_x - x) * ease[0]:.1f} {y:.1f} {to_x - (to_x - x) * ease[1]:.1f} {to_y:.1f} {to_x:.1f} {to_y:.1f} c"
    )


def _mountains(luck: Random, depth: int) -> Iterator[str]:
    tallest = (30, 18, 8)[depth]
    for x, width in _spans(luck, 26, 58):
        peak, top, foot = x + width * luck.uniform(0.35, 0.65), tallest * luck.uniform(0.5, 1.1), luck.uniform(0, 4)
        rise, fall = luck.uniform(0.4, 0.7), luck.uniform(0.3, 0.55)
        up, down = x + (peak - x) * rise, peak + (x + width - peak) * fall
        slope = [(up, top * rise + 2), (up + 2.5, top * rise + 1), (peak, top), (down, top * (0.9 - fall))]
        yield _points([(x, foot), *slope, (down + 2.5, top * (0.97 - fall))])


def _hills(luck: Random, depth: int) -> Iterator[str]:
    y = 0.0
    for index, (x, width) in enumerate(_spans(luck, 38, 70)):
        to_y = luck.uniform(0, 3) if index % 2 else luck.uniform(7, 17 - 4 * depth)
        yield _curve(x, y, x + width, to_y)
        y = to_y
        if depth == 1 and luck.random() < 0.7:
            yield _points(_pine(x + width, y - 0.5, luck.uniform(7, 12)))


def _dunes(luck: Random, depth: int) -> Iterator[str]:
    for x, width in _spans(luck, 70, 120):
        crest, top = x + width * luck.uniform(0.5, 0.7), luck.uniform(7, 16 - 3 * depth)
        yield _curve(x, 0, crest, top, (0.5, 0.3))
        yield f"{crest + 6:.1f} {top / 2:.1f} {crest + 18:.1f} 0 {x + width:.1f} 0 c"


def _sea(luck: Random, depth: int) -> Iterator[str]:
    size = (11, 19, 32)[depth]
    for x, width in _spans(luck, size, size * 1.4):
        top, tip = width * luck.uniform(0.2, 0.3), x + width * 0.72
        yield _curve(x, 0, tip, top, (0.5, 0.4))
        yield f"{tip - width * 0.14:.1f} {top * 0.6:.1f} {tip - width * 0.05:.1f} 0 {x + width:.1f} 0 c"


def _pine(x: float, y: float, height: float) -> list[Point]:
    side = [(0.02, 0.0), (0.02, 0.1), (0.25, 0.1), (0.1, 0.4), (0.18, 0.39), (0.06, 0.68), (0.11, 0.67)]
    outline = [*((-across, up) for across, up in side), (0.0, 1.0), *reversed(side)]
    return [(x + across * height, y + up * height) for across, up in outline]


def _forest(luck: Random, depth: int) -> Iterator[str]:
    for x, width in _spans(luck, *((4, 8), (7, 16), (22, 60))[depth]):
        ground, height = 3 * sin(x / 31 + depth) + 2, luck.uniform(*((9, 17), (12, 22), (14, 30))[depth])
        far = [(x, ground + 3), (x + width / 2, ground + height)]
        yield _points(_pine(x, ground, height) if depth else far)


def _ruins(luck: Random, depth: int) -> Iterator[str]:
    if depth != 1:
        yield from (_mountains if depth else _hills)(luck, depth)
        return
    for x, width in _spans(luck, 12, 30):
        top = luck.uniform(9, 32)
        whole = [(1, top), (-1, top + 1.5), (-1, top + 3), (7, top + 3), (7, top + 1.5), (5, top)]
        broken = [(1, top * 0.6), (2.5, top * 0.6 - 2), (3.5, top * 0.6 - 1), (5, top * 0.6 - 4)]
        column = [(0, 0), (0, 3), (1, 3), *(whole if luck.random() < 0.5 else broken), (5, 3), (6, 3), (6, 0)]
        yield _points([*((x + across, up) for across, up in column), (x + width * 0.8, luck.uniform(0, 2.5))])


def _city(luck: Random, depth: int) -> Iterator[str]:
    if depth == 2:
        yield from _hills(luck, depth)
        return
    for x, width in _spans(luck, 6, 13):
        top, style = luck.uniform(3, (25, 15)[depth]), luck.random()
        if style < 0.4:
            roof = [(-0.08, top), (0.5, top + width * luck.uniform(0.6, 1.5)), (1.08, top)]
        elif style < 0.75:
            roof = [(step / 5, top + 1.6 * up) for step in range(6) for up in ((0, 1), (1, 0))[step % 2]]
        else:
            roof, top = [], top / 3
        yield _points([(x, top), *((x + across * width, up) for across, up in roof), (x + width, top)])


def _cave(luck: Random, depth: int) -> Iterator[str]:
    for x, width in _spans(luck, 7, 20):
        top = luck.uniform(3, 8) if luck.random() < 0.5 else luck.uniform(10, 26 - 5 * depth)
        yield _points([(x, luck.uniform(0, 3)), (x + width * 0.3, top * 0.35), (x + width / 2, top)])
        yield _points([(x + width * 0.68, top * 0.3)])


def _clouds(luck: Random, depth: int) -> Iterator[str]:
    y = 0.0
    for x, width in _spans(luck, 9 + 3 * depth, 20 + 7 * depth):
        to_y = 5 * sin((x + width) * pi / 70 + 2 * depth) + luck.uniform(-1, 2)
        puff, lean, end = width * 0.42, width * 0.08, x + width
        yield f"{x + lean:.1f} {y + puff:.1f} {end - lean:.1f} {to_y + puff:.1f} {end:.1f} {to_y:.1f} c"
        y = to_y


_SKYLINES: dict[str, Callable[[Random, int], Iterator[str]]] = {
    "mountains": _mountains,
    "hills": _hills,
    "dunes": _dunes,
    "sea": _sea,
    "forest": _forest,
    "ruins": _ruins,
    "city": _city,
    "cave": _cave,
    "clouds": _clouds,
}
LANDS = tuple(_SKYLINES)


@cache
def strip(land: str, depth: int) -> str:
    """A closed path: the far (0), middle (1) or near (2) skyline, and all that is below it."""
    skyline = " ".join(_SKYLINES[land](Random(f"{land} {depth}"), depth))
    return f"{-REACH} {-_DEEP} m {-REACH} 0 l {skyline} {2 * REACH} 0 l {2 * REACH} {-_DEEP} l h"
