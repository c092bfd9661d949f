"""import.lock: what the last import wrote, so that a change in the sheet can be told from a change by hand."""

import json
import zlib
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field, ValidationError

from cardwright.content.formats.yaml_writer import as_read
from cardwright.content.values import FORMAT, Format, Model
from cardwright.diagnostics import Place, UserError
from cardwright.files import Changes, follow_links

_NAME = "import.lock"


class LockEntry(NamedTuple):
    """A card as it last came from a sheet."""

    source: str
    #: The id that its row asked for, which others may share.
    wanted_id: str
    #: Digests of the whole row, and of each value that was written.
    row: str
    values: dict[str, str]


class Lock(Model):
    format: Format = FORMAT
    #: By source: what each column was.
    columns: dict[str, dict[str, str]] = Field(default_factory=dict)
    #: By id.
    cards: dict[str, LockEntry] = Field(default_factory=dict)


def digest(value: Any) -> str | None:
    """The same for a value that is to be written as for what is read back."""
    if value is None:
        return None
    text = as_read(value)
    return f"{zlib.crc32((text if isinstance(text, str) else json.dumps(text)).encode()):08x}"


def read_lock(folder: Path) -> Lock:
    path = folder / _NAME
    try:
        return Lock.model_validate_json(follow_links(path).read_text("utf-8-sig")) if path.exists() else Lock()
    except (ValidationError, UnicodeError):
        message = "this file is damaged, or is from a later Cardwright"
        hint = "restore it; or delete it, and the sheet will replace values that were edited by hand"
        raise UserError("import/bad-lock", message, Place(path), hint) from None


def write_lock(folder: Path, lock: Lock, changes: Changes) -> None:
    """JSON with one card to a line, so that it merges well."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    columns, cards = (
        ",\n".join(f"{encode(key)}: {encode(value)}" for key, value in part.items())
        for part in (lock.columns, lock.cards)
    )
    changes.write(folder / _NAME, f'{{"format": {FORMAT},\n"columns": {{\n{columns}\n}},\n"cards": {{\n{cards}\n}}}}\n')
