"""Generated pictures: a figure in a landscape. The card's id picks the hour, the land and where everything stands."""

from random import Random
from typing import NamedTuple

from cardwright.render.faces.art import scene_parts as parts
from cardwright.render.faces.art.icon_library import BUNDLED_SET
from cardwright.render.faces.art.icons import Icon
from cardwright.render.faces.art.terrain import LANDS
from cardwright.render.faces.face import Form, Mark
from cardwright.render.faces.geometry import Box, Move, placed
from cardwright.render.faces.graphics.colors import WHITE, Color
from cardwright.render.faces.templates.model import HOURS

#: Figures that belong in each scenery, for a card that has no icon.
_LANDMARKS_OF = {
    "mountains": ("mountain-sun", "campground", "crow"),
    "hills": ("wheat-awn", "seedling", "signs-post"),
    "dunes": ("monument", "hourglass-half", "sun"),
    "sea": ("sailboat", "anchor", "fish-fins"),
    "forest": ("tree", "leaf", "feather"),
    "ruins": ("archway", "dungeon", "scroll"),
    "city": ("chess-rook", "bell", "key"),
    "cave": ("gem", "fire-flame-curved", "spider"),
    "clouds": ("dove", "wind", "feather-pointed"),
    "space": ("meteor", "moon", "star"),
}
#: The scenery of each.
LANDMARKS = {f"{BUNDLED_SET}:{name}": scenery for scenery, names in _LANDMARKS_OF.items() for name in names}


class Subject(NamedTuple):
    seed: str
    #: None for a sigil.
    figure: Icon | None
    color: Color
    #: The sceneries and hours to pick from; if it has none of either, any will do.
    sceneries: tuple[str, ...]
    has_figure: bool = True


