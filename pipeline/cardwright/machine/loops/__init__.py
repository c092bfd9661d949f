"""Finds what can be repeated without end: in a game that was played, or by trying cards together."""
