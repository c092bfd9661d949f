"""Decks in XML, as Magic Online and Lackey (.dek), Cockatrice (.cod) and OCTGN (.o8d) save them."""

import re
from dataclasses import dataclass
from xml.parsers import expat

from cardwright.content.decks.decklist import LONGEST_LINE, Line
from cardwright.content.decks.draft import DeckDraft
from cardwright.content.decks.headers import Header, header_called
from cardwright.content.decks.printings import known_reference
from cardwright.diagnostics import Place, UserError

_START = re.compile(r"\s*<(?:\?xml|!|deck\b|cockatrice_deck\b)", re.IGNORECASE)
_SECTIONS = ("zone", "section", "superzone")
_CARDS = ("card", "cards")
_COUNTS = ("quantity", "number", "qty")
_EXPORT = "save it again from the deck builder, or export it as plain text"


def is_xml(text: str) -> bool:
    return bool(_START.match(text))


def read_xml_deck(draft: DeckDraft, text: str) -> None:
    """Raises UserError."""
    _Reader(draft, text).read()


@dataclass
class _Card:
    name: str
    copies: str
    place: Place


class _Reader:
    def __init__(self, draft: DeckDraft, text: str) -> None:
        self._draft, self._text, self._lines = draft, text, text.split("\n")
        self._parser = expat.ParserCreate()
        self._tag, self._title = "", ""
        self._under, self._header_place = Header("deck", ""), Place(draft.path)
        self._card: _Card | None = None

    def read(self) -> None:
        parser = self._parser
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._words, self._refuse_doctype
        try:
            parser.Parse(self._text, True)
        except expat.ExpatError as error:
            message = f"this deck is XML that cannot be read: {expat.ErrorString(error.code)}"
            raise UserError("decklist/unreadable", message, self._place(), _EXPORT) from None
        self._draft.name = self._title.strip() or self._draft.name

    def _place(self) -> Place:
        line = min(self._parser.CurrentLineNumber, len(self._lines))
        return Place(self._draft.path, line, self._parser.CurrentColumnNumber + 1, 1, self._lines[line - 1])

    def _refuse_doctype(self, *_: object) -> None:
        """Its entities could grow without end, and no deck builder writes one."""
        raise UserError("decklist/unreadable", "a deck in XML may not have a DOCTYPE", self._place(), _EXPORT)

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag, about = tag.lower(), {key.lower(): value for key, value in attributes.items()}
        if self._tag in _SECTIONS:
            self._start(about.get("name", "deck"))
        elif self._tag in _CARDS:
            if "sideboard" in about:
                self._start("sideboard" if about["sideboard"].lower() == "true" else "deck")
            copies = next((about[key] for key in _COUNTS if key in about), "1")
            self._card = _Card(about.get("name", ""), copies.strip(), self._place())

    def _start(self, name: str) -> None:
        self._under, self._header_place = header_called(self._draft.game, name), self._place()

    def _words(self, words: str) -> None:
        if self._card and self._tag in (*_CARDS, "name"):
            self._card.name += words
        elif self._tag == "deckname":
            self._title += words

    def _close(self, tag: str) -> None:
        draft, card, self._tag = self._draft, self._card, ""
        if card and tag.lower() in _CARDS:
            name, self._card = card.name.strip()[:LONGEST_LINE], None
            if self._under.sort == "section":
                draft.head(self._under.name, self._header_place)
            elif self._under.sort == "unknown":
                draft.unknown_section(self._under.name, self._header_place, "")
            line = Line((name and known_reference(draft.game, name, loosely=True)) or name, card.copies)
            draft.add_under(self._under, self._header_place, line, card.place)
