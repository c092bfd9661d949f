"""What an interpreter that is written in Python builds on. Register one in the entry point group `cardwright.games`."""

from cardwright.content.game.interpreters import ENTRY_POINTS, installed_rulesets
from cardwright.content.model import RulesLine
from cardwright.engine.ruleset import Ruleset

__all__ = ["ENTRY_POINTS", "RulesLine", "Ruleset", "installed_rulesets"]
