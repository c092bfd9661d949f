"""A spreadsheet's cell of rules text, as entries of `effects`."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from cardwright.content.model import Game
from cardwright.content.values import Context
from cardwright.games.miryiad.checks import Bearer, entry_faults
from cardwright.games.miryiad.effects.entries import ENTRIES

_KEYS = {model.heading: key for key, model in ENTRIES.models.items() if model.heading and key != "regenerate"}
_HEADINGS = "|".join(heading.replace(" ", r"\s+") for heading in _KEYS)
_SENTENCE_START = r"(?:^|(?<=[.!;)\n]))\s*"
# COST is also the end of "Life Cost", and REGENERATE a verb in running text, so both must start a sentence.
_KEYWORD = re.compile(
    rf"(?<!life )(?<!\()(?:\*\*|\[)?\b(?P<quick>QUICK[\s:-]+(?=ABILITY))?(?P<heading>{_HEADINGS})"
    rf"(?:\]:?|(?:\*\*)?\s*:(?:\*\*)?|(?:\*\*)?\s+[-–—]\s)"
    rf"|{_SENTENCE_START}(?:\*\*)?REGENERATE[:\s]*\(?(?P<count>[0-9]{{1,6}})\)?(?:\*\*)?(?:\.|(?=\s*$|\s*\n|\s+(?:{_HEADINGS})))",
    re.IGNORECASE,
)
Data = dict[str, Any]


def split_cell(text: str, game: Game, kind: str) -> list[Data]:
    """One entry for each keyword. Words that do not parse, or could not work on that kind, are kept as `manual`."""
    found = list(_KEYWORD.finditer(text))
    ends = [keyword.start() for keyword in found] + [len(text)]
    readings = [_without_keyword(text[: ends[0]], kind)]
    for keyword, end in zip(found, ends[1:], strict=True):
        words = text[keyword.end() : end]
        if keyword["count"]:
            readings += [_tried({"regenerate": int(keyword["count"])}, keyword[0]), _without_keyword(words, kind)]
        else:
            readings.append(_with_keyword(keyword, words))
    return [entry for reading in readings if (entry := next(_working(reading, game, kind), None))]


def _tidy(words: str) -> str:
    return " ".join(words.split())


def _tried(entry: Data, written: str) -> list[Data]:
    return [entry, {"manual": _tidy(written)}]


def _without_keyword(words: str, kind: str) -> list[Data]:
    """Such words are what a Wits does, or what an ITEM gives."""
    words = _tidy(words)
    return [*([{"do": words}, {"static": words}] * (kind == "wits")), {"manual": words}] if words else []


def _with_keyword(keyword: re.Match[str], words: str) -> list[Data]:
    key = _KEYS[_tidy(keyword["heading"]).upper()]
    values = [_tidy(words), [{"manual": _tidy(words)}]]
    entries = [{key: {"quick": True, "do": value} if keyword["quick"] else value} for value in values]
    return [entries[0], *_tried(entries[1], keyword[0] + words)]


def _working(readings: list[Data], game: Game, kind: str) -> Iterator[Data]:
    """Those of the readings, best first, that can be. The last is always plain `manual`."""
    # Whether a Wits is QUICK or an ITEM is in another cell. If the two disagree, `check` says so.
    bearer = Bearer(kind, quick=kind == "wits", item=kind == "wits")
    for data in readings[:-1]:
        try:
            entry = ENTRIES.read(data, Context(game))
        except ValidationError:
            continue
        if not any(entry_faults(entry, bearer)):
            yield data
    yield from readings[-1:]
