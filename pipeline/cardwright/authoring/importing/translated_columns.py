"""Columns that translate another, such as `Name (fr)`. They go to the language's PO file, and not to the cards."""

import locale
import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from cardwright.authoring.sheets.headers import is_figure, plain
from cardwright.authoring.sheets.tables import Table
from cardwright.content.names import language_code

#: Between a key or field and a language, as in `name@fr`.
IN_LANGUAGE = "@"
_CODE = r"[A-Za-z]{2}(?:[-_][A-Za-z]{4})?(?:[-_][A-Za-z]{2})?"
_BRACKETED = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")
_SUFFIXED = re.compile(rf"(.+?)[ _.:@-]+({_CODE})")
# Each is a language's code too, but not in `Set No` or `Card ID`.
_PLAIN_WORDS = ("id", "no", "nr", "to", "is", "as", "or", "be", "my", "so", "am", "an")
_NAMES = {
    "en": "english",
    "fr": "french français",
    "de": "german deutsch",
    "es": "spanish español",
    "it": "italian italiano",
    "pt": "portuguese português",
    "nl": "dutch nederlands",
    "pl": "polish polski",
    "ru": "russian",
    "ja": "japanese",
    "zh": "chinese",
    "ko": "korean",
}


class Translations(NamedTuple):
    #: For each column that translates another: that other, and the language.
    columns: dict[int, tuple[int, str]]
    #: The header of each source column that names its language too, without that.
    bare_headers: dict[int, str]


def find_translations(table: Table, game_language: str) -> Translations:
    """The source is the column with no language; else the one in the game's language, or else the first."""
    groups: dict[str, dict[int, tuple[str, str]]] = defaultdict(dict)
    for column in table.columns:
        if split := _split(table.header(column)):
            cells = table.values(column)[:200]
            if 2 * sum(map(is_figure, cells)) <= len(cells):
                groups[plain(split[0])][column] = split
    headers = {plain(table.header(column)): column for column in reversed(table.columns)}
    found = Translations({}, {})
    for header, group in groups.items():
        source = headers.get(header)
        if source is None and len(group) > 1:
            source = min(group, key=lambda column: group[column][1][:2] != game_language[:2])
            found.bare_headers[source] = group.pop(source)[0]
        if source is not None:
            found.columns.update({column: (source, language) for column, (_, language) in group.items()})
    return found


def _split(header: str) -> tuple[str, str] | None:
    """`Name (fr)`, `Name [French]` and `name_fr` are all `Name` and `fr`."""
    if found := _BRACKETED.fullmatch(header):
        word = found[2].strip().lower()
        code = next((code for code, names in _NAMES.items() if word in names.split()), None) or language_code(word)
    elif (found := _SUFFIXED.fullmatch(header)) and found[2].lower() not in _PLAIN_WORDS:
        code = language_code(found[2])
    else:
        return None
    return (found[1], code) if code and code.partition("_")[0] in _known_languages() else None


@cache
def _known_languages() -> set[str]:
    """Those with a code of two letters. Three would take in `Text (old)` and its like."""
    return {name[:2] for name in locale.locale_alias.values() if name[2:3] == "_"}
