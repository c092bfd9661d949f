"""Icons, ready to draw. An SVG of plain paths stays sharp at any size; any other is drawn as a picture."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardwright.content.values import Invalid
from cardwright.render.faces.art import bitmaps
from cardwright.render.faces.art.icon_library import IconSource
from cardwright.render.faces.art.images import Image, read_image, svg_image
from cardwright.render.faces.assets import version_of
from cardwright.render.faces.face import Form, Mark, Picture
from cardwright.render.faces.geometry import Box
from cardwright.render.faces.graphics.colors import Color, plain_color
from cardwright.render.faces.graphics.svg_path import trace

_LARGEST_PLAIN_FILE = 200_000
_NOT_DRAWN = {"title", "desc", "metadata", "namedview"}
#: An SVG that has only these attributes is nothing but filled paths.
_PLAIN_KEYS = {"d", "fill", "fill-rule", "clip-rule", "id", "class", "version", "role", "aria-hidden", "focusable"}
_ROOT_KEYS = {"viewBox", "width", "height", "x", "y"}
_OF_THE_TEXT = "currentColor"


@dataclass(frozen=True, eq=False)
class Icon:
    """It is 100 high, with its middle at the origin. It has either `paths` or an `image`."""

    width: float
    credit: str | None
    #: Each with the operator that fills it.
    paths: tuple[tuple[str, str], ...] = ()
    image: Image | None = None
    #: The one colour that its paths were drawn in; None if they take that of their surroundings.
    color: Color | None = None

    @cached_property
    def path(self) -> str:
        return " ".join(path for path, _ in self.paths)

    def form(self, *marks: Mark) -> Form:
        return Form(*marks, credit=self.credit)

    def marks(self, tint: Color | None, ink: Color, height: float) -> tuple[Mark, ...]:
        """In `tint`; else in its own colours, or if it has none in `ink`. It will be shown `height` points high."""
        if self.image is None:
            return f"{tint or self.color or ink} rg", self._solid
        image = self.image.colored(tint, ink if self.image.is_vector else None)
        return (
            self.form(
                Picture(image, Box(-self.width / 2, -50, self.width, 100), shown_width=round(self.width * height / 100))
            ),
        )

    def lightness(self, tint: Color | None, ink: Color) -> float:
        """Of its middle, where a number would go; it counts as white where it is hollow."""
        if self.image is None:
            return (tint or self.color or ink).lightness
        return _middle_lightness(self.image.colored(tint, ink))

    @cached_property
    def _solid(self) -> Form:
        return self.form(" ".join(f"{path} {fill}" for path, fill in self.paths))


@lru_cache(maxsize=256)
def _middle_lightness(image: Image) -> float:
    return bitmaps.middle_lightness(image.pixels(32))


def load_icon(source: IconSource) -> Icon:
    """Raises UserError if it cannot be read."""
    return _load(source, None if source.svg else version_of(source.path))


@lru_cache(maxsize=2048)
def _load(source: IconSource, _version: object) -> Icon:
    path, svg, credit = source
    data = svg.encode(errors="replace") if svg else _small_svg(path)
    if data and (icon := _as_paths(data, credit)):
        return icon
    image = svg_image(path, data) if svg else read_image(path)
    return Icon(100 * image.width / image.height, credit, image=image)


def _small_svg(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.suffix.lower() == ".svg" and path.stat().st_size < _LARGEST_PLAIN_FILE else b""
    except OSError:  # reading it as a picture will say so
        return b""


def _as_paths(data: bytes, credit: str | None) -> Icon | None:
    """None unless it is filled paths of one colour."""
    try:
        root = ElementTree.fromstring(data)
        left, top, width, height = map(float, re.split(r"[\s,]+", root.attrib["viewBox"].strip()))
        if not (0.01 < width / height < 100 and 0 < height < 1e6 and abs(left) + abs(top) < 1e6):
            return None
        shapes = _plain_shapes(root, {"fill": _OF_THE_TEXT}, _PLAIN_KEYS | _ROOT_KEYS)
        (fill,) = {shape["fill"] for shape in shapes}
        scale = 100 / height
        corner = -(left + width / 2) * scale, 50 + top * scale
        paths = tuple(
            (trace(shape["d"], *corner, scale, scale), "f*" if shape.get("fill-rule") == "evenodd" else "f")
            for shape in shapes
        )
        if fill != _OF_THE_TEXT and fill[:1] != "#":  # CSS's colour names are not ours
            return None
        return Icon(width * scale, credit, paths, color=None if fill == _OF_THE_TEXT else plain_color(fill))
    except (SyntaxError, LookupError, ValueError, ZeroDivisionError, RecursionError, Invalid):
        return None


def _plain_shapes(element: Element, inherited: dict[str, str], allowed: set[str]) -> list[dict[str, str]]:
    """The attributes of each path. Raises ValueError for anything else that is drawn."""
    tag = element.tag.rpartition("}")[2]
    if tag in _NOT_DRAWN or (tag == "defs" and not len(element)):
        return []
    if tag not in ("svg", "g", "path") or any(key not in allowed and key[0] != "{" for key in element.attrib):
        raise ValueError("it is not only paths")
    keys = inherited | element.attrib
    if tag == "path":
        return [keys] if keys["fill"] != "none" else []
    return [shape for child in element for shape in _plain_shapes(child, keys, _PLAIN_KEYS)]
