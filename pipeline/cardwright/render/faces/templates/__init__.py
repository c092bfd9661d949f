"""Template files: their model, where they are found, and what they may read of a card."""
