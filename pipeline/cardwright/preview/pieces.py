"""The pieces on the page: each entry of the card files, with the last good look of any that is broken now."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardwright.content.formats.document import Document
from cardwright.content.model import Card, Game
from cardwright.content.names import default_id, fold
from cardwright.diagnostics import Problems
from cardwright.preview.card_files import CardFile
from cardwright.render.faces.assets import digest
from cardwright.render.faces.face import Face
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.translations.edition import Edition

Side = Literal["front", "back"]
#: What is broken, so that a piece is shown as it last was. A board with a `missing-part` has never been whole.
Cause = Literal["card", "file", "template", "game", "part", "missing-part"]
#: How many of the pieces that have gone are compared with a broken entry, which may be one of them renamed.
_MOST_COMPARED = 50


class Drawable(NamedTuple):
    """A card, with the game and the templates as they stood when it was read."""

    game: Game
    card: Card
    renderer: FaceRenderer

    def face(self, side: Side) -> Face:
        return self.renderer.front(self.card) if side == "front" else self.renderer.back(self.card)

    def afresh(self) -> "Drawable":
        """With the templates and pictures as they are now."""
        return self._replace(renderer=FaceRenderer(self.game, Problems()))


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
        """`game` may be an edition in another language."""
        self._game, self._before = game, before
        # Printing never lays out by itself what is not printed, so that may not add a problem.
        self._loud, quiet = FaceRenderer(game, problems), FaceRenderer(game, Problems())
        self._renderers = {name: self._loud if kind.printed else quiet for name, kind in game.kinds.items()}
        self._drawable_kinds = {kind for kind, renderer in self._renderers.items() if renderer.can_draw(kind)}
        self._old = {piece.key: piece for pieces in before.values() for piece in pieces}
        self._taken = {card.id for card in game.cards}
        self._sound: dict[Path, dict[int, Card]] = defaultdict(dict)
        self._tokens: dict[Path, list[tuple[int, Card]]] = defaultdict(list)
        self._documents: dict[Path, Document] = {}
        for written, card in zip(
            game.source.cards if isinstance(game, Edition) else game.cards, game.cards, strict=True
        ):
            document = document_of(written)
            self._documents[document.file] = document
            if written.is_described:
                self._tokens[document.file].append((int(written.origin.steps[0]), card))
            else:
                self._sound[document.file][int(written.origin.steps[0])] = card

    def collect(self, paths: Sequence[Path]) -> PiecesByFile:
        files = [CardFile(self._documents[path]) if path in self._documents else CardFile.read(path) for path in paths]
        named = {_id_in(entry) for file in files for entry in file.entries}
        named.update(piece.key for file in files if not file.is_readable for piece in self._before.get(file.path, ()))
        gone = [piece for piece in self._old.values() if piece.key not in named and piece.drawable]
        found = {
            file.path: self._readable(file, gone) if file.is_readable else list(self._unreadable(file, paths))
            for file in files
        }
        self._hold_boards(found)
        return {path: pieces for path, pieces in found.items() if pieces}

    def _readable(self, file: CardFile, gone: list[Piece]) -> list[Piece]:
        sound = self._sound[file.path]
        entries = [
            self._fresh(file, index, sound[index]) if index in sound else self._broken(file, index, gone)
            for index in range(len(file.entries))
        ]
        return entries + [self._fresh(file, index, token) for index, token in self._tokens[file.path]]

    def _fresh(self, file: CardFile, index: int, card: Card) -> Piece:
        last = self._old.get(card.id)
        was_drawn = last and last.drawable and last.drawable.renderer.can_draw(last.kind)
        if last and was_drawn and card.kind not in self._drawable_kinds:
            return replace(last, file=file, index=index, stale="template")
        return Piece(card.id, card.name, card.kind, file, index, Drawable(self._game, card, self._renderers[card.kind]))

    def _broken(self, file: CardFile, index: int, gone: list[Piece]) -> Piece:
        entry = file.entries[index]
        nearest = sorted(gone, key=lambda piece: (piece.index != index, piece.file.path != file.path))[:_MOST_COMPARED]
        renamed = (piece for piece in nearest if piece.key not in self._taken and _was(piece, file, index))
        last = self._old.get(_id_in(entry)) or next(renamed, None)
        if last and last.drawable and self._claim(last.key):
            return replace(last, name=_word(entry, "name") or last.name, file=file, index=index, stale="card")
        key = _id_in(entry) if self._claim(_id_in(entry)) else digest(bytes(file.path)) + f"-{index}"
        kind = next((kind for kind in self._game.kinds if fold(kind) == fold(_word(entry, "kind"))), "")
        return Piece(key, _word(entry, "name") or f"Entry {index + 1}", kind, file, index, None)

    def _unreadable(self, file: CardFile, paths: Sequence[Path]) -> Iterator[Piece]:
        """The pieces that it had, under this name or another."""
        moved = [pieces for path, pieces in self._before.items() if path not in paths]
        same = (pieces for pieces in moved if pieces[0].file.text == file.text or len(moved) == 1)
        old = self._before.get(file.path) or next(same, ())
        in_step = len(file.starts) == len(old)
        for index, piece in enumerate(old):
            if self._claim(piece.key):
                yield replace(piece, file=file, index=index if in_step else None, stale="file")

    def _hold_boards(self, found: Mapping[Path, list[Piece]]) -> None:
        """A board would be drawn without those of its pieces that are broken."""
        everything = (piece for pieces in found.values() for piece in pieces)
        broken = {piece.kind for piece in everything if piece.stale in ("card", "file") or not piece.drawable}
        boards = {
            binding.kind
            for binding in (self._loud.bindings() if broken else ())
            if any(broken.intersection(element.pieces or ()) for element in binding.template.all_elements.values())
        }
        for pieces in found.values() if boards else ():
            for at, piece in enumerate(pieces):
                if piece.kind in boards and piece.drawable and not piece.stale:
                    last = self._old.get(piece.key)
                    if last and last.drawable and last.stale != "missing-part":
                        pieces[at] = replace(piece, drawable=last.drawable, stale="part")
                    else:
                        pieces[at] = replace(piece, stale="missing-part")

    def _claim(self, key: str) -> bool:
        is_free = bool(key) and key not in self._taken
        self._taken.add(key)
        return is_free


def _was(piece: Piece, file: CardFile, index: int) -> bool:
    """Whether an entry is that piece under another name, and not a new card that has been put in its place."""
    entry = file.entries[index]
    in_place = (piece.file.path, piece.index) == (file.path, index)
    if not _id_in(entry):
        return in_place
    before = piece.file.entries[piece.index] if piece.file.is_readable and piece.index is not None else None
    if not isinstance(before, dict) or before.get("kind") != entry.get("kind"):
        return False
    keys = (before.keys() | entry.keys()) - {"id", "name", "kind"}
    return 2 * sum(before.get(key) == entry.get(key) for key in keys) > len(keys) if keys else in_place


def document_of(card: Card) -> Document:
    assert isinstance(card.origin.source, Document), "only the back of a card is a patchwork"
    return card.origin.source


def _word(entry: Any, key: str) -> str:
    return entry[key] if isinstance(entry, dict) and isinstance(entry.get(key), str) else ""


def _id_in(entry: Any) -> str:
    return _word(entry, "id") or default_id(_word(entry, "name"))
