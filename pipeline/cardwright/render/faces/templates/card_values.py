"""What a template can read of a card, and the conditions and choices that depend on it."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any

from cardwright.content.game.game_file import SIZES
from cardwright.content.model import Card, Game, Translated
from cardwright.content.names import fold
from cardwright.render.faces.templates.choices import Choice, Condition, Test
from cardwright.render.faces.templates.model import ART_FOCUS, Styled

Values = Mapping[str, Any]
Reader = Callable[[Card], Any]
_KEYS = ("name", "kind", "id", "quantity", "art", "icon", "flavor", "text")
_STATS = 4
#: In characters, on a standard card: a badge's number and its label, and the line of tags.
_LONGEST_STAT, _LONGEST_LABEL, _LONGEST_TAGS = 5, 12, 48


class CardValues:
    """The values of one kind's cards, by name. `shown` names those that the template's text prints.

    A game's field hides a built-in value of the same name, except from a template that is `bundled`.
    """

    def __init__(self, game: Game, kind: str, shown: Collection[str], bundled: bool = False) -> None:
        self._game, self._fields = game, game.kinds[kind].fields
        self.emphasis = game.kinds[kind].emphasis
        #: The values that may be named in a card's own words.
        self.placeholders = ("name", *self._fields) if game.kinds[kind].placeholders else ()
        kind_label = _spaced(kind) if len(game.kinds) > 1 else None
        built_in: dict[str, Reader] = {key: attrgetter(key) for key in _KEYS}
        built_in |= {"game": lambda _: game.name, "rules": game.rules_lines, "token": lambda card: _token(card, None)}
        built_in |= {"kind_label": lambda card: _token(card, kind_label) or kind_label}
        built_in |= {"number": lambda card: self._numbering.get(card.id), "total": lambda _: len(self._numbering)}
        built_in |= {"version": lambda _: game.spec.version}
        built_in |= {"tags": self._tags_of, "other_fields": self._other_fields}
        for index in range(_STATS):
            built_in[f"stat_{index + 1}"] = self._stat(index, lambda card, name: card.fields[name])
            built_in[f"stat_{index + 1}_label"] = self._stat(index, lambda _, name: self._label(name))
        self._named = {name: spec for name, spec in self._fields.items() if not (bundled and name in built_in)}
        self.readers = built_in | {name: self._field(name) for name in self._named}

        summaries = set(shown) - set(self._named)
        self._shows_tags = "tags" in summaries
        self._shown_stats = [index for index in range(_STATS) if f"stat_{index + 1}" in summaries]
        named = self._named.keys() & {*shown, ART_FOCUS}
        self._unshown = [name for name, spec in self._fields.items() if spec.printed and name not in named]
        self._room = min(1, max(0.67, min(game.kinds[kind].size) / SIZES["standard"][0]))
        numbers = self._of_type("integer", "number")
        self._numbers = [name for name in numbers if len(self._label(name)) <= _LONGEST_LABEL * self._room]
        self._tags = [*filter(self._needs_no_label, self._of_type("choice", "list")), *self._of_type("boolean")]

    @cached_property
    def _numbering(self) -> dict[str, int]:
        printed = (card for card in self._game.cards if self._game.kinds[card.kind].printed)
        return {card.id: number for number, card in enumerate(printed, 1)}

    @property
    def digits(self) -> int:
        """How many the highest card number has."""
        return len(str(len(self._numbering)))

    def is_free_text(self, name: str) -> bool:
        """Whether the value is words that a card's author typed."""
        return self._named[name].type == "text" if name in self._named else name in ("name", "text", "flavor")

    def is_field(self, name: str) -> bool:
        """Whether the name means one of the game's own fields, and not something built in."""
        return name in self._named

    def has_words(self, name: str) -> bool:
        """Whether a value may hold terms, labels or a field's text, which a translation then has to cover."""
        if name in self._named:
            return self._named[name].type not in ("references", "date")
        return name == "kind" or name not in (*_KEYS, "game", "rules", "version")

    def printed(self, name: str, value: Any) -> str:
        """One word or number of the value called `name`, in the game's language."""
        if isinstance(value, Translated):
            return value
        return self._game.translate("term", written(value)) if self.has_words(name) else written(value)

    def is_number(self, name: str) -> bool:
        spec = self._named.get(name)
        return spec.type in ("integer", "number") if spec else name in ("quantity", "number", "total")

    def vocabulary(self, name: str) -> tuple[str, ...] | None:
        """All the words that a value can be, if they are known."""
        if name in self._named:
            return ("true", "false") if self._named[name].type == "boolean" else self._words(name)
        if name == "tags":
            known = [self._words(field) for field in self._tags]
            return None if None in known else tuple(word for words in known for word in words or ())
        return tuple(self._game.kinds) if name == "kind" else None

    def _of_type(self, *types: str) -> list[str]:
        return [name for name in self._unshown if self._fields[name].type in types]

    def _words(self, name: str) -> tuple[str, ...] | None:
        """What a field can add to the tags, if that is known."""
        spec = self._fields[name]
        if spec.type == "boolean":
            return (self._label(name),)
        return self._game.spec.words_of(spec) if spec.type in ("choice", "list") else None

    def _needs_no_label(self, name: str) -> bool:
        """`fire` says nothing alone if it may be the type or the weakness, and nor does `3`."""
        words = {fold(word) for word in self._words(name) or ()}
        others = (
            word for other in self._of_type("choice", "list") if other != name for word in self._words(other) or ()
        )
        return words.isdisjoint(map(fold, others)) and not any(word.isdecimal() for word in words)

    def _field(self, name: str) -> Reader:
        if self._fields[name].type != "references":
            return lambda card: card.fields[name]
        return lambda card: tuple(map(self._name_of, card.fields[name] or ()))

    def _name_of(self, reference: str) -> str:
        return next((card.name for card in self._game.candidates(reference)), reference)

    def _label(self, name: str) -> str:
        return self._fields[name].label or _spaced(name)

    def _stats_of(self, card: Card) -> list[str]:
        """The number fields that the card has, and that are short enough for a badge."""
        values = ((name, card.fields[name]) for name in self._numbers)
        return [name for name, value in values if value is not None and len(written(value)) <= _LONGEST_STAT]

    def _stat(self, index: int, read: Callable[[Card, str], Any]) -> Reader:
        return lambda card: next((read(card, name) for name in self._stats_of(card)[index : index + 1]), None)

    def _tag_fields(self, card: Card) -> dict[str, tuple[str, ...]]:
        """The words of as many fields as make one line. A boolean that is true gives its label."""
        fields, length = {}, 0
        for name in self._tags:
            value = card.fields[name]
            words = (self._label(name),) * value if isinstance(value, bool) else words_of(value)
            more = sum(len(word) + len(" · ") for word in words)
            if length + more <= _LONGEST_TAGS * self._room:
                fields[name] = words
                length += more
        return fields

    def _tags_of(self, card: Card) -> tuple[str, ...]:
        return tuple(word for words in self._tag_fields(card).values() for word in words)

    def _other_fields(self, card: Card) -> tuple[tuple[str, Any], ...]:
        if not self._unshown:
            return ()
        taken = [name for index, name in enumerate(self._stats_of(card)) if index in self._shown_stats]
        taken += self._tag_fields(card) if self._shows_tags else ()
        values = ((name, self._field(name)(card)) for name in self._unshown if name not in taken)
        return tuple((self._label(name), value) for name, value in values if is_given(value))


