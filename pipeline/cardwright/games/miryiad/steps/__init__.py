"""Effects written as steps, such as `[draw: 2, discard: 2]`. Each step has its model, its words and its tree."""

from cardwright.games.miryiad.steps import flow, players, souls

__all__ = ["flow", "players", "souls"]
