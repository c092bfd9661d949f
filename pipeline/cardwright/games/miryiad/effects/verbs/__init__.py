"""The verbs. Each has its model, behaviour, wording and grammar in one place, and importing it registers it."""

from cardwright.games.miryiad.effects.verbs import cards, conditions, flow, modify, points, returning, souls

__all__ = ["cards", "conditions", "flow", "modify", "points", "returning", "souls"]
