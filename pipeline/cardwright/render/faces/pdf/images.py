"""The pictures of a PDF. They are encoded when it is saved, by when the largest use of each is known."""

import zlib
from io import BytesIO
from math import ceil, sqrt
from typing import Any, NamedTuple

import PIL.Image
from reportlab.pdfbase import pdfdoc

from cardwright.render.faces.art import cache
from cardwright.render.faces.art.bitmaps import MOST_PIXELS, open_bitmap, without_alpha
from cardwright.render.faces.art.images import Image, on_every_core

#: A picture is reduced only if it is this much wider than it needs to be.
_SLACK = 1.5
#: More colours than this make a painting or a photograph, which JPEG stores far smaller.
_FLAT_COLORS = 4096
#: A picture with fewer pixels than this is encoded as fast as it would be read from the cache.
_WORTH_CACHING = 100_000
#: A drawing as small as a symbol is still given this many pixels across, to keep its edges clean.
_FEWEST_ACROSS = 256


class _Stream(NamedTuple):
    """The samples of a picture, or of its transparency."""

    width: int
    height: int
    mode: str
    encoding: str
    data: bytes

    def packed(self) -> bytes:
        return f"{self.width} {self.height} {self.mode} {self.encoding} {len(self.data)}\n".encode() + self.data

    def as_object(self) -> Any:
        keys = {"Type": "/XObject", "Subtype": "/Image", "Filter": f"/{self.encoding}", "BitsPerComponent": 8}
        keys |= {"Width": self.width, "Height": self.height}
        keys["ColorSpace"] = "/DeviceGray" if self.mode == "L" else "/DeviceRGB"
        return pdfdoc.PDFStream(pdfdoc.PDFDictionary(keys), self.data)


def _unpacked(packed: bytes) -> list[_Stream]:
    streams, file = [], BytesIO(packed)
    while header := file.readline():
        width, height, mode, encoding, length = header.decode().split()
        streams.append(_Stream(int(width), int(height), mode, encoding, file.read(int(length))))
    return streams


class ImageStore:
    """The pictures of one document, which are encoded together, on every core."""

    def __init__(self) -> None:
        self._needed: dict[str, tuple[Image, int]] = {}
        self._encoded: dict[str, bytes] = {}

    def need(self, image: Image, pixels_across: float) -> None:
        _, before = self._needed.get(repr(image), (image, 1))
        self._needed[repr(image)] = image, max(before, ceil(pixels_across))

    def take(self, name: str) -> list[_Stream]:
        """A picture's samples, and then those of its transparency if it has any."""
        if self._needed:
            results = on_every_core(lambda use: _encoded(*use), self._needed.values())
            self._encoded, self._needed = dict(zip(self._needed, results, strict=True)), {}
        return _unpacked(self._encoded.pop(name))


class StoredImage(pdfdoc.PDFObject):
    def __init__(self, store: ImageStore, name: str) -> None:
        self._store, self._name = store, name

    def format(self, document: Any) -> Any:
        picture, *transparency = (stream.as_object() for stream in self._store.take(self._name))
        if transparency:
            picture.dictionary["SMask"] = document.Reference(transparency[0])
        return picture.format(document)


def _encoded(image: Image, needed: int) -> bytes:
    if image.is_vector:
        largest = int(sqrt(MOST_PIXELS * image.width / image.height) * 0.99)
        width = min(max(ceil(needed * _SLACK), _FEWEST_ACROSS), largest)
    else:
        needed = max(needed, _FEWEST_ACROSS)
        width = needed if image.width > needed * _SLACK else image.width
    if image.is_plain_jpeg and width == image.width:
        data = image.data()
        return _Stream(image.width, image.height, open_bitmap(data).mode, "DCTDecode", data).packed()
    if image.is_vector or image.width * image.height >= _WORTH_CACHING:
        return cache.cached(f"{image!r} {width}", lambda: _reduced(image, width))
    return _reduced(image, width)


def _reduced(image: Image, width: int) -> bytes:
    picture = image.pixels(width)
    alpha = picture.getchannel("A") if picture.mode == "RGBA" else None
    packed = _compressed(without_alpha(picture) if alpha else picture, lossless=image.is_vector or image.is_mask)
    return packed + _compressed(alpha, lossless=True) if alpha and alpha.getextrema() != (255, 255) else packed


def _compressed(picture: PIL.Image.Image, lossless: bool) -> bytes:
    if lossless or (picture.mode == "RGB" and picture.getcolors(_FLAT_COLORS)):
        return _Stream(*picture.size, picture.mode, "FlateDecode", zlib.compress(picture.tobytes())).packed()
    picture.save(jpeg := BytesIO(), "JPEG", quality=92, subsampling=0)
    return _Stream(*picture.size, picture.mode, "DCTDecode", jpeg.getvalue()).packed()
