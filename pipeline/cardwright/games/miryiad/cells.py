"""A spreadsheet's cell of rules text, as entries of `effects`."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from cardwright.content.model import Game
from cardwright.content.values import Context
from cardwright.games.miryiad.checks import Bearer, entry_faults
from cardwright.games.miryiad.effects.entries import ENTRIES, Entry
from cardwright.games.miryiad.effects.steps import walk

_KEYS = {model.heading: key for key, model in ENTRIES.models.items() if model.heading and key != "regenerate"}
_HEADINGS = "|".join(heading.replace(" ", r"\s+") for heading in _KEYS)
# COST is also the end of "Life Cost", and the start of an ability's "(Cost: …)".
_KEYWORD = re.compile(
    rf"(?<!life )(?<!\()(?:\*\*|\[)?\b(?P<quick>QUICK[\s:-]+(?=ABILITY))?(?P<heading>{_HEADINGS})"
    r"(?:\]:?|(?:\*\*)?\s*:(?:\*\*)?|(?:\*\*)?\s+[-–—]\s)"
    r"|(?:\*\*|\[)?\bREGENERATE[:\s]*\(?(?P<count>[0-9]{1,6})\)?(?:\*\*|\])?"
    rf"(?:[.;]|(?=\s*$|\s*\n|\s+(?:{_HEADINGS})))",
    re.IGNORECASE,
)
_BETWEEN_SENTENCES = re.compile(r"(?:^|[.!?;)\n])\s*$")
_SENTENCE_END = re.compile(r"(?<=[.!])\s")
_LINE_END = re.compile(r"(?<=[.!)])[ \t\r]*\n")
_COST_LINE_END = re.compile(r"(?<=[^\s,])[ \t\r]*\n")
Data = dict[str, Any]
Keyword = re.Match[str] | None


def split_cell(text: str, game: Game, kind: str) -> list[Data]:
    """One entry for each keyword. Words that do not parse, or could not work on that kind, are kept as `manual`."""
    reader, entries, keyword, start = _Reader(game, kind), [], None, 0
    for following in _KEYWORD.finditer(text):
        words = text[start : following.start()]
        found = reader.entries(keyword, words)
        # In `Your Souls gain ON ATTACK: …` the keyword is part of a sentence, and is not this card's own.
        ended = _BETWEEN_SENTENCES.search(words[-200:]) and (words.strip() or not keyword or keyword["count"])
        if ended or not _is_manual(found[-1]):
            entries += found
            keyword, start = following, following.end()
    return entries + reader.entries(keyword, text[start:])


def _tidy(words: str) -> str:
    return " ".join(words.split())


def _is_manual(data: Any) -> bool:
    if isinstance(data, dict):
        return "manual" in data or _is_manual(list(data.values()))
    return isinstance(data, list) and any(map(_is_manual, data))


@dataclass
class _Reader:
    game: Game
    kind: str

    def entries(self, keyword: Keyword, words: str) -> list[Data]:
        """A keyword, or none, and all the words up to the next."""
        if keyword and keyword["count"]:
            entry = {"regenerate": int(keyword["count"])}
            return [entry if self._read(entry) else {"manual": _tidy(keyword[0])}, *self.entries(None, words)]
        words = words.lstrip()
        if keyword and keyword["heading"].upper() == "COST":
            # What a Wits does has no keyword, and must not be taken for more of its COST.
            end = _COST_LINE_END.search(words) or (_SENTENCE_END.search(words) if self.kind == "wits" else None)
            cut = end.end() if end else len(words)
            return [self._entry(keyword, words[:cut]), *self.entries(None, words[cut:])]
        if not keyword and not words:
            return []
        if not _is_manual(whole := self._entry(keyword, words)):
            return [whole]
        first, *others = _LINE_END.split(words.rstrip())
        return [self._entry(keyword, first), *(self._entry(None, line) for line in others if line.strip())]

    def _entry(self, keyword: Keyword, words: str) -> Data:
        words = _tidy(words)
        if not keyword:
            return self._without_keyword(words)
        key = _KEYS[_tidy(keyword["heading"]).upper()]
        for value in (words, [{"manual": words}]):
            entry = {key: {"quick": True, "do": value} if keyword["quick"] else value}
            if self._read(entry):
                return entry
        return {"manual": _tidy(f"{keyword[0]} {words}")}

    def _without_keyword(self, words: str) -> Data:
        """Such words are what a Wits does, or what an ITEM gives the Soul that it equips."""
        if self._read({"do": words}):
            return {"do": words}
        static = self._read({"static": words}) if self.kind == "wits" else None
        equips = static and any(getattr(step, "target", None) == "host" for step in walk(static.all_steps()))
        return {"static" if equips else "manual": words}

    def _read(self, data: Data) -> Entry | None:
        """The entry, if it can work."""
        try:
            entry = ENTRIES.read(data, Context(self.game))
        except ValidationError:
            return None
        # Whether a Wits is QUICK or an ITEM is in another cell. If the two disagree, `check` says so.
        wits = self.kind == "wits"
        return None if any(entry_faults(entry, Bearer(self.kind, quick=wits, item=wits))) else entry
