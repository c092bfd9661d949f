"""Cards as JSON and CSV."""

import csv
import io
import json
import unicodedata
from collections.abc import Iterable
from typing import Any

from cardwright.content.cards.data import card_data
from cardwright.content.model import Card, Game
from cardwright.render.pieces import Pieces

_COLUMNS = ("id", "name", "kind", "quantity")
_FACE_COLUMNS = ("art", "icon", "flavor", "text", "rules_text")
_FORMULA_SIGNS = ("=", "+", "-", "@")


def as_json(game: Game, pieces: Pieces) -> bytes:
    cards = [_record(game, card, count) for card, count in pieces.items()]
    return (json.dumps({"cards": cards}, ensure_ascii=False, indent=2) + "\n").encode()


def as_csv(game: Game, pieces: Pieces) -> bytes:
    rows = [_row(_record(game, card, count)) for card, count in pieces.items()]
    fields = [_field_column(name) for kind in game.kinds.values() for name in kind.fields]
    front = dict.fromkeys((*_COLUMNS, *fields, *_FACE_COLUMNS))
    columns = list(front | {column: None for row in rows for column in row})
    return csv_table(columns, ([row.get(column) for column in columns] for row in rows))


def csv_table(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, columns))
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def rules_text(game: Game, card: Card) -> str:
    return "\n".join(map(str, game.rules_lines(card)))


def _record(game: Game, card: Card, count: int) -> dict[str, Any]:
    record = {"id": card.id, "name": card.name, "kind": card.kind, "quantity": count} | _face(game, card)
    if card.back:
        record["back"] = {"name": card.back.name} | _face(game, card.back)
    return record


def _face(game: Game, card: Card) -> dict[str, Any]:
    data = card_data(game, card)
    face = {"art": card.art, "flavor": card.flavor, "text": card.text, "rules_text": rules_text(game, card)}
    extras = {"icon": card.icon, "effects": data["effects"] if card.effects else None, "token": card.token}
    fields = {name: data.get(name) for name in card.fields}
    return face | {"fields": fields} | {key: value for key, value in extras.items() if value}


def _row(record: dict[str, Any]) -> dict[str, Any]:
    row = {key: record[key] for key in (*_COLUMNS, *_FACE_COLUMNS) if key in record}
    row |= {_field_column(name): value for name, value in record["fields"].items()}
    if "back" in record:
        row |= {f"back.{column}": value for column, value in _row(record["back"]).items()}
    return row


def _field_column(name: str) -> str:
    """A field keeps its name, unless another column could have it."""
    return f"fields.{name}" if name == "rules_text" or name.startswith(("back.", "fields.")) else name


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        value = ", ".join(map(str, value))
    if isinstance(value, str) and unicodedata.normalize("NFKC", value).lstrip().startswith(_FORMULA_SIGNS):
        return "'" + value
    return value
