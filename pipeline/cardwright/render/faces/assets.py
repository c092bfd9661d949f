"""Finding the files that a game names, and never leaving its folders."""

import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path, PureWindowsPath

from cardwright.diagnostics import UserError, did_you_mean

PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".svg")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]


def inside(folder: Path, name: str) -> Path:
    """The file that `name` means from `folder`, whether or not it exists. Raises UserError if it lies outside."""
    try:
        path = (folder / name.replace("\\", "/")).resolve()
    except (OSError, RuntimeError, ValueError):  # a loop of links, or a character that no path can hold
        raise UserError("template/bad-path", f"`{name}` is not a usable path", hint="rename the file") from None
    if PureWindowsPath(name).anchor or not path.is_relative_to(folder.resolve()):
        hint = "copy the file into the game's folder, and give its path from there"
        raise UserError("template/outside-path", f"`{name}` leads outside the game's folder", hint=hint)
    return path


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name that is too long
        return False


def find_file(folders: Sequence[Path], name: str, what: str) -> Path:
    """The nearest picture or font called `name`. Raises UserError if there is none."""
    for folder in folders:
        if is_file(path := inside(folder, name)) or is_file(path := inside(folder, _as_on_disk(folder, name))):
            return path
    hint = _nearest(folders[0], name) or "give the path of a file, from the game's folder"
    raise UserError(f"print/missing-{what}", f"there is no file `{name}`", hint=hint)


def _as_on_disk(folder: Path, name: str) -> str:
    """A Mac may store `ë` in a file's name as two characters, and YAML is always read with one."""
    parts: list[str] = []
    for part in name.replace("\\", "/").split("/"):
        try:
            entries = [] if part.isascii() else [entry.name for entry in folder.joinpath(*parts).iterdir()]
        except OSError:
            return name
        parts.append(next((entry for entry in entries if unicodedata.normalize("NFC", entry) == part), part))
    return "/".join(parts)


def _nearest(folder: Path, name: str) -> str | None:
    wanted, root = inside(folder, name), folder.resolve()
    try:
        beside = sorted(wanted.parent.iterdir())[:300] if wanted != root else []
    except OSError:
        return None
    return did_you_mean(name, (path.relative_to(root).as_posix() for path in beside if path != wanted))


def version_of(path: Path) -> tuple[int, ...]:
    """Changes whenever the file does, so that a cache which outlives a save is never stale."""
    status = path.stat()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
