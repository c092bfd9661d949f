"""Paragraphs of measured words, broken into lines and fitted to a box."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import sqrt
from operator import attrgetter
from typing import NamedTuple

from cardwright.render.faces.geometry import Box
from cardwright.render.faces.text.direction import with_directions
from cardwright.render.faces.text.hyphenation import LONGEST_WORD, Halves, Hyphenation, chopped, hyphenated
from cardwright.render.faces.text.words import Word

#: As a multiple of the size.
CAP_HEIGHT = 0.65
#: In points: from one size that is tried to the next, and what a box forgives.
_STEP, _SLACK = 0.25, 0.01
_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
#: A word is hyphenated to fill a line only if the line would fall short by this many times the size.
_RAGGED_GAP, _JUSTIFIED_GAP = 3.0, 1.2
#: Each break shapes the rest of a word again, so one that is this many times the size wide is left to overflow.
_HOPELESS = 500
_HAS_RIGHT_TO_LEFT = attrgetter("has_right_to_left")


class Block(NamedTuple):
    """A paragraph, or one of the lines that a card's author broke it into."""

    words: Sequence[Word]
    #: `start` is the side where its text starts.
    align: str = "start"
    scale: float = 1
    spacing: float = 0
    #: The size below which it does not shrink, whatever its scale.
    least: float = 0
    starts_paragraph: bool = True
    #: How many of its words are a keyword or a label, which is not split for the sake of even lines.
    heading: int = 0
    hyphenation: Hyphenation = Hyphenation()
    #: None if it has no right-to-left text at all.
    is_right_to_left: bool | None = None

    def directed(self, language: str | None) -> "Block":
        """With any right-to-left text in it shaped as such."""
        if not any(map(_HAS_RIGHT_TO_LEFT, self.words)):
            return self
        words, is_right_to_left = with_directions(self.words, language)
        return self._replace(words=words, is_right_to_left=is_right_to_left)


class Line(NamedTuple):
    words: Sequence[Word]
    block: Block
    size: float
    width: float
    #: From the top of the text to the bottom of this line.
    bottom: float
    #: The part of the box's width that is free for it.
    left: float
    room: float
    #: The width that justifying adds to it.
    stretch: float = 0


class Obstacle(NamedTuple):
    """What text flows round."""

    box: Box
    is_round: bool = False

    def span(self, low: float, high: float) -> tuple[float, float] | None:
        """How far it reaches to the left and right between two heights."""
        box, (x, y) = self.box, self.box.middle
        if high <= box.y or low >= box.top:
            return None
        nearest = max(0, low - y, y - high) / (box.height / 2)
        reach = box.width / 2 * (sqrt(1 - nearest**2) if self.is_round else 1)
        return x - reach, x + reach


