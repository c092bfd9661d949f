"""A laid-out face: all that is left to do is to ink it."""

from __future__ import annotations

from collections.abc import Iterator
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
    #: Its width on the face, if that is not the width of `box` because it is drawn scaled.
    shown_width: float | None = None


class Shading(NamedTuple):
    """Fills the clip, along a line (four coordinates) or between two circles (six). Only inside a Form."""

    coordinates: tuple[float, ...]
    colors: tuple[Color, ...]


class Opacity(NamedTuple):
    """Sets the opacity of what follows. Only inside a Form."""

    share: float


class Mask(NamedTuple):
    """What follows shows only where this grey picture is light. Only inside a Form."""

    picture: Picture


class Form:
    """Marks that a PDF stores once, however many faces show them. What they set does not outlast the form."""

    __slots__ = ("credit", "is_group", "marks", "name")

    def __init__(self, *marks: Mark, credit: str | None = None, is_group: bool = False) -> None:
        """`credit` names the icon set that it is from. A group takes opacity or a mask as one picture would."""
        self.marks, self.credit, self.is_group = marks, credit, is_group
        self.name = digest(repr((marks, credit, is_group)).encode())

    def __repr__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Form) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)


#: A `str` is PDF operators. The `repr` of any mark says all about its look, and nothing about where its files are.
Mark = str | Text | Picture | Shading | Opacity | Mask | Form


@dataclass(frozen=True, eq=False)
class PlacedElement:
    """Where an element of a template lies on a face, before any `rotate` or `repeat`."""

    name: str
    #: In points, like the face.
    box: Box
    #: Its `box` as the template has it, in mm and within its group; None if it has none.
    #: `make_room` or a row may have moved it since.
    written_box: tuple[float, float, float, float] | None
    #: The points on the face for each of the template's mm, across and down.
    scale: tuple[float, float]
    #: The `units` of the file that gives its box, and the mm in one of them.
    unit: tuple[str, float]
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
    def credits(self) -> set[str]:
        """Those of the icon sets that it shows."""
        return set(_credits(self.marks))

    @cached_property
    def fingerprint(self) -> str:
        """Equal for faces that look the same, in any folder."""
        return digest(repr((self.width, self.height, self.shape, self.marks)).encode())


def _credits(marks: tuple[Mark, ...]) -> Iterator[str]:
    for form in {mark for mark in marks if isinstance(mark, Form)}:
        yield from [form.credit] if form.credit else _credits(form.marks)
