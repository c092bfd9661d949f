"""House rules: a JSON Schema of the designer's own, which every piece of a kind must meet."""

from pathlib import Path

from cardwright.content.model import Game
from cardwright.diagnostics import Problems, UserError


def check_house_rules(game: Game, problems: Problems) -> None:
    for kind, spec in game.kinds.items():
        if spec.house_rules is None:
            continue
        from cardwright.content.house_rules.schema import HouseSchema  # jsonschema is slow to import

        try:
            if schema := HouseSchema.read(_find(game, kind, spec.house_rules), problems):
                written = [card for card in game.cards if card.kind == kind and not card.is_described]
                problems.extend(schema.check(game, written))
        except UserError as refusal:
            problems.add(refusal.diagnostic)


def _find(game: Game, kind: str, name: str) -> Path:
    """The file, in the game's own folder or else in one that it extends."""
    place = game.origin.place("kinds", kind, "house_rules")
    relative = name.replace("\\", "/")
    for folder in game.folders:
        try:
            path = (folder / relative).resolve()
            is_file = path.is_file()
        except (OSError, ValueError, RuntimeError):  # too long, a null character, a loop of links
            continue
        if not any(path.is_relative_to(allowed.resolve()) for allowed in game.folders):
            raise UserError("game/bad-house-rules", f"`{name}` is outside the game's folder", place, "move it inside")
        if is_file:
            return path
    hint = "give the path of a JSON Schema from the game's folder, as in `house-rules/unit.json`"
    raise UserError("game/bad-house-rules", f"there is no file `{name}`", place, hint)
