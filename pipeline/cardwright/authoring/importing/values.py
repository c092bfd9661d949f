"""A cell as the value of its field."""

from collections.abc import Collection
from typing import Any

from cardwright.authoring.importing.fields import Fields
from cardwright.authoring.importing.inference import is_stand_in
from cardwright.authoring.importing.notation import (
    items,
    says_nothing,
    serial_date,
    split_terms,
    unpunctuated,
    yes_or_no,
)
from cardwright.authoring.importing.rows import Record, RowWarnings
from cardwright.authoring.sheets.grid import Formatted
from cardwright.content.game.game_file import FieldSpec
from cardwright.content.model import Game
from cardwright.content.names import fold
from cardwright.diagnostics import UserError, did_you_mean

_MOST_NEW_WORDS = 200
_OR_TEXT = "mend it, or make the field's type `text` in game.yaml"
_TICKS = {"x": True, "1": True, "0": False}


class Misfit(Exception):
    """A row cannot be a card of this game. The arguments are the cause and the fix."""


def slip_for(word: str, known: Collection[str]) -> str | None:
    """A hint if the word is likely a slip for a known one. `Tier 4` is no slip for `Tier 3`."""
    return None if any(map(str.isdigit, word)) else did_you_mean(word, known)


class ValueReader:
    """Widens a field to take a cell where that is safe, and else raises Misfit."""

    def __init__(self, game: Game, fields: Fields, warnings: RowWarnings) -> None:
        self._game, self._fields, self._warnings = game, fields, warnings
        self._new_words = 0

    def read(self, record: Record, by_hand: Collection[str]) -> dict[str, Any]:
        """Every field of the record's kind, or None. `by_hand` are those that its card has and will keep."""
        values = {}
        for name, spec in list(self._fields.specs[record.kind].items()):
            values[name] = self._value(record, name, spec) if record.cells.get(name) else None
            if values[name] is None and name not in by_hand and not spec.optional and spec.default is None:
                if self._is_needed(record, name):
                    hint = f"fill it in, or name its column with --map COLUMN={name}"
                    raise Misfit(f"the rules need every {record.kind} to have `{name}`", hint)
                self._fields.widen(record, name, "is empty here, so it is now optional", optional=True)
        return values

    def _is_needed(self, record: Record, name: str) -> bool:
        return self._game.ruleset is not None and name in self._game.ruleset.needs.get(record.kind, ())

    def _value(self, record: Record, name: str, spec: FieldSpec) -> Any:
        cell = record.cells[name]
        if spec.type == "text":
            return cell
        if spec.also and (word := next((word for word in spec.also if fold(word) == fold(cell)), None)):
            return word
        if isinstance(cell, Formatted) and spec.type in ("integer", "number", "date", "boolean"):
            cell = record.cells[name] = cell.stored
        if says_nothing(cell) and fold(cell) not in self._fields.words(spec):
            return None
        match spec.type:
            case "integer" | "number":
                return self._number(record, name, spec)
            case "boolean":
                return self._boolean(record, name)
            case "date":
                return self._date(record, name)
            case "choice":
                return self._word(record, name, cell)
            case "list" if spec.of:
                return self._words(record, name, spec)
        return items(cell) or None

    def _number(self, record: Record, name: str, spec: FieldSpec) -> float | str:
        cell, notation = record.cells[name], self._fields.notations[name]
        number = notation.number(cell)
        if number is None:
            return self._stand_in(record, name, spec)
        if (spec.min is not None and number < spec.min) or (spec.max is not None and number > spec.max):
            raise Misfit(f"`{cell}` is beyond what `{name}` may be", "mend it, or change `min` or `max` in game.yaml")
        if isinstance(number, float) and spec.type == "integer":
            if self._is_needed(record, name):
                raise Misfit(f"`{name}` is `{cell}`, and the rules need a whole number", "round it")
            self._fields.widen(record, name, "may now have decimals", type="number")
        if notation.is_guess(cell):
            message = f"in `{name}`, `{notation.first_guess}` is read as {notation.number(notation.first_guess)}"
            hint = "write thousands with no mark, as in 1200, and decimals with other than three places, as in 1.2000"
            self._warnings.add(record, "unclear-number", f"{message}, which is a guess", hint)
        return number

    def _stand_in(self, record: Record, name: str, spec: FieldSpec) -> str:
        cell = record.cells[name]
        if self._is_needed(record, name):
            hint = "write one; or, to print without playing, put `rules: null` in game.yaml"
            raise Misfit(f"`{name}` is `{cell}`, and the rules need a number", hint)
        if not is_stand_in(cell):
            raise Misfit(f"`{name}` is `{cell}`, which is not a number", _OR_TEXT)
        self._fields.widen(record, name, f"may now also be `{cell}`", also=(*spec.also, cell))
        return cell

    def _boolean(self, record: Record, name: str) -> bool:
        cell = record.cells[name]
        value = _TICKS.get(cell.lower(), yes_or_no(unpunctuated(cell)))
        if value is None:
            raise Misfit(f"`{name}` is `{cell}`, which is neither yes nor no", _OR_TEXT)
        if unpunctuated(cell) != cell:
            message = f"in `{name}`, `{cell}` is read as {str(value).lower()}"
            self._warnings.add(record, "typo", message, "take out the stray mark")
        return value

    def _date(self, record: Record, name: str) -> str:
        cell = record.cells[name]
        if date := self._fields.notations[name].date(cell):
            return date
        if date := serial_date(cell):
            message = f"in `{name}`, a number is read as a spreadsheet's count of days, which is a guess"
            self._warnings.add(record, "unclear-date", message, "write dates as 2024-01-31")
            return date
        raise Misfit(f"`{name}` is `{cell}`, which is not clearly one date", "write it as 2024-01-31")

    def _words(self, record: Record, name: str, spec: FieldSpec) -> list[str] | None:
        cell, known = record.cells[name], self._fields.words(spec)
        parts = [cell] if fold(cell) in known else items(cell)
        split = [word for part in parts for word in split_terms(part, known)]
        # An unknown `Sea Serpent` is one new word, unless the column is a type line in an inherited game's terms.
        if all(fold(word) in known for word in split) or (self._game.spec.extends and isinstance(spec.of, str)):
            parts = split
        return list(dict.fromkeys(self._word(record, name, part) for part in parts)) or None

    def _word(self, record: Record, name: str, word: str) -> str:
        known = self._fields.words(self._fields.specs[record.kind][name])
        if fold(word) in known:
            return known[fold(word)]
        self._count_new_word(record, name)
        slip = slip_for(word, known.values())
        if slip and (self._game.spec.deck or self._game.spec.components):  # a slip must not dodge a rule
            raise Misfit(f"`{word}` is not a word for `{name}`", f"{slip} If it is new, add it in game.yaml")
        word = word.lower() if all(other.islower() for other in known.values()) else word
        self._fields.add_word(record, name, word, slip)
        return word

    def _count_new_word(self, record: Record, name: str) -> None:
        self._new_words += 1
        if self._new_words > _MOST_NEW_WORDS:
            message = f"more than {_MOST_NEW_WORDS} words are not among those that `{name}` and its like allow"
            hint = "make the field's type `text` in game.yaml, or put the column in another field with --map"
            raise UserError("import/too-many-words", message, record.sheet.place(record.row), hint)