class _Scene:
    """Drawn about the middle of its box, in a space where that is at least 110 wide or 100 high."""

    def __init__(self, subject: Subject, box: Box) -> None:
        self._tones = parts.tones_of(subject.color)
        self._luck = luck = Random(subject.seed)
        self.unit = max(min(box.height / 100, box.width / 110), box.width / 300)
        self._width, self._height = box.width / self.unit, box.height / self.unit
        self._scenery = luck.choice([word for word in subject.sceneries if word not in HOURS] or LANDS)
        likely = ("night",) if self._scenery == "space" else HOURS[1:] if subject.color.lightness < 0.36 else HOURS
        self._hour = luck.choice([word for word in subject.sceneries if word in HOURS] or likely)
        self._figure, self._has_figure = subject.figure, subject.has_figure
        self.sigil = luck.randrange(parts.SIGILS)
        self._has_land = self._scenery in LANDS
        #: In a box that is too low for the whole scene, the figure still fits.
        self._zoom = min(1.0, self._height / 85) * (luck.uniform(0.92, 1.08) if self._has_land else 1.12)
        sway = max(0.0, self._width - 115) / 2 if self._has_land else 0
        self._x = luck.choice((-1, 0, 0, 1)) * min(sway, 20)
        self._y = min(7.0, self._height / 14) if self._has_land else 0
        self._ground = -min(self._height / 2, 30 + self._height / 5)
        self.marks: list[Mark] = []

    def _put(
        self, part: Form, x: float, y: float, scale: float = 1, ink: Color | None = None, flip: bool = False
    ) -> None:
        self.marks += [f"q {placed(x, y, scale, flip)}" + (f" {ink} rg {ink} RG" if ink else ""), part, "Q"]

    def _behind_figure(self, part: Form, ink: Color | None = None) -> None:
        self._put(part, self._x, self._y, self._zoom, ink)

    def _scatter(self, part: Form, ink: Color) -> None:
        self._put(part, self._luck.uniform(-40, 40), self._luck.uniform(-10, 10), 1, ink, self._luck.random() < 0.5)

    def _aside(self, part: Form, ink: Color | None, scale: float = 1) -> None:
        """High in the sky, on the side that the figure leaves free."""
        side = -1 if self._x > 0 else 1 if self._x else self._luck.choice((-1, 1))
        x = side * (self._width / 2 - self._luck.uniform(16, 24))
        self._put(part, x, self._height / 2 - self._luck.uniform(16, 26), scale, ink)

    def sky(self) -> None:
        glow, light, middle, deep, shadow = self._tones
        if self._hour == "noon":
            self._put(parts.radial_sky(glow, light, middle, deep), self._x, self._y)
            self.marks += [f"q {Move(self._luck.uniform(0, 360), (self._x, self._y))}"]
            self._behind_figure(parts.rays(self._luck.choice((14, 20, 28))), WHITE)
            self.marks += ["Q"]
            self._scatter(parts.stars(70), glow)
        elif self._hour == "night":
            self._put(parts.radial_sky(middle, deep, deep.mixed(shadow, 0.6), shadow), self._x, self._y)
            self._scatter(parts.stars(260), glow)
            self._behind_figure(
                parts.dial(self._luck.choice((4, 6, 8))) if self._luck.random() < 0.6 else parts.halo(), light
            )
            if self._has_land and self._scenery != "cave":
                self._aside(parts.moon(), glow)
        elif self._hour == "dusk":
            self._put(parts.level_sky(light, middle, deep), 0, 0)
            self._scatter(parts.stars(70), glow)
            self._behind_figure(parts.halo(), glow)
            self._behind_figure(parts.orb(), glow.mixed(light, 0.2))
            self._scatter(parts.streaks(), light)
        else:
            self._put(parts.level_sky(glow, light.mixed(glow, 0.35), middle.mixed(light, 0.3)), 0, 0)
            self._behind_figure(parts.halo(), WHITE)
            self._scatter(parts.streaks(), WHITE)
            if self._has_land and self._scenery != "cave":
                self._aside(parts.birds(), deep)
        if self._scenery == "space":
            self._aside(parts.planet(self._tones), None, self._luck.uniform(0.12, 0.2))
            self._put(parts.planet(self._tones), self._luck.uniform(-50, 50), self._ground - 72, 1.8)

    def land(self, depth: int) -> None:
        if not self._has_land:
            return
        glow, light, middle, deep, shadow = self._tones
        if self._hour == "night":
            colors = ((deep.mixed(middle, 0.45), deep), (deep.mixed(shadow, 0.5), deep), (shadow, shadow))[depth]
        elif self._scenery in ("clouds", "sea"):
            colors = ((light.mixed(glow, 0.5), middle), (light.mixed(middle, 0.3), deep), (middle, shadow))[depth]
        else:
            far = middle.mixed(deep if self._hour == "dusk" else light, 0.2)
            colors = ((far, light), (deep, deep.mixed(middle, 0.7)), (shadow.mixed(deep, 0.3), shadow))[depth]
        part, rise = parts.land(self._scenery, depth, *colors), (24, 14, 4)[depth] * min(1, self._height / 100)
        self._put(part, self._luck.uniform(-90, 90), self._ground + rise, flip=self._luck.random() < 0.5)
        if self._scenery == "cave" and depth:
            rock = shadow.mixed(deep, 0.9 if depth == 1 else 0.1)
            upside_down = f"1 0 0 -1 {self._luck.uniform(-90, 90):.0f} {self._height / 2 - 10 + 5 * depth:.0f} cm"
            self.marks += [f"q {upside_down}", parts.land("cave", depth, rock, rock), "Q"]

    def figure(self) -> None:
        icon, (glow, light, _, deep, shadow) = self._figure, self._tones
        is_lit = self._hour == "night"
        if not self._has_figure:
            return
        if icon is None:
            sigil = parts.sigil(self.sigil)
            self._put(sigil, self._x, self._y, 0.64 * self._zoom, glow if is_lit else shadow.mixed(deep, 0.4))
        else:
            colors = (WHITE.mixed(glow, 0.6), light, shadow) if is_lit else (deep, shadow, glow)
            scale = _figure_scale(icon) * self._zoom
            form = (
                parts.figure(icon, *colors)
                if icon.paths
                else Form(*icon.marks(None, colors[0], 100 * scale * self.unit))
            )
            self._put(form, self._x, self._y, scale)


def _figure_scale(icon: Icon) -> float:
    return min(0.53, 60 / icon.width)


def scene(subject: Subject, box: Box) -> list[Mark]:
    """Marks that fill the box, and run well past it."""
    picture = _Scene(subject, box)
    picture.sky()
    picture.land(0)
    picture.land(1)
    picture.figure()
    picture.land(2)
    return [f"q {placed(*box.middle, picture.unit)}", *picture.marks, "Q"]


def outline_scene(subject: Subject, box: Box) -> list[Mark]:
    """For low ink: the figure alone, as a line."""
    picture = _Scene(subject, box)
    icon, scale = subject.figure, min(box.width, box.height) / 100
    if not subject.has_figure:
        return []
    if icon is None:
        ink = subject.color.mixed(WHITE, 0.6)
        sigil = parts.sigil(picture.sigil)
        return [f"q {placed(*box.middle, scale * 0.6)} {ink} rg {ink} RG", sigil, "Q"]
    scale *= _figure_scale(icon) * 1.1
    if not icon.paths:
        return [
            f"q {placed(*box.middle, scale)}",
            *icon.marks(subject.color.mixed(WHITE, 0.6), WHITE, 100 * scale),
            "Q",
        ]
    pen = f"{subject.color.darkened(0.5)} RG {0.8 / scale:.2f} w 1 j"
    return [f"q {placed(*box.middle, scale)} {pen}", icon.form(icon.path + " S"), "Q"]
