"""A PDF for a print shop: a page for each side of each copy, with its trim and bleed boxes."""

from dataclasses import dataclass
from math import ceil
from typing import BinaryIO

from PIL import Image

from cardwright.content.model import Card
from cardwright.render.exports.cmyk import pdfx
from cardwright.render.exports.cmyk.flattening import flatten
from cardwright.render.exports.cmyk.inks import Inks
from cardwright.render.exports.shops import Framing
from cardwright.render.faces.face import Face
from cardwright.render.faces.pdf.painter import Painter, new_canvas
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.job import Advance
from cardwright.render.pictures import take
from cardwright.render.pieces import Pieces


@dataclass(frozen=True)
class PdfOptions:
    framing: Framing
    back_first: bool = False
    #: With inks, the file is PDF/X-1a. Without, it is in RGB like any other print.
    inks: Inks | None = None


class ShopPdf:
    def __init__(self, file: BinaryIO, title: str, options: PdfOptions) -> None:
        #: The pieces that have text with something drawn over it, which in CMYK becomes part of the picture.
        self.covered: list[Card] = []
        self._covered_faces: set[str] = set()
        self._options, self._framing = options, options.framing
        self._canvas = new_canvas(file, (1, 1), pdfx.PDF_VERSION) if options.inks else new_canvas(file, (1, 1))
        self._canvas.setTitle(title)
        if options.inks:
            pdfx.declare(self._canvas, title, options.inks)
        self._painter = Painter(self._canvas, self._framing.dpi)

    def write(self, renderer: FaceRenderer, pieces: Pieces, advance: Advance) -> None:
        for card, copies in pieces.items():
            sides = [(renderer.front(card), False), (renderer.back(card), True)]
            for face, back in (sides[::-1] if self._options.back_first else sides) * copies:
                self._page(face, self._framing.turn(face, back=back))
            if any(face.fingerprint in self._covered_faces for face, _ in sides):
                self.covered.append(card)
            advance(1)
        self._canvas.save()

    def _page(self, face: Face, turn: int) -> None:
        canvas, bleed = self._canvas, self._framing.bleed
        if not canvas.hasForm(face.fingerprint):
            self._store(face)
        trim = self._framing.trim(face)
        width, height = (length + 2 * bleed for length in (trim[::-1] if turn else trim))
        canvas.setPageSize((width, height))
        canvas.setBleedBox((0, 0, width, height))
        canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        canvas.translate(width / 2, height / 2)
        canvas.rotate(turn)
        canvas.doForm(face.fingerprint)
        canvas.showPage()

    def _store(self, face: Face) -> None:
        """Draw it once for all its copies, with its middle at the origin."""
        canvas, bleed = self._canvas, self._framing.bleed
        across, up = (length / 2 + bleed for length in self._framing.trim(face))
        canvas.beginForm(face.fingerprint, -ceil(across), -ceil(up), ceil(across), ceil(up))
        if inks := self._options.inks:
            ground, face_on_top, covered = flatten(face, inks)
            if covered:
                self._covered_faces.add(face.fingerprint)
            self._paint_ground(ground, inks)
        else:
            face_on_top = face
        if face.shape == "rectangle":  # the stock may be a little larger than the face
            bleed = max(across - face.width / 2, up - face.height / 2)
        canvas.translate(-face.width / 2, -face.height / 2)
        self._painter.paint(face_on_top, bleed)
        canvas.endForm()

    def _paint_ground(self, ground: Face, inks: Inks) -> None:
        shot = self._framing.shot(ground)
        # Whole pixels may fall short of the page's edge, so there is one more all round.
        [picture] = take([shot._replace(pixels=(shot.pixels[0] + 2, shot.pixels[1] + 2))])
        if picture.mode == "RGBA":
            picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
        name = f"ground-{self._canvas.getPageNumber()}"
        pdfx.add_picture(self._canvas, name, inks.picture(picture))
        width, height = (length / shot.scale for length in picture.size)
        self._canvas.saveState()
        self._canvas.transform(width, 0, 0, height, -width / 2, -height / 2)
        self._canvas.doForm(name)
        self._canvas.restoreState()
