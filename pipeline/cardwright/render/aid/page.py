"""The aid, laid out as one large face that suits both papers: a title over two columns."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from cardwright.content.formats.document import Origin
from cardwright.content.model import Game
from cardwright.diagnostics import Problems, UserError, counted
from cardwright.render.aid.file import Aid, read_aid
from cardwright.render.faces.face import Face, Mark
from cardwright.render.faces.geometry import MM, Box
from cardwright.render.faces.graphics.colors import INK, WHITE, Color
from cardwright.render.faces.graphics.outlines import disc, outline
from cardwright.render.faces.text.drawing import inked
from cardwright.render.faces.text.fonts import FontLibrary
from cardwright.render.faces.text.lines import Block, Measure
from cardwright.render.faces.text.missing import letter_faults
from cardwright.render.faces.text.words import TextStyle, Word

_WIDTH, _HEIGHT = 186 * MM, 248 * MM
_TITLE_HEIGHT = 17 * MM
_COLUMN_WIDTH, _COLUMN_HEIGHT = 89 * MM, _HEIGHT - _TITLE_HEIGHT - 5 * MM
_SIZES = [12 - step / 4 for step in range(21)]
_ACCENT = Color(0.17, 0.24, 0.42)
_TINT = _ACCENT.mixed(WHITE, 0.9)
#: As multiples of the size of the text.
_LEADING, _INDENT, _LINE_GAP, _SECTION_GAP, _HEADING, _PADDING = 1.2, 1.7, 0.35, 1.1, 1.15, 0.25
_LEAD_IN = re.compile(r"(?:[^\s.:]+ ){0,4}[^\s.:]+\s?: ")


class _Entry(NamedTuple):
    """A heading, or a line under one."""

    block: Block
    origin: Origin
    is_heading: bool = False
    number: int | None = None

    def measure(self, size: float, x: float = 0, top: float = 0) -> Measure:
        inset = size * (2 * _PADDING if self.is_heading else _INDENT)
        return Measure(Box(x + inset, top - _COLUMN_HEIGHT, _COLUMN_WIDTH - inset, _COLUMN_HEIGHT), _LEADING)

    @property
    def blocks(self) -> list[Block]:
        return [self.block._replace(scale=_HEADING if self.is_heading else 1)]

    def height(self, size: float) -> float:
        text = self.measure(size).lines(self.blocks, size)[-1].bottom
        return text + size * 2 * _PADDING * self.is_heading

    def gap(self, size: float) -> float:
        """The space above it, unless it starts a column."""
        return size * (_SECTION_GAP if self.is_heading else _LINE_GAP)


def aid_face(game: Game, problems: Problems) -> Face | None:
    """None if the game has no aid, or one with errors."""
    aid = read_aid(game, problems)
    if aid is None:
        return None
    try:
        return _Layout(aid, FontLibrary(game.folders, game.language or game.spec.language)).face()
    except UserError as refusal:
        problems.add(refusal.diagnostic)
        return None


class _Layout:
    def __init__(self, aid: Aid, fonts: FontLibrary) -> None:
        self._aid, self._language = aid, fonts.language
        self._display = TextStyle(fonts, "serif", True, False, _ACCENT)
        self._plain = TextStyle(fonts, "sans", False, False, INK)
        self._bold = TextStyle(fonts, "sans", True, False, _ACCENT)
        self._figures = TextStyle(fonts, "sans", True, False, WHITE)

    def face(self) -> Face:
        entries = list(self._entries())
        size, split = _fit(entries)
        left = self._column(entries[:split], size, 0)
        right = self._column(entries[split:], size, _WIDTH - _COLUMN_WIDTH)
        return Face(_WIDTH, _HEIGHT, "rectangle", (*self._title(), *left, *right))

    def _entries(self) -> Iterator[_Entry]:
        for index, section in enumerate(self._aid.content.sections):
            origin = self._aid.origin.at("sections", index)
            heading = origin.at("heading")
            yield _Entry(self._block(self._display.words(section.heading), heading), heading, is_heading=True)
            for number, line in enumerate(section.lines, start=1):
                lead = found.end() if (found := _LEAD_IN.match(line)) else 0
                words = self._bold.words(line[:lead]) + self._plain.words(line[lead:])
                at = origin.at("lines", number - 1)
                yield _Entry(self._block(words, at), at, number=number if section.numbered else None)

    def _block(self, words: list[Word], origin: Origin) -> Block:
        return Block(_printable(words, origin)).directed(self._language)

    def _title(self) -> Iterator[Mark]:
        origin = self._aid.origin.at("title")
        title = self._block(self._display.words(self._aid.content.title), origin)
        foot = _HEIGHT - _TITLE_HEIGHT
        measure = Measure(Box(0, foot + 2 * MM, _WIDTH, _TITLE_HEIGHT - 2 * MM), valign="middle")
        lines, _ = measure.fitted([title._replace(align="center")], 30, 14)
        if not measure.fits(lines):
            raise UserError("aid/overflow", "the title does not fit across the page", origin.place(), "shorten it")
        yield from inked(lines, measure.extents(lines))
        yield _filled(outline("rectangle", Box(0, foot + 1, _WIDTH, 1.4)), _ACCENT)
        yield _filled(outline("rectangle", Box(0, foot - 1, _WIDTH, 0.4)), _ACCENT)

    def _column(self, entries: Sequence[_Entry], size: float, x: float) -> Iterator[Mark]:
        top = _COLUMN_HEIGHT
        for index, entry in enumerate(entries):
            top -= entry.gap(size) if index else 0
            height = entry.height(size)
            if entry.is_heading:
                yield _filled(outline("rectangle", Box(x, top - height, _COLUMN_WIDTH, height), size / 4), _TINT)
            else:
                yield from self._bullet(entry.number, size, x + 0.75 * size, top - size * _LEADING / 2)
            measure = entry.measure(size, x, top - size * _PADDING * entry.is_heading)
            lines = measure.lines(entry.blocks, size)
            yield from inked(lines, measure.extents(lines))
            top -= height

    def _bullet(self, number: int | None, size: float, x: float, y: float) -> Iterator[Mark]:
        yield _filled(disc(x, y, size * (0.54 if number else 0.16)), _ACCENT)
        if number:
            measure = Measure(Box(x, y, 0, 0).grown(size), valign="middle")
            lines = measure.lines([Block(self._figures.words(str(number)), "center")], max(6, size * 0.8))
            yield from inked(lines, measure.extents(lines))


def _filled(path: str, color: Color) -> str:
    return f"q {color} rg {path} f Q"


def _printable(words: list[Word], origin: Origin) -> list[Word]:
    if not words:
        raise UserError("aid/empty", "there are no words here", origin.place(), "write some, or take it out")
    if fault := next(letter_faults([each for word in words for each in word.missing], None), None):
        raise UserError(fault.code, fault.message, origin.place(), fault.hint)
    return words


def _bottoms(entries: Sequence[_Entry], size: float) -> list[float]:
    """How far down each entry ends, in a column of any height."""
    steps = (entry.height(size) + (entry.gap(size) if index else 0) for index, entry in enumerate(entries))
    return list(accumulate(steps))


def _fit(entries: Sequence[_Entry]) -> tuple[float, int]:
    """The size of the text, and where the second column starts. Keeping sections whole is worth a little size."""
    fits = ((size, split) for size in _SIZES if (split := _split(entries, size)))
    largest = list(islice(fits, 6))
    if not largest:
        raise _overflow(entries, _SIZES[-1])
    return next((fit for fit in largest if fit[1] == len(entries) or entries[fit[1]].is_heading), largest[0])


def _split(entries: Sequence[_Entry], size: float) -> int | None:
    """Where the second column starts: at a heading if that fits, and with the columns near equal. None if nowhere."""
    for entry in entries:
        measure = entry.measure(size)
        if not measure.fits(measure.lines(entry.blocks, size)):
            return None
    bottoms = _bottoms(entries, size)
    ways = []
    for at in (at for at in range(1, len(entries) + 1) if not entries[at - 1].is_heading):
        rest = bottoms[-1] - bottoms[at - 1] - entries[at].gap(size) if at < len(entries) else 0
        if (taller := max(bottoms[at - 1], rest)) <= _COLUMN_HEIGHT:
            ways.append((at == len(entries) or not entries[at].is_heading, taller, at))
    return min(ways)[2] if ways else None


def _overflow(entries: Sequence[_Entry], size: float) -> UserError:
    bottoms = _bottoms(entries, size)
    first = next((entry for entry, end in zip(entries, bottoms, strict=True) if end > 2 * _COLUMN_HEIGHT), entries[-1])
    lines = max(1, math.ceil((bottoms[-1] - 2 * _COLUMN_HEIGHT) / (size * _LEADING)))
    message = f"the aid is about {counted(lines, 'printed line')} too long for one page, even at {size:g} pt"
    return UserError("aid/overflow", message, first.origin.place(), "shorten it; from here on, it does not fit")
