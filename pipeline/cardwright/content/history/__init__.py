"""A game as it was in earlier commits."""
