"""A game as it was at a git ref, read from the repository's objects: no checkout is touched."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from cardwright.content.discovery import yaml_file
from cardwright.content.yaml_reader import read_yaml
from cardwright.diagnostics import Problems, Refusal

_LINK_MODE = b"120000"


@contextmanager
def game_at(folder: Path, ref: str) -> Iterator[Path]:
    """Yield a temporary copy of the game in `folder` as it was at `ref`. Raises Refusal if there was none.

    The games that it extends by path come too: from `ref`, or as they are now if the repository does not hold them.
    """
    folder = folder.resolve()
    commit = _find_commit(folder, ref)
    with tempfile.TemporaryDirectory(prefix="cardwright-") as scratch:
        # Whole paths are kept below the scratch folder, so that a relative `extends` leads where it did.
        def copy_of(path: Path) -> Path:
            return Path(scratch).resolve().joinpath(*path.parts[1:])

        copied: set[Path] = set()
        game: Path | None = folder
        while game and game not in copied:
            copied.add(game)
            if not commit.extract(game, copy_of(game)):
                if game == folder:
                    hint = "commit the game, or give a ref at which it was in this folder"
                    raise Refusal("git/no-game", f"there was no game in `{folder.name}` at `{ref}`", hint=hint)
                _copy_current(game, copy_of(game))
            parent = _parent_path(copy_of(game))
            game = Path(os.path.normpath(game / parent)) if parent else None
        yield copy_of(folder)


@dataclass(frozen=True)
class _Commit:
    root: Path
    id: str

    def extract(self, folder: Path, target: Path) -> bool:
        """Write the files of a game's folder to `target`. False if this commit has no game there."""
        if not folder.is_relative_to(self.root):
            return False
        tree = f"{self.id}:{'/'.join(folder.relative_to(self.root).parts)}"
        listing = _git(self.root, "ls-tree", "-r", "-z", tree).stdout
        blobs: dict[Path, tuple[bytes, bytes]] = {}
        for entry in listing.split(b"\0")[:-1]:
            about, _, name = entry.partition(b"\t")
            mode, kind, blob = about.split()
            path = Path(os.path.normpath(target / os.fsdecode(name)))
            if kind == b"blob" and path.is_relative_to(target):
                blobs[path] = mode, blob
        if not any(path.parent == target and path.stem.lower() == "game" for path in blobs):
            return False
        # Links come last, so that no file is written through one.
        paths = sorted(blobs, key=lambda path: blobs[path][0] == _LINK_MODE)
        for path, content in zip(paths, self._read([blobs[path][1] for path in paths]), strict=True):
            if not os.path.lexists(path) and path.parent.resolve() == path.parent:
                _write(path, content, link=blobs[path][0] == _LINK_MODE)
        return True

    def _read(self, blobs: list[bytes]) -> Iterator[bytes]:
        command = ["git", "cat-file", "--batch"]
        with subprocess.Popen(command, cwd=self.root, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as git:
            requests, replies = cast(IO[bytes], git.stdin), cast(IO[bytes], git.stdout)
            for blob in blobs:
                requests.write(blob + b"\n")
                requests.flush()
                header = replies.readline().split()
                if len(header) != 3:
                    hint = "fetch the repository's full history"
                    raise Refusal("git/failed", f"git cannot read the files of commit {self.id[:12]}", hint=hint)
                yield replies.read(int(header[2]) + 1)[:-1]


def _find_commit(folder: Path, ref: str) -> _Commit:
    root = _git(folder, "rev-parse", "--show-toplevel")
    if root.returncode:
        cause = root.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        hint = "keep the game in a git repository, and commit it"
        raise Refusal("git/no-repository", f"git has no history of `{folder.name}`: {cause}", hint=hint)
    # Two steps, because some refs, such as `:/message`, would swallow a `^{commit}` after them.
    commit = _resolve(folder, ref)
    commit = commit and _resolve(folder, commit + "^{commit}")
    if not commit:
        hint = "give a commit, a branch or a tag, such as `HEAD`; a shallow clone may have to fetch it first"
        raise Refusal("git/unknown-ref", f"git knows no commit called `{ref}`", hint=hint)
    return _Commit(Path(os.fsdecode(root.stdout).rstrip("\r\n")).resolve(), commit)


def _resolve(folder: Path, ref: str) -> str | None:
    if ref.startswith(("-", "^")):
        return None
    found = _git(folder, "rev-parse", "--verify", "--quiet", ref)
    return None if found.returncode else found.stdout.decode().strip()


def _git(folder: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    if not shutil.which("git"):
        raise Refusal("git/not-installed", "an earlier version is read with git, which is not here", hint="install git")
    return subprocess.run(["git", *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)


def _write(path: Path, content: bytes, *, link: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if link:
        with suppress(OSError):  # where links take a privilege, git too checks one out as a plain file
            path.symlink_to(os.fsdecode(content))
            return
    path.write_bytes(content)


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
