"""A game or a deck in the forms that other tools read."""
