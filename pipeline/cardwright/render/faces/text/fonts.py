"""Fonts, and the order in which they stand in for one another."""

import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from reportlab.pdfbase.ttfonts import TTFont

from cardwright.content.discovery import files_under
from cardwright.diagnostics import Refusal
from cardwright.render.faces.assets import digest, find_file, version_of
from cardwright.render.faces.templates.model import Family

_BUNDLED = {"sans": ("fontpkg_alegreya_sans", "AlegreyaSans"), "serif": ("fontpkg_spectral", "Spectral")}
#: The narrowest space between words, in thousandths of the size. Alegreya Sans's own is lost in small print.
_SPACE = 215
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_STANDARD_GLYPHS = 258
_COLOR_TABLES = {b"COLR", b"CBDT", b"sbix", b"SVG "}
#: Where a font's licence flags are, and those that forbid embedding a subset of its outlines.
_FLAGS_AT, _RESTRICTED, _USES, _WHOLE_OR_BITMAPS = 8, 0x2, 0xF, 0x300


class Font:
    """One font file. Its `widths` are in thousandths of the size, by code point."""

    def __init__(self, path: Path, bold: bool = False, is_bundled: bool = False) -> None:
        data = path.read_bytes()
        tables = _tables(data)
        if b"OS/2" in tables:
            (flags,) = struct.unpack_from(">H", data, tables[b"OS/2"] + _FLAGS_AT)
            if flags & _USES == _RESTRICTED or flags & _WHOLE_OR_BITMAPS:
                raise _unusable(path, "its licence forbids embedding it in a PDF", "use another font")
        if not _COLOR_TABLES.isdisjoint(tables):
            raise _unusable(path, "it is a colour font", "use one that is plain black, such as Noto Emoji for emoji")
        is_variable = b"fvar" in tables
        # A game's copy of a bundled font is not altered, so is another font; so is each weight of a variable one.
        self._digest = digest(data + bytes([is_bundled, bold and is_variable]))
        self.embedded: Any
        if b"glyf" in tables and not is_variable:
            self.embedded = TTFont(self._digest, BytesIO(data), asciiReadable=False)
        else:
            from cardwright.render.faces.text.redrawn_font import Outlines

            self.embedded = Outlines(data, 700 if bold else 400).embeddable(self._digest)
        face = self.embedded.face
        face.makeSubset = _reading(path)(face.makeSubset)  # outlines are first read when a document is saved
        # Two files may give one name, which a PDF needs to be unique.
        face.name, face.filename = face.name + b"-" + self._digest[:6].encode(), self._digest
        self.widths: dict[int, float] = {code: face.charWidths[code] for code, at in face.charToGlyph.items() if at}
        if is_bundled:
            self._suit_to_cards()

    def __repr__(self) -> str:
        return self._digest

    def has(self, letter: str) -> bool:
        return ord(letter) in self.widths

    def _suit_to_cards(self) -> None:
        """Widen the space, and swap old-style digits, which read badly in rules, for those as high as capitals."""
        face = self.embedded.face
        self.widths[32] = face.charWidths[32] = max(_SPACE, self.widths[32])
        glyphs = _named_glyphs(face.get_table("post"))
        for digit, name in enumerate(_DIGITS):
            if glyph := glyphs.get(f"{name}.lf".encode()):
                code = ord(str(digit))
                face.charToGlyph[code] = glyph
                self.widths[code] = face.charWidths[code] = face.hmetrics[glyph][0] * 1000 / face.unitsPerEm


def _tables(data: bytes) -> dict[bytes, int]:
    """Where each table of the file's first font starts. Raises struct.error or ValueError if it is no font."""
    (start,) = struct.unpack_from(">I", data, 12) if data.startswith(b"ttcf") else (0,)
    (count,) = struct.unpack_from(">H", data, start + 4)
    entries = [struct.unpack_from(">4s4xII", data, start + 12 + 16 * index) for index in range(count)]
    if any(offset + length > len(data) for _, offset, length in entries):
        raise ValueError("the file is cut short")
    return {tag: offset for tag, offset, _ in entries}


def _unusable(path: Path, reason: str, hint: str) -> Refusal:
    return Refusal("print/unreadable-font", f"`{path.name}` cannot be used: {reason}", hint=hint)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception:  # the font readers raise whatever the damage leads them to
        raise _unusable(path, "it is damaged, or is not a font", "use a `.ttf`, `.otf` or `.ttc` file") from None


def _named_glyphs(post: bytes) -> dict[bytes, int]:
    (count,) = struct.unpack_from(">H", post, 32)
    names, at = [], 34 + 2 * count
    while at < len(post):
        names.append(post[at + 1 : at + 1 + post[at]])
        at += 1 + post[at]
    indexes = enumerate(struct.unpack_from(f">{count}H", post, 34))
    return {names[index - _STANDARD_GLYPHS]: glyph for glyph, index in indexes if index >= _STANDARD_GLYPHS}


def _packaged(package: str, file: str) -> Path:
    """A file in an installed package, found without importing it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise Refusal("print/missing-font", f"the package `{package}` is missing", hint="install Cardwright again")
    return Path(spec.origin).parent / file


def bundled_file(family: str, bold: bool = False, italic: bool = False) -> Path:
    package, name = _BUNDLED[family]
    style = ("Bold" * bold + "Italic" * italic) or "Regular"
    return _packaged(package, f"files/{name}-{style}.ttf")


def last_resort_file() -> Path:
    """Chinese, Japanese, Korean and many symbols."""
    return _packaged("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf")


@cache
def bundled_font(family: str, bold: bool, italic: bool, /) -> Font:
    return Font(bundled_file(family, bold, italic), is_bundled=True)


_in_use: WeakValueDictionary[str, Font] = WeakValueDictionary()


@lru_cache(maxsize=32)
def _font_file(path: Path, bold: bool, _version: object) -> Font:
    with _reading(path):
        font = Font(path, bold)
    # A document must not meet the same font as two objects.
    return _in_use.setdefault(repr(font), font)


def last_resort() -> Font:
    return _font_file(last_resort_file(), False, None)


class FontLibrary:
    """The fonts that one game can use. Loading one raises Refusal if it is missing or unreadable."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    def chain(self, family: Family | str, bold: bool, italic: bool) -> Iterator[Font]:
        """The font for a style, and then those to try for a letter that it lacks. Each loads only when reached."""
        if isinstance(family, str):
            yield bundled_font(family, bold, italic)
        else:
            styles = (bold and italic, family.bold_italic), (bold, family.bold), (italic, family.italic)
            yield self._load(next((file for wanted, file in styles if wanted and file), family.regular), bold)
        for name in _BUNDLED:
            yield bundled_font(name, bold, italic)
        for name in sorted(self._spares, key=lambda name: _unlikeness(name.lower(), bold, italic)):
            yield self._load(name, bold)
        yield last_resort()

    def _load(self, name: str, bold: bool) -> Font:
        path = find_file(self._folders, name, "font")
        return _font_file(path, bold, version_of(path))

    @cached_property
    def _spares(self) -> list[str]:
        files = (file.relative_to(folder) for folder in self._folders for file in files_under(folder / "fonts"))
        return [file.as_posix() for file in files if file.suffix.lower() in (".ttf", ".ttc", ".otf")]


def _unlikeness(name: str, bold: bool, italic: bool) -> tuple[bool, ...]:
    """Puts files that are named for a style first."""
    return ("bold" in name) != bold, ("italic" in name) != italic
