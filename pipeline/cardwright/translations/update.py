"""A PO file brought up to date with its game. No translation is ever dropped from it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardwright.content.formats.po_file import Entry, po_text
from cardwright.content.game.languages import FOLDER, card_context
from cardwright.content.model import Game
from cardwright.diagnostics import Problems, listed
from cardwright.translations.catalog import Catalog, reference
from cardwright.translations.cells import Cell, given_texts
from cardwright.translations.messages import Key, Message, Messages

_FORMAT = {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}


class PoFile(NamedTuple):
    path: Path
    text: str


def merged(game: Game, language: str, problems: Problems, cells: Iterable[Cell] = ()) -> PoFile | None:
    """What a language's file should now hold, with the translations in `cells` laid over it. Nothing is written.

    `language` is as `language_code` spells it. None if the present file has errors, which are reported.
    """
    catalog = Catalog(Messages(game), language, problems)
    if not catalog.whole:
        return None
    given = given_texts(catalog.messages, cells, problems)
    retired = {(entry.context, entry.source): entry for entry in catalog.entries if entry.obsolete}
    entries: dict[Key, Entry] = {("", ""): _header(catalog)}
    for message in catalog.messages:
        if message.key in catalog.own or message.key in given or message.key not in catalog.inherited:
            found = _entries(catalog, message, given.get(message.key, {}), retired)
            entries |= {(entry.context, entry.source): entry for entry in found}
    unused = {key: entry for key, entry in (retired | catalog.own).items() if key not in entries}
    kept = [replace(entry, obsolete=True, notes=[], references=[]) for entry in unused.values() if entry.text.strip()]
    return PoFile(catalog.file or game.folder / FOLDER / f"{language}.po", po_text([*entries.values(), *kept]))


def _header(catalog: Catalog) -> Entry:
    """What an editor has added stays. We add no date, so that the same game gives the same file."""
    header = catalog.own.get(("", "")) or Entry()
    lines = (line.partition(":") for line in header.text.split("\n") if line)
    values = {"Project-Id-Version": " ".join(catalog.messages.game.name.split()), "Language": catalog.language}
    values |= {key: value.strip() for key, _, value in lines} | _FORMAT
    return replace(header, text="".join(f"{key}: {value}\n" for key, value in values.items()))


def _entries(catalog: Catalog, message: Message, given: dict[str, str], retired: dict[Key, Entry]) -> list[Entry]:
    """The entry that all the message's cards share, and then those for single cards. `given` is by card."""
    shared = catalog.own.get(message.key) or retired.get(message.key) or _new_entry(catalog, message)
    if given and shared.text not in given.values():
        shared = _rewritten(shared, next(iter(given.values())))
    names = listed(dict.fromkeys(card.name for card in message.cards.values()), most=3)
    note = message.note or (f"On {names}" if names and message.context != "name" else "")
    references = list(map(reference, message.cards))
    entries = [replace(shared, obsolete=False, notes=[note] if note else [], references=references)]
    for card_id, card in message.cards.items():
        key = card_context(message.context, card_id), message.source
        own, text = catalog.own.get(key), given.get(card_id)
        if text and (own or text != shared.text):
            own = own if own and own.text == text else _rewritten(own or Entry(*key), text)
        if own:
            entries.append(replace(own, notes=[f"On {card.name} alone"], references=[reference(card_id)]))
    return entries


def _new_entry(catalog: Catalog, message: Message) -> Entry:
    """An edited text starts from its old translation. A sheet that still holds that one does not make it current."""
    former = catalog.former(message)
    if former is None:
        return Entry(*message.key)
    return Entry(*message.key, former.text, flags=["fuzzy"], previous=former.previous or former.source)


def _rewritten(entry: Entry, text: str) -> Entry:
    return replace(entry, text=text, flags=[flag for flag in entry.flags if flag != "fuzzy"], previous=None)
