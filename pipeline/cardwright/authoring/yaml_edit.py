"""Changing values in a designer's YAML file, and not one character besides.

Loading and dumping, even in round-trip mode, would re-indent the file and lose the comments around a removed key.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent, MappingStartEvent, ScalarEvent

from cardwright.content.formats.document import Document
from cardwright.content.formats.yaml_events import parse_events
from cardwright.content.formats.yaml_reader import parse_yaml
from cardwright.content.formats.yaml_writer import as_read, entry, inline
from cardwright.diagnostics import Place, Problems, UserError

_LINE = re.compile(r"[^\n]*\n")
_COMMENT = re.compile(r"(?<!\S)#.*")


@dataclass
class _Node:
    """A stretch of the text. A mapping's children are its keys and values in turn."""

    start: int
    end: int
    #: Set for a scalar.
    value: str | None = None
    children: list["_Node"] = field(default_factory=list)
    is_mapping: bool = False
    in_brackets: bool = False
    is_block_text: bool = False

    def scalars(self) -> Iterator["_Node"]:
        if self.value is not None:
            yield self
        for child in self.children:
            yield from child.scalars()


def patched(document: Document, changes: Mapping[Any, Any]) -> str:
    """The document's text with `changes` made, once it is certain to read as it should.

    Mappings merge, None removes, and anything else is set. If the document is a list, the changes are by index.
    """
    editor = _Editor(document.text)
    expected: Any
    if isinstance(document.data, list):
        for index, change in changes.items():
            editor.patch_item(editor.root.children[index], change)
        kept = ((data, changes.get(index, {})) for index, data in enumerate(document.data))
        expected = [merged(data, change) if change else data for data, change in kept if change is not None] or None
    else:
        editor.patch(editor.root, changes)
        expected = merged(document.data, changes)
    result = parse_yaml(editor.text(), document.file, Problems())
    if result is None or (result.data or None) != expected:
        hint = "write out in full the values that it shares with `&`, `*` or `<<`"
        raise UserError(
            "import/tangled", "this file cannot be updated without changing too much", Place(document.file), hint
        )
    return result.text


def merged(data: Any, changes: Mapping[str, Any]) -> dict[str, Any]:
    """What is read from a mapping once it is patched."""
    result = dict(data) if isinstance(data, dict) else {}
    for key, change in changes.items():
        if change is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), change) if isinstance(change, Mapping) else as_read(change)
    return result


