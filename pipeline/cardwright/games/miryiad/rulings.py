"""The options under `rulings:`, and what of the rules is known without loading them."""

from typing import Annotated, Literal

from cardwright.content.values import ANY_CASE, Model

OPENING_HAND = 6


class Rulings(Model):
    """Other readings of Miryiad's rules."""

    ready_step: bool = False
    """Whether one's Souls become READY as one's turn starts."""
    sp_carries_over: bool = False
    """Whether a turn's SP is added to what is left, instead of replacing it."""
    combat_tie: Annotated[Literal["neither", "both"], ANY_CASE] = "neither"
    """Which Souls are destroyed in a combat of equal ATTACK."""
    life_abilities: Annotated[Literal["each", "one"], ANY_CASE] = "each"
    """Whether each Life card can be used once a turn, or only one of them."""
