"""A file of any of the formats, as sheets."""

import re
from pathlib import Path
from typing import NamedTuple

from cardwright.authoring.sheets.delimited import read_delimited
from cardwright.authoring.sheets.encoding import decode
from cardwright.authoring.sheets.grid import Sheet
from cardwright.authoring.sheets.records import read_json_records, read_yaml_records
from cardwright.content.discovery import YAML_ENDINGS
from cardwright.diagnostics import Place, Problems, UserError

MOST_BYTES = 128 * 2**20
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Excel workbook, or one that is locked with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed archive",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
    b"<?xml": "an XML document",
}
# Around text that was copied from a chat or a README.
_FENCE = re.compile(r"\A\s*?```\w*$|^```\s*\Z", re.MULTILINE)
_SAVE_AS = "save the cards as CSV, XLSX or ODS"


class SheetFile(NamedTuple):
    """A file to import."""

    #: Of a download, only a name.
    path: Path
    #: Where to read it again: a web address, or a path from the game's folder.
    location: str | None = None
    downloaded: bytes | None = None


def read_sheets(
    source: SheetFile, encoding: str | None, remembered: str | None, problems: Problems
) -> tuple[list[Sheet], str | None]:
    """The file's sheets, and the encoding to remember for it. A workbook is known by its content, not its ending."""
    file, raw = source.path, source.downloaded
    if raw is None:
        with file.open("rb") as stream:
            raw = stream.read(MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise UserError("import/too-large", f"this file is larger than {MOST_BYTES >> 20} MiB", Place(file), "split it")
    if raw.startswith(_ZIP):
        from cardwright.authoring.sheets.workbook.reading import read_workbook

        return read_workbook(raw, file), None
    for start, what in _OTHER_FORMATS.items():
        if raw[:100].lstrip().lower().startswith(start.lower()):
            raise UserError("import/unreadable", f"this file is {what}", Place(file), _SAVE_AS)
    text, encoding = decode(raw, file, encoding, remembered, problems)
    if text[:2000].count("\0") > 5:
        raise UserError("import/unreadable", "this file is neither text nor a workbook", Place(file), _SAVE_AS)
    text = _FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text.replace("\r\n", "\n").replace("\r", "\n"))
    if file.suffix.lower() == ".json":
        return read_json_records(text, file, problems), encoding
    if file.suffix.lower() in YAML_ENDINGS:
        return read_yaml_records(text, file, problems), encoding
    return [read_delimited(text, file)], encoding
