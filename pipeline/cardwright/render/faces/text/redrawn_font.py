"""Fonts that reportlab cannot embed as they are: those with PostScript outlines, and variable ones.

The letters that a document uses are redrawn as plain TrueType when it is saved.
"""

from collections.abc import Iterable
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont as OpenType
from reportlab.pdfbase.ttfonts import TTFont, TTFontFace

#: How far a redrawn curve may stray, as a share of the size.
_TOLERANCE = 0.001


class Outlines:
    """The letters of one font file, at one weight if it has many."""

    def __init__(self, data: bytes, weight: int) -> None:
        self._font = font = OpenType(BytesIO(data), fontNumber=0, lazy=True)
        axes = {axis.axisTag for axis in font["fvar"].axes} if "fvar" in font else set()
        self._glyphs = font.getGlyphSet(location={"wght": weight} if "wght" in axes else None)
        self._names: dict[int, str] = font.getBestCmap() or {}
        self._em: int = font["head"].unitsPerEm

    def embeddable(self, name: str) -> Any:
        """A reportlab font that has no letters of its own, and takes each subset from here."""
        font: Any = TTFont(name, self._truetype([ord(" ")]), asciiReadable=False)
        face = font.face
        face.charToGlyph = dict.fromkeys(self._names, 1)
        face.charWidths = {code: self._glyphs[glyph].width * 1000 / self._em for code, glyph in self._names.items()}
        face.makeSubset = lambda codes: TTFontFace(self._truetype(codes)).makeSubset(codes)
        return font

    def _truetype(self, codes: Iterable[int]) -> BytesIO:
        names = {code: f"u{code:X}" for code in codes if code in self._names}
        glyphs = {".notdef": TTGlyphPen(None).glyph()} | {name: self._redrawn(code) for code, name in names.items()}
        widths = {name: round(self._glyphs[self._names[code]].width) for code, name in names.items()}
        builder = FontBuilder(self._em)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics({name: (widths.get(name, 0), glyph.xMin) for name, glyph in glyphs.items()})
        builder.setupHorizontalHeader(ascent=self._font["hhea"].ascent, descent=self._font["hhea"].descent)
        builder.setupNameTable({"psName": self._font["name"].getDebugName(6) or "Font"})
        builder.setupPost(keepGlyphNames=False)
        builder.save(file := BytesIO())
        file.seek(0)
        return file

    def _redrawn(self, code: int) -> Any:
        strokes, pen = DecomposingRecordingPen(self._glyphs), TTGlyphPen(None)
        self._glyphs[self._names[code]].draw(strokes)
        strokes.replay(Cu2QuPen(pen, _TOLERANCE * self._em, reverse_direction="glyf" not in self._font))
        return pen.glyph()
