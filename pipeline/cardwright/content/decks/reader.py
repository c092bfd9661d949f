"""Deck files, in YAML, plain text or XML."""

from pathlib import Path
from typing import Any

from cardwright.content.decks.decklist import MOST_COPIES, Line, known_line, split_line
from cardwright.content.decks.draft import DeckDraft
from cardwright.content.decks.text import read_text_deck
from cardwright.content.decks.xml import is_xml, read_xml_deck
from cardwright.content.discovery import DECK_ENDINGS, YAML_ENDINGS
from cardwright.content.formats.document import Document, Origin
from cardwright.content.formats.text_file import read_text
from cardwright.content.formats.yaml_reader import parse_yaml
from cardwright.content.game.languages import with_translated_names
from cardwright.content.model import Deck, Game
from cardwright.content.names import fold
from cardwright.content.schema.validation import validate
from cardwright.content.values import Format, Model, unknown
from cardwright.diagnostics import Place, Problems, UserError, listed


class DeckHeading(Model):
    """A deck: its name, then each of its sections."""

    name: str | None = None
    """The deck's name; by default, the file's."""
    format: Format = 1
    """The version of the file format: 1."""
    deck_format: str | None = None
    """The named format, from `deck.formats` in game.yaml, whose rules this deck follows."""


#: The keys of a YAML deck that are not sections.
DECK_KEYS = tuple(DeckHeading.model_fields)


def read_deck(game: Game, path: Path, problems: Problems) -> Deck | None:
    """The deck in a file, with any line that cannot be read reported; None if the file as a whole cannot be."""
    try:
        text = read_text(path, problems)
    except UserError as refusal:
        problems.add(refusal.diagnostic)
        return None
    return parse_deck(game, text, path, problems)


def parse_deck(game: Game, text: str, path: Path, problems: Problems) -> Deck | None:
    """As `read_deck`, for text from elsewhere. `path` names it in diagnostics."""
    draft = DeckDraft(with_translated_names(game), path, problems)
    try:
        if is_xml(text):
            read_xml_deck(draft, text)
        elif not _is_yaml(text, path):
            read_text_deck(draft, text)
        else:
            found = Problems()
            document = parse_yaml(text, path, found)
            problems.extend(found)
            if document is None:
                return None
            draft.whole = not found.errors  # a key that is given twice hides the first count
            _read_yaml_deck(draft, document)
    except UserError as refusal:
        problems.add(refusal.diagnostic)
        return None
    return draft.finish()


def find_format(game: Game, name: str, place: Place | None = None) -> str:
    """The declared spelling of a named format. Raises UserError."""
    formats = game.spec.deck.formats if game.spec.deck else {}
    found = next((known for known in formats if fold(known) == fold(name)), None)
    if found is None:
        fault = unknown("a deck format of this game", name, formats)
        hint = fault.hint or "it has none: name them under `deck.formats` in game.yaml"
        raise UserError("decklist/unknown-format", str(fault), place, hint)
    return found


def deck_schema(game: Game) -> dict[str, Any]:
    """A JSON Schema for editors. It leaves card names to `check`, so a new card does not make it stale."""
    scalar = ["string", "number", "boolean"]  # an editor's YAML reads `1984` as a number
    section = {
        "type": ["object", "array", "null", *scalar],
        "additionalProperties": {"type": ["integer", "string"], "minimum": 0, "maximum": MOST_COPIES},
        "items": {"type": [*scalar, "object"], "description": "`3 Name`, `3x Name`, `Name x3` or `Name`."},
    }
    keys = {
        key: {"type": [*scalar, "null"], "description": about["description"]}
        for key, about in DeckHeading.model_json_schema()["properties"].items()
    }
    keys["deck_format"]["examples"] = list(game.spec.deck.formats if game.spec.deck else ())
    for name, kinds in game.sections.items():
        about = f"Cards of kind {listed(kinds, 'or')}: a count for each name or id, or a list of lines."
        keys[name] = {"description": about, **section}
    # A section may be written in any letter case, so other keys cannot be refused here.
    return {"type": ["object", "null"], "properties": keys, "additionalProperties": section}


