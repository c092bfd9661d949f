"""gettext PO files. They are read strictly, since a lost quote must not cut a card's text short in silence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.content.formats.text_file import read_text
from cardwright.diagnostics import Place, Problems, UserError

_KEY = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*(.*)", re.DOTALL)
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*+)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\"}
_ESCAPED = str.maketrans({letter: f"\\{code}" for code, letter in _ESCAPES.items()})
#: The keys that each key may follow. Nothing comes before the first key of an entry.
_FOLLOWS = {"msgctxt": (None,), "msgid": (None, "msgctxt"), "msgstr": ("msgid",)}


@dataclass
class Entry:
    """One text and its translation. The entry with no `source` is the file's header."""

    context: str = ""
    source: str = ""
    text: str = ""
    #: The translator's own comments, and ours to the translator.
    comments: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    references: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    #: The source that `text` was a translation of, before it changed.
    previous: str | None = None
    #: Whether it is only kept in case its source comes back.
    obsolete: bool = False
    #: Where its `msgstr` is.
    place: Place | None = None

    @property
    def fuzzy(self) -> bool:
        """gettext's word for a translation that needs work, and is not used until then."""
        return "fuzzy" in self.flags


def read_po(path: Path, problems: Problems) -> list[Entry] | None:
    """None if the file has errors, which are reported."""
    try:
        return _Parser(path).parse(read_text(path, problems))
    except UserError as refusal:
        problems.add(refusal.diagnostic)
        return None


class _Parser:
    def __init__(self, path: Path) -> None:
        self._place = Place(path)
        self._entries: list[Entry] = []
        self._seen: dict[tuple[str, str], Entry] = {}
        self._start()

    def _start(self) -> None:
        self._entry = Entry()
        self._values: dict[str, str] = {}
        self._key: str | None = None
        self._in_previous_source = False

    def parse(self, text: str) -> list[Entry]:
        for number, source in enumerate(text.split("\n"), start=1):
            if line := source.strip():
                self._place = Place(self._place.file, number, 1, len(source.rstrip()), source)
                obsolete = line.startswith("#~")
                if obsolete:
                    line = "#" + line[2:] if line.startswith("#~|") else line[2:].strip()
                if line.startswith("#"):
                    self._comment(line)
                elif line:
                    self._keyed(line)
                    self._entry.obsolete |= obsolete
        if self._key:
            self._finish()
        return self._entries

    def _comment(self, line: str) -> None:
        if self._key == "msgstr":
            self._finish()
        entry, sign, rest = self._entry, line[1:2], line[2:].strip()
        if sign == ".":
            entry.notes.append(rest)
        elif sign == ":":
            entry.references += rest.split()
        elif sign == ",":
            entry.flags += filter(None, map(str.strip, rest.split(",")))
        elif sign == "|":
            key, value = self._split(rest)
            self._in_previous_source = key == "msgid" or (not key and self._in_previous_source)
            if self._in_previous_source:
                entry.previous = (entry.previous or "") + value
        else:
            entry.comments.append(line[1:].removeprefix(" "))

    def _keyed(self, line: str) -> None:
        key, value = self._split(line)
        if key is None and self._key:
            self._values[self._key] += value
            return
        if key and key not in _FOLLOWS:
            raise self._fault("plural forms are not used here", "give the entry one `msgid` and one `msgstr`")
        if self._key == "msgstr" and key != "msgstr":
            self._finish()
        if key is None or self._key not in _FOLLOWS[key]:
            hint = "an entry has a `msgctxt`, a `msgid` and a `msgstr`, in that order"
            raise self._fault(f"{f'`{key}`' if key else 'this text'} is out of place", hint)
        self._key, self._values[key], self._entry.place = key, value, self._place

    def _split(self, line: str) -> tuple[str | None, str]:
        parts = _KEY.fullmatch(line)
        assert parts
        quoted = _QUOTED.fullmatch(parts[2])
        if quoted is None:
            if parts[1] or line.startswith('"'):
                hint = 'put a straight quote at each end, and write a quote inside the text as \\"'
                raise self._fault("the quotes on this line do not pair up", hint)
            hint = "start it with `msgctxt`, `msgid`, `msgstr`, a quote or `#`; or finish the merge that left it here"
            raise self._fault("this line is not part of a PO file", hint)
        return parts[1], re.sub(r"\\(.)", self._unescape, quoted[1])

    def _unescape(self, found: re.Match[str]) -> str:
        if found[1] not in _ESCAPES:
            raise self._fault(f"`{found[0]}` means nothing in a PO file", "write a backslash as two")
        return _ESCAPES[found[1]]

    def _finish(self) -> None:
        entry, values = self._entry, self._values
        if self._key != "msgstr":
            raise self._fault("the last entry has no `msgstr`", "the file may have been cut short: restore it")
        entry.context, entry.source, entry.text = values.get("msgctxt", ""), values["msgid"], values["msgstr"]
        if not entry.obsolete and (first := self._seen.setdefault((entry.context, entry.source), entry)) is not entry:
            message = f"this text has an entry already, on line {first.place and first.place.line}"
            raise UserError("translation/duplicate", message, entry.place, "keep one of the two")
        self._entries.append(entry)
        self._start()

    def _fault(self, message: str, hint: str) -> UserError:
        return UserError("translation/syntax", message, self._place, hint)


def po_text(entries: list[Entry]) -> str:
    return "\n".join("".join(f"{line}\n" for line in _lines(entry)) for entry in entries)


def _lines(entry: Entry) -> Iterator[str]:
    yield from (f"# {comment}".rstrip() for comment in entry.comments)
    yield from (f"#. {' '.join(note.split())}" for note in entry.notes)
    if entry.references:
        yield f"#: {' '.join(entry.references)}"
    if entry.flags:
        yield f"#, {', '.join(entry.flags)}"
    if entry.previous is not None:
        yield from _keyed_lines("#~| " if entry.obsolete else "#| ", "msgid", entry.previous)
    start = "#~ " if entry.obsolete else ""
    if entry.context:
        yield from _keyed_lines(start, "msgctxt", entry.context)
    yield from _keyed_lines(start, "msgid", entry.source)
    yield from _keyed_lines(start, "msgstr", entry.text)


def _keyed_lines(start: str, key: str, text: str) -> Iterator[str]:
    parts = [f'"{part.translate(_ESCAPED)}"' for part in re.findall(r"[^\n]*\n|[^\n]+", text)]
    if len(parts) == 1:
        yield f"{start}{key} {parts[0]}"
    else:
        yield from (start + line for line in (f'{key} ""', *parts))
