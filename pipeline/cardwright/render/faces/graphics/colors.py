"""Colours: as they are written, mixed, and inked."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from cardwright.content.names import fold
from cardwright.content.values import Invalid
from cardwright.diagnostics import did_you_mean
from cardwright.render.faces.templates.card_values import CardValues, Values, choose, words_of
from cardwright.render.faces.templates.choices import Choice
from cardwright.render.faces.templates.markup import lone_field

_NAMED = {
    "white": "#ffffff",
    "black": "#000000",
    "grey": "#77787f",
    "gray": "#77787f",
    "red": "#b8322c",
    "orange": "#d2691a",
    "yellow": "#e0b21f",
    "green": "#2e7d4a",
    "teal": "#177e85",
    "blue": "#2760a8",
    "purple": "#6a3fa0",
    "pink": "#c9508a",
    "brown": "#7d5233",
}
#: For words that have no colour of their own: all are dark enough for white text, and neighbours differ most.
_WHEEL = ("#275d9b", "#a8362f", "#2b7449", "#68409c", "#a9601a", "#16737c", "#9c3568", "#5b6a24", "#434a9e", "#7a5236")
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_MIX = re.compile(r"\s*\+\s*(100|\d\d?)\s*%\s*")


class Color(NamedTuple):
    red: float
    green: float
    blue: float

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    @property
    def lightness(self) -> float:
        return 0.3 * self.red + 0.59 * self.green + 0.11 * self.blue

    def darkened(self, most: float) -> "Color":
        """This colour, with a lightness of no more than `most`."""
        return self if self.lightness <= most else self.mixed(BLACK, 1 - most / self.lightness)

    def for_white_paper(self) -> "Color":
        """For text whose ground has gone: what was light on dark becomes ink, and the rest keeps its hue."""
        return INK if self.lightness > 0.75 else self.darkened(0.36)

    def __str__(self) -> str:
        """As PDF operands."""
        return f"{self.red:.3f} {self.green:.3f} {self.blue:.3f}"


BLACK, WHITE, INK = Color(0, 0, 0), Color(1, 1, 1), Color(0.11, 0.1, 0.13)


def plain_color(word: str, others: Mapping[str, Choice] | None = None) -> Color | None:
    """A colour given in hex or by a built-in name; None for `none`. Raises Invalid, suggesting from `others` too."""
    if word == "none":
        return None
    code = _NAMED.get(word.lower(), word)
    if not _HEX.fullmatch(code):
        hint = did_you_mean(word, [*(others or ()), *_NAMED]) or 'write one like "#7a3fb0", or name it under `colors`'
        raise Invalid(f"`{word}` is not a colour", hint, code="bad-color")
    digits = code[1:] if len(code) == 7 else "".join(digit * 2 for digit in code[1:])
    return Color(*(byte / 255 for byte in bytes.fromhex(digits)))


def ingredients(text: str) -> list[str]:
    """The colours in `a + 30% b`."""
    return _MIX.split(text.strip())[::2]


def color_for(word: str, vocabulary: tuple[str, ...] | None = None) -> Color:
    """A colour that is always the same for a word, and differs from those of its neighbours in a vocabulary."""
    index = vocabulary.index(word) if vocabulary and word in vocabulary else crc32(fold(word).encode())
    return plain_color(_NAMED.get(fold(word)) or _WHEEL[index % len(_WHEEL)]) or INK


class Palette:
    """A template's colours, for one kind."""

    def __init__(self, named: Mapping[str, Choice], facts: CardValues) -> None:
        self._named, self._facts = named, facts
        #: The mixtures that are the same on every card.
        self._fixed: dict[str, Color | None] = {}

    def chosen(self, choice: Choice | None, values: Values) -> Color | None:
        """With no case and no default, a word gets a colour of its own; with no cases at all, every word does."""
        text = choose(choice, values)
        if choice and choice.by:
            words = words_of(values[choice.by])
            if text is None or (words and not choice.cases):
                return color_for((*words, "")[0], self._facts.vocabulary(choice.by))
        return None if text is None else self.mixture(text, values)

    def mixture(self, text: str, values: Values) -> Color | None:
        """Raises Invalid if a colour comes from a field that holds something else."""
        if text in self._fixed:
            return self._fixed[text]
        first, *rest = _MIX.split(text.strip())
        color = self._ingredient(first, values)
        for share, word in zip(rest[::2], rest[1::2], strict=True):
            other = self._ingredient(word, values)
            color = color.mixed(other, int(share) / 100) if color and other else color
        if all(map(self._is_fixed, (first, *rest[1::2]))):
            self._fixed[text] = color
        return color

    def _is_fixed(self, word: str) -> bool:
        choice = self._named.get(word)
        return not choice.by and choice.default in self._fixed if choice else not lone_field(word)

    def _ingredient(self, word: str, values: Values) -> Color | None:
        if word in self._named:
            return self.chosen(self._named[word], values)
        field = lone_field(word)
        return plain_color((*words_of(values[field]), "none")[0] if field else word)
