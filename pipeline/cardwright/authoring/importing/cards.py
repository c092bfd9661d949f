"""A record's cells as a card's data."""

from collections.abc import Collection
from functools import cache, cached_property
from typing import Any

from pydantic import TypeAdapter, ValidationError

from cardwright.authoring.importing.art import PictureFinder
from cardwright.authoring.importing.backs import BACK, of_back
from cardwright.authoring.importing.columns import has_effects
from cardwright.authoring.importing.fields import Fields
from cardwright.authoring.importing.notation import quantity, says_nothing
from cardwright.authoring.importing.rows import Record, RowWarnings
from cardwright.authoring.importing.values import Misfit, ValueReader, slip_for
from cardwright.authoring.sheets.grid import Formatted, Nested, Picture
from cardwright.content.model import Context, Game
from cardwright.content.names import is_named_in


class CardMaker:
    def __init__(self, game: Game, fields: Fields, pictures: PictureFinder, warnings: RowWarnings) -> None:
        self._game, self._pictures, self._warnings = game, pictures, warnings
        self._values = ValueReader(game, fields, warnings)
        self._slip = cache(lambda kind: slip_for(kind, game.kinds))
        self._split = cache(
            lambda text, kind, name: (
                list(game.ruleset.split_named_effects(text, game, kind, name)) if game.ruleset else []
            )
        )

    def make(self, record: Record, by_hand: Collection[str]) -> bool:
        """Fill in `record.data`, or note why the row is left out. `by_hand` are keys that its card will keep."""
        try:
            self._check_kind(record)
            self._take_pictures(record)
            data = self._data(record, by_hand)
            data |= self._back(record, data, by_hand)
        except Misfit as misfit:
            cause, hint = misfit.args
            self._warnings.add(record, "misfit", f"left out, because {cause}", hint)
            return False
        record.data = {key: value for key, value in data.items() if value is not None}
        return True

    def _take_pictures(self, record: Record) -> None:
        """A picture in a cell stands for the path of its copy."""
        for key, cell in record.cells.items() if record.sheet.pictures else ():
            if isinstance(cell, Picture):
                record.cells[key] = self._pictures.embedded(cell, record.id if key == "art" else f"{record.id}-{key}")

    def _check_kind(self, record: Record) -> None:
        kinds = self._game.kinds
        if kinds and record.kind not in kinds:
            slip = self._slip(record.kind)
            if slip and self._game.spec.extends:
                raise Misfit(f"`{record.kind}` is not a kind in this game", f"{slip} If it is new, add it in game.yaml")
            hint = slip or "if that is not meant, mend the cell, or name another column with --kind-column"
            self._warnings.add(record, "game-changed", f"the kind `{record.kind}` is added to the game", hint)

    def _data(self, record: Record, by_hand: Collection[str]) -> dict[str, Any]:
        cells = record.cells
        data = {"id": record.id, "name": record.name, "kind": record.kind, "quantity": self._quantity(record)}
        data |= self._values.read(record, by_hand)
        data |= {"art": self._art(record), "icon": cells.get("icon") or None}
        if has_effects(self._game) and cells.get("effects") and not says_nothing(cells["effects"]):
            data["effects"] = self._effects(cells["effects"], record.kind, record.name)
        return data | {"text": cells.get("text") or None, "flavor": cells.get("flavor") or None}

    def _back(self, record: Record, front: dict[str, Any], by_hand: Collection[str]) -> dict[str, Any]:
        """A blank cell means the same as on the front, except that the front's words are not said again."""
        if (face := record.other_face()) is None:
            return {}
        data = self._data(face, by_hand)
        given = {key: data.get(key) for key, cell in of_back(record.cells).items() if cell}
        for key in ("text", "flavor"):
            if front[key] and record.column_map.column(BACK + key) is not None:
                given.setdefault(key, "")
        return {BACK + key: value for key, value in given.items()}

    def _quantity(self, record: Record) -> int | None:
        cell = record.cells.get("quantity")
        if not cell or says_nothing(cell):
            return None
        if (number := quantity(cell.stored if isinstance(cell, Formatted) else cell)) is None:
            raise Misfit(f"`{cell}` is not a quantity", "write a whole number, 0 for none, or nothing for 1")
        return number

    def _art(self, record: Record) -> str | None:
        cell = record.cells.get("art")
        if not cell or says_nothing(cell):
            return None
        if (path := self._pictures.find(cell)) is None:
            hint = "put the pictures beside the sheet, or in the game's `art` folder, and import again"
            self._warnings.add(record, "missing-art", "the picture is not found, so art is generated for now", hint)
        return path

    def _effects(self, cell: str, kind: str, name: str) -> Any:
        name = name if is_named_in(name, cell) else ""  # so that cards with the same words are split once
        if not isinstance(cell, Nested):
            return self._split(cell, kind, name) or None
        try:  # a record's list may be entries already
            for entry in cell.data:
                self._entry.validate_python(entry, context=Context(self._game, kind, name))
        except ValidationError:
            return self._split("\n".join(cell.parts), kind, name) or None
        return cell.data

    @cached_property
    def _entry(self) -> TypeAdapter[Any]:
        assert self._game.ruleset
        return TypeAdapter(self._game.ruleset.effect)
