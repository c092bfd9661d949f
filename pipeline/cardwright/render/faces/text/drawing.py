"""Lines of text as marks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwright.render.faces.face import Form, Mark, Text
from cardwright.render.faces.geometry import Box, Point, placed
from cardwright.render.faces.graphics.colors import Color
from cardwright.render.faces.graphics.svg_path import trace
from cardwright.render.faces.text.direction import left_to_right
from cardwright.render.faces.text.font_file import Font
from cardwright.render.faces.text.lines import Line
from cardwright.render.faces.text.shaping import GlyphRun
from cardwright.render.faces.text.words import InlineSymbol, Run


class Backing(NamedTuple):
    """An outline or a shadow: the shapes of the letters in one colour, grown by `spread` points and moved."""

    color: Color
    spread: float = 0
    shift: Point = (0, 0)


def inked(lines: Sequence[Line], extents: Sequence[Box], backings: Sequence[Backing] = ()) -> list[Mark]:
    marks: list[Mark] = [mark for backing in backings for mark in _backing(backing, lines, extents)]
    marks.append("q BT")
    symbols: list[Mark] = []
    ink, spacing = None, 0.0
    for line, extent in zip(lines, extents, strict=True):
        size, font = line.size, None
        pieces: list[GlyphRun | float] = []
        for run, x, more in _placed_runs(line, extent):
            content, color = run.content, run.style.color
            if font and (isinstance(content, InlineSymbol) or content.font is not font or color != ink):
                marks.append(Text(font, tuple(pieces)))
                font, pieces = None, []
            if isinstance(content, InlineSymbol):
                symbols += [f"q {placed(x + run.width * size / 2, extent.middle[1], size / 100)}", *content.marks, "Q"]
                continue
            if font is None:
                font, code = content.font, f"{size:.2f} 0 0 {size:.2f} {x:.2f} {extent.y:.2f} Tm"
                if color != ink:
                    code += f" {(ink := color)} rg"
                if content.options.spacing != spacing:
                    code += f" {(spacing := content.options.spacing):.4f} Tc"
                marks.append(code)
            pieces.append(content)
            if more:
                pieces.append(round(more / size, 3))
        if font:
            marks.append(Text(font, tuple(pieces)))
    return [*marks, "ET Q", *symbols]


def _placed_runs(line: Line, extent: Box) -> Iterator[tuple[Run, float, float]]:
    """From left to right: each run, where it starts, and what justifying adds after it."""
    runs = [run for word in line.words for run in word.runs]
    if line.block.is_right_to_left is not None:
        runs = left_to_right(runs)
    gaps: list[int] = []
    if line.stretch:
        # Text that has no spaces, such as Japanese, is spread between all its runs.
        gaps = [at for at, run in enumerate(runs[:-1]) if run.text.endswith(" ")] or list(range(len(runs) - 1))
    x, size = extent.x, line.size
    for at, run in enumerate(runs):
        more = line.stretch / len(gaps) if at in gaps else 0
        yield run, x, more
        x += run.width * size + more


def _backing(backing: Backing, lines: Sequence[Line], extents: Sequence[Box]) -> Iterator[Mark]:
    """Drawn as paths, so that a search of the PDF finds the words only once."""
    yield f"q {backing.color} rg {backing.color} RG 1 j 1 J {placed(*backing.shift, 1)}"
    for line, extent in zip(lines, extents, strict=True):
        for shape, x, y, scale in _shapes(line, extent):
            yield from (f"q {placed(x, y, scale)} {max(2 * backing.spread, 0.01) / scale:.2f} w", shape, "Q")
    yield "Q"


def _shapes(line: Line, extent: Box) -> Iterator[tuple[Form, float, float, float]]:
    size = line.size
    for run, x, _ in _placed_runs(line, extent):
        if isinstance(content := run.content, GlyphRun):
            for glyph in content.glyphs:
                if shape := _silhouette(content.font, glyph.id):
                    yield shape, x + glyph.x * size, extent.y + glyph.y * size, size / 100
        elif content.silhouette:
            yield content.silhouette, x + run.width * size / 2, extent.middle[1], size / 100 * content.scale


@lru_cache(maxsize=1024)
def _silhouette(font: Font, glyph: int) -> Form | None:
    """In a space where the size is 100."""
    from fontTools.pens.svgPathPen import SVGPathPen

    font.shaper.draw_glyph_with_pen(glyph, pen := SVGPathPen(None))
    data, scale = pen.getCommands(), 100 / font.units
    return Form(trace(data, 0, 0, scale, -scale) + " B") if data else None
