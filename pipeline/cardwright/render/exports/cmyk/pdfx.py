"""The objects of PDF/X-1a:2003 that reportlab has no calls for, added to its document directly."""

import zlib
from typing import Any

from PIL import Image, ImageChops
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cardwright.render.exports.cmyk.inks import Inks

PDF_VERSION = (1, 4)
_STANDARD = "PDF/X-1a:2003"


class _Info(pdfdoc.PDFObject):
    """Takes the place of reportlab's. The standard asks for dates, and a fixed one keeps the file repeatable."""

    def __init__(self, title: str) -> None:
        self._title = title

    def digest(self, md5: Any) -> None:
        md5.update(self._title.encode())

    def format(self, document: Any) -> Any:
        texts = {"Title": self._title, "Creator": "Cardwright", "Producer": "Cardwright, with ReportLab"}
        texts |= dict.fromkeys(("CreationDate", "ModDate"), "D:20000101000000+00'00'")
        texts |= dict.fromkeys(("GTS_PDFXVersion", "GTS_PDFXConformance"), _STANDARD)
        return pdfdoc.PDFDictionary(_strings(texts) | {"Trapped": "/False"}).format(document)


def declare(canvas: Canvas, title: str, inks: Inks) -> None:
    """Say that the file is PDF/X-1a, and which press its colours are for."""
    document = _document(canvas)
    document.info = _Info(title)
    intent = _strings({"Info": inks.condition}) | {"Type": "/OutputIntent", "S": "/GTS_PDFX"}
    if inks.profile:
        intent |= _strings({"OutputConditionIdentifier": "Custom"})
        intent["DestOutputProfile"] = document.Reference(_stream({"N": 4}, inks.profile))
    else:
        intent |= _strings({"OutputConditionIdentifier": "CGATS TR 001", "RegistryName": "http://www.color.org"})
    catalog = document.Catalog
    catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]


def add_picture(canvas: Canvas, name: str, picture: Image.Image) -> None:
    """Store a CMYK picture for `canvas.doForm`. It is not JPEG, whose errors would break the ink limit."""
    width, height = picture.size
    steps = ImageChops.subtract_modulo(picture, picture.crop((-1, 0, width - 1, height)))
    keys = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
    keys |= {"ColorSpace": "/DeviceCMYK", "DecodeParms": f"<< /Predictor 2 /Colors 4 /Columns {width} >>"}
    _document(canvas).addForm(name, _stream(keys, steps.tobytes()))


def _document(canvas: Canvas) -> Any:
    return canvas._doc  # type: ignore[attr-defined]


def _strings(texts: dict[str, str]) -> dict[str, Any]:
    return {key: pdfdoc.PDFString(text) for key, text in texts.items()}


def _stream(keys: dict[str, Any], data: bytes) -> Any:
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(keys | {"Filter": "/FlateDecode"}), zlib.compress(data, 4))
