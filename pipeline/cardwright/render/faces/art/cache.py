"""Reduced pictures, kept in the user's cache folder.

An entry is named for everything that its bytes depend on, and carries a checksum. So the cache can only save time: if
it is deleted, damaged, full or read-only, the same bytes are made again.
"""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

MOST_BYTES = 500_000_000
#: Raise this when a change to the code gives other bytes for the same picture.
_RECIPE = 2
_ENDING = ".picture"
_CHECKSUM_SIZE = 32


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, now or on an earlier run with the same key."""
    name = sha256(f"{_RECIPE} {_libraries()} {key}".encode()).hexdigest()[:40]
    path = _folder() / (name + _ENDING)
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, data = stored[:_CHECKSUM_SIZE], stored[_CHECKSUM_SIZE:]
        if checksum == _checksum(name, data):
            with suppress(OSError):
                path.touch()
            return data
    data = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, suffix=_ENDING, delete=False) as draft:
            draft.write(_checksum(name, data) + data)
        Path(draft.name).replace(path)
        _grown.add(path.parent)
    return data


#: The folders that were written to since they were last trimmed.
_grown: set[Path] = set()


def trim() -> None:
    """Delete the entries that were used longest ago, until the rest are within the limit."""
    for folder in list(_grown):
        _grown.discard(folder)
        entries = []
        for path in folder.glob("*" + _ENDING):
            with suppress(OSError):  # another run may be trimming too
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_size, path))
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            total += size
            if total > MOST_BYTES:
                with suppress(OSError):
                    path.unlink()


def _checksum(name: str, data: bytes) -> bytes:
    return sha256(name.encode() + data).digest()


def _folder() -> Path:
    if chosen := os.environ.get("CARDWRIGHT_CACHE"):
        return Path(chosen) / "pictures"
    from platformdirs import user_cache_path

    return user_cache_path("cardwright", appauthor=False) / "pictures"


@cache
def _libraries() -> str:
    import PIL
    import resvg_py

    return f"{PIL.__version__} {resvg_py.__version__}"
