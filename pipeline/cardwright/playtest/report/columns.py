"""Paragraphs and tables for a terminal."""

import textwrap
from collections.abc import Iterable, Sequence

from cardwright.diagnostics import listed
from cardwright.diagnostics.text import columns

_WIDTH = 80


def named_list(title: str, items: Sequence[str], most: int = 12) -> str:
    return filled(f"{title}: {listed(items, most=most)}.")


def filled(words: str, indent: str = "  ") -> str:
    return textwrap.fill(words, _WIDTH, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column is set to the left, the others to the right."""
    lines = [heads, *rows]
    widths = [max(columns(line[column]) for line in lines if column < len(line)) for column in range(len(heads))]

    def laid_out(line: Sequence[str]) -> str:
        gaps = [" " * (width - columns(cell)) for cell, width in zip(line, widths, strict=False)]
        return "  ".join([line[0] + gaps[0], *map(str.__add__, gaps[1:], line[1:])]).rstrip()

    return "\n".join(map(laid_out, lines))
