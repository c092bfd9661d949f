"""The greedy bot. It tries each move, by the real rules, on a duel imagined from its seat's view."""

from cardwright.games.miryiad.bot.choosing import greedy

__all__ = ["greedy"]
