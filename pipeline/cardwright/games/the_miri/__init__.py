"""The Miri: a co-operative storytelling game of Ordered and Mirrored cards."""

from cardwright.games.the_miri.ruleset import Miri

RULESET = Miri()
