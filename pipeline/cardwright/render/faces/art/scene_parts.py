"""What generated pictures are put together from. Each part is one form, shared by every card that has it."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache, lru_cache
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from cardwright.render.faces.art.icons import Icon
from cardwright.render.faces.art.terrain import strip
from cardwright.render.faces.face import Form, Mark, Opacity, Shading
from cardwright.render.faces.geometry import Box
from cardwright.render.faces.graphics.colors import Color
from cardwright.render.faces.graphics.outlines import disc, polygon, star

SIGILS = 60
_YELLOW, _VIOLET = 0.14, 0.72


class Tones(NamedTuple):
    """One colour, from the brightest light in a picture to its deepest shadow."""

    glow: Color
    light: Color
    middle: Color
    deep: Color
    shadow: Color


@lru_cache(maxsize=256)
def tones_of(color: Color) -> Tones:
    """As a painter would: lights lean towards yellow, and shadows towards violet."""
    hue, own, saturation = rgb_to_hls(*color)
    gloom = min(0.15, max(0, 0.44 - own))

    def tone(towards: float, lean: float, lightness: float, richness: float) -> Color:
        way = (towards - hue + 0.5) % 1 - 0.5
        return Color(*hls_to_rgb((hue + max(-lean, min(lean, way))) % 1, lightness, min(1, saturation * richness)))

    return Tones(
        tone(_YELLOW, 0.09, 0.9, 1.45),
        tone(_YELLOW, 0.045, 0.65 - gloom / 2, 1.15),
        tone(_YELLOW, 0, 0.45 - gloom, 1.05),
        tone(_VIOLET, 0.05, 0.23 - gloom / 2, 0.95),
        tone(_VIOLET, 0.09, 0.09, 0.75),
    )


@lru_cache(maxsize=1024)
def radial_sky(*colors: Color) -> Form:
    return Form(Shading((0, 0, 8, 0, 0, 105), colors))


@lru_cache(maxsize=1024)
def level_sky(*colors: Color) -> Form:
    return Form(Shading((0, -32, 0, 62), colors))


@lru_cache(maxsize=2048)
def land(name: str, depth: int, top: Color, foot: Color) -> Form:
    """A skyline that fades into the mist at its foot."""
    return Form(strip(name, depth) + " W n", Shading((0, 16, 0, -12), (top, foot)))


@cache
def rays(count: int) -> Form:
    luck = Random(count)
    angles = [(2 * pi * index / count, luck.uniform(0.25, 0.6) * 2 * pi / count) for index in range(count)]
    wedges = ([(0.0, 0.0), *((500 * cos(a), 500 * sin(a)) for a in (at, at + span))] for at, span in angles)
    return Form(Opacity(0.11), " ".join(map(polygon, wedges)) + " f")


@cache
def halo() -> Form:
    return Form(Opacity(0.09), *(disc(0, 0, radius) + " f" for radius in (39, 46, 56, 70)))


@cache
def orb() -> Form:
    return Form(disc(0, 0, 34) + " f")


@cache
def moon() -> Form:
    crescent = "0 8 m -10.6 8 -10.6 -8 0 -8 c 2.4 -8 4.6 -7 6 -5.3 c -5 -7.5 -7.5 4.5 0 8 c f"
    return Form(crescent, Opacity(0.08), disc(-1, 0, 13) + " f", disc(-1, 0, 19) + " f")


@cache
def dial(points: int) -> Form:
    """Rings with ticks, like an astronomer's instrument."""
    turns = [(cos(2 * pi * step / (points * 6)), sin(2 * pi * step / (points * 6)), step) for step in range(points * 6)]
    ticks = (
        polygon([(39 * x, 39 * y), ((41 if step % 6 else 45) * x, (41 if step % 6 else 45) * y)])
        for x, y, step in turns
    )
    rings = " ".join(disc(0, 0, radius) for radius in (37, 39, 58, 84))
    return Form(Opacity(0.45), f"0.4 w {rings} {' '.join(ticks)} S")


