"""Rules that were typed under `text`, where they print like any others and are never run."""

import re
from collections.abc import Mapping
from functools import cache

from cardwright.content.model import CardRules, Game
from cardwright.diagnostics import Problems

_HEADING = re.compile(r"(?:^|(?<=\. ))[^\W\d_]{1,20}(?: [^\W\d_]{1,20}){0,3}:(?= )", re.MULTILINE)


def warn_of_rules_in_text(game: Game, ruleset: CardRules, problems: Problems) -> None:
    @cache
    def is_keyword(heading: str, kind: str) -> bool:
        """Under any other heading, the whole line would be kept as `manual`."""
        entries = ruleset.split_effects(f"{heading} …", game, kind)
        return any(not (isinstance(entry, Mapping) and "manual" in entry) for entry in entries)

    for card in game.cards:
        for face in (card, card.back):
            if not (face and face.text and ":" in face.text):
                continue
            if found := next((each for each in _HEADING.finditer(face.text) if is_keyword(each[0], face.kind)), None):
                message = f"`{found[0]}` looks like a rule, but `text` is only printed, and never run"
                hint = "move the line to `effects`; if the rules cannot read it, put it under `manual` there"
                place = face.origin.place("text", offset=found.start(), length=len(found[0]))
                problems.warning("card/rules-in-text", message, place, hint)
