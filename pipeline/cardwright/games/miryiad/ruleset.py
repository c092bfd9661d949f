"""`rules: miryiad`: the machine, with Miryiad's rules.yaml under the game's own."""

from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from cardwright.content.game.game_file import GameFile, Kind
from cardwright.files import bundled
from cardwright.games.miryiad.language import MiryiadLanguage
from cardwright.machine.ruleset import MachineRuleset

_NEEDS = {
    "soul": {"attack": "integer", "life_cost": "integer", "types": "list"},
    "wits": {"life_cost": "integer", "types": "list"},
    "life": {"life": "integer", "types": "list"},
}


class Miryiad(MachineRuleset):
    language_type = MiryiadLanguage
    needs = MappingProxyType(_NEEDS)

    def files(self, folders: Sequence[Path]) -> list[Path]:
        own = bundled("content") / "miryiad" / "rules.yaml"
        return list(dict.fromkeys([*super().files(folders), own]))

    def played_spec(self, spec: GameFile) -> GameFile:
        """A set may do without a kind, and the rules still speak of it."""
        missing = {kind: Kind.model_validate({"fields": _NEEDS[kind]}) for kind in _NEEDS if kind not in spec.kinds}
        return spec.model_copy(update={"kinds": spec.kinds | missing}) if missing else spec

    def rules(self) -> Any:
        from cardwright.games.miryiad.interpreter import MiryiadInterpreter

        return MiryiadInterpreter
