"""SVG path data as PDF path operators. Points are complex numbers here, which keeps the arithmetic short."""

import cmath
import re
from collections.abc import Iterator
from math import ceil, pi, radians, sqrt, tan

from cardwright.content.values import Invalid
from cardwright.render.faces.geometry import numbers

Segment = tuple[str, tuple[complex, ...]]
_OPERANDS = {
    "m": "nn",
    "l": "nn",
    "h": "n",
    "v": "n",
    "c": "n" * 6,
    "s": "nnnn",
    "q": "nnnn",
    "t": "nn",
    "a": "nnnffnn",
}
_READERS = {
    "n": re.compile(r"[\s,]*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"),
    "f": re.compile(r"[\s,]*([01])"),
}
_COMMAND = re.compile(r"[\s,]*([mlhvcsqtazMLHVCSQTAZ])")
_LARGEST = 100_000


def trace(data: str, left: float, top: float, across: float, down: float) -> str:
    """The path with its origin at `left`, `top`, scaled by `across` and `down`. Raises Invalid if it is malformed."""
    return " ".join(
        numbers(*(n for p in points for n in (left + p.real * across, top - p.imag * down))) + " " + operator
        for operator, points in _segments(data)
    )


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    def unreadable() -> Invalid:
        hint = "write SVG path data, such as `M 0 0 L 10 0 L 5 8 Z`"
        where = f"at `{data[at : at + 16].strip()}`" if data[at:].strip() else "at its end"
        return Invalid(f"the path cannot be read {where}", hint, code="bad-path-data")

    at, command, data = 0, "", data.strip()
    if not data.startswith(("M", "m")):
        raise unreadable()
    while at < len(data):
        if found := _COMMAND.match(data, at):
            command, at = found[1], found.end()
        elif command in "zZ":
            raise unreadable()
        operands = []
        for sort in _OPERANDS.get(command.lower(), ""):
            if not (found := _READERS[sort].match(data, at)) or abs(float(found[1])) > _LARGEST:
                raise unreadable()
            operands.append(round(float(found[1]), 6))
            at = found.end()
        yield command, operands
        command = {"m": "l", "M": "L"}.get(command, command)


def _segments(data: str) -> Iterator[Segment]:
    here = start = control = 0j
    last = ""
    for command, operands in _commands(data):
        letter, origin = command.lower(), here if command.islower() else 0j
        if letter in "hv":
            operands = [*operands, (here - origin).imag] if letter == "h" else [(here - origin).real, *operands]
        pairs = operands[-2:] if letter == "a" else operands
        points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)] or [start]
        if letter in "st":
            points.insert(0, 2 * here - control if last in {"s": "cs", "t": "qt"}[letter] else here)
        end, control = points[-1], points[-2:][0]
        if letter in "cs":
            yield "c", tuple(points)
        elif letter in "qt":
            yield "c", ((here + 2 * control) / 3, (end + 2 * control) / 3, end)
        elif letter == "a":
            yield from _arc(here, end, *operands[:5])
        else:
            yield {"m": ("m", (end,)), "z": ("h", ())}.get(letter, ("l", (end,)))
        here, start, last = end, end if letter == "m" else start, letter


def _arc(start: complex, end: complex, *shape: float) -> Iterator[Segment]:
    """Curves of at most a quarter turn, worked out where the ellipse is a unit circle."""
    wide, tall, tilt, large, sweep = shape
    if abs(start - end) < 1e-6 or not wide or not tall:
        yield "l", (end,)
        return
    turn = cmath.rect(1, radians(tilt))
    half = (start - end) / 2 / turn
    half = complex(half.real / abs(wide), half.imag / abs(tall))
    stretch = max(1, abs(half))
    half, wide, tall = half / stretch, abs(wide) * stretch, abs(tall) * stretch
    centre = half * (1j if large == sweep else -1j) * sqrt(max(0, 1 / abs(half) ** 2 - 1))
    angle = cmath.phase((-half - centre) / (half - centre)) % (2 * pi) - (0 if sweep else 2 * pi)
    count = max(1, ceil(abs(angle) / (pi / 2) - 1e-9))
    step, handle = cmath.rect(1, angle / count), 4j / 3 * tan(angle / count / 4)
    for index in range(count):
        first = (half - centre) * step**index
        curve = (centre + point for point in (first * (1 + handle), first * step * (1 - handle), first * step))
        yield "c", tuple(complex(p.real * wide, p.imag * tall) * turn + (start + end) / 2 for p in curve)
