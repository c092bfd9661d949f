"""Translations that come by card and field, as in a sheet's column `Name (fr)`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardwright.content.model import Card
from cardwright.diagnostics import Place, Problems, counted
from cardwright.translations.keywords import is_only_keywords
from cardwright.translations.messages import Key, Messages


class Cell(NamedTuple):
    card_id: str
    #: `name`, `text`, `flavor`, `effects`, `kind` or one of the card's fields; after `back.` for its other face.
    field: str
    #: For `effects`, a line for each printed line. For a list, its words in order, with commas between.
    text: str
    place: Place | None = None


class _UnusableError(Exception):
    """Why a cell cannot be matched to its source, and what to do."""


def given_texts(messages: Messages, cells: Iterable[Cell], problems: Problems) -> dict[Key, dict[str, str]]:
    """For each message, its translation by card. A cell that cannot be used is a warning."""
    cards = {card.id: card for card in messages.game.cards}
    given: dict[Key, dict[str, str]] = {}
    for cell in cells:
        if not cell.text.strip() or cell.card_id not in cards:  # a card with errors has been reported
            continue
        try:
            for key, text in list(_pairs(messages, cards[cell.card_id], cell.field, cell.text.strip())):
                if key in messages.by_key:
                    first = next(iter(given.setdefault(key, {}).values()), text)
                    if first != text and not messages.by_key[key].cards:
                        raise _UnusableError(f"`{key[1]}` is `{first}` in an earlier row", "use one word throughout")
                    given[key][cell.card_id] = text
                elif key[1] != text:
                    raise _UnusableError(f"no template prints `{key[1]}` as words", "leave the cell empty")
        except _UnusableError as error:
            cause, hint = error.args
            message = f"the translated `{cell.field}` of `{cards[cell.card_id].name}` is not used: {cause}"
            problems.warning("translation/unused-cell", message, cell.place, hint)
    return given


def _pairs(messages: Messages, card: Card, field: str, text: str) -> Iterator[tuple[Key, str]]:
    if field.startswith("back.") and card.back:
        card, field = card.back, field.removeprefix("back.")
    spec, value = messages.game.kinds[card.kind].fields.get(field), card.value(field)
    if field == "effects" and not spec:
        yield from _effect_pairs(messages, card, text)
    elif field == "kind":
        spellings = (value, (value[:1].upper() + value[1:]).replace("_", " "))
        yield from ((("term", word), text) for word in spellings if ("term", word) in messages.by_key)
    elif not value or not isinstance(value, str | tuple):
        raise _UnusableError("the card has no such words in the source language", "fill in the source as well")
    elif isinstance(value, tuple):
        words = _as_many(re.split(r"[,;、，\n]", text), len(value), "word")
        yield from ((("term", source), word) for source, word in zip(value, words, strict=True))
    else:
        yield (field if not spec else "text" if spec.type == "text" else "term", value), text


def _effect_pairs(messages: Messages, card: Card, text: str) -> Iterator[tuple[Key, str]]:
    lines = messages.game.rules_lines(card)
    for line, words in zip(lines, _as_many(text.splitlines(), len(lines), "line"), strict=True):
        if is_only_keywords(messages.game.keywords, str(line)):
            continue  # the game's own keywords have one entry for all cards
        if line.keyword and line.text:
            parts = _as_many(re.split("[:：]", words, maxsplit=1), 2, f"part around the colon of `{line.keyword}:`")
            yield from zip((("keyword", line.keyword), ("effect", line.text)), parts, strict=True)
        else:
            yield ("keyword", line.keyword) if line.keyword else ("effect", line.text), words


def _as_many(parts: list[str], wanted: int, noun: str) -> list[str]:
    parts = [part.strip() for part in parts if part.strip()]
    if len(parts) != wanted:
        cause = f"it has {counted(len(parts), noun)}, and its source has {wanted}"
        raise _UnusableError(cause, "give one for each, in the same order")
    return parts
