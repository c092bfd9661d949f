"""A game's definition: game.yaml, and the games that it extends."""
