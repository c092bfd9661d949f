"""The model of a template file."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ModelWrapValidatorHandler, model_validator

from cardwright.content.game.game_file import Millimetres, Symbols
from cardwright.content.values import ANY_CASE, Format, Model
from cardwright.render.faces.templates.choices import Chosen, Condition, Words, refuse_bare_field, short_for
from cardwright.render.faces.templates.lengths import IN_UNITS, PATH_IN_UNITS, USUAL_DPI, measured_in

GENERATED = "generated"
#: In a group with `for_each`, the name of the value that it is being drawn for.
ITEM = "item"
#: A text field of this name gives the focus of a card's `art` in any template.
ART_FOCUS = "art_focus"
MOST_COPIES = 400
SCENERIES = ("mountains", "hills", "dunes", "sea", "forest", "ruins", "city", "cave", "clouds", "space", "plain")
HOURS = ("dawn", "noon", "dusk", "night")

Number = Annotated[float, Field(ge=-5000, le=5000)]
Offset = Annotated[Number, IN_UNITS]
Length = Annotated[float, Field(gt=0, le=5000), IN_UNITS]
Distance = Annotated[float, Field(ge=0, le=5000), IN_UNITS]
Share = Annotated[float, Field(ge=0, le=1)]
Points = Annotated[float, Field(ge=4, le=500)]
Align = Annotated[Literal["left", "center", "right", "justify"], ANY_CASE]
Shape = Literal["rectangle", "circle", "ellipse", "hexagon", "diamond", "star", "shield", "piece"]


class Styled(Model):
    """The keys that a text element and its paragraphs share."""

    when: Condition | None = None
    """Shown only if this holds: a field's name, a mapping of fields to words or `{min, max}`, or any of a list."""
    unless: Condition | None = None
    """Left out if this holds."""
    font: str | None = None
    """`sans`, `serif`, or one of the template's `fonts`."""
    bold: bool | None = None
    """Bold type."""
    italic: bool | None = None
    """Italic type."""
    caps: bool | None = None
    """Capitals."""
    color: Chosen | None = None
    """The colour of text or an icon, or the one that a generated picture is made from."""
    accent: Chosen | None = None
    """The colour of keywords, labels and **bold** words."""
    align: Align | None = None
    """Where each line sits."""
    spacing: Annotated[float, Field(ge=-0.2, le=2)] | None = None
    """Space between letters, as a multiple of the size."""
    hyphenate: bool | None = None
    """Whether words are broken by the game's `language` to fill lines. Default: in a card's rules, text and flavor."""
    curly_quotes: bool | None = None
    """Whether straight quotes print as those of the language. Default: if the game gives its `language`."""


class Paragraph(Styled):
    """One paragraph of a text element."""

    text: str
    """Words, with `{field}`, `**bold**`, `*italic*` and `[symbol]`."""
    scale: Annotated[float, Field(ge=0.2, le=10)] = 1
    """Its size, as a multiple of the element's."""


_Paragraph = Annotated[Paragraph, short_for("text", Paragraph)]


def _paragraphs(value: Any) -> Any:
    refuse_bare_field(value)
    return [value] if isinstance(value, str | dict) else value


class Repeat(Model):
    """Copies of an element."""

    count: str
    """How many: a number, or the name of a number field."""
    step: tuple[Offset, Offset] = (0, 0)
    """How far each copy moves, `[across, down]`."""
    turn: Number = 0
    """How many degrees each copy turns."""
    about: tuple[Offset, Offset] | None = None
    """The point that copies turn about. Default: the middle of the piece."""


class Outline(Model):
    """A line around the letters."""

    color: Chosen
    """Its colour."""
    width: Length = 0.25
    """How far it reaches beyond them."""


class Shadow(Model):
    """A copy of the letters, behind them."""

    color: Chosen
    """Its colour."""
    offset: tuple[Offset, Offset] = (0.3, 0.3)
    """How far it is moved, `[across, down]`."""


