"""Data as tidy YAML that reads back exactly, here and in other tools. A general emitter is many times slower."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

_WIDEST_LIST = 100
_PLAIN = re.compile(r"(?!.*(?:: | #))\w.*(?<![ :])")
_PLAIN_IN_BRACKETS = re.compile(r"[^,\[\]{}:?#]+")
_NOT_TEXT = re.compile(r"true|false|yes|no|on|off|null|y|n|[\d_][\d_.,:+\- tez]*|0[xob][\da-f_]+", re.IGNORECASE)
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}


class Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class Lines(list[Any]):
    """A list that is written one item to a line."""


def dump(data: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for key, value in data.items() for line in entry(key, value))


def item(data: Mapping[str, Any]) -> str:
    """A mapping as one item of a list that starts at the left margin."""
    return "".join(f"{line}\n" for line in _item(data))


def entry(key: str, value: Any) -> Iterator[str]:
    """The lines of one key and its value."""
    head = f"{scalar(key)}:"
    if isinstance(value, str) and "\n" in value and _suits_block(value):
        yield f"{head} |-"
        yield from (line and f"  {line}" for line in value.split("\n"))
    elif isinstance(value, Mapping) and value and not isinstance(value, Inline):
        yield head
        yield from _indented(line for inner in value.items() for line in entry(*inner))
    elif isinstance(value, list | tuple) and value and _needs_lines(value):
        yield head
        yield from _indented(line for part in value for line in _item(part))
    else:
        yield f"{head} {inline(value) if isinstance(value, Mapping | list | tuple) else scalar(value)}"


def inline(value: Any) -> str:
    """A value on one line, fit to stand inside brackets."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(key)}: {inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    return _quoted(value) if isinstance(value, str) and not _PLAIN_IN_BRACKETS.fullmatch(value) else scalar(value)


def scalar(value: str | float | None) -> str:
    if isinstance(value, str):
        is_plain = value.isprintable() and _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value)
        return value if is_plain else _quoted(value)
    return "null" if value is None else str(value).lower().removesuffix(".0")


def as_read(value: Any) -> Any:
    """What the YAML reader, for which every scalar is text, makes of a value written here."""
    if isinstance(value, str) or value is None:
        return value
    if isinstance(value, Mapping):
        return {key: as_read(inner) for key, inner in value.items()}
    return [as_read(part) for part in value] if isinstance(value, list | tuple) else scalar(value)


def _item(value: Any) -> Iterator[str]:
    if not isinstance(value, Mapping) or isinstance(value, Inline) or not value:
        yield f"- {inline(value) if isinstance(value, Mapping | list | tuple) else scalar(value)}"
        return
    lines = (line for inner in value.items() for line in entry(*inner))
    yield f"- {next(lines)}"
    yield from _indented(lines)


def _needs_lines(items: Sequence[Any]) -> bool:
    nested = any(isinstance(part, Mapping) for part in items)
    return nested or isinstance(items, Lines) or len(inline(items)) > _WIDEST_LIST


def _indented(lines: Iterator[str]) -> Iterator[str]:
    return (line and f"  {line}" for line in lines)


def _suits_block(text: str) -> bool:
    return text == text.strip() and all(line.isprintable() and line == line.rstrip() for line in text.split("\n"))


def _quoted(text: str) -> str:
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    if text.isprintable() and "'" not in text:
        return f"'{text}'"
    parts = ['"']
    for char in text:
        # An accent after `\n` would be joined to the `n` when the file is read.
        hidden = not char.isprintable() or (unicodedata.combining(char) and len(parts[-1]) > 1)
        code = f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"
        parts.append(_ESCAPES.get(char) or (code if hidden else char))
    return "".join(parts) + '"'
