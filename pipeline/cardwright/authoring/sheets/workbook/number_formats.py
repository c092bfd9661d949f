"""What a number format such as `0" gold"`, `# ?/?` or `m/d` makes of a cell."""

import calendar
import operator
import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cached_property, lru_cache

from cardwright.authoring.sheets.grid import Doubt, Formatted, Number, tidy
from cardwright.authoring.sheets.workbook.scan import Seen

#: The formats that a workbook names by number alone, but for those that show a whole date or a bare number.
BUILT_IN = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "21": "h:mm:ss",
    "37": "#,##0",
    "38": "#,##0",
    "39": "#,##0.00",
    "40": "#,##0.00",
    "45": "mm:ss",
    "46": "[h]:mm:ss",
}
_LONGEST_CODE = 255
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_TIME_PART = re.compile(r"y+|m+|d+|h+|s+|am/pm|\[(?:h+|m+|s+)\]")
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)
_TYPE_AS_TEXT = "format the column as plain text, and type the cell as it should print"


@dataclass(frozen=True)
class _Section:
    """One of a format's parts between semicolons."""

    tokens: tuple[str, ...]

    @cached_property
    def codes(self) -> list[str]:
        return [token.lower() for token in self.tokens]

    @cached_property
    def condition(self) -> re.Match[str] | None:
        return next(filter(None, map(_CONDITION.fullmatch, self.tokens)), None)

    @cached_property
    def time_parts(self) -> list[str]:
        return [code for code in self.codes if _TIME_PART.fullmatch(code)]

    @cached_property
    def is_whole_date(self) -> bool:
        return {"y", "m", "d"} <= {part[0] for part in self.time_parts}

    @cached_property
    def digits(self) -> list[int]:
        """Where the placeholders for digits are."""
        return [at for at, code in enumerate(self.codes) if code in (*_DIGITS, "general", "@")]

    @cached_property
    def point(self) -> int:
        """Where the decimal point is, or would be."""
        return next((at for at, code in enumerate(self.codes) if code == "."), self.digits[-1] + 1)

    @cached_property
    def decimals(self) -> int | None:
        """None if the number is not rounded."""
        if not self.digits or not {"general", "@", "e+", "e-"}.isdisjoint(self.codes):
            return None
        return sum(at > self.point for at in self.digits)

    @cached_property
    def is_bare(self) -> bool:
        """Whether it shows the number alone, give or take its thousands, its decimals and how it is negative."""
        if not self.digits or self.time_parts:
            return False
        words = "".join(_literal(token) for token in self.tokens if token.lower() not in _NUMBER_CODES)
        return not words.strip(" -()") and self.codes[: self.point].count("0") < 2 and not self.thousands_dropped

    @cached_property
    def thousands_dropped(self) -> int:
        after = "".join(self.codes[self.digits[-1] + 1 :])
        return len(after) - len(after.lstrip(","))


_NUMBER_CODES = (*_DIGITS, ".", ",", "general", "@", "e+", "e-")


@lru_cache(maxsize=1024)
def _sections(code: str) -> list[_Section]:
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_CODE]):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    return [_Section(tuple(part)) for part in parts]


def changes_numbers(code: str) -> bool:
    return code.lower() not in ("", "general", "@") and not _sections(code)[0].is_whole_date


def changes_text(code: str) -> bool:
    return show_text("x", code) != "x"


def show_text(text: str, code: str) -> str:
    tokens = _sections(code)[-1].tokens
    return tidy("".join(text if token == "@" else _literal(token) for token in tokens)) if "@" in tokens else text


def show_number(value: float, code: str, epoch: datetime) -> Seen:
    """`epoch` is the day that the workbook counts its dates from."""
    section, is_signed = _section_for(value, _sections(code)[:3])
    if section.is_bare:
        is_exact = section.decimals is None or round(value, section.decimals) == float(f"{value:.15g}")
        return Seen(None, None if is_exact else rounded(value, f"{_rounded(value, section.decimals or 0):f}"))
    try:
        if section.time_parts:
            moment = epoch + timedelta(seconds=round(value * 86_400))
            return date_as_shown(tidy(_time(value, moment, section)), str(moment.date()))
        text = tidy("-" * (is_signed and value < 0) + " ".join(_figures(abs(value), section).split()))
    except (ArithmeticError, ValueError):
        message = f"the number format `{code[:40]}` cannot be followed, so the number is taken as it is stored"
        return Seen(Number.of(value), Doubt("formatting", message, _TYPE_AS_TEXT))
    return number_as_shown(text, value)


def number_as_shown(text: str, value: float) -> Seen:
    stored = Number.of(value)
    if not text:
        message = f"a cell that is shown as blank holds {stored}, which is imported"
        return Seen(stored, Doubt("formatting", message, "clear the cell, or change its number format"))
    is_accountants_zero = value == 0 and not any(
        char not in " -" and unicodedata.category(char) != "Sc" for char in text
    )
    return Seen(stored if text == stored or (is_accountants_zero and text != "-") else Formatted.of(text, stored))


