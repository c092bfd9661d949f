"""Replacing files so that it can be undone: by this run after a failure, or by the next one after a kill.

Each step is noted before it is taken, and the earlier file is kept under the step's number. Undoing only renames and
deletes, so it works on a full disk.
"""

import errno
import json
import os
from contextlib import suppress
from pathlib import Path

from cardwright.files.links import project_of

_FOLDER, _NOTHING = "folder", "nothing"


class Journal:
    """The steps taken in one folder. `work` is the locked folder inside it."""

    def __init__(self, work: Path) -> None:
        self._work, self._folder, self._file = work, work.parent, work / "journal"
        self._steps = 0

    def replace(self, path: Path, draft: Path | None) -> None:
        """Move `draft` to `path`, or with None remove `path`. A link there is replaced, and never written through."""
        if _version(path) == _FOLDER:
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
        for folder in reversed([folder for folder in path.parents if not folder.exists()]):
            self._note(folder, _FOLDER)
            folder.mkdir()
        earlier = self._note(path, _version(draft) if draft else _NOTHING)
        if os.path.lexists(path):
            try:  # a second name keeps the file in its place until the new one arrives
                os.link(path, earlier, follow_symlinks=False)
            except (OSError, NotImplementedError):
                path.replace(earlier)
        if draft:
            draft.replace(path)
        else:
            path.unlink(missing_ok=True)

    def commit(self) -> None:
        self._file.unlink(missing_ok=True)

    def undo(self) -> None:
        """Take back every step, but for a file that someone has changed since."""
        for number, (path, version) in reversed(self._read().items()):
            earlier = self._work / str(number)
            if _version(path) not in (version, _NOTHING):
                continue
            if version == _FOLDER:
                with suppress(OSError):
                    path.rmdir()
            elif os.path.lexists(earlier):
                earlier.replace(path)
            else:
                path.unlink(missing_ok=True)
        self.commit()

    def _note(self, path: Path, version: str) -> Path:
        name = path.relative_to(self._folder) if path.is_relative_to(self._folder) else path
        with self._file.open("a", encoding="ascii") as file:
            file.write(json.dumps([str(name), version]) + "\n")
        self._steps += 1
        return self._work / str(self._steps)

    def _read(self) -> dict[int, tuple[Path, str]]:
        """A journal may have come with a stranger's files, so it has no say outside the project."""
        if self._file.is_symlink() or not self._file.is_file():
            return {}
        root, steps = project_of(self._folder) or self._folder, {}
        for number, line in enumerate(self._file.read_bytes().splitlines(), 1):
            with suppress(ValueError, TypeError, RecursionError):  # a kill may have cut the last line short
                name, version = json.loads(line)
                path = Path(os.path.normpath(self._folder / name))
                parts = [part.lower() for part in path.relative_to(root).parts]
                if ".git" not in parts and Path(os.path.realpath(path.parent)) == path.parent and path.parent.is_dir():
                    steps[number] = path, version
        return steps


def _version(path: Path) -> str:
    """What is at a path, in words that stay the same when it is renamed and differ when it is edited."""
    if not os.path.lexists(path):
        return _NOTHING
    status = path.lstat()
    return _FOLDER if path.is_dir() and not path.is_symlink() else f"{status.st_size} {status.st_mtime_ns}"
