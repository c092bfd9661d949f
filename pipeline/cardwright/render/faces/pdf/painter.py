"""Inks faces on a reportlab canvas. Forms, fonts and pictures go into the document once each."""

from functools import cache
from itertools import pairwise, product
from pathlib import Path
from typing import IO, Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cardwright.render.faces.face import Face, Form, Mark, Mask, Opacity, Picture, Shading, Text
from cardwright.render.faces.geometry import numbers
from cardwright.render.faces.graphics.outlines import cut_line
from cardwright.render.faces.pdf.fonts import StoredFont
from cardwright.render.faces.pdf.images import ImageStore, StoredImage
from cardwright.render.faces.text.font_file import Font
from cardwright.render.faces.text.fonts import bundled_file

#: Opacity needs 1.4, and the settings that a print dialog starts from need 1.7.
PDF_VERSION = (1, 7)
#: A form is cropped to its box, and these are cropped by whatever shows them.
_EVERYWHERE = "[-15000 -15000 15000 15000]"


def new_canvas(
    file: str | Path | IO[bytes], pagesize: tuple[float, float], version: tuple[int, int] = PDF_VERSION
) -> Canvas:
    """A canvas that gives the same bytes for the same drawing, and lists no font that it does not embed."""
    rl_config.useA85 = 0
    target = str(file) if isinstance(file, Path) else file
    return Canvas(target, pagesize, invariant=1, pageCompression=1, initialFontName=_idle_font(), pdfVersion=version)


@cache
def _idle_font() -> Any:
    """reportlab lists its first font in every PDF, unless that is a TrueType font which is never used."""
    with bundled_file("serif").open("rb") as file:  # given a path, reportlab takes Ctrl-C for a missing file
        pdfmetrics.registerFont(font := TTFont("Idle", file))
    return font.fontName


class Painter:
    """Paints on one canvas. Pictures with far more detail than `dpi` needs are reduced."""

    def __init__(self, canvas: Canvas, dpi: float = 300) -> None:
        self._canvas, self._dpi = canvas, dpi
        # reportlab's own forms cannot hold gradients or opacity, so they are added to its document directly.
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        #: The operators that show each form and picture in the document.
        self._stored: dict[str, str] = {}
        #: Those of the icon sets that have been painted from.
        self.credits: set[str] = set()
        self._images = ImageStore()
        self._fonts: dict[Font, StoredFont] = {}

    def paint(self, face: Face, bleed: float = 0.0) -> None:
        """Draw the face with the lower left of its cut box at the origin, out to `bleed` points beyond the cut."""
        used: list[str] = []
        code = [mark if isinstance(mark, str) else self._code(mark, used) for mark in face.marks]
        self._canvas.addLiteral(
            "\n".join(["q", cut_line(face.shape, face.width, face.height, bleed), "W n", *code, "Q"])
        )
        on_page: list[str] = self._canvas._formsinuse  # type: ignore[attr-defined]
        on_page += [name for name in dict.fromkeys(used) if name not in on_page]

    def _code(self, mark: Mark, used: list[str]) -> str:
        """The mark's operators. The objects that they show are added to `used`."""
        if isinstance(mark, Text):
            return self._font(mark.font).show(mark.pieces)
        if isinstance(mark, Form):
            if mark.name not in self._stored:
                self._store(mark)
            return self._show(mark.name, used)
        if isinstance(mark, str):
            return mark
        assert isinstance(mark, Picture), "shadings, masks and opacity belong in a Form"
        return self._picture(mark, used)

    def _show(self, name: str, used: list[str]) -> str:
        used.append(name)
        return self._stored[name]

    def _add(self, name: str, stored: Any) -> None:
        self._document.addForm(name, stored)
        self._stored[name] = f"/{pdfdoc.xObjectName(name)} Do"

    def _font(self, font: Font) -> StoredFont:
        if font not in self._fonts:
            name = f"F{len(self._fonts) + 1}"
            self._fonts[font] = stored = StoredFont(font, name)
            self._document.idToObject[pdfdoc.BasicFonts].dict[name] = self._document.Reference(stored)
        return self._fonts[font]

    def _picture(self, picture: Picture, used: list[str]) -> str:
        name, (x, y, width, height) = repr(picture.image), picture.box
        if name not in self._stored:
            self._add(name, StoredImage(self._images, name))
        self._images.need(picture.image, (picture.shown_width or width) / 72 * self._dpi)
        show, code = self._show(name, used), []
        # Mirror images go first and tuck under the picture, so that no seam shows.
        for across, up in product((-1, 1, 0) if picture.bleeds else (0,), repeat=2):
            left = x + (2 * width if across > 0 else 0) - across * 0.3
            low = y + (2 * height if up > 0 else 0) - up * 0.3
            code.append(
                f"q {numbers(-width if across else width, 0, 0, -height if up else height, left, low)} cm {show} Q"
            )
        return " ".join(code)

    def _store(self, form: Form) -> None:
        used: list[str] = []
        resources: Any = pdfdoc.PDFResourceDictionary()
        code = []
        for index, mark in enumerate(form.marks):
            if isinstance(mark, Shading):
                resources.Shading[f"S{index}"] = _shading(mark)
                code.append(f"/S{index} sh")
            elif isinstance(mark, Opacity):
                resources.ExtGState[f"A{index}"] = f"<< /ca {mark.share:.3f} /CA {mark.share:.3f} >>"
                code.append(f"/A{index} gs")
            elif isinstance(mark, Mask):
                resources.ExtGState[f"M{index}"] = self._soft_mask(mark)
                code.append(f"/M{index} gs")
            else:
                code.append(self._code(mark, used))
        resources.basicFonts()
        resources.XObject = self._document.xobjDict(used)
        keys = {"Type": "/XObject", "Subtype": "/Form", "BBox": _EVERYWHERE, "Resources": resources}
        if form.is_group:
            keys["Group"] = "<< /S /Transparency /CS /DeviceRGB >>"
        content = "\n".join([*code, ""]).encode()
        self._add(form.name, pdfdoc.PDFStream(pdfdoc.PDFDictionary(keys), content, [pdfdoc.PDFZCompress]))
        self.credits.update(filter(None, [form.credit]))

    def _soft_mask(self, mask: Mask) -> Any:
        self._code(form := Form(mask.picture, is_group=True), [])
        keys = {"S": "/Luminosity", "G": pdfdoc.PDFObjectReference(pdfdoc.xObjectName(form.name))}
        return pdfdoc.PDFDictionary({"SMask": pdfdoc.PDFDictionary(keys)})


def _shading(shading: Shading) -> str:
    blends = [f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{a}] /C1 [{b}] >>" for a, b in pairwise(shading.colors)]
    bounds = " ".join(f"{index / len(blends):.4f}" for index in range(1, len(blends)))
    return (
        f"<< /ShadingType {len(shading.coordinates) // 2} /ColorSpace /DeviceRGB /Extend [true true] "
        f"/Coords [{numbers(*shading.coordinates)}] /Function << /FunctionType 3 /Domain [0 1] "
        f"/Functions [{' '.join(blends)}] /Bounds [{bounds}] /Encode [{'0 1 ' * len(blends)}] >> >>"
    )
