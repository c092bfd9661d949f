"""From a location, which is a web address or a path from the game's folder, to the file that is there."""

import os
import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from cardwright.authoring.linking.addresses import download_address, is_address
from cardwright.authoring.linking.consent import local_path
from cardwright.authoring.sheets.reading import SheetFile
from cardwright.diagnostics import UserError
from cardwright.files import follow_links

_LONGEST_NAME = 100


def local_file(path: Path, folder: Path) -> SheetFile:
    """A pipe cannot be read again, so it has no location."""
    try:
        location = Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()
    except ValueError:  # another drive, on Windows
        location = path.absolute().as_posix()
    is_lasting = path.is_file() and location.isprintable() and not path.absolute().is_relative_to("/dev")
    return SheetFile(path, location if is_lasting else None)


def file_at(location: str, folder: Path, known: Mapping[str, str]) -> SheetFile:
    """Downloads it if need be. `known` are the game's locations, by the names of their files."""
    if is_address(location):
        return _downloaded(location, known)
    path = local_path(folder, location)
    if not follow_links(path).is_file():
        hint = "import it once from where it is now, or take it out of `locations` in import.yaml"
        raise UserError("import/missing-file", f"the sheet `{location}` is no longer there", hint=hint)
    return SheetFile(path, location)


def _downloaded(location: str, known: Mapping[str, str]) -> SheetFile:
    """An address keeps the name that it was first imported under, whatever the sheet is called by now."""
    from cardwright.authoring.linking.download import download

    address = download_address(location)
    given, content = download(address)
    linked = {name: download_address(each) for name, each in known.items() if is_address(each)}
    words = "".join(filter(str.isprintable, re.sub(r"[/\\:]", " ", given)))[-_LONGEST_NAME:]
    wanted = Path(words.strip(" .") or "sheet")
    names = (wanted.name if number == 1 else f"{wanted.stem} ({number}){wanted.suffix}" for number in count(1))
    old = next((name for name, each in linked.items() if each == address), None)
    return SheetFile(Path(old or next(name for name in names if name not in linked)), location, content)
