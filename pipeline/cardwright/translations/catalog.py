"""One language's entries, set against the game as it now is."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property

from cardwright.content.formats.po_file import Entry, read_po
from cardwright.content.game.languages import card_context, po_file
from cardwright.diagnostics import Problems
from cardwright.translations.messages import Key, Message, Messages

#: How alike two texts must be for one to pass for an edit of the other, where no card ties them together.
_ALIKE = 0.6
_MOST_COMPARISONS = 20_000


def reference(card_id: str) -> str:
    """An id as a PO file's references can hold it."""
    return re.sub(r"[\s:]", "_", card_id)


def is_done(entry: Entry | None) -> bool:
    return entry is not None and bool(entry.text.strip()) and not entry.fuzzy and not entry.obsolete


class Catalog:
    def __init__(self, messages: Messages, language: str, problems: Problems) -> None:
        self.messages, self.language = messages, language
        self.file = po_file(messages.game.folder, language)
        #: False if a file could not be read.
        self.whole = True
        #: The entries of the game's own file, and the finished ones of the games that it extends.
        self.entries: list[Entry] = []
        self.inherited: dict[Key, Entry] = {}
        for folder in reversed(messages.game.folders):
            file = po_file(folder, language)
            entries = read_po(file, problems) if file else []
            self.whole &= entries is not None
            if folder == messages.game.folder:
                self.entries = entries or []
            else:
                self.inherited |= {(entry.context, entry.source): entry for entry in entries or () if is_done(entry)}
        self.own = {(entry.context, entry.source): entry for entry in self.entries if not entry.obsolete}
        self._comparisons = 0

    def find(self, key: Key, card_id: str | None = None) -> Entry | None:
        """The finished translation of a message: that for this card alone, else the one for all."""
        for wanted in ((card_context(key[0], card_id), key[1]), key) if card_id else (key,):
            if is_done(own := self.own.get(wanted)):
                return own
            if wanted in self.inherited:
                return self.inherited[wanted]
        return None

    def translations(self, message: Message) -> Iterator[Entry | None]:
        """What each of the cards that have this message prints."""
        return (self.find(message.key, card_id) for card_id in message.cards or [""])

    def is_translated(self, message: Message) -> bool:
        return all(self.translations(message))

    def former(self, message: Message) -> Entry | None:
        """The entry for what this message said before it was edited, if there is one."""
        if message.key in self.own:
            return None
        tied = [
            entry for card_id in message.cards for entry in self._left.get((message.context, reference(card_id)), ())
        ]
        loose = [] if tied else self._unused.get(message.context, [])
        self._comparisons += len(loose)
        if self._comparisons > _MOST_COMPARISONS:
            loose = []
        scored = [(_likeness(entry.source, message.source), entry) for entry in tied or loose]
        score, entry = max(scored, key=lambda pair: pair[0], default=(0, None))
        return entry if tied or score >= _ALIKE else None

    @cached_property
    def _left(self) -> dict[tuple[str, str], list[Entry]]:
        """The translated entries that a card had, and has no longer, by context and card."""
        left: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        for context, entry, message in self._translated():
            for card in set(entry.references).difference(map(reference, message.cards if message else ())):
                left[context, card].append(entry)
        return left

    @cached_property
    def _unused(self) -> dict[str, list[Entry]]:
        """The translated entries whose source is gone, by context."""
        unused: dict[str, list[Entry]] = defaultdict(list)
        for context, entry, message in self._translated():
            if message is None:
                unused[context].append(entry)
        return unused

    def _translated(self) -> Iterator[tuple[str, Entry, Message | None]]:
        for entry in self.own.values():
            if entry.source and entry.text.strip():
                context = entry.context.partition(":")[0]
                yield context, entry, self.messages.by_key.get((context, entry.source))


def _likeness(a: str, b: str) -> float:
    """By words, which is quick; a text of few words is compared by its letters."""
    words = a.split()[:200], b.split()[:200]
    return (SequenceMatcher(None, *words) if len(words[0]) > 3 else SequenceMatcher(None, a[:60], b[:60])).ratio()
