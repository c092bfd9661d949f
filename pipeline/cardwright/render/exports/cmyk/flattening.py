"""A face as one opaque picture with its text on top, since PDF/X-1a allows no transparency and text must stay sharp."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from PIL import ImageChops

from cardwright.render.exports.cmyk.inks import Inks
from cardwright.render.faces.face import Face, Form, Mark, Mask, Opacity, Shading, Text
from cardwright.render.faces.graphics.colors import Color
from cardwright.render.pictures import Shot, take

_PAINTS_A_PATH = re.compile(r"(?<!\S)(?:[fBb]\*?|[FSs])(?!\S)")
_SETS_A_COLOR = re.compile(r"(?<!\S)([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)(?!\S)")
_BEGINS_TEXT = re.compile(r"(?<!\S)BT(?!\S)")
#: Enough to see whether anything lies on a letter.
_PROOF_DPI = 100
#: For red, green and blue, which differences of level count.
_NOTICEABLE = [level >= 12 for level in range(256)] * 3


class Layers(NamedTuple):
    #: Everything but the text, to be rasterised.
    ground: Face
    #: The text, in CMYK.
    text: Face
    #: Whether some text stayed in the ground because something is drawn over it.
    covered: bool


def flatten(face: Face, inks: Inks) -> Layers:
    """Text that is see-through, or that has something drawn over it, stays in the ground."""
    blocks = sorted({block for _, block in _numbered(face.marks) if block})
    covered = bool(blocks) and not all(_look_the_same(face, [blocks]))
    if covered:
        blocks = list(compress(blocks, _look_the_same(face, [[block] for block in blocks])))

    def in_inks(found: re.Match[str]) -> str:
        shares = inks.text(Color(*map(float, found.groups()[:3])))
        return " ".join([*(f"{share:.3f}" for share in shares), "k" if found[4] == "rg" else "K"])

    ground, text = _split(face, blocks, lambda code: _SETS_A_COLOR.sub(in_inks, code))
    return Layers(replace(face, marks=ground), replace(face, marks=text), covered)


def _look_the_same(face: Face, choices: Sequence[Collection[int]]) -> Iterator[bool]:
    """For each choice of blocks, whether drawing them last leaves the face as it was."""
    splits = (_split(face, blocks, str) for blocks in choices)
    faces = [face, *(replace(face, marks=("q", *ground, "Q", *text)) for ground, text in splits)]
    pictures = take(Shot.at_dpi(each, _PROOF_DPI) for each in faces)
    original = next(pictures).convert("RGB")
    for picture in pictures:
        yield ImageChops.difference(original, picture.convert("RGB")).point(_NOTICEABLE).getbbox() is None


def _split(face: Face, blocks: Collection[int], recolor: Callable[[str], str]) -> tuple[tuple[Mark, ...], ...]:
    """The marks without the letters of these blocks, and those letters with all that places them."""
    ground: list[Mark] = []
    text: list[Mark] = []
    for mark, block in _numbered(face.marks):
        if isinstance(mark, str):
            ground.append(mark)
            text.append(recolor(_PAINTS_A_PATH.sub("n", mark)))
        else:
            (text if block in blocks else ground).append(mark)
    return tuple(ground), tuple(text) if blocks else ()


def _numbered(marks: Sequence[Mark]) -> Iterator[tuple[Mark, int | None]]:
    """Each mark; letters come with the number of their block, which runs from `BT` to `ET`."""
    block = 0
    for mark in _opened(marks):
        block += isinstance(mark, str) and bool(_BEGINS_TEXT.search(mark))
        yield mark, block if isinstance(mark, Text) else None


def _opened(marks: Sequence[Mark]) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Form) and _holds_opaque_text(mark):
            yield from _opened(["q", *mark.marks, "Q"])
        else:
            yield mark


def _holds_opaque_text(form: Form) -> bool:
    if any(isinstance(mark, Opacity | Shading | Mask) for mark in form.marks):
        return False
    return any(_holds_opaque_text(mark) if isinstance(mark, Form) else isinstance(mark, Text) for mark in form.marks)
