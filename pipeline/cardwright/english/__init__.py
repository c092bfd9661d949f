"""The card language: one English for every game, read into effect trees. Its nouns and verbs are each game's own."""
