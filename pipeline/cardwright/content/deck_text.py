"""A decklist in plain text: lines of cards, headers and comments."""

import re

from cardwright.content.deck_draft import DeckDraft
from cardwright.content.decklist import known_line, split_line, strip_comment
from cardwright.content.names import fold
from cardwright.diagnostics import Place

_LONGEST_HEADER = 100
# Chat programs and web pages put these around what is copied, and joining two files leaves the last.
_UNSEEN = "\u200b\u200e\u200f\u2060\u202a\u202c\ufeff"
_HEADER = re.compile(r"(?P<name>.+?)(?P<mark>(?:\s*(?::|\(\d+(?: cards?)?\)))*)", re.IGNORECASE)
_NOUN = re.compile(r"\s+(?:deck|cards?)$", re.IGNORECASE)


def read_text_deck(draft: DeckDraft, text: str) -> None:
    reader = _Reader(draft)
    for number, source in enumerate(text.split("\n"), 1):
        if words := source.strip().strip(_UNSEEN).strip():
            column = source.index(words) + 1
            reader.read(words, Place(draft.path, number, column, len(strip_comment(words) or words), source))


class _Reader:
    def __init__(self, draft: DeckDraft) -> None:
        self.draft = draft
        #: None while each card's kind decides.
        self.section: str | None = None
        self.under_unknown_header = False

    def read(self, text: str, place: Place) -> None:
        game = self.draft.game
        if text.startswith(("#", "//")) and not game.candidates(text):
            if text.startswith("//"):
                self._header(text[2:].strip(), place, may_be_comment=True)
            return
        line = known_line(game, text)
        # Where a card shares its name with a section, `Life` is the card, and `Life (3)` the header.
        if (line is None or strip_comment(text).endswith(")")) and self._header(text, place, is_card=line is not None):
            return
        line = line or split_line(game, text)
        if self.under_unknown_header:
            self.draft.look_up(line.reference, place)
        else:
            self.draft.add(line, place, self.section)

    def _header(self, text: str, place: Place, *, may_be_comment: bool = False, is_card: bool = False) -> bool:
        """Start a section if this line is a header, and say whether it was."""
        text = strip_comment(text)
        header = _HEADER.fullmatch(text) if len(text) <= _LONGEST_HEADER else None
        if not header:
            return False
        name = header["name"]
        if section := self.draft.section_called(name) or self.draft.section_called(_NOUN.sub("", name)):
            self.draft.head(section, place)
        elif may_be_comment or is_card:
            return False
        elif fold(name) != "deck":  # deck builders start their exports with that word
            if not header["mark"] or name[0].isdecimal():
                return False
            self.draft.unknown_section(name, place, ", or start the line with `#` to make it a comment")
        self.section, self.under_unknown_header = section, not section and fold(name) != "deck"
        return True
