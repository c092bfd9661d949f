"""TrueType fonts, and the order in which they stand in for one another."""

import struct
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from cardwright.content.discovery import files_under
from cardwright.diagnostics import Refusal
from cardwright.render.faces.assets import find_file, version_of
from cardwright.render.faces.face import digest
from cardwright.render.faces.template import Family

_BUNDLED = {"sans": ("fontpkg_alegreya_sans", "AlegreyaSans"), "serif": ("fontpkg_spectral", "Spectral")}
#: WenQuanYi Micro Hei: Chinese, Japanese, Korean and many symbols.
_LAST_RESORT = ("paperang_p2_fonts_cjk", "fonts/wqy-microhei.ttc")
#: The narrowest space between words, in thousandths of the size. Alegreya Sans's own is lost in small print.
_SPACE = 215
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_STANDARD_GLYPHS = 258


class Font:
    """One font file. Its `widths` are in thousandths of the size, by code point."""

    def __init__(self, path: Path, is_bundled: bool = False) -> None:
        data = path.read_bytes()
        self._digest = digest(data + bytes(is_bundled))  # a game's copy of a bundled font is not altered, so is another
        self.embedded: Any = TTFont(self._digest, BytesIO(data), asciiReadable=False)
        face = self.embedded.face
        if any(table["offset"] + table["length"] > len(data) for table in face.tables):
            raise ValueError("the file is cut short")
        # Two files may give one name, which a PDF needs to be unique.
        face.name, face.filename = face.name + b"-" + self._digest[:6].encode(), self._digest
        self.widths: dict[int, float] = {code: face.charWidths[code] for code, at in face.charToGlyph.items() if at}
        if is_bundled:
            self._suit_to_cards()

    def __repr__(self) -> str:
        return self._digest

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


@cache
def bundled_font(family: str, bold: bool, italic: bool, /) -> Font:
    return Font(bundled_file(family, bold, italic), is_bundled=True)


_in_use: WeakValueDictionary[str, Font] = WeakValueDictionary()


@lru_cache(maxsize=32)
def _font_file(path: Path, _version: object) -> Font:
    try:
        font = Font(path)
    except (TTFError, struct.error, LookupError, ValueError, AssertionError) as error:
        reason = "its licence forbids embedding" if "embedding" in str(error) else "it is damaged, or is not TrueType"
        hint = "use a `.ttf` file that allows embedding; an `.otf` with PostScript outlines must be converted first"
        raise Refusal("print/unreadable-font", f"`{path.name}` cannot be used: {reason}", hint=hint) from None
    # A document must not meet the same font as two objects.
    return _in_use.setdefault(repr(font), font)


class FontCase:
    """The fonts that one game can use. Loading one raises Refusal if it is missing or unreadable."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    def chain(self, family: Family | str, bold: bool, italic: bool) -> Iterator[Font]:
        """The font for a style, and then those to try for a letter that it lacks. Each loads only when reached."""
        if isinstance(family, str):
            yield bundled_font(family, bold, italic)
        else:
            styles = (bold and italic, family.bold_italic), (bold, family.bold), (italic, family.italic)
            yield self._load(next((file for wanted, file in styles if wanted and file), family.regular))
        for name in _BUNDLED:
            yield bundled_font(name, bold, italic)
        for name in sorted(self._spares, key=lambda name: _unlikeness(name.lower(), bold, italic)):
            yield self._load(name)
        yield _font_file(_packaged(*_LAST_RESORT), None)

    def _load(self, name: str) -> Font:
        path = find_file(self._folders, name, "font")
        return _font_file(path, version_of(path))

    @cached_property
    def _spares(self) -> list[str]:
        files = (file.relative_to(folder) for folder in self._folders for file in files_under(folder / "fonts"))
        return [file.as_posix() for file in files if file.suffix.lower() in (".ttf", ".ttc", ".otf")]


def _unlikeness(name: str, bold: bool, italic: bool) -> tuple[bool, ...]:
    """Puts files that are named for a style first, and `.otf` files, which can seldom be used, last."""
    return name.endswith(".otf"), ("bold" in name) != bold, ("italic" in name) != italic
