"""Straight quotes turned into those that a language prints."""

import re

#: Opening and closing, for double quotes and then for single ones.
_MARKS = {
    ("“", "”", "‘", "’"): "en",
    ("„", "“", "‚", "‘"): "bg cs de et is lt sk sl",
    ("„", "”", "‚", "’"): "hr hu pl ro",
    ("«\xa0", "\xa0»", "“", "”"): "fr",
    ("«", "»", "“", "”"): "ca el es it pt_PT",
    ("«", "»", "‘", "’"): "nb nn no",
    ("«", "»", "„", "“"): "be ru uk",
    ("”", "”", "’", "’"): "fi sv",
    ("「", "」", "『", "』"): "ja zh_Hant zh_TW",
    ('"', '"', "'", "'"): "ar fa he",
}
_BY_LANGUAGE = {language: marks for marks, languages in _MARKS.items() for language in languages.split()}
_BEFORE_OPENING = "([{<—–-/\"'"
#: An apostrophe at the start of a word.
_ELISION = re.compile(r"'(?:\d0s|tis|twas|em|til|n')(?!\w)", re.IGNORECASE)
_QUOTE = re.compile("[\"']")


class Quotes:
    """Converts the stretches of one paragraph, in order."""

    def __init__(self, language: str | None) -> None:
        language = language or "en"
        marks = _BY_LANGUAGE.get(language) or _BY_LANGUAGE.get(language.partition("_")[0]) or _BY_LANGUAGE["en"]
        self._marks = {'"': marks[:2], "'": marks[2:]}
        self._before = " "
        self._open: set[str] = set()

    def curled(self, text: str) -> str:
        result = _QUOTE.sub(self._mark, text)
        self._before = text[-1:] or self._before
        return result

    def _mark(self, found: re.Match[str]) -> str:
        quote, text, at = found[0], found.string, found.start()
        before, after = text[at - 1] if at else self._before, text[at + 1 : at + 2]
        opening, closing = self._marks[quote]
        if quote == "'" and ((before.isalnum() and after.isalpha()) or _ELISION.match(text, at)):
            return "’"
        if quote in self._open and not (before.isspace() and after.isalnum()):
            self._open.remove(quote)
            return closing
        if before.isspace() or before in _BEFORE_OPENING or (quote == '"' and after.isalpha()):
            self._open.add(quote)
            return opening
        return "’" if quote == "'" else quote if before.isdigit() else closing  # 6" is a length
