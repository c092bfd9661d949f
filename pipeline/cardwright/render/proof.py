"""Printing into nothing, to learn whether a job would print."""

import os
from pathlib import Path

from cardwright.content.model import Deck, Game
from cardwright.diagnostics import Problems, UserError
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.job import PiecesJob
from cardwright.render.pieces import check_amount, printed_pieces
from cardwright.render.sheets.paper import PAPERS, Setup


def proof(game: Game, deck: Deck | None, problems: Problems) -> None:
    """Draw both faces of every piece once, just as `build` would, and report what it would."""
    renderer = FaceRenderer(game, problems)
    if not (pieces := printed_pieces(game, deck)):
        return
    try:
        check_amount(pieces)
        jobs = [PiecesJob(game, renderer, Setup(paper, "duplex"), dict.fromkeys(pieces, 1), deck) for paper in PAPERS]
        with Path(os.devnull).open("wb") as nowhere:
            jobs[0].write(nowhere)  # a paper decides only where the faces go, which planning a job has settled
    except UserError as refusal:
        problems.add(refusal.diagnostic)
