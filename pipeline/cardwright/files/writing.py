"""The one way of writing: under a lock, and all or nothing. A link in a file's place is replaced."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardwright.files.journal import Journal
from cardwright.files.links import follow_links
from cardwright.files.locking import clear, locked_folder

_WORK = ".cardwright.part"
_EDITED = (".yaml", ".yml")
_DEVICE_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


class Changes:
    """Changes to the files of one folder. Each takes effect at once, so that the result can be read and checked."""

    def __init__(self, work: Path) -> None:
        self.journal, self.drafts = Journal(work), work / "new"
        self._paths: dict[Path, None] = {}

    @property
    def paths(self) -> list[Path]:
        """The files that have been changed so far."""
        return list(self._paths)

    def write(self, path: Path, content: str | bytes) -> None:
        """Text is written as UTF-8, with the line ends that the file had.

        A designer's YAML file that was read through a link is edited where it lies.
        """
        path = _place(path)
        if path.suffix.lower() in _EDITED and path.is_symlink():
            path = real if (real := follow_links(path)).suffix.lower() in _EDITED else path
        before = path.read_bytes() if path.is_file() and not path.is_symlink() else None
        if isinstance(content, str):
            content = (content.replace("\n", "\r\n") if before and b"\r\n" in before else content).encode()
        if content != before:
            draft = self.drafts.with_name("draft")
            with _told_of(path, draft):
                draft.write_bytes(content)
                self.move_in(draft, path)

    def move_in(self, draft: Path, path: Path) -> None:
        self.journal.replace(place := _place(path), draft)
        self._paths[place] = None

    def remove(self, path: Path) -> None:
        self.journal.replace(place := _place(path), None)
        self._paths[place] = None


@contextmanager
def all_or_nothing(folder: Path) -> Iterator[Changes]:
    """Lock `folder` against other runs. Every change is undone unless the block ends well.

    Read inside the block whatever the changes depend on. What a killed run left half done is undone first.
    """
    folder = follow_links(folder)
    work = folder / _WORK
    with _told_of(folder, work), _new_folders_removed(folder), locked_folder(work):
        changes = Changes(work)
        changes.journal.undo()
        clear(work)
        try:
            yield changes
            changes.journal.commit()
        finally:
            changes.journal.undo()  # if this is cut short too, the journal stays for the next run
            clear(work)


@contextmanager
def atomic_files(folder: Path) -> Iterator[Path]:
    """Yield an empty folder to fill; its files move into `folder` only if the block ends well. Others there stay."""
    follow_links(folder).mkdir(parents=True, exist_ok=True)
    with all_or_nothing(folder) as changes, _told_of(folder, changes.drafts):
        changes.drafts.mkdir()
        yield changes.drafts
        for draft in sorted(filter(Path.is_file, changes.drafts.rglob("*"))):
            changes.move_in(draft, folder / draft.relative_to(changes.drafts))


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yield a path to write; it takes the place of `path` only if the block ends well."""
    if _is_stream(path):
        with tempfile.TemporaryDirectory() as scratch:
            yield (draft := Path(scratch, path.name))
            with _told_of(path, draft), draft.open("rb") as source, path.open("wb") as stream:
                shutil.copyfileobj(source, stream)
        return
    path = _place(path)
    work = path.with_name(f".{path.name}.part")  # its own, so that runs which write other files need not wait
    draft = work / f"new{path.suffix}"
    with _told_of(path, work), _new_folders_removed(path.parent), locked_folder(work):
        clear(work)
        try:
            with _told_of(path, draft):
                yield draft
                draft.replace(path)
        finally:
            clear(work)


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 with LF line ends, atomically."""
    with atomic_file(path) as draft:
        draft.write_bytes(text.encode())


def _place(path: Path) -> Path:
    return follow_links(path.parent) / path.name


def _is_stream(path: Path) -> bool:
    """A device or a pipe cannot be replaced, and nor may the system's links to them, such as /dev/stdout."""
    if path.is_symlink():
        return path.parent in _DEVICE_FOLDERS
    return path.exists() and not path.is_file() and not path.is_dir()


@contextmanager
def _new_folders_removed(folder: Path) -> Iterator[None]:
    """After a failure, remove `folder` and those above it, if they are new and empty."""
    new = [above for above in (folder, *folder.parents) if not os.path.lexists(above)]
    try:
        yield
    except BaseException:
        for above in new:
            with suppress(OSError):
                above.rmdir()
        raise


@contextmanager
def _told_of(path: Path, draft: Path) -> Iterator[None]:
    """Have an error name the file that the user knows, and not its draft."""
    try:
        yield
    except OSError as error:
        if isinstance(error.filename, str | Path) and (named := Path(error.filename)).is_relative_to(draft):
            is_own = draft.name.endswith(".part")  # the lock and the journal stand for no file of the user's
            error.filename = str(path if is_own else path / named.relative_to(draft))
        raise
