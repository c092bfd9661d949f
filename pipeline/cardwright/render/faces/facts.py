"""What a template can read of a card, and the conditions and choices that depend on it."""

from collections.abc import Callable, Collection, Mapping
from operator import attrgetter
from typing import Any

from cardwright.content.model import Card, Game
from cardwright.content.names import fold
from cardwright.render.faces.template import Choice, Styled, Test

Values = Mapping[str, Any]
Reader = Callable[[Card], Any]
_KEYS = ("name", "kind", "id", "quantity", "art", "icon", "flavor", "text")
_STATS = 4


class Facts:
    """The values of one kind's cards, by name. `shown` names those that the template's text prints."""

    def __init__(self, game: Game, kind: str, shown: Collection[str]) -> None:
        self._game, self._fields = game, game.kinds[kind].fields
        self._unshown = [name for name, spec in self._fields.items() if spec.printed and name not in shown]
        self._numbers = [name for name in self._unshown if self._fields[name].type in ("integer", "number")]
        self._tags = [name for name in self._unshown if self._fields[name].type in ("choice", "list")]
        self.emphasis = game.kinds[kind].emphasis
        self._shows_tags = "tags" in shown
        self._shown_stats = [index for index in range(_STATS) if f"stat_{index + 1}" in shown]
        self.readers: dict[str, Reader] = {key: attrgetter(key) for key in _KEYS}
        self.readers |= {"game": lambda _: game.name, "rules": game.rules_lines}
        self.readers |= {"tags": self._tags_of, "other_fields": self._other_fields}
        for index in range(_STATS):
            self.readers[f"stat_{index + 1}"] = self._stat(index, lambda card, name: card.fields[name])
            self.readers[f"stat_{index + 1}_label"] = self._stat(index, lambda _, name: self._label(name))
        self.readers |= {name: self._field(name) for name in self._fields}

    def is_field(self, name: str) -> bool:
        """Whether the name is one of the game's own, which win over those built in."""
        return name in self._fields

    def is_number(self, name: str) -> bool:
        spec = self._fields.get(name)
        return spec.type in ("integer", "number") if spec else name == "quantity"

    def vocabulary(self, name: str) -> tuple[str, ...] | None:
        """All the words that a value can be, if they are known."""
        spec = self._fields.get(name)
        if spec is None and name == "tags":
            known = [self.vocabulary(field) for field in self._tags]
            return None if None in known else tuple(word for words in known for word in words or ())
        if spec is None:
            return tuple(self._game.kinds) if name == "kind" else None
        if spec.type == "boolean":
            return ("true", "false")
        return self._game.spec.words_of(spec) if spec.type in ("choice", "list") else None

    def _field(self, name: str) -> Reader:
        if self._fields[name].type != "references":
            return lambda card: card.fields[name]
        return lambda card: tuple(map(self._name_of, card.fields[name] or ()))

    def _name_of(self, reference: str) -> str:
        return next((card.name for card in self._game.candidates(reference)), reference)

    def _label(self, name: str) -> str:
        words = name.replace("_", " ")
        return self._fields[name].label or words[:1].upper() + words[1:]

    def _stats_of(self, card: Card) -> list[str]:
        """The number fields that the card has, and that are short enough for a badge."""
        values = ((name, card.fields[name]) for name in self._numbers)
        return [name for name, value in values if value is not None and len(written(value)) <= 5 and self._brief(name)]

    def _brief(self, name: str) -> bool:
        return len(self._label(name)) <= 12

    def _stat(self, index: int, read: Callable[[Card, str], Any]) -> Reader:
        return lambda card: next((read(card, name) for name in self._stats_of(card)[index : index + 1]), None)

    def _tag_fields(self, card: Card) -> list[str]:
        """As many choice and list fields as make one line."""
        fields, length = [], 0
        for name in self._tags:
            more = sum(len(word) + 3 for word in words_of(card.fields[name]))
            if length + more <= 48:
                fields.append(name)
                length += more
        return fields

    def _tags_of(self, card: Card) -> tuple[str, ...]:
        return tuple(word for name in self._tag_fields(card) for word in words_of(card.fields[name]))

    def _other_fields(self, card: Card) -> tuple[tuple[str, Any], ...]:
        if not self._unshown:
            return ()
        taken = [name for index, name in enumerate(self._stats_of(card)) if index in self._shown_stats]
        taken += self._tag_fields(card) if self._shows_tags else []
        values = ((name, self.readers[name](card)) for name in self._unshown if name not in taken)
        return tuple((self._label(name), value) for name, value in values if is_given(value))


def is_given(value: Any) -> bool:
    return value is not None and value is not False and value != "" and value != ()


def written(value: Any) -> str:
    """One value as it is printed."""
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


def holds(condition: Mapping[str, Test], values: Values) -> bool:
    return all(_passes(test, values[name]) for name, test in condition.items())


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
