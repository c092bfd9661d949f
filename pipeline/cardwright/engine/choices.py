"""Moves that name a card, and choices among them."""

from collections.abc import Iterable, Sequence

from cardwright.content.model import Card
from cardwright.engine.decisions import Decision, Move, Play

PASS: Move = ("pass",)


def card_moves(verb: str, cards: Iterable[Card]) -> list[Move]:
    """One move for each different card."""
    return [(verb, card) for card in dict.fromkeys(cards)]


def named_card(move: Move) -> Card:
    card = move[1]
    assert isinstance(card, Card)
    return card


def choose(seat: int, moves: Sequence[Move], prompt: str) -> Play[Move]:
    """Ask, unless there is only one answer."""
    return moves[0] if len(moves) == 1 else (yield Decision(seat, moves, prompt))


def choose_card(seat: int, cards: Iterable[Card], prompt: str, verb: str = "choose") -> Play[Card]:
    """One of `cards`, of which there is at least one."""
    return named_card((yield from choose(seat, card_moves(verb, cards), prompt)))
