"""The ways in which people write numbers, dates, yes and no, and lists."""

import datetime
import re
import unicodedata
from collections.abc import Collection
from functools import cached_property

from cardwright.authoring.sheets.grid import Formatted, Nested, Number
from cardwright.content.names import fold

_YES = re.compile("true|yes|y|vrai|oui|wahr|ja|verdadero|sí|si|vero|sim|да|✓|✔|☑|✅")
_NO = re.compile("false|no|n|faux|non|falsch|nein|falso|não|nee|нет|✗|✘|☐|❌")
_MOST_DIGITS = 15
_GROUPED = re.compile(
    r"([-+]?)(\d*|[1-9]\d{0,2}([ ,.'’])\d{3}(?:\3\d{3})*)(?:(?!\3)([.,])(\d+))?([eE][-+]\d\d?)?", re.ASCII
)
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_MONTHS = "january february march april may june july august september october november december"
_YEAR_FIRST = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:[ T]00:00(?::00)?)?")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})")
_DAY_MONTH = re.compile(r"(?P<day>\d\d?)(?:st|nd|rd|th)?[ -](?P<month>[a-z]{3,9})\.?,?[ -](?P<year>\d{4})")
_MONTH_DAY = re.compile(r"(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})")
_LIST_SEPARATOR = re.compile(r"\s*[,;|\n、]\s*|\s+[/•·]\s+")
_BRACKETED = re.compile(r"\([^()\n]*\)|\[[^\[\]\n]*\]|\{[^{}\n]*\}")
_CURRENCY = "([$¢£¥€₹₩₽₺₪])"
_AMOUNT = re.compile(rf"[-(]?{_CURRENCY}\s?[-(]?\d[\d.,\s]*\)?|-?\d[\d.,\s]*{_CURRENCY}")


class Notation:
    """How one column is written. Its clear cells settle its unclear ones."""

    def __init__(self, cells: Collection[str], semicolons: bool) -> None:
        self._cells, self._semicolons = cells, semicolons

    def number(self, cell: str) -> int | float | None:
        if cell.isascii() and cell.isdigit():
            return int(cell) if len(cell) <= _MOST_DIGITS else None
        cell = self._without_currency(cell)
        text = _plain_figures(cell)
        if isinstance(cell, Number):
            value = float(text)
        elif unclear := _EITHER_WAY.fullmatch(text):
            decimal_mark = self._decimal_mark or self._likely_decimal_mark
            value = float(text.replace(unclear[1], "." if unclear[1] == decimal_mark else ""))
        elif (parts := _GROUPED.fullmatch(text)) and (parts[2] or parts[5]):
            value = float(f"{parts[1]}{re.sub(r'[^0-9]', '', parts[2])}.{parts[5] or 0}{parts[6] or ''}")
        else:
            return None
        if abs(value) >= 10**_MOST_DIGITS:
            return None
        return int(value) if value.is_integer() else value

    def is_guess(self, cell: str) -> bool:
        """Whether a number such as `1,200` could as well be read the other way."""
        cell = self._without_currency(cell)
        return (
            not isinstance(cell, Number)
            and bool(_EITHER_WAY.fullmatch(_plain_figures(cell)))
            and not self._decimal_mark
        )

    def date(self, cell: str) -> str | None:
        """The date as 2024-01-31. None if it is no date, or if there is no telling day from month."""
        readings = date_readings(cell)
        if len(set(readings.values())) == 1:
            return next(iter(readings.values()))
        return readings.get(self._date_order or "")

    @cached_property
    def currencies(self) -> dict[str, str]:
        """Each currency sign of the column, with a cell that has it."""
        return {found[1] or found[2]: found[0] for cell in self._cells if (found := _AMOUNT.fullmatch(cell))}

    def _without_currency(self, cell: str) -> str:
        """In a column of several currencies, the sign is part of the value."""
        if not (found := _AMOUNT.fullmatch(cell)) or len(self.currencies) != 1:
            return cell
        return cell.stored if isinstance(cell, Formatted) else cell.replace(found[1] or found[2], "").strip()

    @cached_property
    def first_guess(self) -> str:
        return next(filter(self.is_guess, self._cells), "")

    @cached_property
    def _decimal_mark(self) -> str | None:
        marks = set()
        for cell in map(self._without_currency, self._cells):
            text = _plain_figures(cell)
            if not isinstance(cell, Number) and not _EITHER_WAY.fullmatch(text) and (parts := _GROUPED.fullmatch(text)):
                marks.add(parts[4] or {",": ".", ".": ","}.get(parts[3]))
        marks.discard(None)
        return marks.pop() if len(marks) == 1 else None

    @cached_property
    def _likely_decimal_mark(self) -> str | None:
        """None if the column seems whole: nobody writes 1.200 for 1.2 and yet 3 for 3."""
        padded = any(_EITHER_WAY.fullmatch(cell) and cell.endswith("0") for cell in self._cells)
        if padded and any(cell.isdigit() for cell in self._cells):
            return None
        return "," if self._semicolons else "."

    @cached_property
    def _date_order(self) -> str | None:
        readings = (date_readings(cell) for cell in self._cells if "." not in cell and _YEAR_LAST.fullmatch(cell))
        orders = {next(iter(reading)) for reading in readings if len(reading) == 1}
        return orders.pop() if len(orders) == 1 else None


