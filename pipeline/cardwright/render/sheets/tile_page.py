"""The page for one part of a large piece: its share of the picture, alignment marks, and a key to the whole."""

from collections.abc import Iterator

from cardwright.render.faces.face import Face
from cardwright.render.faces.geometry import MM, Point
from cardwright.render.sheets.marks import draw_outline
from cardwright.render.sheets.paper import Area, Setup
from cardwright.render.sheets.pen import HAIRLINE, Line, Pen
from cardwright.render.sheets.tiling import KEY_HEIGHT, Part, part_name

_TARGET = 2 * MM
_KEY = KEY_HEIGHT - 2 * MM


def draw_part(pen: Pen, setup: Setup, face: Face, part: Part, title: str) -> None:
    with pen.at(0, 0):
        window = pen.canvas.beginPath()
        window.rect(part.window.left, part.window.bottom, part.window.width, part.window.height)
        pen.canvas.clipPath(window, stroke=0)
        pen.face(face, part.slot, setup.bleed)
        draw_outline(pen, part.cut, part.slot)
        _draw_alignment(pen, part)
    x = _draw_key(pen, setup.printable, part) + 3 * MM
    most, top = setup.printable.right - x, setup.printable.top
    pen.words(f"{title} · part {part.name} of {part.columns} × {part.rows}", x, top - 15, 11, style="bold", most=most)
    pen.words(_instruction(part), x, top - 27, 8, most=most)


def _instruction(part: Part) -> str:
    cuts = []
    if part.column:
        cuts.append(("left", part_name(part.column - 1, part.row)))
    if part.row:
        cuts.append(("top", part_name(part.column, part.row - 1)))
    if not cuts:
        return "Start with this part, and leave it whole: the others are glued over its edges."
    sides, neighbours = (" and ".join(words) for words in zip(*cuts, strict=True))
    return f"Trim the {sides} along the dashed line, then glue this part over {neighbours} so that the rings close."


def _draw_alignment(pen: Pen, part: Part) -> None:
    """A dashed line on each side that is trimmed, and rings across every seam. White underneath, to show on any art."""
    kept, window = part.kept, part.window
    trims: list[Line] = []
    # Each lies just outside its seam, so that it goes with the offcut.
    if part.column:
        trims.append((kept.left - 0.5, window.bottom, kept.left - 0.5, window.top))
    if part.row:
        trims.append((window.left, kept.top + 0.5, window.right, kept.top + 0.5))
    for grey, width in ((1, 4 * HAIRLINE), (0, 2 * HAIRLINE)):
        pen.lines(trims, grey, width, dash=0 if grey else 1.5 * MM)
        pen.canvas.setStrokeGray(grey)
        pen.canvas.setLineWidth(width)
        for x, y in _targets(part):
            pen.canvas.circle(x, y, _TARGET * 0.6)
            pen.canvas.lines([(x - _TARGET, y, x + _TARGET, y), (x, y - _TARGET, x, y + _TARGET)])


def _targets(part: Part) -> Iterator[Point]:
    kept, window = part.kept, part.window
    for share in (0.15, 0.85):
        for x in sorted({kept.left, kept.right} - {window.left, window.right}):
            yield x, window.bottom + share * window.height
        for y in sorted({kept.bottom, kept.top} - {window.bottom, window.top}):
            yield window.left + share * window.width, y


def _draw_key(pen: Pen, printable: Area, part: Part) -> float:
    """A plan of all the parts, with this one shaded. Returns its right edge."""
    height = _KEY / part.rows
    width = min(height * part.window.width / part.window.height, _KEY)
    left, top = printable.left + HAIRLINE, printable.top - HAIRLINE
    with pen.at(left, top):
        pen.canvas.setLineWidth(2 * HAIRLINE)
        pen.canvas.setFillGray(0.55)
        for column in range(part.columns):
            for row in range(part.rows):
                here = (column, row) == (part.column, part.row)
                pen.canvas.rect(column * width, -(row + 1) * height, width, height, fill=int(here))
    return left + part.columns * width
