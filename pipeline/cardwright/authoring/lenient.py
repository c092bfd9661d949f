"""A model's JSON Schema describes normalised data. An editor sees the file as it is typed."""

import re
from typing import Any

Schema = dict[str, Any]
_NESTED = ("items", "additionalProperties", "then", "else")
_NESTED_LISTS = ("anyOf", "oneOf", "allOf", "prefixItems")
_NOTES = ("description", "default", "examples")
_QUOTED_NUMBER = {"type": "string", "pattern": r"^\s*[-+]?[0-9.][-+0-9._eE]*\s*$"}
_TRUTHS = ("true", "false", "yes", "no", "on", "off", "y", "n", "t", "f", "0", "1")


def lenient(schema: Schema, *, partial: bool = False) -> Schema:
    """Admit capitals in terms, quoted numbers, text that YAML takes for a number, and optional keys left empty.

    With `partial`, any key may be left out or be null, as in a file that extends another.
    """

    def loosen(part: Any) -> Any:
        return lenient(part, partial=partial) if isinstance(part, dict) else part

    result = {key: value for key, value in schema.items() if key not in ("title", "discriminator")}
    result |= {key: loosen(result[key]) for key in _NESTED if key in result}
    result |= {key: [loosen(part) for part in result[key]] for key in _NESTED_LISTS if key in result}
    for key in ("$defs", "properties", "patternProperties"):
        if key in result:
            result[key] = {name: loosen(part) for name, part in result[key].items()}
    if "oneOf" in result:  # once loosened, two shapes may both fit
        result["anyOf"] = result.pop("oneOf")
    if result.get("default", 0) is None:
        del result["default"]
    if partial:
        result.pop("required", None)
        if isinstance(result.get("additionalProperties"), dict):
            result["additionalProperties"] = _or_null(result["additionalProperties"])
    if "properties" in result:
        required = result.get("required", ())
        result["properties"] = {
            name: part if name in required else _or_null(part) for name, part in result["properties"].items()
        }
    return _as_typed(result, schema)


def any_spelling(words: list[Any]) -> list[Schema]:
    """What else may stand for one of `words`: any letter case, and whatever YAML makes of `1` or `no`."""
    texts = [str(word) for word in words]
    spellings = "|".join("".join(map(_any_case, text)) for text in texts if text.isascii()) or "$^"
    # Beyond ASCII, too many strings fold to the same word for a pattern to list them.
    forms: list[Schema] = [{"type": "string", "pattern": rf"^\s*({spellings})\s*$|[^\x00-\x7f]"}]
    if numbers := [float(text) for text in texts if re.fullmatch(r"[-+]?\d*\.?\d+", text, re.ASCII)]:
        forms.append({"enum": [int(number) if number.is_integer() else number for number in numbers]})
    if any(text.lower() in _TRUTHS[:6] for text in texts):
        forms.append({"type": "boolean"})
    return forms


def any_joining(name: str) -> str:
    """A pattern for a name in any letter case, whatever stands between its words."""
    words = ("".join(map(_any_case, word)) for word in re.findall("[A-Za-z0-9]+", name))
    return "^" + "[^A-Za-z0-9]*".join(["", *words, ""]) + r"$|[^\x00-\x7f]"


def _any_case(letter: str) -> str:
    if letter.isalpha():
        return f"[{letter.lower()}{letter.upper()}]"
    return r"\s+" if letter.isspace() else "\\" + letter if letter in r"\^$.|?*+()[]{}/" else letter


def _as_typed(result: Schema, strict: Schema) -> Schema:
    sort = result.get("type")
    if words := result.get("enum") or ([result["const"]] if "const" in result else None):
        return _either(result, *any_spelling(words))
    if sort in ("integer", "number"):
        return _either(result, _QUOTED_NUMBER)
    if sort == "boolean":
        return _either(result, *any_spelling(list(_TRUTHS))[:2])
    if sort == "string":
        return {key: value for key, value in result.items() if key != "format"} | {
            "type": ["string", "number", "boolean", "null"]
        }
    if sort == "array" and isinstance(strict.get("items"), dict) and "enum" in strict["items"]:
        return _either(result, {"type": "string", "pattern": ","})
    return result


def _or_null(schema: Any) -> Any:
    if not isinstance(schema, dict) or any("null" in form.get("type", ()) for form in _forms(schema)):
        return schema
    return _either(schema, {"type": "null"})


def _forms(schema: Schema) -> list[Schema]:
    bare = {key: value for key, value in schema.items() if key not in _NOTES}
    return [form for part in bare["anyOf"] for form in _forms(part)] if list(bare) == ["anyOf"] else [bare]


def _either(schema: Schema, *others: Schema) -> Schema:
    return {key: schema[key] for key in _NOTES if key in schema} | {"anyOf": [*_forms(schema), *others]}
