"""The other face of a two-faced piece. An import holds its values flat, as `back.name`, and nests them to write."""

import re
from collections.abc import Mapping
from typing import Any

from cardwright.authoring.sheets.headers import plain

BACK = "back."
#: Both faces share these.
SHARED = ("id", "kind", "quantity")
_SIDES = {side: re.compile(rf"^{side}-(?:side-)?|-{side}$") for side in ("front", "back")}


def without_side(header: str, side: str) -> str:
    """`Back Name` and `Name (back)` are both `name`."""
    return _SIDES[side].sub("", plain(header), count=1)


def flat(data: Mapping[str, Any]) -> dict[str, Any]:
    back = data.get("back")
    return {**data, **({BACK + key: value for key, value in back.items()} if isinstance(back, dict) else {})}


def nested(data: Mapping[str, Any]) -> dict[str, Any]:
    front = {key: value for key, value in data.items() if not key.startswith(BACK)}
    return front if len(front) == len(data) else front | {"back": of_back(data)}


def of_back(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key.removeprefix(BACK): value for key, value in data.items() if key.startswith(BACK)}
