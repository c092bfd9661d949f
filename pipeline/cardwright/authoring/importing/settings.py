"""import.yaml: how each sheet is read, for the next import and for the designer to edit."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from cardwright.authoring.importing.options import CardsIn
from cardwright.authoring.sheets.grid import Sheet
from cardwright.authoring.yaml_edit import patched
from cardwright.content.discovery import yaml_file
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.formats.yaml_writer import dump
from cardwright.content.schema.validation import validate
from cardwright.content.values import FORMAT, Format, Invalid, Model
from cardwright.diagnostics import Problems
from cardwright.files import Changes

_PREAMBLE = """\
# How `cardwright import` reads each sheet. Change a line and import again.
# A column may be name, id, kind, quantity, art, icon, text, flavor, any field, or "-" to leave it out.
# For the other face of a two-faced piece, write back.name, back.text and so on. For a translation, write name@fr.
"""


def known_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise Invalid(f"`{name}` is not an encoding", "try utf-8, utf-16, cp1252, cp850 or cp932") from None
    return name


class SheetSettings(Model):
    """How one sheet is read."""

    encoding: Annotated[str, AfterValidator(known_encoding)] | None = None
    """For a file that is neither UTF-8 nor marked."""
    header: bool | None = None
    """Whether the sheet has a row of headers, if that was given."""
    cards_in: CardsIn | None = None
    """`columns` if each card is a column, with the headers down the side. Default: rows."""
    columns: dict[str, str] = Field(default_factory=dict)
    """What each column is, by its header or else its number."""


class ImportFile(Model):
    """import.yaml."""

    format: Format
    """The version of the file format: 1."""
    locations: dict[str, str] = Field(default_factory=dict)
    """Where each file is read again from: a web address, or a path from the game's folder."""
    sources: dict[str, SheetSettings] = Field(default_factory=dict)
    """By the name of the file, and after a `/` that of the sheet."""


def source_name(sheet: Sheet) -> str:
    file = sheet.file.name.encode(errors="replace").decode()
    return f"{file}/{sheet.name}" if sheet.name else file


class ImportSettings:
    """A game's import.yaml. If it has errors, they are in `problems`."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        path = yaml_file(folder, "import")
        self._path = path or folder / "import.yaml"
        self._document = read_yaml(path, problems) if path else None
        read = self._document and validate(ImportFile, self._document.data, self._document.origin, problems, "import")
        self.sources = read.sources if read else {}
        self.locations = read.locations if read else {}

    def encoding(self, file: Path) -> str | None:
        return next(
            (source.encoding for name, source in self.sources.items() if name.partition("/")[0] == file.name), None
        )

    def workbooks(self) -> list[set[str]]:
        """The names of the sheets that were taken from each workbook, the latest first."""
        sheets: dict[str, set[str]] = {}
        for name in reversed(self.sources):
            file, _, sheet = name.partition("/")
            if sheet:
                sheets.setdefault(file, set()).add(sheet)
        return list(sheets.values())

    def columns(self, sheet: Sheet, titles: set[str]) -> dict[str, str]:
        """Those of this sheet; else those of one with the same headers, of which it is likely a new download."""
        if source := self.sources.get(source_name(sheet)):
            return source.columns
        alike = (source.columns for source in reversed(self.sources.values()))
        return next((known for known in alike if len(titles & known.keys()) > 0.7 * len(titles | known.keys())), {})

    def save(self, sources: dict[str, SheetSettings], locations: dict[str, str | None], changes: Changes) -> None:
        """A location of None is forgotten."""
        data = {name: source.model_dump(exclude_none=True) for name, source in sources.items()}
        for name in data.keys() & self.sources.keys():  # columns that the sheet no longer has are forgotten
            data[name]["columns"] = dict.fromkeys(self.sources[name].columns) | data[name]["columns"]
        parts = {"locations": locations, "sources": data} if locations else {"sources": data}
        if self._document:
            changes.write(self._path, patched(self._document, parts))
        else:
            changes.write(self._path, _PREAMBLE + dump({"format": FORMAT, **parts}))
