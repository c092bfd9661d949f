"""Diagnostics for programs."""

import json
from collections.abc import Iterable, Mapping

from cardwright.diagnostics.problem import Diagnostic


def render(diagnostics: Iterable[Diagnostic], summary: Mapping[str, object]) -> str:
    """One JSON object, in ASCII so that it survives any console."""
    return as_text({"diagnostics": [as_data(each) for each in diagnostics], "summary": summary})


def as_text(data: object) -> str:
    """CI runners obey `##[` anywhere in a log, so that is written in another way that means the same."""
    return json.dumps(data, indent=2).replace("##", "#\\u0023")


def as_data(diagnostic: Diagnostic) -> dict[str, object]:
    place = diagnostic.place
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "file": place and place.name,
        "line": place and place.line,
        "column": place and place.column,
        "related": [
            {"file": at.name, "line": at.line, "column": at.column, "message": text}
            for at, text in diagnostic.labels
            if at != place
        ],
    }