class Element(Styled):
    """Something drawn: a text, image, icon, gradient, shape, group, or the pieces on a board."""

    box: tuple[Offset, Offset, Length, Length] | None = None
    """`[left, top, width, height]`. Default: the whole piece, or the whole group."""
    below: str | None = None
    """The element that this one is drawn just before."""
    rotate: Number | None = None
    """Degrees clockwise about the middle of the box."""
    opacity: Share | None = None
    """From 0, unseen, to 1, solid."""
    repeat: Repeat | None = None
    """Draws it several times."""
    mask: Chosen | None = None
    """A picture, stretched over the box. The element is hidden where that is transparent, or else black."""
    elements: "dict[str, Element | None] | None" = None
    """Makes it a group of these, whose boxes are measured from its own top left."""
    layout: Annotated[Literal["row", "column"], ANY_CASE] | None = None
    """Sets a group's elements one after another, closing up over those that are left out."""
    for_each: str | None = None
    """A list or number field. The group is drawn once for each `{item}` of it, by default in a row."""
    space: Distance | None = None
    """The space between the parts of a row or column. Default 1 mm."""
    text: (
        Annotated[
            tuple[_Paragraph, ...], BeforeValidator(_paragraphs, json_schema_input_type=_Paragraph | list[_Paragraph])
        ]
        | None
    ) = None
    """A paragraph or a list of them, with `{field}`, `**bold**`, `*italic*` and `[symbol]`."""
    size: Points | None = None
    """The size that text starts at, in points. Default 9."""
    min_size: Points | None = None
    """The size that text may shrink to. Default 6."""
    valign: Annotated[Literal["top", "middle", "bottom"], ANY_CASE] | None = None
    """Where the text sits in its box."""
    line_height: Annotated[float, Field(ge=0.7, le=5)] | None = None
    """The distance between lines, as a multiple of the size. Default 1.15."""
    gap: Annotated[float, Field(ge=0, le=10)] | None = None
    """The space between paragraphs, as a multiple of the size. Default 0.35."""
    separator: str | None = None
    """What goes between the words of a list field."""
    around: Words | None = None
    """The elements that the text flows round."""
    outline: Annotated[Outline, short_for("color", Outline)] | None = None
    """A line around the letters: a colour, or `{color, width}`."""
    shadow: Annotated[Shadow, short_for("color", Shadow)] | None = None
    """A shadow behind the letters: a colour, or `{color, offset}`."""
    image: Chosen | None = None
    """`"{art}"`, a path from the game's folder such as `"frames/{clan}.png"`, or `generated`."""
    focus: Chosen | None = None
    """The point that cropping keeps in sight: `top`, `bottom left`, `30% 20%`, or a field in braces."""
    bleed: Distance | None = None
    """How far the picture was drawn beyond its box on every side."""
    fit: Annotated[Literal["cover", "contain"], ANY_CASE] | None = None
    """Whether a picture is cropped to fill its box, or shown whole."""
    scenery: Chosen | None = None
    """The lands and hours that a generated picture picks from."""
    icon: Chosen | None = None
    """An icon's name, a picture's path, or `"{icon}"`. In an image, the figure for a card that has no icon."""
    gradient: Annotated[tuple[str, ...], Field(min_length=2)] | None = None
    """Colours that fill the shape, from the top down."""
    angle: Number | None = None
    """Turns the gradient."""
    radial: bool | None = None
    """Whether the gradient runs from the middle out."""
    shape: Annotated[Shape, ANY_CASE] | None = None
    """The outline that fills the box."""
    radius: Distance | None = None
    """Rounds a rectangle's corners."""
    path: Annotated[str, PATH_IN_UNITS] | None = None
    """An outline as SVG path data, measured from the top left of the box."""
    fill: Chosen | None = None
    """The colour inside."""
    stroke: Chosen | None = None
    """The colour of the line."""
    stroke_width: Length | None = None
    """The width of the line. Default 0.25."""
    dash: tuple[Distance, Length] | None = None
    """`[dash, gap]`."""
    pieces: Words | None = None
    """The kinds whose pieces are drawn, each at its position."""
    at: tuple[str, str] | None = None
    """The fields that hold a position. Default `[x, y]`."""
    where: Condition | None = None
    """A condition that the pieces must meet."""
    template: str | None = None
    """The template of each piece. Default: its kind's."""
    routes: str | None = None
    """A references field: draws the lines between pieces, and not the pieces."""
    bend: Share | None = None
    """How far routes curve."""

    @property
    def members(self) -> "dict[str, Element]":
        return {name: member for name, member in (self.elements or {}).items() if member}


