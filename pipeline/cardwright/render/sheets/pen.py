"""Drawing on a page: faces, words and lines, with what recurs stored once."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO, Literal

from cardwright.render.faces.art.icon_library import credit_line
from cardwright.render.faces.face import Face
from cardwright.render.faces.geometry import Move, Point
from cardwright.render.faces.pdf.painter import Painter, new_canvas
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.sheets.paper import Slot

Line = tuple[float, float, float, float]
HAIRLINE = 0.25
#: A stamp is cropped to the page, and this far below and left of its origin.
_OVERHANG = 10


class Pen:
    """One PDF in the making. Its pages are all of one size."""

    def __init__(self, file: BinaryIO, page: Point, renderer: FaceRenderer, title: str) -> None:
        self.canvas = new_canvas(file, page)
        self.canvas.setTitle(title)
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.renderer = renderer
        self._painter = Painter(self.canvas)
        self._stamps: dict[Hashable, str] = {}
        self._undrawn: dict[str, Callable[[], None]] = {}

    @contextmanager
    def at(self, x: float, y: float, angle: int = 0) -> Iterator[None]:
        """Move the origin for the length of the block, which may also clip and change the line style."""
        self.canvas.saveState()
        self.canvas.translate(x, y)
        if angle:
            self.canvas.rotate(angle)
        yield
        self.canvas.restoreState()

    def face(self, face: Face, slot: Slot, bleed: float = 0.0) -> None:
        x, y, angle = slot
        middle = face.width / 2, face.height / 2
        self.canvas.addLiteral(f"q {Move(-angle, middle, (x - middle[0], y - middle[1]))}")
        self._painter.paint(face, bleed)
        self.canvas.addLiteral("Q")

    def words(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        style: Literal["regular", "bold"] = "regular",
        anchor: float = 0,
        most: float | None = None,
    ) -> float:
        """Write one line with its foot at `y`, shrunk if it is wider than `most`, and return its width.

        `anchor` is the share of the line that lies left of `x`.
        """
        label = self.renderer.lettering(text, size, style)
        scale = most / label.width if most and label.width > most else 1
        with self.at(x - anchor * scale * label.width, y):
            self.canvas.scale(scale, scale)
            self._painter.paint(label)
        return scale * label.width

    def lines(self, lines: Iterable[Line], grey: float = 0, width: float = HAIRLINE, dash: float = 0) -> None:
        with self.at(0, 0):
            self.canvas.setStrokeGray(grey)
            self.canvas.setLineWidth(width)
            if dash:
                self.canvas.setDash(dash, dash)
            self.canvas.lines(list(lines))

    def stamp(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draw what `draw` draws. It runs once for each key, after the last page; each page refers to the result."""
        if key not in self._stamps:
            self._stamps[key] = f"Stamp{len(self._stamps)}"
            self._undrawn[self._stamps[key]] = draw
        self.canvas.doForm(self._stamps[key])

    @property
    def credit(self) -> str:
        """What the licences of the icons on the pages so far ask a copy to say."""
        return credit_line(self._painter.credits)

    def save(self) -> None:
        for name, draw in self._undrawn.items():
            self.canvas.beginForm(name, -_OVERHANG, -_OVERHANG)
            draw()
            self.canvas.endForm()
        self.canvas.save()
