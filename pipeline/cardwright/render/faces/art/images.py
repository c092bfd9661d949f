"""Reading pictures: JPEG, PNG, WebP and SVG, however they were saved."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import PIL.Image
from PIL import ImageOps

from cardwright.diagnostics import Refusal
from cardwright.render.faces.assets import version_of
from cardwright.render.faces.face import digest

MOST_PIXELS = 64_000_000
MOST_BYTES = 100_000_000
_FORMATS = ("JPEG", "PNG", "WEBP")
_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".svg")
_ORIENTATION = 0x0112
_SVG_PROOF = 600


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

    def __repr__(self) -> str:
        return self.digest

    def data(self) -> bytes:
        data = self.path.read_bytes()
        if digest(data) != self.digest:
            raise Refusal(
                "print/unreadable-art", f"`{self.path.name}` changed while it was printed", hint="print again"
            )
        return data

    def pixels(self, width: int) -> PIL.Image.Image:
        """Upright, `width` across, and as L, RGB or RGBA."""
        size = (width, max(1, round(width * self.height / self.width)))
        with _reading(self.path):
            if self.is_vector:
                return _open(_rasterised(self.data(), self.path, max(size))).convert("RGBA")
            picture = _open(self.data())
            picture.draft(None, (max(size), max(size)))
            return _in_srgb(ImageOps.exif_transpose(picture)).resize(size, PIL.Image.Resampling.LANCZOS, reducing_gap=3)


def read_image(path: Path) -> Image:
    """Raises Refusal if the file is not a picture that can be printed."""
    with _reading(path):
        return _read_image(path, version_of(path))


@lru_cache(maxsize=8192)
def _read_image(path: Path, _version: object) -> Image:
    if path.stat().st_size > MOST_BYTES:
        raise _too_large(path)
    data = path.read_bytes()
    if path.suffix.lower() == ".svg":
        return Image(path, digest(data), *_open(_rasterised(data, path, _SVG_PROOF)).size, is_vector=True)
    picture = _open(data)
    width, height = picture.size
    if width * height > MOST_PIXELS:
        raise _too_large(path)
    picture.draft(None, (1, 1))
    picture.load()  # finds a file that is cut short
    turn = picture.getexif().get(_ORIENTATION, 1)
    plain = picture.format == "JPEG" and picture.mode in ("L", "RGB") and turn == 1 and not _foreign_profile(picture)
    size = (height, width) if turn in (5, 6, 7, 8) else (width, height)
    return Image(path, digest(data), *size, is_plain_jpeg=plain, is_opaque=not picture.has_transparency_data)


def _open(data: bytes) -> PIL.Image.Image:
    return PIL.Image.open(BytesIO(data), formats=_FORMATS)


def _rasterised(data: bytes, path: Path, size: int) -> bytes:
    from cardwright.render.faces.art.svg import rasterise

    return rasterise(data, path.name, size)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except PIL.Image.DecompressionBombError:
        raise _too_large(path) from None
    except (OSError, ValueError, SyntaxError, EOFError, RecursionError):
        hint = "it may be damaged; save it again as JPEG, PNG, WebP or SVG"
        if path.suffix.lower() not in _ENDINGS:
            hint = "only JPEG, PNG, WebP and SVG can be printed: save it as one of those"
        raise Refusal("print/unreadable-art", f"`{path.name}` cannot be read as a picture", hint=hint) from None


def _too_large(path: Path) -> Refusal:
    message = f"`{path.name}` is over the limit of {MOST_PIXELS // 10**6} megapixels and {MOST_BYTES // 10**6} MB"
    return Refusal("print/art-too-large", message, hint="scale it down: 1,500 pixels across is plenty for a card")


def _foreign_profile(picture: PIL.Image.Image) -> bytes | None:
    profile: bytes = picture.info.get("icc_profile") or b""
    return profile if profile and b"sRGB" not in profile and picture.mode in ("RGB", "RGBA", "CMYK") else None


def _in_srgb(picture: PIL.Image.Image) -> PIL.Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        return picture.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "L" if picture.mode in ("1", "L") else "RGB"
    if profile := _foreign_profile(picture):
        from PIL import ImageCms

        try:
            converted = ImageCms.profileToProfile(
                picture, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
        except ImageCms.PyCMSError:  # a damaged profile, which viewers ignore too
            converted = None
        picture = converted or picture
    return picture.convert(mode)
