"""Miryiad, a duel of Souls in three lanes."""

from cardwright.games.miryiad.ruleset import Miryiad

RULESET = Miryiad()
