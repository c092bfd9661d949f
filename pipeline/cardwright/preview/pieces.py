"""The pieces on the page: each entry of the card files, with the last good look of any that is broken now."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardwright.content.document import Document
from cardwright.content.model import Card, Game
from cardwright.content.names import default_id, fold
from cardwright.diagnostics import Problems
from cardwright.preview.card_files import CardFile
from cardwright.render.faces.assets import digest
from cardwright.render.faces.face import Face
from cardwright.render.faces.renderer import FaceRenderer

Side = Literal["front", "back"]
#: What is broken, so that a piece is shown as it last was.
Cause = Literal["card", "file", "template", "game"]


class Drawable(NamedTuple):
    """A card, with the game and the templates as they stood when it was read."""

    game: Game
    card: Card
    renderer: FaceRenderer

    def face(self, side: Side) -> Face:
        return self.renderer.front(self.card) if side == "front" else self.renderer.back(self.card)


@dataclass(frozen=True, slots=True)
class Piece:
    #: Its card's id. An entry with no id that can be told has one made of its file and index.
    key: str
    name: str
    #: Empty if the entry names no kind of this game.
    kind: str
    file: CardFile
    #: Which entry of the file it is; None if there is no telling.
    index: int | None
    #: None if it has never been sound.
    drawable: Drawable | None
    stale: Cause | None = None


PiecesByFile = Mapping[Path, Sequence[Piece]]


class PieceCollector:
    """Lays one reading of the card files over the pieces that were shown before."""

    def __init__(self, game: Game, problems: Problems, before: PiecesByFile) -> None:
        self._game, self._before = game, before
        # Printing never lays out by itself what is not printed, so that may not add a problem.
        loud, quiet = FaceRenderer(game, problems), FaceRenderer(game, Problems())
        self._renderers = {name: loud if kind.printed else quiet for name, kind in game.kinds.items()}
        self._drawable_kinds = {kind for kind, renderer in self._renderers.items() if renderer.can_draw(kind)}
        self._taken = {card.id for card in game.cards}
        self._sound: dict[Path, dict[int, Card]] = defaultdict(dict)
        for card in game.cards:
            self._sound[document_of(card).file][int(card.origin.steps[0])] = card

    def pieces_in(self, path: Path) -> list[Piece]:
        sound = self._sound[path]
        file = CardFile(document_of(next(iter(sound.values())))) if sound else CardFile.read(path)
        old = {piece.key: piece for piece in self._before.get(path, ())}
        if not file.is_readable:
            return list(self._unreadable(file, old))
        named = {_id_in(entry) for entry in file.entries}
        renamed = {piece.index: piece for piece in old.values() if piece.key not in named}
        return [
            self._fresh(file, index, sound[index], old)
            if index in sound
            else self._broken(file, index, old.get(_id_in(entry)) or renamed.get(index))
            for index, entry in enumerate(file.entries)
        ]

    def _fresh(self, file: CardFile, index: int, card: Card, old: Mapping[str, Piece]) -> Piece:
        last = old.get(card.id)
        if (
            card.kind not in self._drawable_kinds
            and last
            and last.drawable
            and last.drawable.renderer.can_draw(last.kind)
        ):
            return replace(last, file=file, index=index, stale="template")
        return Piece(card.id, card.name, card.kind, file, index, Drawable(self._game, card, self._renderers[card.kind]))

    def _broken(self, file: CardFile, index: int, last: Piece | None) -> Piece:
        if last and last.drawable and self._claim(last.key):
            return replace(last, file=file, index=index, stale="card")
        entry = file.entries[index]
        key = _id_in(entry) if self._claim(_id_in(entry)) else digest(bytes(file.path)) + f"-{index}"
        kind = next((kind for kind in self._game.kinds if fold(kind) == fold(_word(entry, "kind"))), "")
        return Piece(key, _word(entry, "name") or f"Entry {index + 1}", kind, file, index, None)

    def _unreadable(self, file: CardFile, old: Mapping[str, Piece]) -> Iterator[Piece]:
        in_step = len(file.starts) == len(old)
        for index, piece in enumerate(old.values()):
            if self._claim(piece.key):
                yield replace(piece, file=file, index=index if in_step else None, stale="file")

    def _claim(self, key: str) -> bool:
        is_free = bool(key) and key not in self._taken
        self._taken.add(key)
        return is_free


def document_of(card: Card) -> Document:
    assert isinstance(card.origin.source, Document), "only the back of a card is a patchwork"
    return card.origin.source


def _word(entry: Any, key: str) -> str:
    return entry[key] if isinstance(entry, dict) and isinstance(entry.get(key), str) else ""


def _id_in(entry: Any) -> str:
    return _word(entry, "id") or default_id(_word(entry, "name"))
