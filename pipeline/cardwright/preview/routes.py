"""What the page may ask. A request names pieces, decks and sheets of the game, and never a path to be opened."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from cardwright.diagnostics import Problems, UserError
from cardwright.preview import describe
from cardwright.preview.decks import CheckedDeck, check_pasted
from cardwright.preview.live import LiveGame
from cardwright.preview.pictures import Pictures
from cardwright.preview.pieces import Side
from cardwright.preview.sheets import Action, LinkedSheets
from cardwright.preview.snapshot import Snapshot
from cardwright.render.faces.face import Face

_STATIC = Path(__file__).with_name("static")
# Left to guess, Windows may call a script plain text, which a browser will not run.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
Query = TypeVar("Query", bound=BaseModel)


class PieceQuery(BaseModel):
    key: str


class LanguageQuery(BaseModel):
    #: Empty for the source language.
    language: str


class SheetQuery(BaseModel):
    #: One of those in import.yaml, as the page has shown it.
    location: str
    action: Action
    agreed: bool = False


class LooksQuery(BaseModel):
    faces: list[tuple[str, Side]] = Field(max_length=1000)


class PictureQuery(BaseModel):
    key: str
    side: Side
    look: str
    width: int = Field(ge=16, le=10_000)
    bleed: bool = False


class DeckQuery(BaseModel):
    """About a deck file of the game, or else a pasted list."""

    file: str | None = None
    text: str = ""
    deck_format: str | None = None
    hand: int = Field(default=1, ge=1, le=100)
    paper: Literal["a4", "letter"] = "a4"

    def deck(self, snapshot: Snapshot) -> CheckedDeck:
        if self.file is None and snapshot.game:
            pasted = check_pasted(snapshot.game, self.text, self.deck_format)
            return pasted.outdated() if snapshot.is_stale else pasted
        if self.file is None or self.file not in snapshot.decks:
            raise HTTPException(404)
        return snapshot.decks[self.file]


class Routes:
    def __init__(self, live: LiveGame, sheets: LinkedSheets) -> None:
        self._live, self._sheets, self._pictures = live, sheets, Pictures()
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
            Route("/language", self._language, methods=["POST"]),
            Route("/sheet", self._sheet, methods=["POST"]),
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
        return _json(
            await self._live.ask(lambda snapshot: describe.game(snapshot) | describe.problems(snapshot, self._sheets))
        )

    async def _problems(self, request: Request) -> Response:
        return _json(await self._live.ask(lambda snapshot: describe.problems(snapshot, self._sheets)))

    async def _piece(self, request: Request) -> Response:
        key = (await _query(request, PieceQuery)).key
        data = await self._live.ask(lambda snapshot: key in snapshot.pieces and describe.piece(snapshot, key))
        return _json(data or None)

    async def _looks(self, request: Request) -> Response:
        """The fingerprint of each face, by which the page knows whether its picture still holds."""
        wanted = (await _query(request, LooksQuery)).faces

        def looks(snapshot: Snapshot) -> list[str | None]:
            return [face.fingerprint if (face := snapshot.face(key, side)) else None for key, side in wanted]

        found = await self._live.draw(looks)
        await self._live.tell_of_problems()
        return _json(found)

    async def _picture(self, request: Request) -> Response:
        wanted = await _query(request, PictureQuery)

        def draw(snapshot: Snapshot) -> bytes:
            face = snapshot.face(wanted.key, wanted.side)
            if face is None or face.fingerprint != wanted.look:
                raise HTTPException(404)
            try:
                return self._pictures.png(face, wanted.width, wanted.bleed)
            except (UserError, OSError):  # its art has changed since
                return self._last_look(snapshot, face, wanted)

        return Response(await self._live.draw(draw), media_type="image/png")

    def _last_look(self, snapshot: Snapshot, face: Face, wanted: PictureQuery) -> bytes:
        """A stale piece gets no new look from the next snapshot, as any other will."""
        piece = snapshot.pieces[wanted.key]
        if piece.stale and piece.drawable:
            with suppress(UserError, OSError):
                return self._pictures.last_seen(face, wanted.bleed) or self._pictures.png(
                    piece.drawable.afresh().face(wanted.side), wanted.width, wanted.bleed
                )
        raise HTTPException(404)

    async def _language(self, request: Request) -> Response:
        code = (await _query(request, LanguageQuery)).language
        if code and code not in await self._live.ask(lambda snapshot: snapshot.languages):
            raise HTTPException(404)
        self._live.language = code or None
        await self._live.read()
        return _json(code)

    async def _sheet(self, request: Request) -> Response:
        wanted = await _query(request, SheetQuery)
        if not await self._sheets.act(wanted.location, wanted.action, wanted.agreed):
            raise HTTPException(403)
        return _json(True)

    async def _deck(self, request: Request) -> Response:
        wanted = await _query(request, DeckQuery)
        return _json(await self._live.ask(lambda snapshot: describe.deck(wanted.deck(snapshot), wanted.hand)))

    async def _pdf(self, request: Request) -> Response:
        wanted, problems = await _query(request, DeckQuery), Problems()
        if pdf := await self._live.ask(
            lambda snapshot: wanted.deck(snapshot).pdf(wanted.paper, problems, snapshot.shown)
        ):
            return Response(pdf, media_type="application/pdf")
        return _json([describe.problem(each, self._live.folder) for each in problems if each.severity == "error"], 422)


async def _query(request: Request, model: type[Query]) -> Query:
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
