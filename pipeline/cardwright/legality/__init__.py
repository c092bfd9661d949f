"""Deck and component rules, all of them data."""
