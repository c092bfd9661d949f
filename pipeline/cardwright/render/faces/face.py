"""A laid-out face: all that is left to do is to ink it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cardwright.diagnostics import Place
from cardwright.render.faces.assets import digest
from cardwright.render.faces.geometry import Box
from cardwright.render.faces.graphics.colors import Color

if TYPE_CHECKING:
    from cardwright.render.faces.art.images import Image
    from cardwright.render.faces.text.font_file import Font
    from cardwright.render.faces.text.shaping import GlyphRun


class Text(NamedTuple):
    """Glyphs of one font at size 1, inside a PDF text object. A number among them is a gap."""

    font: Font
    pieces: tuple[GlyphRun | float, ...]


class Picture(NamedTuple):
    """An image that fills `box`. Where it `bleeds`, its mirror image carries on beyond that."""

    image: Image
    box: Box
    bleeds: bool = False


class Shading(NamedTuple):
    """Fills the clip, along a line (four coordinates) or between two circles (six). Only inside a Form."""

    coordinates: tuple[float, ...]
    colors: tuple[Color, ...]


class Opacity(NamedTuple):
    """Sets the opacity of what follows. Only inside a Form."""

    share: float


class Form:
    """Marks that a PDF stores once, however many faces show them. What they set does not outlast the form."""

    __slots__ = ("marks", "name")

    def __init__(self, *marks: Mark) -> None:
        self.marks = marks
        self.name = digest(repr(marks).encode())

    def __repr__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Form) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)


#: A `str` is PDF operators. The `repr` of any mark says all about its look, and nothing about where its files are.
Mark = str | Text | Picture | Shading | Opacity | Form


@dataclass(frozen=True, eq=False)
class PlacedElement:
    """Where an element of a template lies on a face, before any `rotate` or `repeat`."""

    name: str
    #: In points, like the face.
    box: Box
    #: Its `box` as the template has it, in mm; None if it has none. `make_room` or a row may have moved it since.
    written_box: tuple[float, float, float, float] | None
    #: The points on the face for each of the template's mm, across and down.
    scale: tuple[float, float]
    #: The template file and line that give it its box, or else its name.
    place: Place


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a piece, in points, with the lower left of its cut box at the origin."""

    width: float
    height: float
    shape: str
    marks: tuple[Mark, ...]
    #: Those that drew something, back to front.
    elements: tuple[PlacedElement, ...] = ()

    @cached_property
    def fingerprint(self) -> str:
        """Equal for faces that look the same, in any folder."""
        return digest(repr((self.width, self.height, self.shape, self.marks)).encode())
