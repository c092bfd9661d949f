"""A fault that arises in a bundled file is shown in the designer's own, which is the one to change and to annotate."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from cardwright.content.discovery import yaml_file
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.diagnostics import Diagnostic, Label, Place, Problems
from cardwright.files import bundled


def at_own_lines(diagnostics: Iterable[Diagnostic], folder: Path) -> Iterator[Diagnostic]:
    """Each such fault is moved to the `extends` of the game in `folder`, with the bundled line beside it."""
    theirs = (bundled("content"), bundled("templates"))
    own: Place | None = None
    for diagnostic in diagnostics:
        place = diagnostic.place
        if place and any(map(place.file.is_relative_to, theirs)) and not folder.resolve().is_relative_to(theirs[0]):
            own = own or _extends_line(folder)
            said = next((label.text for label in diagnostic.labels if label.place == place), "")
            others = (label for label in diagnostic.labels if label.place != place)
            yield replace(diagnostic, place=own, labels=(Label(place, said or "inherited from here"), *others))
        else:
            yield diagnostic


def _extends_line(folder: Path) -> Place:
    file = yaml_file(folder.resolve(), "game") or folder
    document = read_yaml(file, Problems())
    return document.origin.place("extends") if document else Place(file)
