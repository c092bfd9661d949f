"""Bots for every game on the machine. They work on states and options, and never need a move in words."""