class Family(Model):
    """The files of a font, as paths from the game's folder."""

    regular: str
    """The upright style, which also stands in for those left out."""
    bold: str | None = None
    """The bold style."""
    italic: str | None = None
    """The italic style."""
    bold_italic: str | None = None
    """The bold italic style."""


class Room(Model):
    """How a template gives more room to long text."""

    between: tuple[Offset, Offset]
    """The top and bottom edges of boxes move up if they lie between these two heights."""
    up_to: Length
    """The furthest that they move."""
    sideways: bool = False
    """Whether it is left and right edges that move, to the left."""


class TemplateFile(Model):
    """The layout of a card, tile, token or board. Lengths are measured from the top left."""

    format: Format
    """The version of the file format: 1."""
    extends: str | None = None
    """Another template to start from."""
    units: Annotated[Literal["mm", "cm", "in", "pt", "px"], ANY_CASE] = "mm"
    """The unit of the lengths in this file. Any length may also give its own, as in `0.25in`."""
    dpi: Annotated[float, Field(ge=30, le=4800)] = USUAL_DPI
    """How many `px` make an inch."""
    size: tuple[Annotated[Millimetres, IN_UNITS], Annotated[Millimetres, IN_UNITS]] | None = None
    """The `[width, height]` that it is drawn for. It is stretched to fit a kind of another size."""
    colors: dict[str, Chosen] = Field(default_factory=dict)
    """Named colours."""
    fonts: dict[str, Annotated[Family, short_for("regular", Family)]] = Field(default_factory=dict)
    """Named fonts."""
    symbols: Symbols = Field(default_factory=dict)
    """Icons that take the place of `[name]` in any text."""
    make_room: Room | None = None
    """Lets a picture give way to long text."""
    elements: dict[str, Element | None] = Field(default_factory=dict)
    """What is drawn, by name, back to front."""

    @model_validator(mode="wrap")
    @classmethod
    def _in_its_units(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        keys = data if isinstance(data, dict) else {}
        with measured_in(keys.get("units"), keys.get("dpi")):
            return handler(data)


_ANY = {"box", "below", "rotate", "opacity", "repeat", "mask", "when", "unless"}
_LINE = {"stroke", "stroke_width", "dash"}
_OUTLINE = {"shape", "radius", "path"} | _LINE
_TYPE = {
    *Styled.model_fields,
    "size",
    "min_size",
    "valign",
    "line_height",
    "gap",
    "separator",
    "around",
    "outline",
    "shadow",
}
#: The keys of each sort of element. An element is of the first sort whose name is among its keys.
KEYS = {
    "elements": _ANY | {"layout", "for_each", "space", "align", "valign"},
    "text": _ANY | _TYPE,
    "image": _ANY | _OUTLINE | {"fit", "focus", "bleed", "color", "scenery", "icon"},
    "icon": _ANY | _LINE | {"color"},
    "routes": _ANY | _LINE | {"pieces", "at", "where", "bend"},
    "pieces": _ANY | {"at", "where", "template"},
    "gradient": _ANY | _OUTLINE | {"angle", "radial"},
    "path": _ANY | _LINE | {"fill"},
    "shape": _ANY | _LINE | {"fill", "radius"},
}


def sort_of(element: Element) -> str | None:
    return next((sort for sort in KEYS if getattr(element, sort) is not None), None)
