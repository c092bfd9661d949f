"""Sheets that a game is linked to: where they are, whether they may be read, and fetching them."""
