"""The changes as Markdown, to paste into a pull request or a message."""

import re
from collections.abc import Iterable, Iterator

from cardwright.changelog.cards import CardChange, Difference
from cardwright.changelog.log import Changelog
from cardwright.diagnostics import listed
from cardwright.diagnostics.text import printable

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$]")
#: Where GitHub would see a mention, an issue's number, an address or an emoji. No backslash stops those.
_LINKS = re.compile(r"(?<=[@#])(?=\w)|(?<=:)(?=//|\w+:)|(?<=www)(?=\.)")
_MOST_NAMED = 40


def as_markdown(log: Changelog) -> str:
    return "\n\n".join(_blocks(log)) + "\n"


def _blocks(log: Changelog) -> Iterator[str]:
    yield f"## {_plain(log.title)}"
    yield log.summary
    if log.decks:
        yield "### Decks"
        yield "\n".join(_deck_lines(log))
    if log.settings:
        yield "### Rules"
        yield _table(["Rule", "Before", "After"], map(_cells, log.settings))
    if log.changed:
        yield "### Changed cards"
        rows = (
            [_name(change) if index == 0 else "", *_cells(value)]
            for change in log.changed
            for index, value in enumerate(change.values)
        )
        yield _table(["Card", "What", "Before", "After"], rows)
    if log.added:
        yield "### New cards"
        yield _table(["Card", "Values"], ([_name(change), _new_values(change)] for change in log.added))
    for heading, changes in (("Removed cards", log.removed), ("Cards with a new look", log.redrawn)):
        if changes:
            yield f"### {heading}"
            yield listed(map(_name, changes), most=_MOST_NAMED if changes is log.redrawn else len(changes))


def _deck_lines(log: Changelog) -> Iterator[str]:
    for deck in log.decks:
        edits = f": {_plain(', '.join(deck.edits))}" if deck.edits else ""
        yield f"- **{_plain(deck.name)}** ({_plain(deck.file)}), {deck.status}{edits}"
        start = "In the earlier list" if deck.status == "needs rebuilding" else "Fault"
        yield from (f"  - {start}: {_plain(fault.replace('`', ''))}" for fault in deck.faults)


def _name(change: CardChange) -> str:
    return f"**{_plain(change.card.name)}** ({_plain(change.card.id)})"


def _new_values(change: CardChange) -> str:
    values = (value for value in change.values if value.what not in ("name", "id"))
    return "<br>".join(f"{_plain(value.what)}: {_plain(value.after)}" for value in values)


def _cells(value: Difference) -> list[str]:
    return [_plain(text) or "—" for text in value]


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


def _plain(text: str) -> str:
    """A designer's words, unable to become markup, a link or a mention."""
    lines = (_LINKS.sub("\u200b", _MARKUP.sub(r"\\\g<0>", printable(line))) for line in text.splitlines())
    return "<br>".join(lines)
