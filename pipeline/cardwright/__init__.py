"""Cards written in YAML, checked, played and printed. What `__all__` names is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardwright.api import ContentError, check, load_game
    from cardwright.content.model import Card, Game
    from cardwright.diagnostics import Diagnostic

__all__ = ["Card", "ContentError", "Diagnostic", "Game", "check", "load_game"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that `cardwright --version` does not wait for pydantic."""
    if name not in __all__:
        raise AttributeError(f"module 'cardwright' has no attribute {name!r}")
    return getattr(import_module("cardwright.api"), name)
