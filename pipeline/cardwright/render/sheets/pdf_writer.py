"""Draws a planned job, one page at a time."""

from collections.abc import Callable

from cardwright.render.sheets.footer import Footer
from cardwright.render.sheets.marks import draw_marks
from cardwright.render.sheets.packing import Sheet
from cardwright.render.sheets.paper import MARGIN, TOLERANCE, Edge, Setup, Slot
from cardwright.render.sheets.pen import Pen
from cardwright.render.sheets.plan import Plan, Side
from cardwright.render.sheets.tile_page import draw_part


def ask_for_duplex(pen: Pen, setup: Setup) -> None:
    """Preselect the right flip in the viewers that heed it."""
    pen.canvas.setViewerPreference("Duplex", f"DuplexFlip{setup.flip.title()}Edge")


class PdfWriter:
    def __init__(self, pen: Pen, setup: Setup, footer: Footer, plan: Plan, advance: Callable[[int], None]) -> None:
        self._pen, self._setup, self._footer, self._plan, self._advance = pen, setup, footer, plan, advance

    def run(self) -> None:
        duplex = self._setup.layout == "duplex"
        if duplex:
            ask_for_duplex(self._pen, self._setup)
        for sheet in self._plan.sheets:
            self._front_page(sheet)
            if duplex:
                self._back_page(sheet)
        for side, parts in self._plan.tiled:
            title = f"{side.card.name} (back)" if side.back else side.card.name
            for part in parts:
                self._start_page("bottom")
                draw_part(self._pen, self._setup, side.face(self._pen.renderer), part, title)
                self._end_page()
                if duplex:
                    self._start_page("bottom", "This side is meant to be blank")
                    self._end_page()

    def _front_page(self, sheet: Sheet[Side]) -> None:
        pen, setup, frame = self._pen, self._setup, sheet.frame
        advice = "Fold on the dashed line, glue, then cut" if frame.fold else ""
        self._start_page(frame.footer, f"Fronts: flip on the {setup.flip} edge" if setup.layout == "duplex" else advice)
        for side, slot in sheet.placed:
            pen.face(side.face(pen.renderer), slot, setup.bleed)
        if fold := frame.fold:
            self._draw_backs(sheet, lambda slot: fold.behind(slot, setup.page))
        pen.stamp((frame, *sheet.blocks), lambda: draw_marks(pen, setup, frame, sheet.blocks))
        self._end_page()

    def _back_page(self, sheet: Sheet[Side]) -> None:
        """It has no cut marks: the sheet is cut from the front, and any drift would leave them on the pieces."""
        self._start_page(self._clear_edge(sheet), "Backs")
        self._draw_backs(sheet, self._setup.overleaf)
        self._end_page()

    def _draw_backs(self, sheet: Sheet[Side], behind: Callable[[Slot], Slot]) -> None:
        for side, slot in sheet.placed:
            self._pen.face(self._pen.renderer.back(side.card), behind(slot), self._setup.bleed)

    def _clear_edge(self, sheet: Sheet[Side]) -> Edge:
        """Where the footer goes overleaf: as on the front, unless the backs come closer to that edge than it allows."""
        corners = [Slot(*corner) for block in sheet.blocks for corner in (block.bounds[:2], block.bounds[2:])]
        axis = 0 if sheet.frame.footer == "left" else 1
        reach = [self._setup.overleaf(corner)[axis] for corner in corners]
        near, far = min(reach), self._setup.page[axis] - max(reach)
        if near + TOLERANCE >= min(far, MARGIN + self._footer.depth):
            return sheet.frame.footer
        return "right" if sheet.frame.footer == "left" else "top"

    def _start_page(self, footer: Edge, advice: str = "") -> None:
        self._footer.draw(self._pen, footer, self._plan.pages, advice)

    def _end_page(self) -> None:
        self._pen.canvas.showPage()
        self._advance(1)
