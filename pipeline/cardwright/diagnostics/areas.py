"""What the first half of a code stands for."""

_AREAS = {
    "aid": "the player aid",
    "call": "the command line",
    "card": "a card",
    "components": "the pieces in the box, which break a rule in game.yaml",
    "deck": "a deck, which breaks a rule in game.yaml or names a card that it cannot hold",
    "decklist": "the way in which a deck file is written",
    "file": "reading or writing a file",
    "game": "the game's definition",
    "git": "reading an earlier version of the game from git",
    "print": "a face that is laid out for printing",
    "replay": "a saved game",
    "scenario": "a scenario, which fails or cannot be read",
    "template": "a template",
    "translation": "a translation",
    "yaml": "the YAML of a file",
}


def describe_code(code: str) -> tuple[str, str]:
    """A title, and a sentence."""
    area, _, cause = code.partition("/")
    where = _AREAS.get(area, f"the work of `{area}`")
    return f"{area.capitalize()}: {cause.replace('-', ' ')}", f"Cardwright found a problem in {where}."
