"""YAML and JSON lists of records."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.authoring.sheets.grid import Nested, Number, Sheet, limit_cells, row_of, tidy
from cardwright.authoring.sheets.headers import is_name
from cardwright.content.formats.document import Origin
from cardwright.content.formats.yaml_reader import MAX_DEPTH, parse_yaml
from cardwright.diagnostics import Place, Problems, UserError, listed

# Where an export keeps a card's own fields, which need no prefix.
_WRAPPER = "fields"


def read_yaml_records(text: str, file: Path, problems: Problems) -> list[Sheet]:
    found = Problems()
    document = parse_yaml(text, file, found)
    for problem in found:  # the program that this file was written for took the last of a repeated key
        if problem.code == "yaml/duplicate-key":
            message = f"{problem.message}, and the last is taken"
            problem = replace(problem, severity="warning", code="import/duplicate-key", message=message)
        problems.add(problem)
    if document is None or document.data is None:
        return []
    return _sheets(document.data, file, document.origin, problems)


def read_json_records(text: str, file: Path, problems: Problems) -> list[Sheet]:
    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        record = dict(pairs)
        if len(record) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(key for key in keys if keys.count(key) > 1)
            problems.warning("import/duplicate-key", f"`{twice}` is given twice, and the last is taken", Place(file))
        return record

    if not text.strip():
        return []
    try:
        data = json.loads(
            text, parse_int=Number, parse_float=Number, parse_constant=str, object_pairs_hook=mapping, strict=False
        )
    except json.JSONDecodeError as error:
        place = Place(file, error.lineno, error.colno, source=text.split("\n")[error.lineno - 1])
        hint = "look for a comment, or a missing or extra comma, quote or bracket"
        raise UserError("import/unreadable", f"this is not JSON: {error.msg.lower()}", place, hint) from None
    except RecursionError:
        raise _too_deep(file) from None
    return _sheets(data, file, None, problems)


def _too_deep(file: Path) -> UserError:
    return UserError("import/too-large", f"this file nests deeper than {MAX_DEPTH} levels", Place(file), "flatten it")


def _sheets(data: Any, file: Path, origin: Origin | None, problems: Problems) -> list[Sheet]:
    """A list of records; a mapping of such lists, each a sheet; or a mapping from names to records."""
    if isinstance(data, list):
        return [_filled(Sheet(file, [], origin=origin), data, problems)]
    parts = data if isinstance(data, dict) else {}
    lists = [key for key, part in parts.items() if isinstance(part, list) and dict in map(type, part)]
    if lists:
        if others := listed(f"`{key}`" for key in parts if key not in lists):
            problems.warning("import/skipped-row", f"{others}: left out, not being a list of records", Place(file))
        return [
            _filled(Sheet(file, [], tidy(key), number, origin=origin and origin.at(key)), parts[key], problems)
            for number, key in enumerate(lists, 1)
        ]
    if parts and all(isinstance(record, dict) for record in parts.values()):
        key = "id" if any(is_name(header) for record in parts.values() for header in record) else "name"
        return [_filled(Sheet(file, []), [{key: name} | record for name, record in parts.items()], problems)]
    hint = 'write each card as `- name: Ember` in YAML, or as `[{"name": "Ember"}]` in JSON'
    raise UserError("import/unreadable", "this file is not a list of records", Place(file), hint)


def _filled(sheet: Sheet, records: list[Any], problems: Problems) -> Sheet:
    columns: dict[str, int] = {}
    rows, strays = [], []
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            strays.append(row_of(number, [_cell(record, 0, sheet.file)]))
            continue
        cells = {columns.setdefault(key, len(columns)): cell for key, cell in _flat(record, "", 0, sheet.file)}
        limit_cells(number * len(columns), sheet.file)
        rows.append(row_of(number, [cells.get(column, "") for column in range(len(columns))]))
    sheet = replace(sheet, rows=rows, unit="record", headers=list(columns))
    sheet.warn(problems, "skipped-row", strays, "left out, having no keys")
    return sheet


def _flat(record: dict[str, Any], prefix: str, depth: int, file: Path) -> Iterator[tuple[str, str]]:
    """`stats: {attack: 3}` is the column `stats attack`."""
    if depth > MAX_DEPTH:
        raise _too_deep(file)
    for key, value in record.items():
        if isinstance(value, dict):
            unwrapped = key == _WRAPPER and not value.keys() & record.keys()
            yield from _flat(value, prefix if unwrapped else f"{prefix}{key} ", depth + 1, file)
        else:
            yield tidy(prefix + key), _cell(value, depth, file)


def _cell(value: Any, depth: int, file: Path) -> str:
    if depth > MAX_DEPTH:
        raise _too_deep(file)
    if isinstance(value, list):
        parts = [part for item in value if (part := _cell(item, depth + 1, file))]
        cell = Nested(("\n" if any(" " in part for part in parts) else ", ").join(parts))
        cell.parts, cell.data = parts, value
        return cell
    if isinstance(value, dict):
        return ", ".join(f"{tidy(key)}: {_cell(inner, depth + 1, file)}" for key, inner in value.items())
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, Number) else tidy(value or "")
