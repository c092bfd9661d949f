"""Cards' pictures, small enough to go inside a page."""

import io
from base64 import b64encode
from collections.abc import Iterable

from cardwright.content.model import Card, Game
from cardwright.diagnostics import Problems
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.pictures import Shot, take

#: Twice what the page shows, for sharp screens.
_LONGER_SIDE = 480


def thumbnails(game: Game, cards: Iterable[Card]) -> dict[Card, str]:
    """A `data:` address for each card that can be drawn. Faults in faces are for `print` to report."""
    renderer = FaceRenderer(game, Problems(), draft=True)
    faces = {card: renderer.front(card) for card in dict.fromkeys(cards) if renderer.can_draw(card.kind)}
    shots = (Shot.at_dpi(face, 72 * _LONGER_SIDE / max(face.width, face.height)) for face in faces.values())
    addresses = {}
    for card, picture in zip(faces, take(shots), strict=True):
        picture.save(file := io.BytesIO(), "WEBP", quality=75)
        addresses[card] = f"data:image/webp;base64,{b64encode(file.getvalue()).decode()}"
    return addresses
