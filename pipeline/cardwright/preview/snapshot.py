"""One reading of a game's files. What is broken in it is filled in from the snapshot before."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from cardwright.checking import check_game
from cardwright.content.discovery import Part, content_files, yaml_file
from cardwright.content.game.languages import languages
from cardwright.content.model import Game
from cardwright.diagnostics import Diagnostic, Problems, UserError
from cardwright.preview.decks import CheckedDeck, check_file
from cardwright.preview.fence import Fence, left_out
from cardwright.preview.pieces import Piece, PieceCollector, PiecesByFile, Side, document_of
from cardwright.render.faces.face import Face
from cardwright.translations.edition import translated


class Snapshot:
    """Reading is quick and laying out is not, so a piece is laid out when it is looked at or when there is time."""

    def __init__(self, folder: Path, before: Snapshot | None = None, language: str | None = None) -> None:
        self.folder = folder
        #: The translation that is shown, and all that there are.
        self.language = language
        self.languages: list[str] = before.languages if before else []
        self.number: int = before.number + 1 if before else 1
        #: The last game that could be read.
        self.game: Game | None = before.game if before else None
        #: The same, in the language that is shown.
        self.shown: Game | None = before.shown if before else None
        #: Whether game.yaml is unusable now.
        self.is_stale = True
        self.decks: dict[str, CheckedDeck] = {}
        self._by_file: PiecesByFile = {}
        self._fence = Fence([folder])
        self._checked, self._drawn = Problems(), Problems()
        with _surviving(self._checked):
            self._read(before)
        if self.is_stale and before:
            self._keep(before)
        self.pieces = {piece.key: piece for pieces in self._by_file.values() for piece in pieces}
        #: The pieces still to be laid out, each with what that found last time, which stands until then.
        self._waiting: dict[str, list[Diagnostic]] = {}
        self._wait_for_layout(before)

    @property
    def is_settled(self) -> bool:
        """Whether every piece has been laid out, so that all problems are known."""
        return not self._waiting

    def face(self, key: str, side: Side) -> Face | None:
        """Both sides are laid out, since the piece is then taken to have shown all its faults."""
        piece = self.pieces.get(key)
        self._waiting.pop(key, None)
        with _surviving(self._drawn):
            if piece and piece.drawable:
                return {"front": piece.drawable.face("front"), "back": piece.drawable.face("back")}[side]
        return None

    def lay_out_next(self) -> None:
        self.face(next(iter(self._waiting)), "front")

    def problems(self) -> list[tuple[Diagnostic, str | None]]:
        """Errors first, each with the key of the piece that it concerns."""
        found = Problems()
        found.extend(self._fence.screened(each) for each in (*self._checked, *self._drawn))
        owners = {each: self._owner(each) for each in found}
        owners |= {each: key for key, earlier in self._waiting.items() for each in earlier if each not in owners}
        return sorted(owners.items(), key=lambda problem: problem[0].severity)

    def _read(self, before: Snapshot | None) -> None:
        if (definition := yaml_file(self.folder, "game")) and not self._fence.holds(definition):
            self._checked.add(left_out(definition))
            return
        game = check_game(self.folder, self._checked).game
        if game is None:
            return
        self._fence = Fence(game.folders)
        game = replace(game, cards=tuple(card for card in game.cards if self._fence.holds(document_of(card).file)))
        self.languages, shown = languages(game), game
        if self.language:
            try:
                shown = translated(game, self.language, self._checked)
            except UserError as refusal:  # its file has gone
                self._checked.add(refusal.diagnostic)
        collector = PieceCollector(shown, self._drawn, before._by_file if before else {})
        self._by_file = collector.collect(list(self._files("cards")))
        for path in self._files("decks"):
            name = path.relative_to(self.folder).as_posix()
            self.decks[name] = check_file(game, path, before.decks.get(name) if before else None)
        self.game, self.shown, self.is_stale = game, shown, False

    def _files(self, part: Part) -> Iterator[Path]:
        for path in content_files(self.folder, part):
            if self._fence.holds(path):
                yield path
            else:
                self._checked.add(left_out(path))

    def _keep(self, before: Snapshot) -> None:
        self._by_file = {path: [replace(piece, stale="game") for piece in old] for path, old in before._by_file.items()}
        self.decks = {name: deck.outdated() for name, deck in before.decks.items()}

    def _wait_for_layout(self, before: Snapshot | None) -> None:
        earlier: dict[str | None, list[Diagnostic]] = {}
        if before:
            earlier |= before._waiting.items()
            for diagnostic in set(before._drawn) - set(before._checked):
                earlier.setdefault(before._owner(diagnostic), []).append(diagnostic)
        fresh = [key for key, piece in self.pieces.items() if piece.drawable and not piece.stale]
        self._waiting = {key: earlier.get(key, []) for key in sorted(fresh, key=lambda key: not earlier.get(key))}

    def _owner(self, diagnostic: Diagnostic) -> str | None:
        place = diagnostic.place
        if not place or not place.line or place.file not in self._by_file:
            return None
        piece = self._entries.get((place.file, self._by_file[place.file][0].file.entry_at(place.line)))
        return piece.key if piece else None

    @cached_property
    def _entries(self) -> dict[tuple[Path, int | None], Piece]:
        """A token shares its entry with the card that describes it, which comes first."""
        return {(piece.file.path, piece.index): piece for piece in reversed(list(self.pieces.values()))}


@contextmanager
def _surviving(problems: Problems) -> Iterator[None]:
    """Files change while they are read, and whatever comes of that, the server must go on."""
    try:
        yield
    except UserError as refusal:
        problems.add(refusal.diagnostic)
    except Exception as error:
        message = f"the game could not be read: {type(error).__name__}: {error}"
        problems.error("preview/failed", message, hint="save again; if it stays, `cardwright check` will say more")
