"""Characters that no font has, and the font that would."""

import unicodedata
from collections.abc import Iterable, Iterator

from cardwright.diagnostics import listed
from cardwright.render.faces.faults import Fault

#: Noto's fonts are named for their scripts, but for these.
_NOTO_NAMES = {
    "Latn": "Noto Sans",
    "Grek": "Noto Sans",
    "Cyrl": "Noto Sans",
    "Zinh": "Noto Sans",
    "Tibt": "Noto Serif Tibetan",
    "Nkoo": "Noto Sans NKo",
    "Hani": "Noto Sans SC or Noto Sans TC",
    "Brai": "Noto Sans Symbols 2",
}
#: Blocks of symbols, by the font that covers them.
_SYMBOL_BLOCKS = {
    "Noto Sans": ((0, 0x218F), (0x2E00, 0x2E7F)),
    "Noto Sans Math": ((0x2190, 0x22FF), (0x27C0, 0x27FF), (0x2900, 0x2AFF), (0x1D400, 0x1D7FF)),
    "Noto Music": ((0x1D000, 0x1D24F),),
    "Noto Sans Symbols": ((0x1F700, 0x1F77F),),
    "Noto Emoji": ((0x1F170, 0x1F64F), (0x1F680, 0x1F6FF), (0x1F7E0, 0x1F7FF), (0x1F900, 0x1F9FF), (0x1FA70, 0x1FAFF)),
    "Noto Sans Symbols or Noto Sans Symbols 2": ((0x2300, 0x2BFF), (0x1F000, 0x1FBFF)),
}


def letter_faults(missing: Iterable[str], key: str | None) -> Iterator[Fault]:
    if not (characters := list(dict.fromkeys(missing))):
        return
    message = f"no font has {listed(map(_described, characters), 'or', most=3)}"
    complex_letter = next((each[0] for each in characters if _is_complex(each[0])), None)
    if complex_letter:
        message += f", so {unicodedata.name(complex_letter, 'this').split()[0].title()} text cannot be printed"
    if fonts := list(dict.fromkeys(filter(None, map(_font_with, characters)))):
        hint = f"get {listed(fonts, 'and', most=4)}, free at fonts.google.com, and put the font's file"
    else:
        hint = "put a font file that has them"
    code = "print/unsupported-script" if complex_letter else "print/missing-glyph"
    yield Fault(code, message, f"{hint} in a folder `fonts` beside game.yaml; or reword the text", key)


def _is_complex(letter: str) -> bool:
    """Whether it is of a script that runs right to left, or whose letters move and join."""
    is_asian = "\u0900" <= letter < "\u10a0" or "\u1780" <= letter < "\u18b0"
    return is_asian or unicodedata.bidirectional(letter) in ("R", "AL")


def _described(character: str) -> str:
    character = character.removesuffix("\ufe0f") or character
    codes = " ".join(f"U+{ord(letter):04X}" for letter in character[:8])
    return f"`{character[:8]}` ({codes})" if character[0].isprintable() else codes


def _font_with(character: str) -> str | None:
    from fontTools.unicodedata import script, script_name

    first, code = character[0], script(character[0])
    is_emoji = unicodedata.category(first) == "So" and unicodedata.east_asian_width(first) == "W"
    if code == "Zyyy" and (is_emoji or not {"\ufe0f", "\u20e3"}.isdisjoint(character)):
        return "Noto Emoji"
    if code == "Zzzz" or unicodedata.category(first) == "Cc":  # private, unassigned, or not meant to be seen
        return None
    if code != "Zyyy":
        return _NOTO_NAMES.get(code) or f"Noto Sans {script_name(code)}"
    covering = (font for font, blocks in _SYMBOL_BLOCKS.items() for low, high in blocks if low <= ord(first) <= high)
    return next(covering, None)
