"""A problem and its place, and the ways to show them."""

from cardwright.diagnostics.problem import Diagnostic, Label, Place, Problems, Severity, UserError
from cardwright.diagnostics.wording import counted, did_you_mean, listed

__all__ = [
    "Diagnostic",
    "Label",
    "Place",
    "Problems",
    "Refusal",
    "Severity",
    "UserError",
    "counted",
    "did_you_mean",
    "listed",
]

#: Its name in the first release.
Refusal = UserError
