"""Paragraphs of measured words, broken into lines and fitted to a box."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from cardwright.render.faces.art.icons import icon
from cardwright.render.faces.face import Form, Mark, Text
from cardwright.render.faces.geometry import Box, placed
from cardwright.render.faces.graphics.colors import INK, Color
from cardwright.render.faces.text.fonts import Font
from cardwright.render.faces.text.words import Word

#: As multiples of the size.
_CAP_HEIGHT, _ICON_HEIGHT, _ICON_MARGIN = 0.65, 0.78, 0.06
#: In points: from one size that is tried to the next, and what a box forgives.
_STEP, _SLACK = 0.25, 0.01
_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Block(NamedTuple):
    """A paragraph, or one of the lines that a card's author broke it into."""

    words: Sequence[Word]
    align: str = "left"
    scale: float = 1
    spacing: float = 0
    #: The size below which it does not shrink, whatever its scale.
    least: float = 0
    starts_paragraph: bool = True
    #: How many of its words are a keyword or a label, which is not split for the sake of even lines.
    heading: int = 0


class Line(NamedTuple):
    words: Sequence[Word]
    block: Block
    size: float
    width: float
    #: From the top of the text to the bottom of this line.
    bottom: float


class Measure(NamedTuple):
    """The room that text has, and how it is spaced."""

    box: Box
    line_height: float = 1.15
    gap: float = 0.35
    valign: str = "top"

    def lines(self, blocks: Sequence[Block], base_size: float) -> list[Line]:
        lines: list[Line] = []
        bottom = 0.0
        for block in blocks:
            size, words = max(base_size * block.scale, block.least), block.words
            bottom += self.gap * base_size if lines and block.starts_paragraph else 0
            for start, end in pairwise([0, *_pleasing_breaks(block, self.box.width / size + block.spacing)]):
                width = sum([word.width for word in words[start:end]]) - words[end - 1].space - block.spacing
                bottom += size * self.line_height
                lines.append(Line(words[start:end], block, size, width * size, bottom))
        return lines

    def fits(self, lines: Sequence[Line]) -> bool:
        return not self.below(lines[-1:]) and not [line for line in lines if line.width > self.box.width + _SLACK]

    def below(self, lines: Sequence[Line]) -> list[Line]:
        """The lines that fall out of the bottom of the box."""
        return [line for line in lines if line.bottom > self.box.height + _SLACK]

    def fitted(self, blocks: Sequence[Block], size: float, least: float) -> tuple[list[Line], float]:
        """The lines at the largest size that fits, or else at the least; and that size."""
        lines = self.lines(blocks, size)
        if self.fits(lines) or least >= size:
            return lines, size
        sizes = [size - _STEP * steps for steps in range(1, int((size - least) / _STEP) + 1)] + [least]
        found = bisect_left(sizes, True, hi=len(sizes) - 1, key=lambda size: self.fits(self.lines(blocks, size)))
        return self.lines(blocks, sizes[found]), sizes[found]

    def extents(self, lines: Sequence[Line]) -> list[Box]:
        """For each line, the box from its baseline to the top of its capitals."""
        top = self.box.top - max(0, self.box.height - lines[-1].bottom) * _SHARE[self.valign]
        return [
            Box(
                self.box.x + (self.box.width - line.width) * _SHARE[line.block.align],
                top - line.bottom + line.size * (self.line_height - _CAP_HEIGHT) / 2,
                line.width,
                line.size * _CAP_HEIGHT,
            )
            for line in lines
        ]


def _breaks(words: Sequence[Word], room: float) -> list[int]:
    """Where each line ends, when each takes all the words that it can."""
    ends, used = [], 0.0
    for index, word in enumerate(words):
        if used and used + word.width - word.space > room:
            ends.append(index)
            used = 0.0
        used += word.width
    return [*ends, len(words)] if words else []


def _pleasing_breaks(block: Block, room: float) -> list[int]:
    """As few lines as can be; but centred ones are near in length, and a last word is not left alone."""
    ends = _breaks(block.words, room)
    if len(ends) < 2:
        return ends
    if block.align == "center":
        even = sum([word.width for word in block.words]) / len(ends)
        narrower = [even + (room - even) * share for share in (0, 0.15, 0.3, 0.5, 0.75) if even < room]
    else:
        narrower = [room * 0.9] if ends[-1] - ends[-2] == 1 else []
    tries = (_breaks(block.words, less) for less in narrower)
    return next((tried for tried in tries if len(tried) == len(ends) and tried[0] >= block.heading), ends)


def icon_width(name: str) -> float:
    return icon(name).width / 100 * _ICON_HEIGHT + 2 * _ICON_MARGIN


@cache
def solid_icon(name: str) -> Form:
    """The icon, in whatever fill colour is set."""
    return Form(icon(name).path + " f")


def _runs(line: Line) -> Iterator[tuple[Font | None, Color, str, float]]:
    """The line's runs, with neighbouring letters that look alike made one."""
    font, color, text, width = None, INK, "", 0.0
    for word in line.words:
        for next_font, next_color, more_text, more_width in word.runs:
            if font and next_font is font and next_color == color:
                text, width = text + more_text, width + more_width
            else:
                if text:
                    yield font, color, text, width
                font, color, text, width = next_font, next_color, more_text, more_width
    if text:
        yield font, color, text, width


def inked(lines: Sequence[Line], extents: Sequence[Box]) -> list[Mark]:
    marks: list[Mark] = ["q BT"]
    icons: list[Mark] = []
    ink, spacing = None, 0.0
    for line, extent in zip(lines, extents, strict=True):
        x, size = extent.x, line.size
        for font, color, text, width in _runs(line):
            if font is None:
                middle = placed(x + width * size / 2, extent.middle[1], size * _ICON_HEIGHT / 100)
                icons += [f"q {color} rg {middle}", solid_icon(text), "Q"]
            else:
                code = f"1 0 0 1 {x:.2f} {extent.y:.2f} Tm"
                if color != ink:
                    code += f" {(ink := color)} rg"
                if line.block.spacing * size != spacing:
                    code += f" {(spacing := line.block.spacing * size):.3f} Tc"
                marks += [code, Text(font, size, text)]
            x += width * size
    return [*marks, "ET Q", *icons]
