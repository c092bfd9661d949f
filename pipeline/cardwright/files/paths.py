"""The bundled data, and the names of paths."""

import os
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(folder: Literal["content", "templates", "schemas"]) -> Path:
    """A data folder: the wheel's copy, or in an editable install the repository's own, which is never stale."""
    packed = _PACKAGE / "bundled" / folder
    return packed if packed.is_dir() else _PACKAGE.parents[1] / folder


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
