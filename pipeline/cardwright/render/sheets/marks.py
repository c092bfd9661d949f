"""Where to cut and where to fold."""

from collections.abc import Iterator, Sequence
from itertools import product

from cardwright.render.faces.geometry import MM
from cardwright.render.faces.graphics.outlines import cut_line
from cardwright.render.sheets.lattice import Cut
from cardwright.render.sheets.packing import MARK, Block, Frame
from cardwright.render.sheets.paper import Area, Mirror, Setup, Slot
from cardwright.render.sheets.pen import HAIRLINE, Line, Pen

#: For marks that lie on a piece or its bleed: it shows on light and on dark.
_ON_ART = 0.55
#: The outer marks go with the first cuts, so each corner has its own. Corner rounders take them off.
_CORNER_ARM = 1.2 * MM
#: How far a mark may reach into the gap between the pieces and the footer.
_TOWARDS_FOOTER = 1.1 * MM
_SHORTEST = 0.1 * MM


def draw_marks(pen: Pen, setup: Setup, frame: Frame, blocks: Sequence[Block]) -> None:
    limit = frame.room.less(frame.footer, -_TOWARDS_FOOTER)
    for block in blocks:
        if block.cut.shape == "rectangle":
            boxes = [_cut_box(block.cut, slot) for slot in block.slots]
            pen.lines(_within(limit, _corner_marks(boxes, setup.bleed or _CORNER_ARM)), _ON_ART)
            pen.lines(_within(limit, _outer_marks(boxes, block.bounds)), width=1.5 * HAIRLINE)
        else:
            for slot in block.slots:
                draw_outline(pen, block.cut, slot)
    if frame.fold:
        pen.lines([_fold_line(setup, frame.fold, limit)], width=2 * HAIRLINE, dash=1.5 * MM)


def draw_outline(pen: Pen, cut: Cut, slot: Slot) -> None:
    with pen.at(*slot):
        pen.canvas.translate(-cut.width / 2, -cut.height / 2)
        pen.canvas.setStrokeGray(_ON_ART)
        pen.canvas.setLineWidth(2 * HAIRLINE)
        pen.canvas.addLiteral(cut_line(cut.shape, cut.width, cut.height) + " S")


def _cut_box(cut: Cut, slot: Slot) -> Area:
    width, height = (cut.height, cut.width) if slot.angle else (cut.width, cut.height)
    edges = slot.x - width / 2, slot.y - height / 2, slot.x + width / 2, slot.y + height / 2
    return Area(*(round(edge, 4) for edge in edges))  # so that neighbours agree on the edge that they share


def _outer_marks(boxes: Sequence[Area], bounds: Area) -> Iterator[Line]:
    left, bottom, right, top = bounds
    for x in sorted({x for box in boxes for x in (box.left, box.right)}):
        yield x, top, x, top + MARK
        yield x, bottom, x, bottom - MARK
    for y in sorted({y for box in boxes for y in (box.bottom, box.top)}):
        yield left, y, left - MARK, y
        yield right, y, right + MARK, y


def _corner_marks(boxes: Sequence[Area], arm: float) -> Iterator[Line]:
    """Each edge, carried on a little past each of its corners."""
    for box in boxes:
        for (x, out_x), (y, out_y) in product(
            ((box.left, -arm), (box.right, arm)), ((box.bottom, -arm), (box.top, arm))
        ):
            yield x, y, x + out_x, y
            yield x, y, x, y + out_y


def _within(limit: Area, lines: Iterator[Line]) -> Iterator[Line]:
    """Level and upright lines, cut short where they would leave `limit`."""
    for line in lines:
        x1, x2 = (min(max(x, limit.left), limit.right) for x in line[::2])
        y1, y2 = (min(max(y, limit.bottom), limit.top) for y in line[1::2])
        if abs(x2 - x1) + abs(y2 - y1) > _SHORTEST:
            yield x1, y1, x2, y2


def _fold_line(setup: Setup, fold: Mirror, limit: Area) -> Line:
    x, y = setup.page[0] / 2, setup.page[1] / 2
    return (x, limit.bottom, x, limit.top) if fold is Mirror.COLUMNS else (limit.left, y, limit.right, y)
