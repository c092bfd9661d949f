"""Reading a game again whenever one of its files changes."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import aclosing, suppress
from pathlib import Path

from watchfiles import Change, awatch

from cardwright.content.discovery import YAML_ENDINGS
from cardwright.content.game.inheritance import read_lineage
from cardwright.diagnostics import Problems
from cardwright.files import bundled

#: A save is several changes. It is taken to be over after this long with none, or at the latest after the second.
_QUIET_MS, _LONGEST_MS = 20, 300
_LOOK_AROUND_SECONDS = 1
#: Some editors empty or remove a file before they write it. One that stays so for this long is meant to be.
_HALFWAY_SECONDS = 0.5
#: Editors' scratch files come and go under other endings, and are not waited for.
_CONTENT_ENDINGS = {*YAML_ENDINGS, ".txt", ".json", ".jpg", ".jpeg", ".png", ".webp", ".svg", ".ttf", ".po"}


async def follow(folder: Path, read: Callable[[], Awaitable[None]], is_lost: Callable[[], bool]) -> None:
    """Call `read` now and after every change, for good; and now and then while the game `is_lost`."""
    while True:
        watched, changed = _folders(folder), asyncio.Event()
        watcher = asyncio.create_task(_watch(watched, changed))
        try:
            await asyncio.sleep(0)  # watching starts before reading, so that no save can fall between the two
            await read()
            while not watcher.done() and _folders(folder) == watched:
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_AROUND_SECONDS)
                # While `extends` cannot be followed, the cure may come in a folder that nobody watches.
                if changed.is_set() or is_lost():
                    changed.clear()
                    await read()
        finally:
            watcher.cancel()


def _folders(folder: Path) -> dict[Path, int]:
    """The folders that the game is made of, each with its inode, since one may replace another."""
    lineage, found = None, {}
    with suppress(OSError):
        lineage = read_lineage(folder, Problems())
    for path in (folder, *(document.file.parent for document in lineage or ()), bundled("templates")):
        with suppress(OSError):
            found[path] = path.stat().st_ino
    return found


async def _watch(folders: Collection[Path], changed: asyncio.Event) -> None:
    """Ends when one of the folders is removed, since its watches go with it."""
    try:
        await _watch_by(folders, changed, force_polling=None)
    except (OSError, RuntimeError):  # such as a system that has no watches left
        await asyncio.sleep(_LOOK_AROUND_SECONDS)
        changed.set()
        with suppress(OSError, RuntimeError):
            await _watch_by(folders, changed, force_polling=True)


async def _watch_by(folders: Collection[Path], changed: asyncio.Event, force_polling: bool | None) -> None:
    def matters(_: Change, name: str) -> bool:
        inside = (Path(name).relative_to(folder) for folder in folders if Path(name).is_relative_to(folder))
        return not name.endswith("~") and not all(any(part[0] == "." for part in path.parts) for path in inside)

    batches = awatch(
        *folders,
        watch_filter=matters,
        debounce=_LONGEST_MS,
        step=_QUIET_MS,
        force_polling=force_polling,
        ignore_permission_denied=True,
    )
    async with aclosing(batches):
        async for changes in batches:
            await _saved(changes)
            changed.set()
            if any((Change.deleted, str(folder)) in changes for folder in folders):
                return


async def _saved(changes: set[tuple[Change, str]]) -> None:
    """Wait until no file looks half saved, so that its cards do not blink out of the page."""
    files = {Path(name) for _, name in changes if Path(name).suffix.lower() in _CONTENT_ENDINGS}
    files -= {Path(name) for change, name in changes if change == Change.added and not Path(name).exists()}
    end = time.monotonic() + _HALFWAY_SECONDS
    while time.monotonic() < end and not all(map(_has_content, files)):
        await asyncio.sleep(_QUIET_MS / 1000)


def _has_content(file: Path) -> bool:
    try:
        return file.stat().st_size > 0
    except OSError:
        return False
