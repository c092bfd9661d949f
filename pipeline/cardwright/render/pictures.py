"""Faces as pictures. They are rasterised from a PDF, so they match the print."""

import io
import threading
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image

from cardwright.diagnostics import UserError
from cardwright.render.faces.face import Face
from cardwright.render.faces.graphics.outlines import cut_line
from cardwright.render.faces.pdf.painter import Painter, new_canvas

MOST_MEGAPIXELS = 150
#: Faces that share a PDF share the work of embedding fonts and art.
_BATCH = 32
# PDFium is not thread-safe.
_PDFIUM = threading.Lock()


class Shot(NamedTuple):
    """A face in the middle of a picture. Outside its shape and bleed, the picture is transparent."""

    face: Face
    #: The picture's width and height.
    pixels: tuple[int, int]
    #: Pixels to a point.
    scale: float
    bleed: float = 0.0

    @classmethod
    def at_dpi(cls, face: Face, dpi: float, bleed: float = 0.0) -> "Shot":
        width, height = (max(1, round((length + 2 * bleed) * dpi / 72)) for length in (face.width, face.height))
        return cls(face, (width, height), dpi / 72, bleed)


def face_png(face: Face, dpi: float, bleed: float = 0.0) -> bytes:
    """`bleed` is in points."""
    return png(next(take([Shot.at_dpi(face, dpi, bleed)])), dpi)


def png(picture: Image.Image, dpi: float) -> bytes:
    file = io.BytesIO()
    # Higher levels take several times as long, and save about a tenth.
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def take(shots: Iterable[Shot]) -> Iterator[Image.Image]:
    """A picture of each: RGB for a rectangle, RGBA for other shapes."""
    remaining = iter(shots)
    while batch := list(islice(remaining, _BATCH)):
        pdf = _as_pdf(batch)
        with _PDFIUM:
            document = pypdfium2.PdfDocument(pdf)
        try:
            for number, shot in enumerate(batch):
                yield _rasterised(document, number, opaque=shot.face.shape == "rectangle")
        finally:
            with _PDFIUM:
                document.close()


def check_pixels(width: float, height: float, name: str) -> None:
    if width * height > MOST_MEGAPIXELS * 1e6:
        message = f"{name} would take {width * height / 1e6:,.0f} megapixels, and the limit is {MOST_MEGAPIXELS}"
        raise UserError("export/picture-too-large", message, hint="lower `--dpi`, or print it as a PDF")


def _as_pdf(shots: list[Shot]) -> bytes:
    """A page for each, one point to a pixel."""
    file = io.BytesIO()
    canvas = new_canvas(file, shots[0].pixels)
    painter = Painter(canvas, dpi=72 * max(shot.scale for shot in shots))
    for face, (width, height), scale, bleed in shots:
        check_pixels(width, height, "a picture")
        canvas.setPageSize((width, height))
        canvas.translate(width / 2, height / 2)
        canvas.scale(scale, scale)
        canvas.translate(-face.width / 2, -face.height / 2)
        # A size in whole pixels may be a little over; the face must still reach the picture's edge.
        spare = max(width / scale - face.width, height / scale - face.height) / 2
        bleed = max(bleed, spare) if face.shape == "rectangle" else bleed
        canvas.addLiteral(f"q 1 g {cut_line(face.shape, face.width, face.height, bleed)} f Q")
        painter.paint(face, bleed)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _rasterised(document: pypdfium2.PdfDocument, number: int, *, opaque: bool) -> Image.Image:
    with _PDFIUM:
        page = document[number]
        bitmap = page.render(fill_color=(255, 255, 255, 255 * opaque), rev_byteorder=True)
        picture: Image.Image = bitmap.to_pil().convert("RGB" if opaque else "RGBA")
        bitmap.close()
        page.close()
    return picture
