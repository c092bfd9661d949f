"""An SVG made ready for resvg: nothing comes from outside the file, and nothing is dropped in silence."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardwright.diagnostics import UserError
from cardwright.render.faces.art import bitmaps
from cardwright.render.faces.art.svg_process import Failure, rasterise
from cardwright.render.faces.graphics.colors import Color
from cardwright.render.faces.text.fonts import bundled_file, bundled_font, last_resort, last_resort_file

_FAMILIES = {"sans": "Alegreya Sans", "serif": "Spectral"}
_DEEPEST, _MOST_OCTAVES, _MOST_INNER_SVGS = 200, 32, 3
#: How many variables may stand for one another, and how long a value and a style sheet may grow.
_LONGEST_CHAIN, _LONGEST_VALUE, _LONGEST_STYLE = 4, 100, 500_000
_DATA = re.compile(r"data:([^,#]*),(.*)", re.DOTALL)
_PART = re.compile(r"#[^/\\]*")
_ICC_COLOR = re.compile(r"(?<=[\w)])\s+(?:icc-color|icc-named-color|device-cmyk|cielab)\([^()]*\)")
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;}]*)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]{0,99}\)){0,200}))?\)")
_UNKNOWN_COLOR = re.compile(r"(?<![\w-])(var|(?:ok)?l(?:ab|ch)|hwb|color(?:-mix)?|light-dark|device-cmyk)\(")
_STYLED = {"style", "fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_OUTLINE_IT = "turn its text into outlines (in Inkscape: Path, Object to Path)"
_SIMPLIFY_IT = "save it as a PNG, or simplify it"


class SafeSvg:
    """Raises UserError, or for a damaged file SyntaxError or ValueError."""

    def __init__(self, data: bytes, name: str, ink: Color | None = None) -> None:
        self._name, self._words = name, ""
        #: What will not print as it was drawn, with a hint for each.
        self.doubts: dict[str, str] = {}
        self._text = self._checked(data, 0, ink)

    def rasterised(self, size: int) -> bytes:
        """A PNG whose longer side is `size` pixels."""
        # It is given only our fonts, so that every machine draws the same picture.
        options = {
            "width": size,
            "height": size,
            "dpi": 96,
            "skip_system_fonts": True,
            "font_files": [str(file) for file in self._fonts()] if self._words else [],
            "font_family": _FAMILIES["sans"],
            "sans_serif_family": _FAMILIES["sans"],
            "serif_family": _FAMILIES["serif"],
        }
        try:
            return rasterise(self._text, options)
        except Failure as failure:
            raise self._refusal(str(failure), _SIMPLIFY_IT) from None

    def _refusal(self, reason: str, hint: str) -> UserError:
        return UserError("print/unreadable-art", f"`{self._name}` {reason}", hint=hint)

    def _checked(self, data: bytes, level: int, ink: Color | None = None) -> str:
        try:
            root = ElementTree.fromstring(data)
        except (LookupError, ValueError):
            raise self._refusal("declares an encoding that cannot be read", "save it as UTF-8") from None
        self._check_depth(root)
        for element in root.iter():
            tag = _local(element.tag)
            for key, value in element.items():
                if _local(key) == "href" and tag != "a":
                    element.set(key, self._link(tag, value.strip(), level))
                elif _local(key) == "numOctaves" and _number(value) > _MOST_OCTAVES:
                    hint = f"lower it to {_MOST_OCTAVES} or less; more than 8 makes no visible difference"
                    raise self._refusal(f'has a filter with `numOctaves="{value[:20]}"`, too slow to draw', hint)
            if tag == "text":
                self._words += _words_in(element)
            self._note_lost_text(element)
        self._mend_colors(root)
        if ink and "color" not in root.attrib:
            root.set("color", "#" + bytes(round(share * 255) for share in ink).hex())
        return ElementTree.tostring(root, encoding="unicode")

    def _check_depth(self, root: Element) -> None:
        layer = [root]
        for _ in range(_DEEPEST):
            layer = [child for element in layer for child in element]
        if layer:
            raise self._refusal(f"has groups nested more than {_DEEPEST} deep", "ungroup them, or save it as a PNG")

    def _link(self, tag: str, link: str, level: int) -> str:
        """resvg opens whatever else an image names as a path, even if it starts with `#`."""
        if not link or (tag != "image" and _PART.fullmatch(link)):
            return link
        if not (found := _DATA.fullmatch(link)):
            hint = "save it with its pictures embedded, not linked"
            raise self._refusal(f"links to another file, `{link[:80]}`", hint)
        if tag not in ("image", "feImage"):
            return link
        try:
            data = unquote_to_bytes(found[2])
            media_type, data = self._embedded(b64decode(data + b"==") if "base64" in found[1] else data, level)
        except (OSError, ValueError, SyntaxError):
            raise self._refusal("holds a picture that cannot be read", "embed it again, as a PNG or JPEG") from None
        return f"data:image/{media_type};base64,{b64encode(data).decode()}"

    def _embedded(self, data: bytes, level: int) -> tuple[str, bytes]:
        """resvg reads few formats, and heeds neither a picture's orientation nor its colour space."""
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and level < _MOST_INNER_SVGS:
            return "svg+xml", self._checked(data, level + 1).encode()
        picture = bitmaps.open_bitmap(data)
        if picture.format in ("PNG", "JPEG") and bitmaps.is_whole(picture, data) and bitmaps.is_plain(picture):
            return picture.format.lower(), data
        bitmaps.decoded(picture).save(file := BytesIO(), "PNG", compress_level=1)
        return "png", file.getvalue()

    def _note_lost_text(self, parent: Element) -> None:
        tags = [_local(child.tag) for child in parent]
        if _local(parent.tag) == "switch" and not {"flowRoot", "foreignObject"}.issuperset(tags):
            return  # it brings plain text to draw instead
        for tag, child in zip(tags, parent, strict=True):
            if tag in ("flowRoot", "foreignObject") and _words_in(child):
                words = " ".join(" ".join(child.itertext()).split())
                sort = "flowed" if tag == "flowRoot" else "HTML"
                self.doubts[f"has {sort} text, which is not printed: `{words[:40]}`"] = _OUTLINE_IT

    def _mend_colors(self, root: Element) -> None:
        """resvg paints black where it does not know a way to write a colour."""
        styles = list(_styles(root))
        values: dict[str, dict[str, None]] = {}
        for name, value in (found for _, _, text in styles if "--" in text for found in _DEFINITION.findall(text)):
            if len(value) <= _LONGEST_VALUE:
                values.setdefault(name, {})[value.strip()] = None
        hint = "write its colours as plain values, such as #2255aa"

        def value_of(use: re.Match[str]) -> str:
            first, *others = values.get(use[1]) or [use[2] or use[0]]
            if others:
                self.doubts[f"gives `{use[1][:40]}` several values, and only the first is used"] = hint
            return first.strip()

        for element, key, text in styles:
            for _ in range(_LONGEST_CHAIN if "var(" in text else 0):
                text = _VARIABLE.sub(value_of, text) if len(text) < _LONGEST_STYLE else text
            text = _ICC_COLOR.sub("", text)
            if unknown := _UNKNOWN_COLOR.search(text):
                self.doubts[f"has a colour written as `{unknown[1]}(…)`, which may print black"] = hint
            if key:
                element.set(key, text)
            else:
                element.text = text

    def _fonts(self) -> list[Path]:
        """resvg would draw a box for a letter that it has no font for, and say nothing."""
        files = [bundled_file(family, bold) for family in _FAMILIES for bold in (False, True)]
        fonts = [bundled_font(family, False, False) for family in _FAMILIES]
        rare = [letter for letter in dict.fromkeys(self._words) if not any(font.has(letter) for font in fonts)]
        if missing := [letter for letter in rare if not last_resort().has(letter)]:
            raise self._refusal(f"has text that needs another font: `{missing[0]}`", _OUTLINE_IT)
        return [*files, last_resort_file()] if rare else files


def _styles(root: Element) -> Iterator[tuple[Element, str | None, str]]:
    """Each style sheet, with no key, and each attribute that may hold a colour."""
    for element in root.iter():
        if _local(element.tag) == "style" and element.text:
            yield element, None, element.text
        yield from ((element, key, text) for key, text in element.items() if key in _STYLED)


def _words_in(element: Element) -> str:
    return "".join("".join(element.itertext()).split())


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 0


def _local(name: str) -> str:
    """An XML name without its namespace."""
    return name.rpartition("}")[2]
