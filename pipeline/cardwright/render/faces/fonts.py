"""TrueType fonts, and the order in which they stand in for one another."""

import struct
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from cardwright.diagnostics import Refusal
from cardwright.render.faces.assets import find_file, version_of
from cardwright.render.faces.face import digest
from cardwright.render.faces.template import Family

_BUNDLED = {"sans": ("fontpkg_alegreya_sans", "AlegreyaSans"), "serif": ("fontpkg_spectral", "Spectral")}
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_STANDARD_GLYPHS = 258


class Font:
    """One font file. Its `widths` are in thousandths of the size, by code point."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        self._digest = digest(data)
        self.embedded: Any = TTFont(self._digest, BytesIO(data), asciiReadable=False)
        face = self.embedded.face
        # Two files may give one name, which a PDF needs to be unique.
        face.name, face.filename = face.name + b"-" + self._digest[:6].encode(), self._digest
        self.widths: dict[int, float] = {code: face.charWidths[code] for code, at in face.charToGlyph.items() if at}

    def __repr__(self) -> str:
        return self._digest

    def use_lining_figures(self) -> None:
        """Swap old-style digits, which read badly in rules, for the font's own that stand as high as capitals."""
        face = self.embedded.face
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


def _package_folder(package: str) -> Path | None:
    spec = find_spec(package)
    return Path(spec.origin).parent if spec and spec.origin else None


def bundled_file(family: str, bold: bool = False, italic: bool = False) -> Path:
    package, name = _BUNDLED[family]
    style = ("Bold" * bold + "Italic" * italic) or "Regular"
    return (_package_folder(package) or Path()) / "files" / f"{name}-{style}.ttf"


def bundled_font(family: str, bold: bool = False, italic: bool = False) -> Font:
    return _bundled_font(family, bold, italic)


@cache
def _bundled_font(family: str, bold: bool, italic: bool) -> Font:
    font = Font(bundled_file(family, bold, italic))
    font.use_lining_figures()
    return font


_by_content: dict[str, Font] = {}


@lru_cache(maxsize=32)
def _font_file(path: Path, _version: object) -> Font:
    try:
        font = Font(path)
    except (TTFError, struct.error, LookupError, ValueError, AssertionError) as error:
        reason = "its licence forbids embedding" if "embedding" in str(error) else "it is not a TrueType font"
        hint = "use a `.ttf` file that allows embedding; an `.otf` with PostScript outlines must be converted first"
        raise Refusal("print/unreadable-font", f"`{path.name}` cannot be used: {reason}", hint=hint) from None
    # A document must not meet the same font as two objects.
    return _by_content.setdefault(repr(font), font)


class FontCase:
    """The fonts that one game can use. Loading one raises Refusal if it is missing or unreadable."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    def chain(self, family: Family | str, bold: bool, italic: bool) -> Iterator[Font]:
        """The font for a style, and then those to try for a letter that it lacks. Each loads only when reached."""
        if isinstance(family, str):
            yield bundled_font(family, bold, italic)
        else:
            styles = (bold and italic and family.bold_italic, bold and family.bold, italic and family.italic)
            yield self._load(next(filter(None, styles), family.regular))
        for name in _BUNDLED:
            yield bundled_font(name, bold, italic)
        # Files named for the style come first.
        for name in sorted(
            self._spares, key=lambda n: (("bold" in n.lower()) != bold, ("italic" in n.lower()) != italic)
        ):
            yield self._load(name)

    def _load(self, name: str) -> Font:
        path = find_file(self._folders, name, "font")
        return _font_file(path, version_of(path))

    @cached_property
    def _spares(self) -> list[str]:
        files = ((folder, file) for folder in self._folders for file in sorted((folder / "fonts").rglob("[!.]*")))
        names = [file.relative_to(folder).as_posix() for folder, file in files]
        return [name for name in names if name.lower().endswith((".ttf", ".ttc"))] + [
            name for name in names if name.lower().endswith(".otf")
        ]
