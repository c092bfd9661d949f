"""Print jobs: a list of pieces, the player aid or the calibration sheet as a PDF, and all that `build` prints."""

import io
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import BinaryIO

from cardwright.content.model import Deck, Game
from cardwright.diagnostics import Problems, UserError
from cardwright.files import atomic_files
from cardwright.render.aid.page import aid_face
from cardwright.render.faces.face import Face
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.file_names import Stems, in_language, subject_stem
from cardwright.render.pieces import Pieces, check_amount, printed_pieces
from cardwright.render.sheets import calibration
from cardwright.render.sheets.footer import Footer
from cardwright.render.sheets.paper import PAPERS, Layout, Setup, Slot
from cardwright.render.sheets.pdf_writer import PdfWriter
from cardwright.render.sheets.pen import Pen
from cardwright.render.sheets.plan import plan_job

Advance = Callable[[int], None]
#: Given a number of steps and a label, yields a function that counts steps off.
Progress = Callable[[int, str], AbstractContextManager[Advance]]
_BUILT_LAYOUTS: tuple[Layout, ...] = ("fronts", "duplex")


class Job(ABC):
    """One PDF, planned and not yet drawn. Faults found while drawing go to the renderer's problems."""

    pieces = 0
    pages = 1

    def __init__(self, game: Game, renderer: FaceRenderer, setup: Setup, subject: str | None = None) -> None:
        self._renderer, self._setup = renderer, setup
        self._footer = Footer(game, renderer, setup, subject)

    def write(self, file: BinaryIO, advance: Advance = lambda pages: None) -> None:
        pen = Pen(file, self._setup.page, self._renderer, self._footer.title)
        self._draw(pen, advance)
        pen.save()

    @abstractmethod
    def _draw(self, pen: Pen, advance: Advance) -> None: ...


class PiecesJob(Job):
    def __init__(
        self, game: Game, renderer: FaceRenderer, setup: Setup, pieces: Pieces, deck: Deck | None = None
    ) -> None:
        super().__init__(game, renderer, setup, deck.name if deck else None)
        check_amount(pieces)
        renderer.warn_of_unshown(pieces)
        self._plan = plan_job(game, pieces, setup, self._footer.depth)
        renderer.read_art(pieces)
        self.pieces, self.pages = sum(pieces.values()), self._plan.pages

    def _draw(self, pen: Pen, advance: Advance) -> None:
        PdfWriter(pen, self._setup, self._footer, self._plan, advance).run()


class AidJob(Job):
    def __init__(self, game: Game, renderer: FaceRenderer, setup: Setup, aid: Face) -> None:
        super().__init__(game, renderer, setup)
        self._aid = aid

    def _draw(self, pen: Pen, advance: Advance) -> None:
        room = self._setup.printable.less("bottom", self._footer.depth)
        pen.face(self._aid, Slot(room.left + room.width / 2, room.bottom + room.height / 2))
        self._footer.draw(pen, "bottom", self.pages)
        pen.canvas.showPage()
        advance(self.pages)


class CalibrationJob(Job):
    pages = calibration.PAGES

    def _draw(self, pen: Pen, advance: Advance) -> None:
        calibration.draw_calibration(pen, self._setup, self._footer)
        advance(self.pages)


def pdf_name(stem: str, setup: Setup, *variants: str) -> str:
    layout = () if setup.layout == "fronts" else (setup.layout,)
    return "-".join((stem, setup.paper, *layout, *variants)) + ".pdf"


def deck_pdf(game: Game, deck: Deck, problems: Problems, paper: str = "a4") -> bytes | None:
    """The fronts of a deck's cards; None if they cannot be printed, with the reasons in `problems`."""
    errors, file = problems.errors, io.BytesIO()
    try:
        pieces = printed_pieces(game, deck)
        PiecesJob(game, FaceRenderer(game, problems), Setup(paper), pieces, deck).write(file)
    except UserError as refusal:
        problems.add(refusal.diagnostic)
    return file.getvalue() if problems.errors == errors else None


class _Spoilt(Exception):
    """Gives up files that were drawn with errors, which have been reported."""


def print_game(game: Game, decks: Sequence[Deck], folder: Path, problems: Problems, progress: Progress) -> list[Path]:
    """Print all the pieces, each deck and the aid into `folder`, on each paper: every file, or after any error none."""
    errors = problems.errors
    try:
        jobs = dict(_build_jobs(game, decks, problems))
    except UserError as refusal:
        problems.add(refusal.diagnostic)
        return []
    pages = sum(job.pages for job in jobs.values())
    with suppress(_Spoilt), atomic_files(folder) as drafts, progress(pages, f"Printing {game.name}") as advance:
        for name, job in jobs.items():
            with (drafts / name).open("wb") as file:
                job.write(file, advance)
            if problems.errors > errors:
                raise _Spoilt
    return [folder / name for name in jobs] if problems.errors == errors else []


def _build_jobs(game: Game, decks: Sequence[Deck], problems: Problems) -> Iterator[tuple[str, Job]]:
    renderer, stems = FaceRenderer(game, problems), Stems()
    for deck in (None, *decks):
        stem = in_language(stems.new(subject_stem(game, deck)), game)
        if pieces := printed_pieces(game, deck):
            for setup in (Setup(paper, layout) for paper in PAPERS for layout in _BUILT_LAYOUTS):
                yield pdf_name(stem, setup), PiecesJob(game, renderer, setup, pieces, deck)
    if aid := aid_face(game, problems):
        for setup in map(Setup, PAPERS):
            yield pdf_name(in_language("aid", game), setup), AidJob(game, renderer, setup, aid)
