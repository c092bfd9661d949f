"""Finding the interpreters that are installed."""

from collections.abc import Mapping
from functools import cache
from typing import Any

ENTRY_POINTS = "cardwright.games"
#: The entry point of the machine, which plays a game that has this file.
RULES_FILE = "rules.yaml"


@cache
def installed_rulesets() -> Mapping[str, Any]:
    """The entry point of each installed interpreter, by name."""
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group=ENTRY_POINTS)}
