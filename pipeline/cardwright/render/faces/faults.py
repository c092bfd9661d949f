"""What goes wrong with one card's face."""

from typing import NamedTuple

from cardwright.content.model import Card, Game
from cardwright.content.values import Invalid
from cardwright.diagnostics import Diagnostic, Place, Severity, UserError


class Fault(NamedTuple):
    """Found once for a set of values, and reported for each card that has them."""

    code: str
    message: str
    hint: str | None
    #: The card's value that is to blame; None if the template alone is.
    key: str | None = None
    is_warning: bool = False
    #: Set if one change to the template mends it for every card. Of the faults of an element that have the same words
    #: here, only the first is reported.
    once: str | None = None

    @classmethod
    def of(cls, error: Invalid | UserError, key: str | None) -> "Fault":
        if isinstance(error, UserError):
            return cls(error.diagnostic.code, str(error), error.diagnostic.hint, key)
        return cls(f"print/{error.code}", str(error), error.hint, key)

    def diagnostic(self, game: Game, card: Card, draft: bool, in_template: Place | None = None) -> Diagnostic:
        severity: Severity = "warning" if draft or self.is_warning else "error"
        if self.key is None or (self.key == "game" and "game" not in card.fields):
            place = game.origin.place("name") if self.key else in_template
            return Diagnostic(severity, self.code, self.message, place, self.hint)
        key = "effects" if self.key == "rules" and "rules" not in card.fields else self.key
        name = card.name if len(card.name) <= 60 else card.name[:59] + "…"
        if self.once and in_template:
            hint = f"{self.hint}; this is said only of the first card that has it"
            return Diagnostic(severity, self.code, f"`{name}`: {self.message}", in_template, hint)
        return Diagnostic(severity, self.code, f"`{name}`: {self.message}", card.origin.place(key), self.hint)
