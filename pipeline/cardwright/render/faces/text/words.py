"""Text cut into measured words, at the places where a line may break."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from cardwright.render.faces.face import Form, Mark
from cardwright.render.faces.graphics.colors import Color
from cardwright.render.faces.templates.model import Family
from cardwright.render.faces.text.font_file import Font
from cardwright.render.faces.text.fonts import FontLibrary
from cardwright.render.faces.text.segments import CHUNKS, SOFT_HYPHEN, characters, ends_a_word, unbreakable_parts
from cardwright.render.faces.text.shaping import GlyphRun, ShapingOptions, script_of, shape

_SPACES = re.compile(r"[^\S\xa0\u202f]+")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
#: A keycap, a flag, a skin tone, or pictures that are joined into one.
_EMOJI_SEQUENCE = re.compile(
    ".\ufe0f?\u20e3|[\U0001f1e6-\U0001f1ff]{2}|.[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|.+\u200d[\u2190-\u2bff\U0001f000-\U0001faff]"
)
_AS_EMOJI, _SOME_EMOJI = "\ufe0f", "\U0001f600"
#: What stands for a symbol in a word's text.
OBJECT = "\ufffc"
_REMEMBERED_WORDS = 4096


@dataclass(frozen=True, eq=False)
class InlineSymbol:
    """Marks about the origin, in a space where the size of the text is 100."""

    marks: tuple[Mark, ...]
    #: Its path, filled and stroked, for an outline or a shadow. None for a picture.
    silhouette: Form | None = None
    #: What the silhouette must be scaled by.
    scale: float = 1


class Run(NamedTuple):
    """Letters in one font and colour, or a symbol. Its width is in multiples of the size."""

    content: GlyphRun | InlineSymbol
    style: TextStyle
    text: str
    width: float
    #: Its level in Unicode's bidirectional algorithm, which is odd for right to left.
    level: int = 0


class Word(NamedTuple):
    """What stays together on a line. Its `width` includes the `space` after it."""

    runs: tuple[Run, ...]
    width: float
    space: float
    #: Whether a line may break after it even if other text follows at once.
    ends: bool
    #: Its characters that cannot be printed.
    missing: tuple[str, ...] = ()
    has_right_to_left: bool = False

    @property
    def text(self) -> str:
        return "".join([run.text for run in self.runs])

    def joined(self, other: Word) -> Word:
        runs, width, missing = self.runs + other.runs, self.width + other.width, self.missing + other.missing
        return Word(runs, width, other.space, other.ends, missing, self.has_right_to_left or other.has_right_to_left)

    def with_runs(self, runs: Sequence[Run]) -> Word:
        return self._replace(runs=tuple(runs), width=sum([run.width for run in runs]))


class TextStyle:
    """One font, style, colour and letter spacing. It remembers the words that it has measured lately."""

    def __init__(
        self,
        library: FontLibrary,
        family: Family | str,
        bold: bool,
        italic: bool,
        color: Color,
        spacing: float = 0,
        kerning: bool = True,
    ) -> None:
        self._library, self._style, self.color = library, (family, bold, italic), color
        self._options = ShapingOptions(spacing, library.language, kerning)
        self._first = next(library.chain(*self._style))
        self._known = lru_cache(_REMEMBERED_WORDS)(self._cut)
        self._font_for = lru_cache(_REMEMBERED_WORDS)(self._find_font)

    def words(self, text: str) -> list[Word]:
        return [*chain.from_iterable(map(self._known, CHUNKS.findall(text)))]

    def runs(self, text: str, level: int = 0) -> list[Run]:
        """Text of one direction, by font. What no font has is shown as `?`."""
        return self._itemise(text, level)[0]

    def _cut(self, chunk: str) -> list[Word]:
        text = _SPACES.sub(" ", unicodedata.normalize("NFC", chunk))
        return [self._measure(part) for part in unbreakable_parts(text, self._library.language)]

    def _measure(self, text: str) -> Word:
        runs, missing = self._itemise(text, 0)
        width, space = sum([run.width for run in runs]), self._space if text.endswith(" ") else 0
        return Word(tuple(runs), width, space, ends_a_word(text), missing, bool(_RIGHT_TO_LEFT.search(text)))

    @cached_property
    def _space(self) -> float:
        return self.runs(" ")[0].width

    def _itemise(self, text: str, level: int) -> tuple[list[Run], tuple[str, ...]]:
        if text.isascii() and (whole := shape(self._first, text, self._options, level % 2 == 1)).is_complete:
            return [Run(whole, self, text, whole.width, level)], ()
        stretches: list[tuple[Font, str | None, str]] = []
        missing = []
        for character in characters(text):
            last_font, last_script, letters = stretches[-1] if stretches else (self._first, None, "")
            font = last_font if all(map(_is_invisible, character)) else self._font_for(character)
            if font is None:
                missing.append(character)
                font, character = self._font_for("?") or self._first, "?"
            script = script_of(character[0])
            if stretches and font is last_font and (script == last_script or None in (script, last_script)):
                stretches[-1] = font, script or last_script, letters + character
            else:
                stretches.append((font, script, character))
        return [self._run(font, letters, level) for font, _, letters in stretches], tuple(missing)

    def _run(self, font: Font, text: str, level: int) -> Run:
        glyphs = shape(font, text.replace("\xa0", " ").replace(SOFT_HYPHEN, ""), self._options, level % 2 == 1)
        return Run(glyphs, self, text, glyphs.width, level)

    def _find_font(self, character: str) -> Font | None:
        """The first that has all of it, so that an accent stays with its letter and an emoji is one picture."""
        is_sequence, text_font = bool(_EMOJI_SEQUENCE.match(character)), None
        for font in self._library.chain(*self._style):
            run = shape(font, character.replace("\xa0", " "), ShapingOptions())
            if not run.is_complete or (is_sequence and len(run.glyphs) > 1):
                continue
            if is_sequence or _AS_EMOJI not in character or font.has(_SOME_EMOJI):
                return font
            text_font = text_font or font
        return text_font


def _is_invisible(letter: str) -> bool:
    """Soft hyphens, joiners, direction marks and variation selectors; but not Arabic's signs that span a number."""
    return (unicodedata.category(letter) == "Cf" and not "\u0600" <= letter <= "\u08ff") or (
        "\ufe00" <= letter <= "\ufe0f" or letter == "\u061c"
    )
