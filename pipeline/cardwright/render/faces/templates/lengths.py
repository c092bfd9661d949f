"""Lengths in a template: in its `units`, or with a unit of their own. Once read, all are millimetres."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from pydantic import AfterValidator

from cardwright.content.values import Shorthand

USUAL_DPI = 300
_WITH_UNIT = r"^\s*([-+]?[0-9]*\.?[0-9]+)\s*(mm|cm|in|pt|px)?\s*$"
_LENGTH = re.compile(_WITH_UNIT)
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72}
#: The unit and the pixels to an inch of the template that is being read.
_units = ContextVar("units", default=("mm", float(USUAL_DPI)))


@contextmanager
def measured_in(unit: Any, dpi: Any) -> Iterator[None]:
    """Both are as the file has them. If one is wrong, its own key reports that."""
    is_number = _LENGTH.fullmatch(str(dpi)) and str(dpi).strip()[-1].isdecimal() and float(dpi) > 0
    token = _units.set((str(unit).lower(), float(dpi) if is_number else USUAL_DPI))
    try:
        yield
    finally:
        _units.reset(token)


def millimetres_in(unit: str, dpi: float) -> float:
    return 25.4 / dpi if unit == "px" else _MILLIMETRES.get(unit, 1)


def _converted(value: Any) -> Any:
    found, (unit, dpi) = _LENGTH.fullmatch(str(value)), _units.get()
    return round(float(found[1]) * millimetres_in(found[2] or unit, dpi), 6) if found else value


def unit_of(path: str) -> float:
    return path.unit if isinstance(path, _PathData) else 1


class _PathData(str):
    """SVG path data, with the millimetres in one of its units."""

    unit: float = 1


def _path_data(text: str) -> str:
    data = _PathData(text)
    data.unit = millimetres_in(*_units.get())
    return data


IN_UNITS = Shorthand(_converted, {"type": "number"}, {"type": "string", "pattern": _WITH_UNIT})
PATH_IN_UNITS = AfterValidator(_path_data)
