"""Many games, their statistics and the report; play at the terminal."""
