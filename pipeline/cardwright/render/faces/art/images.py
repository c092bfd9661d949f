"""Picture files. Reading one finds its size and whether it is sound; its pixels are decoded when a PDF is saved."""

import json
import os
import struct
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import PIL.Image

from cardwright.content.formats.text_file import LFS_HINT, LFS_POINTER
from cardwright.diagnostics import UserError
from cardwright.render.faces.art import bitmaps
from cardwright.render.faces.art.cache import cached, trim
from cardwright.render.faces.assets import PICTURE_ENDINGS, digest, find_file, version_of
from cardwright.render.faces.graphics.colors import Color

MOST_BYTES = 100_000_000
_FORMATS = "JPEG, PNG, WebP, AVIF, GIF, BMP, TIFF"
_SVG_PROOF = 600
#: In bytes. A smaller file is checked as fast as the result would be read from the cache.
_WORTH_CACHING = 1_000_000
#: Each thread may hold a whole decoded picture.
_MOST_THREADS = 8
_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


@dataclass(frozen=True, repr=False)
class Image:
    """A picture that is known to be sound. Its size is in pixels, once it is upright."""

    path: Path
    digest: str
    width: int
    height: int
    is_vector: bool = False
    #: An upright sRGB or grey JPEG, which a PDF can hold as it is.
    is_plain_jpeg: bool = False
    #: Whether it is sure to have no transparent part.
    is_opaque: bool = False
    #: What in it will not print as it was drawn, each with a hint.
    doubts: tuple[tuple[str, str], ...] = ()
    #: The bytes of a picture that is only a part of its file, such as one icon of a set.
    content: bytes | None = None
    tint: Color | None = None
    #: What an SVG's `currentColor` is.
    ink: Color | None = None
    is_mask: bool = False

    def __repr__(self) -> str:
        """Equal for pictures that look the same."""
        if self.tint or self.ink or self.is_mask:
            return digest(f"{self.digest} {self.tint} {self.ink} {self.is_mask}".encode())
        return self.digest

    def colored(self, tint: Color | None, ink: Color | None = None) -> "Image":
        return replace(self, tint=tint, ink=ink, is_plain_jpeg=self.is_plain_jpeg and not tint)

    def as_mask(self) -> "Image":
        return replace(self, is_mask=True, is_plain_jpeg=False)

    def data(self) -> bytes:
        with _reading(self.path):
            data = self.content or self.path.read_bytes()
        if digest(data) != self.digest:
            message = f"`{self.path.name}` changed while it was printed"
            raise UserError("print/unreadable-art", message, hint="print again")
        return data

    def pixels(self, width: int) -> PIL.Image.Image:
        """Upright, `width` across, and as L, RGB or RGBA."""
        size = (width, max(1, round(width * self.height / self.width)))
        with _reading(self.path):
            if self.is_vector:
                from cardwright.render.faces.art.svg import SafeSvg

                png = SafeSvg(self.data(), self.path.name, self.ink).rasterised(max(size))
                picture = bitmaps.open_bitmap(png).convert("RGBA")
            else:
                picture = bitmaps.open_bitmap(self.data())
                picture.draft(None, size if picture.width == self.width else (size[1], size[0]))
                picture = bitmaps.decoded(picture).resize(size, PIL.Image.Resampling.LANCZOS, reducing_gap=1.4)
        picture = bitmaps.tinted(picture, self.tint) if self.tint else picture
        return bitmaps.as_mask(picture) if self.is_mask else picture


def read_image(path: Path) -> Image:
    """Raises UserError if the file is not a picture that can be printed."""
    with _reading(path), warnings.catch_warnings(action="ignore"):
        return _read_image(path, version_of(path))


@lru_cache(maxsize=8192)
def _read_image(path: Path, _version: object) -> Image:
    if path.stat().st_size > MOST_BYTES:
        raise _too_large(path)
    data = path.read_bytes()
    if data.startswith(LFS_POINTER):
        raise UserError(
            "print/unreadable-art", f"`{path.name}` is a Git LFS pointer, not the picture itself", hint=LFS_HINT
        )
    if path.suffix.lower() == ".svg":
        return replace(svg_image(path, data), content=None)
    name = digest(data)
    facts = cached(f"{name} facts", lambda: _facts(data)) if len(data) > _WORTH_CACHING else _facts(data)
    width, height, is_plain_jpeg, is_opaque = json.loads(facts)
    return Image(path, name, width, height, is_plain_jpeg=is_plain_jpeg, is_opaque=is_opaque)


def _facts(data: bytes) -> bytes:
    picture = bitmaps.open_bitmap(data)
    width, height = picture.size
    if not bitmaps.is_whole(picture, data):
        picture.draft(None, (1, 1))
        picture.load()  # finds a file that is cut short
    if picture.format == "TIFF":  # its reader does the turning itself
        width, height = picture.size
    elif bitmaps.orientation(picture) in (5, 6, 7, 8):
        width, height = height, width
    is_plain_jpeg = picture.format == "JPEG" and bitmaps.is_plain(picture)
    return json.dumps([width, height, is_plain_jpeg, not picture.has_transparency_data]).encode()


class ImageLibrary:
    """The pictures of one game. Each is read once, and one that cannot be is tried only once."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._read: dict[str, Image | UserError] = {}

    def get(self, name: str) -> Image:
        """By its path from the game's folder. Raises UserError."""
        if name not in self._read:
            self._read[name] = self._try(name)
        if isinstance(found := self._read[name], UserError):
            raise found.with_traceback(None)
        return found

    def read_ahead(self, names: Iterable[str]) -> None:
        if wanted := [name for name in dict.fromkeys(names) if name not in self._read]:
            self._read.update(zip(wanted, on_every_core(self._try, wanted), strict=True))

    def _try(self, name: str) -> Image | UserError:
        try:
            return read_image(find_file(self._folders, name, "art"))
        except UserError as refusal:
            return refusal.with_traceback(None)


def on_every_core(work: Callable[[_Job], _Result], jobs: Iterable[_Job]) -> list[_Result]:
    """Pillow and the hashes let other threads run while they work."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(pool.map(work, jobs))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        trim()


def svg_image(path: Path, data: bytes) -> Image:
    """Raises UserError unless the SVG, which is the file at `path` or a part of it, can be drawn."""

    def proof() -> bytes:
        from cardwright.render.faces.art.svg import SafeSvg

        svg = SafeSvg(data, path.name)
        return json.dumps([*bitmaps.open_bitmap(svg.rasterised(_SVG_PROOF)).size, list(svg.doubts.items())]).encode()

    name = digest(data)
    with _reading(path):
        width, height, doubts = json.loads(cached(f"{name} proof", proof))
    return Image(path, name, width, height, is_vector=True, doubts=tuple(map(tuple, doubts)), content=data)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except PIL.Image.DecompressionBombError:
        raise _too_large(path) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, LookupError, TypeError, struct.error):
        hint = "it may be damaged; save it again as JPEG, PNG, WebP or SVG"
        if path.suffix.lower() not in PICTURE_ENDINGS:
            hint = f"only {_FORMATS} and SVG can be printed: save it as one of those"
        raise UserError("print/unreadable-art", f"`{path.name}` cannot be read as a picture", hint=hint) from None


def _too_large(path: Path) -> UserError:
    limit = f"{bitmaps.MOST_PIXELS // 10**6} megapixels and {MOST_BYTES // 10**6} MB"
    hint = "scale it down: 1,500 pixels across is plenty for a card"
    return UserError("print/art-too-large", f"`{path.name}` is over the limit of {limit}", hint=hint)
