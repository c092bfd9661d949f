"""The current edition of a game, the one thread that works on it, and word of its changes."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardwright.preview.edition import Edition

T = TypeVar("T")
#: In seconds: spare work waits for a lull, goes in short turns, and is reported now and then.
_LULL, _TURN, _REPORT_EVERY = 0.15, 0.02, 0.4


class News(NamedTuple):
    """The page asks again for whichever of the two has a new number."""

    edition: int
    problems: int


class Live:
    """Renderers, fonts and PDFium are not thread-safe, so all work takes its turn on one thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._worker = ThreadPoolExecutor(1, "preview")
        self._edition: Edition | None = None
        self._news = News(0, 0)
        self._told = asyncio.Event()
        self._problems_told: object = None
        self._last_drawn = 0.0
        self._has_garbage = False
        self._is_closed = False

    async def ask(self, work: Callable[[Edition], T]) -> T:
        """Do something with the edition that is current when its turn comes."""
        return await self._in_turn(lambda: work(self._edition or self._read()))

    async def draw(self, work: Callable[[Edition], T]) -> T:
        """The same, for work that puts pictures on the screen. More of it is likely, so spare work holds back."""
        try:
            return await self.ask(work)
        finally:
            self._last_drawn = time.monotonic()

    async def read(self) -> None:
        """Read the files again, and tell the pages."""
        edition = await self._in_turn(self._read)
        if edition.number != self._news.edition:
            self._tell(self._news._replace(edition=edition.number))

    def is_lost(self) -> bool:
        """Whether the game's definition could not be read last time."""
        return bool(self._edition and self._edition.is_stale)

    async def tell_of_problems(self) -> None:
        """If laying out has changed the list."""
        now = await self._in_turn(lambda: self._edition and (self._edition.problems(), self._edition.is_settled))
        if now != self._problems_told:
            self._problems_told = now
            self._tell(self._news._replace(problems=self._news.problems + 1))

    async def lay_out_the_rest(self) -> None:
        """Find the faults of pieces that nobody is looking at, such as text that does not fit."""
        async for _ in self.news():
            last_report = time.monotonic()
            while self._edition and (self._has_garbage or not self._edition.is_settled):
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

    def _read(self) -> Edition:
        old, new = self._edition, Edition(self.folder, self._edition)
        is_as_broken = old and old.is_stale and new.is_stale and old.problems() == new.problems()
        self._edition = old if old and is_as_broken else new
        self._has_garbage, self._last_drawn = True, time.monotonic()
        return self._edition

    def _lay_out_some(self) -> None:
        if time.monotonic() < self._last_drawn + _LULL:  # a save was ahead of it in the queue
            return
        if self._has_garbage:  # freeing the edition before takes as long as a save does, so it is spare work too
            self._has_garbage = False
            gc.collect()
        end = time.monotonic() + _TURN
        while self._edition and not self._edition.is_settled and time.monotonic() < end:
            self._edition.lay_out_next()
