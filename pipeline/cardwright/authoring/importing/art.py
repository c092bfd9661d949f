"""Finding the pictures that a sheet names, and bringing them into the game."""

import os
import unicodedata
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

from cardwright.authoring.sheets.grid import PICTURE_ENDINGS, Picture
from cardwright.authoring.sheets.reading import SheetFile
from cardwright.files import Changes
from cardwright.render.file_names import safe_stem

_USUAL_FOLDERS = ("art", "artwork", "assets", "images", "img", "pictures")
# Only an import writes here, so it may replace what it finds.
_COPIES = PurePosixPath("art", "imported")


def looks_like_picture(cell: str) -> bool:
    return cell.lower().endswith(PICTURE_ENDINGS) and "\n" not in cell


class PictureFinder:
    """The pictures beside one sheet and in one game."""

    def __init__(self, sheet: SheetFile, folder: Path) -> None:
        self._folder, self._is_remote = folder.resolve(), sheet.downloaded is not None
        self._beside = self._folder if self._is_remote else sheet.path.resolve().parent
        self._copies: dict[str, tuple[PurePosixPath, Path | bytes]] = {}
        #: A cell's picture as a path from the game's folder, or None if it is nowhere.
        self.find = cache(self._find)

    def copy_in(self, changes: Changes) -> int:
        """Copy the pictures that were found outside the game, and count them."""
        for copy, original in self._copies.values():
            changes.write(self._folder / copy, original if isinstance(original, bytes) else original.read_bytes())
        return len(self._copies)

    def embedded(self, picture: Picture, name: str) -> str:
        """The path for a picture from inside the workbook. It is named after its card, so a new one replaces it."""
        for stem in (safe_stem(name), f"{safe_stem(name)}-{PurePosixPath(picture).stem}"):
            wanted = _COPIES / "embedded" / f"{stem}{picture.ending}"
            copy, first = self._copies.setdefault(_key(str(wanted)), (wanted, picture.data))
            if first == picture.data:
                break
        return str(copy)

    def _find(self, cell: str) -> str | None:
        if _key(cell) in self._copies:
            return cell
        path = PurePosixPath(cell.removeprefix("file://").replace("\\", "/"))
        written = (base / path for base in (self._beside, self._folder) if looks_like_picture(cell))
        if self._is_remote:  # whoever can edit that sheet must not be able to name any picture on this computer
            written = (each for each in written if Path(os.path.normpath(each)).is_relative_to(self._folder))
        found = next(filter(os.path.isfile, written), None) or self._by_name.get(_key(path.name))
        if found is None or "://" in cell.removeprefix("file://"):
            return None
        found = Path(os.path.normpath(found))
        return found.relative_to(self._folder).as_posix() if found.is_relative_to(self._folder) else self._copy(found)

    def _copy(self, original: Path) -> str:
        """Pictures of one name, from different folders, are kept apart by as many of those as it takes."""
        for depth in range(1, len(original.parts)):
            wanted = _COPIES.joinpath(*(unicodedata.normalize("NFC", part) for part in original.parts[-depth:]))
            copy, first = self._copies.setdefault(_key(str(wanted)), (wanted, original))
            if first == original:
                break
        return str(copy)

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        """For paths from another computer, in another letter case or with no ending. A name used twice finds none."""
        found: dict[str, Path] = {}
        for base, only_usual in ((self._folder / "art", False), (self._beside, True)):
            named: dict[str, list[Path]] = {}
            for path in _pictures(base, only_usual):
                for name in (path.name, path.stem):
                    named.setdefault(_key(name), []).append(path)
            found |= {name: paths[0] for name, paths in named.items() if len(paths) == 1}
        return found


def _pictures(base: Path, only_usual: bool) -> list[Path]:
    found = []
    for parent, folders, files in os.walk(base):
        if only_usual and Path(parent) == base:
            folders[:] = [name for name in folders if name.lower() in _USUAL_FOLDERS]
        found += [path for name in files if looks_like_picture(name) and (path := Path(parent, name)).is_file()]
    return found


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
