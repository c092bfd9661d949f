"""The type of a new field, from the cells of its column. Whatever is in doubt stays text, which loses nothing."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from cardwright.authoring.importing.notation import (
    Notation,
    date_readings,
    items,
    says_nothing,
    serial_date,
    unpunctuated,
    yes_or_no,
)
from cardwright.authoring.sheets.grid import Formatted, Nested
from cardwright.authoring.sheets.headers import plain
from cardwright.content.game.game_file import FieldSpec
from cardwright.content.names import fold

_MOST_CHOICES = 16
_MOST_STAND_INS = 8
_USES_OF_A_CHOICE = 3
_LONGEST_TERM = 30
# As numbers, `011` and `+1` would not print as they were written.
_WRITTEN_FOR_PRINT = re.compile(r"0\d|\+")
_LIST_HEADERS = {"tags", "traits", "keywords", "types", "subtypes", "colors", "colours", "elements", "categories"}
_DATE_HEADERS = {"date", "released", "created", "updated", "modified"}
_TERM = re.compile(r"(?!.*[.!?。:])\S+(?: \S+){0,3}")


def infer(name: str, cells: Counter[str], notation: Notation, has_blanks: bool) -> FieldSpec:
    """`cells` counts each value of the column that is to be the field `name`."""
    said = {cell.lower() for cell in cells if not says_nothing(cell)}
    if all(yes_or_no(unpunctuated(cell)) is not None for cell in said) or (has_blanks and said == {"x"}):
        return FieldSpec(type="boolean")
    if _are_dates(name, cells, notation):
        return FieldSpec(type="date")
    found = _numbers(cells, notation)
    if found is None and not why_text(cells, notation) and not all(notation.number(cell) is not None for cell in cells):
        found = _list(name, cells) or _choice(cells)
    return found or FieldSpec(type="text")


class Outlier(NamedTuple):
    cell: str
    cause: str
    hint: str


def why_text(cells: Counter[str], notation: Notation) -> Outlier | None:
    """The cell that keeps a column from the type that most of it has."""
    if all(map(date_readings, cells)):
        cell = next(cell for cell in cells if not notation.date(cell))
        return Outlier(cell, f"`{cell}` may have its day or its month first", "for a date field, write 2024-01-31")
    if len(notation.currencies) > 1:
        first, second, *_ = notation.currencies.values()
        return Outlier(second, f"`{first}` and `{second}` are in different currencies", "give each its own column")
    for what, read in (("a number", notation.number), ("a date", notation.date), ("yes or no", yes_or_no)):
        odd = [cell for cell in cells if read(cell) is None]
        if odd and sum(cells[cell] for cell in odd) <= cells.total() / 3:
            cell = max(odd, key=len)
            return Outlier(
                cell,
                f"`{cell}` is not {what}, as most of its cells are",
                "if that is a slip, mend it, and the field's type in game.yaml",
            )
    return None


def may_be_dates(cells: Collection[str]) -> bool:
    """Whether numbers are all what a spreadsheet stores for the years 2009 to 2036. Scores are mostly round."""
    return all(re.fullmatch(r"4[0-9]{4}", cell) for cell in cells) and not all(cell.endswith("0") for cell in cells)


def is_stand_in(word: str) -> bool:
    """Whether a word may stand for a number, as `X`, `*` and `n/a` do."""
    return len(word) <= 3 and word.isprintable()


def _spellings(words: Iterable[str]) -> tuple[str, ...]:
    """Each word once, whatever its letter case, as it is first spelt."""
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(fold(word), str(word))
    return tuple(first.values())


def _are_dates(name: str, cells: Counter[str], notation: Notation) -> bool:
    if not all(notation.date(cell) or serial_date(cell) for cell in cells):
        return False
    return bool(_DATE_HEADERS.intersection(plain(name).split("-"))) or any(notation.date(cell) for cell in cells)


def _numbers(cells: Counter[str], notation: Notation) -> FieldSpec | None:
    words, whole = [], True
    for cell in cells:
        number = notation.number(cell)
        if isinstance(cell, Formatted) and number is None and any(map(str.isdigit, cell)):
            return None
        if number is None and is_stand_in(cell):
            words.append(cell)
        elif number is None or _WRITTEN_FOR_PRINT.match(cell):
            return None
        whole = whole and not isinstance(number, float)
    in_words = sum(cells[word] for word in words if not says_nothing(word))
    if len(words) == len(cells) or len(words) > _MOST_STAND_INS or 2 * in_words > cells.total():
        return None
    return FieldSpec(type="integer" if whole else "number", also=_spellings(words))


def _list(name: str, cells: Counter[str]) -> FieldSpec | None:
    stored_as_list = any(isinstance(cell, Nested) for cell in cells)
    parts: Counter[str] = Counter()
    for cell, times in cells.items():
        for part in items(cell):
            if not stored_as_list and not _is_term(part):
                return None
            parts[part] += times
    several = parts.total() > cells.total()
    # The parts of `Smith, Anna` do not come again in other company, as those of a list do.
    recur = sum(len(items(cell)) for cell in cells) >= 1.5 * len(parts)
    if stored_as_list or plain(name) in _LIST_HEADERS or (several and recur):
        return FieldSpec(type="list", of=_vocabulary(parts))
    return None


def _choice(cells: Counter[str]) -> FieldSpec | None:
    words = _vocabulary(cells)
    return FieldSpec(type="choice", of=words) if words else None


def _vocabulary(uses: Counter[str]) -> tuple[str, ...] | None:
    """The words, if they are so few and so often used that another is likely to be a slip."""
    if not all(map(_is_term, uses)):
        return None
    words = _spellings(word for word, _ in uses.most_common())
    closed = 1 < len(words) <= _MOST_CHOICES and uses.total() >= _USES_OF_A_CHOICE * len(words)
    return tuple(sorted(words, key=fold)) if closed else None


def _is_term(word: str) -> bool:
    return len(word) <= _LONGEST_TERM and bool(_TERM.fullmatch(word))
