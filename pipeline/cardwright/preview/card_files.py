"""Which lines of a card file belong to which entry."""

import re
from bisect import bisect_right
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from cardwright.content.formats.document import Document
from cardwright.content.formats.text_file import read_text
from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.diagnostics import Problems, UserError

_ENTRY = re.compile(r"-( |$)")
_FILLER = re.compile(r"\s*-?\s*(#.*)?")


class CardFile:
    """A card file as it stands, sound or not."""

    def __init__(self, document: Document, *, is_readable: bool = True) -> None:
        self.path, self.is_readable = document.file, is_readable
        self.entries: list[Any] = (document.data or []) if is_readable else []
        self.text, self._document = document.text, document

    @classmethod
    def read(cls, path: Path) -> Self:
        """Its problems are not reported again: loading the game has done so."""
        document = read_yaml(path, Problems())
        if document and isinstance(document.data, list | None):
            return cls(document)
        try:
            text = read_text(path, Problems())
        except UserError:
            text = ""
        return cls(Document(path, text), is_readable=False)

    @cached_property
    def starts(self) -> list[int]:
        """The first line of each entry. In a file that cannot be read, these are the lines that start with a dash."""
        if self.is_readable:
            return [self._document.origin.place(index).line or 1 for index in range(len(self.entries))]
        return [number for number, line in enumerate(self._document.lines, 1) if _ENTRY.match(line)]

    def entry_at(self, line: int) -> int:
        """The index of the entry that a line is in; -1 above the first."""
        return bisect_right(self.starts, line) - 1

    def source(self, index: int) -> list[str]:
        """An entry's lines, without the blank lines and comments that lead to the next."""
        first = self.starts[index]
        end = max(first, self.starts[index + 1] - 1) if index + 1 < len(self.starts) else None
        lines = self._document.lines[first - 1 : end]
        while len(lines) > 1 and _FILLER.fullmatch(lines[-1]):
            lines.pop()
        return lines
