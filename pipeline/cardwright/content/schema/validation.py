"""Validate data against a model, and say what is wrong in a designer's words, one message for each mistake."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar, overload

from pydantic import TypeAdapter, ValidationError

from cardwright.content.formats.document import Origin, Steps
from cardwright.content.formats.yaml_traps import quote_hint
from cardwright.content.model import Context
from cardwright.content.values import FORMAT, AlreadyReported, Invalid, Stray, unknown
from cardwright.diagnostics import Problems, counted, did_you_mean, listed

T = TypeVar("T")
_MOST_FAULTS = 200
_MAPPING = "a mapping (`key: value` lines)"
#: What was expected, by the first word of pydantic's name for the error.
_EXPECTED = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "date": "a date that exists, written as 2024-01-31",
    "list": "a list",
    "tuple": "a list",
    "set": "a list",
    "frozen": "a list",
    "dict": _MAPPING,
    "model": _MAPPING,
    "dataclass": _MAPPING,
    "none": "empty",
}
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


@overload
def validate(
    model: type[T] | TypeAdapter[T], data: Any, origin: Origin, problems: Problems, area: str, context: Any = None
) -> T | None: ...
@overload
def validate(model: Any, data: Any, origin: Origin, problems: Problems, area: str, context: Any = None) -> Any: ...
def validate(
    model: Any, data: Any, origin: Origin, problems: Problems, area: str, context: Context | None = None
) -> Any:
    """The data as `model`; or None, with each mistake in `problems` under a code that starts with `area`."""
    try:
        return (model if isinstance(model, TypeAdapter) else adapter_of(model)).validate_python(data, context=context)
    except ValidationError as error:
        faults = [_Fault(*_follow(data, found["loc"]), found) for found in error.errors()[:_MOST_FAULTS]]
        for steps, invalid in _mistakes(faults, origin):
            report(invalid, origin.at(*steps), problems, area)
        return None


def report(invalid: Invalid, origin: Origin, problems: Problems, area: str) -> None:
    """Turn an Invalid about the value at `origin` into a diagnostic."""
    if not isinstance(invalid, AlreadyReported):
        place = origin.place(*invalid.at, key=invalid.on_key, offset=invalid.offset, length=invalid.length)
        code = invalid.code or "bad-value"
        problems.error(code if "/" in code else f"{area}/{code}", str(invalid), place, invalid.hint)


@cache
def adapter_of(model: Any) -> TypeAdapter[Any]:
    """Built once for each type, since building takes far longer than using."""
    return TypeAdapter(model)


@dataclass(frozen=True, slots=True)
class _Fault:
    steps: Steps
    value: Any
    error: Any

    @property
    def is_shape(self) -> bool:
        return bool(self.error["type"].endswith(("_type", "none_required")))

    @property
    def subject(self) -> str:
        keys = [step for step in self.steps if isinstance(step, str)]
        if not keys:
            return "this"
        return f"`{keys[-1]}`" if isinstance(self.steps[-1], str) else f"each entry of `{keys[-1]}`"


def _follow(data: Any, loc: Steps) -> tuple[Steps, Any]:
    """The part of pydantic's location that is really in the data: it also holds the names of union members."""
    steps: list[str | int] = []
    for step in loc:
        if (isinstance(data, dict) and step in data) or (
            isinstance(data, list) and isinstance(step, int) and step < len(data)
        ):
            steps.append(step)
            data = data[step]  # type: ignore[index]
    return tuple(steps), data


def _mistakes(faults: list[_Fault], origin: Origin) -> Iterator[tuple[Steps, Invalid]]:
    for fault in faults:
        sort = fault.error["type"]
        inside = [other for other in faults if other is not fault and other.steps[: len(fault.steps)] == fault.steps]
        if fault.is_shape or sort == "too_short":
            # A member of a union that does not fit says nothing, if another member got further.
            if all(other.is_shape and other.steps == fault.steps for other in inside):
                shapes = [other for other in faults if other.steps == fault.steps]
                yield fault.steps, _wrong_type(shapes, origin) if fault.is_shape else _explain(fault, origin)
        elif sort != "missing" or not any(_misspells(other, fault) for other in inside):
            yield fault.steps, _explain(fault, origin)


