"""What cards do. A verb's model, behaviour and wording sit together."""

from cardwright.games.mysterion.effects import deeds, tactics  # noqa: F401 - they add themselves to STEPS