class _Editor:
    def __init__(self, text: str) -> None:
        self._text = text if text.endswith("\n") else text + "\n"
        self._edits: list[tuple[int, int, str]] = []
        self.root = self._parse()

    def text(self) -> str:
        parts, at = [], 0
        for start, end, replacement in sorted(self._edits, key=lambda edit: edit[:2]):
            parts += [self._text[at:start], replacement]
            at = max(at, end)
        return "".join(parts) + self._text[at:]

    def patch(self, mapping: _Node, changes: Mapping[str, Any]) -> None:
        keys, values = mapping.children[::2], mapping.children[1::2]
        entries = {key.value or "": (key, value) for key, value in zip(keys, values, strict=True)}
        gone = {name for name, change in changes.items() if change is None}
        added = {name: change for name, change in changes.items() if name not in entries and name not in gone}
        for name, (key, value) in entries.items():
            if name in changes and name not in gone:
                self._set(mapping, key, value, changes[name])
        if mapping.in_brackets:
            self._reshape_brackets(mapping, [key.value not in gone for key in keys], added)
            return
        for name in gone & entries.keys():
            self._remove(*entries[name])
        if added:
            indent, end = self._indent(keys[0]), self._line_end(mapping.end) + 1
            lines = (line for pair in added.items() for line in entry(*pair))
            self._edits.append((end, end, "".join(f"{line and indent}{line}\n" for line in lines)))

    def patch_item(self, item: _Node, changes: Mapping[str, Any] | None) -> None:
        if changes is None:
            self._remove_item(item)
        elif item.is_mapping:
            self.patch(item, changes)

    def _remove_item(self, item: _Node) -> None:
        """The comments above it stay."""
        if self.root.in_brackets:
            comma = re.compile(r"(?:\s*,)?").match(self._text, item.end)
            self._edits.append((item.start, comma.end() if comma else item.end, ""))
            return
        start = self._line_start(item.start)
        while not self._text[start : item.start].lstrip(" ").startswith("-"):
            start = self._line_start(start - 1)
        end = self._line_end(item.end) + 1
        self._edits.append((start, end + self._text.startswith("\n", end), ""))

    def _set(self, mapping: _Node, key: _Node, value: _Node, change: Any) -> None:
        if isinstance(change, Mapping) and value.is_mapping and value.children:
            names = {name.value or "": name for name in value.children[::2]}
            if any(part is not None for part in {**names, **change}.values()):
                self.patch(value, change)
                return
            change = {}  # left with nothing under it, the key would be null, which deletes what is inherited
        if as_read(change) == value.value:
            return
        name = key.value or ""
        if mapping.in_brackets:
            self._edits.append((key.start, value.end, f"{inline(name)}: {inline(change)}"))
            return
        lines = list(entry(name, change))
        end = value.end if len(lines) == 1 else self._line_end(value.end)
        indent = self._indent(key)
        first, *rest = [*self._comments(key, value, end), *lines]
        self._edits.append((key.start, end, first + "".join(f"\n{line and indent}{line}" for line in rest)))

    def _remove(self, key: _Node, value: _Node) -> None:
        start, end = self._line_start(key.start), self._line_end(value.end)
        comments = f"\n{self._indent(key)}".join(self._comments(key, value, end))
        if comments or self._text[start : key.start].strip():
            self._edits.append((key.start, end, comments))
        else:
            self._edits.append((start, end + 1, ""))

    def _reshape_brackets(self, mapping: _Node, kept: list[bool], added: Mapping[str, Any]) -> None:
        keys, values = mapping.children[::2], mapping.children[1::2]
        for at, (key, value) in enumerate(zip(keys, values, strict=True)):
            if not kept[at]:
                start, end = (
                    (values[at - 1].end, value.end)
                    if any(kept[:at])
                    else (key.start, keys[at + 1].start if at + 1 < len(keys) else value.end)
                )
                comments = "".join(
                    f" {comment}\n{self._indent(key)}"
                    for comment in _COMMENT.findall(self._text[start : key.start] + self._text[value.end : end])
                )
                self._edits.append((start, end, comments))
        if added:
            end = values[-1].end if values else mapping.end - 1
            self._edits.append((end, end, ", " * any(kept) + inline(added)[1:-1]))

    def _comments(self, key: _Node, value: _Node, end: int) -> list[str]:
        """Those between a key and `end`."""
        between, at = [], key.end
        for scalar in value.scalars():
            between.append(self._text[at : self._line_end(scalar.start) if scalar.is_block_text else scalar.start])
            at = scalar.end
        return _COMMENT.findall("\n".join([*between, self._text[at:end]]))

    def _indent(self, key: _Node) -> str:
        return " " * (key.start - self._line_start(key.start))

    def _line_start(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return self._text.index("\n", at)

    def _parse(self) -> _Node:
        starts = [0, *accumulate(len(line) for line in _LINE.findall(self._text))]
        stack = [_Node(0, 0)]
        for event in parse_events(self._text):
            start, end = (
                starts[min(mark.line, len(starts) - 1)] + mark.column for mark in (event.start_mark, event.end_mark)
            )
            if isinstance(event, CollectionStartEvent):
                is_mapping = isinstance(event, MappingStartEvent)
                stack.append(_Node(start, end, is_mapping=is_mapping, in_brackets=bool(event.flow_style)))
            elif isinstance(event, CollectionEndEvent):
                node = stack.pop()
                node.end = end if node.in_brackets and end > start else node.children[-1].end
                stack[-1].children.append(node)
            elif isinstance(event, ScalarEvent):
                end = start + len(self._text[start:end].rstrip())
                stack[-1].children.append(_Node(start, end, event.value, is_block_text=event.style in ("|", ">")))
            elif isinstance(event, AliasEvent):
                stack[-1].children.append(_Node(start, end))
        return stack[0].children[0] if stack[0].children else stack[0]
