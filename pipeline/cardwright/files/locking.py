"""A hidden folder for drafts, which one run holds at a time. The system frees the lock when a run is killed."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

_LOCK = "lock"
_SECONDS_BETWEEN_TRIES = 0.05
_TRIES_IN_SILENCE = 40


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Make `folder`, waiting for any run that holds it. It is removed afterwards if it is empty."""
    try:
        for tries in count(1):
            with _try_lock(folder) as locked:
                if locked:
                    yield
                    return
            if tries == _TRIES_IN_SILENCE:
                print("Waiting for another run of cardwright, which is writing the same files.", file=sys.stderr)
            time.sleep(_SECONDS_BETWEEN_TRIES)
    finally:
        with suppress(OSError):
            _remove_unless_held(folder)


def clear(folder: Path) -> None:
    """Empty a locked folder."""
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path, ignore_errors=True)
        elif path.name != _LOCK:
            with suppress(OSError):
                path.unlink()


def _remove_unless_held(folder: Path) -> None:
    """The file goes while it is locked, so that nobody locks it in between. Windows removes no file that is open."""
    with _try_lock(folder) as locked:
        if locked and sys.platform != "win32":
            (folder / _LOCK).unlink()
    if sys.platform == "win32":
        (folder / _LOCK).unlink()
    folder.rmdir()


@contextmanager
def _try_lock(folder: Path) -> Iterator[bool]:
    lock = folder / _LOCK
    for planted in filter(Path.is_symlink, (folder, lock)):
        planted.unlink()
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            descriptor = stack.enter_context(lock.open("ab")).fileno()
            locked = _lock(descriptor) and os.path.samestat(os.fstat(descriptor), lock.stat())
        except FileNotFoundError:  # the run that held the folder has just removed it
            locked = False
        yield locked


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
