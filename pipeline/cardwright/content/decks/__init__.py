"""Deck files."""

from cardwright.content.decks.reader import read_deck

__all__ = ["read_deck"]
