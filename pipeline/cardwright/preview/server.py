"""Serving the page until Ctrl-C."""

import asyncio
import gc
import socket

import uvicorn
from starlette.applications import Starlette

from cardwright.preview.guards import Guard
from cardwright.preview.live import LiveGame
from cardwright.preview.routes import Routes
from cardwright.preview.watching import follow


class _Server(uvicorn.Server):
    def __init__(self, live: LiveGame) -> None:
        app = Guard(Starlette(routes=Routes(live).table()))
        super().__init__(uvicorn.Config(app, lifespan="off", ws="none", log_level="error", proxy_headers=False))
        self._live = live

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._live.close()
        await super().shutdown(sockets)


def serve(live: LiveGame, listener: socket.socket) -> None:
    """Show the game, on a socket that is listening already."""
    # A full collection must not fall between a save and its picture, so they are made rare; `LiveGame` does its own.
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)
    asyncio.run(_serve(live, listener))


async def _serve(live: LiveGame, listener: socket.socket) -> None:
    async with asyncio.TaskGroup() as tasks:
        chores = [
            tasks.create_task(follow(live.folder, live.read, live.is_lost)),
            tasks.create_task(live.lay_out_the_rest()),
        ]
        await _Server(live).serve([listener])
        for chore in chores:
            chore.cancel()
