"""Which addresses and outside files the user has agreed that a game may read.

That is kept in the user's own folder, since whatever is in the game's may come from a stranger.
"""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cardwright.authoring.linking.addresses import download_address, is_address
from cardwright.files.links import follow_links, project_of


def needs_consent(folder: Path, location: str) -> bool:
    """Whether the user must be asked before the game in `folder` reads from `location`."""
    return not _is_in_project(folder.resolve(), location) and not os.path.lexists(_record(folder, location))


def agree(folder: Path, location: str) -> None:
    if needs_consent(folder, location):
        with suppress(OSError):  # then the user is asked again next time
            record = _record(folder, location)
            record.parent.mkdir(parents=True, exist_ok=True)
            record.touch()


def local_path(folder: Path, location: str) -> Path:
    return Path(os.path.normpath(folder.resolve() / location))


def _is_in_project(folder: Path, location: str) -> bool:
    if is_address(location):
        return False
    path, project = local_path(folder, location), project_of(folder) or folder
    if not path.is_relative_to(project):
        return False
    try:
        follow_links(path)
    except OSError:
        return False
    return not any(part.startswith(".") for part in path.relative_to(os.path.commonpath((folder, path))).parts)


def _record(folder: Path, location: str) -> Path:
    """An empty file. Its name is a digest, since the address of a shared sheet is all that protects it."""
    from platformdirs import user_state_path

    place = download_address(location) if is_address(location) else local_path(folder, location)
    state = os.environ.get("CARDWRIGHT_STATE") or user_state_path("cardwright", appauthor=False)
    return Path(state, "agreed", sha256(os.fsencode(f"{folder.resolve()}\n{place}")).hexdigest())
