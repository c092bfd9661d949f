"""One PNG for each face, for print shops."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cardwright.content.game_file import SIZES
from cardwright.content.model import Card, Game
from cardwright.render.faces.face import Face
from cardwright.render.faces.geometry import MM
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.file_names import Stems
from cardwright.render.job import Progress
from cardwright.render.pictures import Shot, check_pixels, png, take
from cardwright.render.sheets.lattice import Cut
from cardwright.render.sheets.plan import Side

#: The bleed that each shop's templates have, in points.
PRESETS = {"thegamecrafter": 72 / 8, "makeplayingcards": 72 * 0.12}
_POKER = tuple(length * MM for length in SIZES["poker"])
#: A card this close to poker size, as 63 × 88 mm is, is made on a shop's poker stock.
_NEARLY = 1 * MM


@dataclass(frozen=True)
class Framing:
    """How a face sits in its picture."""

    dpi: int
    bleed: float
    #: Whether the picture must have a shop's size: upright, and for its nearest stock.
    for_shop: bool

    def shot(self, face: Face) -> Shot:
        shot = Shot.at_dpi(face, self.dpi, self.bleed)
        sides = sorted((face.width, face.height))
        if (
            self.for_shop
            and face.shape == "rectangle"
            and all(abs(a - b) <= _NEARLY for a, b in zip(sides, _POKER, strict=True))
        ):
            short, long = (round((length + 2 * self.bleed) * shot.scale) for length in _POKER)
            return shot._replace(pixels=(long, short) if face.width > face.height else (short, long))
        return shot


def write_pngs(
    game: Game, renderer: FaceRenderer, cards: Iterable[Card], framing: Framing, folder: Path, progress: Progress
) -> None:
    files = _files(game, renderer, cards)
    for side in files.values():
        cut = Cut.of(game.kinds[side.card.kind])
        width, height = ((length + 2 * framing.bleed) * framing.dpi / 72 for length in cut[:2])
        check_pixels(width, height, f"`{side.card.name}`")
    shots = (framing.shot(side.face(renderer)) for side in files.values())
    with progress(len(files), "Exporting") as advance:
        for name, picture in zip(files, take(shots), strict=True):
            turn = framing.for_shop and picture.width > picture.height and picture.mode == "RGB"
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(png(picture.rotate(90, expand=True) if turn else picture, framing.dpi))
            advance(1)


def _files(game: Game, renderer: FaceRenderer, cards: Iterable[Card]) -> dict[str, Side]:
    """Names are handed out over the whole game, so that a deck's or a selection's files match the game's."""
    stems, back_stems = Stems(), Stems()
    fronts = {card: stems.new(card.id) for card in game.cards}
    files: dict[str, Side] = {}
    shared: dict[tuple[str, str], Card] = {}
    for card in cards:
        files[f"{fronts[card]}.png"] = Side(card)
        if card.back:
            files[f"{fronts[card]}_back.png"] = Side(card, back=True)
        else:
            shared.setdefault((card.kind, renderer.back(card).fingerprint), card)
    return files | {f"backs/{back_stems.new(card.kind)}.png": Side(card, back=True) for card in shared.values()}
