"""A hidden folder for drafts, which one run holds at a time. The system frees the lock when a run is killed."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_LOCK = "lock"
_SECONDS_BETWEEN_TRIES = 0.05
_TRIES_IN_SILENCE = 40


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Make `folder`, waiting for any run that holds it. It is removed afterwards if it is empty."""
    descriptor = _wait_for_lock(folder)
    try:
        yield
    finally:
        # The file goes while it is locked, so that nobody locks it in between. Windows removes no open file.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            (folder / _LOCK).unlink()
            folder.rmdir()
        if sys.platform != "win32":
            os.close(descriptor)


def clear(folder: Path) -> None:
    """Empty a locked folder."""
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path, ignore_errors=True)
        elif path.name != _LOCK:
            with suppress(OSError):
                path.unlink()


def _wait_for_lock(folder: Path) -> int:
    tries = 0
    while (descriptor := _try_lock(folder)) is None:
        tries += 1
        if tries == _TRIES_IN_SILENCE:
            print("Waiting for another run of cardwright, which is writing the same files.", file=sys.stderr)
        time.sleep(_SECONDS_BETWEEN_TRIES)
    return descriptor


def _try_lock(folder: Path) -> int | None:
    lock = folder / _LOCK
    for planted in filter(Path.is_symlink, (folder, lock)):
        planted.unlink()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        descriptor = os.open(lock, os.O_RDWR | os.O_CREAT, 0o666)
    except FileNotFoundError:  # the run that held the folder has just removed it
        return None
    with suppress(FileNotFoundError):
        if _lock(descriptor) and os.path.samestat(os.fstat(descriptor), lock.stat()):
            return descriptor
    os.close(descriptor)
    return None


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some network drives have no locks, and are better written without one than not at all.
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True
