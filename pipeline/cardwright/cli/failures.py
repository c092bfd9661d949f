"""Runs that end before their work is done. A program that reads the report still gets one."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from cardwright.diagnostics import Diagnostic, Place
from cardwright.files import OutsideLink

#: Each command's summary when nothing was done, so that a job which reads a key finds it on every run.
EMPTY_SUMMARIES: dict[str, dict[str, object]] = {
    "check": {"cards": 0, "decks": 0, "manual": 0},
    "explain": {"cards": []},
    "test": {"passed": 0, "failed": 0, "manual_cards": []},
    "build": {"cards": 0, "decks": 0, "passed": 0, "failed": 0, "files": []},
    "print": {"pieces": 0, "pages": 0},
    "export": {"cards": 0, "files": []},
    "translate": {"files": [], "translations": {}},
    "changes": {"changed": [], "added": [], "removed": [], "redrawn": [], "illegal_decks": [], "files": []},
    "simulate": {"games": 0, "decisions": 0, "unfinished": 0, "crashed": 0},
    "balance": {"games": 0, "strong": [], "weak": [], "pairs": [], "loops": [], "decks": []},
}


def format_asked(arguments: Sequence[str]) -> str | None:
    """The value of --format, from a command line that may be too wrong to parse."""
    words = [part for word in arguments for part in (word.split("=", 1) if word.startswith("--format=") else [word])]
    return dict(pairwise(words)).get("--format")


def file_failure(error: OSError) -> Diagnostic:
    """What the system refused, told of the file that the user knows."""
    if isinstance(error, OutsideLink):
        return Diagnostic("error", error.code, error.message, Place(Path(error.filename)), error.hint)
    file = error.filename
    message = f"a file could not be used: {error.strerror or error}"
    hint = "close it if another program has it open; check the path, your right to use it, and the disk's space"
    if not isinstance(file, str | Path):
        return Diagnostic("error", "file/failed", message, None, hint)
    path = Path(file)
    if isinstance(error, FileExistsError | NotADirectoryError):
        for blocker in filter(Path.is_file, (path, *path.parents)):
            path, message, hint = blocker, "this is a file, and a folder is needed", "rename it, or give another path"
    return Diagnostic("error", "file/failed", message, Place(path), hint)
