"""Mysterion: Mystics claim a land space by space, and all lose if the Enforcers take too much of it."""

from cardwright.games.mysterion.ruleset import Mysterion

RULESET = Mysterion()
