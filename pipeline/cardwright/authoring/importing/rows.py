"""Which rows of a table are cards. Each of the others is reported."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from statistics import median_low
from typing import Any

from cardwright.authoring.importing.backs import of_back
from cardwright.authoring.importing.columns import ColumnMap
from cardwright.authoring.importing.kind_names import kind_named
from cardwright.authoring.importing.options import IGNORED
from cardwright.authoring.importing.translated_columns import IN_LANGUAGE
from cardwright.authoring.sheets.grid import Doubt, Row, Sheet, Struck, Unreadable
from cardwright.content.model import Game
from cardwright.content.names import fold, slug
from cardwright.diagnostics import Problems

_TOTAL_WORD = r"(?:(?:grand |sub[- ]?)?totals?|sum|totaux|totale|summe|gesamt|итого|合計|合计)"
_TOTAL = re.compile(rf"{_TOTAL_WORD}(?: (?:of )?cards)?:?(?: \d+(?: cards)?)?")
_TOTAL_OF = re.compile(rf"{_TOTAL_WORD} .+|.+ {_TOTAL_WORD}:?|averages?:?")
_FIGURES = re.compile(r"[\d\s.,%$€£+-]*(?:cards)?")
_DECORATED = re.compile(r"(?:[-=*#_~—]{2}|//|# |\[.*\]$).*|.*:", re.DOTALL)
_FILLER = re.compile(r"(?:[-=_*.~—–\s]*|0|false)", re.IGNORECASE)
_STRUCK_CELL = Doubt("struck-out", "a struck-out cell is taken as blank", "clear it in the sheet, once that is settled")
#: The columns in which a card may go on over several rows.
_LINES = ("text", "effects", "flavor")
_REASONS = {
    "struck": ("struck-out", "left out, being struck out", "delete the row, once that is settled"),
    "filler": ("skipped-row", "left out, holding nothing but filler", None),
    "total": ("skipped-row", "left out, being a total", None),
    "heading": ("skipped-row", "left out, being a heading or a note", "if it is a card, fill in another of its cells"),
    "nameless": ("no-name", "left out, having no name", "give it one, or name another column with --name-column"),
}


@dataclass(slots=True, eq=False)
class Record:
    """A row on its way to being a card."""

    column_map: ColumnMap
    row: Row
    #: By key or field. A blank cell has no entry, and one that could not be read is empty.
    cells: dict[str, str]
    #: The heading that it stands under.
    heading: str
    kind: str = ""
    id: str = ""
    #: How many rows below it are part of the same card.
    rows_joined: int = 0
    #: The cells that translate others, by targets such as `name@fr`.
    translations: dict[str, str] = field(default_factory=dict)
    #: What is to be written.
    data: dict[str, Any] = field(default_factory=dict)

    @property
    def sheet(self) -> Sheet:
        return self.column_map.table.sheet

    @property
    def name(self) -> str:
        return " ".join(self.cells["name"].split())

    @property
    def wanted_id(self) -> str:
        return " ".join(self.cells.get("id", "").split()) or slug(self.name)

    def other_face(self) -> "Record | None":
        """The row as its `back` columns make it, if any of them is filled."""
        cells = {key: cell for key, cell in of_back(self.cells).items() if cell} if self.column_map.has_backs else None
        return replace(self, cells=self.cells | cells) if cells else None


class RowWarnings:
    """Warnings about rows, gathered so that one cause makes one warning."""

    def __init__(self) -> None:
        self._rows: dict[tuple[ColumnMap, str, str, str | None], list[Row]] = defaultdict(list)

    def add(self, record: Record, code: str, message: str, hint: str | None = None) -> None:
        rows = self._rows[record.column_map, code, message, hint]
        if not rows or rows[-1] is not record.row:  # both faces may have the fault
            rows.append(record.row)

    def report(self, problems: Problems) -> None:
        for (column_map, code, message, hint), rows in self._rows.items():
            column_map.table.sheet.warn(problems, code, rows, message, hint)


def read_records(column_map: ColumnMap, game: Game, warnings: RowWarnings) -> list[Record]:
    classifier, heading = _RowClassifier(column_map, game), ""
    records: list[Record] = []
    name, sheet = column_map.column("name"), column_map.table.sheet
    shares_name = {row for merged in sheet.merged if merged.left == name for row in merged.rows[1:]}
    first_doubts: dict[tuple[int, str], str] = {}
    for row in column_map.table.rows:
        record = Record(column_map, row, _cells(column_map, row), heading)
        if reason := classifier.why_not_a_card(row):
            warnings.add(record, *_REASONS[reason])
            if reason == "heading":
                heading = re.sub(r"\(\d+.*\)", "", row.filled[0])
            continue
        if sheet.unit in ("row", "column"):
            _report_doubts(record, first_doubts, warnings)
        if row.number in shares_name and records and _goes_on(records[-1], record, warnings):
            continue
        records.append(record)
        if len(row.filled) == 1 < classifier.usual_width - 1:
            hint = "if it is a heading, end it with `:`"
            warnings.add(record, "name-only", "imported as a card, with nothing but a name", hint)
    translated = {target for target in column_map.targets.values() if IN_LANGUAGE in target}
    for record in records if translated else ():
        record.translations = {key: record.cells.pop(key) for key in list(record.cells) if key in translated}
    return records


def _report_doubts(record: Record, first_doubts: dict[tuple[int, str], str], warnings: RowWarnings) -> None:
    """Doubts of one sort in one column make one warning, in the words of the first, which `first_doubts` holds."""
    row, table = record.row, record.column_map.table
    if not table.sheet.doubts and Struck not in map(type, row.cells):
        return
    for column, target in record.column_map.targets.items():
        at = row.number, column
        doubt = _STRUCK_CELL if isinstance(row.cell(column), Struck) else table.sheet.doubts.get(at)
        if doubt and target != IGNORED:
            message = f"in `{table.columns[column]}`, {doubt.message} (cell {table.sheet.cell_name(at)})"
            warnings.add(record, doubt.code, first_doubts.setdefault((column, doubt.hint), message), doubt.hint)


def _goes_on(above: Record, record: Record, warnings: RowWarnings) -> bool:
    """Join a row to the one whose name it shares in a merged cell, if all that it adds is lines of text."""
    own = {key: cell for key, cell in record.cells.items() if cell and cell != above.cells.get(key)}
    if all(key.partition(IN_LANGUAGE)[0] in _LINES or not above.cells.get(key) for key in own):
        above.cells |= {
            key: f"{above.cells[key]}\n{cell}" if above.cells.get(key) else cell for key, cell in own.items()
        }
        above.rows_joined += 1
        return True
    message = "the name is merged with the one above and other values differ, so this is a second card of that name"
    warnings.add(record, "merged", message, "if it is one card, put each of its values in one cell")
    return False


def _cells(column_map: ColumnMap, row: Row) -> dict[str, str]:
    cells: dict[str, str] = {}
    for column, target in column_map.targets.items():
        cell = row.cell(column)
        if target != IGNORED and (cell or isinstance(cell, Unreadable)):
            cells[target] = f"{cells[target]}\n{cell}".strip() if target in cells else cell
    return cells


class _RowClassifier:
    def __init__(self, column_map: ColumnMap, game: Game) -> None:
        rows = column_map.table.rows
        self._name, kind = column_map.column("name"), column_map.column("kind")
        full = [row for row in rows[:1000] if len(row.filled) > 1]
        self.usual_width = median_low([len(row.filled) for row in full] or [1])
        self._kinds = {*game.kinds, *(row.cell(kind) for row in full)} - {""}
        self._has_headings = len(full) > len(rows[:1000]) / 2 and len(rows[0].filled) == 1 < self.usual_width - 1
        self._names_in_capitals = any(row.cell(self._name).isupper() for row in full)
        table = column_map.table
        self._merged_across = {each.top for each in table.sheet.merged if any(map(table.header, each.columns[1:]))}
        self._after_gap = {
            below.number
            for above, below in zip(column_map.table.sheet.rows, column_map.table.sheet.rows[1:], strict=False)
            if not above.cells
        }

    def why_not_a_card(self, row: Row) -> str | None:
        name, filled = row.cell(self._name), row.filled
        if isinstance(name, Struck):
            return "struck"
        if name != "0" and all(_FILLER.fullmatch(cell) for cell in filled):
            return "filler"
        if self._is_total(filled):
            return "total"
        if len(filled) == 1 and self._is_heading(row, name):
            return "heading"
        return None if name else "nameless"

    def _is_total(self, filled: list[str]) -> bool:
        words = [cell for cell in filled if not _FIGURES.fullmatch(cell)]
        if len(words) != 1:
            return False
        label = fold(words[0])
        return bool(_TOTAL.fullmatch(label) or (_TOTAL_OF.fullmatch(label) and 1 < len(filled) < self.usual_width))

    def _is_heading(self, row: Row, name: str) -> bool:
        """Of a row with one cell, which may as well be a card that is not designed yet."""
        if row.number in self._merged_across:
            return True
        if not name:
            return not any(map(str.isdigit, row.filled[0]))
        if self.usual_width == 1:
            return False
        stands_out = (name.isupper() and not self._names_in_capitals) or (
            row.number in self._after_gap and self.usual_width > 2
        )
        return bool(self._has_headings or stands_out or _DECORATED.fullmatch(name) or kind_named(name, self._kinds))
