"""Symbols in text: `[coin]`, `[coin:3]` with a number on it, and a run of them for a cost."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from cardwright.content.names import fold
from cardwright.render.faces.art.icons import Icon
from cardwright.render.faces.face import Mark
from cardwright.render.faces.geometry import Box, placed
from cardwright.render.faces.graphics.colors import Color
from cardwright.render.faces.text.drawing import inked
from cardwright.render.faces.text.lines import Block, Measure
from cardwright.render.faces.text.words import OBJECT, InlineSymbol, Run, TextStyle, Word

#: The symbol that the numbers in a run of symbols are printed on.
NUMBER = "number"
#: As multiples of the size of the text. A symbol is large when it carries a number, or is in a run of them.
_HEIGHT, _LARGE_HEIGHT, _MARGIN = 0.78, 1.05, 0.06
#: As shares of the symbol: the size of its number, and the width that this may take.
_NUMBER_SIZE, _NUMBER_WIDTH = 0.78, 0.72
_SEPARATORS = re.compile(r"[\s,{}\[\]]+")


@lru_cache(maxsize=1024)
def symbol_word(
    icon: Icon,
    tint: Color | None,
    style: TextStyle,
    size: float,
    scale: float = 1,
    number: tuple[str, TextStyle] | None = None,
    is_large: bool = False,
) -> Word:
    """`size` is the most that the text may have."""
    height = scale * (_LARGE_HEIGHT if number or is_large else _HEIGHT)
    marks = [placed(0, 0, height), *icon.marks(tint, style.color, size * height)]
    if number:
        marks += _number(icon, *number)
    silhouette = icon.form(icon.path + " B") if icon.paths else None
    width = icon.width / 100 * height + 2 * _MARGIN
    return Word((Run(InlineSymbol(tuple(marks), silhouette, height), style, OBJECT, width),), width, 0, False)


def _number(icon: Icon, text: str, style: TextStyle) -> list[Mark]:
    words = style.words(text)
    width = sum(word.width for word in words)
    size = min(100 * _NUMBER_SIZE, icon.width * _NUMBER_WIDTH / max(width, 0.01))
    measure = Measure(Box(0, 0, 0, 0).grown(size * (width + 1)), valign="middle")
    lines = measure.lines([Block(words, "center").directed(None)], size)
    return inked(lines, measure.extents(lines))


def symbol_run(cost: str, names: Collection[str]) -> Iterator[tuple[str, bool]]:
    """`2RR`, `{2}{R}{R}` or `2 red red` in pieces, each with whether it is a symbol's name or a number."""
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pieces = re.compile(f"{known}|" * bool(known) + r"\d+|x", re.IGNORECASE)
    for word in [cost] if fold(cost) in names else _SEPARATORS.split(cost):
        found = pieces.findall(word)
        if "".join(found) == word:
            yield from ((piece, True) for piece in found)
        else:
            yield word, False
