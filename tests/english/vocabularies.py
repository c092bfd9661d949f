"""The vocabularies of the games in the repository, for the parser's tests."""

from functools import cache
from pathlib import Path

from cardwright.content.formats.yaml_reader import read_yaml
from cardwright.content.game.game_file import GameFile
from cardwright.content.schema.validation import validate
from cardwright.diagnostics import Problems
from cardwright.machine.declarations import RulesFile
from cardwright.machine.game_words import build_vocabulary

CONTENT = Path(__file__).parents[2] / "content"
FOLDERS = {"miryiad": CONTENT / "miryiad", "duel": CONTENT / "starters" / "duel"}


@cache
def vocabulary(game):
    problems, folder = Problems(), FOLDERS.get(game, game)
    spec, rules = (read_yaml(folder / name, problems) for name in ("game.yaml", "rules.yaml"))
    game_file = validate(GameFile, spec.data, spec.origin, problems, "game")
    rules_file = validate(RulesFile, rules.data, rules.origin, problems, "rules")
    assert not list(problems)
    return build_vocabulary(game_file, rules_file, rules.origin, problems)
