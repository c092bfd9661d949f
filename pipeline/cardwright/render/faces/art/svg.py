"""SVG pictures as pixels, with nothing taken from outside the file."""

import re
from pathlib import Path
from xml.etree import ElementTree

import resvg_py

from cardwright.diagnostics import Refusal
from cardwright.render.faces.text.fonts import bundled_file, bundled_font, last_resort, last_resort_file

_FAMILIES = {"sans": "Alegreya Sans", "serif": "Spectral"}
#: A link to a part of the file, or one that holds its picture. resvg opens any other as a path.
_INSIDE = re.compile(r"#[^/\\]*|data:[^,#]*,.*", re.DOTALL)


def rasterise(data: bytes, name: str, size: int) -> bytes:
    """A PNG whose longer side is `size` pixels. Raises Refusal, SyntaxError or ValueError."""
    root = ElementTree.fromstring(data)
    words = ""
    for element in root.iter():
        tag = _local(element.tag)
        links = (link.strip() for key, link in element.attrib.items() if _local(key) == "href" and tag != "a")
        if outside := next((link for link in links if not _INSIDE.fullmatch(link)), None):
            hint = "save it with its pictures embedded, not linked"
            raise Refusal("print/unreadable-art", f"`{name}` links to another file, `{outside[:80]}`", hint=hint)
        if tag == "text":
            words += "".join("".join(element.itertext()).split())
    # It is given the tree that was checked, and only our fonts, so that every machine draws the same picture.
    return resvg_py.svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=size,
        height=size,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(file) for file in _fonts_for(words, name)] if words else [],
        font_family=_FAMILIES["sans"],
        sans_serif_family=_FAMILIES["sans"],
        serif_family=_FAMILIES["serif"],
    )


def _fonts_for(words: str, name: str) -> list[Path]:
    """resvg would draw a box for a letter that it has no font for, and say nothing."""
    files = [bundled_file(family, bold) for family in _FAMILIES for bold in (False, True)]
    fonts = [bundled_font(family, False, False) for family in _FAMILIES]
    rare = [letter for letter in words if all(ord(letter) not in font.widths for font in fonts)]
    if missing := [letter for letter in rare if ord(letter) not in last_resort().widths]:
        hint = "turn its text into outlines (in Inkscape: Path, Object to Path)"
        raise Refusal("print/unreadable-art", f"`{name}` has text that needs another font: `{missing[0]}`", hint=hint)
    return [*files, last_resort_file()] if rare else files


def _local(name: str) -> str:
    """An XML name without its namespace."""
    return name.rpartition("}")[2]
