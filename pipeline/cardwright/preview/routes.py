"""What the page may ask. A request names pieces and decks, and never a path to be opened."""

import json
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from cardwright.diagnostics import Problems, Refusal
from cardwright.preview import describe
from cardwright.preview.decks import CheckedDeck, check_pasted
from cardwright.preview.edition import Edition
from cardwright.preview.live import Live
from cardwright.preview.pictures import Pictures
from cardwright.preview.pieces import Side

_STATIC = Path(__file__).with_name("static")
# Left to guess, Windows may call a script plain text, which a browser will not run.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
Question = TypeVar("Question", bound=BaseModel)


class PieceQuestion(BaseModel):
    key: str


class LooksQuestion(BaseModel):
    faces: list[tuple[str, Side]] = Field(max_length=1000)


class PictureQuestion(BaseModel):
    key: str
    side: Side
    look: str
    width: int = Field(ge=16, le=10_000)
    bleed: bool = False


class DeckQuestion(BaseModel):
    """About a deck file of the game, or else a pasted list."""

    file: str | None = None
    text: str = ""
    deck_format: str | None = None
    hand: int = Field(default=1, ge=1, le=100)
    paper: Literal["a4", "letter"] = "a4"

    def deck(self, edition: Edition) -> CheckedDeck:
        if self.file is None and edition.game:
            pasted = check_pasted(edition.game, self.text, self.deck_format)
            return pasted.outdated() if edition.is_stale else pasted
        if self.file is None or self.file not in edition.decks:
            raise HTTPException(404)
        return edition.decks[self.file]


class Routes:
    def __init__(self, live: Live) -> None:
        self._live, self._pictures = live, Pictures()
        self._files = {file.name: file for file in _STATIC.iterdir() if file.suffix in _MEDIA_TYPES}

    def table(self) -> list[Route]:
        return [
            Route("/", self._static),
            Route("/static/{name}", self._static),
            Route("/news", self._news),
            Route("/game", self._game),
            Route("/problems", self._problems),
            Route("/piece", self._piece),
            Route("/picture", self._picture),
            Route("/looks", self._looks, methods=["POST"]),
            Route("/deck", self._deck, methods=["POST"]),
            Route("/pdf", self._pdf, methods=["POST"]),
        ]

    async def _static(self, request: Request) -> Response:
        file = self._files.get(request.path_params.get("name", "index.html"))
        if file is None:
            raise HTTPException(404)
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES[file.suffix])

    async def _news(self, request: Request) -> Response:
        async def events() -> AsyncIterator[str]:
            async for news in self._live.news():
                yield f"data: {json.dumps(news._asdict())}\n\n"

        return StreamingResponse(events(), media_type="text/event-stream")

    async def _game(self, request: Request) -> Response:
        return _json(await self._live.ask(lambda edition: describe.game(edition) | describe.problems(edition)))

    async def _problems(self, request: Request) -> Response:
        return _json(await self._live.ask(describe.problems))

    async def _piece(self, request: Request) -> Response:
        key = (await _question(request, PieceQuestion)).key
        data = await self._live.ask(lambda edition: key in edition.pieces and describe.piece(edition.pieces[key]))
        return _json(data or None)

    async def _looks(self, request: Request) -> Response:
        """The fingerprint of each face, by which the page knows whether its picture still holds."""
        wanted = (await _question(request, LooksQuestion)).faces

        def looks(edition: Edition) -> list[str | None]:
            return [face.fingerprint if (face := edition.face(key, side)) else None for key, side in wanted]

        found = await self._live.draw(looks)
        await self._live.tell_of_problems()
        return _json(found)

    async def _picture(self, request: Request) -> Response:
        wanted = await _question(request, PictureQuestion)

        def draw(edition: Edition) -> bytes:
            face = edition.face(wanted.key, wanted.side)
            if face is None or face.fingerprint != wanted.look:
                raise HTTPException(404)
            try:
                return self._pictures.png(face, wanted.width, wanted.bleed)
            except (Refusal, OSError):  # its art has changed since, and the next edition will show that
                raise HTTPException(404) from None

        return Response(await self._live.draw(draw), media_type="image/png")

    async def _deck(self, request: Request) -> Response:
        wanted = await _question(request, DeckQuestion)
        return _json(await self._live.ask(lambda edition: describe.deck(wanted.deck(edition), wanted.hand)))

    async def _pdf(self, request: Request) -> Response:
        wanted, problems = await _question(request, DeckQuestion), Problems()
        if pdf := await self._live.ask(lambda edition: wanted.deck(edition).pdf(wanted.paper, problems)):
            return Response(pdf, media_type="application/pdf")
        return _json([describe.problem(each, self._live.folder) for each in problems if each.severity == "error"], 422)


async def _question(request: Request, model: type[Question]) -> Question:
    try:
        if request.method == "POST":
            return model.model_validate_json(await request.body())
        return model.model_validate(dict(request.query_params))
    except ValidationError as error:
        raise HTTPException(400, error.errors()[0]["msg"]) from None
    except ClientDisconnect:
        raise HTTPException(400) from None


def _json(data: object, status: int = 200) -> Response:
    """In ASCII, which can hold even a file name that is not Unicode."""
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")
