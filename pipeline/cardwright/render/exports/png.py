"""One PNG for each face, for print shops, and a list of how many to order of each with which back."""

from pathlib import Path

from cardwright.content.model import Card, Game
from cardwright.render.exports.backs import kinds_with_varied_backs
from cardwright.render.exports.data import csv_table
from cardwright.render.exports.shops import Framing
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.file_names import Stems
from cardwright.render.job import Progress
from cardwright.render.pictures import png, take
from cardwright.render.pieces import Pieces
from cardwright.render.sheets.plan import Side

_LIST = "pictures.csv"


def write_pngs(
    game: Game, renderer: FaceRenderer, pieces: Pieces, framing: Framing, folder: Path, progress: Progress
) -> None:
    framing.check_pixels(game, pieces)
    names = _file_names(game, pieces)
    files = {
        name: Side(card, back) for card, pair in names.items() for name, back in zip(pair, (False, True), strict=True)
    }
    shots = (framing.shot(side.face(renderer)) for side in files.values())
    with progress(len(files), "Exporting") as advance:
        for (name, side), picture in zip(files.items(), take(shots), strict=True):
            turn = framing.turn(side.face(renderer), back=side.back) if picture.width >= picture.height else 0
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(png(picture.rotate(turn, expand=True) if turn else picture, framing.dpi))
            advance(1)
    rows = [(front, back, pieces[card], card.id, card.name) for card, (front, back) in names.items()]
    (folder / _LIST).write_bytes(csv_table(["front", "back", "quantity", "id", "name"], rows))


def _file_names(game: Game, pieces: Pieces) -> dict[Card, tuple[str, str]]:
    """Names are handed out over the whole game, so that a deck's or a selection's files match the game's."""
    stems, kind_stems = Stems(), Stems()
    fronts = {card: stems.new(card.id) for card in game.cards}
    shared = {kind: f"backs/{kind_stems.new(kind)}.png" for kind in game.kinds}
    varied = kinds_with_varied_backs(game, pieces)
    return {
        card: (
            f"{fronts[card]}.png",
            f"{fronts[card]}_back.png" if card.back or card.kind in varied else shared[card.kind],
        )
        for card in pieces
    }
