"""Right-to-left text, by Unicode's bidirectional algorithm (UAX 9)."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any

from cardwright.render.faces.text.words import InlineSymbol, Run, Word

_RIGHT_TO_LEFT_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
#: python-bidi's steps know no isolates, and embeddings are the nearest thing.
_ISOLATES = {"LRI": "LRE", "RLI": "RLE", "FSI": "LRE", "PDI": "PDF"}
_BRACKETS = {")": "(", "]": "[", "}": "{"}
_DEEPEST_BRACKETS = 63
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def with_directions(words: Sequence[Word], language: str | None) -> tuple[list[Word], bool]:
    """A paragraph's words, each run shaped in its own direction; and whether it starts at the right."""
    text = "".join([word.text for word in words])
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    is_right_to_left = (language or "").partition("_")[0] in _RIGHT_TO_LEFT_LANGUAGES or next(strong, "L") != "L"
    levels = iter(embedding_levels(text, int(is_right_to_left)))
    directed = [word.with_runs([part for run in word.runs for part in _by_level(run, levels)]) for word in words]
    return directed, is_right_to_left


def _by_level(run: Run, levels: Iterator[int]) -> Iterator[Run]:
    """Spaces get runs of their own, so that one at the end of a line can be left out."""
    if isinstance(run.content, InlineSymbol):
        yield run._replace(level=next(levels))
        return
    letters = zip(run.text, list(islice(levels, len(run.text))), strict=True)
    for (level, _), stretch in groupby(letters, key=lambda letter: (letter[1], letter[0] == " ")):
        yield from run.style.runs("".join(letter for letter, _ in stretch), level)


def embedding_levels(text: str, base: int) -> list[int]:
    from bidi import algorithm

    kinds = (unicodedata.bidirectional(letter) or "L" for letter in text)
    letters = [
        {"ch": letter, "level": base, "type": _ISOLATES.get(kind, kind), "orig": kind}
        for letter, kind in zip(text, kinds, strict=True)
    ]
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base], "chars": letters}
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    _resolve_brackets(storage["chars"], base)
    algorithm.resolve_neutral_types(storage, False)
    for letter in storage["chars"]:  # rules I1 and I2
        kind, is_odd = letter["type"], letter["level"] % 2
        letter["level"] += (kind in ("L", "EN", "AN")) if is_odd else {"R": 1, "EN": 2, "AN": 2}.get(kind, 0)
    # Joiners and the like were left out above, and must stay with the letter before them.
    kept = {id(letter) for letter in storage["chars"]}
    levels: list[Any] = []
    for letter in letters:
        levels.append(letter["level"] if id(letter) in kept or not levels else levels[-1])
    return levels


def _resolve_brackets(letters: list[dict[str, Any]], base: int) -> None:
    """Rule N0, which python-bidi's steps lack: both brackets of a pair go the same way."""
    pairs, opened = [], list[int]()
    for at, letter in enumerate(letters):
        if letter["ch"] in _BRACKETS.values():
            if len(opened) == _DEEPEST_BRACKETS:
                break
            opened.append(at)
        elif letter["ch"] in _BRACKETS:
            partner = next((start for start in opened[::-1] if letters[start]["ch"] == _BRACKETS[letter["ch"]]), None)
            if partner is not None:
                pairs.append((partner, at))
                del opened[opened.index(partner) :]
    for start, end in sorted(pairs):
        own = "LR"[letters[start]["level"] % 2]
        if inside := {_STRONG[each["type"]] for each in letters[start:end] if each["type"] in _STRONG}:
            before = (
                _STRONG[each["type"]]
                for each in map(letters.__getitem__, range(start - 1, -1, -1))
                if each["type"] in _STRONG
            )
            letters[start]["type"] = letters[end]["type"] = own if own in inside else next(before, "LR"[base])


def left_to_right(runs: Sequence[Run]) -> list[Run]:
    """The runs of a line, in the order that they are seen (rule L2)."""
    ordered = list(runs[:-1] if runs[-1].text == " " else runs)
    for level in range(max([run.level for run in runs]), 0, -1):
        groups = ((is_deep, list(group)) for is_deep, group in groupby(ordered, key=lambda run: run.level >= level))
        ordered = [run for is_deep, group in groups for run in (group[::-1] if is_deep else group)]
    return ordered
