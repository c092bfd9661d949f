"""The part of a FaceRenderer that draws. It needs fonts and pictures, so is imported only when a face is wanted."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from math import inf

from cardwright.content.model import Card, Game
from cardwright.diagnostics import Place, Problems, UserError
from cardwright.files import bundled
from cardwright.render.faces.art.figures import Figures
from cardwright.render.faces.art.icon_library import IconLibrary
from cardwright.render.faces.art.icons import Icon, load_icon
from cardwright.render.faces.art.images import ImageLibrary
from cardwright.render.faces.elements.context import RenderContext, TemplateContext
from cardwright.render.faces.elements.layout import REMEMBERED, Flaw, Layout
from cardwright.render.faces.face import Face, Mark
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.geometry import MM, Box, numbers
from cardwright.render.faces.graphics.colors import INK, WHITE, Color
from cardwright.render.faces.templates.binding import Binding
from cardwright.render.faces.templates.library import Template
from cardwright.render.faces.text.drawing import inked
from cardwright.render.faces.text.fonts import FontLibrary
from cardwright.render.faces.text.lines import Block, Measure
from cardwright.render.faces.text.missing import letter_faults
from cardwright.render.faces.text.words import TextStyle

_ALARM = Color(0.9, 0.05, 0.2)
_LINE_HEIGHT = 1.25
_TAG_SIZE = 6
_MOST_STYLES = 128


class FaceDrawer:
    def __init__(
        self,
        game: Game,
        problems: Problems,
        draft: bool,
        low_ink: bool,
        icons: IconLibrary,
        part: Callable[[Card, str | None], Face],
    ) -> None:
        self._game, self._problems, self._draft = game, problems, draft
        self.images = ImageLibrary(game.folders)
        self._language = game.language or game.spec.language
        text_styles = lru_cache(_MOST_STYLES)(partial(TextStyle, FontLibrary(game.folders, self._language)))
        #: Those of the icon sets that have been drawn from.
        self.credits: set[str] = set()
        self._icons, self._reported = icons, set[tuple[Place, str]]()
        icon = lru_cache(REMEMBERED)(self._icon)
        self._context = RenderContext(
            game, low_ink, self._language, text_styles, self.images.get, icon, self._figure, part
        )
        self._layouts: dict[tuple[Binding, bool], Layout] = {}
        self._shared_face = lru_cache(REMEMBERED)(Face)

    def _icon(self, name: str) -> Icon:
        icon = load_icon(self._icons.find(name))
        self.credits.update(filter(None, [icon.credit]))
        return icon

    def _figure(self, name: str) -> str | None:
        return self._figures.of(name)

    @cached_property
    def _figures(self) -> Figures:
        return Figures(self._game.cards, self._icons)

    def face(self, card: Card, binding: Binding | None, is_part: bool = False) -> Face:
        """Without a template, because it has errors, a blank that says so. Equal faces are one object."""
        kind = self._game.kinds[card.kind]
        width, height = kind.size[0] * MM, kind.size[1] * MM
        if binding is None:
            return Face(
                width,
                height,
                kind.shape,
                tuple(self._tag("broken template", Box(0, 0, width, height).grown(-MM), height)),
            )
        if (binding, is_part) not in self._layouts:
            self._layouts[binding, is_part] = Layout(TemplateContext(self._context, binding, is_part))
        marks, flaws, placed, *_ = self._layouts[binding, is_part].draw(card)
        for flaw in flaws:
            self._report(flaw, card, binding.template)
        return self._shared_face(width, height, kind.shape, marks + self._alarms(flaws, height), placed)

    def _report(self, flaw: Flaw, card: Card, template: Template) -> None:
        fault, place = flaw.fault, template.place(*flaw.element, key=True)
        if fault.once and fault.key:
            if (place, fault.once) in self._reported:
                return
            self._reported.add((place, fault.once))
        # A designer cannot change a bundled template, so is shown the card.
        is_own = not fault.key or not place.file.is_relative_to(bundled("templates"))
        self._problems.add(fault.diagnostic(self._game, card, self._draft, place if is_own else None))

    def _alarms(self, flaws: tuple[Flaw, ...], height: float) -> tuple[Mark, ...]:
        """A red frame about each element that has an error, with its name."""
        names: dict[Box, dict[str, None]] = {}
        for flaw in flaws:
            if not flaw.fault.is_warning:
                names.setdefault(flaw.box, {})[flaw.fault.code.partition("/")[2].replace("-", " ")] = None
        return tuple(mark for box, faults in names.items() for mark in self._tag(", ".join(faults), box, height))

    def _tag(self, text: str, box: Box, height: float) -> list[Mark]:
        """The label stands on the frame, where it hides none of the words, if the face is high enough."""
        label = self.plain_text(f"DRAFT: {text}", _TAG_SIZE, bold=True, color=WHITE)
        corner = numbers(max(box.x, 0), min(box.top, height - MM - label.height))
        frame = (
            f"q {_ALARM} RG {_ALARM} rg 1 w {numbers(*box)} re S {corner} {numbers(label.width + 4, label.height)} re f"
        )
        return [f"{frame} 1 0 0 1 {corner} cm 1 0 0 1 2 0 cm", *label.marks, "Q"]

    def plain_text(self, text: str, size: float, width: float = inf, bold: bool = False, color: Color = INK) -> Face:
        try:
            words = self._context.text_styles("sans", bold, False, color, 0, True).words(text)
            faults = list(letter_faults([each for word in words for each in word.missing], None))
        except UserError as refusal:
            words, faults = [], [Fault.of(refusal, None)]
        for fault in faults:
            self._problems.warning(fault.code, f"in `{text[:60]}`, {fault.message}", hint=fault.hint)
        lines = Measure(Box(0, 0, width, 0), _LINE_HEIGHT).lines([Block(words).directed(self._language)], size)
        if not lines:
            return Face(0, size * _LINE_HEIGHT, "rectangle", ())
        box = Box(0, 0, max(line.width for line in lines), lines[-1].bottom)
        lines = [line._replace(room=box.width) for line in lines]
        return Face(box.width, box.height, "rectangle", tuple(inked(lines, Measure(box, _LINE_HEIGHT).extents(lines))))
