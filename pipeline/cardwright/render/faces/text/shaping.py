"""Letters turned into placed glyphs by HarfBuzz: kerning, ligatures, accents, and scripts whose letters join."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from cardwright.render.faces.text.font_file import Font

#: Space between the letters of these would break their joins.
_JOINED_SCRIPTS = {"Arab", "Syrc", "Mong", "Nkoo", "Mand", "Adlm", "Deva", "Beng", "Guru"}
_NO_LIGATURES = {"liga": False, "clig": False}
_UNKERNED = {"kern": False, "calt": False, **_NO_LIGATURES}


class Glyph(NamedTuple):
    """Its place is from the left end of its run's baseline, in multiples of the size."""

    id: int
    x: float
    y: float
    #: Where the letters that it shows start in the text. The glyphs of a letter with its accents share this.
    cluster: int


class ShapingOptions(NamedTuple):
    #: Between letters, as a multiple of the size.
    spacing: float = 0
    language: str | None = None
    kerning: bool = True


@dataclass(frozen=True, eq=False, slots=True)
class GlyphRun:
    """Letters of one font, script and direction. The glyphs go from left to right."""

    font: Font
    text: str
    options: ShapingOptions
    is_right_to_left: bool
    glyphs: tuple[Glyph, ...]
    width: float

    def __repr__(self) -> str:
        return repr((self.font, self.text, *self.options, self.is_right_to_left))

    @property
    def is_complete(self) -> bool:
        """Whether the font has a glyph for everything in it."""
        return all(glyph.id for glyph in self.glyphs)


@lru_cache(maxsize=8192)
def shape(font: Font, text: str, options: ShapingOptions, is_right_to_left: bool = False) -> GlyphRun:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter) for letter in text])
    buffer.direction = "rtl" if is_right_to_left else "ltr"
    buffer.language = options.language or "und"  # left unset, it would be that of the machine
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    spacing = options.spacing if options.spacing and buffer.script not in _JOINED_SCRIPTS else 0
    hb.shape(
        font.shaper, buffer, font.features | (_UNKERNED if not options.kerning else _NO_LIGATURES if spacing else {})
    )
    glyphs: list[Glyph] = []
    x, units = 0.0, font.units
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyph, cluster = info.codepoint, info.cluster
        if spacing and glyphs and glyphs[-1].cluster != cluster:
            x += spacing
        glyphs.append(Glyph(glyph, x + position.x_offset / units, position.y_offset / units, cluster))
        x += position.x_advance / units
        if text[cluster] == " ":
            x += max(0, font.least_space - font.advance(glyph))
    return GlyphRun(font, text, options, is_right_to_left, tuple(glyphs), x + spacing * bool(glyphs))


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str | None:
    """None for digits, punctuation and whatever else all scripts share."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script or None
