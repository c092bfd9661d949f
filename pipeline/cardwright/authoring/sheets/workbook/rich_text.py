"""A cell whose words are not all set alike."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardwright.authoring.sheets.grid import Doubt, Struck, tidy
from cardwright.authoring.sheets.workbook.scan import Seen

Script = Literal["superscript", "subscript"] | None
_FIGURES = "0123456789+-−=()"
_SMALL_FORMS = {
    "superscript": str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾"),
    "subscript": str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}
# These mean the same on the line.
_ORDINAL_OR_MARK = re.compile(r"st|nd|rd|th|er|re|e|[\s*†‡®™]*")
_CUT = "\0"
_STRUCK_WORDS = Doubt("struck-out", "struck-out words are left out", "delete them in the sheet, once they are settled")


class TextRun(NamedTuple):
    """A stretch of text in one style."""

    text: str
    is_struck: bool = False
    script: Script = None


def read_runs(runs: Iterable[TextRun]) -> Seen:
    """Struck-out words are left out, and raised or lowered figures become the letters that Unicode has for them."""
    parts, cut, doubt = [], "", None
    for text, is_struck, script in runs:
        if is_struck and text.strip():
            cut += text
            text = _CUT
        elif script and set(text.strip()) <= set(_FIGURES):
            text = text.translate(_SMALL_FORMS[script])
        elif script and not _ORDINAL_OR_MARK.fullmatch(text):
            message = f"the {script} `{text.strip()[:30]}` is imported as ordinary text"
            doubt = Doubt("formatting", message, "only figures can be raised or lowered; write it another way")
        parts.append(text)
    kept = tidy(_closed_up("".join(parts)))
    if cut and not kept:
        return Seen(Struck.of(tidy(cut)))
    return Seen(kept, doubt or (_STRUCK_WORDS if cut else None))


def _closed_up(text: str) -> str:
    """Without the empty line or the second space that a cut leaves behind."""
    text = re.sub(f"{_CUT}+", _CUT, text)
    text = re.sub(f"(?m)^{_CUT}(?:\r?\n| )| {_CUT}(?=[ .,;:])", "", text)
    return text.replace(_CUT, "")
