"""The rules of play, as generators that yield decisions."""
