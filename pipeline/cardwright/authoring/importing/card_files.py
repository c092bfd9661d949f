"""A game's card files: the cards that they hold, edits to those, and new cards at their ends."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from cardwright.authoring.yaml_edit import merged, patched
from cardwright.content.discovery import content_files
from cardwright.content.formats.document import Document
from cardwright.content.formats.yaml_reader import parse_yaml, read_yaml
from cardwright.content.names import default_id, fold
from cardwright.diagnostics import Place, Problems
from cardwright.files import Changes
from cardwright.render.file_names import safe_stem

# Small enough for an editor to check as one types.
_LETTERS_PER_FILE = 250_000


@dataclass(slots=True, eq=False)
class CardEntry:
    """A card as its file has it, right or wrong."""

    document: Document
    index: int
    id: str
    name: str
    data: dict[str, Any]
    #: Values to set. None removes a key.
    edits: dict[str, Any] = field(default_factory=dict)
    removed: bool = False

    def place(self) -> Place:
        return self.document.origin.place(self.index)


class CardFiles:
    def __init__(self, folder: Path, head: str, problems: Problems) -> None:
        """`head` starts each new file."""
        self._folder, self._head = folder / "cards", head
        self._documents: dict[Path, Document] = {}
        self._new: dict[str, list[str]] = defaultdict(list)
        #: By folded id.
        self.entries: dict[str, CardEntry] = {}
        for path in content_files(folder, "cards"):
            if document := read_yaml(path, problems):
                self._documents[path] = document
                for entry in _entries(document):
                    self.entries.setdefault(fold(entry.id), entry)

    def add(self, kind: str, card: str) -> None:
        """`card` is the YAML of one item of a list."""
        self._new[safe_stem(kind)].append(card)

    def uses(self, kind: str, key: str) -> bool:
        """Whether a card of this kind will still have this key."""
        cards = (merged(entry.data, entry.edits) for entry in self.entries.values() if not entry.removed)
        return any(key in card and fold(str(card.get("kind"))) == fold(kind) for card in cards)

    def write(self, changes: Changes) -> None:
        touched: dict[Document, dict[int, Any]] = defaultdict(dict)
        for entry in self.entries.values():
            if entry.edits or entry.removed:
                touched[entry.document][entry.index] = None if entry.removed else entry.edits
        texts = {document.file: patched(document, edits) for document, edits in touched.items()}
        for stem, cards in self._new.items():
            self._append(stem, cards, texts)
        for path, text in texts.items():
            if text.removeprefix(self._head).strip():
                changes.write(path, text)
            else:
                changes.remove(path)

    def _append(self, stem: str, cards: list[str], texts: dict[Path, str]) -> None:
        paths = self._open_files(stem)
        parts: dict[Path, list[str]] = {}
        size = _LETTERS_PER_FILE
        for card in cards:
            while size >= _LETTERS_PER_FILE:
                path = next(paths)
                start = texts.get(path, self._documents[path].text if path in self._documents else self._head)
                size = len(start)
            parts.setdefault(path, [start.rstrip("\n") + "\n"] if start.strip() else []).append(card)
            size += len(card)
        texts |= {path: "\n".join(pieces) for path, pieces in parts.items()}

    def _open_files(self, stem: str) -> Iterator[Path]:
        """A kind's files, old and new, but for those that are written in a way that cannot simply be added to."""
        for number in count(1):
            path = self._folder / (f"{stem}.yaml" if number == 1 else f"{stem}_{number:03}.yaml")
            if not path.exists() or (path in self._documents and _takes_more(self._documents[path])):
                yield path


def _entries(document: Document) -> Iterator[CardEntry]:
    for index, data in enumerate(document.data if isinstance(document.data, list) else ()):
        if isinstance(data, dict):
            id, name = (value.strip() if isinstance(value := data.get(key), str) else "" for key in ("id", "name"))
            if id or name:
                yield CardEntry(document, index, id or default_id(name), name, data)


def _takes_more(document: Document) -> bool:
    if len(document.text) >= _LETTERS_PER_FILE:
        return False
    longer = parse_yaml(document.text.rstrip("\n") + "\n\n- more\n", document.file, Problems())
    return longer is not None and longer.data == [*(document.data or ()), "more"]
