"""Paths and icon names that a card's fields fill in, such as `frames/{clan}.png`."""

import re
from collections.abc import Sequence
from pathlib import Path

from cardwright.content.names import slug
from cardwright.diagnostics import UserError
from cardwright.render.faces.assets import find_file
from cardwright.render.faces.templates.card_values import Values, words_of
from cardwright.render.faces.templates.markup import lone_field

_FIELD = re.compile(r"\{\s*([^{}]*?)\s*\}")


def fields_in_path(pattern: str, folders: Sequence[Path]) -> list[str]:
    """There are none if a file really has these braces in its name."""
    fields = _FIELD.findall(pattern)
    return [] if fields and not lone_field(pattern) and _exists(pattern, folders) else fields


def filled_path(pattern: str, values: Values, folders: Sequence[Path]) -> str | None:
    """None if a field is empty. For `Red Wolf`, a file may be called `Red Wolf.png` or `red-wolf.png`."""
    words = {field: next(iter(words_of(values[field])), "") for field in fields_in_path(pattern, folders)}
    if not words or not all(words.values()):
        return None if words else pattern
    typed = _FIELD.sub(lambda found: words[found[1]], pattern)
    plain = _FIELD.sub(lambda found: slug(words[found[1]]), pattern)
    return plain if not lone_field(pattern) and not _exists(typed, folders) and _exists(plain, folders) else typed


def _exists(name: str, folders: Sequence[Path]) -> bool:
    try:
        return bool(find_file(folders, name, "art"))
    except UserError:
        return False