def _plain_figures(cell: str) -> str:
    """Full-width digits, narrow spaces and real minus signs as ASCII. `²` and `½` stay what they are."""
    if cell.isascii() or any(unicodedata.category(char) == "No" for char in cell):
        return cell
    return re.sub(r"^[−–](?=\d)", "-", unicodedata.normalize("NFKC", cell))


def date_readings(cell: str) -> dict[str, str]:
    """Each date that a cell can mean, by the order of its parts."""
    text, orders = cell.lower(), {}
    if parts := _YEAR_FIRST.fullmatch(cell):
        orders["year-first"] = parts[1], parts[3], parts[4]
    elif parts := _YEAR_LAST.fullmatch(text):
        orders["day-first"] = parts[4], parts[3], parts[1]
        if parts[2] != ".":  # those who write dots put the day first
            orders["month-first"] = parts[4], parts[1], parts[3]
    elif parts := _DAY_MONTH.fullmatch(text) or _MONTH_DAY.fullmatch(text):
        month = next((at for at, name in enumerate(_MONTHS.split(), 1) if name.startswith(parts["month"])), 0)
        orders["named"] = parts["year"], str(month), parts["day"]
    return {order: date for order, numbers in orders.items() if (date := _iso(*map(int, numbers)))}


def _iso(year: int, month: int, day: int) -> str | None:
    try:
        return datetime.date(year, month, day).isoformat()
    except ValueError:
        return None


def serial_date(cell: str) -> str | None:
    """The date that a spreadsheet stores as this count of days, if it lies between 1954 and 2064."""
    if re.fullmatch(r"[2-5][0-9]{4}", cell):
        return (datetime.date(1899, 12, 30) + datetime.timedelta(int(cell))).isoformat()
    return None


def quantity(cell: str) -> int | None:
    """`3`, `3x`, `x3` or `3.0`."""
    found = re.fullmatch(r"[x×]? ?(\d{1,9})(?:[.,]00?)? ?[x×]?", cell, re.IGNORECASE)
    return int(found[1]) if found else None


def yes_or_no(cell: str) -> bool | None:
    word = fold(cell).rstrip("\ufe0f")
    return True if _YES.fullmatch(word) else False if _NO.fullmatch(word) else None


def says_nothing(cell: str) -> bool:
    """Whether a cell only marks that its column does not apply."""
    return cell.lower() in ("-", "–", "—", "n/a", "none")


def unpunctuated(cell: str) -> str:
    return cell.strip("\"'“”‘’.,;:! ")


def items(cell: str) -> list[str]:
    """The parts of a list. A comma inside brackets, as in `Range (1, 3)`, parts nothing."""
    if isinstance(cell, Nested):
        return [part for part in cell.parts if part]
    masked = _BRACKETED.sub(lambda found: "_" * len(found[0]), cell)
    edges = [0, *(edge for found in _LIST_SEPARATOR.finditer(masked) for edge in found.span()), len(cell)]
    return [cell[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True) if end > start]


def split_terms(text: str, terms: Collection[str]) -> list[str]:
    """`FIRE UNDEAD` as its words, keeping together those that make up one of the folded `terms`."""
    if fold(text) in terms:
        return [text]
    words = [word for word in re.split(r"[\s/+&]+", text) if word.strip("-–—:.")]
    found: list[str] = []
    while words:
        length = next((n for n in range(min(len(words), 5), 1, -1) if fold(" ".join(words[:n])) in terms), 1)
        term = " ".join(words[:length]).strip(".:()")
        parts = [part for part in re.split("[-–—]", term) if part]
        # As one new word, `Dark-Beast` would dodge the rules about `dark`.
        found += parts if fold(term) not in terms and any(fold(part) in terms for part in parts) else [term]
        del words[:length]
    return found
