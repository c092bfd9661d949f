"""Writing a designer's files: a new game, and cards from a spreadsheet."""
