"""Paragraphs of measured words, broken into lines and fitted to a box."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cardwright.render.faces.face import Form, Mark, Text
from cardwright.render.faces.geometry import Box, placed
from cardwright.render.faces.icons import icon
from cardwright.render.faces.words import Run, Word

#: As multiples of the size.
_CAP_HEIGHT, _ICON_HEIGHT, _ICON_MARGIN = 0.65, 0.78, 0.06
_STEP = 0.25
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
            room, start, used = self.box.width / size + block.spacing, 0, 0.0
            for index, word in enumerate(words, 1):
                used += word.width
                if index == len(words) or used + words[index].width - words[index].space > room:
                    bottom += size * self.line_height
                    lines.append(
                        Line(words[start:index], block, size, (used - word.space - block.spacing) * size, bottom)
                    )
                    start, used = index, 0.0
        return lines

    def fits(self, lines: Sequence[Line]) -> bool:
        return not self.below(lines[-1:]) and all(line.width <= self.box.width + 0.01 for line in lines)

    def below(self, lines: Sequence[Line]) -> list[Line]:
        """The lines that fall out of the bottom of the box."""
        return [line for line in lines if line.bottom > self.box.height + 0.01]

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


def icon_width(name: str) -> float:
    return icon(name).width / 100 * _ICON_HEIGHT + 2 * _ICON_MARGIN


@cache
def solid_icon(name: str) -> Form:
    """The icon, in whatever fill colour is set."""
    return Form(icon(name).path + " f")


def _runs(line: Line) -> list[Run]:
    """The line's runs, with neighbours that look alike made one."""
    runs: list[Run] = []
    alike: list[Run] = []
    for run in [*(run for word in line.words for run in word.runs), None]:
        if alike and (run is None or run.font is None or run.font is not alike[0].font or run.color != alike[0].color):
            text, width = "".join([each.text for each in alike]), sum([each.width for each in alike])
            runs.append(Run(alike[0].font, alike[0].color, text, width))
            alike = []
        if run:
            alike.append(run)
    return runs


def inked(lines: Sequence[Line], extents: Sequence[Box]) -> list[Mark]:
    marks: list[Mark] = ["q BT"]
    icons: list[Mark] = []
    color, spacing = None, 0.0
    for line, extent in zip(lines, extents, strict=True):
        x = extent.x
        for run in _runs(line):
            if run.font is None:
                middle = placed(x + run.width * line.size / 2, extent.middle[1], line.size * _ICON_HEIGHT / 100)
                icons += [f"q {run.color} rg {middle}", solid_icon(run.text), "Q"]
            else:
                code = f"1 0 0 1 {x:.2f} {extent.y:.2f} Tm"
                if run.color != color:
                    code += f" {(color := run.color)} rg"
                if line.block.spacing * line.size != spacing:
                    code += f" {(spacing := line.block.spacing * line.size):.3f} Tc"
                marks += [code, Text(run.font, line.size, run.text)]
            x += run.width * line.size
    return [*marks, "ET Q", *icons]
