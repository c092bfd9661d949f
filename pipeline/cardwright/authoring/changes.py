"""Writing several files, all or nothing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardwright.files import atomic_file


class Changes:
    """The files that have been changed so far, each with what it held before."""

    def __init__(self) -> None:
        self._before: dict[Path, bytes | None] = {}
        self._new_folders: list[Path] = []

    @property
    def paths(self) -> list[Path]:
        return list(self._before)

    def write(self, path: Path, content: str | bytes) -> None:
        """Text is written as UTF-8, with the line ends that the file had."""
        path = path.resolve()
        before = path.read_bytes() if path.exists() else None
        if isinstance(content, str):
            content = (content.replace("\n", "\r\n") if before and b"\r\n" in before else content).encode()
        if content != before:
            self._before.setdefault(path, before)
            self._new_folders += [folder for folder in reversed(path.parents) if not folder.exists()]
            _replace(path, content)

    def remove(self, path: Path) -> None:
        self._before.setdefault(path.resolve(), path.read_bytes())
        path.unlink()

    def undo(self) -> None:
        for path, before in self._before.items():
            with suppress(OSError):  # the file that could not be written cannot be put back either, and need not be
                if before is None:
                    path.unlink()
                else:
                    _replace(path, before)
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()


def _replace(path: Path, content: bytes) -> None:
    with atomic_file(path) as draft:
        draft.write_bytes(content)


@contextmanager
def all_or_nothing() -> Iterator[Changes]:
    """Every change is undone unless the block ends well."""
    changes = Changes()
    try:
        yield changes
    except BaseException:
        changes.undo()
        raise
