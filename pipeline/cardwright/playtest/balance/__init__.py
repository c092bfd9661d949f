"""`cardwright balance`: weighing every card by experiment, and searching for the best decks."""
