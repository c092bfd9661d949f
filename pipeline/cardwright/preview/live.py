"""The current snapshot of a game, the one thread that works on it, and word of its changes."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardwright.preview.snapshot import Snapshot

T = TypeVar("T")
#: In seconds: spare work waits for a lull, goes in short turns, and is reported now and then.
_LULL, _TURN, _REPORT_EVERY = 0.15, 0.02, 0.4


class News(NamedTuple):
    """The numbers of the snapshot and of its list of problems. The page asks again for whichever is new."""

    edition: int
    problems: int


class LiveGame:
    """Renderers, fonts and PDFium are not thread-safe, so all work takes its turn on one thread."""

    def __init__(self, folder: Path, language: str | None = None) -> None:
        self.folder, self.language = folder, language
        self._worker = ThreadPoolExecutor(1, "preview")
        self._snapshot: Snapshot | None = None
        self._news = News(0, 0)
        self._told = asyncio.Event()
        self._problems_told: object = None
        self._last_drawn = 0.0
        self._has_garbage = False
        self._is_closed = False

    async def ask(self, work: Callable[[Snapshot], T]) -> T:
        """Do something with the snapshot that is current when its turn comes."""
        return await self._in_turn(lambda: work(self._snapshot or self._read()))

    async def draw(self, work: Callable[[Snapshot], T]) -> T:
        """The same, for work that puts pictures on the screen. More of it is likely, so spare work holds back."""
        try:
            return await self.ask(work)
        finally:
            self._last_drawn = time.monotonic()

    async def read(self) -> None:
        """Read the files again, and tell the pages."""
        snapshot = await self._in_turn(self._read)
        if snapshot.number != self._news.edition:
            self._tell(self._news._replace(edition=snapshot.number))

    def is_lost(self) -> bool:
        """Whether the game's definition could not be read last time."""
        return bool(self._snapshot and self._snapshot.is_stale)

    async def tell_of_problems(self) -> None:
        """If laying out has changed the list."""
        now = await self._in_turn(lambda: self._snapshot and (self._snapshot.problems(), self._snapshot.is_settled))
        if now != self._problems_told:
            self._problems_told = now
            self._tell(self._news._replace(problems=self._news.problems + 1))

    def tell_of_sheets(self) -> None:
        """They are sent with the problems."""
        self._tell(self._news._replace(problems=self._news.problems + 1))

    async def lay_out_the_rest(self) -> None:
        """Find the faults of pieces that nobody is looking at, such as text that does not fit."""
        async for _ in self.news():
            last_report = time.monotonic()
            while self._snapshot and (self._has_garbage or not self._snapshot.is_settled):
                if (rest := self._last_drawn + _LULL - time.monotonic()) > 0:
                    await asyncio.sleep(rest)
                else:
                    await self._in_turn(self._lay_out_some)
                if time.monotonic() > last_report + _REPORT_EVERY:
                    await self.tell_of_problems()
                    last_report = time.monotonic()
            await self.tell_of_problems()

    async def news(self) -> AsyncIterator[News]:
        """How things stand now, and again after each change."""
        while not self._is_closed:
            told = self._told
            if self._news.edition:
                yield self._news
            await told.wait()

    def close(self) -> None:
        """End the news, so that no open page keeps the server from stopping."""
        self._is_closed = True
        self._told.set()

    async def _in_turn(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, work)

    def _tell(self, news: News) -> None:
        self._news = news
        self._told.set()
        self._told = asyncio.Event()

    def _read(self) -> Snapshot:
        old, new = self._snapshot, Snapshot(self.folder, self._snapshot, self.language)
        is_as_broken = old and old.is_stale and new.is_stale and old.problems() == new.problems()
        self._snapshot = old if old and is_as_broken else new
        self._has_garbage, self._last_drawn = True, time.monotonic()
        return self._snapshot

    def _lay_out_some(self) -> None:
        if time.monotonic() < self._last_drawn + _LULL:  # a save was ahead of it in the queue
            return
        if self._has_garbage:  # freeing the snapshot before takes as long as a save does, so it is spare work too
            self._has_garbage = False
            gc.collect()
        end = time.monotonic() + _TURN
        while self._snapshot and not self._snapshot.is_settled and time.monotonic() < end:
            self._snapshot.lay_out_next()