class Measure(NamedTuple):
    """The room that text has, and how it is spaced."""

    box: Box
    line_height: float = 1.15
    gap: float = 0.35
    valign: str = "top"
    obstacles: tuple[Obstacle, ...] = ()

    def lines(self, blocks: Sequence[Block], base_size: float) -> list[Line]:
        lines = self._lines(blocks, base_size, 0)
        if self.obstacles and self.valign != "top" and lines:
            # Where the text starts decides which lines are short, and so how tall it is.
            free = self.box.height - lines[-1].bottom
            spare = self.box.height - self._replace(obstacles=()).lines(blocks, base_size)[-1].bottom
            drop = max(free, spare) * _SHARE[self.valign]
            while drop > 0:
                lower = self._lines(blocks, base_size, drop)
                if self.fits(lower) and drop <= (self.box.height - lower[-1].bottom + drop) * _SHARE[self.valign] + 1:
                    return lower
                drop -= max(base_size / 4, self.box.height / 100)
        return lines

    def _lines(self, blocks: Sequence[Block], base_size: float, bottom: float) -> list[Line]:
        lines: list[Line] = []
        for block in blocks:
            size = max(base_size * block.scale, block.least)
            bottom += self.gap * base_size if lines and block.starts_paragraph else 0
            rows, spans = self._rows(block, size, bottom)
            for index, words in enumerate(rows):
                bottom += size * self.line_height
                if words:
                    left, room = spans[index] if spans else (0, self.box.width)
                    width = (_width(words) - block.spacing) * size
                    is_justified = block.align == "justify" and index < len(rows) - 1 and len(words) > 1
                    stretch = max(0, room - width) if is_justified else 0
                    lines.append(Line(words, block, size, width, bottom, left, room, stretch))
        return lines

    def _rows(self, block: Block, size: float, top: float) -> tuple[list[list[Word]], list[tuple[float, float]]]:
        """The words of each line; and if there are obstacles, where each line starts and how long it may be."""
        full = self.box.width / size + block.spacing
        if not self.obstacles:
            return _pleasing_rows(block, full), []
        step = size * self.line_height
        rows = _filled(block, full, lambda row: self._free(top + row * step, step)[1] / size + block.spacing)
        return rows, [self._free(top + row * step, step) for row in range(len(rows))]

    def _free(self, depth: float, height: float) -> tuple[float, float]:
        """The start and length of the wider side that obstacles leave to a line."""
        left, right, top = self.box.x, self.box.right, self.box.top - depth
        for obstacle in self.obstacles:
            if (span := obstacle.span(top - height, top)) and span[0] < right and span[1] > left:
                left, right = (left, span[0]) if span[0] - left >= right - span[1] else (span[1], right)
        return left - self.box.x, max(0, right - left)

    def fits(self, lines: Sequence[Line]) -> bool:
        return not self.below(lines[-1:]) and not [line for line in lines if line.width > line.room + _SLACK]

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
        drop = 0 if self.obstacles else max(0, self.box.height - lines[-1].bottom) * _SHARE[self.valign]
        return [
            Box(
                self.box.x + line.left + (line.room - line.width - line.stretch) * _share(line.block),
                self.box.top - drop - line.bottom + line.size * (self.line_height - CAP_HEIGHT) / 2,
                line.width + line.stretch,
                line.size * CAP_HEIGHT,
            )
            for line in lines
        ]


def _share(block: Block) -> float:
    return _SHARE.get(block.align, 1.0 if block.is_right_to_left else 0.0)


def _width(words: Sequence[Word]) -> float:
    return sum([word.width for word in words]) - words[-1].space


def _filled(block: Block, full: float, room_of: Callable[[int], float] | None = None) -> list[list[Word]]:
    """Each line takes all that it can. One that an obstacle leaves too short for the next word stays empty."""
    rows: list[list[Word]] = []
    row: list[Word] = []
    used, room = 0.0, room_of(0) if room_of else full
    for word in block.words:
        whole = word
        while used + word.width - word.space > room:
            if halves := _halves(block, word, whole, room - used, full):
                row.append(halves.head)
                word = halves.tail
            elif not row and room >= full - _SLACK:
                break
            rows.append(row)
            row, used, room = [], 0.0, room_of(len(rows)) if room_of else full
        row.append(word)
        used += word.width
    return [*rows, row]


def _halves(block: Block, word: Word, whole: Word, left: float, full: float) -> Halves | None:
    """How to break `word`, which is `whole` or the rest of it, when a line has only this much `left`."""
    if whole.width > _HOPELESS:
        return None
    language, fills_lines, may_chop = block.hyphenation
    is_too_wide = word.width - word.space > full
    gap = _JUSTIFIED_GAP if block.align == "justify" else _RAGGED_GAP
    uses_dictionary = word is whole and (is_too_wide or (fills_lines and left > gap))
    halves = hyphenated(word, left, language if uses_dictionary else None)
    if not halves and may_chop and is_too_wide and len(whole.text.rstrip()) > LONGEST_WORD:
        return chopped(word, left)
    return halves


def _pleasing_rows(block: Block, room: float) -> list[list[Word]]:
    """As few lines as can be; but centred ones are near in length, and a last word is not left alone."""
    rows = _filled(block, room)
    if len(rows) < 2:
        return rows
    if block.align == "center":
        even = sum([word.width for word in block.words]) / len(rows)
        narrower = [even + (room - even) * share for share in (0, 0.15, 0.3, 0.5, 0.75) if even < room]
    else:
        narrower = [room * 0.9] if len(rows[-1]) == 1 and block.align != "justify" else []
    for less in narrower:
        tried = _filled(block._replace(hyphenation=Hyphenation()), less)
        if len(tried) == len(rows) and len(tried[0]) >= block.heading and max(map(_width, tried)) <= room:
            return tried
    return rows
