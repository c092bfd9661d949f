"""The foot of every page: the game, the page number, a ruler to check the scale, and the small print."""

from cardwright.content.model import Game
from cardwright.diagnostics import UserError
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.sheets.paper import Edge, Setup, Slot
from cardwright.render.sheets.pen import Pen

_SIZE = 6
#: Between the footer and the nearest piece.
_GAP = 1.55 * MM
_SPACE = 3 * MM
_RULER_MM = 50
_MOST_NOTICE_LINES = 4


class Footer:
    """It runs along any edge of the page, with its foot on the printable area's edge."""

    def __init__(self, game: Game, renderer: FaceRenderer, setup: Setup, subject: str | None = None) -> None:
        self.title = f"{game.name} · {subject}" if subject else game.name
        self._printable = setup.printable
        self._length = self._printable.width
        notice = " ".join((game.spec.notice or "").split())
        self._notice = renderer.paragraph(notice, _SIZE, self._length) if notice else None
        self._notice_height = self._notice.height if self._notice else 0
        lines = round(self._notice_height / renderer.lettering("", _SIZE).height)
        if lines > _MOST_NOTICE_LINES:
            message = f"the notice takes {lines} lines, and a page's footer has room for {_MOST_NOTICE_LINES}"
            raise UserError("print/notice-too-long", message, game.origin.place("notice"), "shorten it")

    @property
    def depth(self) -> float:
        """How much of the printable area it takes, with the gap that sets it off."""
        return self._notice_height + _SIZE + _GAP

    def draw(self, pen: Pen, edge: Edge, pages: int, advice: str = "") -> None:
        number = f"Page {pen.canvas.getPageNumber()} of {pages}"
        with pen.at(*self._origin(edge)):
            pen.stamp(("footer", advice), lambda: self._draw_constant(pen, pages, advice))
            pen.words(number, self._length, self._notice_height, _SIZE, style="bold", anchor=1)

    def _origin(self, edge: Edge) -> Slot:
        left, bottom, right, top = self._printable
        inset = (self._printable.height - self._length) / 2
        return {
            "bottom": Slot(left, bottom),
            "left": Slot(left, top - inset, 270),
            "top": Slot(right, top, 180),
            "right": Slot(right, bottom + inset, 90),
        }[edge]

    def _draw_constant(self, pen: Pen, pages: int, advice: str) -> None:
        y = self._notice_height
        widest_number = pen.renderer.lettering(f"Page {pages} of {pages}", _SIZE, "bold").width
        end = self._length - widest_number - _SPACE
        end -= pen.words(f"{_RULER_MM} mm", end, y, _SIZE, anchor=1) + MM
        ruler = end - _RULER_MM * MM
        _draw_ruler(pen, ruler, y + 1.5)
        x = pen.words(self.title, 0, y, _SIZE, style="bold", most=ruler * 0.45) + _SPACE
        pen.words("  ·  ".join(filter(None, (advice, pen.credit))), x, y, _SIZE, most=ruler - x - _SPACE)
        if self._notice:
            pen.face(self._notice, Slot(self._notice.width / 2, y / 2))


def _draw_ruler(pen: Pen, x: float, y: float) -> None:
    heights = [4.5 if mm % 10 == 0 else 3 if mm % 5 == 0 else 1.7 for mm in range(_RULER_MM + 1)]
    ticks = [(x + mm * MM, y, x + mm * MM, y + height) for mm, height in enumerate(heights)]
    pen.lines([(x, y, x + _RULER_MM * MM, y), *ticks])