def _misspells(stray: _Fault, missing: _Fault) -> bool:
    """Whether an unknown key is the missing one, misspelt: that is one mistake, not two."""
    found = stray.error["input"]
    if not isinstance(found, Stray) or stray.steps[:-1] != missing.steps:
        return False
    return _meant_key(str(stray.steps[-1]), found.known) == f"did you mean `{missing.error['loc'][-1]}`?"


def _meant_key(key: str, known: tuple[str, ...]) -> str | None:
    """`font_size` is nearer to `min_size` in its letters, and yet means `size`; `lif_cost` does not mean `cost`."""
    last = re.split("[-_ ]", key)[-1]
    near = did_you_mean(key, known)
    is_slip = any(did_you_mean(key.removesuffix(last), [name.removesuffix(last)]) for name in known)
    return f"did you mean `{last}`?" if last in known and not is_slip else near


def _explain(fault: _Fault, origin: Origin) -> Invalid:
    error, subject = fault.error, fault.subject
    sort, details = error["type"], error.get("ctx", {})
    if isinstance(details.get("error"), Invalid):
        invalid: Invalid = details["error"]
        invalid.on_key |= error["loc"][-1:] == ("[key]",)
        return invalid
    if sort == "missing" and isinstance(key := error["loc"][-1], str):
        hint = f"add `format: {FORMAT}`" if key == "format" else f"add `{key}:` and its value"
        return Invalid(f"`{key}` is missing", hint, code="missing-key")
    if sort == "missing":
        return Invalid(f"{subject} has too few entries", f"give it at least {error['loc'][-1] + 1}")
    if sort == "extra_forbidden":
        return _unknown_key(fault, origin)
    if sort in ("literal_error", "enum", "union_tag_invalid"):
        choices = re.findall(r"[\w][^',]*(?=')|\d+", details.get("expected") or details["expected_tags"])
        choices = [choice for choice in choices if choice.strip() != "or"]
        word = details.get("tag", error["input"])
        if isinstance(word, str):
            return unknown(f"allowed for {subject}", word, choices)
        return Invalid(f"{subject} cannot be {_found(word)}", f"use {listed(choices, 'or')}")
    for name, words in _BOUNDS.items():
        if name in details:
            bound = f"{words} {details[name]:,}".removesuffix(".0")
            return Invalid(f"{subject} must be {bound}, not {_found(error['input'])}", f"make it {bound}")
    for name, words in (("min_length", "at least"), ("max_length", "at most")):
        if name in details:
            size = counted(details[name], *(("character",) if sort.startswith("string") else ("entry", "entries")))
            return Invalid(f"{subject} must have {words} {size}", f"give it {words} {size}")
    if sort.partition("_")[0] in _EXPECTED and "pattern" not in sort:
        return _wrong_type([fault], origin)
    return Invalid(f"{subject} is not valid: {details.get('error') or error['msg']}")


def _unknown_key(fault: _Fault, origin: Origin) -> Invalid:
    key, stray = str(fault.error["loc"][-1]), fault.error["input"]
    invalid = unknown("a known key here", key, getattr(stray, "known", ()), code="unknown-key", on_key=True)
    invalid.hint = _meant_key(key, getattr(stray, "known", ())) or invalid.hint
    place = origin.place(*fault.steps, key=True)
    after = (place.source or "")[(place.column or 1) - 1 + place.length :]
    if fault.value is None and not after.lstrip().startswith(":"):
        invalid.hint = "inside braces a comma ends a value, and a `:` needs a space after it: put text in quotes"
    return invalid


def _wrong_type(faults: list[_Fault], origin: Origin) -> Invalid:
    names = dict.fromkeys(_EXPECTED.get(fault.error["type"].partition("_")[0], "something else") for fault in faults)
    expected, fault = listed(names, "or"), faults[0]
    value = fault.error["input"]
    if value is None:
        return Invalid(f"{fault.subject} has no value", f"give it {expected}; if it is not needed, take it out")
    if "text" in names and isinstance(value, list | dict):
        hint = quote_hint(origin.place(*fault.steps))
    elif "a list" in names:
        hint = "start each entry on a line of its own with `- `, or write them as [one, two]"
    elif "a whole number" in names:
        hint = "write it in digits alone, such as 3"
    else:
        hint = f"write {expected}"
    return Invalid(f"{fault.subject} must be {expected}, not {_found(value)}", hint)


def _found(value: Any) -> str:
    if isinstance(value, list | tuple | dict):
        return "a mapping" if isinstance(value, dict) else "a list"
    text = "empty" if value is None else str(value)
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"
