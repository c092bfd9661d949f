"""Diagnostics as GitHub Actions annotations."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from cardwright.diagnostics.problem import Diagnostic, Place

_MOST_LABELS = 12
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
# Logs are shown as a terminal would show them, and some readers break lines at more than \r and \n.
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def render(diagnostics: Iterable[Diagnostic]) -> str:
    """One workflow command to a line. No text of a user's can end one, or start another."""
    return "\n".join(_CONTROL.sub("\ufffd", _command(diagnostic)) for diagnostic in diagnostics)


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
