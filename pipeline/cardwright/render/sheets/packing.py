"""Which piece goes where on which sheet. Each size starts in what the size before it left free."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cardwright.render.faces.geometry import MM
from cardwright.render.sheets.lattice import Cut, Lattice, lattices
from cardwright.render.sheets.paper import Area, Edge, Mirror, Setup, Slot

T = TypeVar("T")

#: How far a cut mark reaches beyond its block of pieces.
MARK = 3 * MM
#: Between blocks, so that the marks of one stop short of the other.
_BLOCK_GAP = 5 * MM
#: From a fold to the pieces on each side of it.
_GUTTER = 3 * MM


@dataclass(frozen=True)
class Frame:
    """The part of a page that fronts may take."""

    room: Area
    footer: Edge
    #: Where the pieces would best be centred, if the room allows.
    x: float
    y: float
    fold: Mirror | None = None


@dataclass(frozen=True)
class Block:
    """Pieces of one size, side by side."""

    cut: Cut
    slots: tuple[Slot, ...]
    bounds: Area


@dataclass
class Sheet(Generic[T]):
    frame: Frame
    blocks: list[Block] = field(default_factory=list)
    placed: list[tuple[T, Slot]] = field(default_factory=list)


def flat_frames(setup: Setup, footer: float) -> list[Frame]:
    """The footer goes up the side when that saves paper, as it does with nine cards on Letter."""
    width, height = setup.page
    edges: tuple[Edge, ...] = ("bottom", "left")
    return [Frame(setup.printable.less(edge, footer), edge, width / 2, height / 2) for edge in edges]


def folded_frames(setup: Setup, footer: float) -> list[Frame]:
    """Fronts lie against the fold, where a crooked one moves their backs least."""
    x, y = setup.page[0] / 2, setup.page[1] / 2
    right_half = setup.printable.less("bottom", footer)._replace(left=x + _GUTTER)
    lower_half = setup.printable.less("left", footer)._replace(top=y - _GUTTER)
    return [Frame(right_half, "bottom", x, y, Mirror.COLUMNS), Frame(lower_half, "left", x, y, Mirror.ROWS)]


class Packer(Generic[T]):
    """Lays pieces out in any of `frames`."""

    def __init__(self, frames: Sequence[Frame], bleed: float) -> None:
        self._frames, self._bleed = frames, bleed
        self._groups: dict[Cut, list[T]] = {}

    def fits(self, cut: Cut) -> bool:
        return any(lattice.capacity(frame.room) for frame, lattice in self._ways(cut))

    def add(self, cut: Cut, pieces: Sequence[T]) -> None:
        self._groups.setdefault(cut, []).extend(pieces)

    def sheets(self) -> list[Sheet[T]]:
        sheets: list[Sheet[T]] = []
        free: list[Area] = []  # on the last sheet
        cuts = sorted(self._groups, key=lambda cut: -cut.width * cut.height)
        for cut in cuts:
            pieces = self._groups[cut]
            if sheets:
                pieces, free = self._top_up(sheets[-1], free, cut, pieces)
            if not pieces:
                continue
            frame, lattice = self._best_way(cut, len(pieces))
            capacity = lattice.capacity(frame.room)
            for start in range(0, len(pieces), capacity):
                batch = pieces[start : start + capacity]
                shared = len(batch) < capacity and cut != cuts[-1]
                sheets.append(Sheet(frame))
                free = _place(sheets[-1], batch, lattice, frame.room if shared else _centred(frame, lattice))
        return sheets

    def _ways(self, cut: Cut) -> list[tuple[Frame, Lattice]]:
        return [(frame, lattice) for lattice in lattices(cut, self._bleed) for frame in self._frames]

    def _best_way(self, cut: Cut, count: int) -> tuple[Frame, Lattice]:
        """The plainest of the ways that fit most on a sheet."""
        return max(self._ways(cut), key=lambda way: min(count, way[1].capacity(way[0].room)))

    def _top_up(self, sheet: Sheet[T], free: list[Area], cut: Cut, pieces: list[T]) -> tuple[list[T], list[Area]]:
        """Fill the free parts of `sheet`. Returns the pieces that remain, and what is still free."""
        still_free: list[Area] = []
        for room in free:
            ways = [(min(len(pieces), lattice.capacity(room)), lattice) for lattice in lattices(cut, self._bleed)]
            count, lattice = max(ways, key=lambda way: way[0])
            still_free += _place(sheet, pieces[:count], lattice, room) if count else [room]
            pieces = pieces[count:]
        return pieces, still_free


def _centred(frame: Frame, lattice: Lattice) -> Area:
    """The place of a full sheet's pieces. A part-filled one uses it too, so that a stack can be cut at once."""
    room = frame.room
    width, height = lattice.extent(lattice.rows(room))
    left = min(max(frame.x - width / 2, room.left), room.right - width)
    bottom = min(max(frame.y - height / 2, room.bottom), room.top - height)
    return Area(left, bottom, left + width, bottom + height)


def _place(sheet: Sheet[T], pieces: Sequence[T], lattice: Lattice, room: Area) -> list[Area]:
    """Put `pieces` in the top left of `room`, and return the parts of it that stay free."""
    full = lattice.rows(room)
    rows: list[int] = []
    for size in full:
        if sum(rows) < len(pieces):
            rows.append(min(size, len(pieces) - sum(rows)))
    width, height = lattice.extent(rows)
    full_width, full_height = lattice.extent(full)
    left = room.left + min(MARK, (room.width - full_width) / 2)
    top = room.top - min(MARK, (room.height - full_height) / 2)
    block = Block(lattice.cut, tuple(lattice.slots(rows, left, top)), Area(left, top - height, left + width, top))
    sheet.blocks.append(block)
    sheet.placed += zip(pieces, block.slots, strict=True)
    beside = Area(block.bounds.right + _BLOCK_GAP, block.bounds.bottom, room.right, room.top)
    below = room._replace(top=block.bounds.bottom - _BLOCK_GAP)
    return [part for part in (beside, below) if part.width > 0 and part.height > 0]
