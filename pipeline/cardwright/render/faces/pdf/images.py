"""A picture as an object in a PDF."""

import zlib
from io import BytesIO
from math import ceil, sqrt
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardwright.render.faces.art.images import MOST_PIXELS, Image

#: A picture is reduced only if it is this much wider than it needs to be.
_SLACK = 1.5
#: More colours than this make a painting or a photograph, which JPEG stores far smaller.
_FLAT_COLORS = 4096


class StoredImage(pdfdoc.PDFObject):
    """Encoded when the document is saved, by when its largest use is known."""

    def __init__(self, image: Image) -> None:
        self._image, self._needed = image, 1

    def need(self, pixels_across: float) -> None:
        self._needed = max(self._needed, ceil(pixels_across))

    def format(self, document: Any) -> Any:
        image = self._image
        if image.is_vector:
            width = min(ceil(self._needed * _SLACK), int(sqrt(MOST_PIXELS * image.width / image.height)))
        else:
            width = self._needed if image.width > self._needed * _SLACK else image.width
        if image.is_plain_jpeg and width == image.width:
            from PIL.Image import open as open_picture

            data = image.data()
            return _stream(data, "DCTDecode", open_picture(BytesIO(data))).format(document)
        picture = image.pixels(width)
        mask = picture.getchannel("A") if picture.mode == "RGBA" else None
        stream = _encoded(picture.convert("RGB") if mask else picture, lossless=image.is_vector)
        if mask and mask.getextrema() != (255, 255):
            stream.dictionary["SMask"] = document.Reference(_encoded(mask, lossless=True))
        return stream.format(document)


def _encoded(picture: Any, lossless: bool) -> Any:
    if lossless or (picture.mode == "RGB" and picture.getcolors(_FLAT_COLORS)):
        return _stream(zlib.compress(picture.tobytes()), "FlateDecode", picture)
    jpeg = BytesIO()
    picture.save(jpeg, "JPEG", quality=92, subsampling=0)
    return _stream(jpeg.getvalue(), "DCTDecode", picture)


def _stream(data: bytes, encoding: str, picture: Any) -> Any:
    keys = {"Type": "/XObject", "Subtype": "/Image", "Filter": f"/{encoding}", "BitsPerComponent": 8}
    keys |= {"Width": picture.width, "Height": picture.height}
    keys["ColorSpace"] = "/DeviceGray" if picture.mode == "L" else "/DeviceRGB"
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(keys), data)
