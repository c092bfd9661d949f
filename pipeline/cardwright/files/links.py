"""The rule about links: one that lies in a project is followed only to a visible file or folder of that project.

A game may come from a stranger's pull request, and a link in it could have any file of the machine quoted in a log, or
overwritten. The project is the git repository, or without one the game's folder.
"""

import errno
import os
from pathlib import Path


class OutsideLink(PermissionError):
    """A link, which is `filename`, leads out of its project."""

    code = "file/outside-link"
    message = "this is a link that leads outside the project, or to a hidden file, so it is not followed"
    hint = "put the file itself in the link's place; a link may lead anywhere in the game's folder or git repository"

    def __init__(self, link: Path) -> None:
        super().__init__(errno.EACCES, self.message, str(link))


def follow_links(path: Path, project: Path | None = None) -> Path:
    """The real path, which need not exist. Raises OutsideLink if a link on the way breaks the rule.

    `project` is the project of a link in that folder which lies in no game and no repository.
    """
    path = path.absolute()
    if Path(os.path.realpath(path)) == path:
        return path
    real = Path(path.anchor)
    for part in path.parts[1:]:
        link, real = real / part, Path(os.path.realpath(real / part))
        if part != ".." and real != link and not _may_lead(link, real, project):
            raise OutsideLink(link)
    return real


def _may_lead(link: Path, target: Path, project: Path | None) -> bool:
    if _is_game(target) and not any(map(_is_game, link.parents)):  # a shortcut to a whole game
        return True
    root = project_of(link.parent) or (project if project and link.is_relative_to(project) else None)
    if root is None:
        return True
    if not target.is_relative_to(root):
        return False
    way = target.relative_to(os.path.commonpath((link.parent, target)))
    return not any(part.startswith(".") for part in way.parts)  # .git and .env hold secrets


def project_of(folder: Path) -> Path | None:
    """The repository that holds a folder, or else the outermost game that does."""
    folders = (folder, *folder.parents)
    checkout = os.environ.get("GITHUB_WORKSPACE")  # it has no .git if the runner has no git
    for above in folders:
        if os.path.lexists(above / ".git") or (checkout and above == Path(checkout).resolve()):
            return above
    return next(filter(_is_game, reversed(folders)), None)


def _is_game(folder: Path) -> bool:
    return os.path.lexists(folder / "game.yaml") or os.path.lexists(folder / "game.yml")