def date_as_shown(text: str, stored: str) -> Seen:
    """Spreadsheets take `1/2` for a date as it is typed, and some then show it as `2-Jan`."""
    message = f"`{text}` is stored as a date, which may not be what was typed; it is imported as it is shown"
    has_month_name = re.search(r"[^\W\d]{3}", text)
    return Seen(Formatted.of(text, stored), Doubt("unclear-date", message, _TYPE_AS_TEXT) if has_month_name else None)


def rounded(value: float, shown: str) -> Doubt:
    message = f"a cell that is shown as {shown} holds {Number.of(value)}, which is imported"
    return Doubt("unclear-number", message, "round it in the sheet, with ROUND(), or show all its decimals")


def _section_for(value: float, sections: list[_Section]) -> tuple[_Section, bool]:
    """The section, and whether a minus sign is still to be put before it."""
    if any(section.condition for section in sections):
        for section in sections:
            if not section.condition or _TESTS[section.condition[1]](value, float(section.condition[2])):
                return section, bool(section.digits) and "-" not in section.tokens
        return _Section(("General",)), True
    sections = sections[:1] + [section for section in sections[1:] if "@" not in section.tokens]
    if value < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if value == 0 and len(sections) > 2 else 0], True


def _literal(token: str) -> str:
    """What a token prints as it stands. Padding, colours and conditions print nothing that matters here."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token.startswith(("[", "_", "*")):
        return ""
    return token[1:-1] if token.startswith('"') else token[1:] if token.startswith("\\") else token


def _rounded(value: float, decimals: int) -> Decimal:
    return Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-decimals), context=_EXACT)


def _figures(value: float, section: _Section) -> str:
    shown = [_literal(token) for token in section.tokens]
    if not section.digits:
        return "".join(shown)
    value *= 100 ** section.codes.count("%") / 1000**section.thousands_dropped
    first, last = section.digits[0], section.digits[-1]
    if "/" in section.codes[first : last + 2]:
        return _fraction(value, section, shown)
    if section.decimals is None:
        return "".join([*shown[:first], Number.of(value), *shown[last + 1 :]])
    whole, _, decimals = f"{_rounded(value, section.decimals):f}".partition(".")
    for at, code in enumerate(section.codes):
        if code == "," and first < at <= last + section.thousands_dropped:
            shown[at] = ""
    before = [at for at in section.digits if at < section.point]
    after = [at for at in section.digits if at > section.point]
    whole = whole.lstrip("0").zfill(sum(section.codes[at] == "0" for at in before))
    if whole and before and "," in section.codes[first : before[-1]]:
        whole = f"{int(whole):,}"
    for at in reversed(before):  # the first placeholder takes all the digits that are left
        shown[at], whole = (whole, "") if at == first else (whole[-1:], whole[:-1])
    decimals = decimals.rstrip("0").ljust(sum(section.codes[at] == "0" for at in after), "0")
    for place, at in enumerate(after):
        shown[at] = decimals[place : place + 1]
    if after and not decimals:
        shown[section.point] = ""
    if not before:
        shown[section.point] = whole + shown[section.point]
    return "".join(shown)


def _fraction(value: float, section: _Section, shown: list[str]) -> str:
    first = section.digits[0]
    slash = end = section.codes.index("/", first)
    while end + 1 < len(shown) and section.codes[end + 1] in "#?0123456789":
        end += 1
    below = "".join(section.codes[slash + 1 : end + 1])
    if below.isdigit() and int(below):
        denominator = int(below)
        numerator = int(_rounded(value * denominator, 0))
    else:
        numerator, denominator = Fraction(value).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    text = f"{numerator}/{denominator}"
    if any(code not in _DIGITS for code in section.codes[first:slash]):  # the whole number stands apart
        whole, rest = divmod(numerator, denominator)
        text = f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)
    return "".join([*shown[:first], text, *shown[end + 1 :]])


def _time(days: float, moment: datetime, section: _Section) -> str:
    parts, shown, at = section.time_parts, [], 0
    if "0" in section.codes:
        raise ValueError("parts of a second")
    for token, code in zip(section.tokens, section.codes, strict=True):
        if not _TIME_PART.fullmatch(code):
            shown.append(_literal(token))
            continue
        is_minutes = "h" in "".join(parts[at - 1 : at] if at else []) or "s" in "".join(parts[at + 1 : at + 2])
        shown.append(_time_part(code, days, moment, is_minutes, "am/pm" in parts))
        at += 1
    return "".join(shown)


def _time_part(code: str, days: float, moment: datetime, is_minutes: bool, has_noon: bool) -> str:
    length = len(code)
    match code[0]:
        case "[":  # elapsed time, which does not wrap round
            return f"{round(days * 86_400) // {'h': 3600, 'm': 60, 's': 1}[code[1]]:0{length - 2}}"
        case "a":
            return "AM" if moment.hour < 12 else "PM"
        case "y":
            return str(moment.year) if length > 2 else f"{moment.year % 100:02}"
        case "m" if length > 2:
            return calendar.month_name[moment.month][: {3: 3, 5: 1}.get(length)]
        case "d" if length > 2:
            return calendar.day_name[moment.weekday()][: 3 if length == 3 else None]
    hour = (moment.hour % 12 or 12) if has_noon else moment.hour
    numbers = {"d": moment.day, "m": moment.minute if is_minutes else moment.month, "h": hour, "s": moment.second}
    return f"{numbers[code[0]]:0{min(length, 2)}}"
