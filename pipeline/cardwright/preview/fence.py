"""The page shows nothing from outside the game, even where a link in its folder leads there."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from cardwright.diagnostics import Diagnostic, Place
from cardwright.files import bundled


class Fence:
    """Around a game, the games that it extends and the bundled templates."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = [*folders, bundled("templates").resolve()]
        self._held: dict[Path, bool] = {}

    def holds(self, file: Path) -> bool:
        if file not in self._held:
            real = Path(os.path.realpath(file))
            # A game that is extended belongs inside, though its folder is not known while its game.yaml is broken.
            self._held[file] = (real == file and file.stem == "game") or any(map(real.is_relative_to, self._folders))
        return self._held[file]

    def screened(self, diagnostic: Diagnostic) -> Diagnostic:
        """The diagnostic, unless it could quote a file outside."""
        if diagnostic.place and not self.holds(diagnostic.place.file):
            return left_out(diagnostic.place.file)
        return replace(diagnostic, labels=tuple(label for label in diagnostic.labels if self.holds(label.place.file)))


def left_out(file: Path) -> Diagnostic:
    message = "this file is a link that leads outside the game's folder, so the preview leaves it out"
    return Diagnostic("error", "preview/outside-link", message, Place(file), "copy it into the game's folder")
