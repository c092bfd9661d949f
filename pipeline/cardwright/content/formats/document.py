"""Where a value came from. Positions are worked out only for a problem, so clean files never pay for them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeAlias

from yaml import events

from cardwright.content.formats.yaml_events import parse_events
from cardwright.diagnostics import Place

Steps: TypeAlias = tuple[str | int, ...]


@dataclass(slots=True)
class Span:
    """Where a value is written. Lines and columns count from 0."""

    line: int
    column: int
    end_line: int
    end_column: int
    #: A scalar's text and style: "" if plain, else its quote or block sign. None for a list or a mapping.
    text: str | None = None
    style: str = ""
    values: dict[str | int, "Span"] = field(default_factory=dict)
    keys: dict[str | int, "Span"] = field(default_factory=dict)


class Source(Protocol):
    def locate(self, steps: Steps, key: bool, offset: int | None, length: int) -> Place: ...


class Origin(NamedTuple):
    """A value's address in the file that it was read from."""

    source: Source
    steps: Steps = ()

    def at(self, *steps: str | int) -> "Origin":
        return Origin(self.source, self.steps + steps)

    def as_written(self, *steps: str | int) -> "Origin":
        """Like `at`, but without the steps that a short form leaves out of the file."""
        origin = self
        for step in steps:
            if origin.place(step) != origin.place():
                origin = origin.at(step)
        return origin

    def place(self, *steps: str | int, key: bool = False, offset: int | None = None, length: int = 1) -> Place:
        """Where the value at `steps` is written, or its `key`, or a stretch of its text; else the nearest thing."""
        return self.source.locate(self.steps + steps, key, offset, length)


@dataclass(frozen=True, eq=False)
class Patchwork:
    """Data that was put together from several places, each part listed under its address."""

    parts: Mapping[Steps, Origin]

    def locate(self, steps: Steps, key: bool, offset: int | None, length: int) -> Place:
        size = next(size for size in range(len(steps), -1, -1) if steps[:size] in self.parts)
        return self.parts[steps[:size]].place(*steps[size:], key=key, offset=offset, length=length)


@dataclass(eq=False)
class Document:
    """A YAML file. `data` is plain dicts, lists, text and None; it is shared, and never changed."""

    file: Path
    text: str
    data: Any = None

    @property
    def origin(self) -> Origin:
        return Origin(self)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int, column: int, length: int | None = None) -> Place:
        """A place from the parser's line and column, which count from 0; by default, up to the line's end."""
        line = min(line, len(self.lines) - 1)
        source = self.lines[line]
        rest = len(source.rstrip()) - column
        return Place(self.file, line + 1, column + 1, max(1, min(rest, length or rest)), source)

    def locate(self, steps: Steps, key: bool, offset: int | None, length: int) -> Place:
        span, name = self._root, None
        if span is None:
            return Place(self.file, 1, 1)
        for step in steps:
            if step in span.values:
                span, name = span.values[step], span.keys.get(step)
            elif span.text is None:
                break
        if name and (key or span.text == "" or (span.text is None and span.line != name.line)):
            span = name  # a block or an empty value is best shown by its key
        elif offset is not None and span.text:
            return self._within(span, span.text, offset, length)
        return self.place(span.line, span.column, span.end_column - span.column if span.end_line == span.line else None)

    def written_lines(self, key: str) -> list[Place]:
        """Each line of the unquoted text under a top-level key, if it takes several: YAML may have joined them."""
        span = self._root.values.get(key) if self._root else None
        if span is None or span.style not in ("", "|", ">") or span.line == span.end_line:
            return []
        starts = [] if span.style else [(span.line, span.column)]
        for line in range(span.line + 1, span.end_line + bool(span.end_column)):
            starts.append((line, len(self.lines[line]) - len(self.lines[line].lstrip())))
        return [self.place(line, column) for line, column in starts if self.lines[line].strip()]

    def _within(self, span: Span, text: str, offset: int, length: int) -> Place:
        """Follow the text through its source letter by letter, past quotes, escapes and folded lines."""
        line, column = (span.line + 1, 0) if span.style in ("|", ">") else (span.line, span.column + len(span.style))
        letters = "".join(text[: offset + 1].split())
        past_end = not text[offset : offset + 1].strip()
        for letter in letters:
            while (found := self.lines[line].find(letter, column)) < 0:
                line, column = line + 1, 0
                if line > min(span.end_line, len(self.lines) - 1):
                    return self.place(span.line, span.column)
            column = found + 1
        return self.place(line, column - (not past_end), length)

    @cached_property
    def _root(self) -> Span | None:
        stream = parse_events(self.text)
        first = next((event for event in stream if isinstance(event, events.NodeEvent)), None)
        return _span(first, stream, {}) if first else None


def _span(event: Any, stream: Iterator[Any], anchors: dict[str, Span]) -> Span:
    """Recursion is safe here: the reader has already refused a file that nests too deep."""
    if isinstance(event, events.AliasEvent):
        return anchors[event.anchor]
    span = Span(event.start_mark.line, event.start_mark.column, event.end_mark.line, event.end_mark.column)
    if isinstance(event, events.ScalarEvent):
        span.text, span.style = event.value, event.style or ""
    else:
        while not isinstance(inner := next(stream), events.CollectionEndEvent):
            child = _span(inner, stream, anchors)
            if isinstance(event, events.SequenceStartEvent):
                span.values[len(span.values)] = child
            else:
                _add_entry(span, child, _span(next(stream), stream, anchors))
        span.end_line, span.end_column = inner.end_mark.line, inner.end_mark.column
    if event.anchor:
        anchors[event.anchor] = span
    return span


def _add_entry(mapping: Span, key: Span, value: Span) -> None:
    if key.text == "<<" and not key.style:
        for merged in [value] if value.keys else value.values.values():
            mapping.keys, mapping.values = merged.keys | mapping.keys, merged.values | mapping.values
    elif key.text is not None:
        mapping.keys[key.text], mapping.values[key.text] = key, value
