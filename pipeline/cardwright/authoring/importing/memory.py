"""What an import leaves for the next: import.yaml, which is the designer's to edit, and import.lock, which is not."""

import json
import zlib
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from cardwright.authoring.changes import Changes
from cardwright.authoring.sheets.grid import Sheet
from cardwright.authoring.yaml_edit import patched
from cardwright.authoring.yaml_text import as_read, dump
from cardwright.content.discovery import yaml_file
from cardwright.content.validation import validate
from cardwright.content.values import FORMAT, Format, Invalid, Model
from cardwright.content.yaml_reader import read_yaml
from cardwright.diagnostics import Place, Problems, Refusal

_PREAMBLE = """\
# How `cardwright import` reads each sheet. Change a line and import again.
# A column may be name, id, kind, quantity, art, icon, text, flavor, any field, or "-" to leave it out.
"""
_LOCK = "import.lock"


def known_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise Invalid(f"`{name}` is not an encoding", "try utf-8, utf-16, cp1252, cp850 or cp932") from None
    return name


class Source(Model):
    """How one sheet is read."""

    encoding: Annotated[str, AfterValidator(known_encoding)] | None = None
    """For a file that is neither UTF-8 nor marked."""
    header: bool | None = None
    """Whether the sheet has a row of headers, if that was given."""
    columns: dict[str, str] = Field(default_factory=dict)
    """What each column is, by its header or else its number."""


class ImportFile(Model):
    """import.yaml."""

    format: Format
    """The version of the file format: 1."""
    sources: dict[str, Source] = Field(default_factory=dict)
    """By the name of the file, and after a `/` that of the sheet."""


def source_name(sheet: Sheet) -> str:
    file = sheet.file.name.encode(errors="replace").decode()
    return f"{file}/{sheet.name}" if sheet.name else file


class Memory:
    """A game's import.yaml. If it has errors, they are in `problems`."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        path = yaml_file(folder, "import")
        self._path = path or folder / "import.yaml"
        self._document = read_yaml(path, problems) if path else None
        read = self._document and validate(ImportFile, self._document.data, self._document.origin, problems, "import")
        self.sources = read.sources if read else {}

    def encoding(self, file: Path) -> str | None:
        return next(
            (source.encoding for name, source in self.sources.items() if name.partition("/")[0] == file.name), None
        )

    def columns(self, sheet: Sheet, titles: set[str]) -> dict[str, str]:
        """Those of this sheet; else those of one with the same headers, of which it is likely a new download."""
        if source := self.sources.get(source_name(sheet)):
            return source.columns
        alike = (source.columns for source in reversed(self.sources.values()))
        return next((known for known in alike if len(titles & known.keys()) > 0.7 * len(titles | known.keys())), {})

    def save(self, sources: dict[str, Source], changes: Changes) -> None:
        data = {name: source.model_dump(exclude_none=True) for name, source in sources.items()}
        if self._document:
            changes.write(self._path, patched(self._document, {"sources": data}))
        else:
            changes.write(self._path, _PREAMBLE + dump({"format": FORMAT, "sources": data}))


class Imported(NamedTuple):
    """A card as it last came from a sheet. With it, a change in the sheet can be told from a change by hand."""

    source: str
    #: The id that its row asked for, which others may share.
    wanted_id: str
    #: Digests of the whole row, and of each value that was written.
    row: str
    values: dict[str, str]


class _Lock(Model):
    format: Format
    cards: dict[str, Imported]


def digest(value: Any) -> str | None:
    """The same for a value that is to be written as for what is read back."""
    if value is None:
        return None
    text = as_read(value)
    return f"{zlib.crc32((text if isinstance(text, str) else json.dumps(text)).encode()):08x}"


def read_lock(folder: Path) -> dict[str, Imported]:
    """By card id."""
    path = folder / _LOCK
    try:
        return TypeAdapter(_Lock).validate_json(path.read_bytes().decode("utf-8-sig")).cards if path.exists() else {}
    except (ValidationError, UnicodeError):
        hint = "restore it; or delete it, and the sheet will replace values that were edited by hand"
        raise Refusal(
            "import/bad-lock", "this file is damaged, or is from a later Cardwright", Place(path), hint
        ) from None


def write_lock(folder: Path, cards: dict[str, Imported], changes: Changes) -> None:
    """One card to a line, so that it merges well."""
    lines = ",\n".join(json.dumps({id: card}, ensure_ascii=False)[1:-1] for id, card in cards.items())
    changes.write(folder / _LOCK, f'{{"format": {FORMAT}, "cards": {{\n{lines}\n}}}}\n')
