"""A whole job, page by page, before anything is drawn."""

from dataclasses import dataclass
from typing import NamedTuple

from cardwright.content.game.game_file import Kind
from cardwright.content.model import Card, Game
from cardwright.diagnostics import UserError
from cardwright.render.faces.face import Face
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.pieces import Pieces
from cardwright.render.sheets.lattice import Cut
from cardwright.render.sheets.packing import Packer, Sheet, flat_frames, folded_frames
from cardwright.render.sheets.paper import PAPERS, Setup
from cardwright.render.sheets.tiling import Part, parts

MOST_PAGES = 20_000


class Side(NamedTuple):
    """One face of a piece."""

    card: Card
    back: bool = False

    def face(self, renderer: FaceRenderer) -> Face:
        return renderer.back(self.card) if self.back else renderer.front(self.card)


@dataclass(frozen=True)
class Plan:
    sheets: list[Sheet[Side]]
    #: Faces that are larger than a page, each with its parts.
    tiled: list[tuple[Side, list[Part]]]
    pages: int


def prints_back(kind: Kind) -> bool:
    """Whether a piece of this kind that has one face gets a back. One larger than any page gets only its kind's own."""
    packers = (Packer[Side](flat_frames(Setup(paper), 0), 0) for paper in PAPERS)
    return kind.printed and (kind.back is not None or any(packer.fits(Cut.of(kind)) for packer in packers))


def plan_job(game: Game, pieces: Pieces, setup: Setup, footer: float) -> Plan:
    """Lay out `pieces`, leaving a strip `footer` deep on each page.

    A back that the layout cannot put behind its front, because the piece is too large, is printed beside it.
    """
    flat = Packer[Side](flat_frames(setup, footer), setup.bleed)
    folded = Packer[Side](folded_frames(setup, footer), setup.bleed)
    packers = [folded, flat] if setup.layout == "gutterfold" else [flat]
    cuts = {name: Cut.of(kind) for name, kind in game.kinds.items()}
    homes = {cut: next((packer for packer in packers if packer.fits(cut)), None) for cut in cuts.values()}
    splits = {cut: parts(cut, setup, footer) for cut, packer in homes.items() if packer is None}
    tiled: list[tuple[Side, list[Part]]] = []
    for card, count in pieces.items():
        cut = cuts[card.kind]
        packer = homes[cut]
        behind = setup.layout != "fronts" and packer is packers[0]
        has_back = card.back or (setup.layout != "fronts" and game.kinds[card.kind].back)
        sides = [Side(card), Side(card, back=True)] if has_back and not behind else [Side(card)]
        if packer:
            packer.add(cut, sides * count)
        else:
            tiled += [(side, splits[cut]) for side in sides] * count
    sheets = folded.sheets() + flat.sheets()
    pages = (len(sheets) + sum(len(split) for _, split in tiled)) * (2 if setup.layout == "duplex" else 1)
    if pages > MOST_PAGES:
        message = f"this job has {pages:,} pages, and the limit is {MOST_PAGES:,}"
        raise UserError("print/too-many-pages", message, hint="lower the quantities, or take a part with `--only`")
    return Plan(sheets, tiled, pages)
