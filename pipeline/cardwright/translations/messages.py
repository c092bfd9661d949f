"""Every text of a game that is printed, and so needs translating."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.diagnostics import Problems
from cardwright.render.aid.file import read_aid
from cardwright.render.faces.renderer import FaceRenderer
from cardwright.render.faces.templates.binding import Binding
from cardwright.render.faces.templates.card_values import written
from cardwright.render.faces.templates.library import name_at
from cardwright.render.faces.templates.markup import fields_in, parse
from cardwright.translations.keywords import is_only_keywords

#: A context and a source text: gettext's `msgctxt` and `msgid`.
Key = tuple[str, str]
_SYMBOL = re.compile(r"\[([^\[\]]{1,40})\]")


@dataclass
class Message:
    context: str
    source: str
    #: The pieces that print it, by id, where it is a piece's own text.
    cards: dict[str, Card] = field(default_factory=dict)
    #: Where else it comes from, for the translator.
    note: str = ""

    @property
    def key(self) -> Key:
        return self.context, self.source


class Messages:
    """A game's messages, each once, in the order of its cards. Faults in templates and the aid are left to `check`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.by_key: dict[Key, Message] = {}
        self._bindings = FaceRenderer(game, Problems()).bindings()
        #: The folded names that some template draws as a symbol.
        self.symbols = {fold(name) for binding in self._bindings for name in binding.template.symbols}
        self._add("game", game.name, note="The game's name")
        self._add("game", " ".join((game.spec.notice or "").split()), note="The notice at the foot of each page")
        for name, reminder in game.keywords.reminders.items():
            self._add("keyword", name, note="One of the game's keywords")
            self._add("reminder", reminder, note=f"What {name} means")
        for card in game.cards:
            for face in filter(None, (card, card.back)):
                self._add_face(face, card)
        for binding in self._bindings:
            self._add_template(binding)
        self._add_aid()

    def __iter__(self) -> Iterator[Message]:
        return iter(self.by_key.values())

    def __len__(self) -> int:
        return len(self.by_key)

    def _add(self, context: str, source: str | None, card: Card | None = None, note: str = "") -> None:
        if source and self._has_words(source):
            message = self.by_key.setdefault((context, source), Message(context, source, note=note))
            if card:
                message.cards[card.id] = card

    def _has_words(self, text: str) -> bool:
        plain = _SYMBOL.sub(lambda found: "" if fold(found[1].partition(":")[0]) in self.symbols else found[0], text)
        return any(letter.isalpha() for letter in plain)

    def _add_face(self, face: Card, card: Card) -> None:
        self._add("name", face.name, card)
        for line in self.game.rules_lines(face):
            for context, part in (("keyword", line.keyword), ("effect", line.text)):
                if not is_only_keywords(self.game.keywords, part):
                    self._add(context, part, card if context == "effect" else None)
        self._add("text", face.text, card)
        self._add("flavor", face.flavor, card)

    def _add_template(self, binding: Binding) -> None:
        shown: dict[str, None] = {}
        for steps, element in binding.template.all_elements.items():
            name = name_at(steps)
            shown |= dict.fromkeys(filter(None, [element.for_each]))
            for paragraph in element.text or ():
                shown |= dict.fromkeys(fields_in(paragraph.text))
                if self._has_words("".join(part.text for part in parse(paragraph.text) if not part.is_field)):
                    file = binding.template.origin(*steps).place().file.name
                    self._add("template", paragraph.text, note=f"The element {name} of the template {file}")
        values = binding.facts
        names = [name for name in shown if name in values.readers and values.has_words(name)]
        for card in self.game.cards:
            for face in (card, card.back):
                if face and face.kind == binding.kind:
                    for name in names:
                        self._add_value(face, card, name, values.readers[name](face))

    def _add_value(self, face: Card, card: Card, name: str, value: Any) -> None:
        """What a template prints of a field, or of a summary of fields such as `tags`."""
        if isinstance(value, tuple):
            for item in value:
                self._add_value(face, card, name, item)
        elif isinstance(value, bool):
            self._add("term", written(value))
        elif isinstance(value, str) and not self._is_reference(face, value):
            fields = self.game.kinds[face.kind].fields
            free = next((key for key in fields if fields[key].type == "text" and face.fields[key] == value), None)
            if free:
                self._add("text", value, card)
            else:
                self._add("term", value, note=f"Printed as {name.replace('_', ' ')}" if name in fields else "")

    def _is_reference(self, face: Card, value: str) -> bool:
        fields = self.game.kinds[face.kind].fields
        names = (name for key, spec in fields.items() if spec.type == "references" for name in face.fields[key] or ())
        return any(card.name == value for name in names for card in self.game.candidates(name))

    def _add_aid(self) -> None:
        if aid := read_aid(self.game, Problems()):
            self._add("aid", aid.content.title, note="The title of the player aid")
            for section in aid.content.sections:
                self._add("aid", section.heading, note="A heading of the player aid")
                for line in section.lines:
                    self._add("aid", line, note=f"Under {section.heading}")