@cache
def stars(count: int) -> Form:
    luck = Random(count)
    specks = [(luck.uniform(-170, 170), luck.uniform(-90, 110), luck.uniform(0.25, 0.75)) for _ in range(count)]
    dots = " ".join(f"{2 * size:.1f} w {x:.0f} {y:.0f} m {x + 0.01:.2f} {y:.0f} l S" for x, y, size in specks)
    sparks = (polygon(star(Box(x, y, 0, 0).grown(size * 4.5), 4, 0.22)) for x, y, size in specks[: count // 9])
    return Form(Opacity(0.8), f"1 J {dots} {' '.join(sparks)} f")


@cache
def streaks() -> Form:
    """Long thin clouds."""
    luck = Random("streaks")
    lines = [(luck.uniform(-220, 180), luck.uniform(-8, 70), luck.uniform(18, 55)) for _ in range(26)]
    pairs = (
        f"{x:.0f} {y:.0f} m {x + n:.0f} {y:.0f} l {x + n / 3:.0f} {y - 2:.0f} m {x + n * 1.2:.0f} {y - 2:.0f} l"
        for x, y, n in lines
    )
    return Form(Opacity(0.2), f"1 J 2.4 w {' '.join(pairs)} S")


@cache
def birds() -> Form:
    wing = "{0} {1} m {2} {3} {4} {3} {5} {6} c {7} {3} {8} {3} {9} {1} c"
    flock = ((0, 0), (9, 4), (15, -3), (-8, 6))
    wings = (wing.format(x - 3, y + 0.6, x - 2, y + 1.5, x - 1, x, y, x + 1, x + 2, x + 3) for x, y in flock)
    return Form(f"1 J 1 j 0.55 w {' '.join(wings)} S")


@lru_cache(maxsize=256)
def planet(tones: Tones) -> Form:
    return Form(disc(0, 0, 50) + " W n", Shading((-18, 34, 0, -8, 20, 62), (tones.light, tones.deep, tones.shadow)))


@lru_cache(maxsize=2048)
def figure(icon: Icon, top: Color, foot: Color, rim: Color) -> Form:
    """An icon, 100 high, shaded and with a rim that parts it from whatever is behind."""
    shading = Shading((-14, 50, 14, -50), (top, foot))
    insides = (mark for path, fill in icon.paths for mark in (f"q {path} {fill.replace('f', 'W')} n", shading, "Q"))
    return icon.form(f"{rim} RG 3.4 w 1 j {icon.path} S", *insides)


@cache
def sigil(number: int) -> Form:
    """A figure for a card that has no icon: a rose of points within rings, 100 across, in the colours that are set."""
    luck = Random(number)
    points, whole = (4, 8, 7, 4, 8, 6)[number % 6], Box(-50, -50, 100, 100)
    marks: list[Mark] = [f"1 j 2.4 w {disc(0, 0, 36)} S 0.9 w {disc(0, 0, luck.choice((31, 41)))} S"]
    marks.append(polygon(star(whole, points, luck.uniform(0.2, 0.34))) + f" {disc(0, 0, 6.5)} f*")
    between = star(whole.grown(-luck.choice((5, 14, 22))), points, 1)[1::2]
    if number // 6 % 3 == 0:
        marks += [disc(x, y, 4) + " f" for x, y in between]
    elif number // 6 % 3 == 1:
        marks.append(f"1.8 w {polygon(between)} S")
    else:
        marks += [
            polygon(
                [
                    (x * 0.4, y * 0.4),
                    (x * 0.7 - y * 0.1, y * 0.7 + x * 0.1),
                    (x, y),
                    (x * 0.7 + y * 0.1, y * 0.7 - x * 0.1),
                ]
            )
            + " f"
            for x, y in between
        ]
    return Form(*marks)
