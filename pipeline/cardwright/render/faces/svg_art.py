"""SVG pictures as pixels, with nothing taken from outside the file."""

from xml.etree import ElementTree

import resvg_py

from cardwright.diagnostics import Refusal
from cardwright.render.faces.fonts import bundled_file

_SANS, _SERIF = "Alegreya Sans", "Spectral"


def rasterise(data: bytes, name: str, size: int) -> bytes:
    """A PNG whose longer side is `size` pixels. Raises Refusal, SyntaxError or ValueError."""
    root = ElementTree.fromstring(data)
    for element in root.iter():
        links = (link.strip() for key, link in element.attrib.items() if key.rpartition("}")[2] == "href")
        outside = next((link for link in links if not link.startswith(("#", "data:"))), None)
        if outside and element.tag.rpartition("}")[2] != "a":
            hint = "save it with its pictures embedded, not linked"
            raise Refusal("print/unreadable-art", f"`{name}` links to another file, `{outside[:80]}`", hint=hint)
    has_text = any(element.tag.rpartition("}")[2] == "text" for element in root.iter())
    fonts = [str(bundled_file(family, bold)) for family in ("sans", "serif") for bold in (False, True) if has_text]
    # It is given the tree that was checked, and only our fonts, so that every machine draws the same picture.
    return resvg_py.svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=size,
        height=size,
        dpi=96,
        skip_system_fonts=True,
        font_files=fonts,
        font_family=_SANS,
        sans_serif_family=_SANS,
        serif_family=_SERIF,
    )
