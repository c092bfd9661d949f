"""Effects in words: the grammar that reads them, and the English that they are printed in."""
