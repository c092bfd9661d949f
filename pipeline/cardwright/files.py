"""The bundled data, the names of paths, and writing output so that a failed run leaves the last good one whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def bundled(folder: Literal["content", "templates", "schemas"]) -> Path:
    """A data folder: the wheel's copy, or in an editable install the repository's own, which is never stale."""
    packed = _PACKAGE / "bundled" / folder
    return packed if packed.is_dir() else _PACKAGE.parents[1] / folder


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yield a path to write; it takes the place of `path` only if the block ends well."""
    path = path.resolve()  # write through a link, not over it
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield draft
        if path.exists() and not path.is_file() and not path.is_dir():  # a device or a pipe cannot be replaced
            path.write_bytes(draft.read_bytes())
        else:
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def atomic_files(folder: Path) -> Iterator[Path]:
    """Yield an empty folder to fill; its files move into `folder` only if the block ends well. Others there stay."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f".{os.getpid()}.part"
    draft.mkdir(exist_ok=True)
    try:
        yield draft
        for file in sorted(path for path in draft.rglob("*") if path.is_file()):
            target = folder / file.relative_to(draft)
            target.parent.mkdir(parents=True, exist_ok=True)
            file.replace(target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 with LF line ends, atomically."""
    with atomic_file(path) as draft:
        draft.write_bytes(text.encode())


def relative_name(path: Path) -> str:
    """A path from the working folder."""
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # another drive, on Windows
        return path.as_posix()


def typed(path: Path) -> str:
    """A path as it would be typed in a command."""
    name = relative_name(path)
    return f'"{name}"' if " " in name else name