def _is_yaml(text: str, path: Path) -> bool:
    """By the file's ending; for standard input, by whether it is a mapping that holds a list or another mapping."""
    if (suffix := path.suffix.lower()) in DECK_ENDINGS:
        return suffix in YAML_ENDINGS
    document = parse_yaml(text, path, Problems())
    data = document.data if document else None
    return isinstance(data, dict) and any(isinstance(value, dict | list) for value in data.values())


def _read_yaml_deck(draft: DeckDraft, document: Document) -> None:
    data, origin = document.data or {}, document.origin
    if not isinstance(data, dict):
        hint = f"put the cards under `{next(iter(draft.game.sections))}:`, or give the file the ending .txt"
        raise UserError("decklist/unreadable", "a YAML deck is a mapping of sections", origin.place(), hint)
    _read_heading(draft, {key: data[key] for key in DECK_KEYS if key in data}, origin)
    for key, cards in data.items():
        if key in DECK_KEYS:
            continue
        place = origin.place(key, key=True)
        if section := draft.section_called(key):
            draft.head(section, place)
            if isinstance(cards, str) and (lines := document.written_lines(key)):  # a list pasted with no dashes
                for at in lines:
                    if not (text := (at.source or "")[(at.column or 1) - 1 :]).startswith(("#", "//")):
                        draft.add(split_line(draft.game, text), at, section)
            else:
                _read_section(draft, section, cards, origin.at(key))
        else:
            draft.unknown_section(key, place, ", with the cards indented under it", DECK_KEYS)


def _read_heading(draft: DeckDraft, data: dict[str, Any], origin: Origin) -> None:
    if isinstance(word := data.get("format"), str) and word[:1].isalpha():
        message = "`format` is the version of the file format, which is 1"
        raise UserError("decklist/unknown-format", message, origin.place("format"), f"write `deck_format: {word}`")
    if heading := validate(DeckHeading, data, origin, draft.problems, "decklist"):
        draft.name = heading.name or draft.name
        if heading.deck_format is not None:
            draft.deck_format = find_format(draft.game, heading.deck_format, origin.place("deck_format"))


def _read_section(draft: DeckDraft, section: str, cards: Any, origin: Origin) -> None:
    if isinstance(cards, dict):
        for name, count in cards.items():
            _read_counted(draft, section, name, count, origin)
    elif isinstance(cards, list):
        for index, item in enumerate(cards):
            _read_item(draft, section, item, origin.at(index))
    elif cards:
        for line in filter(str.strip, cards.split("\n")):
            _read_item(draft, section, line, origin)


def _read_item(draft: DeckDraft, section: str, item: Any, origin: Origin) -> None:
    if isinstance(item, str) and item.strip():
        draft.add(split_line(draft.game, item), origin.place(), section)
    elif isinstance(item, dict):
        for name, count in item.items():
            _read_counted(draft, section, name, count, origin)
    else:
        hint = "write a count and a name, as in `- 3 Name`, in quotes if it has brackets or a `#`"
        draft.lose(UserError("decklist/unreadable", "this is not a line of a deck", origin.place(), hint))


def _read_counted(draft: DeckDraft, section: str, name: str, count: Any, origin: Origin) -> None:
    place = origin.place(name, key=True)
    if not isinstance(count, str):
        draft.lose(UserError("decklist/bad-count", f"`{name}` needs a number of copies", place, f"write `{name}: 1`"))
    elif not count.isdecimal() and (line := known_line(draft.game, f"{name}: {count}")) and line.copies != count:
        draft.add(line, place, section)  # YAML takes `- 2 Ada: the Bold` for a mapping, just as it does `- Ada: 2`
    else:
        draft.add(Line(name, count.strip()), place, section, origin.place(name))
