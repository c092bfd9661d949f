"""The bundled fonts and a game's own, and the order in which they stand in for one another."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from weakref import WeakValueDictionary

from cardwright.content.discovery import files_under
from cardwright.diagnostics import UserError
from cardwright.render.faces.assets import find_file, version_of
from cardwright.render.faces.templates.model import Family
from cardwright.render.faces.text.font_file import Font, reading

_BUNDLED = {"sans": ("fontpkg_alegreya_sans", "AlegreyaSans"), "serif": ("fontpkg_spectral", "Spectral")}
_ENDINGS = (".ttf", ".ttc", ".otf", ".woff", ".woff2")


def _packaged(package: str, file: str) -> Path:
    """A file in an installed package, found without importing it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise UserError("print/missing-font", f"the package `{package}` is missing", hint="install Cardwright again")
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
    with reading(path):
        font = Font(path, bold)
    # A document must not meet the same font as two objects.
    return _in_use.setdefault(repr(font), font)


def last_resort() -> Font:
    return _font_file(last_resort_file(), False, None)


class FontLibrary:
    """The fonts that one game can use. Loading one raises UserError if it is missing or unreadable."""

    def __init__(self, folders: Sequence[Path], language: str | None = None) -> None:
        self._folders = folders
        #: A code such as `pt_BR`, which picks the forms of letters and the rules for breaking lines.
        self.language = language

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
        return [file.as_posix() for file in files if file.suffix.lower() in _ENDINGS]


def _unlikeness(name: str, bold: bool, italic: bool) -> tuple[bool, ...]:
    """Puts files that are named for a style first."""
    return ("bold" in name) != bold, ("italic" in name) != italic
