"""Diagnostics as GitHub Actions annotations."""

import html
import os
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from cardwright.diagnostics.problem import Diagnostic, Place
from cardwright.diagnostics.wording import counted, listed

_MOST_LABELS = 12
_MOST_ANNOTATED = 10
# GitHub drops a summary of more than 1 MiB.
_MOST_SUMMARY_BYTES = 1_000_000
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
# Logs are shown as a terminal would show them, and some readers break lines at more than \r and \n.
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def render(diagnostics: Iterable[Diagnostic]) -> str:
    """One workflow command to a line. No text of a user's can end one, or start another."""
    found = list(diagnostics)
    commands = list(map(_command, found))
    if any(count > _MOST_ANNOTATED for count in Counter(each.severity for each in found).values()):
        total = f"{_tally(found)}. GitHub marks only {_MOST_ANNOTATED} of each; the job's summary lists them all."
        commands.append(f"::notice title=Cardwright::{total}")
    return "\n".join(_CONTROL.sub("\ufffd", command) for command in commands)


def add_to_summary(diagnostics: Iterable[Diagnostic]) -> None:
    """List them on the page of the job, if this is one. In a block of HTML, no text of a user's is read as Markdown."""
    found, file = sorted(diagnostics, key=lambda each: each.severity), os.environ.get("GITHUB_STEP_SUMMARY")
    if not found or not file:
        return
    rows = list(map(_row, found))
    with suppress(OSError), Path(file).open("ab") as summary:  # the log has them all too
        room = _MOST_SUMMARY_BYTES - summary.tell()
        shown = sum(size <= room for size in accumulate(map(len, rows)))
        rest = f"The other {len(rows) - shown:,} are in the log.\n\n" * (shown < len(rows))
        summary.write(f"### Cardwright: {_tally(found)}\n\n<table>\n".encode())
        summary.write(b"".join(rows[:shown]) + f"</table>\n\n{rest}".encode())


def _row(diagnostic: Diagnostic) -> bytes:
    place = diagnostic.place
    where = repository_path(place) + (f":{place.line}" if place.line else "") if place else ""
    cells = (diagnostic.severity, where, diagnostic.code, diagnostic.message, diagnostic.hint or "")
    escaped = (re.sub("[\r\n]", "<br>", html.escape(_CONTROL.sub("\ufffd", cell))) for cell in cells)
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in escaped)}</tr>\n".encode()


def _tally(found: list[Diagnostic]) -> str:
    return listed(counted(count, noun) for noun, count in sorted(Counter(each.severity for each in found).items()))


def _command(diagnostic: Diagnostic) -> str:
    place = diagnostic.place
    properties = {**(_location(place) if place else {}), "title": diagnostic.code}
    lines = [diagnostic.message]
    others = [label for label in diagnostic.labels if label.place != place]
    lines += [f"{label.place}: {label.text}".removesuffix(": ") for label in others[:_MOST_LABELS]]
    lines += [f"hint: {diagnostic.hint}"] if diagnostic.hint else []
    settings = ",".join(f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items() if value)
    return f"::{diagnostic.severity} {settings}::" + "\n".join(lines).translate(_IN_MESSAGE)


def _location(place: Place) -> dict[str, str | int | None]:
    last = place.column + max(place.length, 1) - 1 if place.column else None
    return {"file": repository_path(place), "line": place.line, "col": place.column, "endColumn": last}


def repository_path(place: Place) -> str:
    """The file as GitHub looks it up: from the root of the checkout, wherever in it the step runs."""
    root, file = os.environ.get("GITHUB_WORKSPACE"), place.file.resolve()
    if root and file.is_relative_to(Path(root).resolve()):
        return file.relative_to(Path(root).resolve()).as_posix()
    return place.name
