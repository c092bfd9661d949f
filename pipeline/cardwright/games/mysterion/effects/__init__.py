"""What cards do. Each verb is one class, which reads, runs and words it."""

from cardwright.games.mysterion.effects import deeds, tactics  # noqa: F401 - they add themselves to VERBS
