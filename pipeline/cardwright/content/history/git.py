"""Reading the files of a commit from a repository's objects: no checkout is touched."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple, cast

from cardwright.diagnostics import UserError
from cardwright.files import relative_name

_LINK, _SUBMODULE = "120000", "160000"


class _Entry(NamedTuple):
    mode: str
    id: str
    #: Where it is in the checkout.
    path: Path


@dataclass(frozen=True)
class Commit:
    root: Path
    id: str

    def extract(self, folder: Path, target: Path) -> None:
        """Write the files of `folder` to `target`, with those of submodules that lie in it or hold it."""
        if not folder.is_relative_to(self.root):
            return
        above = [each for each in folder.parents if each.is_relative_to(self.root) and each != self.root]
        entries = self._entries(folder, "-r") + [each for path in above for each in self._entries(path)]
        files = [each for each in entries if each.mode != _SUBMODULE and each.path.is_relative_to(folder)]
        for entry in entries:
            if entry.mode == _SUBMODULE:
                inner = entry.path if entry.path.is_relative_to(folder) else folder
                self._extract_submodule(entry, inner, target / inner.relative_to(folder))
        files.sort(key=lambda entry: entry.mode == _LINK)  # links come last, so that no file is written through one
        converted = []
        for entry, content in zip(files, self._read(files), strict=True):
            path = target / entry.path.relative_to(folder)
            if not os.path.lexists(path) and path.parent.resolve() == path.parent:
                _write(path, content, link=entry.mode == _LINK)
                converted += [entry] if entry.mode != _LINK and _differs(entry.path, content) else []
        for entry in self._unchanged(converted):
            shutil.copyfile(entry.path, target / entry.path.relative_to(folder))

    def _extract_submodule(self, entry: _Entry, folder: Path, target: Path) -> None:
        if not (entry.path / ".git").exists():  # it has since been removed, or was never fetched
            return
        if not _resolve(entry.path, f"{entry.id}^{{commit}}"):
            _top(entry.path)
            message = f"the submodule `{relative_name(entry.path)}` lacks the commit {entry.id[:12]} that it was at"
            raise UserError("git/failed", message, hint="fetch the submodule's full history")
        Commit(entry.path, entry.id).extract(folder, target)

    def _entries(self, path: Path, *options: str) -> list[_Entry]:
        wanted = path.relative_to(self.root).as_posix()
        listing = _git(self.root, "--literal-pathspecs", "ls-tree", "-z", *options, self.id, "--", wanted).stdout
        entries = []
        for line in listing.split(b"\0")[:-1]:
            about, _, name = line.partition(b"\t")
            mode, _, blob = about.decode().split()
            path = Path(os.path.normpath(self.root / os.fsdecode(name)))
            if path.is_relative_to(self.root) and path != self.root:
                entries.append(_Entry(mode, blob, path))
        return entries

    def _read(self, entries: list[_Entry]) -> Iterator[bytes]:
        command = ["git", "cat-file", "--batch"]
        with subprocess.Popen(command, cwd=self.root, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as git:
            requests, replies = cast(IO[bytes], git.stdin), cast(IO[bytes], git.stdout)
            for entry in entries:
                requests.write(f"{entry.id}\n".encode())
                requests.flush()
                header = replies.readline().split()
                if len(header) != 3:
                    hint = "fetch the repository's full history"
                    raise UserError("git/failed", f"git cannot read the files of commit {self.id[:12]}", hint=hint)
                yield replies.read(int(header[2]) + 1)[:-1]

    def _unchanged(self, entries: list[_Entry]) -> list[_Entry]:
        """Those whose file differs only by what a checkout does to it: other line ends, or its content from Git LFS."""
        entries = [entry for entry in entries if "\n" not in str(entry.path)]
        names = b"".join(b"./" + os.fsencode(entry.path.relative_to(self.root).as_posix()) + b"\n" for entry in entries)
        ids = _git(self.root, "hash-object", "--stdin-paths", given=names).stdout.decode().split() if entries else []
        return [entry for entry, now in zip(entries, ids, strict=False) if now == entry.id]


def find_commit(folder: Path, ref: str) -> Commit:
    """Raises UserError."""
    root = _top(folder)
    # Two steps, because some refs, such as `:/message`, would swallow a `^{commit}` after them.
    commit = _resolve(folder, ref)
    commit = commit and _resolve(folder, commit + "^{commit}")
    if not commit:
        hint = "give a commit, a branch or a tag, such as `HEAD`; a shallow clone may have to fetch it first"
        raise UserError("git/unknown-ref", f"git knows no commit called `{ref}`", hint=hint)
    return Commit(root, commit)


def _top(folder: Path) -> Path:
    found = _git(folder, "rev-parse", "--show-toplevel")
    if not found.returncode:
        return Path(os.fsdecode(found.stdout).rstrip("\r\n")).resolve()
    said = found.stderr.decode(errors="replace").strip()
    cause = said.partition("\n")[0].removeprefix("fatal: ")
    hint = "keep the game in a git repository, and commit it"
    if "safe.directory" in said:
        top = next((above for above in (folder, *folder.parents) if (above / ".git").exists()), folder)
        command = f'git config --global --add safe.directory "{top.as_posix()}"'
        hint = f"the repository belongs to another user; if you trust it, run `{command}`"
    raise UserError("git/no-repository", f"git has no history of `{folder.name}`: {cause}", hint=hint)


def _resolve(folder: Path, ref: str) -> str | None:
    if ref.startswith(("-", "^")):
        return None
    found = _git(folder, "rev-parse", "--verify", "--quiet", ref)
    return None if found.returncode else found.stdout.decode().strip()


def _git(folder: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    if not shutil.which("git"):
        raise UserError(
            "git/not-installed", "an earlier version is read with git, which is not here", hint="install git"
        )
    return subprocess.run(["git", *arguments], cwd=folder, input=given, capture_output=True, check=False)


def _differs(path: Path, content: bytes) -> bool:
    """Whether a plain file is there with other bytes."""
    return Path(os.path.realpath(path)) == path and path.is_file() and path.read_bytes() != content


def _write(path: Path, content: bytes, *, link: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if link:
        with suppress(OSError):  # where links take a privilege, git too checks one out as a plain file
            path.symlink_to(os.fsdecode(content))
            return
    path.write_bytes(content)
