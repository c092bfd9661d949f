"""What the drawing of one element needs, and what it gives."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from cardwright.content.formats.document import Steps
from cardwright.content.names import fold
from cardwright.render.faces.face import Face, Mark, PlacedElement
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, MOST_BLEED, Box, Point
from cardwright.render.faces.graphics.colors import Color, Palette
from cardwright.render.faces.templates.binding import Binding
from cardwright.render.faces.templates.card_values import Values, choose
from cardwright.render.faces.templates.choices import Choice
from cardwright.render.faces.templates.library import name_at
from cardwright.render.faces.templates.model import Element, Family
from cardwright.render.faces.templates.paths import fields_in_path, filled_path

if TYPE_CHECKING:
    from cardwright.content.model import Card, Game
    from cardwright.render.faces.art.icons import Icon
    from cardwright.render.faces.art.images import Image
    from cardwright.render.faces.text.words import TextStyle

_TOUCHING = 0.05
_MOST_PLACED = 4096
Neighbours = Mapping[str, tuple[Element, Box]]


@dataclass(frozen=True)
class RenderContext:
    """What all the faces of one renderer share."""

    game: Game
    low_ink: bool
    #: The code of the language that is printed, if that is known.
    language: str | None
    #: The style for a font, bold, italic, colour, letter spacing and kerning.
    text_styles: Callable[[Family | str, bool, bool, Color, float, bool], TextStyle]
    #: The picture at a path from the game's folder. Raises UserError.
    image: Callable[[str], Image]
    #: The icon of a name. Raises Invalid or UserError.
    icon: Callable[[str], Icon]
    #: The name of the icon for the generated picture of a card with this name.
    figure: Callable[[str], str | None]
    #: The face of a piece on a board, by the named template or else its kind's.
    part: Callable[[Card, str | None], Face]


class TemplateContext:
    """A template at the size of a kind. A `part` of a board has no cut, and so no bleed and no safe zone."""

    def __init__(self, shared: RenderContext, binding: Binding, is_part: bool) -> None:
        self.shared, self.binding, self.is_part = shared, binding, is_part
        self.template, self.low_ink = binding.template, shared.low_ink
        kind = shared.game.kinds[binding.kind]
        self.shape, self.width, self.height = kind.shape, kind.size[0] * MM, kind.size[1] * MM
        self.drawn_for = self.template.size or kind.size
        #: Points on the page for each of the template's mm: across, down, and for what must keep its proportions.
        self.across, self.down = self.width / self.drawn_for[0], self.height / self.drawn_for[1]
        self.unit = min(self.across, self.down)
        self.palette = Palette(self.template.colors, binding.facts)
        self.symbols = {fold(name): symbol for name, symbol in self.template.symbols.items()}
        self.placed = lru_cache(_MOST_PLACED)(self._placed)

    def _placed(self, steps: Steps, box: Box) -> PlacedElement:
        written = self.template.all_elements[steps].box
        place = self.template.place(*steps, *(["box"] if written else []), key=True)
        return PlacedElement(
            name_at(steps), box, written, (self.across, self.down), self.template.units[place.file], place
        )

    def point(self, x: float, y: float) -> Point:
        return x * self.across, self.height - y * self.down

    def box(self, element: Element, room: float) -> Box:
        """An element's box, once `room` mm have been made for text."""
        left, top, width, height = element.box or (0, 0, *self.drawn_for)
        right, bottom = left + width, top + height
        if room and (rule := self.template.make_room):
            edges = (left, right) if rule.sideways else (top, bottom)
            near, far = (edge - room * (rule.between[0] <= edge <= rule.between[1]) for edge in edges)
            left, right, top, bottom = (near, far, top, bottom) if rule.sideways else (left, right, near, far)
        return Box(*self.point(left, bottom), max(0, right - left) * self.across, max(0, bottom - top) * self.down)


@dataclass(slots=True)
class Drawing:
    """One element for one set of values. Drawing it fills in the rest."""

    context: TemplateContext
    #: The way to the element in the template's file.
    steps: Steps
    element: Element
    box: Box
    values: Values
    #: It and the other elements of its template or group, each with its box.
    neighbours: Neighbours
    marks: list[Mark] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    #: Where its lines of text are, and the card's value that takes most room in them.
    extents: list[Box] = field(default_factory=list)
    longest: str | None = None
    #: The share of its first size that its text has kept; 0 if it does not fit.
    ease: float = 1
    #: Whether nothing shows through its shape.
    is_opaque: bool = False
    #: What a group has drawn.
    members: list[Drawing] = field(default_factory=list)
    #: The card's value that last chose a file for it.
    chosen_by: str | None = None

    @property
    def name(self) -> str:
        return name_at(self.steps)

    @property
    def is_member(self) -> bool:
        return len(self.steps) > 2

    @property
    def is_moved(self) -> bool:
        """Whether it is drawn anywhere but in its box."""
        return bool(self.element.rotate or self.element.repeat)

    def file_name(self, choice: Choice | None) -> str | None:
        """The path or the icon's name that a key comes to for this card."""
        pattern, folders = choose(choice, self.values), self.context.shared.game.folders
        if pattern is None or "{" not in pattern:
            self.chosen_by = None
            return pattern
        self.chosen_by = next(iter(fields_in_path(pattern, folders)), None)
        return filled_path(pattern, self.values, folders)

    def color(self, choice: Choice | None) -> Color | None:
        return self.context.palette.chosen(choice, self.values)

    @property
    def bled(self) -> Box:
        """The box, with each side that touches the cut moved out through the bleed."""
        context, box, repeat = self.context, self.box, self.element.repeat
        if context.is_part or self.element.rotate:
            return box
        # Stripes must not grow into one another.
        steps_across, steps_down = repeat.step if repeat else (0, 0)
        left, right = (box.x, box.right) if steps_across else _bled(box.x, box.right, context.width)
        low, top = (box.y, box.top) if steps_down else _bled(box.y, box.top, context.height)
        return Box(left, low, right - left, top - low)


def _bled(start: float, end: float, length: float) -> tuple[float, float]:
    return -MOST_BLEED if start < _TOUCHING else start, length + MOST_BLEED if end > length - _TOUCHING else end
