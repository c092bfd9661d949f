"""Cards as the machine reads them. Each is compiled when it first comes to the table."""

from collections.abc import Callable
from functools import lru_cache
from sys import intern
from typing import Any

from cardwright.content.model import Card
from cardwright.content.names import fold
from cardwright.machine import ir
from cardwright.machine.layout import Field, Layout
from cardwright.machine.runtime.compiled import Face, Line


class FaceMaker:
    def __init__(self, layout: Layout, lines_of: Callable[[Card], tuple[Line, ...]]) -> None:
        self._layout, self._lines_of = layout, lines_of
        slots = [f"f{index}" for index in range(len(layout.fields))]
        slots += [f"{letter}{index}" for index in layout.headings.values() for letter in "hvn"]
        self._type = type("Face", (Face,), {"__slots__": tuple(slots)})
        self._faces: dict[Card, Face] = {}
        self._namesakes: dict[str, list[Card]] = {}
        self._derived: dict[tuple[Any, ...], Face] = {}
        self.with_number: Callable[[Face, str, int], Face] = lru_cache(maxsize=1024)(_with_number)
        self.blank = self._make(None, ())

    def of(self, card: Card) -> Face:
        face = self._faces.get(card)
        if face is None:
            face = self._faces[card] = self._make(card, self._lines_of(card))
            namesakes = self._namesakes.setdefault(fold(card.name), [])
            namesakes.append(card)
            face.card, face.printing = card, next(other for other in namesakes if other.is_printing_of(card))
        return face

    def derived(self, base: Face, lines: tuple[Line, ...], terms: tuple[tuple[str, str], ...]) -> Face:
        """A face with other lines, and with more words in its fields."""
        if lines == base.lines and not terms:
            return base
        if (base, lines, terms) not in self._derived:
            face = self._derived[base, lines, terms] = base.copy()
            self._set_lines(face, lines)
            for key, word in terms:
                slot = f"f{self._layout.fields[key].index}"
                words = getattr(face, slot)
                setattr(face, slot, tuple(dict.fromkeys((*words, word))) if isinstance(words, tuple) else word)
        return self._derived[base, lines, terms]

    def token(self, base: Face) -> Face:
        if (base,) not in self._derived:
            self._derived[base,] = base.copy()
            self._derived[base,].token = True
        return self._derived[base,]

    def _make(self, card: Card | None, lines: tuple[Line, ...]) -> Face:
        face: Face = self._type()
        face.id, face.name, face.kind = (card.id, intern(card.name), intern(card.kind)) if card else ("", "", "")
        face.token = bool(card and card.token)
        for field in self._layout.fields.values():
            setattr(face, f"f{field.index}", _value(field, card and card.fields.get(field.key)))
        self._set_lines(face, lines)
        return face

    def _set_lines(self, face: Face, lines: tuple[Line, ...]) -> None:
        face.lines, face.keywords = lines, frozenset(line.keyword for line in lines if line.keyword)
        face.standing = tuple(rule for line in lines for rule in line.rules)
        face.roaming = tuple(rule for rule in face.standing if rule.roams)
        for key, index in self._layout.headings.items():
            own, verbs = tuple(line for line in lines if line.effect.heading == key), 0
            for line in own:
                verbs |= line.verbs
            setattr(face, f"h{index}", own)
            setattr(face, f"v{index}", verbs)
            setattr(face, f"n{index}", tuple(line.effect.number for line in own))


def _with_number(face: Face, slot: str, value: int) -> Face:
    face = face.copy()
    setattr(face, slot, value)
    return face


def _value(field: Field, value: Any) -> Any:
    """A field that a card lacks is 0, false or empty. So is a word that stands for a number."""
    if field.type is None or value is None or (field.type == ir.NUMBER and not isinstance(value, int)):
        return ir.zero_of(field.type or ir.NUMBER).value
    return intern(str(value)) if isinstance(value, str) else value