def _token(card: Card, kind_label: str | None) -> str | None:
    return (f"{kind_label} token" if kind_label else "Token") if card.token else None


def _spaced(name: str) -> str:
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]


def is_given(value: Any) -> bool:
    return value is not None and value is not False and value != "" and value != ()


def written(value: Any) -> str:
    """One value as it is printed in the source language."""
    if isinstance(value, Translated):
        return value.source
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def words_of(value: Any) -> tuple[str, ...]:
    """A value as the words that conditions and choices compare."""
    if isinstance(value, tuple):
        return tuple(map(written, value))
    return () if value is None else (str(value).lower() if isinstance(value, bool) else written(value),)


def _passes(test: Test, value: Any) -> bool:
    if test.any and not {fold(word) for word in test.any}.intersection(map(fold, words_of(value))):
        return False
    if test.min is None and test.max is None:
        return bool(test.any) or is_given(value)
    if not isinstance(value, int | float):
        return False
    return (test.min is None or value >= test.min) and (test.max is None or value <= test.max)


def holds(condition: Condition, values: Values) -> bool:
    return any(all(_passes(test, values[name]) for name, test in tests.items()) for tests in condition)


def is_shown(part: Styled, values: Values) -> bool:
    return (not part.when or holds(part.when, values)) and not (part.unless and holds(part.unless, values))


def choose(choice: Choice | None, values: Values) -> str | None:
    """The case of the card's first word that has one, else the default."""
    if choice is None:
        return None
    if choice.by and choice.cases:
        cases = {fold(word): value for word, value in choice.cases.items()}
        for word in map(fold, words_of(values[choice.by])):
            if word in cases:
                return cases[word]
    return choice.default
