"""YAML to plain data, fast and within limits. Every scalar stays text, so that a field's type decides what it is."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from yaml import events
from yaml.error import YAMLError

from cardwright.content.formats import yaml_traps
from cardwright.content.formats.document import Document
from cardwright.content.formats.text_file import read_text
from cardwright.content.formats.yaml_events import parse_events
from cardwright.diagnostics import Label, Place, Problems, UserError

MAX_DEPTH = 64
#: How many values a file's aliases may add to it. A long text counts as several.
MAX_ALIASED_VALUES = 500_000
_LETTERS_PER_VALUE = 64
# After a line that only lacks quotes, the file is read again to find its other problems.
_MAX_REPAIRS = 20
_MAX_REPAIRED_LETTERS = 2_000_000
_NULLS = frozenset(("", "~", "null"))
_NO_KEY: Any = object()
_MERGE: Any = object()
# Faultless files that a loaded game still holds, so that loading it again parses only those that have changed.
_in_use: WeakValueDictionary[tuple[Path, str], Document] = WeakValueDictionary()


def read_yaml(path: Path, problems: Problems) -> Document | None:
    """Read a file; None if that fails, with the reason in `problems`."""
    try:
        text = read_text(path, problems)
    except UserError as refusal:
        problems.add(refusal.diagnostic)
        return None
    if known := _in_use.get((path, text)):
        return known
    found = Problems()
    document = parse_yaml(text, path, found)
    problems.extend(found)
    if document and not list(found):
        _in_use[path, text] = document
    return document


def parse_yaml(text: str, path: Path, problems: Problems) -> Document | None:
    """Read decoded text as the file `path`; None if that fails, with the reason in `problems`."""
    document = yaml_traps.with_plain_indents(Document(path, text), problems)
    for _ in range(1 + min(_MAX_REPAIRS, _MAX_REPAIRED_LETTERS // (len(text) + 1))):
        try:
            document.data = _Builder(document, problems).build()
        except UserError as refusal:
            problems.add(refusal.diagnostic)
            break
        except YAMLError as error:
            if "nesting depth" in (getattr(error, "problem", None) or ""):  # the parser has a limit of its own
                problems.add(_too_deep(document.place(error.problem_mark.line, error.problem_mark.column)).diagnostic)
                break
            repaired = yaml_traps.report_syntax_error(error, document, problems)
            if repaired is None:
                break
            document = repaired
        else:
            if yaml_traps.report_tight_colon(document, problems):
                break
            yaml_traps.warn_of_lost_text(document, problems)
            return document
    return None


def _too_deep(place: Place) -> UserError:
    message = f"this nests deeper than the limit of {MAX_DEPTH} levels"
    return UserError("yaml/too-deep", message, place, "look for brackets that are never closed")


@dataclass(slots=True)
class _Anchor:
    value: Any
    event: Any
    used: bool = False


@dataclass(slots=True)
class _Builder:
    document: Document
    problems: Problems
    anchors: dict[str, _Anchor] = field(default_factory=dict)
    #: The expanded size and depth of each list or mapping that has been measured, by identity.
    measures: dict[int, tuple[int, int, Any]] = field(default_factory=dict)
    aliased: int = 0

    def build(self) -> Any:
        """One flat loop, since it runs once for every value of every file."""
        documents: list[Any] = []
        parent: Any = documents
        key = _NO_KEY
        stack: list[tuple[Any, Any, Any]] = []
        scalar, mapping, sequence = events.ScalarEvent, events.MappingStartEvent, events.SequenceStartEvent
        ends = (events.MappingEndEvent, events.SequenceEndEvent)
        for event in parse_events(self.document.text):
            sort = type(event)
            if sort is scalar:
                value = event.value
                if event.style:
                    if event.end_mark.line != event.start_mark.line:
                        yaml_traps.refuse_runaway_quote(event, self.document)
                elif value in _NULLS:
                    value = None
                if event.anchor or event.tag:
                    self._note_properties(event, value)
            elif sort is mapping or sort is sequence:
                stack.append((parent, key, event))
                if len(stack) > MAX_DEPTH:
                    raise _too_deep(self._place(event))
                parent, key = {} if sort is mapping else [], _NO_KEY
                continue
            elif sort in ends:
                value = self._merged(parent, stack[-1][2]) if sort is ends[0] and _MERGE in parent else parent
                parent, key, event = stack.pop()
                if event.anchor or event.tag:
                    self._note_properties(event, value)
            elif sort is events.AliasEvent:
                value = self._expand(event, len(stack))
            else:
                continue
            if type(parent) is list:
                parent.append(value)
                if parent is documents and value is not None and any(other is not None for other in documents[:-1]):
                    message = "a second YAML document starts here"
                    raise UserError(
                        "yaml/several-documents", message, self._place(event), "take out the `---` above it"
                    )
            elif key is not _NO_KEY:
                parent[key], key = value, _NO_KEY
            elif type(value) is str and value not in parent and value != "<<":
                key = value
            else:
                key = self._unusual_key(event, value, parent, in_list=len(stack) > 1 and type(stack[-1][0]) is list)
        self._warn_of_unused_anchors()
        if documents and documents[0] is None and any(documents):
            raise UserError("yaml/several-documents", "this file starts with an empty YAML document",
                          self.document.place(0, 0), "take out all but one `---`")  # fmt: skip
        return documents[0] if documents else None

    def _place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        return self.document.place(
            start.line, start.column, end.column - start.column if end.line == start.line else None
        )

    def _unusual_key(self, event: Any, value: Any, parent: dict[Any, Any], in_list: bool) -> Any:
        place = self._place(event)
        if isinstance(value, list | dict):
            raise UserError("yaml/syntax", "a list or a mapping cannot be a key", place, yaml_traps.quote_hint(place))
        name = getattr(event, "value", value) or ""
        key = _MERGE if name == "<<" and not getattr(event, "style", "") else name
        if key in parent:
            hint = "keep one of them; if a new entry of a list starts here, it needs a `- `"
            if in_list and len(parent) > 1 and key == next(iter(parent)):  # two entries in one: all else would echo it
                raise UserError("yaml/duplicate-key", f"`{name}` is given twice", place, hint)
            if isinstance(parent[key], str) and parent[key].isdecimal() and not in_list:
                hint = "keep one of them; if they are counts of one card, add them up"
            self.problems.error("yaml/duplicate-key", f"`{name}` is given twice", place, hint, [Label(place, "again")])
        return key

    def _merged(self, mapping: dict[Any, Any], event: Any) -> dict[Any, Any]:
        sources = mapping.pop(_MERGE)
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                hint = "write `<<: *name`, where `&name` marks a mapping above"
                raise UserError("yaml/syntax", "`<<` can only merge mappings", self._place(event), hint)
            for key, value in source.items():
                mapping.setdefault(key, value)
        return mapping

    def _note_properties(self, event: Any, value: Any) -> None:
        if event.anchor:
            self.anchors[event.anchor] = _Anchor(value, event)
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool", ":seq", ":map")):
            place = self._place(event)
            self.problems.error("yaml/tag", "a value cannot start with `!`", place, yaml_traps.quote_hint(place))

    def _expand(self, event: Any, depth: int) -> Any:
        anchor = self.anchors.get(event.anchor)
        if anchor is None:
            place = self._place(event)
            message = f"`*{event.anchor}` is read as a copy of `&{event.anchor}`, and no such value ends above it"
            raise UserError("yaml/unknown-alias", message, place, yaml_traps.quote_hint(place))
        anchor.used = True
        size, height = self._measure(anchor.value)
        self.aliased += size
        if depth + height > MAX_DEPTH:
            raise _too_deep(self._place(event))
        if self.aliased > MAX_ALIASED_VALUES:
            message = f"this file's aliases add more than the limit of {MAX_ALIASED_VALUES:,} values"
            hint = "copy less with `*`, or split the file"
            raise UserError("yaml/too-many-aliases", message, self._place(event), hint)
        return anchor.value

    def _measure(self, value: Any) -> tuple[int, int]:
        if not isinstance(value, list | dict):
            return 1 + len(value or "") // _LETTERS_PER_VALUE, 0
        if id(value) not in self.measures:
            parts = [self._measure(part) for part in (value.values() if isinstance(value, dict) else value)]
            height = max((height for _, height in parts), default=0)
            self.measures[id(value)] = 1 + sum(size for size, _ in parts), 1 + height, value
        return self.measures[id(value)][:2]

    def _warn_of_unused_anchors(self) -> None:
        for name, anchor in self.anchors.items():
            if not anchor.used and not isinstance(anchor.value, list | dict):
                place = self._place(anchor.event)
                message = f"`&{name}` is read as a label for the value, and is left out of it"
                self.problems.warning("yaml/lost-text", message, place, yaml_traps.quote_hint(place))
