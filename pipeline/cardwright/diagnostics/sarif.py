"""Diagnostics as a SARIF 2.1.0 log, which code-scanning services and editors read."""

import os
import re
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cardwright.diagnostics.areas import describe_code
from cardwright.diagnostics.github import repository_path
from cardwright.diagnostics.json import as_text
from cardwright.diagnostics.problem import Diagnostic, Place

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
# In a message, brackets make a link and braces a placeholder.
_AS_TEXT = str.maketrans({"[": r"\[", "]": r"\]", "\\": "\\\\", "{": "{{", "}": "}}"})


def render(diagnostics: Iterable[Diagnostic]) -> str:
    found = list(diagnostics)
    codes = sorted({diagnostic.code for diagnostic in found})
    driver = {"name": "Cardwright", "version": version("cardwright"), "rules": [_rule(code) for code in codes]}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_result(diagnostic, codes.index(diagnostic.code)) for diagnostic in found],
    }
    return as_text({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(code: str) -> dict[str, Any]:
    title, sentence = describe_code(code)
    advice = f"{sentence} Each result says what is wrong, and its hint says how to mend it."
    return {
        "id": code,
        "shortDescription": {"text": title},
        "fullDescription": {"text": sentence},
        "help": {"text": advice},
    }


def _stand_in() -> Place:
    """GitHub refuses a log that has a result with no place. The workflow holds the command, and else the game does."""
    workflow = re.search(r"\.github/workflows/[^@]+", os.environ.get("GITHUB_WORKFLOW_REF", ""))
    return Place(Path(os.environ.get("GITHUB_WORKSPACE", ""), workflow[0]) if workflow else Path("game.yaml"), 1)


def _result(diagnostic: Diagnostic, rule_index: int) -> dict[str, Any]:
    hint = f"\nhint: {diagnostic.hint}" if diagnostic.hint else ""
    others = [label for label in diagnostic.labels if label.place != diagnostic.place]
    return {
        "ruleId": diagnostic.code,
        "ruleIndex": rule_index,
        "level": diagnostic.severity,
        "message": _message(diagnostic.message + hint),
        "locations": [_location(diagnostic.place or _stand_in())],
        "relatedLocations": [
            {"id": number, **_location(label.place), **({"message": _message(label.text)} if label.text else {})}
            for number, label in enumerate(others, 1)
        ],
    }


def _message(text: str) -> dict[str, str]:
    return {"text": text.translate(_AS_TEXT)}


def _location(place: Place) -> dict[str, Any]:
    physical: dict[str, Any] = {"artifactLocation": {"uri": quote(repository_path(place), errors="replace")}}
    physical["region"] = {"startLine": place.line or 1}
    if place.column:
        physical["region"] |= {"startColumn": place.column, "endColumn": place.column + max(place.length, 1)}
    return {"physicalLocation": physical}
