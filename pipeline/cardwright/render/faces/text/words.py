"""Text cut into measured words, at the places where a line may break."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from cardwright.diagnostics import listed
from cardwright.render.faces.faults import Fault
from cardwright.render.faces.graphics.colors import Color
from cardwright.render.faces.templates.model import Family
from cardwright.render.faces.text.fonts import Font, FontLibrary

_CHUNKS = re.compile(r"[^ ]+(?: +[:;!?»]+)* *| +")
_BREAKS = re.compile(r"(?<= )(?=[^ :;!?»])|(?<=\w\w[-–—/])(?=\w\w)|\u200b")
_SPACES = re.compile(r"[^\S\xa0]+")
_NEVER_FIRST = frozenset(
    " 、。，．・：；？！）］｝〕〉》」』】〙〗ゝゞーァィゥェォッャュョヮヵヶぁぃぅぇぉっゃゅょゎ々〜～…‥％’”,.:;!?)]}%"
)
_NEVER_LAST = frozenset("（［｛〔〈《「『【〘〖‘“([{")
_LONGEST_WORD = 32
_REMEMBERED_WORDS = 4096
#: Indic scripts, Thai, Lao, Tibetan, Myanmar, Khmer and Mongolian, whose letters move and join.
_SHAPED = (range(0x0900, 0x10A0), range(0x1780, 0x18B0))


class Run(NamedTuple):
    """Letters in one font and colour, or with no font the name of an icon. Its width is in multiples of the size."""

    font: Font | None
    color: Color
    text: str
    width: float


class Word(NamedTuple):
    """What stays together on a line. Its `width` includes the `space` after it."""

    runs: tuple[Run, ...]
    width: float
    space: float
    #: Whether a line may break after it even if other text follows at once.
    ends: bool
    #: Its letters that cannot be printed.
    missing: str = ""

    def joined(self, other: "Word") -> "Word":
        width, missing = self.width + other.width, self.missing + other.missing
        return Word(self.runs + other.runs, width, other.space, other.ends, missing)


def is_unsupported(letter: str) -> bool:
    """Whether it would be printed wrongly by setting one letter after another from the left."""
    return unicodedata.bidirectional(letter) in ("R", "AL") or any(ord(letter) in block for block in _SHAPED)


def _is_ideographic(letter: str) -> bool:
    return "\u2e80" <= letter <= "\u9fff" or "\uf900" <= letter <= "\uffef" or "\U00020000" <= letter < "\U00040000"


def _parts(word: str) -> Iterator[str]:
    """Chinese and Japanese break between letters, and so does what is too long to be a word."""
    start = 0
    for at in range(_LONGEST_WORD if word.isascii() else 1, len(word)):
        before, after = word[at - 1], word[at]
        may_break = _is_ideographic(before) or _is_ideographic(after) or at - start >= _LONGEST_WORD
        forbidden = after in _NEVER_FIRST or before in _NEVER_LAST or unicodedata.combining(after)
        if may_break and not forbidden:
            yield word[start:at]
            start = at
    yield word[start:]


class TextStyle:
    """One font, style, colour and letter spacing. It remembers the words that it has measured lately."""

    def __init__(
        self, library: FontLibrary, family: Family | str, bold: bool, italic: bool, color: Color, spacing: float = 0
    ) -> None:
        self._library, self._style, self.color, self._spacing = library, (family, bold, italic), color, spacing
        self._first = next(library.chain(*self._style))
        self._known = lru_cache(_REMEMBERED_WORDS)(self._cut)
        self._letters: dict[str, tuple[Font, float] | None] = {}
        #: The widths of the letters so far that the first font has: a short cut for most words.
        self._usual: dict[str, float] = {}

    def words(self, text: str) -> list[Word]:
        return [*chain.from_iterable(map(self._known, _CHUNKS.findall(text)))]

    def _cut(self, chunk: str) -> list[Word]:
        pieces = _BREAKS.split(_SPACES.sub(" ", unicodedata.normalize("NFC", chunk)))
        return [self._measure(part) for piece in pieces if piece for part in _parts(piece)]

    def _measure(self, text: str) -> Word:
        letters, spaced = text.replace("\xa0", " "), text.endswith(" ")
        try:
            runs, missing = [Run(self._first, self.color, letters, sum([self._usual[each] for each in letters]))], ""
        except KeyError:
            runs, missing = self._runs(letters)
        space = self._letters[" "] if spaced else None
        ends = spaced or _is_ideographic(text[-1])
        return Word(tuple(runs), sum([run.width for run in runs]), space[1] if space else 0, ends, missing)

    def _runs(self, letters: str) -> tuple[list[Run], str]:
        """The letters by font, and those that cannot be printed."""
        runs: list[Run] = []
        missing = ""
        for letter in letters:
            if letter not in self._letters:
                self._letters[letter] = self._find(letter)
            found = self._letters[letter]
            if found is None:
                if _is_invisible(letter):
                    continue
                missing, letter, found = missing + letter, "?", (self._first, 0.5)
            elif found[0] is self._first:
                self._usual[letter] = found[1]
            font, width = found
            if runs and runs[-1].font is font:
                runs[-1] = Run(font, self.color, runs[-1].text + letter, runs[-1].width + width)
            else:
                runs.append(Run(font, self.color, letter, width))
        return runs, missing

    def _find(self, letter: str) -> tuple[Font, float] | None:
        if is_unsupported(letter) or _is_invisible(letter):
            return None
        if (code := ord(letter)) in self._first.widths:
            return self._first, self._first.widths[code] / 1000 + self._spacing
        font = next((font for font in self._library.chain(*self._style) if code in font.widths), None)
        return (font, font.widths[code] / 1000 + self._spacing) if font else None


def _is_invisible(letter: str) -> bool:
    """Soft hyphens, joiners, direction marks and variation selectors."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def letter_faults(missing: str, key: str | None) -> Iterator[Fault]:
    """Say why these letters cannot be printed."""
    letters = list(dict.fromkeys(missing))
    if refused := [letter for letter in letters if is_unsupported(letter)]:
        script = unicodedata.name(refused[0], "this").split()[0].title()
        hint = "Cardwright sets letters one by one from the left; put these words in a picture, and name it in `art`"
        yield Fault("print/unsupported-script", f"{script} text would print wrongly", hint, key)
    elif letters:
        shown = (
            f"`{letter}` (U+{ord(letter):04X})" if letter.isprintable() else f"U+{ord(letter):04X}"
            for letter in letters
        )
        hint = (
            "put a font file (`.ttf` or `.otf`) that has them in a folder `fonts` beside game.yaml, or reword the text"
        )
        yield Fault("print/missing-glyph", f"no font has {listed(shown, 'or', most=3)}", hint, key)
