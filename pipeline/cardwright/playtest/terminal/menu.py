"""The legal moves, numbered."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardwright.content.model import Card
from cardwright.diagnostics.text import columns
from cardwright.engine.decisions import Move
from cardwright.engine.notation import write_move
from cardwright.playtest.terminal.screen import WIDTH

_LONGEST_LIST = 6
_FEWEST_ROWS = 3


class Entry(NamedTuple):
    words: str
    #: Several, if the entry stands for all the ways to use one card.
    moves: list[Move]


def menu(moves: Sequence[Move]) -> list[Entry]:
    """In a long list, moves that start alike up to a card share an entry, so that the board stays in sight."""
    groups: dict[Move, list[Move]] = {}
    for move in moves:
        groups.setdefault(_up_to_a_card(move), []).append(move)
    if len(moves) <= _LONGEST_LIST or len(groups) == 1:
        groups = {move: [move] for move in moves}
    shown = [start if len(group) > 1 else group[0] for start, group in groups.items()]
    uses = Counter(map(_words, shown))
    return [
        Entry(_words(move, ids=uses[_words(move)] > 1) + " ..." * (len(group) > 1), group)
        for move, group in zip(shown, groups.values(), strict=True)
    ]


def menu_lines(entries: Sequence[Entry]) -> list[str]:
    """In as many columns as fit."""
    cells = [f"{number:>3}  {entry.words}" for number, entry in enumerate(entries, 1)]
    for rows in range(min(_FEWEST_ROWS, len(cells)), len(cells) + 1):
        widths = [max(map(columns, cells[top : top + rows])) + 1 for top in range(0, len(cells), rows)]
        if sum(widths) <= WIDTH:
            break
    padded = [cell + " " * (widths[index // rows] - columns(cell)) for index, cell in enumerate(cells)]
    return ["".join(padded[row::rows]).rstrip() for row in range(rows)]


def _up_to_a_card(move: Move) -> Move:
    return next((move[:end] for end, word in enumerate(move, 1) if isinstance(word, Card)), move)


def _words(move: Move, ids: bool = False) -> str:
    return write_move(0, move, ids).partition(" ")[2]
