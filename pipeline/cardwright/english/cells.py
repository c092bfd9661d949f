"""A spreadsheet's cell of rules text, as entries of `effects`."""

import re
from typing import Any, NamedTuple

from pydantic import ValidationError

from cardwright.content.model import Context, Game
from cardwright.content.names import fold
from cardwright.content.values import Invalid
from cardwright.english.entries import MANUAL, Entry
from cardwright.english.entry_reader import EntryReader
from cardwright.english.faults import FaultFinder
from cardwright.english.headings import any_of, unprinted_heading
from cardwright.english.prose import tidy
from cardwright.english.vocabulary import Heading

_BETWEEN_SENTENCES = re.compile(r"(?:^|[.!?;)\n])\s*$")
_SENTENCE_END = re.compile(r"(?<=[.!])\s")
_LINE_END = re.compile(r"(?<=[.!)])[ \t\r]*\n")
_ANY_LINE_END = re.compile(r"(?<=[^\s,])[ \t\r]*\n")
#: A longer cell is not searched for the places where a line of its own starts.
_LONGEST = 2000
#: An entry as it is written in a card file.
Data = str | dict[str, Any]


class _Label(NamedTuple):
    """A heading, where it stands in the cell."""

    heading: Heading
    typed: str
    flags: tuple[str, ...] = ()
    number: int | None = None


def _is_manual(data: Any) -> bool:
    if isinstance(data, dict):
        return MANUAL in data or _is_manual(list(data.values()))
    return isinstance(data, list) and any(map(_is_manual, data))


class CellSplitter:
    """Splits the cells of one kind of card."""

    def __init__(self, reader: EntryReader, finder: FaultFinder, game: Game, kind: str, name: str = "") -> None:
        self.reader, self.finder, self.kind, self._context = reader, finder, kind, Context(game, kind, name)
        self._unprinted = unprinted_heading(reader.vocabulary, kind)

    def split(self, text: str) -> list[Data]:
        """One entry for each heading. Words that do not parse, or could not work on that kind, are kept as `manual`."""
        entries: list[Data] = []
        label, start = None, 0
        for found in re.finditer(self._pattern(), text, re.IGNORECASE):
            if not (following := self._label(found)):
                continue
            words = text[start : found.start()]
            read = self._entries(label, words)
            # In `Your Souls gain ON ATTACK: …` the heading is part of a sentence, and is not this card's own.
            has_ended = _BETWEEN_SENTENCES.search(words[-200:]) and (
                words.strip() or not label or label.number is not None
            )
            if (has_ended or not _is_manual(read[-1])) and not _in_quotes(words):
                entries += read
                label, start = following, found.end()
        return entries + self._entries(label, text[start:])

    def _pattern(self) -> str:
        finder = self.reader.headings
        numbers = any_of(name for name, heading in finder.by_name.items() if heading.sort == "number")
        # A heading such as COST is also the end of `Life Cost`, and the start of an ability's `(Cost: …)`.
        names = (fold(name).rpartition(" ") for each in self.reader.vocabulary.quantities for name in each.names)
        starts = sorted({f"{start} " for start, _, last in names if start and last in finder.by_name} | {"("})
        return (
            "".join(f"(?<!{re.escape(start)})" for start in starts)
            + finder.pattern
            + rf"|(?:\*\*|\[)?\b(?P<counted>{numbers})[:\s]*\(?\+?(?P<number>[0-9]{{1,6}})\)?(?:\*\*|\])?"
            + rf"(?:[.;]|(?=\s*$|\s*\n|\s+(?:{any_of(finder.by_name)})))"
        )

    def _label(self, found: re.Match[str]) -> _Label | None:
        if found["number"]:
            heading = self.reader.headings.by_name.get(fold(found["counted"]))
            return heading and _Label(heading, found[0], number=int(found["number"]))
        opening = self.reader.headings.read(found)
        return opening and _Label(opening.heading, found[0], opening.flags)

    def _entries(self, label: _Label | None, words: str) -> list[Data]:
        """A heading, or none, and all the words up to the next."""
        if label and label.number is not None:
            entry: Data = {label.heading.key: label.number}
            return [entry if self.read(entry) else {MANUAL: tidy(label.typed)}, *self._entries(None, words)]
        words = words.lstrip()
        if not label and not words:
            return []
        if (cut := self._end_of_first(label, words)) is not None:
            return [*self._lines(label, words[:cut]), *self._entries(None, words[cut:])]
        return self._lines(label, words)

    def _end_of_first(self, label: _Label | None, words: str) -> int | None:
        """Where the words stop belonging to this heading, if they do."""
        if label and label.heading.sort == "cost":
            # What a spell does has no heading, and must not be taken for more of its cost.
            end = _ANY_LINE_END.search(words) or (_SENTENCE_END.search(words) if self._unprinted else None)
            return end.end() if end else len(words)
        if len(words) > _LONGEST:
            return None
        for end in _ANY_LINE_END.finditer(words):
            following = _ANY_LINE_END.split(words[end.end() :], maxsplit=1)[0]
            if self._is_keywords(words[: end.end()]) or (
                _LINE_END.match(words, end.start()) and self._stands(following)
            ):
                return end.end()
            if self._is_keywords(following):
                return end.end()
        return next((end.end() for end in _SENTENCE_END.finditer(words) if self._is_keywords(words[end.end() :])), None)

    def _is_keywords(self, words: str) -> bool:
        entry = self.read(tidy(words)) if self.reader.vocabulary.keywords and words.strip() else None
        return bool(entry and all(effect.keyword for effect in entry.effects))

    def _stands(self, words: str) -> bool:
        """Whether these words are a rule that holds by itself, and so not more of what came before."""
        entry = self.read(tidy(words)) if words.strip() else None
        return bool(entry and all(effect.rules for effect in entry.effects))

    def _lines(self, label: _Label | None, words: str) -> list[Data]:
        if not _is_manual(whole := self._entry(label, words)):
            return [whole]
        first, *others = _LINE_END.split(words.rstrip())
        return [self._entry(label, first), *(self._entry(None, line) for line in others if line.strip())]

    def _entry(self, label: _Label | None, words: str) -> Data:
        words = tidy(words)
        if not label:
            return self.without_heading(words)
        for value in (words, [{MANUAL: words}]):
            entry: Data = {
                label.heading.key: dict.fromkeys(label.flags, True) | {"do": value} if label.flags else value
            }
            if self.read(entry):
                return entry
        return {MANUAL: tidy(f"{label.typed} {words}")}

    def without_heading(self, words: str) -> Data:
        if self._unprinted and self.read({self._unprinted.key: words}):
            return {self._unprinted.key: words}
        return words if self.read(words) else {MANUAL: words}

    def read(self, data: Data) -> Entry | None:
        """The entry, if it can work. The card's terms are in other cells: if they disagree, `check` says so."""
        try:
            entry = self.reader.read(data, self._context)
        except (Invalid, ValidationError):
            return None
        faults = self.finder.faults(entry, self.finder.best_traits(self.kind))
        return None if any(fault.severity == "error" for fault in faults) else entry


def _in_quotes(before: str) -> bool:
    """Whether a quotation is open, as in `Equipped Soul has "Draw 1. ON ATTACK: …"`."""
    line = before.rpartition("\n")[2]
    return line.count('"') % 2 == 1 or line.count("“") > line.count("”")
