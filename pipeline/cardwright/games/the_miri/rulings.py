"""The readings of the rulebook that a game may choose between."""

from typing import Annotated, Literal

from cardwright.content.values import ANY_CASE, Model


class Rulings(Model):
    """The Miri's options."""

    criticals: Annotated[Literal["natural", "total"], ANY_CASE] = "natural"
    """Whether a 1 or a 12 is read from the die alone, or from the die plus the bonus."""
    discarded_token: Annotated[Literal["blocks", "lowers"], ANY_CASE] = "blocks"
    """Whether a discarded token rules out Ichor's triumph this spread, or placing all that remain is enough."""
    deck_out: Annotated[Literal["card_due", "last_card"], ANY_CASE] = "card_due"
    """Whether Ichor wins when a card is due from the empty deck, or as soon as the last card is drawn."""
    teller_acts: bool = False
    """Whether the Teller may also perform Narrative Actions."""
