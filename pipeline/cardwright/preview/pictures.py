"""Pictures of faces, kept by their look, and the guides that lie over them."""

import io
import re
from collections import OrderedDict

from PIL import Image, ImageOps

from cardwright.render.faces.face import Face
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.graphics.outlines import cut_line, safe_margin
from cardwright.render.pictures import face_png, png
from cardwright.render.sheets.paper import USUAL_BLEED_MM

BLEED = USUAL_BLEED_MM * MM
_MOST_BYTES = 64 * 2**20
_LONGEST_SIDE = 3200
_OPERATION = re.compile(r"([-\d. ]*)([a-z]+)")


class Pictures:
    """Draws each look once at each size, and forgets those that have gone longest unseen."""

    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._room = most_bytes
        self._kept: OrderedDict[tuple[str, int, bool], bytes] = OrderedDict()

    def png(self, face: Face, width: int, with_bleed: bool) -> bytes:
        key = face.fingerprint, width, with_bleed
        if key not in self._kept:
            self._kept[key] = _draw(face, width, BLEED * with_bleed)
            self._room -= len(self._kept[key])
        self._kept.move_to_end(key)
        picture = self._kept[key]
        while self._room < 0:
            self._room += len(self._kept.popitem(last=False)[1])
        return picture

    def last_seen(self, face: Face, with_bleed: bool) -> bytes | None:
        """The largest picture that is kept of a face which can be drawn no more, because its art has changed."""
        kept = [key for key in self._kept if key[0] == face.fingerprint and key[2] <= with_bleed]
        if not kept:
            return None
        key = max(kept, key=lambda key: (key[2], key[1]))
        if key[2] == with_bleed:
            return self._kept[key]
        picture = Image.open(io.BytesIO(self._kept[key])).convert("RGBA")
        return png(ImageOps.expand(picture, round(BLEED * picture.width / face.width)), 72 * picture.width / face.width)


def _draw(face: Face, width: int, bleed: float) -> bytes:
    across, down = face.width + 2 * bleed, face.height + 2 * bleed
    return face_png(face, 72 * min(width / across, _LONGEST_SIDE / max(across, down)), bleed)


def guides(shape: str, size: tuple[float, float]) -> dict[str, object]:
    """The printer's own outlines as SVG paths, in a box that is a picture with its bleed."""
    width, height = size[0] * MM, size[1] * MM
    offsets = {"bleed": BLEED, "cut": 0, "safe": -safe_margin(width, height)}
    return {
        "box": [-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED],
        "paths": {name: _as_svg(cut_line(shape, width, height, offset)) for name, offset in offsets.items()},
    }


def _as_svg(pdf_path: str) -> str:
    """PDF's y runs up and SVG's down, which no cut line can tell: they are all symmetric."""
    steps = []
    for operands, operator in _OPERATION.findall(pdf_path):
        if operator == "re":
            x, y, width, height = operands.split()
            steps.append(f"M{x} {y}h{width}v{height}H{x}Z")
        else:
            steps.append("Z" if operator == "h" else operator.upper() + operands.strip())
    return "".join(steps)
