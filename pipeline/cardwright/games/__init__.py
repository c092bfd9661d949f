"""One interpreter for each game. Nothing outside this package knows a game by name."""
