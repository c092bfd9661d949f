"""A game as it was at a git ref."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardwright.content.discovery import yaml_file
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.history.git import find_commit
from cardwright.diagnostics import Problems, UserError


@contextmanager
def game_at(folder: Path, ref: str) -> Iterator[Path]:
    """Yield a temporary copy of the game in `folder` as it was at `ref`. Raises UserError if there was none.

    The games that it extends by path come too: from `ref`, or as they are now if the repository does not hold them.
    """
    folder = folder.resolve()
    commit = find_commit(folder, ref)
    with tempfile.TemporaryDirectory(prefix="cardwright-") as scratch:
        # Whole paths are kept below the scratch folder, so that a relative `extends` leads where it did.
        def copy_of(path: Path) -> Path:
            return Path(scratch).resolve().joinpath(*path.parts[1:])

        copied: set[Path] = set()
        game: Path | None = folder
        while game and game not in copied:
            copied.add(game)
            commit.extract(game, copy_of(game))
            if not yaml_file(copy_of(game), "game"):
                if game == folder:
                    hint = "commit the game, or give a ref at which it was in this folder"
                    raise UserError("git/no-game", f"there was no game in `{folder.name}` at `{ref}`", hint=hint)
                _copy_current(game, copy_of(game))
            parent = _parent_path(copy_of(game))
            game = Path(os.path.normpath(game / parent)) if parent else None
        yield copy_of(folder)


def _copy_current(folder: Path, target: Path) -> None:
    """Copy a parent game as it is now, but for what is in `target` already: its child may lie inside it."""

    def left_out(source: str, names: list[str]) -> list[str]:
        there = target / Path(source).relative_to(folder)
        return [name for name in names if name.startswith(".") or yaml_file(there / name, "game")]

    if yaml_file(folder, "game"):
        shutil.copytree(folder, target, symlinks=True, ignore=left_out, dirs_exist_ok=True)


def _parent_path(folder: Path) -> str | None:
    """What the game extends, if that is a path. Faults in the file are reported when the copy is loaded."""
    file = yaml_file(folder, "game")
    document = read_yaml(file, Problems()) if file else None
    parent = document.data.get("extends") if document and isinstance(document.data, dict) else None
    return parent if isinstance(parent, str) and parent.startswith(".") else None
