"""Tables to cards: what each column means, what its values are, and which files they change."""
