"""A game as it is printed in another language."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from cardwright.content.formats.document import Origin, Patchwork, Steps
from cardwright.content.formats.po_file import Entry
from cardwright.content.game.languages import FOLDER, languages
from cardwright.content.model import Card, Deck, Game, RulesLine, Translated
from cardwright.content.names import language_code
from cardwright.diagnostics import Place, Problems, UserError, listed
from cardwright.files import follow_links, typed
from cardwright.translations.catalog import Catalog
from cardwright.translations.checks import review
from cardwright.translations.keywords import is_only_keywords, with_keywords_translated
from cardwright.translations.messages import Key, Messages


@dataclass(frozen=True, eq=False, kw_only=True)
class Edition(Game):
    """For printing and exporting only: read and check decks against `source`, and then pass them through `deck`.

    Its cards have translated names, flavor and text, in fields too. Kinds and terms keep the source's words, and are
    translated as they are printed.
    """

    source: Game
    #: This edition's card for each of the source's.
    counterparts: Mapping[Card, Card]
    lines: Mapping[Card, tuple[RulesLine, ...]]
    words: Mapping[Key, str]

    @property
    def folder(self) -> Path:
        return self.source.folder

    def rules_lines(self, card: Card) -> tuple[RulesLine, ...]:
        return self.lines[card]

    def candidates(self, reference: str) -> tuple[Card, ...]:
        found = self.source.candidates(reference)
        return tuple(self.counterparts[card] for card in found) or super().candidates(reference)

    def translate(self, context: str, text: str) -> str:
        return self.words.get((context, text), text)

    def deck(self, deck: Deck) -> Deck:
        entries = (replace(entry, card=entry.card and self.counterparts[entry.card]) for entry in deck.entries)
        return replace(deck, entries=tuple(entries))


def translated(game: Game, language: str, problems: Problems) -> Edition:
    """Whatever is missing, outdated or wrong is reported, and stays in the source language.

    Raises UserError if the game has no such translation.
    """
    code = language_code(language)
    if code is None or code not in languages(game):
        known = listed((f"`{each}`" for each in languages(game)), "or")
        start = f"start one with `cardwright translate {typed(game.folder)} {code or 'CODE'}`"
        message = f"{game.name} has no translation `{language}`"
        raise UserError("translation/unknown-language", message, hint=f"use {known}, or {start}" if known else start)
    return _Translator(Catalog(Messages(game), code, problems), problems).edition()


def translated_like(game: Game, other: Game) -> Game:
    """An earlier version of a game in the language of a later one, as far as it had been translated by then."""
    return (
        translated(game, other.language, Problems()) if other.language and other.language in languages(game) else game
    )


@dataclass(frozen=True)
class _InPoFile:
    """So that a fault in a translated text, such as an overflow, is shown where that text is written."""

    place: Place

    def locate(self, steps: Steps, key: bool, offset: int | None, length: int) -> Place:
        return self.place


class _Translator:
    def __init__(self, catalog: Catalog, problems: Problems) -> None:
        self._catalog, self._game = catalog, catalog.messages.game
        self._rejected = review(catalog, problems).rejected
        self._lines: dict[Card, tuple[RulesLine, ...]] = {}

    def edition(self) -> Edition:
        game = self._game
        counterparts = {card: self._card(card, card.id) for card in game.cards}
        words = {message.key: self._text(message.key) for message in self._catalog.messages}
        notice = game.spec.notice and self._text(("game", " ".join(game.spec.notice.split())))
        changes: dict[str, Any] = {
            "spec": game.spec.model_copy(update={"name": self._text(("game", game.name)), "notice": notice}),
            "folders": tuple(self._folders()),
            "cards": tuple(counterparts.values()),
            "language": self._catalog.language,
        }
        kept = {field.name: getattr(game, field.name) for field in fields(Game) if field.init}
        return Edition(**kept | changes, source=game, counterparts=counterparts, lines=self._lines, words=words)

    def _folders(self) -> Iterator[Path]:
        """A picture, font or template under `translations/fr/` takes the place of the game's own."""
        for folder in self._game.folders:
            found = (folder / FOLDER).iterdir() if (folder / FOLDER).is_dir() else ()
            for own in sorted(path for path in found if language_code(path.name) == self._catalog.language):
                if follow_links(own).is_dir():
                    yield own
            yield folder

    def _entry(self, key: Key, card_id: str | None = None) -> Entry | None:
        entry = self._catalog.find(key, card_id)
        return None if id(entry) in self._rejected else entry

    def _text(self, key: Key, card_id: str | None = None) -> str:
        entry = self._entry(key, card_id)
        return entry.text.strip() if entry else key[1]

    def _words(self, key: Key, card_id: str) -> str:
        return Translated.of(key[1], self._text(key, card_id))

    def _card(self, card: Card, card_id: str) -> Card:
        lines = self._game.rules_lines(card)
        keys = {name: (name, getattr(card, name) or "") for name in ("name", "text", "flavor")}
        specs = self._game.kinds[card.kind].fields
        free = [name for name, value in card.fields.items() if value and specs[name].type == "text"]
        keys |= {name: ("text", card.fields[name]) for name in free}
        if lines:
            keys["effects"] = "effect", max((line.text for line in lines), key=len)
        entries = {name: self._entry(key, card_id) for name, key in keys.items()}
        places: dict[Steps, Origin] = {
            (name,): Origin(_InPoFile(entry.place)) for name, entry in entries.items() if entry and entry.place
        }
        result = replace(
            card,
            name=self._words(keys["name"], card_id),
            text=card.text and self._words(keys["text"], card_id),
            flavor=card.flavor and self._words(keys["flavor"], card_id),
            fields={**card.fields, **{name: self._words(keys[name], card_id) for name in free}},
            back=card.back and self._card(card.back, card_id),
            origin=Origin(Patchwork({(): card.origin} | places)),
        )
        self._lines[result] = tuple(self._line(line, card_id) for line in lines)
        return result

    def _line(self, line: RulesLine, card_id: str) -> RulesLine:
        keyword, text = self._part("keyword", line.keyword, card_id), self._part("effect", line.text, card_id)
        if keyword and text and self._catalog.language.partition("_")[0] == "fr":
            keyword += "\xa0"  # French sets a space before the colon
        return line._replace(keyword=keyword, text=text)

    def _part(self, context: str, text: str, card_id: str) -> str:
        keywords = self._game.keywords
        if is_only_keywords(keywords, text):
            return with_keywords_translated(keywords, text, lambda pattern: self._text(("keyword", pattern)))
        return self._text((context, text), card_id)
