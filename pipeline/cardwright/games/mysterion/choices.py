"""Moves that name a card or a space."""

from collections.abc import Iterable

from cardwright.content.model import Card
from cardwright.engine.decisions import Decision, Move, Play


def moves_for(word: str, cards: Iterable[Card]) -> list[Move]:
    """One move for each different card."""
    return [(word, card) for card in dict.fromkeys(cards)]


def card_of(move: Move) -> Card:
    card = move[1]
    assert isinstance(card, Card)
    return card


def choose(seat: int, cards: Iterable[Card], prompt: str) -> Play[Card]:
    """One of `cards`, of which there is at least one. No one is asked where there is no choice."""
    moves = moves_for("choose", cards)
    return card_of(moves[0] if len(moves) == 1 else (yield Decision(seat, moves, prompt)))
