"""jsonschema's errors in plain words."""

import json
from typing import Any

from jsonschema import SchemaError, ValidationError

from cardwright.diagnostics import counted, listed

_LONGEST_VALUE = 60
_DEMANDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "multipleOf": "must be a multiple of {}",
    "const": "must be {}",
    "pattern": "must match the pattern {}",
    "format": "must be a valid {}",
    "uniqueItems": "must not hold anything twice",
    "contains": "must hold an entry that the rule asks for",
    "not": "must not be what the rule forbids",
    "anyOf": "must be one of the things that the rule allows",
    "oneOf": "must be exactly one of the things that the rule allows",
}
_SIZES = {"Length": ("character", None), "Items": ("entry", "entries"), "Properties": ("key", None)}
_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a mapping",
    "null": "left out",
}

Error = ValidationError | SchemaError


def explain(error: Error) -> str:
    """`attack is 900, and must be at most 800`."""
    keyword, value = str(error.validator), error.instance
    wanted: Any = error.validator_value
    field = next((key for key in reversed(error.absolute_path) if isinstance(key, str)), None)
    subject = f"`{field}`" if field else "it"
    if keyword == "required" and isinstance(value, dict):
        return f"{subject} must have {listed(f'`{key}`' for key in wanted if key not in value)}"
    if keyword[:3] in ("min", "max") and keyword[3:] in _SIZES and isinstance(value, str | list | dict):
        bound = "least" if keyword.startswith("min") else "most"
        return f"{subject} has {counted(len(value), *_SIZES[keyword[3:]])}, and must have at {bound} {wanted}"
    demand = _demand(keyword, wanted)
    if demand is None:
        return error.message[:1].lower() + error.message[1:200].replace("'", "`")
    if isinstance(value, dict):
        return f"{subject} {demand}"
    verb = "holds" if error.absolute_path and isinstance(error.absolute_path[-1], int) else "is"
    return f"{subject} {verb} {_shown(value)}, and {demand}"


def advice(error: ValidationError, schema: Any) -> str:
    """The designer's own words: the `description` nearest to the keyword that failed."""
    nodes = [schema]
    for key in error.absolute_schema_path:
        try:
            nodes.append(nodes[-1][key])
        except (LookupError, TypeError):  # the path goes on through a `$ref`
            break
    descriptions = (node.get("description") for node in (error.schema, *reversed(nodes)) if isinstance(node, dict))
    return next((text for text in descriptions if isinstance(text, str)), "change the card, or the rule")


def _demand(keyword: str, wanted: Any) -> str | None:
    if keyword == "type":
        return f"must be {listed((_TYPES[name] for name in (wanted if isinstance(wanted, list) else [wanted])), 'or')}"
    if keyword == "enum":
        return f"must be {listed(map(_shown, wanted), 'or')}"
    if keyword in ("contains", "not") and isinstance(wanted, dict) and "const" in wanted:
        return f"must {'hold' if keyword == 'contains' else 'not be'} {_shown(wanted['const'])}"
    return _DEMANDS[keyword].format(_shown(wanted)) if keyword in _DEMANDS else None


def _shown(value: Any) -> str:
    if value is None or value == []:
        return "empty"
    items = value if isinstance(value, list) else [value]
    text = ", ".join(item if isinstance(item, str) else json.dumps(item, ensure_ascii=False) for item in items)
    text = text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"
    return text if isinstance(value, int | float) else f"`{text}`"
