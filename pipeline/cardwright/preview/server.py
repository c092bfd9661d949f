"""Serving the page until Ctrl-C."""

import asyncio
import gc
import socket
from pathlib import Path

import uvicorn
from starlette.applications import Starlette

from cardwright.preview.guards import Guard
from cardwright.preview.live import LiveGame
from cardwright.preview.routes import Routes
from cardwright.preview.sheets import LinkedSheets
from cardwright.preview.watching import follow


class _Server(uvicorn.Server):
    def __init__(self, live: LiveGame, sheets: LinkedSheets) -> None:
        app = Guard(Starlette(routes=Routes(live, sheets).table()))
        super().__init__(uvicorn.Config(app, lifespan="off", ws="none", log_level="error", proxy_headers=False))
        self._live = live

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._live.close()
        await super().shutdown(sockets)


def serve(folder: Path, listener: socket.socket, *, language: str | None = None, follow_sheets: bool = False) -> None:
    """Show the game in `folder`, on a socket that is listening already."""
    # A full collection must not fall between a save and its picture, so they are made rare; `LiveGame` does its own.
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)
    live = LiveGame(folder, language)
    asyncio.run(_serve(live, LinkedSheets(live, follow_sheets), listener))


async def _serve(live: LiveGame, sheets: LinkedSheets, listener: socket.socket) -> None:
    async with asyncio.TaskGroup() as tasks:
        chores = [
            tasks.create_task(follow(live.folder, live.read, live.is_lost)),
            tasks.create_task(live.lay_out_the_rest()),
            tasks.create_task(sheets.follow()),
        ]
        await _Server(live, sheets).serve([listener])
        for chore in chores:
            chore.cancel()
