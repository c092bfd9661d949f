"""One font file, as HarfBuzz reads it."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardwright.content.formats.text_file import LFS_HINT, LFS_POINTER
from cardwright.diagnostics import UserError
from cardwright.render.faces.assets import digest

_COLOR_TABLES = {b"COLR", b"CBDT", b"sbix", b"SVG "}
_OUTLINE_TABLES = {b"glyf", b"CFF ", b"CFF2"}
#: Where a font's licence flags are, and those that forbid embedding a subset of its outlines.
_FLAGS_AT, _RESTRICTED, _USES, _WHOLE_OR_BITMAPS = 8, 0x2, 0xF, 0x300
#: Where a web font gives its unpacked size, and the most that it may be.
_SIZE_AT, _MOST_BYTES = 16, 100_000_000
#: The narrowest space between words, as a share of the size. Alegreya Sans's own is lost in small print.
_BUNDLED_SPACE = 0.215


class Font:
    """A variable font is set to one weight. Raises UserError, or inside `reading` anything."""

    def __init__(self, path: Path, bold: bool = False, is_bundled: bool = False) -> None:
        self.path, data = path, path.read_bytes()
        if data.startswith(LFS_POINTER):
            raise _unusable(path, "it is a Git LFS pointer, not the font itself", LFS_HINT)
        if data.startswith((b"wOFF", b"wOF2")):
            data = _unpacked(data)
        tables = _tables(data)
        _check_usable(path, data, tables)
        is_variable = b"fvar" in tables
        # A game's copy of a bundled font is not altered, so is another font; so is each weight of a variable one.
        self._digest = digest(data) + "b" * is_bundled + "w" * (bold and is_variable)
        self.face: Any = hb.Face(hb.Blob(data))
        self.shaper: Any = hb.Font(self.face)
        if is_variable:
            self.shaper.set_variations({"wght": 700 if bold else 400})
        self.units: int = self.face.upem
        self.is_plain_truetype = b"glyf" in tables and not is_variable
        self.is_postscript = b"glyf" not in tables
        #: Old-style digits read badly in rules, so the bundled fonts use those that are as high as capitals.
        self.features = {"lnum": True} if is_bundled else {}
        self.least_space = _BUNDLED_SPACE if is_bundled else 0

    def __repr__(self) -> str:
        return self._digest

    def has(self, letter: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(letter)))

    def advance(self, glyph: int) -> float:
        """How wide a glyph is before any kerning, as a share of the size."""
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    if struct.unpack_from(">I", data, _SIZE_AT)[0] > _MOST_BYTES:
        raise ValueError("no font is this large")
    font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = None
    font.save(file := BytesIO())
    return file.getvalue()


def _tables(data: bytes) -> dict[bytes, int]:
    """Where each table of the file's first font starts. HarfBuzz would take a damaged file for an empty font."""
    (start,) = struct.unpack_from(">I", data, 12) if data.startswith(b"ttcf") else (0,)
    (count,) = struct.unpack_from(">H", data, start + 4)
    entries = [struct.unpack_from(">4s4xII", data, start + 12 + 16 * index) for index in range(count)]
    if any(offset + length > len(data) for _, offset, length in entries):
        raise ValueError("the file is cut short")
    return {tag: offset for tag, offset, _ in entries}


def _check_usable(path: Path, data: bytes, tables: dict[bytes, int]) -> None:
    if b"OS/2" in tables:
        (flags,) = struct.unpack_from(">H", data, tables[b"OS/2"] + _FLAGS_AT)
        if flags & _USES == _RESTRICTED or flags & _WHOLE_OR_BITMAPS:
            raise _unusable(path, "its licence forbids embedding it in a PDF", "use another font")
    if not _COLOR_TABLES.isdisjoint(tables):
        raise _unusable(path, "it is a colour font", "use one that is plain black, such as Noto Emoji for emoji")
    if _OUTLINE_TABLES.isdisjoint(tables) or not tables.keys() >= {b"cmap", b"head", b"hmtx", b"maxp"}:
        raise ValueError("a table is missing")


def _unusable(path: Path, reason: str, hint: str) -> UserError:
    return UserError("print/unreadable-font", f"`{path.name}` cannot be used: {reason}", hint=hint)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever a damaged font causes into a UserError."""
    try:
        yield
    except UserError:
        raise
    except Exception:  # the font readers raise whatever the damage leads them to
        hint = "use a `.ttf`, `.otf`, `.ttc`, `.woff` or `.woff2` file"
        raise _unusable(path, "it is damaged, or is not a font", hint) from None
