"""Diagnostics for people: the source line, a caret and a hint."""

import re
import unicodedata

from click import style

from cardwright.diagnostics.problem import Diagnostic, Label

_MOST_LABELS = 12
_WIDTH = 110
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# CI runners obey a line that starts with `::`, however it is indented, and `##[` anywhere in a line.
_RUNNER_COMMAND = re.compile(r"^[^\S\n]*(?=::)|##(?=\w*\[)", re.MULTILINE)


def printable(text: str) -> str:
    """Users' text, unable to move the cursor, change the colours of a terminal or give orders to a CI runner."""
    return _RUNNER_COMMAND.sub(r"\g<0>\\", _CONTROL.sub("\ufffd", text.replace("\t", " ")))


def render(diagnostic: Diagnostic) -> str:
    """With colours, which `click.echo` takes out for anything but a terminal."""
    colour = "red" if diagnostic.severity == "error" else "yellow"
    title = style(f"{diagnostic.severity}[{printable(diagnostic.code)}]", fg=colour, bold=True)
    lines = [f"{title}: {style(_indented(diagnostic.message, 4), bold=True)}"]
    labels = list(diagnostic.labels)
    place = diagnostic.place
    if place:
        own = next((label for label in labels if label.place == place), Label(place))
        labels = [own, *(label for label in labels if label is not own)]
    margin = max([2, *(len(str(label.place.line or "")) for label in labels)])
    file = None
    for label in labels[:_MOST_LABELS]:
        if label.place.file != file or label.place.source is None:
            file = label.place.file
            lines.append(f"{' ' * margin}{style('-->', fg='blue')} {printable(str(label.place))}")
        lines += _excerpt(label, margin, colour)
    if len(labels) > _MOST_LABELS:
        lines.append(f"{' ' * margin} ... and {len(labels) - _MOST_LABELS:,} more lines")
    if diagnostic.hint:
        lines.append(f"  {style('hint:', fg='cyan')} {_indented(diagnostic.hint, 8)}")
    return "\n".join(lines)


def _indented(text: str, spaces: int) -> str:
    return printable(text).replace("\n", "\n" + " " * spaces)


def _excerpt(label: Label, margin: int, colour: str) -> list[str]:
    place = label.place
    if place.source is None or place.line is None:
        return [f"{' ' * margin}    {printable(label.text)}"] if label.text else []
    start = (place.column or 1) - 1
    skipped = max(0, min(start - _WIDTH // 2, len(place.source) - _WIDTH))
    lead, tail = "..." * bool(skipped), "..." * (len(place.source) > skipped + _WIDTH)
    source, start = printable(place.source[skipped : skipped + _WIDTH]), start - skipped
    lines = [f"{style(f'{place.line:>{margin}} |', fg='blue')} {lead}{source}{tail}".rstrip()]
    if place.column is not None:
        carets = "^" * max(1, columns(source[start : start + place.length]))
        pointer = style(f"{carets} {printable(label.text)}".rstrip(), fg=colour)
        lines.append(f"{style(' ' * margin + ' |', fg='blue')} {' ' * columns(lead + source[:start])}{pointer}")
    return lines


def columns(text: str) -> int:
    """How wide text is in a terminal."""
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
