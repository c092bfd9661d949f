"""Play at the terminal, and step through replays."""
